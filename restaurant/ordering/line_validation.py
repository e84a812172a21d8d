"""Validates a line against the rules of its option groups, at every depth."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from restaurant.ordering.cart import MAX_QUANTITY, Line
from restaurant.ordering.menu import Dish, Menu, Option, OptionGroup
from restaurant.ordering.parts import OptionPath, Selection, resolve_line


class ViolationKind(Enum):
    BELOW_MIN = "below_min"
    ABOVE_MAX = "above_max"
    SOLD_OUT = "sold_out"
    NO_HALVES = "no_halves"


@dataclass(frozen=True)
class Violation:
    path: OptionPath  # Of `dish` within the line.
    dish: Dish
    group: OptionGroup
    kind: ViolationKind
    count: int  # The number of choices that are missing, in excess or invalid.
    option: Option | None  # Set for SOLD_OUT and NO_HALVES.


def validate_line(line: Line, menu: Menu) -> list[Violation]:
    """Returns the violations of the line's dish in group order, then those of its parts."""
    return [
        Violation(part.path, part.dish, selection.group, *violation)
        for part in resolve_line(line, menu).iter_dishes()
        for selection in part.selections
        for violation in _validate_selection(selection, menu)
    ]


def list_unanswered_groups(line: Line, menu: Menu) -> list[OptionGroup]:
    """Returns the groups that have fewer choices than their `min_count`."""
    return [v.group for v in validate_line(line, menu) if v.kind is ViolationKind.BELOW_MIN]


def _validate_selection(
    selection: Selection, menu: Menu
) -> Iterator[tuple[ViolationKind, int, Option | None]]:
    group, choice_count = selection.group, selection.choice_count
    if (missing_count := group.min_count - choice_count) > 0:
        yield ViolationKind.BELOW_MIN, missing_count, None
    if (excess_count := choice_count - (group.max_count or MAX_QUANTITY)) > 0:
        yield ViolationKind.ABOVE_MAX, excess_count, None
    for part in selection.selected:
        if not menu.is_available(part.option):
            yield ViolationKind.SOLD_OUT, part.choice.quantity, part.option
        if part.choice.half and not group.halves:
            yield ViolationKind.NO_HALVES, part.choice.quantity, part.option
