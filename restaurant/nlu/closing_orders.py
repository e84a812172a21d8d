"""Finds the order at the end of a message whose opening remark has misled the classifier."""

from collections.abc import Sequence
from itertools import dropwhile

from restaurant.dialogue.cart import AddDish
from restaurant.dialogue.commands import Command, Segment
from restaurant.nlu import keywords
from restaurant.nlu.context import ParseContext
from restaurant.nlu.option_mentions import apply_named_options, find_dish_options
from restaurant.nlu.orders.detection import is_fully_parsed, is_other_domain, is_plain_order
from restaurant.nlu.orders.hypotheticals import split_parts
from restaurant.nlu.roles import CLAUSE_SEPARATORS, Role
from restaurant.nlu.tagger import Span, is_function_word, tag_spans
from restaurant.ordering.cart import MAX_QUANTITY, Line
from restaurant.ordering.menu import Dish, Menu
from restaurant.text.matcher import Rule

CONTRAST = Rule("cart.contrast_with_past")

_CONDITION = Rule("cart.condition")
_PORTION_NOUN = Rule("cart.portion_noun")
_REPETITION = Rule("cart.repetition")
_YES_WORD = Rule("yes_no.yes_word")

_REQUEST_ROLES = {Role.WANT, Role.CONTAINER, Role.OF_THEM, Role.ONLY}
_ELLIPSIS_ROLES = {
    *(*_REQUEST_ROLES, *CLAUSE_SEPARATORS, Role.FILLER),
    *(Role.NUMBER, Role.ARTICLE, Role.THE, Role.IT, Role.ONES),
}
_MAX_PARTS = 8  # Bounds the number of suffixes that are parsed.


def parse_closing_order(text: str, context: ParseContext) -> Command | None:
    """Returns the order in the longest suffix of `text` that the grammar reads completely."""
    menu = context.menu
    if not context.selected_restaurant or is_other_domain(text, menu) or _CONDITION.matches(text):
        return None
    for part in list(split_parts(tag_spans(text, menu)))[-_MAX_PARTS:]:
        if not (words := list(dropwhile(_is_preamble, part))):
            continue
        start = words[0].tokens[0].start
        remark, suffix = text[:start], text[start:]
        request = CONTRAST.replace_all(suffix)
        is_marked = request != suffix or keywords.POLITENESS.matches(request)
        if remark and _is_new_order(request, menu, is_marked=is_marked):
            return Segment(request, "order")
        dish = _find_antecedent(remark, context)
        if dish and (command := _parse_ellipsis(request, dish, menu, is_marked=is_marked)):
            return command
    return None


def _is_preamble(span: Span) -> bool:
    is_connective = span.role in CLAUSE_SEPARATORS or span.text in keywords.CONSEQUENCE
    return is_connective or (span.role == Role.WORD and span.text in _YES_WORD)


def _is_new_order(request: str, menu: Menu, *, is_marked: bool) -> bool:
    """False for "another soup", which may demand a replacement, and for a bare dish name."""
    spans = tag_spans(request, menu)
    roles = {span.role for span in spans}
    is_requested = is_marked or Role.WANT in roles or spans[0].role == Role.NUMBER
    is_new = roles.isdisjoint((Role.MORE, Role.REMOVE, Role.CHANGE, Role.INSTEAD))
    if not (is_requested and is_new and any(span.is_full_dish for span in spans)):
        return False
    return is_plain_order(request, menu) and is_fully_parsed(request, menu)


def _find_antecedent(remark: str, context: ParseContext) -> Dish | None:
    """Returns the one dish that `remark` or else the last question is about, if not in the cart."""
    spans = tag_spans(remark, context.menu)
    dish_ids = {dish.id for span in spans if span.dishes for dish in span.dishes.items}
    if not dish_ids and context.last_query_intent and context.references.focus:
        is_refusal = any(span.role in (Role.NOT, Role.ASK) for span in spans)
        dish_ids = set() if is_refusal else {context.references.focus}
    if len(dish_ids) != 1 or any(line.dish_id in dish_ids for line in context.cart_lines):
        return None
    return context.menu.dish_by_id.get(dish_ids.pop())


def _parse_ellipsis(request: str, dish: Dish, menu: Menu, *, is_marked: bool) -> AddDish | None:
    """Parses a `request` for `dish` that has only a quantity and options: "two mild ones"."""
    spans = tag_spans(request, menu)
    options = [span for span in spans if span.options and find_dish_options(span.text, dish, menu)]
    if not all(span in options or _may_occur_in_ellipsis(span) for span in spans):
        return None
    if not (is_marked or any(s.role in _REQUEST_ROLES or s.text in _PORTION_NOUN for s in spans)):
        return None
    if not (quantity := _find_quantity(spans, has_options=bool(options))):
        return None
    return AddDish(dish.id, (), quantity, apply_named_options(Line(dish.id), request, menu).choices)


def _may_occur_in_ellipsis(span: Span) -> bool:
    if span.text in _PORTION_NOUN or span.text in _REPETITION:
        return True
    if span.role == Role.WORD:
        return is_function_word(span) and span.text not in keywords.PAST_ORDERING_VERB
    return span.role in _ELLIPSIS_ROLES or (
        span.role == Role.AGAIN and _REPETITION.matches(span.text)
    )


def _find_quantity(spans: Sequence[Span], *, has_options: bool) -> int | None:
    roles = {span.role for span in spans}
    match [span.number for span in spans if span.role == Role.NUMBER]:
        case [number] if number in range(1, MAX_QUANTITY + 1):
            return int(number)
        case [] if has_options or roles >= {Role.WANT, Role.IT}:
            return 1
    return None
