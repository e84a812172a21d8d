"""Menu values as text, for the preview of an import."""

from collections.abc import Iterable

from restaurant.diet.allergens import Allergen
from restaurant.importing.option_ids import is_price_group
from restaurant.ordering.menu import TASTES, Dish, Menu, OptionGroup, Promotion
from restaurant.ordering.money import format_money

ABSENT = "not on the menu"


def format_value(name: str, value: object, currency: str) -> str:
    match name, value:
        case "price" | "amount" | "minimum", int(amount):
            return format_money(amount, currency)
        case "prices", dict(prices) if prices:
            return ", ".join(f"{id} {format_money(p, currency)}" for id, p in prices.items())
        case "prices", _:
            return "empty"
        case "choices", (min_count, max_count):
            return f"{min_count} to {max_count or 'any number'}"
        case _, Promotion():
            terms = {key: term for key, term in vars(value).items() if term and key != "name"}
            return "; ".join(
                f"{key.replace('_', ' ')}: {format_value(key, term, currency)}"
                for key, term in terms.items()
            )
        case "available", _:
            return "on sale" if value else "sold out"
        case "tastes", tuple(shares):
            return ", ".join(f"{t} {s:.0%}" for t, s in zip(TASTES, shares, strict=True) if s)
        case _, bool():
            return "yes" if value else "no"
        case _, None | "" | ():
            return "empty"
        case _, tuple(items):
            return ", ".join(items)
        case "standing", _:
            return str(value).replace("_", " ")
    return str(value)


def format_allergens(allergens: Iterable[Allergen] | None) -> str:
    if allergens is None:
        return "not declared"
    return ", ".join(allergen.label for allergen in sorted(allergens)) or "none"


def format_prices(menu: Menu, dish: Dish) -> str:
    """The dish's price or, if a required choice changes it, the total for each choice."""
    totals = [
        f"{option.name} {format_money(dish.price + option.price, menu.currency)}"
        for group in menu.get_option_groups(dish)
        if is_price_group(group) or (group.min_count and any(o.price for o in group.options))
        for option in group.options
    ]
    return " / ".join(totals) or format_money(dish.price, menu.currency)


def format_dish(menu: Menu, dish: Dish) -> str:
    groups = (group for group in menu.get_option_groups(dish) if not is_price_group(group))
    parts = [
        format_prices(menu, dish),
        *(f"{group.name}: {format_group(group, menu.currency)}" for group in groups),
        f"allergens: {format_allergens(dish.allergens)}",
    ]
    return "; ".join(parts if dish.available else [*parts, "sold out"])


def format_group(group: OptionGroup, currency: str) -> str:
    sign = "" if is_price_group(group) else "+"
    return ", ".join(
        f"{option.name} {sign}{format_money(option.price, currency)}"
        if option.price
        else option.name
        for option in group.options
    )
