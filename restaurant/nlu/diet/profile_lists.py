"""Finds phrases that are needs only when listed with another: "halal and peanut free"."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from restaurant.nlu.diet.allergy_statements import get_clause
from restaurant.text.matcher import Rule

_HABIT = Rule("needs.listed_habit")
_ITEM_END = Rule("needs.listed_item_end")
_LABEL_OPENING = Rule("diet_questions.label_opening")
_LINK = Rule("needs.listed_link")
_LIST_REQUEST = Rule("needs.list_request")
_QUESTION = Rule("needs.question")

_PUNCTUATION = re.compile(r"[\s,.;:!&+/()\-–]*")

type Span = tuple[int, int]


class ItemKind(StrEnum):
    """Each value is the name of a rule. If matches overlap, the earlier kind takes precedence."""

    FREE_OF = "needs.listed_free"
    REFUSAL = "needs.listed_refusal"
    VEGETARIAN = "needs.listed_vegetarian"
    VEGAN = "needs.listed_vegan"
    HALAL = "needs.listed_halal"


class ListItem(NamedTuple):
    start: int
    end: int
    kind: ItemKind | None = None  # None for a complete statement.
    text: str = ""


def find_listed_needs(
    text: str, stated: Sequence[Span], withdrawn: Sequence[Span]
) -> Iterator[ListItem]:
    """`stated` and `withdrawn` are the spans of the complete statements in `text`.

    An item's span is extended over the words that link it to the rest of its list.
    """
    if _LABEL_OPENING.matches(text):
        return
    items = [ListItem(*span) for span in stated]
    for kind in ItemKind:
        for match in Rule(kind).find_all(text):
            is_withdrawn = any(start < match.end and match.start < end for start, end in withdrawn)
            is_covered = any(item.start <= match.start and match.end <= item.end for item in items)
            if not (is_withdrawn or is_covered or _QUESTION.matches(get_clause(text, match.start))):
                items.append(ListItem(match.start, match.end, kind, match.text))
    for group in _group_items(text, sorted(items, key=lambda item: item[:2])):
        yield from _select_needs(text, group)


def _group_items(text: str, items: list[ListItem]) -> Iterator[list[ListItem]]:
    """Yields each run of items that only linking words separate."""
    group: list[ListItem] = []
    for item in items:
        if group and not _is_link(text[max(each.end for each in group) : item.start]):
            yield group
            group = []
        group.append(item)
    yield group


def _select_needs(text: str, group: list[ListItem]) -> Iterator[ListItem]:
    while group and group[-1].kind and not _is_item_end(text, group[-1].end):
        group = group[:-1]  # It describes a dish: "vegan burger".
    kinds = {item.kind for item in group}
    has_statement = None in kinds
    # Without "don't eat", "no egg, no fish" edits the cart and "vegan" asks for dishes.
    is_habit = any(_HABIT.matches(item.text) for item in group)
    if not is_habit and (len(group) < 2 or kinds == {ItemKind.REFUSAL}):
        return
    if not has_statement and _LIST_REQUEST.matches(text[group[-1].start :]):
        return
    sentence_start = max(text.rfind(mark, 0, group[0].start) for mark in ".!;\n") + 1
    is_anchored = _is_link(text[sentence_start : group[0].start])
    start = sentence_start if is_anchored else group[0].start
    for item in group:
        is_anchored |= item.kind is None
        # Directly after a dish, "gluten free" and "no egg" are its options. "Halal" never is.
        if item.kind and (is_anchored or (item.kind is ItemKind.HALAL and has_statement)):
            yield item._replace(start=min(start, item.start), end=group[-1].end)
        start = item.end


def _is_link(text: str) -> bool:
    return _PUNCTUATION.fullmatch(_LINK.replace_all(text)) is not None


def _is_item_end(text: str, index: int) -> bool:
    rest = text[index:].lstrip(" ")
    return not rest or rest[0] in ",.;!&+)\n" or _ITEM_END.match(rest) is not None
