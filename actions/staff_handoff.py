"""Offers to ask the staff, and forwards messages to them. It registers no action."""

from actions.turn import TurnContext
from restaurant.dialogue.support import (
    AwaitStaffMessage,
    AwaitStaffRemark,
    ContactStaff,
    OfferStaff,
)
from restaurant.errors import UserFacingError
from restaurant.messages import Button, Reply
from restaurant.ordering.opening_hours import is_open
from restaurant.ordering.orders import Order
from restaurant.service import support
from restaurant.service.order_status import append_phone
from restaurant.storage.help_requests import HelpRequestKind


def create_staff_button(turn: TurnContext, words: str = "") -> Button:
    """The button sends `words` to staff. Without them, it asks the customer for a message."""
    return turn.create_button("utter_button_ask_staff", ContactStaff(words))


def create_change_button(turn: TurnContext, order: Order, change: str) -> Button:
    """The button asks staff to make `change` to `order`."""
    command = ContactStaff(order=order.number, change=change)
    return turn.create_button("utter_button_change_order", command, number=order.number)


def offer_staff(turn: TurnContext, explanation: str, button: Button) -> None:
    """A typed yes presses `button`, unless that yes could answer another question."""
    if turn.state.checkout.is_active or turn.state.open_question or not button.press:
        turn.add_reply(Reply(explanation, (button,)))
    else:
        turn.state.push_question(OfferStaff(button.press))
        turn.add_response("utter_staff_offer", button, admission=explanation)


def forward_to_staff(
    turn: TurnContext, kind: HelpRequestKind, text: str, order: Order | None, response: str = ""
) -> None:
    """Sends `text` to the restaurant of `order`, or else to the selected restaurant."""
    restaurant = turn.restaurants[order.restaurant_id] if order else turn.restaurant
    unit, number = turn.unit, order.number if order else None
    try:
        request = support.open_request(unit, turn.customer, restaurant.id, kind, text, number)
    except UserFacingError as error:
        turn.add_reply(Reply(append_phone(unit, restaurant, str(error))))
        return
    response = response or f"utter_staff_told_{kind}"
    receipt = turn.render_response(response, restaurant=restaurant.name, number=number)
    if not is_open(restaurant.shop, unit.now):
        receipt += " " + turn.render_response("utter_staff_closed_now")
    button = turn.create_button("utter_button_write_to_staff", ContactStaff(request=request.id))
    turn.add_reply(Reply(append_phone(unit, restaurant, receipt), (button,)))
    if kind in ("person", "complaint"):
        expects_message = response == "utter_staff_told_person" or not text
        turn.state.push_question(AwaitStaffMessage() if expects_message else AwaitStaffRemark())
