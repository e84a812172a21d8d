"""Parses a row's cells other than name and price. An invalid cell is reported and ignored."""

import html
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache
from itertools import filterfalse
from typing import Any

from restaurant.diet.allergens import Allergen, parse_allergens
from restaurant.errors import UserFacingError
from restaurant.importing import field_validation
from restaurant.importing.column_detection import CLEAR_MARKER, is_blank
from restaurant.importing.diet_tags import parse_diets
from restaurant.importing.flags import is_unknown, read_optional_flag
from restaurant.importing.keywords import load_keyword_lists, look_up_keyword
from restaurant.importing.menu_validation import normalize_hours
from restaurant.importing.normalization import collapse_lines, normalize_text, split_list
from restaurant.importing.price_parser import parse_number
from restaurant.importing.row_classifier import MenuRow
from restaurant.importing.translations import DISH_TEXT_FIELDS, select_translations
from restaurant.ordering.menu import NUTRIENTS, TASTES

_UNSUPPORTED_ROLES = {"unused", "price", "variant price", "loose price"}
SUPPORTED_ROLES = load_keyword_lists("columns").keys() - _UNSUPPORTED_ROLES
DETAIL_ROLES = {"allergens", "may_contain", "ingredients", "diets", *NUTRIENTS}
_TRACES_PATTERN = re.compile(r"\b(?:may contain|traces? of|traces)\b", re.IGNORECASE)
_MATRIX_AFFIX_PATTERN = re.compile(r"\b(?:allergens?|allergy|contains|has)\b", re.IGNORECASE)
_FIELD_BY_ROLE = {
    "unavailable": "available",
    "subcategory": "category",
    **dict.fromkeys(TASTES, "tastes"),
    **dict.fromkeys(NUTRIENTS, "nutrition"),
}


def find_explicit_fields(entry: MenuRow) -> frozenset[str]:
    """Returns the fields that `entry` sets, even to their default value."""
    roles = entry.layout.roles
    explicit = {
        _FIELD_BY_ROLE.get(role, role)
        for role in roles
        if entry.layout.get_cell(entry.row, role).casefold() == CLEAR_MARKER
    }
    explicit |= {
        role
        for role in ("allergens", "may_contain", "option_groups", "default")
        if entry.get_cell(role)
    }
    explicit |= {key for key, cell in _get_translation_cells(entry).items() if cell}
    if entry.price_cells:
        explicit.add("price")
    if parse_diets(entry) is not None:
        explicit.add("diets")
    # Under "Sold out", an empty cell is how a spreadsheet says no.
    if entry.get_cell("available") or "unavailable" in roles:
        with suppress(UserFacingError):
            is_row_available(entry)
            explicit.add("available")
    return frozenset(explicit)


def parse_translations(entry: MenuRow, roles: Collection[str]) -> dict[str, str]:
    cells = select_translations(_get_translation_cells(entry), roles)
    return {key: cell for key, cell in cells.items() if not is_blank(cell)}


def _get_translation_cells(entry: MenuRow) -> dict[str, str]:
    return {key: entry.row.get_cell(column) for key, column in entry.layout.translations.items()}


@lru_cache(maxsize=64)
def find_allergen_columns(header: tuple[str, ...]) -> dict[int, frozenset[Allergen]]:
    """Returns the columns of an allergen matrix.

    Fewer than three are more likely prices, unless they are headed like `allergen_milk`.
    """
    headings = list(map(_split_identifier, header))
    parsed = {
        n: parse_allergens(_MATRIX_AFFIX_PATTERN.sub("", heading))
        for n, heading in enumerate(headings)
        if "free" not in normalize_text(heading)
    }
    columns = {
        n: named for n, (named, unrecognized) in parsed.items() if named and not unrecognized
    }
    is_labelled = any(_MATRIX_AFFIX_PATTERN.search(headings[n]) for n in columns)
    return columns if len(columns) > 2 or is_labelled else {}


def _split_identifier(heading: str) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", heading)


def parse_food_attributes(entry: MenuRow, problems: list[str]) -> dict[str, Any]:
    """Returns the fields that `Dish` and `Option` share."""
    contains, *traces = _TRACES_PATTERN.split(entry.get_cell("allergens"), maxsplit=1)
    allergens, may_contain = field_validation.parse_allergen_declaration(
        contains if normalize_text(contains) else None,
        ", ".join([*traces, entry.get_cell("may_contain")]),
        problems,
        entry.source_location,
    )
    present, uncertain, is_complete = _parse_allergen_matrix(entry)
    if allergens is None and not is_complete:
        may_contain |= present
    else:
        allergens = (allergens or frozenset()) | present
    names = (collapse_lines(entry.row.get_cell(column)) for column in entry.layout.roles["name"])
    other_names = [] if entry.is_exported else list(filter(None, names))[1:]
    return {
        "translations": parse_translations(entry, ["name"]),
        "aliases": (*filterfalse(is_blank, other_names), *split_list(entry.get_cell("aliases"))),
        "ingredients": tuple(split_list(entry.get_cell("ingredients"))),
        "allergens": allergens,
        "may_contain": may_contain | uncertain,
    }


