"""Adds and removes single choices at any depth of a line, keeping its defaults consistent."""

from dataclasses import dataclass, replace

from restaurant.ordering.cart import MAX_QUANTITY, Amount, Choice, Line
from restaurant.ordering.menu import Dish, Menu, OptionGroup
from restaurant.ordering.parts import (
    DishPart,
    OptionPart,
    OptionPath,
    Selection,
    replace_choices,
    resolve_line,
)


@dataclass(frozen=True)
class Slot:
    """One option group of one dish in `line`. Each edit returns a new line."""

    line: Line
    part: DishPart
    selection: Selection

    @property
    def group(self) -> OptionGroup:
        return self.selection.group

    @property
    def missing_count(self) -> int:
        return max(0, self.group.min_count - self.selection.choice_count)

    @property
    def free_count(self) -> int:
        """The number of choices that can be added, including those that displace a default."""
        count = self.selection.choice_count - len(self._list_displaceable())
        return (self.group.max_count or MAX_QUANTITY) - count

    def find_selected(self, option_id: str) -> list[OptionPart]:
        return [each for each in self.selection.selected if each.option.id == option_id]

    def is_implied(self, selected: OptionPart) -> bool:
        """Whether `selected` is a default that the line does not list."""
        return selected.choice not in self._get_choices()

    def add_choice(self, choice: Choice) -> Line:
        """A `choice` of an implied default confirms it. In a full group it displaces one."""
        group, implied = self.group, self._list_displaceable()
        choices = [*(self._get_choices() - {Choice(choice.option_id, Amount.NONE)}), choice]
        other_ids = {option.id for option in group.options if not option.default}
        others = (c for c in choices if c.option_id in other_ids and c.amount != Amount.NONE)
        is_confirmation = any(each.option.id == choice.option_id for each in implied)
        if sum(c.quantity for c in others) == group.max_count:  # All defaults are replaced.
            removals = {Choice(option.id, Amount.NONE) for option in group.options}
            choices = [c for c in choices if c not in removals]
        elif implied and self.selection.choice_count == group.max_count and not is_confirmation:
            choices.append(Choice(implied[-1].option.id, Amount.NONE))
        return replace_choices(self.line, self.part.path, choices)

    def append_choice(self, choice: Choice) -> Line:
        """Unlike `add_choice`, adds to an implied default: a second portion of fries."""
        implied = [e.choice for e in self.find_selected(choice.option_id) if self.is_implied(e)]
        if not implied:
            return self.add_choice(choice)
        return replace_choices(self.line, self.part.path, [*self._get_choices(), *implied, choice])

    def remove_choice(self, choice: Choice, quantity: int) -> Line:
        """No default takes the place of `choice`."""
        choices = [*(self._get_choices() - {choice})]
        choices.append(replace(choice, quantity=choice.quantity - quantity))
        chosen_ids = {c.option_id for c in choices if c.quantity > 0}
        choices += [
            Choice(option.id, Amount.NONE)
            for option in self.group.options
            if option.default and option.id not in chosen_ids
            if option.id == choice.option_id or self.selection.replaces_defaults
        ]
        return replace_choices(self.line, self.part.path, choices)

    def _get_choices(self) -> frozenset[Choice]:
        return get_choices(self.line, self.part.path)

    def _list_displaceable(self) -> list[OptionPart]:
        """A default topping never gives way to another, but a default side does."""
        group = self.group
        is_exchangeable = group.max_count in (1, group.min_count) or has_dish_options(group)
        return list(filter(self.is_implied, self.selection.selected)) if is_exchangeable else []


def list_slots(line: Line, menu: Menu) -> list[Slot]:
    """Returns the groups of the line's dish, then those of the dishes inside it."""
    parts = resolve_line(line, menu).iter_dishes()
    return [Slot(line, part, selection) for part in parts for selection in part.selections]


def get_choices(line: Line, path: OptionPath) -> frozenset[Choice]:
    return (path[-1] if path else line).choices


def replace_part_choices(
    line: Line, path: OptionPath, choices: frozenset[Choice], quantity: int
) -> Line:
    """Gives `choices` to at most `quantity` of the equal dishes at the non-empty `path`."""
    outer_path, old = path[:-1], path[-1]
    new = replace(old, quantity=min(quantity, old.quantity), choices=choices)
    rest = replace(old, quantity=old.quantity - new.quantity)
    return replace_choices(line, outer_path, [*(get_choices(line, outer_path) - {old}), new, rest])


def has_dish_options(group: OptionGroup) -> bool:
    return any(option.item for option in group.options)


def format_part_note(dish: Dish, note: str) -> str:
    """A line has one note, so a request about a `dish` inside it carries that dish's name."""
    return f"{dish.name}: {note}"
