"""Searches the names, descriptions and ingredients of a menu's dishes."""

from collections.abc import Iterator
from difflib import get_close_matches

from restaurant.diet.allergens import load_allergen_names
from restaurant.diet.composition import analyze_text
from restaurant.diet.dietary_checks import find_matching_ingredients
from restaurant.diet.words import get_word_keys
from restaurant.ordering.menu import Dish, Menu, OptionGroup
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import get_menu_index
from restaurant.text.locale import get_locale
from restaurant.text.tokenizer import stem_phrase, tokenize_text

_MIN_SIMILARITY = 0.8  # One wrong letter in five.


def find_ingredients(dish: Dish, food: str) -> list[str]:
    """Returns the ingredients of `dish` that are `food` or a kind of it: cheddar for "cheese"."""
    stems, lexicon = stem_phrase(food), load_lexicon()
    names = (stems, *lexicon.synonyms.get(stems, ()))
    kinds = lexicon.subtypes.get(" ".join(stems), frozenset())
    is_family = _has_word(food, "allergen_family")
    allergens = (
        load_allergen_names().get(get_word_keys(food), frozenset()) if is_family else frozenset()
    )
    return [
        entry
        for entry, composition in ((entry, analyze_text(entry)) for entry in dish.ingredients)
        if any(set(name) <= set(stem_phrase(entry)) for name in names)
        or not kinds.isdisjoint(stem_phrase(entry))
        or find_matching_ingredients(composition, food)
        or any(each.contains & allergens for each in composition.ingredients)
    ]


def describes_heat(text: str) -> bool:
    return _has_word(text, "heat")


def is_heat_group(group: OptionGroup) -> bool:
    return any(_has_word(option.name, "heat_option") for option in group.options)


def describes_portion(text: str) -> bool:
    return has_number(text) or _has_word(text, "portion")


def has_number(text: str) -> bool:
    return any(token.number for token in tokenize_text(text))


def find_listed_dishes(text: str, menu: Menu) -> Iterator[tuple[Dish, ...]]:
    """Yields the candidates for each item of the list `text` that is all or part of a name."""
    index = get_menu_index(menu)
    vocabulary = {stem for dish in menu.dishes for stem in stem_phrase(dish.name)}
    stems = [_correct_stem(token.stem, vocabulary) for token in tokenize_text(text)]
    separators = _load_stems("list_separator")
    filler = _load_stems("list_filler") | load_lexicon().function_words | load_lexicon().stop_words
    ends = [end for end, stem in enumerate(stems) if stem in separators] + [len(stems)]
    start = 0
    while ends := [end for end in ends if end >= start]:
        for end in reversed(ends):  # Longest first: "fish and chips" may be one dish.
            words = tuple(stem for stem in stems[start:end] if stem[0].isalnum())
            content = tuple(word for word in words if word not in filler)
            is_one_item = end == ends[0]
            if match := index.dishes.find(words) or (is_one_item and index.dishes.find(content)):
                yield match.items
                break
        start = end + 1


def _correct_stem(stem: str, vocabulary: set[str]) -> str:
    """Returns the nearest stem in `vocabulary`, unless `stem` is a word in its own right."""
    if stem in load_lexicon().everyday_words or (stem,) in load_lexicon().foods:
        return stem
    return next(iter(get_close_matches(stem, vocabulary, 1, _MIN_SIMILARITY)), stem)


def _has_word(text: str, list_name: str) -> bool:
    return not _load_stems(list_name).isdisjoint(stem_phrase(text))


def _load_stems(list_name: str) -> set[str]:
    words = get_locale().read_word_lists("lexicon/menu_text")[list_name]
    return {token.stem for token in tokenize_text(words)}
