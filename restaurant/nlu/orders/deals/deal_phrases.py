"""Rewrites the phrases that relate a dish to a deal, before its slots are tagged."""

from collections.abc import Sequence
from copy import replace

from restaurant.nlu import keywords
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.noun_heads import MAX_DISTANCE, is_offered, list_dishes
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span, get_last_span, get_span, merge_spans
from restaurant.ordering.menu import Dish
from restaurant.search.menu_index import MenuIndex
from restaurant.search.name_index import MatchQuality, NameMatch

_PREPOSITIONS = (Role.WITH, Role.TO, Role.OF, Role.OFF)
_ANAPHORS = (Role.IT, Role.OF_THEM, Role.NUMBER)
_MAX_SUFFIX_SPANS = 4


def name_focused_deal(spans: Sequence[Span], cart: DraftCart) -> Sequence[Span]:
    """Names the deal in "one of those with rice", if it was only asked about."""
    if cart.last or not (cart.focus and cart.focus.id in cart.index.menu.deal_ids):
        return spans
    for position, span in enumerate(spans):
        if span.dishes:
            break
        if span.role in _ANAPHORS and get_span(spans, position + 1).role in (Role.WITH, Role.COMMA):
            end = position + (span.role == Role.NUMBER)
            name = _create_head(span, (cart.focus,))
            return [*spans[:end], name, *spans[position + 1 :]]
    return spans


def extract_location(spans: Sequence[Span], cart: DraftCart) -> tuple[list[Dish], Sequence[Span]]:
    """Returns the cart's deals that "in the meal" names, and `spans` without that phrase."""
    ids = {draft.dishes[0] for draft in cart.list_recent()} & cart.index.menu.deal_ids
    is_swap = any(span.role == Role.CHANGE for span in spans)
    for position, span in enumerate(spans[2:] if ids else (), 2):
        preposition, determiner = spans[position - 2 : position]
        is_target = preposition.role == Role.TO and is_swap  # "Change it to the meal".
        if determiner.role == Role.THE and preposition.role in _PREPOSITIONS and not is_target:
            dishes = [dish for dish in list_dishes(span, cart.index) if dish.id in ids]
            if dishes and not any(cart.index.find_options(d, span.stems) for d in dishes):
                return dishes, [*spans[: position - 2], *spans[position + 1 :]]
    return [], spans


def mark_separate_dishes(spans: Sequence[Span], index: MenuIndex) -> Sequence[Span]:
    """Replaces the words of "a separate cola" and "a cola on its own" with a cue on the dish."""
    if not index.menu.deal_ids:
        return spans
    output: list[Span] = []
    position = 0
    while position < len(spans):
        span, position = spans[position], position + 1
        has_prefix = bool(span.dishes) and get_last_span(output).text in keywords.SEPARATE_PREFIX
        suffix_length = _measure_suffix(spans, position, index) if span.dishes else 0
        if has_prefix:
            output.pop()
        output.append(replace(span, cue=Role.SEPARATE) if has_prefix or suffix_length else span)
        position += suffix_length
    return output


def _measure_suffix(spans: Sequence[Span], start: int, index: MenuIndex) -> int:
    """Returns the number of spans in "on its own" or "on top of the deal" at `start`, or 0."""
    for end in range(start + _MAX_SUFFIX_SPANS, start, -1):
        if keywords.SEPARATE_SUFFIX.fullmatch(" ".join(span.text for span in spans[start:end])):
            dishes = list_dishes(get_span(spans, end + 1), index)
            is_deal = any(dish.id in index.menu.deal_ids for dish in dishes)
            return end - start + (2 if is_deal and spans[end].role == Role.THE else 0)
    return 0


def move_fronted_parts(spans: Sequence[Span], index: MenuIndex) -> Sequence[Span]:
    """Rewrites "a large margherita meal" as "a meal with a large margherita"."""
    if not index.menu.deal_ids:
        return spans
    output: list[Span] = []
    for span in spans:
        part = get_last_span(output)
        if not (part.dishes and (deals := _find_deals(part, span, index))):
            output.append(span)
            continue
        start = len(output) - 1
        while len(output) - start < MAX_DISTANCE and is_offered(
            get_span(output, start - 1), part.dishes.items, index
        ):
            start -= 1
        link = replace(merge_spans(Role.WITH, [span]), text="")
        output[start:start] = [_create_head(span, deals), link]
    return output


def _create_head(span: Span, deals: tuple[Dish, ...]) -> Span:
    match = NameMatch(deals, MatchQuality.EXACT)
    return Span(Role.NAME, span.tokens, span.stems, span.text, match, is_full_name=True)


def _find_deals(part: Span, name: Span, index: MenuIndex) -> tuple[Dish, ...]:
    """The two names may overlap: "fillet burger box" is a Burger Box with a Fillet Burger."""
    if not (name.is_food or name.role in (Role.CONTAINER, Role.WORD)):
        return ()
    found = index.dishes.find((part.stems[-1], *name.stems)) or index.dishes.find(name.stems)
    dishes = found.items if found else ()
    return tuple(
        dish
        for dish in dishes
        if dish.id in index.menu.deal_ids
        if (offers := index.find_options(dish, part.stems)) and offers.items[0].option.item
    )
