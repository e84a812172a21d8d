"""Checks a menu's dishes against a customer's dietary profile."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from weakref import WeakKeyDictionary

from restaurant.diet.composition import DishComposition, analyze_dish
from restaurant.diet.dietary_checks import (
    AllergenFinding,
    DietFinding,
    Suitability,
    check_allergies,
    check_avoided_food,
    check_vegetarian_diet,
)
from restaurant.diet.halal import HalalAssessment, HalalAssurance, assess_halal, evaluate_assurance
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.diet.knowledge_base import Verdict
from restaurant.diet.milk_substitution import MilkSubstitution, is_plant_milk, remove_milk
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.line_validation import list_unanswered_groups
from restaurant.ordering.menu import DietTag, Dish, Menu, Option
from restaurant.ordering.parts import DishPart, resolve_line
from restaurant.ordering.price_ranges import compute_minimum_price
from restaurant.service.response_templates import ResponseCatalog

_composition_cache: WeakKeyDictionary[Menu, dict[str, DishComposition]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Conflicts:
    """The findings for which a dish does not meet a dietary profile."""

    allergies: tuple[AllergenFinding, ...] = ()
    halal: HalalAssessment | None = None
    diet: DietFinding | None = None
    avoided: tuple[tuple[str, DietFinding], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.allergies or self.halal or self.diet or self.avoided)


def get_composition(menu: Menu, dish: Dish, choices: Iterable[Choice] = ()) -> DishComposition:
    """Includes the default options and a deal's dishes.

    A choice of `Amount.NONE` removes no listed ingredient, because traces may remain.
    """
    composition = _compose_part(menu, resolve_line(Line(dish.id, choices=frozenset(choices)), menu))
    if menu.halal.standing is HalalStatus.VEGETARIAN:
        return replace(composition, claims=composition.claims | {"vegetarian"})
    return composition


def add_option(menu: Menu, composition: DishComposition, option: Option) -> DishComposition:
    """Adds an option that is not selected yet. Its dish may contain what its choices contain."""
    if (dish := menu.get_option_dish(option)) is None:
        return composition.add_option(option)
    part = get_composition(menu, dish)
    for group in list_unanswered_groups(Line(dish.id), menu):
        for choice in (get_option_composition(menu, each) for each in group.options):
            traces = choice.contains.union(
                choice.may_contain, *(i.contains for i in choice.ingredients)
            )
            undeclared = part.undeclared + choice.undeclared
            part = replace(part, may_contain=part.may_contain | traces, undeclared=undeclared)
    return _add_dish_option(composition, option, part)


def get_option_composition(menu: Menu, option: Option) -> DishComposition:
    return add_option(menu, DishComposition(()), option)


def find_milk_substitute(
    menu: Menu, dish: Dish, choices: Iterable[Choice], needs: DietaryProfile
) -> MilkSubstitution | None:
    """Uses the plant milks in `choices` or else those without a known allergen of `needs`."""
    milks = [o for group_id in dish.option_groups for o in _list_plant_milks(menu)[group_id]]
    if not milks:
        return None
    root = resolve_line(Line(dish.id, choices=frozenset(choices)), menu)
    chosen = [part.option for part in root.list_options()]
    chosen_milks = [milk for milk in milks if milk in chosen]
    names = tuple(
        milk.local_name
        for milk in chosen_milks or (m for m in milks if not _contains_allergen(m, needs))
    )
    if not names:
        return None
    rest = _add_selected_options(menu, remove_milk(_get_recipe(menu, dish)), root)
    return MilkSubstitution(names, bool(chosen_milks), rest)


def compute_conflicts(
    composition: DishComposition, needs: DietaryProfile, assurance: HalalAssurance
) -> Conflicts:
    halal = assess_halal(composition, needs, assurance) if needs.halal_only else None
    diet = (
        check_vegetarian_diet(composition, vegan=needs.vegan)
        if needs.vegan or needs.vegetarian
        else None
    )
    avoided = ((food, check_avoided_food(composition, food)) for food in sorted(needs.avoided))
    return Conflicts(
        tuple(finding for finding in check_allergies(composition, needs) if finding.warning),
        halal if halal and halal.verdict is not Verdict.HALAL else None,
        diet if diet and diet.suitability is not Suitability.YES else None,
        tuple(
            (food, finding)
            for food, finding in avoided
            if finding.suitability is not Suitability.YES
        ),
    )


def is_suitable(menu: Menu, dish: Dish, needs: DietaryProfile, today: date) -> bool:
    """Whether `dish` can be ordered without a warning. Missing data counts as a conflict."""
    if not (needs.has_diet or needs.has_allergies):
        return True
    cache = _get_suitability_cache(menu, needs, today)
    if dish.id not in cache:
        cache[dish.id] = meets_needs(menu, dish, get_composition(menu, dish), needs, today)
    return cache[dish.id]


def meets_needs(
    menu: Menu, dish: Dish, composition: DishComposition, needs: DietaryProfile, today: date
) -> bool:
    """Whether `composition` and at least one option of each required group have no conflict."""
    assurance = evaluate_assurance(menu.halal, needs, today)
    return not compute_conflicts(composition, needs, assurance) and all(
        any(
            not compute_conflicts(add_option(menu, composition, o), needs, assurance)
            for o in group.options
        )
        for group in list_unanswered_groups(Line(dish.id), menu)
    )


def find_suitable_price(menu: Menu, dish: Dish, needs: DietaryProfile, today: date) -> int | None:
    """Returns the lowest price with required options that meet `needs`, or None if none do."""
    cache = _get_price_cache(menu, needs, today)
    if dish.id not in cache:
        cache[dish.id] = _compute_suitable_price(menu, dish, needs, today)
    return cache[dish.id]


def matches_diet(menu: Menu, dish: Dish, needs: DietaryProfile, today: date) -> bool:
    """Like `is_suitable`, but ignores the allergies in `needs`."""
    return not needs.has_diet or is_suitable(menu, dish, _remove_allergies(needs), today)


def format_halal_status(responses: ResponseCatalog, evidence: HalalEvidence, today: date) -> str:
    status = "expired" if evidence.has_expired(today) else evidence.standing.value
    return responses(f"utter_halal_label_{status}")


def _get_recipe(menu: Menu, dish: Dish) -> DishComposition:
    """Returns the composition of `dish` without any option."""
    compositions = _composition_cache.setdefault(menu, {})
    if dish.id not in compositions:
        recipe = analyze_dish(dish, dish.description, dish.category)
        claims = {DietTag.VEGAN, DietTag.VEGETARIAN}.intersection(dish.diets)
        compositions[dish.id] = replace(recipe, claims=recipe.claims | claims)
    return compositions[dish.id]


def _compose_part(menu: Menu, part: DishPart) -> DishComposition:
    recipe = _get_recipe(menu, part.dish)
    # A deal that lists no ingredient and declares no allergen is its parts, once all are known.
    if recipe.unlisted and part.dish.allergens == frozenset():
        slots = [each for each in part.selections if each.group.is_deal_slot]
        if slots and all(slot.choice_count >= slot.group.min_count for slot in slots):
            recipe = recipe.as_container()
    return _add_selected_options(menu, recipe, part)


def _add_selected_options(
    menu: Menu, composition: DishComposition, part: DishPart
) -> DishComposition:
    for each in part.list_options():
        if each.item:
            composition = _add_dish_option(composition, each.option, _compose_part(menu, each.item))
        else:
            composition = composition.add_option(each.option)
    return composition


def _add_dish_option(
    composition: DishComposition, option: Option, part: DishComposition
) -> DishComposition:
    """`part` is the dish that `option` refers to. What `option` itself lists counts as well."""
    if option.ingredients or option.allergens or option.may_contain:
        composition = composition.add_option(option)
    return composition.add_dish(part)


@lru_cache(maxsize=64)
def _list_plant_milks(menu: Menu) -> dict[str, list[Option]]:
    """Returns the plant milks of each option group, by its id."""
    return {
        group.id: [option for option in group.options if is_plant_milk(option, group.name)]
        for group in menu.option_groups
    }


def _contains_allergen(option: Option, needs: DietaryProfile) -> bool:
    findings = check_allergies(DishComposition(()).add_option(option), needs)
    return any(finding.is_present for finding in findings)


def _compute_suitable_price(
    menu: Menu, dish: Dish, needs: DietaryProfile, today: date
) -> int | None:
    if not is_suitable(menu, dish, needs, today):
        return None
    assurance, choices = evaluate_assurance(menu.halal, needs, today), set()
    for group in list_unanswered_groups(Line(dish.id), menu):
        composition = get_composition(menu, dish)
        suitable = [
            option
            for option in filter(menu.is_available, group.options)
            if not compute_conflicts(add_option(menu, composition, option), needs, assurance)
        ]
        if not suitable:
            return None
        if len(suitable) < len(group.options):
            choices.add(Choice(min(suitable, key=lambda option: option.price).id))
    return compute_minimum_price(Line(dish.id, choices=frozenset(choices)), menu)


@lru_cache(maxsize=256)
def _get_price_cache(menu: Menu, needs: DietaryProfile, today: date) -> dict[str, int | None]:
    """Returns prices by dish id, which `find_suitable_price` adds on demand."""
    return {}


@lru_cache(maxsize=256)
def _get_suitability_cache(menu: Menu, needs: DietaryProfile, today: date) -> dict[str, bool]:
    """Returns results by dish id, which `is_suitable` adds on demand."""
    return {}


@lru_cache(maxsize=256)
def _remove_allergies(needs: DietaryProfile) -> DietaryProfile:
    return replace(needs, allergies=frozenset(), other_allergies=frozenset())
