"""Exports a menu as JSON, CSV or xlsx that imports back unchanged."""

import hashlib
import json
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from restaurant.importing.halal_evidence import serialize_evidence
from restaurant.importing.menu_json import parse_menu_json
from restaurant.importing.option_rules import format_rule
from restaurant.importing.row_classifier import EVIDENCE_CATEGORY, PROMOTION_CATEGORY
from restaurant.importing.table_reader import format_csv
from restaurant.importing.translations import format_translation_label
from restaurant.ordering.menu import (
    NUTRIENTS,
    TASTES,
    Dish,
    Food,
    Menu,
    Option,
    OptionGroup,
    Promotion,
)
from restaurant.ordering.money import to_decimal

NO_CURRENCY = "XXX"  # ISO 4217's code for none.
_NUTRIENT_COLUMNS = {
    name: "{} ({})".format(*name.replace("_", " ").capitalize().rsplit(" ", 1))
    for name in NUTRIENTS
}
_COLUMNS = (
    *("Category", "Name", "Price", "Description", "Available", "Options", "Option of", "Choose"),
    *("Ingredients", "Allergens", "May contain", "Aliases", "Meals", "Hours", "Diets"),
    *("Is dish", "Default", "Surcharge by size", "Discount", "Promo code", "Minimum spend"),
    *("On dishes", "On categories", "Expires", "Once per customer"),
    *map(str.capitalize, TASTES),
    *_NUTRIENT_COLUMNS.values(),
    *("Id", "Group id", "Export id"),
)


def compute_export_id(menu: Menu) -> str:
    """Starts with a letter, so that a spreadsheet never converts it to a number."""
    return "x" + hashlib.sha256(export_json(menu).encode()).hexdigest()[:12]


def export_json(menu: Menu, export_id: str = "") -> str:
    document: dict[str, Any] = {} if menu.currency == NO_CURRENCY else {"currency": menu.currency}
    if export_id:
        document["export_id"] = export_id
    if halal := serialize_evidence(menu.halal):
        document["halal"] = halal
    document["items"] = [_serialize_dish(dish, menu.currency) for dish in menu.dishes]
    document["option_groups"] = [_serialize_group(g, menu.currency) for g in menu.option_groups]
    if menu.promotions:
        document["promotions"] = [_serialize_promotion(p, menu.currency) for p in menu.promotions]
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def export_csv(menu: Menu, export_id: str = "") -> str:
    """Starts with a byte-order mark, without which Excel misreads UTF-8."""
    return "\ufeff" + format_csv(_build_rows(menu, export_id))


def export_xlsx(menu: Menu, export_id: str = "") -> bytes:
    from restaurant.importing.xlsx import build_workbook  # openpyxl is slow to import.

    return build_workbook("Menu", _build_rows(menu, export_id))


def create_template_menu(currency: str) -> Menu:
    """Returns sample dishes that use every column, with integer prices for any currency."""
    source = Path(__file__).with_name("template.json")
    return parse_menu_json(source.read_text("utf-8"), source.name, currency, None).menu


def _build_rows(menu: Menu, export_id: str) -> list[list[object]]:
    """Returns the header, dishes, options, promotions and evidence, without estimated tastes."""
    id_cell = {"Export id": export_id or None}
    rows = [_build_dish_cells(dish, menu.currency) | id_cell for dish in menu.dishes]
    for group in menu.option_groups:
        group_cells = {"Option of": group.name, "Choose": format_rule(group), "Group id": group.id}
        group_cells |= {
            format_translation_label(key.replace("name", "option_of")): text
            for key, text in group.translations.items()
        }
        rows += [_build_option_cells(each, menu.currency) | group_cells for each in group.options]
    rows += [_build_promotion_cells(promotion, menu.currency) for promotion in menu.promotions]
    for name, value in serialize_evidence(menu.halal).items():
        text = _format_boolean(value) if isinstance(value, bool) else value
        rows.append({"Category": EVIDENCE_CATEGORY, "Name": name, "Description": text})
    price = "Price" if menu.currency == NO_CURRENCY else f"Price ({menu.currency})"
    columns = [*_COLUMNS, *sorted({column for row in rows for column in row} - set(_COLUMNS))]
    header = [price if column == "Price" else column for column in columns]
    return [list(header), *([row.get(column) for column in columns] for row in rows)]


def _build_food_cells(food: Food, currency: str) -> dict[str, object]:
    contains = ", ".join(allergen.label for allergen in sorted(food.allergens or ()))
    return {
        "Name": food.name,
        "Price": to_decimal(food.price, currency),
        "Aliases": _join_list(food.aliases),
        "Ingredients": _join_list(food.ingredients),
        "Allergens": "" if food.allergens is None else contains or "none",
        "May contain": ", ".join(allergen.label for allergen in sorted(food.may_contain)),
        "Available": _format_boolean(food.available),
        "Id": food.id,
        **{format_translation_label(key): text for key, text in food.translations.items()},
    }


