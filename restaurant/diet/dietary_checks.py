"""Checks a dish's composition for allergens, avoided foods and animal products."""

from dataclasses import dataclass, replace
from enum import StrEnum

from restaurant.diet.allergens import Allergen, load_allergen_names
from restaurant.diet.composition import DishComposition
from restaurant.diet.ingredient_parser import ANIMAL_ALLERGENS, Ingredient, parse_ingredients_cached
from restaurant.diet.knowledge_base import Origin, load_food_families
from restaurant.diet.profile import DietaryProfile
from restaurant.diet.words import get_word_keys

_SEAFOOD_ALLERGENS = ANIMAL_ALLERGENS - {Allergen.MILK, Allergen.EGGS}


class AllergenPresence(StrEnum):
    CONTAINS = "contains"
    MAY_CONTAIN = "may_contain"
    NOT_DECLARED = "not_declared"
    NOT_LISTED = "not_listed"  # An unregulated allergen that is not in the ingredient list.
    DECLARED_FREE = "declared_free"


@dataclass(frozen=True)
class AllergenFinding:
    allergen: Allergen | str  # Text for an allergy outside the 14.
    presence: AllergenPresence
    ingredients: tuple[str, ...] = ()  # Those that contain it.
    is_usual: bool = False  # Inferred only from the typical recipe.

    @property
    def label(self) -> str:
        return self.allergen.label if isinstance(self.allergen, Allergen) else self.allergen

    @property
    def is_present(self) -> bool:
        return self.presence in (AllergenPresence.CONTAINS, AllergenPresence.MAY_CONTAIN)

    @property
    def warning(self) -> str | None:
        """The value for `TurnResult.warnings`, or None if no warning is needed."""
        if self.is_present:
            return self.allergen.value if isinstance(self.allergen, Allergen) else self.allergen
        return "undeclared" if self.presence is AllergenPresence.NOT_DECLARED else None


class Suitability(StrEnum):
    YES = "yes"
    UNSURE = "unsure"
    NO = "no"


@dataclass(frozen=True)
class DietFinding:
    suitability: Suitability
    ingredient_names: tuple[str, ...] = ()  # Empty if there is no ingredient list.


def check_allergen(composition: DishComposition, allergen: Allergen) -> AllergenFinding:
    """Ingredients can add a warning. Only the restaurant's declaration can clear a dish."""
    certain = [each for each in composition.ingredients if allergen in each.contains]
    if certain or allergen in composition.contains:
        is_recorded = (
            allergen in composition.contains
            or composition.declared_dish
            or not composition.unlisted
        )
        is_usual = not is_recorded and all(each.kind.guess for each in certain)
        return AllergenFinding(
            allergen, AllergenPresence.CONTAINS, _get_ingredient_names(certain), is_usual
        )
    likely = _get_ingredient_names(
        [each for each in composition.ingredients if allergen in each.may_contain]
    )
    if likely or allergen in composition.may_contain:
        return AllergenFinding(allergen, AllergenPresence.MAY_CONTAIN, likely)
    return AllergenFinding(
        allergen,
        AllergenPresence.NOT_DECLARED if composition.undeclared else AllergenPresence.DECLARED_FREE,
    )


def check_unregulated_allergen(composition: DishComposition, food: str) -> AllergenFinding:
    """Matches any word of `food`, so that "kiwi fruit" finds "kiwi" and "chick peas" "peas"."""
    if found := find_matching_ingredients(composition, food):
        return AllergenFinding(food, AllergenPresence.CONTAINS, found)
    keys = get_word_keys(food)
    if not composition.words.isdisjoint((*keys, "".join(keys))):
        is_whole = composition.words.issuperset(keys) or "".join(keys) in composition.words
        return AllergenFinding(
            food, AllergenPresence.CONTAINS if is_whole else AllergenPresence.MAY_CONTAIN
        )
    return AllergenFinding(
        food, AllergenPresence.NOT_DECLARED if composition.unlisted else AllergenPresence.NOT_LISTED
    )


