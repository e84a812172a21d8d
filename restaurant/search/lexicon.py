"""Loads the active locale's word lists from lexicon/."""

import re
from dataclasses import dataclass
from functools import cache

from restaurant.text.locale import DEFAULT_LOCALE, Locale, get_locale
from restaurant.text.normalizer import normalize_word
from restaurant.text.tokenizer import Stems, stem_phrase, stem_word


@dataclass(frozen=True)
class NoteFormats:
    """Format strings for the notes that the parser writes."""

    negation: str
    addition: str
    conjunction: str
    disjunction: str
    piece_count: str


@dataclass(frozen=True)
class Lexicon:
    """Words are stems. food.yml and language.yml document each field."""

    stop_words: frozenset[str]
    partitive: str
    plural_suffixes: tuple[str, ...]
    formats: NoteFormats
    phonetic_rules: dict[re.Pattern[str], str]
    vowels: str
    ordinals: dict[str, int]
    multiples: dict[str, Stems]
    dismissals: frozenset[Stems]
    synonyms: dict[Stems, tuple[Stems, ...]]
    synonym_words: frozenset[str]
    courses: dict[Stems, tuple[Stems, ...]]
    similar_foods: dict[Stems, tuple[Stems, ...]]
    meats: frozenset[str]
    variants: frozenset[Stems]
    generic_nouns: frozenset[str]
    subtypes: dict[str, frozenset[str]]
    base_options: frozenset[str]
    dishes: frozenset[Stems]
    servings: frozenset[str]
    countable_options: frozenset[str]
    fillings: frozenset[str]
    ingredients: frozenset[str]
    foods: frozenset[Stems]  # Meats, variants, dishes and ingredients together.
    drinks: frozenset[str]
    for_drinks: frozenset[str]
    for_food: frozenset[str]
    basics: frozenset[str]
    preparations: frozenset[str]
    nutrition: frozenset[Stems]
    function_words: frozenset[str]
    small_talk: frozenset[str]
    personal_words: frozenset[str]
    common_words: frozenset[str]
    everyday_words: frozenset[str]  # Common words, ingredients, variants and preparations.

    def is_plural(self, word: str) -> bool:
        return word.endswith(self.plural_suffixes)

    def is_drink(self, *names: str) -> bool:
        """Whether one of `names` (a dish's and its category's) ends with a word for a drink."""
        return any(not self.drinks.isdisjoint(stem_phrase(name)[-1:]) for name in names)

    def is_drink_class(self, stems: Stems) -> bool:
        """Whether `stems` is a word for any drink, such as "beverage"."""
        return stems in self.courses and stems[0] in self.drinks


def load_lexicon() -> Lexicon:
    """Returns the active locale's lexicon."""
    return _read_lexicon(get_locale())  # On the hot path, where `cache_per_locale` is too slow.


@cache
def _read_lexicon(locale: Locale) -> Lexicon:
    language = DEFAULT_LOCALE.read_data("lexicon/language") | locale.read_data("lexicon/language")
    food = locale.read_word_lists("lexicon/food") | language
    lists = {
        key: frozenset(_parse_names(text)) for key, text in food.items() if isinstance(text, str)
    }
    words = {key: frozenset(name[0] for name in names) for key, names in lists.items()}
    synonyms = _index_groups(food["synonyms"])
    for word, *substitutes in map(_parse_names, food["substitutes"]):
        synonyms[word] = (*synonyms.get(word, ()), *substitutes)
    dishes = lists["dishes"] | lists["servings"]
    common = frozenset(map(stem_word, read_common_words(locale)))
    return Lexicon(
        stop_words=words["stop_words"],
        partitive=stem_word(food["partitive"]),
        plural_suffixes=tuple(food["plural_suffixes"]),
        formats=NoteFormats(**food["formats"]),
        phonetic_rules={re.compile(old): new for old, new in food["phonetic_rules"].items()},
        vowels=food["vowels"],
        ordinals={normalize_word(word): int(index) for word, index in food["ordinals"].items()},
        multiples={str(n): stem_phrase(word) for n, word in enumerate(food["multiples"], 1)},
        dismissals=lists["dismissals"],
        synonyms=synonyms,
        synonym_words=frozenset(word for name in synonyms for word in name),
        courses=_index_groups(food["courses"]),
        similar_foods=_index_groups(food["similar_foods"]),
        meats=words["meats"],
        variants=lists["variants"],
        generic_nouns=words["generic_nouns"],
        subtypes={
            stem_phrase(kind)[0]: frozenset(stem_phrase(text))
            for kind, text in food["subtypes"].items()
        },
        base_options=words["base_options"],
        dishes=dishes,
        servings=words["servings"],
        countable_options=words["countable_options"],
        fillings=words["fillings"] | words["meats"],
        ingredients=words["ingredients"] | words["meats"],
        foods=lists["meats"] | lists["variants"] | dishes | lists["ingredients"],
        drinks=words["drinks"],
        for_drinks=words["for_drinks"],
        for_food=words["for_food"] | words["meats"],
        basics=words["basics"],
        preparations=words["preparations"],
        nutrition=lists["nutrition"],
        function_words=words["function_words"],
        small_talk=words["small_talk"],
        personal_words=words["personal_words"],
        common_words=common,
        everyday_words=common.union(
            *(words[key] for key in ("ingredients", "meats", "preparations", "variants"))
        ),
    )


def read_common_words(locale: Locale) -> set[str]:
    """Returns normal forms, not stems."""
    path = locale.directory / "lexicon/common_words.txt"
    listing = re.sub("#.*", "", path.read_text("utf-8")) if path.exists() else ""
    return {
        word if word.isascii() and word.isalpha() else normalize_word(word)
        for word in listing.lower().split()
    }


def _parse_names(text: str) -> list[Stems]:
    return [stems for name in text.split(", ") if (stems := stem_phrase(name))]


def _index_groups(groups: list[str]) -> dict[Stems, tuple[Stems, ...]]:
    return {name: tuple(group) for group in map(_parse_names, groups) for name in group}
