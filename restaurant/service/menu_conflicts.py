"""Checks the owner's diet tags and Halal claim against each dish's ingredients and allergens."""

from datetime import date

from restaurant.diet.allergens import Allergen
from restaurant.diet.composition import DishComposition
from restaurant.diet.dietary_checks import (
    Suitability,
    check_allergen,
    check_vegetarian_diet,
)
from restaurant.diet.halal import HalalAssurance, assess_halal
from restaurant.diet.halal_evidence import HalalStatus
from restaurant.diet.knowledge_base import Verdict
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.menu import DietTag, Dish, Menu
from restaurant.service.diet import get_composition
from restaurant.text.formatting import format_list

_EXCLUDED_ALLERGENS = {
    DietTag.GLUTEN_FREE: (Allergen.GLUTEN,),
    DietTag.DAIRY_FREE: (Allergen.MILK,),
    DietTag.NUT_FREE: (Allergen.PEANUTS, Allergen.TREE_NUTS),
}


def find_diet_tag_conflicts(menu: Menu) -> list[str]:
    """Returns a message to the owner for each tag that a dish, with its defaults, contradicts."""
    return [message for dish in menu.dishes for message in find_dish_tag_conflicts(menu, dish)]


def find_dish_tag_conflicts(menu: Menu, dish: Dish) -> list[str]:
    return [
        f"{dish.name} is tagged {tag.replace('_', '-')}, but has {format_list(foods)}. "
        "Customers are told what the ingredients and allergens say."
        for tag in dish.diets
        if (foods := _find_conflicting_foods(get_composition(menu, dish), tag))
    ]


def find_halal_conflicts(menu: Menu, today: date) -> list[str]:
    """Returns a message to the owner for each fact that contradicts the menu's Halal claim."""
    evidence = menu.halal
    if evidence.standing not in (HalalStatus.CERTIFIED, HalalStatus.SELF_CERTIFIED):
        return []
    conflicts = []
    if evidence.has_expired(today):
        conflicts.append(
            f"The Halal certificate expired on {evidence.expires}, so it counts as none."
        )
    if evidence.pork_on_premises:
        conflicts.append("The whole menu is recorded as Halal, yet pork is on the premises.")
    options = (o for group in menu.option_groups for o in group.options if not o.item)
    compositions = [(dish.name, get_composition(menu, dish)) for dish in menu.dishes]
    compositions += [
        (f"The option {option.name}", DishComposition(()).add_option(option)) for option in options
    ]
    for name, composition in compositions:
        assessment = assess_halal(composition, DietaryProfile(), HalalAssurance())
        if assessment.verdict is Verdict.HARAM:
            found = format_list(
                [*dict.fromkeys(r.ingredient.text.lower() for r in assessment.reasons)]
            )
            conflicts.append(
                f"{name} has {found}, which no certificate makes Halal. Customers are told that it "
                "is haram. If the wording is wrong, be exact: “turkey bacon”, “grape juice”."
            )
    return conflicts


def _find_conflicting_foods(composition: DishComposition, tag: DietTag) -> list[str]:
    if tag not in _EXCLUDED_ALLERGENS:
        finding = check_vegetarian_diet(composition, vegan=tag is DietTag.VEGAN)
        return list(finding.ingredient_names) if finding.suitability is Suitability.NO else []
    findings = (check_allergen(composition, allergen) for allergen in _EXCLUDED_ALLERGENS[tag])
    return [food for f in findings if f.is_present for food in f.ingredients or [f.label]]
