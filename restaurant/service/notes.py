"""The foods that a note for the kitchen requests, checked against a customer's needs."""

from dataclasses import replace

from restaurant.diet.composition import DishComposition, analyze_dish
from restaurant.diet.dietary_checks import Suitability
from restaurant.diet.halal import HalalAssurance
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.menu import Dish
from restaurant.search.food_lists import find_allergens
from restaurant.search.kitchen_notes import remove_refusals
from restaurant.service.diet import Conflicts, compute_conflicts


def find_note_conflicts(
    note: str, needs: DietaryProfile, assurance: HalalAssurance
) -> tuple[DishComposition, Conflicts]:
    """Ignores the unknown words in `note`, since most of them are not ingredients."""
    request = remove_refusals(note)
    composition = analyze_dish(Dish(id="", name=""), description=request)
    composition = replace(composition, unlisted=(), undeclared=(), contains=find_allergens(request))
    conflicts = compute_conflicts(composition, needs, assurance)
    return composition, replace(
        conflicts,
        halal=conflicts.halal if composition.ingredients else None,
        diet=conflicts.diet
        if conflicts.diet and conflicts.diet.suitability is Suitability.NO
        else None,
    )
