"""Finds dishes that would suit a customer if the menu were not missing some data.

They never count as suitable, and are only named together with the missing data.
"""

from dataclasses import replace
from datetime import date
from enum import Enum

from restaurant.diet.allergens import Allergen
from restaurant.diet.composition import DishComposition, analyze_dish
from restaurant.diet.dietary_checks import AllergenPresence
from restaurant.diet.halal import HalalAssurance, evaluate_assurance
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.cart import Line
from restaurant.ordering.line_validation import list_unanswered_groups
from restaurant.ordering.menu import Dish, Menu, Option
from restaurant.ordering.parts import resolve_line
from restaurant.search.food_lists import find_excluded_foods
from restaurant.service.diet import (
    add_option,
    compute_conflicts,
    get_composition,
    is_suitable,
    meets_needs,
)


class DataGap(Enum):
    CHOICE = "choice"  # Its recipe suits, but the allergens of a required choice are not declared.
    LIST = "list"  # Its description suits the diet, but it has no list of ingredients.


def find_data_gap(menu: Menu, dish: Dish, needs: DietaryProfile, today: date) -> DataGap | None:
    """Returns None if `dish` is suitable, or if filling one gap would not make it suitable."""
    if is_suitable(menu, dish, needs, today):
        return None
    assurance = evaluate_assurance(menu.halal, needs, today)
    composition = get_composition(menu, dish)
    choices = [group.options for group in list_unanswered_groups(Line(dish.id), menu)]
    if not (conflicts := compute_conflicts(composition, needs, assurance)):
        is_only_gap = all(
            any(
                _is_only_undeclared(add_option(menu, composition, o), needs, assurance)
                for o in options
            )
            for options in choices
        )
        return DataGap.CHOICE if is_only_gap else None
    if dish.ingredients or not dish.description or conflicts.allergies or conflicts.halal:
        return None
    # Parsed as an ingredient list, so that an unknown word is a conflict.
    described = analyze_dish(replace(dish, ingredients=(dish.description,)))
    for default in resolve_line(Line(dish.id), menu).list_options():
        described = add_option(menu, described, default.option)
    return DataGap.LIST if meets_needs(menu, dish, described, needs, today) else None


def find_free_from_options(menu: Menu, dish: Dish, allergen: Allergen | str) -> list[Option]:
    """Returns options such as "gluten-free base". Such a name is not an allergen declaration."""
    return [o for o in menu.get_options(dish).values() if allergen in find_excluded_foods(o.name)]


def _is_only_undeclared(
    composition: DishComposition, needs: DietaryProfile, assurance: HalalAssurance
) -> bool:
    conflicts = compute_conflicts(composition, needs, assurance)
    return not replace(conflicts, allergies=()) and all(
        finding.presence is AllergenPresence.NOT_DECLARED for finding in conflicts.allergies
    )
