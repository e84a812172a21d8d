"""Infers pork or alcohol from a menu category: a dish listed under "Beers" is beer."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from restaurant.diet.ingredient_parser import Ingredient, parse_ingredients_cached
from restaurant.diet.knowledge_base import Origin, load_knowledge_base
from restaurant.diet.matching import select_lexicon
from restaurant.diet.words import get_word_keys, normalize_width, tokenize_words

_SEPARATOR = re.compile(r"[,&/+|、]|\s(?:and|or|n|et|und|en|y|e|i|ve|dan|και)\s", re.IGNORECASE)
_FIGURATIVE = re.compile(r"\bspirit of\b", re.IGNORECASE)
# Headings that are alcoholic unless a food qualifies them, as in "Prawn Cocktails".
_BAR_HEADINGS = frozenset(
    get_word_keys("""cocktail cóctel cócteles shot shooter aperitif aperitivi digestif digestivi
    draught draft tap""")
)
# Headings that are alcoholic only as a whole section, unlike "Snack Bar" and "Red Curries".
_WINE_LIST_HEADINGS = frozenset(
    map(get_word_keys, ["reds", "whites", "sparkling", "bubbles", "fizz", "bar", "the bar"])
)
_SOFT_DRINKS = frozenset(
    get_word_keys("""water juice soda tonic lemonade limeade cordial squash tea chai coffee
    espresso latte cappuccino americano chocolate milk milkshake shake smoothie lassi ayran sharbat
    eau jus thé café wasser saft tee kaffee agua zumo acqua succo""")
)


def infer_from_category(category: str, name: str, *, has_list: bool) -> tuple[Ingredient, ...]:
    """Returns the pork or alcohol that `category` implies for the dish called `name`."""
    forbidden, is_exclusive = _parse_category(category)
    if has_list:
        forbidden = tuple(each for each in forbidden if not each.kind.guess)
    if _is_alcohol_free(name) or _is_soft_drink(name, is_strict=is_exclusive):
        forbidden = tuple(filter(_is_pork, forbidden))
    if is_exclusive:
        return forbidden
    if has_list or any(_is_main_ingredient(each) for each in parse_ingredients_cached(name)):
        forbidden = tuple(each for each in forbidden if not _is_pork(each))
    return (
        (Ingredient(category, load_knowledge_base().kinds["mixed_category"]),) if forbidden else ()
    )


def excludes_cocktails(category: str) -> bool:
    """True for a "Mojito" among the "Mocktails", and a "Margarita" among the "Pizzas"."""
    kind_names = _get_kind_names(parse_ingredients_cached(category))
    is_excluded = _is_alcohol_free(category) or kind_names in ({"soft_drink"}, {"cheese_dish"})
    return is_excluded and not _parse_category(category)[0]


@lru_cache(maxsize=8192)
def _is_alcohol_free(text: str) -> bool:
    words = tokenize_words(normalize_width(text))
    spans = list(select_lexicon(words).match_words(words))
    roles = {span.term.role for span in spans}
    return "alcohol_free" in roles and "not" not in roles


@lru_cache(maxsize=1024)
def _parse_category(category: str) -> tuple[tuple[Ingredient, ...], bool]:
    """Returns the pork and alcohol in `category`, and whether it names no other food."""
    category = _FIGURATIVE.sub("", category)
    sections = _SEPARATOR.split(category)
    # A heading's allergens are omitted: not all of "Beers & Ciders" have gluten.
    forbidden = [
        Ingredient(each.text, each.kind)
        for each in _find_forbidden(parse_ingredients_cached(category))
    ]
    if headings := list(filter(_is_bar_heading, sections)):
        forbidden.append(Ingredient(headings[0].strip(), load_knowledge_base().kinds["cocktail"]))
    # The "Red" of "Red & White Wines" is not a food by itself.
    named = [
        each for each in sections[:-1] if parse_ingredients_cached(each) or _is_alcohol_free(each)
    ]
    is_exclusive = all(
        _find_forbidden(parse_ingredients_cached(each)) for each in [*named, sections[-1]]
    )
    return tuple(forbidden), is_exclusive


def _find_forbidden(ingredients: Iterable[Ingredient]) -> list[Ingredient]:
    return [i for i in ingredients if _is_pork(i) or "alcohol" in (i.kind.lends, i.kind.holds)]


def _is_pork(ingredient: Ingredient) -> bool:
    return "pork" in (ingredient.kind.lends, ingredient.kind.holds)


def _is_bar_heading(section: str) -> bool:
    if get_word_keys(section) in _WINE_LIST_HEADINGS:
        return True
    is_qualified = not _get_kind_names(parse_ingredients_cached(section)) <= {
        "unknown",
        "often_alcohol",
    }
    is_heading = not _BAR_HEADINGS.isdisjoint(get_word_keys(section))
    return is_heading and not is_qualified and not _is_alcohol_free(section)


def _is_main_ingredient(ingredient: Ingredient) -> bool:
    kind = ingredient.kind
    return kind.origin is Origin.FLESH and not kind.guess and kind.holds != "any_meat"


def _is_soft_drink(name: str, *, is_strict: bool) -> bool:
    """With `is_strict`, "Ginger Beer" passes but "Coffee" does not, as it may be a liqueur."""
    if is_strict:
        return _get_kind_names(parse_ingredients_cached(name)) == {"soft_drink"}
    sections = _SEPARATOR.split(name)
    others = [section for section in sections if not _names_soft_drink(section)]
    has_unknown = any(
        "unknown" in _get_kind_names(parse_ingredients_cached(section)) for section in others
    )
    return len(others) < len(sections) and not has_unknown  # Not "Jack & Coke".


def _names_soft_drink(text: str) -> bool:
    is_listed = "soft_drink" in _get_kind_names(parse_ingredients_cached(text))
    return is_listed or not _SOFT_DRINKS.isdisjoint(get_word_keys(text))


def _get_kind_names(ingredients: Sequence[Ingredient]) -> set[str]:
    return {each.kind.name for each in ingredients}
