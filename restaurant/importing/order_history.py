"""Parses past orders from a point-of-sale or delivery platform export, one row per dish."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cache, partial

from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing.dates import AmbiguousDateError, is_day_first, parse_datetime
from restaurant.importing.field_validation import parse_meals
from restaurant.importing.keywords import load_keyword_lists, look_up_keyword
from restaurant.importing.normalization import collapse_lines, normalize_text, split_list
from restaurant.importing.table_reader import Record, read_table
from restaurant.ordering.mealtimes import get_meal_at
from restaurant.ordering.menu import Meal, Menu
from restaurant.ordering.shop import Restaurant, Shop

_COLUMNS = ("dish", "customer", "order", "date", "time", "meal", "quantity", "status")
_QUANTITY_AND_OPTIONS_PATTERN = re.compile(r"(?i)^\d+ ?[x×]? | [x×] ?\d+$| ?\([^()]*\)$")


@dataclass(frozen=True)
class PastChoice:
    order: str  # The same for all rows of one order, however the file is saved.
    customer: str  # The order id, if the file has no customer.
    dish_id: str
    meal: Meal
    day: date


@dataclass
class PastOrders:
    choices: list[PastChoice] = field(default_factory=list)
    unknown_dishes: Counter[str] = field(default_factory=Counter)  # Row counts by name.
    cancelled_count: int = 0  # Rows.
    untimed_count: int = 0  # Rows with neither a time nor a meal, which default to dinner.


def parse_order_history(
    data: bytes, filename: str, restaurant: Restaurant, day_first: bool | None
) -> PastOrders:
    """Raises `UserFacingError` with the row number if any date or meal is invalid."""
    headings = {column: load_keyword_lists("past_orders")[column] for column in _COLUMNS}
    records = [r for r in read_table(data, filename, headings, ["dish"]) if r.values["dish"]]
    if not any(record.values["customer"] or record.values["order"] for record in records):
        raise UserFacingError(f"{filename} needs rows with a dish, and a customer or order column.")
    if day_first is None:
        day_first = _is_day_first(records)
    parse_timestamp = cache(
        partial(_parse_local_datetime, shop=restaurant.shop, day_first=day_first)
    )
    parse_dishes = cache(partial(_parse_dish_cell, names=_index_dish_names(restaurant.menu)))
    history = PastOrders()
    for location, row in records:
        if _is_cancelled(row):
            history.cancelled_count += 1
            continue
        dish_ids, unknown = parse_dishes(row["dish"])
        history.unknown_dishes.update(unknown)
        if not dish_ids:
            continue
        with prefix_errors(location):
            timestamp, has_time = parse_timestamp(_get_timestamp_text(row))
            meals = parse_meals([row["meal"]]) or ((get_meal_at(timestamp),) if has_time else ())
        history.untimed_count += not meals
        meal = meals[0] if meals else Meal.DINNER
        order, customer = _build_order_and_customer_ids(row, timestamp.date(), meal)
        history.choices += (
            PastChoice(order, customer, id_, meal, timestamp.date()) for id_ in dish_ids
        )
    return history


def _is_cancelled(row: dict[str, str]) -> bool:
    is_not_positive = re.fullmatch(r"[-−(].*\d.*|0+([.,]0*)?", row["quantity"])
    return bool(is_not_positive) or look_up_keyword("past_orders", row["status"]) == "called_off"


def _build_order_and_customer_ids(row: dict[str, str], day: date, meal: Meal) -> tuple[str, str]:
    """The order id includes `day`, because order numbers often restart daily."""
    is_anonymous = look_up_keyword("past_orders", row["customer"]) == "nobody"
    customer = "" if is_anonymous else _normalize_id(row["customer"])
    number = _normalize_id(row["order"])
    order = f"{day} order {number}" if number else f"{day} {meal.value} {customer}"
    return order, customer or order


def _normalize_id(text: str) -> str:
    """Removes what spreadsheets alter: case, spacing, leading zeros and a final ".0"."""
    return normalize_text(re.sub(r"^(\d+)[.,]0+$", r"\1", text)).replace(" ", "").lstrip("0")


def _index_dish_names(menu: Menu) -> dict[str, str]:
    """Maps normalised names, aliases and ids, in that order of precedence, to dish ids."""
    names = {normalize_text(dish.id): dish.id for dish in menu.dishes}
    names |= {normalize_text(alias): dish.id for dish in menu.dishes for alias in dish.aliases}
    return names | {normalize_text(dish.name): dish.id for dish in menu.dishes}


def _parse_dish_cell(cell: str, names: dict[str, str]) -> tuple[list[str], list[str]]:
    """Returns the dish ids in `cell`, and the names without an exact match in `names`."""

    def find_dish_id(text: str) -> str | None:
        bare_name = _QUANTITY_AND_OPTIONS_PATTERN.sub("", text)
        return names.get(normalize_text(text)) or names.get(normalize_text(bare_name))

    parts = [cell] if find_dish_id(cell) else split_list(cell)
    unknown_names = [collapse_lines(part) for part in parts if not find_dish_id(part)]
    return list(filter(None, map(find_dish_id, parts))), unknown_names


def _is_day_first(records: list[Record]) -> bool:
    locations = {_get_timestamp_text(row): location for location, row in reversed(records)}
    try:
        return is_day_first(locations)
    except AmbiguousDateError as error:
        hint = "Say which, with --day-first or --month-first."
        raise UserFacingError(f"{locations[error.text]}: {error} {hint}") from None


def _get_timestamp_text(row: dict[str, str]) -> str:
    return f"{row['date']} {row['time'].replace('.', ':', 1)}".strip()


def _parse_local_datetime(text: str, shop: Shop, *, day_first: bool) -> tuple[datetime, bool]:
    """Returns the timestamp in the time zone of `shop`, and whether `text` has a time."""
    if not text:
        raise UserFacingError("the date is missing. It belongs in a column headed “date”.")
    timestamp, has_time = parse_datetime(text, day_first=day_first)
    return shop.convert_to_local_time(timestamp) if timestamp.tzinfo else timestamp, has_time
