"""Intents of messages that must not be split, because their parts resemble dishes or details."""

from restaurant.dialogue.context import DialogueContext
from restaurant.nlu.mentions import find_dish_mentions, find_group_names
from restaurant.nlu.option_mentions import find_menu_options
from restaurant.nlu.shop_questions import DETAILS_PURPOSE, TABLE_BOOKING
from restaurant.nlu.support.cancellation import WANTS_NOTHING, abandons_cart, is_withdrawn
from restaurant.ordering.menu import Menu
from restaurant.text.matcher import Rule

_ERASURE_REQUEST = Rule("placed_orders.erasure_request")
_PROBLEM = Rule("incidents.problem")
_PRAISE = Rule("incidents.praise")
_DELAY = Rule("incidents.delay")
_ARRIVAL = Rule("incidents.arrival")
_OTHER_REQUEST = Rule("incidents.other_request")


def match_whole_message_intent(text: str, context: DialogueContext) -> str | None:
    """Returns None if `text` may be split into segments."""
    if context.state.checkout.is_active and DETAILS_PURPOSE.matches(text):
        return "ask_shop"
    if _ERASURE_REQUEST.matches(text) and not is_withdrawn(text):
        return "forget_me"
    if TABLE_BOOKING.matches(text):
        return "ask_shop"
    # While an order is being made, "you forgot the soup" corrects it and is no complaint.
    if context.customer.cart.lines or context.pending_drafts:
        return "cancel_order" if abandons_cart(text, context) else None
    if WANTS_NOTHING.matches(text):
        return "cancel_order" if context.find_open_order() else "deny"
    is_complaint = _PROBLEM.matches(text) and not _PRAISE.matches(text)
    if is_complaint and (context.find_open_order() or _names_menu_item(text, context.menu)):
        return "complain"
    if reports_delay_or_arrival(text):
        may_be_ordering = _ARRIVAL.matches(text) or _names_menu_item(text, context.menu)
        return "talk_to_person" if context.find_open_order() or not may_be_ordering else None
    return None


def reports_delay_or_arrival(text: str) -> bool:
    return (_DELAY.matches(text) or _ARRIVAL.matches(text)) and not _OTHER_REQUEST.matches(text)


def _names_menu_item(text: str, menu: Menu) -> bool:
    return bool(
        find_dish_mentions(text, menu)
        or find_group_names(text, menu)
        or find_menu_options(text, menu)
    )