def find_matching_ingredients(composition: DishComposition, food: str) -> tuple[str, ...]:
    """Returns the ingredients that match `food`. "Pork", "alcohol" and "meat" match by category."""
    keys = set(get_word_keys(food))
    names = [
        keys,
        *(set(get_word_keys(name)) for name in load_food_families().get(get_word_keys(food), ())),
    ]
    additives = {each.additive for each in parse_ingredients_cached(food)} - {""}
    return _get_ingredient_names(
        [
            each
            for each in composition.ingredients
            if any(name.issubset(get_word_keys(each.text)) for name in names)
            or each.additive in additives
            or keys in ({each.kind.lends}, {each.kind.holds})
            or (keys == {"meat"} and (each.kind.slaughtered or each.kind.lends == "pork"))
        ]
    )


def check_avoided_food(composition: DishComposition, food: str) -> DietFinding:
    """The result is YES if `composition` does not contain `food`."""
    findings = [
        check_allergen(composition, each)
        for each in load_allergen_names().get(get_word_keys(food), ())
    ]
    declared = [
        finding.label for finding in findings if finding.presence is AllergenPresence.CONTAINS
    ]
    is_meat = any(
        each.kind.slaughtered or each.kind.lends == "pork"
        for each in parse_ingredients_cached(food)
    )
    if is_meat:  # Cow's milk and beef tomatoes are not beef.
        origins = (Origin.FLESH, Origin.UNCERTAIN)
        meats = tuple(each for each in composition.ingredients if each.kind.origin in origins)
        composition = replace(composition, ingredients=meats)
    if found := find_matching_ingredients(composition, food) or tuple(sorted(declared)):
        return DietFinding(Suitability.NO, found)
    unnamed = _get_ingredient_names(
        [i for i in composition.ingredients if is_meat and i.kind.holds == "any_meat"]
    )
    return (
        DietFinding(Suitability.UNSURE, unnamed)
        if unnamed or composition.unlisted
        else DietFinding(Suitability.YES)
    )


def check_allergies(composition: DishComposition, needs: DietaryProfile) -> list[AllergenFinding]:
    regulated = [check_allergen(composition, allergen) for allergen in sorted(needs.allergies)]
    return regulated + [
        check_unregulated_allergen(composition, food) for food in sorted(needs.other_allergies)
    ]


def check_vegetarian_diet(composition: DishComposition, *, vegan: bool) -> DietFinding:
    """Checks for a vegan diet if `vegan` is true, and otherwise for a vegetarian diet."""
    allergens = ANIMAL_ALLERGENS if vegan else _SEAFOOD_ALLERGENS
    excluded_origins = {Origin.FLESH, Origin.ANIMAL_PRODUCT} if vegan else {Origin.FLESH}
    # Once allergens are declared, milk or egg in a bread or a sauce would be among them.
    may_have_dairy = vegan and composition.undeclared
    uncertain_origins = (
        {Origin.UNCERTAIN, Origin.MEATLESS} if may_have_dairy else {Origin.UNCERTAIN}
    )
    found = _get_ingredient_names(
        [
            i
            for i in composition.ingredients
            if i.kind.origin in excluded_origins or i.contains & allergens
        ]
    )
    if conflicts := found or tuple(sorted(a.label for a in composition.contains & allergens)):
        return DietFinding(Suitability.NO, conflicts)
    if "vegan" in composition.claims or ("vegetarian" in composition.claims and not vegan):
        return DietFinding(Suitability.YES)
    uncertain_names = _get_ingredient_names(
        [
            i
            for i in composition.ingredients
            if i.kind.origin in uncertain_origins or i.may_contain & allergens
        ]
    )
    if composition.unlisted or not composition.ingredients:
        return DietFinding(Suitability.UNSURE)
    return (
        DietFinding(Suitability.UNSURE, uncertain_names)
        if uncertain_names
        else DietFinding(Suitability.YES)
    )


def _get_ingredient_names(ingredients: list[Ingredient]) -> tuple[str, ...]:
    names_by_keys = {get_word_keys(each.text): each.text.lower() for each in reversed(ingredients)}
    return tuple(dict.fromkeys(names_by_keys[get_word_keys(each.text)] for each in ingredients))
