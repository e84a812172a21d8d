"""Prices lines and builds bills."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP

from restaurant.ordering.cart import Amount, Choice, Line
from restaurant.ordering.menu import Dish, Menu, Option, Promotion
from restaurant.ordering.money import Currency
from restaurant.ordering.parts import DishPart, OptionPart, Selection, resolve_line
from restaurant.ordering.promotions import Discount, select_discount
from restaurant.ordering.shop import Restaurant, Tax
from restaurant.text.formatting import format_option_label
from restaurant.text.locale import cache_per_locale


@dataclass(frozen=True)
class Portions:
    dish_id: str
    name: str
    count: int


@dataclass(frozen=True)
class PricedLine:
    """A line with a copy of its names and price, unaffected by later menu changes."""

    dish_id: str
    name: str
    quantity: int
    unit_price: int
    choices: frozenset[Choice] = frozenset()
    options: tuple[str, ...] = ()  # The labels of `choices`: "large", "no onions".
    note: str = ""
    parts: tuple[Portions, ...] = ()  # The dishes inside one portion, at every depth.

    @property
    def total(self) -> int:
        return self.unit_price * self.quantity

    @property
    def label(self) -> str:
        """For example: 2 × Falafel Wrap (no onions, “cut in half”)."""
        details = ", ".join([*self.options, f"“{self.note}”"] if self.note else self.options)
        return f"{self.quantity} × {self.name}" + (f" ({details})" if details else "")

    def to_line(self) -> Line:
        return Line(self.dish_id, self.quantity, self.choices, self.note)


@dataclass(frozen=True)
class Bill:
    currency: str
    lines: tuple[PricedLine, ...]
    delivery_fee: int = 0
    tax: int = 0
    tax_included: bool = True
    discount: Discount | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "currency", Currency(self.currency))

    @property
    def subtotal(self) -> int:
        return sum(line.total for line in self.lines)

    @property
    def discount_amount(self) -> int:
        return self.discount.amount if self.discount else 0

    @property
    def discounted_subtotal(self) -> int:
        return self.subtotal - self.discount_amount

    @property
    def total(self) -> int:
        return self.discounted_subtotal + self.delivery_fee + (0 if self.tax_included else self.tax)

    def list_lines(self) -> tuple[Line, ...]:
        return tuple(line.to_line() for line in self.lines)

    def list_portions(self) -> list[Portions]:
        """Returns the total of each dish, whether it is a line or a part of one."""
        totals: dict[str, Portions] = {}
        for line in self.lines:
            for part in (Portions(line.dish_id, line.name, 1), *line.parts):
                previous_count = totals[part.dish_id].count if part.dish_id in totals else 0
                count = previous_count + part.count * line.quantity
                totals[part.dish_id] = replace(part, count=count)
        return list(totals.values())


def is_on_menu(line: Line, menu: Menu) -> bool:
    """False once the owner has deleted the line's dish or one of its options, at any depth."""
    if (dish := menu.dish_by_id.get(line.dish_id)) is None:
        return False
    options = menu.get_options(dish) if line.choices else {}
    return all(
        (option := options.get(choice.option_id))
        and (not choice.choices or is_on_menu(Line(option.item, choices=choice.choices), menu))
        for choice in line.choices
    )


@cache_per_locale(maxsize=256)
def price_line(line: Line, menu: Menu) -> PricedLine:
    root = resolve_line(line, menu)
    _, *inner_parts = root.iter_dishes()
    return PricedLine(
        dish_id=root.dish.id,
        name=root.dish.local_name,
        quantity=line.quantity,
        unit_price=root.dish.price + _price_options(root, ()),
        choices=line.choices,
        options=_list_labels(root),
        note=line.note,
        parts=tuple(Portions(p.dish.id, p.dish.local_name, p.portion_count) for p in inner_parts),
    )


def translate_bill(bill: Bill, menu: Menu) -> Bill:
    """Returns `bill` with its names in the active locale's language, and its amounts unchanged."""
    lines = (
        replace(price_line(line.to_line(), menu), unit_price=line.unit_price)
        if is_on_menu(line.to_line(), menu)
        else line
        for line in bill.lines
    )
    return replace(bill, lines=tuple(lines))


