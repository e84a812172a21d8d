"""Resolves a line into its parts: the dish, its options, and the dishes that options refer to.

Price, stock, allergens, labels and validation all read a line through `resolve_line`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from restaurant.ordering.cart import Amount, Choice, Line
from restaurant.ordering.menu import Dish, Menu, Option, OptionGroup

type OptionPath = tuple[Choice, ...]  # The enclosing choices of a dish, outermost first.


@dataclass(slots=True)
class DishPart:
    """The line's dish, whose `path` is empty, or a dish that an option refers to."""

    dish: Dish
    path: OptionPath
    portion_count: int  # In one portion of the line.
    selections: list[Selection]  # One for each option group of `dish`.

    def iter_dishes(self) -> Iterator[DishPart]:
        """Yields this dish, and then each dish inside it, depth first."""
        yield self
        for part in self.list_options():
            if part.item:
                yield from part.item.iter_dishes()

    def list_options(self) -> list[OptionPart]:
        """Returns the selected options of this dish alone, including defaults."""
        return [part for selection in self.selections for part in selection.selected]


@dataclass(slots=True)
class OptionPart:
    option: Option
    choice: Choice
    item: DishPart | None  # Set if `option` refers to a dish.


@dataclass(slots=True)
class Selection:
    """What one dish has from one option group, in menu order."""

    group: OptionGroup
    selected: list[OptionPart]
    removed: list[Option]  # Chosen with `Amount.NONE`, or a default that is sold out.
    replaces_defaults: bool  # Options other than the defaults fill `group.max_count`.

    @property
    def choice_count(self) -> int:
        return sum(part.choice.quantity for part in self.selected)


@lru_cache(maxsize=256)
def resolve_line(line: Line, menu: Menu) -> DishPart:
    """Applies the defaults at every depth. Choices that are not on `menu` are ignored.

    The result is cached, and must not be modified.
    """
    return _resolve_dish(menu.dish_by_id[line.dish_id], line.choices, (), 1, menu)


def list_dish_lines(line: Line, menu: Menu) -> list[Line]:
    """Returns `line`, and each dish inside it as a line of its own."""
    _, *parts = resolve_line(line, menu).iter_dishes()
    return [line, *(Line(part.dish.id, choices=part.path[-1].choices) for part in parts)]


def merge_choices(choices: Iterable[Choice]) -> frozenset[Choice]:
    """Sums the quantities of otherwise equal `choices`, and drops those of quantity 0."""
    quantities: Counter[Choice] = Counter()
    for choice in choices:
        quantities[replace(choice, quantity=1)] += choice.quantity
    return frozenset(replace(choice, quantity=n) for choice, n in quantities.items() if n > 0)


def replace_choices(line: Line, path: OptionPath, choices: Iterable[Choice]) -> Line:
    """Returns `line` with `choices` as the choices of the dish at `path`."""
    merged = merge_choices(choices)
    if not path:
        return replace(line, choices=merged)
    *outer_path, target = path
    siblings = (outer_path[-1] if outer_path else line).choices - {target}
    return replace_choices(line, tuple(outer_path), [*siblings, replace(target, choices=merged)])


def normalize_line(line: Line, menu: Menu) -> Line:
    """Drops the choices that only repeat a default, so that equivalent lines are equal."""
    if not (line.choices and menu.has_defaults):
        return line
    return replace(line, choices=_normalize_choices(resolve_line(line, menu), line.choices, menu))


def _normalize_choices(part: DishPart, choices: frozenset[Choice], menu: Menu) -> frozenset[Choice]:
    kept = [choice for choice in choices if choice.amount == Amount.NONE]
    for selection in part.selections:
        entry_counts = Counter(each.option.id for each in selection.selected)
        for each in selection.selected:
            option, choice = each.option, each.choice
            if each.item:
                choice = replace(
                    choice, choices=_normalize_choices(each.item, choice.choices, menu)
                )
            is_implied = option.default and menu.is_available(option)
            is_plain = choice == Choice(option.id) and entry_counts[option.id] == 1
            if selection.replaces_defaults or not (is_implied and is_plain):
                kept.append(choice)
    return merge_choices(kept)


def _resolve_dish(
    dish: Dish, choices: frozenset[Choice], path: OptionPath, portion_count: int, menu: Menu
) -> DishPart:
    choices_by_id: dict[str, list[Choice]] = {}
    for choice in sorted(choices):
        choices_by_id.setdefault(choice.option_id, []).append(choice)
    part = DishPart(dish, path, portion_count, [])
    for group in menu.get_option_groups(dish):
        part.selections.append(_resolve_group(group, choices_by_id, part, menu))
    return part


def _resolve_group(
    group: OptionGroup, choices_by_id: dict[str, list[Choice]], owner: DishPart, menu: Menu
) -> Selection:
    options = [option for option in group.options if option.default or option.id in choices_by_id]
    replacement_count = sum(
        choice.quantity
        for option in options
        if not option.default
        for choice in choices_by_id[option.id]
        if choice.amount != Amount.NONE
    )
    is_full = group.max_count is not None and replacement_count >= group.max_count
    selection = Selection(group, [], [], is_full)
    for option in options:
        choices = choices_by_id.get(option.id, [])
        if not (choices or is_full):
            choices = [
                Choice(option.id, Amount.REGULAR if menu.is_available(option) else Amount.NONE)
            ]
        for choice in choices:
            if choice.amount == Amount.NONE:
                selection.removed.append(option)
                continue
            item = None
            if option.item:
                path, portion_count = (*owner.path, choice), owner.portion_count * choice.quantity
                dish = menu.dish_by_id[option.item]
                item = _resolve_dish(dish, choice.choices, path, portion_count, menu)
            selection.selected.append(OptionPart(option, choice, item))
    return selection
