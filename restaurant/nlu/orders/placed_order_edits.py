"""Detects edits that are meant for a placed order, and not for the cart."""

from collections import Counter

from restaurant.dialogue.amendments import DiscardAmendment, StartAmendment
from restaurant.dialogue.commands import Segment
from restaurant.dialogue.drafts import IssueKind
from restaurant.dialogue.support import CancelOrder, ContactStaff
from restaurant.nlu.context import ParseContext
from restaurant.nlu.mentions import find_dish_mentions
from restaurant.nlu.orders.detection import is_only_question
from restaurant.nlu.orders.draft_cart import OrderContext
from restaurant.nlu.orders.edit_command_builder import create_request
from restaurant.nlu.orders.parser import parse_order
from restaurant.nlu.registry import ParseResult
from restaurant.ordering.orders import Order
from restaurant.ordering.pricing import is_on_menu
from restaurant.text.matcher import Rule

CHANGE_REQUEST = Rule("amendments.change_request")
PLACED_ORDER = Rule("amendments.placed_order")
SEPARATE_ORDER = Rule("amendments.separate_order")

_ADDITION = Rule("amendments.addition")
_ORDER_NUMBER = Rule("placed_orders.repeated_order_number")


def find_amendable_order(text: str, context: ParseContext) -> Order | None:
    """Prefers the order that `text` numbers, then one being amended, then one with a named dish.

    Beside a new cart, `text` must refer to a placed order.
    """
    amendment = context.state.amendment
    if not (amendment or context.is_cart_empty or PLACED_ORDER.matches(text)):
        return None
    named = {dish.id for each in find_dish_mentions(text, context.menu) for dish in each.dishes}
    match = _ORDER_NUMBER.search(text)
    return max(
        context.list_open_orders(),
        key=lambda order: (
            bool(match and order.number == int(match["number"])),
            bool(amendment and order.number == amendment.order),
            any(line.dish_id in named for line in order.bill.lines),
        ),
        default=None,
    )


def parse_amendment(text: str, order: Order, context: ParseContext) -> ParseResult | None:
    """Returns None if `text` is no request to start, continue or leave an amendment of `order`."""
    menu, amendment = context.menu, context.state.amendment
    names_dish = bool(find_dish_mentions(text, menu))
    if SEPARATE_ORDER.matches(text) and not PLACED_ORDER.matches(text):
        if amendment and names_dish:
            return DiscardAmendment(), Segment(text, "order")
        return DiscardAmendment(is_separate_order=True) if amendment else None
    is_explicit = PLACED_ORDER.matches(text) or CHANGE_REQUEST.matches(text)
    is_started = amendment and amendment.order == order.number
    if is_started and not is_explicit:
        return None
    placed = order.requested_contents.bill.list_lines()
    lines = context.cart_lines if is_started else tuple(x for x in placed if is_on_menu(x, menu))
    request = create_request(_ORDER_NUMBER.replace_all(text), context)
    parse = parse_order(request.text, menu, OrderContext(lines))
    is_change = bool(Counter(lines) - Counter(parse.lines)) or any(
        issue.kind is IssueKind.WHICH_LINE for issue in parse.issues
    )
    is_edit = is_change or bool(parse.drafts) or parse.lines != lines
    is_implicit = is_change or (is_edit and _ADDITION.matches(text))
    if not (is_explicit or (is_implicit and not is_only_question(text, menu))):
        return None
    if is_change and not (parse.lines or parse.drafts or parse.issues):
        return CancelOrder(order.number, words=text)  # `text` removes every dish.
    if not order.is_revisable:
        return ContactStaff(order=order.number, change=text)
    if context.customer.cart.lines and _ADDITION.matches(text) and not (names_dish or is_started):
        return StartAmendment(order.number, includes_cart=True)  # "Add them to my first order".
    start = StartAmendment(order.number)
    return (start, request) if is_edit or (parse.issues and parse.is_about_food) else start
