"""Parses single fields of a dish, and validates dishes and option groups."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import floor, isfinite

from restaurant.diet.allergens import Allergen, parse_allergens
from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing.flags import build_flag_error, read_optional_flag
from restaurant.importing.keywords import look_up_keyword
from restaurant.importing.menu_validation import normalize_hours, validate_group_rules
from restaurant.importing.normalization import (
    IdGenerator,
    collapse_lines,
    deduplicate_texts,
    quote_text,
)
from restaurant.importing.translations import validate_translations
from restaurant.ordering.menu import TASTES, DietTag, Dish, Food, Meal, Option, OptionGroup

MAX_DISHES = 20_000
MAX_NAME_LENGTH = 200
MAX_DESCRIPTION_LENGTH = 2000
MAX_LIST_LENGTH = 200
MAX_OPTIONS = 500  # In one group.
_NAME_LIMITS = {"name": MAX_NAME_LENGTH}
_DISH_TEXT_LIMITS = _NAME_LIMITS | {
    "description": MAX_DESCRIPTION_LENGTH,
    "category": MAX_NAME_LENGTH,
}
_TASTE_RESOLUTION = 10_000
_FREE_FROM_PATTERN = re.compile(r"\bfree\b", re.IGNORECASE)


def parse_boolean(text: str) -> bool:
    if (answer := read_optional_flag(text)) is None:
        raise build_flag_error(text)
    return answer


def parse_meals(texts: Iterable[str]) -> tuple[Meal, ...]:
    named: set[str] = set()
    for text in texts:
        for word in filter(str.strip, re.split(r"[,;|/&+\n]|\band\b", text)):
            if (meals := look_up_keyword("meals", word)) is None:
                raise UserFacingError(
                    f"{quote_text(word)} is not breakfast, lunch, dinner or snack."
                )
            named.update(meals.split())
    return tuple(meal for meal in Meal if meal.value in named)


def normalize_tastes(values: Sequence[float]) -> tuple[float, ...] | None:
    """Scales `values` to sum to 1, in steps of 1/10,000 so that an export round-trips."""
    if len(values) != len(TASTES) or not all(0 <= value < 1e12 for value in values):
        raise UserFacingError("A taste is a number from zero up.")
    if not (total := sum(values)):
        return None
    exact = [value / total * _TASTE_RESOLUTION for value in values]
    steps = [floor(share) for share in exact]
    by_remainder = sorted(range(len(steps)), key=lambda taste: steps[taste] - exact[taste])
    for taste in by_remainder[: _TASTE_RESOLUTION - sum(steps)]:
        steps[taste] += 1
    return tuple(step / _TASTE_RESOLUTION for step in steps)


def parse_allergen_declaration(
    contains: str | None, may_contain: str, problems: list[str], source_location: str
) -> tuple[frozenset[Allergen] | None, frozenset[Allergen]]:
    """Returns `allergens` and `may_contain`. `contains` is None if nothing is declared.

    An unrecognised word could be any allergen, so it makes `allergens` None. The recognised
    allergens then move to `may_contain`.
    """
    present, unrecognized = parse_allergens(contains or "")
    parts = re.split(r"[,;\n]", contains or "")
    claims = [p.strip() for p in parts if _FREE_FROM_PATTERN.search(p) and parse_allergens(p)[0]]
    if claims:  # "Nut free" neither lists nuts nor clears the other thirteen.
        present, unrecognized = parse_allergens(
            ",".join(p for p in parts if p.strip() not in claims)
        )
        unrecognized += claims
    traces, unrecognized_traces = parse_allergens(may_contain)
    if unknown := [*unrecognized, *unrecognized_traces]:
        problems.append(
            f"{source_location}: {quote_text(', '.join(unknown))} is not among the 14 "
            "allergens, so its allergens count as not declared. Write their names, and other "
            "foods as ingredients."
        )
    if unknown or contains is None:
        return None, frozenset(present | traces)
    return frozenset(present), frozenset(traces)


def validate_food[F: Food](food: F) -> F:
    """Returns `food` with its text cleaned. Raises `UserFacingError` if a field is invalid."""
    name = collapse_lines(food.name)
    aliases = deduplicate_texts(map(collapse_lines, food.aliases))
    ingredients = deduplicate_texts(map(collapse_lines, food.ingredients))
    if not name:
        raise UserFacingError("A name is needed.")
    if min([food.price, *(food.prices.values() if isinstance(food, Option) else ())]) < 0:
        raise UserFacingError("A price cannot be negative.")
    if max(map(len, (name, food.id, *aliases))) > MAX_NAME_LENGTH:
        raise UserFacingError(f"A name, alias or id can have at most {MAX_NAME_LENGTH} characters.")
    if max(len(aliases), len(ingredients)) > MAX_LIST_LENGTH:
        raise UserFacingError(f"There can be at most {MAX_LIST_LENGTH} aliases or ingredients.")
    if max(map(len, ingredients), default=0) > MAX_DESCRIPTION_LENGTH:
        raise UserFacingError(
            f"An ingredient can have at most {MAX_DESCRIPTION_LENGTH:,} characters."
        )
    limits = _DISH_TEXT_LIMITS if isinstance(food, Dish) else _NAME_LIMITS
    translations = validate_translations(food.translations, limits)
    return replace(
        food, name=name, aliases=aliases, ingredients=ingredients, translations=translations
    )


def validate_dish(dish: Dish) -> Dish:
    category, description = collapse_lines(dish.category), collapse_lines(dish.description)
    if len(category) > MAX_NAME_LENGTH:
        raise UserFacingError(f"A category can have at most {MAX_NAME_LENGTH} characters.")
    if len(description) > MAX_DESCRIPTION_LENGTH:
        raise UserFacingError(
            f"A description can have at most {MAX_DESCRIPTION_LENGTH:,} characters."
        )
    if not all(isfinite(amount) and amount >= 0 for amount in dish.nutrition.values()):
        raise UserFacingError("An amount of a nutrient is a number from zero up.")
    with prefix_errors("hours"):
        hours = normalize_hours(dish.hours)
    diets = tuple(tag for tag in DietTag if tag in dish.diets)
    return replace(
        validate_food(dish), category=category, description=description, hours=hours, diets=diets
    )


def validate_group(group: OptionGroup) -> OptionGroup:
    """Generates an id for each option whose id is empty or duplicated."""
    name = collapse_lines(group.name)
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise UserFacingError(
            f"A group of options needs a name of up to {MAX_NAME_LENGTH} characters."
        )
    if not 0 < len(group.options) <= MAX_OPTIONS:
        raise UserFacingError(f"A group needs from 1 to {MAX_OPTIONS} options.")
    validate_group_rules(group)
    ids = IdGenerator(option.id for option in group.options)
    options = {}
    for option in map(validate_food, group.options):
        option_id = (
            option.id if option.id and option.id not in options else ids.generate_id(option.name)
        )
        options[option_id] = replace(option, id=option_id)
    translations = validate_group_translations(group.translations)
    return replace(group, name=name, options=tuple(options.values()), translations=translations)


def validate_group_translations(translations: Mapping[str, str]) -> dict[str, str]:
    return validate_translations(translations, _NAME_LIMITS)
