"""Reporting a dish that is not on the menu."""

from collections.abc import Iterable
from itertools import islice

from msgspec import structs

from actions.presenters.cards import create_add_button, create_dish_card
from actions.turn import TurnContext
from restaurant.dialogue.menu import ShowMenu
from restaurant.ordering.menu import Dish
from restaurant.service import transcript
from restaurant.service.diet import is_suitable

MAX_ALTERNATIVES = 3


def report_missing_dish(
    turn: TurnContext, name: str, alternatives: Iterable[Dish], quantity: int = 1
) -> None:
    """Records `name` for the owner, and shows the `alternatives` that suit the customer."""
    transcript.record_miss(turn.unit, turn.customer, "not_on_menu", name)
    turn.state.cart.history = structs.replace(turn.edit_history, last_line=None)
    needs, today = turn.customer.needs, turn.today
    unavailable = turn.find_unavailable_dishes()
    on_sale = (dish for dish in alternatives if dish.id not in unavailable)
    suitable = (dish for dish in on_sale if is_suitable(turn.menu, dish, needs, today))
    dishes = list(islice(suitable, MAX_ALTERNATIVES))
    cards = [create_dish_card(turn, dish) for dish in dishes]
    if quantity > 1:
        cards = [
            structs.replace(card, buttons=(create_add_button(turn, dish, quantity=quantity),))
            for card, dish in zip(cards, dishes, strict=True)
        ]
    if dishes:
        turn.references.set_list(dish.id for dish in dishes)
    response = "utter_not_on_menu_but" if dishes else "utter_not_on_menu"
    button = turn.create_button("utter_button_menu", ShowMenu())
    turn.add_response(response, button, cards=tuple(cards), text=name)