def parse_dish_attributes(entry: MenuRow, problems: list[str]) -> dict[str, Any]:
    description = " ".join([entry.get_cell("description"), *entry.extra_description])
    if not entry.is_exported and re.search(r"</\w+>|<br ?/?>", description):  # From a web shop.
        description = html.unescape(re.sub(r"<[^<>]*>", " ", description))
    details = parse_food_attributes(entry, problems) | {
        "description": description,
        "translations": parse_translations(entry, DISH_TEXT_FIELDS),
    }
    parsers: dict[str, Callable[[MenuRow], object]] = {
        "available": is_row_available,
        "meals": lambda entry: field_validation.parse_meals([entry.get_cell("meals")]),
        "hours": lambda entry: normalize_hours(entry.get_cell("hours")),
        "diets": lambda entry: parse_diets(entry) or (),
        "tastes": _parse_tastes,
        "nutrition": _parse_nutrition,
    }
    for name, parse in parsers.items():
        try:
            details[name] = parse(entry)
        except UserFacingError as error:
            problems.append(
                f"{entry.source_location}, {name}: {error} The dish is imported without this."
            )
    return details


def _parse_allergen_matrix(entry: MenuRow) -> tuple[frozenset[Allergen], frozenset[Allergen], bool]:
    """Returns the present and the uncertain allergens, and whether all 14 are covered."""
    present: set[Allergen] = set()
    uncertain: set[Allergen] = set()
    covered: set[Allergen] = set()
    absent: set[Allergen] = set()
    for column, allergens in find_allergen_columns(entry.layout.header.cells).items():
        if column in entry.layout.prices:
            continue
        cell = entry.row.get_cell(column)
        answer = None
        with suppress(UserFacingError):
            answer = read_optional_flag(cell, "allergen", entry.layout.header.get_cell(column))
        if _TRACES_PATTERN.search(_split_identifier(entry.layout.header.get_cell(column))):
            uncertain |= allergens if answer is not False and not is_blank(cell) else set()
            continue
        covered |= allergens
        if answer is not None:
            (present if answer else absent).update(allergens)
        elif cell == "?" or not is_blank(cell):
            uncertain |= allergens
    answered = covered if present else absent | uncertain
    return frozenset(present), frozenset(uncertain), len(answered) == len(Allergen)


def is_row_available(entry: MenuRow) -> bool:
    """True only if every availability column agrees."""
    if entry.is_marked_sold_out:
        return False
    for role in ("available", "unavailable"):
        for cell in filter(None, map(entry.row.get_cell, entry.layout.roles.get(role, ()))):
            if role == "unavailable" and is_unknown(cell):  # Under "Available", N/A is a no.
                continue
            if state := look_up_keyword("availability", cell):
                is_available = state == "on sale"
            else:
                is_count = cell.removeprefix("-").isdecimal()  # A web shop's draft is -1.
                flag = float(cell) > 0 if is_count else read_optional_flag(cell, role)
                is_available = flag in (None, role == "available")
            if not is_available:
                return False
    return True


def _parse_tastes(entry: MenuRow) -> tuple[float, ...] | None:
    cells = [entry.get_cell(taste).removesuffix("%") for taste in TASTES]
    values = [float(parse_number(cell or "0")) for cell in cells]
    return field_validation.normalize_tastes(values)


def _parse_nutrition(entry: MenuRow) -> dict[str, float]:
    amounts = {}
    for nutrient in NUTRIENTS:
        if cell := entry.get_cell(nutrient).lower():
            cell = re.sub(r"grams?$", "g", cell.replace("milli", "m"))
            unit = nutrient.rpartition("_")[2]
            heading = normalize_text(entry.layout.get_heading(nutrient)).split()
            stated = re.search(r"m?g$", cell) or re.fullmatch("m?g", heading[-1])
            scale = {("g", "mg"): 3, ("mg", "g"): -3}.get((stated[0] if stated else unit, unit), 0)
            amounts[nutrient] = float(parse_number(cell.rstrip("mg")).scaleb(scale))
    return amounts
