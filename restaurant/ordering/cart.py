"""A customer's cart at one restaurant."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

MAX_QUANTITY = 200
MAX_LINES = 60


class Amount(StrEnum):
    REGULAR = "regular"
    EXTRA = "extra"
    LIGHT = "light"
    NONE = "none"


@dataclass(frozen=True)
class Choice:
    option_id: str
    amount: Amount = Amount.REGULAR
    quantity: int = 1  # In one portion of the dish that offers the option.
    half: int = 0  # 1 or 2 if it covers only that half of the dish.
    choices: frozenset[Choice] = frozenset()  # Those of the dish that the option refers to.

    def __lt__(self, other: Choice) -> bool:
        """A total order, which comparing the `choices` sets would not give."""
        return self._get_sort_key() < other._get_sort_key()

    def _get_sort_key(self) -> tuple[object, ...]:
        return self.option_id, self.amount, self.half, self.quantity, sorted(self.choices)


@dataclass(frozen=True)
class Line:
    dish_id: str
    quantity: int = 1
    choices: frozenset[Choice] = frozenset()
    note: str = ""

    @property
    def selected_option_ids(self) -> set[str]:
        """The ids of the options whose amount is not `Amount.NONE`."""
        return {choice.option_id for choice in self.choices if choice.amount != Amount.NONE}


@dataclass(frozen=True)
class Cart:
    """`version` increases with every change, so it identifies one customer's `lines`."""

    restaurant_id: int | None = None
    lines: tuple[Line, ...] = ()
    version: int = 0
    codes: tuple[str, ...] = ()  # Of promotions. They outlast edits, until an order is placed.

    def replace_lines(self, lines: Iterable[Line]) -> Cart:
        """Returns the next version. Merges equal lines, and drops those of quantity 0."""
        merged = build_lines(count_quantities(lines))
        return replace(self, lines=merged, version=self.version + 1)

    def switch_restaurant(self, restaurant_id: int) -> Cart:
        """Returns the next version, empty, at `restaurant_id`."""
        return Cart(restaurant_id, (), self.version + 1)


def count_quantities(lines: Iterable[Line]) -> Counter[Line]:
    """Sums the quantities of otherwise equal `lines`. Each key has a quantity of 1."""
    quantities: Counter[Line] = Counter()
    for line in lines:
        quantities[replace(line, quantity=1)] += line.quantity
    return quantities


def build_lines(quantities: Counter[Line]) -> tuple[Line, ...]:
    """The inverse of `count_quantities`. Omits the lines without a positive quantity."""
    return tuple(replace(line, quantity=n) for line, n in quantities.items() if n > 0)
