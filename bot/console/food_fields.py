"""Parses the form fields that the menu's editors share (templates/food.html)."""

from typing import Any

from babel import Locale

from bot.console.request_context import FormFields
from restaurant.diet.allergens import Allergen
from restaurant.errors import prefix_errors
from restaurant.importing.normalization import split_list
from restaurant.importing.price_parser import parse_amount
from restaurant.ordering.menu import MenuEntry
from restaurant.text.locale import list_languages


def parse_food_fields(form: FormFields, price: str, currency: str) -> dict[str, Any]:
    """Parses the fields of both dishes and options. With no box checked, `allergens` is None."""
    contains, traces = (
        frozenset(allergen for allergen in Allergen if allergen.value in form.get_list(name))
        for name in ("allergens", "may_contain")
    )
    return {
        "name": form.get_text("name"),
        "translations": parse_translation_fields(form),
        "price": parse_money_field("Price", price, currency),
        "aliases": tuple(split_list(form.get_text("aliases"))),
        "ingredients": tuple(split_list(form.get_text("ingredients"))),
        "allergens": contains if contains or "free" in form else None,
        "may_contain": traces - contains,
    }


def parse_translation_fields(form: FormFields) -> dict[str, str]:
    """Reads the non-empty inputs such as `translations.name:ar`."""
    return {
        key.removeprefix("translations."): text
        for key in form.values
        if key.startswith("translations.") and (text := form.get_text(key))
    }


def list_editor_languages(entry: MenuEntry) -> dict[str, str]:
    """Returns the English name of each language that the bot speaks or `entry` has, by code."""
    codes = (*list_languages(), *(key.partition(":")[2] for key in entry.translations))
    return {code: Locale("en").languages[code] for code in codes}


def parse_money_field(label: str, text: str, currency: str) -> int:
    with prefix_errors(label):
        return parse_amount(text, currency)