def get_option_price(option: Option, selected_ids: Iterable[str]) -> int:
    """Returns the price for the first of `selected_ids` in `option.prices`, or `option.price`."""
    return next((option.prices[id] for id in selected_ids if id in option.prices), option.price)


def _price_options(part: DishPart, outer_ids: tuple[str, ...]) -> int:
    """Returns what the options of `part` add to one portion, whether light, regular or extra."""
    options = part.list_options()
    selected_ids = (*(each.option.id for each in options), *outer_ids)
    return sum(_price_selection(selection, selected_ids) for selection in part.selections) + sum(
        each.choice.quantity * _price_options(each.item, selected_ids)
        for each in options
        if each.item
    )


def _price_selection(selection: Selection, selected_ids: tuple[str, ...]) -> int:
    def sum_charged(prices: Iterable[int]) -> int:
        return sum(sorted(prices)[selection.group.free :])

    prices = []
    for part in selection.selected:
        inner_ids = [each.option.id for each in part.item.list_options()] if part.item else []
        price = get_option_price(part.option, [*selected_ids, *inner_ids])
        prices += [(price + 1) // 2 if part.choice.half else price] * part.choice.quantity
    if selection.replaces_defaults or not selection.removed:
        return sum_charged(prices)
    # Removing a default refunds nothing.
    defaults = {o: get_option_price(o, selected_ids) for o in selection.group.options if o.default}
    kept = (price for option, price in defaults.items() if option not in selection.removed)
    return sum_charged(prices) + sum_charged(defaults.values()) - sum_charged(kept)


def _list_labels(part: DishPart) -> tuple[str, ...]:
    """Omits an unchanged default, unless it is a dish, which the kitchen has to pack."""
    selected = (
        _format_option(each)
        for each in part.list_options()
        if each.item or not (each.option.default and each.choice == Choice(each.option.id))
    )
    removed = (option for selection in part.selections for option in selection.removed)
    # Removals come last: "no onions, halloumi" would read to a cook as no halloumi.
    return (*selected, *(format_option_label(option.local_name, Amount.NONE) for option in removed))


def _format_option(part: OptionPart) -> str:
    choice = part.choice
    label = format_option_label(part.option.local_name, choice.amount, choice.half)
    if choice.quantity > 1:
        label = f"{choice.quantity} × {label}"
    details = ", ".join(_list_labels(part.item)) if part.item else ""
    return f"{label} ({details})" if details else label


def compute_tax(amount: int, tax: Tax) -> int:
    """Returns the tax contained in `amount` if `tax.included`, or else the tax to add."""
    exact = amount * tax.percent / (100 + tax.percent if tax.included else 100)
    return int(exact.to_integral_value(ROUND_HALF_UP))


def make_bill(
    lines: Iterable[Line],
    restaurant: Restaurant,
    promotions: Sequence[Promotion] = (),
    *,
    delivery_fee: int = 0,
) -> Bill:
    menu = restaurant.menu
    priced = tuple(price_line(line, menu) for line in lines if is_on_menu(line, menu))
    return sum_lines(priced, restaurant, promotions, delivery_fee if priced else 0)


def sum_lines(
    lines: tuple[PricedLine, ...], restaurant: Restaurant, promotions: Sequence[Promotion], fee: int
) -> Bill:
    """Applies the one of `promotions` with the largest discount, and taxes what remains."""
    menu, tax = restaurant.menu, restaurant.shop.tax
    totals = [
        (menu.dish_by_id.get(line.dish_id) or Dish(id=line.dish_id, name=line.name), line.total)
        for line in lines
    ]
    discount = select_discount(promotions, totals) if promotions else None
    taxed = sum(total for _, total in totals) - (discount.amount if discount else 0) + fee
    return Bill(menu.currency, lines, fee, compute_tax(taxed, tax), tax.included, discount)
