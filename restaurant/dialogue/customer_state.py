"""What is stored about a customer between messages."""

from dataclasses import dataclass, field
from datetime import datetime

from restaurant.dialogue.state import DialogueState
from restaurant.diet.profile import DietaryProfile, create_allergy_profile, merge_profiles
from restaurant.ordering.cart import Cart
from restaurant.ordering.customers import Contact


@dataclass
class Customer:
    id: str
    seen_at: datetime
    contact: Contact = field(default_factory=Contact)
    needs: DietaryProfile = field(default_factory=DietaryProfile)
    cart: Cart = field(default_factory=Cart)
    conversation: DialogueState = field(default_factory=DialogueState)

    def get_order_needs(self, dish_id: str = "") -> DietaryProfile:
        """Returns `needs`, and those of any companions that apply to `dish_id` in this order."""
        companions = self.conversation.group.list_needs(dish_id)
        if amendment := self.conversation.amendment:
            companions = [create_allergy_profile(amendment.allergies)]
        return merge_profiles(self.needs, *companions) if companions else self.needs
