"""Greetings, a yes or a no to no question, and text that the classifier did not recognise."""

from restaurant.dialogue.checkout import GiveDetails
from restaurant.dialogue.commands import Command, Segment
from restaurant.dialogue.menu import ShowMenu
from restaurant.dialogue.small_talk import (
    Affirm,
    DeclineRequest,
    Deny,
    Greet,
    Ignore,
    ReportNotUnderstood,
    SayGoodbye,
    Thank,
)
from restaurant.nlu.closing_orders import parse_closing_order
from restaurant.nlu.context import ParseContext
from restaurant.nlu.keywords import PRONOUN_REFUSAL
from restaurant.nlu.orders.edit_command_builder import changes_cart, is_complete_edit
from restaurant.nlu.parsers.checkout import concerns_order, parse_unprompted_detail
from restaurant.nlu.registry import register_parser
from restaurant.nlu.support.cancellation import FORGET_IT
from restaurant.nlu.yes_no import is_pause_request, is_plain_no
from restaurant.text.matcher import Rule

_MIN_COURTESY_CONFIDENCE = 0.75  # Below this, "Sam" is as likely as "salam".


@register_parser(Greet)
def parse_greeting(text: str, context: ParseContext) -> Command:
    return _resolve_courtesy(Greet(Rule("small_talk.salam").matches(text)), text, context)


@register_parser(Thank)
def parse_thanks(text: str, context: ParseContext) -> Command:
    return _resolve_courtesy(Thank(), text, context)


@register_parser(SayGoodbye)
def parse_goodbye(text: str, context: ParseContext) -> Command:
    return _resolve_courtesy(SayGoodbye(), text, context)


@register_parser(Affirm)
def parse_yes(text: str, context: ParseContext) -> Command:
    return _resolve_courtesy(Affirm(Rule("small_talk.confirmation").matches(text)), text, context)


@register_parser(Deny)
def parse_no(text: str, context: ParseContext) -> Command:
    if PRONOUN_REFUSAL.matches(text) and changes_cart(text, context):
        return Segment(text, "order")  # "Oh no, leave that off".
    is_pause = is_pause_request(text) and not is_plain_no(text)
    command: Command = Deny(is_pause=is_pause, is_typed=True)
    if context.customer.cart.lines and FORGET_IT.matches(text):
        command = Segment(text, "cancel_order")
    elif Rule("small_talk.go_back").matches(text) and not context.state.checkout.is_active:
        command = ShowMenu()
    return _resolve_courtesy(command, text, context)


@register_parser(DeclineRequest)
def parse_out_of_scope(text: str, context: ParseContext) -> Command:
    return _resolve_unrecognized(DeclineRequest(text, "?" in text), context)


@register_parser(ReportNotUnderstood)
def parse_fallback(text: str, context: ParseContext) -> Command:
    return _resolve_unrecognized(ReportNotUnderstood(text, "?" in text), context)


def _resolve_courtesy(command: Command, text: str, context: ParseContext) -> Command:
    """A courtesy gets no reply if the message also requests something."""
    if context.pending or context.result.replies:
        return Ignore()
    is_doubtful = context.prediction.confidence < _MIN_COURTESY_CONFIDENCE
    return (parse_unprompted_detail(text, context) if is_doubtful else None) or command


def _resolve_unrecognized(command: DeclineRequest, context: ParseContext) -> Command:
    """Returns `command` unless the context gives its words a meaning."""
    if context.result.intent == "state_needs":
        return Ignore()  # The words around an allergy, such as "this is important".
    if context.cart_lines and is_complete_edit(command.words, context):
        return Segment(command.words, "order")  # "Two of everything" has a meaning given a cart.
    details = next((each for each in context.pending if isinstance(each, GiveDetails)), None)
    if details and context.selected_restaurant and concerns_order(details, command.intent, context):
        return Ignore()  # The words around the details, which follow.
    order = parse_closing_order(command.words, context)
    return order or parse_unprompted_detail(command.words, context) or command
