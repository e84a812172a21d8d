"""Detects two dishes requested as halves of one: "half margherita, half diavola"."""

import re
from collections.abc import Sequence
from copy import replace

from restaurant.nlu.roles import LIST_SEPARATORS, Role
from restaurant.nlu.tagger import Span, merge_spans
from restaurant.search.name_index import MatchQuality, NameMatch
from restaurant.text.locale import get_locale

# One character per span: half (h), dish (D), category (c), separator (&), function word (a).
_HALVES = re.compile(r"(c[&a]?)?((h&?h[&ac]{0,3})?ha?Dc?&?a?ha?D|h&?h[&ac]{0,3}D&D)c?")
_FUNCTION_ROLES = (Role.ARTICLE, Role.OF, Role.WITH, Role.OTHER)


def merge_halves(spans: Sequence[Span]) -> list[Span]:
    """Merges each pair of halves into one span that has both dishes as candidates."""
    merged = list(spans)
    if not any(span.text == get_locale().numbers.half for span in spans):
        return merged
    for match in reversed(list(_HALVES.finditer("".join(map(_encode_span, spans))))):
        matched = spans[match.start() : match.end()]
        names = [span for span in matched if _encode_span(span) == "D"][-2:]
        first, second = (span.dishes.items if span.dishes else () for span in names)
        dishes = tuple(dict.fromkeys((*first, *second)))
        are_toppings = all(span.options and span.options.is_full for span in names)
        if first[0].category == second[0].category and dishes[1:] and not are_toppings:
            either = NameMatch(dishes, MatchQuality.EXACT)
            name = replace(
                merge_spans(Role.NAME, matched), dishes=either, is_full_name=True, cue=Role.HALVES
            )
            merged[match.start() : match.end()] = [name]
    return merged


def _encode_span(span: Span) -> str:
    if span.text == get_locale().numbers.half:
        return "h"
    if span.category and not span.is_full_name:
        return "c"
    if span.dishes and not span.slot:
        return "D"
    if span.role in LIST_SEPARATORS:
        return "&"
    return "a" if span.role in _FUNCTION_ROLES else "."
