"""Checkout details that no question asked for, and consent to the summary."""

from msgspec import structs
from rapidfuzz.distance import OSA

from restaurant.dialogue.checkout import (
    ConfirmOrder,
    Detail,
    GiveDetails,
    Share,
    SummaryQuestion,
    UnresolvedTime,
)
from restaurant.dialogue.commands import Command, Segment
from restaurant.dialogue.menu import UnrecordedTopic
from restaurant.dialogue.small_talk import Greet, Ignore
from restaurant.nlu.contact.addresses import is_address, remove_lead_in
from restaurant.nlu.contact.message_details import (
    complete_details,
    find_details,
    is_for_delivery,
    mentions_food,
)
from restaurant.nlu.contact.person_names import is_introduction, is_name, parse_name
from restaurant.nlu.contact.times import resolve_time
from restaurant.nlu.context import Answer, ParseContext
from restaurant.nlu.orders.detection import is_other_domain
from restaurant.nlu.registry import register_answer_parser, register_parser, register_resolver
from restaurant.nlu.shop_questions import find_topics
from restaurant.text.matcher import Rule

_DETAILS: tuple[Detail, ...] = ("address", "phone", "name", "time")
_UNRECOGNIZED_INTENTS = ("out_of_scope", "nlu_fallback")
# "Set an alarm for 7pm" and "it was due at 7pm" state no time for an order.
_UNRELATED_INTENTS = (*_UNRECOGNIZED_INTENTS, "order_status", "cancel_order", "feedback")
_STAFF_INTENTS = ("complain", "talk_to_person")


@register_parser(GiveDetails)
def parse_details(text: str, context: ParseContext) -> Command:
    """For a segment in which the segmenter found no details, such as "change my address"."""
    if context.has_pending_details:
        return Ignore()
    details, rest = find_details(text, context)
    if rest != text:
        return complete_details(details, text, context)
    mentioned = (each for each in _DETAILS if Rule(f"details.{each}_mention").matches(text))
    return GiveDetails(detail_to_ask=next(mentioned, None))


@register_resolver(GiveDetails)
def resolve_details(details: GiveDetails, context: ParseContext) -> Command | None:
    """Runs after the message's other segments, when its topic and restaurant are known."""
    if details.words and not concerns_order(details, context.result.intent, context):
        return Ignore()
    phrase = details.time.phrase if isinstance(details.time, UnresolvedTime) else ""
    time = resolve_time(phrase, context) if phrase else None
    return structs.replace(details, time=time) if time else None


def concerns_order(details: GiveDetails, topic: str, context: ParseContext) -> bool:
    """Whether `details` are for the order, given that `topic` is the intent of the other words."""
    if topic in _UNRECOGNIZED_INTENTS and is_other_domain(details.words, context.menu):
        return False
    if topic == "ask_shop" and details == GiveDetails(time=details.time, words=details.words):
        return not find_topics(details.words, UnrecordedTopic)  # "A table at 8pm".
    if context.state.checkout.is_active:
        return True
    if topic in _UNRELATED_INTENTS:
        is_contact = details.phone or details.name or details.delivered is False
        return bool(details.note or (is_contact and context.customer.cart.lines))
    return topic not in _STAFF_INTENTS


def parse_unprompted_detail(text: str, context: ParseContext) -> GiveDetails | None:
    """Returns the name or address that a whole, otherwise unrecognised message consists of."""
    is_checking_out, stored_name = context.state.checkout.is_active, context.customer.contact.name
    is_whole_message = text == context.message.text
    if not (context.customer.cart.lines and is_whole_message) or mentions_food(text, context.menu):
        return None
    if is_checking_out and is_for_delivery(context) and is_address(address := remove_lead_in(text)):
        return complete_details(GiveDetails(address=address, is_uncertain=True), text, context)
    if not is_name(text) or (
        stored_name and not isinstance(context.open_question, SummaryQuestion)
    ):
        return None
    if text.islower() and " " in text and not (is_checking_out or is_introduction(text)):
        return None  # A few unknown words in lower case are more often another language.
    name, is_clear = parse_name(text), is_introduction(text) or (text.istitle() and " " in text)
    is_respelling = OSA.distance(name, stored_name) == 1  # "Sorry, it's Sarah" after "Sara".
    is_certain = name == stored_name or (is_clear and (is_respelling or not stored_name))
    return GiveDetails(name=name, is_uncertain=not is_certain)


@register_parser(Share)
def parse_share(text: str, context: ParseContext) -> Command:
    if context.message.phone and context.selected_restaurant:
        return GiveDetails(phone=context.message.phone)
    return Segment("", "find_places") if context.message.location else Greet()


@register_answer_parser(ConfirmOrder)
def parse_confirmation(text: str, context: ParseContext) -> ConfirmOrder | None:
    """The whole message is judged, so that no part of "yes, but…" counts as a yes."""
    summary = context.open_question
    if not (isinstance(summary, SummaryQuestion) and context.answer is Answer.YES):
        return None
    return ConfirmOrder(summary.cart_version, summary.fingerprint, summary.shown_at, is_typed=True)
