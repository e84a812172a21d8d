"""Splits a message into segments, in the order of handling: needs first, checkout details last."""

from dataclasses import replace

from restaurant.dialogue.commands import Command, Segment, UnsplitText
from restaurant.nlu.contact.message_details import complete_details, find_details
from restaurant.nlu.context import Answer, ParseContext
from restaurant.nlu.diet.implied_allergies import infer_allergies
from restaurant.nlu.diet.labels import find_label
from restaurant.nlu.diet.profile_statements import split_profile_statement
from restaurant.nlu.diet.question_intents import match_diet_intent
from restaurant.nlu.groups.requests import GroupRequest, parse_group_request
from restaurant.nlu.intent_rules import expects_message_for_staff, is_narrower_search
from restaurant.nlu.orders.detection import split_requests
from restaurant.nlu.orders.edit_rules import is_small_talk
from restaurant.nlu.parsers.groups import create_group_commands, extract_own_needs, parse_plan_edit
from restaurant.nlu.parsers.needs import extract_needs
from restaurant.nlu.parsers.restaurants import extract_restaurant_choice
from restaurant.nlu.promotion_codes import extract_codes
from restaurant.nlu.registry import register_resolver
from restaurant.nlu.support.whole_message import match_whole_message_intent
from restaurant.nlu.warning_replies import parse_warning_refusal
from restaurant.text.matcher import Rule

_CRAZY = Rule("safety.nuts_as_crazy")


def segment_text(text: str, context: ParseContext) -> list[Command]:
    if context.answer is Answer.YES or is_narrower_search(text, context):
        return [Segment(text)]
    group = None if expects_message_for_staff(context) else parse_group_request(text, context)
    if group and group.is_explicit:
        return _split_group_request(text, group, context)
    segments, rest, details = _extract_needs(_CRAZY.replace_all(text), context)
    if expects_message_for_staff(context):  # Staff get a message whole.
        return [*segments, Segment(text)]
    if not segments and (refusal := parse_warning_refusal(text, context)):
        return refusal
    choice, rest = extract_restaurant_choice(rest, context)
    if choice:
        return [*segments, choice, *([UnsplitText(rest)] if rest else []), *details]
    return [*segments, *_split_requests(rest, context), *details]


@register_resolver(UnsplitText)
def split_deferred_text(command: UnsplitText, context: ParseContext) -> tuple[Command, ...]:
    return tuple(_split_requests(command.text, context))


def _split_group_request(text: str, group: GroupRequest, context: ParseContext) -> list[Command]:
    """Checkout details precede the plan, because a delivery fee counts towards its budget."""
    choice, rest = extract_restaurant_choice(group.criteria_text, context)
    details, criteria_text = find_details(rest, context)
    set_diners, plan = create_group_commands(replace(group, criteria_text=criteria_text))
    give_details = complete_details(details, rest, context) if criteria_text != rest else None
    commands = (extract_own_needs(text, group, context), set_diners, choice, give_details, plan)
    return [command for command in commands if command is not None]


def _extract_needs(text: str, context: ParseContext) -> tuple[list[Command], str, list[Command]]:
    """Returns the stated needs, the remaining text, and the details that must be read uncut."""
    if not (needs := extract_needs(text, context)):
        return [], text, []
    details, without_details = find_details(text, context)
    uncut: list[Command] = (
        [complete_details(details, text, context)] if without_details != text else []
    )
    if needs.inferred:
        return [needs], infer_allergies(without_details, context.menu).rest, uncut
    if details.note:  # The kitchen gets a note whole, with the need that it states.
        return [needs], split_profile_statement(without_details)[1], uncut
    return [needs], split_profile_statement(text)[1], []


def _split_requests(text: str, context: ParseContext) -> list[Command]:
    if find_label(text):  # A pasted label must never be read as an order or an address.
        return [Segment(text, match_diet_intent(text) or "")]
    if edits := parse_plan_edit(text, context):
        return edits
    if intent := match_whole_message_intent(text, context):
        return [Segment(text, intent)]
    codes, text = extract_codes(text, context)
    if codes and not text:
        return codes
    return [*codes, *_split_details(text, context)]


def _split_details(text: str, context: ParseContext) -> list[Command]:
    details, rest = find_details(text, context)
    request = "" if details.note and is_small_talk(rest, context) else rest
    parts = split_requests(request, context.menu) if context.selected_restaurant else [request]
    segments: list[Command] = [Segment(part) for part in parts if part]
    return segments if rest == text else [*segments, complete_details(details, text, context)]
