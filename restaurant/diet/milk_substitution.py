"""Plant milk options. A declaration covers the standard recipe, so they never clear an allergen."""

from dataclasses import dataclass, replace

from restaurant.diet.allergens import Allergen
from restaurant.diet.composition import DishComposition, Food
from restaurant.diet.ingredient_parser import Ingredient, parse_ingredients_cached
from restaurant.diet.knowledge_base import Origin
from restaurant.diet.words import get_word_keys


@dataclass(frozen=True)
class MilkSubstitution:
    milks: tuple[str, ...]  # The one that is chosen, or else all that are offered.
    is_chosen: bool
    remainder: DishComposition  # The composition without the standard recipe's milk.


def is_plant_milk(option: Food, group_name: str) -> bool:
    """Also true for the option "oat" if `group_name` is "Milk"."""
    return (
        "milk" in get_word_keys(f"{group_name} {option.name}")
        and Allergen.MILK not in (option.allergens or ())
        and bool(foods := parse_ingredients_cached(option.name))
        and all(food.kind.origin is Origin.PLANT for food in foods)
    )


def remove_milk(composition: DishComposition) -> DishComposition:
    """Keeps other dairy products, such as cream and butter."""
    return replace(
        composition,
        ingredients=tuple(each for each in composition.ingredients if not _is_milk(each)),
        contains=composition.contains - {Allergen.MILK},
    )


def _is_milk(food: Ingredient) -> bool:
    """True for milk itself, and for milk inferred from a name such as "Latte"."""
    return Allergen.MILK in food.contains and (
        food.kind.guess or get_word_keys(food.text)[-1] == "milk"
    )