def _build_option_cells(option: Option, currency: str) -> dict[str, object]:
    prices = (f"{key}: {to_decimal(price, currency)}" for key, price in option.prices.items())
    return _build_food_cells(option, currency) | {
        "Is dish": option.item,
        "Default": _format_boolean(option.default),
        "Surcharge by size": "; ".join(prices),
    }


def _build_promotion_cells(promotion: Promotion, currency: str) -> dict[str, object]:
    amount, minimum = (to_decimal(each, currency) for each in (promotion.amount, promotion.minimum))
    return {
        "Category": PROMOTION_CATEGORY,
        "Name": promotion.name,
        "Discount": amount or f"{promotion.percent:f}%",
        "Promo code": promotion.code,
        "Minimum spend": minimum or None,
        "On dishes": _join_list(promotion.items),
        "On categories": _join_list(promotion.categories),
        "Hours": promotion.hours,
        "Expires": promotion.expires and promotion.expires.isoformat(),
        "Once per customer": _format_boolean(promotion.once_per_customer),
    }


def _build_dish_cells(dish: Dish, currency: str) -> dict[str, object]:
    cells = _build_food_cells(dish, currency) | {
        "Category": dish.category,
        "Description": dish.description,
        "Hours": dish.hours,
        "Diets": ", ".join(tag.replace("_", " ") for tag in dish.diets),
        "Options": "; ".join(dish.option_groups),
        "Meals": ", ".join(dish.meals),
    }
    if dish.tastes and not dish.tastes_estimated:
        for taste, share in zip(TASTES, dish.tastes, strict=True):
            cells[taste.capitalize()] = _round_decimal(round(share * 100, 2))
    return cells | {
        _NUTRIENT_COLUMNS[name]: _round_decimal(n) for name, n in dish.nutrition.items()
    }


def _round_decimal(value: float) -> Decimal:
    return Decimal(f"{value:.6f}".rstrip("0"))


def _join_list(items: Sequence[str]) -> str:
    """The inverse of `split_list`, which splits at commas only if there is no semicolon."""
    has_commas = any("," in item for item in items)
    return "; ".join(items) + ";" if has_commas else ", ".join(items)


def _format_boolean(flag: bool) -> str:
    return "yes" if flag else "no"


def _serialize_food(food: Food, currency: str) -> dict[str, Any]:
    entry = {
        "id": food.id,
        "name": food.name,
        **_drop_empty_values(translations=dict(sorted(food.translations.items()))),
        "price": str(to_decimal(food.price, currency)),
        "aliases": food.aliases,
        "ingredients": food.ingredients,
        "allergens": sorted(food.allergens or ()),
        "may_contain": sorted(food.may_contain),
        "available": food.available,
    }
    if food.allergens is None:
        del entry["allergens"]
    return entry


def _serialize_dish(dish: Dish, currency: str) -> dict[str, Any]:
    entry = _serialize_food(dish, currency) | {
        "category": dish.category,
        "description": dish.description,
        "meals": dish.meals,
        "option_groups": dish.option_groups,
        "nutrition": dish.nutrition,
        **_drop_empty_values(hours=dish.hours, diets=dish.diets),
    }
    if dish.tastes:
        entry["tastes"] = dict(zip(TASTES, dish.tastes, strict=True))
        entry["tastes_estimated"] = dish.tastes_estimated
    return entry


def _serialize_group(group: OptionGroup, currency: str) -> dict[str, Any]:
    return {
        "id": group.id,
        "name": group.name,
        **_drop_empty_values(translations=dict(sorted(group.translations.items()))),
        "multi": group.multi,
        "required": group.required,
        **_drop_empty_values(min=group.min, max=group.max, free=group.free, halves=group.halves),
        "options": [_serialize_option(option, currency) for option in group.options],
    }


def _serialize_option(option: Option, currency: str) -> dict[str, Any]:
    prices = {id: str(to_decimal(price, currency)) for id, price in option.prices.items()}
    return _serialize_food(option, currency) | _drop_empty_values(
        item=option.item, default=option.default, prices=prices
    )


def _serialize_promotion(promotion: Promotion, currency: str) -> dict[str, Any]:
    values = vars(promotion) | {
        "percent": promotion.percent and f"{promotion.percent:f}",
        "amount": promotion.amount and str(to_decimal(promotion.amount, currency)),
        "minimum": promotion.minimum and str(to_decimal(promotion.minimum, currency)),
        "expires": promotion.expires and promotion.expires.isoformat(),
    }
    return _drop_empty_values(**values)


def _drop_empty_values(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}
