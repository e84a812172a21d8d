"""Assigns options to the halves of a dish: "half ham, half olives", "ham on one half"."""

from collections.abc import Iterator, Sequence
from copy import replace

from restaurant.nlu import keywords
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.noun_heads import MAX_DISTANCE, list_dishes
from restaurant.nlu.roles import LIST_SEPARATORS, Role
from restaurant.nlu.tagger import Span, get_span, merge_spans
from restaurant.ordering.menu import Dish
from restaurant.search.menu_index import MenuIndex
from restaurant.search.name_index import MAX_CANDIDATES, MatchQuality, NameMatch
from restaurant.text.locale import get_locale

_MAX_MARKER_SPANS = 5
_WITHIN_LIST = (*LIST_SEPARATORS, Role.EXTRA, Role.LIGHT)
_BEFORE_LIST = (Role.WITH, Role.ONLY, Role.COMMA, Role.EXTRA, Role.LIGHT, Role.OF_THEM)


def tag_halves(spans: Sequence[Span], cart: DraftCart) -> Sequence[Span]:
    """Sets `half` on the options of groups with `halves`, and drops the words for the halves."""
    index, divisible = cart.index, cart.index.menu.dishes_with_halves
    if not (divisible and keywords.HALF_NAME.matches(_join_texts(spans))):
        return spans
    named = [dish for span in spans if span.is_full_dish for dish in list_dishes(span, index)]
    hosts = [dish for dish in (*named, *cart.host_dishes) if dish.id in divisible]
    candidates = tuple(dict.fromkeys([*hosts, *divisible.values()]))[:MAX_CANDIDATES]
    parts = list(_split_dish_names(_merge_omissions(spans), candidates, index))
    toppings = {n for n, span in enumerate(parts) if _is_divisible(span, candidates, index)}
    used_halves = {choice.half for choice in cart.last.choices} if cart.last else set()
    halves, dropped = _assign_halves(parts, toppings, int(not named and 1 in used_halves))
    if not halves:
        return _merge_omissions(spans)
    output = [
        _create_option(span, halves[position]) if position in halves else span
        for position, span in enumerate(parts)
        if position not in dropped
    ]
    dishes = (dish for span in output for dish in list_dishes(span, index))
    if any(d.id in divisible or d.id in index.menu.deal_ids for d in (*dishes, *cart.host_dishes)):
        return output
    # No dish is named, so the question about the draft offers those that have the options.
    first, last = parts[min(dropped)], parts[max(halves)]
    offering = tuple(dish for dish in candidates if _is_divisible(last, [dish], index))
    match = NameMatch(offering, MatchQuality.EXACT)
    head = Span(Role.NAME, (*first.tokens, *last.tokens), first.stems, "", match)
    output.insert(min(dropped), replace(head, is_full_name=True))
    return output


def _assign_halves(
    spans: Sequence[Span], toppings: set[int], half: int
) -> tuple[dict[int, int], set[int]]:
    """Returns the half by position, and the positions to drop. `half` is the last one used."""
    halves: dict[int, int] = {}
    dropped: set[int] = set()
    for start, end in _find_markers(spans):
        if spans[start].text in keywords.COMITATIVE:
            start += 1
        is_trailing = spans[start].role == Role.WITH and start - 1 in toppings
        members = _scan_list(spans, toppings, *((start - 1, -1) if is_trailing else (end, 1)))
        is_plain = get_span(spans, end).text in keywords.PLAIN
        if not members and get_span(spans, end).dishes:
            return {}, set()  # Two dishes, which half_portions.py reads.
        if not (members or is_plain):
            continue
        marker = _join_texts(spans[start:end])
        is_right = keywords.RIGHT_HALF.matches(marker) or half == 1
        half = 2 if is_right and not keywords.LEFT_HALF.matches(marker) else 1
        halves |= dict.fromkeys(members, half)
        if len(members) == 2 and sum(map(_names_half, spans[start:end])) == 2:
            halves[members[1]] = half = half % 2 + 1  # "Half and half ham and olives".
        toppings = toppings.difference(members)
        dropped.update(range(start, end + is_plain))
    return halves, dropped


def _merge_omissions(spans: Sequence[Span]) -> list[Span]:
    """Makes a note of "no ham on one half", since a line can only omit an option wholly."""
    merged = list(spans)
    for start, end in reversed(list(_find_markers(spans))):
        is_trailing = spans[start].role == Role.WITH and get_span(spans, start - 1).is_food
        if is_trailing and get_span(spans, start - 2).role == Role.NOT:
            merged[start - 2 : end] = [merge_spans(Role.MANNER, spans[start - 2 : end])]
        elif get_span(spans, end).role == Role.NOT and get_span(spans, end + 1).is_food:
            merged[start : end + 2] = [merge_spans(Role.MANNER, spans[start : end + 2])]
    return merged


def _split_dish_names(
    spans: Sequence[Span], dishes: Sequence[Dish], index: MenuIndex
) -> Iterator[Span]:
    """Splits the last name of "half ham half mushroom pizza" into an option and a category."""
    for position, span in enumerate(spans):
        entry = index.look_up(span.stems[-1:]) if span.dishes and span.stems[1:] else None
        option = replace(span, tokens=span.tokens[:-1], stems=span.stems[:-1])
        is_last_half = _names_half(get_span(spans, position - 1)) and entry and entry.category
        if entry and is_last_half and _is_divisible(option, dishes, index):
            yield option
            token = span.tokens[-1]
            yield Span(Role.NAME, (token,), (token.stem,), token.text, category=entry.category)
        else:
            yield span


def _create_option(span: Span, half: int) -> Span:
    options = NameMatch((span.stems,), MatchQuality.EXACT)
    return replace(
        span,
        role=Role.NAME,
        dishes=None,
        options=options,
        category="",
        is_full_name=True,
        half=half,
    )


def _join_texts(spans: Sequence[Span]) -> str:
    return " ".join(span.text for span in spans)


def _names_half(span: Span) -> bool:
    return span.text == get_locale().numbers.half


def _is_divisible(span: Span, dishes: Sequence[Dish], index: MenuIndex) -> bool:
    matches = (index.find_options(dish, span.stems) for dish in dishes) if span.is_food else ()
    return any(offer.group.halves for found in matches if found for offer in found.items)


def _find_markers(spans: Sequence[Span]) -> Iterator[tuple[int, int]]:
    """Yields the start and end of each phrase such as "half" or "on the other side"."""
    end = 0
    for start in range(len(spans)):
        words = [span.text for span in spans[start : start + _MAX_MARKER_SPANS]]
        for length in range(len(words) if start >= end else 0, 0, -1):
            if keywords.HALF_MARKER.fullmatch(" ".join(words[:length])):
                yield start, (end := start + length)
                break


def _scan_list(spans: Sequence[Span], toppings: set[int], start: int, step: int) -> list[int]:
    """Returns the members of `toppings` that are listed from `start` on, in direction `step`."""
    members: list[int] = []
    for position in range(start, start + step * MAX_DISTANCE, step):
        if position in toppings:
            members.append(position)
        elif get_span(spans, position).role not in (_WITHIN_LIST if members else _BEFORE_LIST):
            break
    return members
