"""Typed answers to the questions about the cart."""

from dataclasses import replace

from restaurant.dialogue.amendments import AmendmentReply
from restaurant.dialogue.cart import (
    CartCommand,
    DisambiguateOrder,
    LeaveOut,
    OfferAcceptance,
    ParseOrder,
    PickDish,
)
from restaurant.nlu.context import Answer, ParseContext
from restaurant.nlu.orders.detection import get_content_spans, may_be_edit
from restaurant.nlu.orders.dish_matcher import matches_name
from restaurant.nlu.orders.edit_command_builder import (
    changes_cart,
    create_request,
    is_complete_edit,
    parse_edit,
)
from restaurant.nlu.orders.follow_ups import parse_accepted_quantity
from restaurant.nlu.references import resolve_items
from restaurant.nlu.registry import register_answer_parser
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import tag_spans
from restaurant.nlu.yes_no import is_outright_yes, is_plain_no, is_plain_yes
from restaurant.ordering.cart import MAX_QUANTITY
from restaurant.ordering.menu import Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule

_STAFF_REQUEST = Rule("amendments.staff_request")
_NEW_REQUEST_ROLES = (Role.WANT, Role.REMOVE, Role.CHANGE, Role.ARTICLE, Role.NOT, Role.MORE)


@register_answer_parser(CartCommand)
def parse_clarification(text: str, context: ParseContext) -> CartCommand | None:
    drafts = context.pending_drafts
    if context.has_open_cart_question:
        stems = tuple(stem for span in get_content_spans(text, context.menu) for stem in span.stems)
        if stems in load_lexicon().dismissals:
            return LeaveOut()
        if is_plain_no(text):
            return LeaveOut(drafts[0].text if drafts else None)
        if is_plain_yes(text):
            return PickDish(replace(drafts[0], unsure=False)) if drafts else ParseOrder(text)
    is_likely_edit = context.prediction.intent in ("order", "nlu_fallback")
    starts_with_option = any(span.options for span in get_content_spans(text, context.menu)[:1])
    is_likely_edit |= starts_with_option and "?" not in text
    is_edit = changes_cart(text, context) if is_likely_edit else is_complete_edit(text, context)
    return parse_edit(create_request(text, context), context) if is_edit else None


@register_answer_parser(ParseOrder)
def parse_disambiguation(text: str, context: ParseContext) -> ParseOrder | None:
    question, menu = context.open_question, context.menu
    if not (isinstance(question, DisambiguateOrder) and may_be_edit(text, menu)):
        return None
    if question.dishes:
        dish_ids = _select_dishes(text, question.dishes, menu)
        return question.complete_request(*dish_ids) if dish_ids else None
    spans = tag_spans(text, menu)
    match [span.number for span in spans if span.role == Role.NUMBER]:
        case [number] if 1 <= number <= MAX_QUANTITY and not any(s.is_food for s in spans):
            return question.complete_request(party_size=int(number))
    return None


@register_answer_parser(OfferAcceptance)
def parse_offer_acceptance(text: str, context: ParseContext) -> OfferAcceptance | None:
    quantity = parse_accepted_quantity(text, context)
    is_accepted = quantity is not None or context.answer is Answer.YES or is_outright_yes(text)
    return OfferAcceptance(True, quantity or 0) if is_accepted else None


@register_answer_parser(AmendmentReply)
def parse_amendment_reply(text: str, context: ParseContext) -> AmendmentReply | None:
    if context.answer is not Answer.NEITHER:
        return AmendmentReply(context.answer is Answer.YES)
    is_request = context.state.amendment and _STAFF_REQUEST.fullmatch(context.message.text)
    return AmendmentReply(is_yes=True) if is_request else None


def _select_dishes(text: str, candidates: tuple[str, ...], menu: Menu) -> list[str]:
    """Returns the `candidates` that `text` selects by an ordinal, a name or "both"."""
    spans, dish_ids = tag_spans(text, menu), [d for d in candidates if d in menu.dish_by_id]
    if any(span.role in _NEW_REQUEST_ROLES or span.number > 1 for span in spans):
        return []
    nouns = (span for span in spans if span.is_food or span.role == Role.WORD)
    stems = tuple(s for span in nouns for s in span.stems if s not in load_lexicon().function_words)
    if stems and all(span.role != Role.ORDINAL for span in spans):
        named = [dish_id for dish_id in dish_ids if matches_name(menu.dish_by_id[dish_id], stems)]
        return named if len(named) == 1 else []
    return resolve_items(text, dish_ids, menu) or []
