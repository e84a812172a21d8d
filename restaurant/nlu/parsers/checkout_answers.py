"""Answers that only the open question makes recognisable, such as a bare name."""

import re

from restaurant.dialogue.checkout import (
    DetailQuestion,
    DetailReply,
    GiveDetails,
    UnresolvedTime,
)
from restaurant.nlu.contact.addresses import could_be_address, is_address, remove_lead_in
from restaurant.nlu.contact.message_details import complete_details, mentions_food
from restaurant.nlu.contact.person_names import is_introduction, is_name, parse_name
from restaurant.nlu.contact.times import find_time_answer
from restaurant.nlu.contact.word_classes import has_uncommon_word
from restaurant.nlu.context import ParseContext
from restaurant.nlu.mentions import find_dish_mentions
from restaurant.nlu.registry import register_answer_parser
from restaurant.nlu.yes_no import is_pause_request, is_plain_no, is_plain_yes
from restaurant.ordering.delivery import is_postcode
from restaurant.text.matcher import Rule

# The confidence that another intent needs to override the question that was just asked.
_MIN_CONFIDENCE = 0.75
_MIN_CONFIDENCE_AGAINST_NAME = 0.98  # The classifier has seen few names.


@register_answer_parser(DetailReply)
def parse_detail_reply(text: str, context: ParseContext) -> DetailReply | None:
    question, message = context.open_question, context.message
    if message.phone or message.location:
        is_answer = message.phone or context.awaited_detail in ("address", "delivery_location")
        return DetailReply(GiveDetails(phone=message.phone or "")) if is_answer else None
    if is_pause_request(text):
        return DetailReply(is_pause=True)
    if (is_yes := is_plain_yes(text)) or is_plain_no(text):
        if not (isinstance(question, DetailQuestion) and (value := question.proposed)):
            return None
        proposal = (
            GiveDetails(name=value) if question.detail == "name" else GiveDetails(address=value)
        )
        return DetailReply(proposal if is_yes else None)
    details = _parse_detail(text, context)
    return DetailReply(complete_details(details, text, context)) if details else None


def _parse_detail(text: str, context: ParseContext) -> GiveDetails | None:
    value = text.strip(" .")
    match context.awaited_detail:
        case "name" if (name := parse_name(value)) and _is_meant_as_name(text, context):
            return GiveDetails(name=name, is_uncertain=not is_name(text))
        case "phone" if re.search(r"\d{3}", value):
            if _may_override_intent(context) or not any(map(str.isalpha, value)):
                return GiveDetails(phone=value)
        case "address":
            return _parse_address(text, context)
        case "time" if phrase := find_time_answer(value):
            return GiveDetails(time=UnresolvedTime(phrase))
    return None


def _parse_address(text: str, context: ParseContext) -> GiveDetails | None:
    if is_postcode(address := remove_lead_in(text)):
        return GiveDetails(address=address)
    # With no dish in it, "7 meadowside" is no order.
    may_answer = context.prediction.intent == "order" or _may_override_intent(context)
    if may_answer and could_be_address(address) and not mentions_food(text, context.menu):
        return GiveDetails(address=address, is_uncertain=not is_address(address))
    return None


def _is_meant_as_name(text: str, context: ParseContext) -> bool:
    dishes = [dish for each in find_dish_mentions(text, context.menu) for dish in each.dishes]
    if text.lower() in Rule("contact_words.given_name"):  # "Patty", "Ginger".
        return all(dish.local_name.lower() != text.lower() for dish in dishes)
    if dishes:  # "Kofi" only sounds like the coffee.
        spellings = (" ".join((dish.name, *dish.aliases)).lower() for dish in dishes)
        is_dish = any(text.lower()[:4] in spelling for spelling in spellings)
        is_homophone = text.istitle() and has_uncommon_word(text) and not is_dish
        return is_homophone or _may_override_intent(context)
    if not is_name(text):
        return _may_override_intent(context)
    return (
        (is_introduction(text) and context.state.checkout.is_active)
        or (context.prediction.intent == "checkout" and " " not in text)  # Bill.
        or _may_override_intent(context, _MIN_CONFIDENCE_AGAINST_NAME)
    )


def _may_override_intent(context: ParseContext, min_confidence: float = _MIN_CONFIDENCE) -> bool:
    prediction = context.prediction
    is_compatible = prediction.is_unrecognized or prediction.intent == "give_details"
    return is_compatible or prediction.confidence < min_confidence
