"""Parses messages about placed orders, messages for staff, and requests for erasure."""

from restaurant.dialogue.cart import AddDish
from restaurant.dialogue.commands import Command, Segment, UnsplitText
from restaurant.dialogue.support import (
    AwaitStaffMessage,
    CancellationReply,
    CancelOrder,
    Complain,
    ContactStaff,
    ErasureReply,
    ForgetCustomer,
    MessageForStaff,
    ShowOrderStatus,
)
from restaurant.nlu.closing_orders import CONTRAST, parse_closing_order
from restaurant.nlu.context import ParseContext
from restaurant.nlu.mentions import find_dish_mentions
from restaurant.nlu.references import find_ordinal
from restaurant.nlu.registry import ParseResult, register_answer_parser, register_parser
from restaurant.nlu.support.cancellation import (
    WANTS_NOTHING,
    abandons_cart,
    is_consent,
    is_withdrawn,
)
from restaurant.nlu.support.whole_message import reports_delay_or_arrival
from restaurant.nlu.yes_no import is_plain_no
from restaurant.text.matcher import Rule

_ORDER_NUMBER = Rule("placed_orders.order_number")
_DUPLICATE = Rule("placed_orders.duplicate")
_RECEIPT = Rule("placed_orders.receipt")
_ORDER_HISTORY = Rule("placed_orders.order_history")
_WAIT_TIME = Rule("placed_orders.wait_time")
_WHOLE_ORDER = Rule("placed_orders.whole_order")
_ENQUIRY = Rule("placed_orders.enquiry")
_ORDER_REFERENCE = Rule("placed_orders.order_reference")
_PERSONAL_DATA = Rule("placed_orders.personal_data")

_SIGN_OFF_INTENTS = ("affirm", "deny", "thanks", "goodbye")
_STAFF_INTENTS = ("complain", "talk_to_person", *_SIGN_OFF_INTENTS)


def find_order_number(text: str) -> int | None:
    match = _ORDER_NUMBER.search(text)
    return int(match["number"]) if match else None


@register_parser(ShowOrderStatus)
def parse_status_request(text: str, context: ParseContext) -> Command:
    return ShowOrderStatus(
        order=find_order_number(text),
        all=_ORDER_HISTORY.matches(text),
        asks_wait_time=_WAIT_TIME.matches(text),
        asks_if_duplicated=_DUPLICATE.matches(text),
        asks_receipt=_RECEIPT.matches(text),
    )


@register_parser(CancelOrder)
def parse_cancellation(text: str, context: ParseContext) -> Command:
    is_abandoned = abandons_cart(text, context)
    if not is_abandoned and is_withdrawn(context.message.text):
        return CancelOrder(keep=True)
    number = find_order_number(text)
    if number is None and _names_dish_in_cart(text, context):
        return Segment(text, "order")
    is_whole_order = is_abandoned or _WHOLE_ORDER.matches(text) or WANTS_NOTHING.matches(text)
    is_explicit = is_whole_order and not _ENQUIRY.matches(text)
    return CancelOrder(number, words=text, is_explicit=is_explicit)


@register_parser(ContactStaff)
def parse_staff_request(text: str, context: ParseContext) -> Command:
    if reports_delay_or_arrival(text):
        return ContactStaff(text, find_order_number(text))
    return ContactStaff(order=find_order_number(text), opening=_expand_to_message(text, context))


@register_parser(Complain)
def parse_complaint(text: str, context: ParseContext) -> ParseResult:
    complaint = Complain(_expand_to_message(text, context), find_order_number(text))
    order = None if context.find_open_order() else parse_closing_order(text, context)
    if isinstance(order, AddDish) and not CONTRAST.matches(text):
        return complaint  # "The soup was missing, can I have it?" is no new order.
    return (complaint, order) if order else complaint


@register_parser(ForgetCustomer)
def parse_erasure_request(text: str, context: ParseContext) -> Command:
    """Without a mention of personal data, as in "forget it", at most an order is meant."""
    if not _PERSONAL_DATA.matches(text):
        return Segment(text, "cancel_order")
    return ForgetCustomer(keep=is_withdrawn(text))


@register_answer_parser(CancellationReply)
def parse_cancellation_reply(text: str, context: ParseContext) -> CancellationReply | None:
    if is_consent(context.message.text):
        return CancellationReply(is_yes=True)
    return CancellationReply(is_yes=False) if _is_refusal(context.message.text) else None


@register_answer_parser(ErasureReply)
def parse_erasure_reply(text: str, context: ParseContext) -> ErasureReply | None:
    if is_consent(context.message.text) and not _ORDER_REFERENCE.matches(context.message.text):
        return ErasureReply(is_yes=True)
    return ErasureReply(is_yes=False) if _is_refusal(context.message.text) else None


@register_answer_parser(MessageForStaff)
def parse_message_for_staff(text: str, context: ParseContext) -> MessageForStaff | None:
    intent = context.prediction.intent
    is_only_for_staff = context.prediction.is_unrecognized or intent in _STAFF_INTENTS
    if isinstance(context.open_question, AwaitStaffMessage):
        is_answer = bool(text) and intent != "forget_me"
    else:
        is_answer = is_only_for_staff and context.lookups.has_open_help_request(context.customer.id)
    if not is_answer:
        return None
    bot_request = None if is_only_for_staff else UnsplitText(text)
    return MessageForStaff(context.message.text, intent in _SIGN_OFF_INTENTS, bot_request)


def _is_refusal(text: str) -> bool:
    return is_plain_no(text) or is_withdrawn(text)


def _names_dish_in_cart(text: str, context: ParseContext) -> bool:
    dish_ids = {line.dish_id for line in context.customer.cart.lines}
    mentions = find_dish_mentions(text, context.menu) if dish_ids else []
    is_named = any(dish.id in dish_ids for mention in mentions for dish in mention.dishes)
    has_ordinal = bool(dish_ids) and find_ordinal(text, context.menu) is not None
    return is_named or (has_ordinal and not _WHOLE_ORDER.matches(text))


def _expand_to_message(text: str, context: ParseContext) -> str:
    """Returns the whole message, unless `text` was deferred from an earlier one."""
    return context.message.text if text and text in context.message.text else text
