"""Buttons that lead to the main parts of the dialogue."""

from actions.turn import TurnContext
from restaurant.dialogue.cart import ShowCart
from restaurant.dialogue.menu import ShowMenu
from restaurant.dialogue.recommendations import Recommend
from restaurant.dialogue.restaurants import ShowRestaurants
from restaurant.messages import Button


def create_main_buttons(turn: TurnContext) -> list[Button]:
    buttons = []
    if turn.selected_restaurant:
        buttons.append(turn.create_button("utter_button_menu", ShowMenu()))
        buttons.append(turn.create_button("utter_button_recommend", Recommend()))
    if len(turn.restaurants) > 1:
        buttons.append(turn.create_button("utter_button_restaurants", ShowRestaurants()))
    if turn.customer.cart.lines:
        buttons.append(turn.create_button("utter_button_cart", ShowCart()))
    return buttons
