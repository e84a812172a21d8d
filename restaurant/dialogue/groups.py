"""Commands, questions and state for planning the order of a group."""

from collections import Counter
from datetime import datetime

from msgspec import Struct

from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import YesNoQuestion
from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.diet.profile import DietaryProfile

MAX_DINERS = 30
NO_NEEDS = DietaryProfile()


class Diner(Struct, frozen=True, omit_defaults=True):
    needs: DietaryProfile = NO_NEEDS  # For this order only. Excludes the customer's stored needs.
    is_child: bool = False
    is_customer: bool = False
    relation: str = ""  # In the customer's words: "son".

    @property
    def has_needs(self) -> bool:
        return self.needs != NO_NEEDS


class Portion(Struct, frozen=True, omit_defaults=True):
    dish: str
    price: int  # With the cheapest suitable option of each required group.
    diner: Diner | None = None  # None for a portion to share.


class GroupPlan(Struct, frozen=True, omit_defaults=True):
    portions: tuple[Portion, ...] = ()
    unserved: tuple[Diner, ...] = ()  # No suitable main is in stock for them.

    @property
    def subtotal(self) -> int:
        return sum(portion.price for portion in self.portions)

    @property
    def quantities(self) -> Counter[str]:
        """By dish id, mains first."""
        return Counter(portion.dish for portion in self.portions)


class SetDiners(Command, tag="set_diners"):
    """Replaces the group. Without `diners`, it ends the group's order."""

    requires_restaurant = False
    reported_intent = "recommend"

    diners: tuple[Diner, ...] = ()


class ParseGroupRequest(Command, tag="parse_group_request"):
    """Text whose criteria can be parsed only once its restaurant's menu is known."""

    text: str
    is_refinement: bool = False


class PlanGroupOrder(Command, tag="plan_group_order"):
    reported_intent = "recommend"

    query: RecommendationQuery = RecommendationQuery()  # Its `budget` is for the whole order.
    is_refinement: bool = False  # `query` inherits from the previous one.


class AddGroupPlan(Command, tag="add_group_plan"):
    reported_intent = "order"

    portions: tuple[Portion, ...]  # As they were shown, so that an older button is stale.


class SwapPlannedDish(Command, tag="swap_planned_dish"):
    reported_intent = "recommend"

    dish: str = ""  # If empty, the customer is asked which.
    replacements: tuple[str, ...] = ()  # The ids that the customer asked for. By default, any.


class OfferGroupPlan(YesNoQuestion, tag="group_plan"):
    pass


class GroupState(Struct, omit_defaults=True):
    """Lasts until the order is placed."""

    diners: tuple[Diner, ...] = ()
    stated_at: datetime | None = None
    query: RecommendationQuery = RecommendationQuery()
    plan: GroupPlan | None = None
    rejected: tuple[str, ...] = ()  # The ids of the dishes that were swapped out.
    awaits_allergy: bool = False  # Planning resumes once an unnamed allergy has been named.
    is_added: bool = False  # Whether `plan` has been added to the cart.

    @property
    def open_plan(self) -> GroupPlan | None:
        return None if self.is_added else self.plan

    def list_needs(self, dish_id: str = "") -> list[DietaryProfile]:
        """Returns each diner's needs. Only allergies apply to a dish planned for somebody else."""
        portions = self.plan.portions if self.plan else ()
        if not (recipients := {portion.diner for portion in portions if portion.dish == dish_id}):
            return [diner.needs for diner in self.diners]
        return [d.needs if d in recipients else d.needs.extract_allergies() for d in self.diners]
