"""The ingredients and declared allergens of a dish with its chosen options."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from restaurant.diet.allergens import Allergen
from restaurant.diet.ingredient_parser import (
    Ingredient,
    find_terms,
    parse_ingredients,
    parse_ingredients_cached,
)
from restaurant.diet.knowledge_base import Origin, load_common_words
from restaurant.diet.menu_categories import excludes_cocktails, infer_from_category
from restaurant.diet.words import get_word_keys, normalize_width, tokenize_words

_COCKTAILS = ("cocktail", "drink_name")


class Food(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def ingredients(self) -> tuple[str, ...]: ...
    @property
    def allergens(self) -> frozenset[Allergen] | None: ...
    @property
    def may_contain(self) -> frozenset[Allergen]: ...


@dataclass(frozen=True)
class DishComposition:
    ingredients: tuple[Ingredient, ...]
    unlisted: tuple[str, ...] = ()  # The dish's name, if it has no list of ingredients.
    contains: frozenset[Allergen] = frozenset()  # As declared.
    may_contain: frozenset[Allergen] = frozenset()
    undeclared: tuple[str, ...] = ()  # The dish and options whose allergens are not declared.
    words: frozenset[str] = frozenset()  # The keys of every word in its names and lists.
    claims: frozenset[str] = frozenset()  # From its name or category: "vegan", "vegetarian".
    declared_dish: str = ""  # The dish's name, if its own allergens are declared.

    def add_option(self, option: Food) -> DishComposition:
        """If `option` has no ingredient list, its name is parsed. "Large" adds no ingredient."""
        added = (
            _parse_listed_ingredients(option)
            if option.ingredients
            else parse_ingredients_cached(option.name)
        )
        undeclared = (option.name,) if added and option.allergens is None else ()
        return DishComposition(
            self.ingredients + _apply_declaration(option, added),
            self.unlisted,
            self.contains | (option.allergens or frozenset()),
            self.may_contain | option.may_contain,
            self.undeclared + undeclared,
            self.words | _collect_stems([option.name, *option.ingredients]),
            frozenset() if added else self.claims,
            self.declared_dish,
        )

    def add_dish(self, part: DishComposition) -> DishComposition:
        """Adds a dish that is served with this one, as in a deal."""
        return DishComposition(
            tuple(dict.fromkeys(self.ingredients + part.ingredients)),
            self.unlisted + part.unlisted,
            self.contains | part.contains,
            self.may_contain | part.may_contain,
            self.undeclared + part.undeclared,
            self.words | part.words,
            self.claims & part.claims,
            self.declared_dish,
        )

    def as_container(self) -> DishComposition:
        """For a deal that is only its parts: "Burger Box" implies no ingredient of its own."""
        return replace(self, ingredients=_drop_guesses(self.ingredients), unlisted=())


def analyze_dish(dish: Food, description: str = "", category: str = "") -> DishComposition:
    """A name, description or category can add an ingredient, but never replaces the list."""
    described = tuple(
        each for each in _parse_description(description) if each.kind.name != "drink_name"
    )
    if dish.ingredients:
        ingredients = _parse_listed_ingredients(dish) + _drop_guesses(described)
    else:
        ingredients = _parse_description(dish.name) + described
    if excludes_cocktails(category):
        ingredients = tuple(each for each in ingredients if each.kind.name not in _COCKTAILS)
    ingredients += infer_from_category(category, dish.name, has_list=bool(dish.ingredients))
    return DishComposition(
        _apply_declaration(dish, _resolve_name_ingredients(ingredients, dish)),
        () if dish.ingredients else (dish.name,),
        dish.allergens or frozenset(),
        dish.may_contain,
        (dish.name,) if dish.allergens is None else (),
        _collect_stems([dish.name, description, *dish.ingredients]),
        _parse_diet_claims(dish.name) | _parse_diet_claims(category),
        "" if dish.allergens is None else dish.name,
    )


def analyze_text(text: str) -> DishComposition:
    """`text` is an ingredient or a label. Its allergens count as undeclared."""
    return DishComposition(
        parse_ingredients(text), undeclared=(text,), words=_collect_stems([text])
    )


def _parse_entry(entry: str, food: Food) -> tuple[Ingredient, ...]:
    """The entry "pain" is unknown alone, but is bread in a French list. Turkish "et" is meat."""
    parsed = parse_ingredients_cached(entry)
    if not parsed or any(each.kind.name == "unknown" for each in parsed):
        return parse_ingredients_cached(entry, ", ".join(food.ingredients))
    return parsed


def _parse_listed_ingredients(food: Food) -> tuple[Ingredient, ...]:
    """Parses each entry separately, so that none can modify another."""
    listed = tuple(each for entry in food.ingredients for each in _parse_entry(entry, food))
    named = _parse_description(food.name)
    has_meat = any(each.kind.origin is Origin.FLESH for each in listed)
    if not has_meat and all(each.kind.guess for each in named):
        # A "Doner" that lists only salad has an incomplete list. A "Bean Burger" does not.
        listed += tuple(each for each in named if each.kind.slaughtered)
    return listed + _drop_guesses(named)


def _parse_description(text: str) -> tuple[Ingredient, ...]:
    return tuple(
        each
        for each in parse_ingredients_cached(text)
        if each.kind.name != "unknown"
        and not load_common_words().issuperset(get_word_keys(each.text))
    )


def _resolve_name_ingredients(ingredients: tuple[Ingredient, ...], dish: Food) -> list[Ingredient]:
    """Resolves the bacon in the name "Bacon Roll" to the beef bacon in its ingredient list."""
    listed = [each for entry in dish.ingredients for each in parse_ingredients_cached(entry)]
    listed_stems = {
        k for i in listed if i.kind.name == "processed_meat" for k in get_word_keys(i.text)
    }
    return [
        each
        for each in dict.fromkeys(ingredients)
        if each in listed
        or each.kind.name != "cured_pork"
        or not listed_stems.issuperset(get_word_keys(each.text))
    ]


def _drop_guesses(ingredients: Iterable[Ingredient]) -> tuple[Ingredient, ...]:
    """Removes ingredients inferred from a typical recipe, which an ingredient list overrides."""
    return tuple(each for each in ingredients if not each.kind.guess)


def _apply_declaration(food: Food, ingredients: Iterable[Ingredient]) -> tuple[Ingredient, ...]:
    """If `food` declares its allergens, clears those that only a typical recipe suggests."""
    is_declared = food.allergens is not None
    return tuple(
        replace(each, may_contain=frozenset()) if is_declared and each.by_recipe else each
        for each in ingredients
    )


def _collect_stems(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(key for text in texts for key in get_word_keys(text))


def _parse_diet_claims(text: str) -> frozenset[str]:
    """Uses the first term only, which excludes "Non Veg" and "Lamb and Veggie Stew"."""
    first = next(find_terms(tokenize_words(normalize_width(text))), None)
    return frozenset({first.term.role} if first else ()) & {"vegan", "vegetarian"}
