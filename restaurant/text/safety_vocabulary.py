"""Loads a language's safety.yml: its words for allergies, diets, foods and symptoms.

    borrows        languages whose terms also apply, unless this language has the same word
    homographs     words that customers more often write in another language: English "sin"
    letters        a character class that only this language uses
    spelling       regular expression replacements, applied in order to terms and to messages
    prefixes       clitics and endings that any word may have
    suffixes
    food_position  "before" if a food precedes the word for an allergy
    terms          phrases by `Role`
    conditions     phrases that alone state an allergy or a diet, by its English name
    foods          phrases by English name. "a + b" means both.

Phrases are separated by commas, and ignore case and accents. `(a|b)` is a choice, `[a]` is
optional, and `*` stands for the rest of a word, at its start or its end.
"""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from typing import Literal, NamedTuple

import msgspec
import yaml

from restaurant.text.locale import LOCALES_DIRECTORY
from restaurant.text.normalizer import normalize_word

_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_ELONGATION = re.compile(r"(\D)\1{2,}")
_MIN_STEM_BYTES = 3  # Three Latin letters, two Arabic letters or one Korean syllable.


class Role(StrEnum):
    ALLERGY = auto()
    INTOLERANCE = auto()  # "Cannot eat", which is an allergy only beside a food.
    AVOIDANCE = auto()  # "Do not eat".
    NOT_BEFORE = auto()  # Denies the allergy word that follows it directly.
    NOT_AFTER = auto()
    WITHOUT = auto()
    HALAL = auto()  # And "haram", since refusing that is the same requirement.
    ONLY = auto()  # Makes a nearby "halal" a requirement.
    QUESTION = auto()
    REQUEST = auto()  # Verbs and quantities of orders.
    FILLER = auto()  # May stand between an allergy word and its food.
    PERSON = auto()  # Somebody other than the customer.
    AND = auto()
    BUT = auto()
    EMERGENCY = auto()  # Sufficient alone.
    COLLAPSE = auto()  # Sufficient alone, unless it is near a FIGURATIVE word.
    PEN = auto()  # An adrenaline auto-injector.
    BODY = auto()
    SYMPTOM = auto()
    CONSTRICTION = auto()  # A symptom only near a BODY word: "closing".
    BREATH = auto()
    DIFFICULTY = auto()
    URGENT = auto()  # "Help", "now". Overrides HABITUAL.
    ONSET = auto()  # "After eating", "just used".
    HABITUAL = auto()  # "Whenever", "last year".
    FIGURATIVE = auto()  # "Hunger", "laughing".
    IGNORE = auto()  # Cancels the shorter terms within it: "allergens".
    COMMON = auto()  # Only evidence of the language.
    CONDITION = auto()
    FOOD = auto()


class Term(NamedTuple):
    keys: tuple[str, ...]  # One for each word, folded, with any "*".
    role: Role
    names: tuple[str, ...]  # In English, of a food or a condition.


class _VocabularyFile(msgspec.Struct, forbid_unknown_fields=True):
    borrows: list[str] = []
    homographs: list[str] = []
    letters: str = ""
    spelling: dict[str, str] = {}
    prefixes: str = ""
    suffixes: str = ""
    food_position: Literal["before", "after"] = "after"
    terms: dict[Role, str] = {}
    conditions: dict[str, str] = {}
    foods: dict[str, str] = {}


class Vocabulary:
    def __init__(self, data: _VocabularyFile) -> None:
        self.borrows, self.homographs = data.borrows, data.homographs
        self.is_food_first = data.food_position == "before"
        self.letters = re.compile(f"[{data.letters}]" if data.letters else "(?!)")
        self._spelling = [(re.compile(old), new) for old, new in data.spelling.items()]
        self._prefixes = {"", *map(self.fold_word, data.prefixes.split(", "))}
        self._suffixes = {"", *map(self.fold_word, data.suffixes.split(", "))}
        self.terms_by_first_key: dict[str, list[Term]] = {}
        self.non_food_keys: set[str] = set()
        self.keys: set[str] = set()
        for term in self._parse_terms(data):
            self.terms_by_first_key.setdefault(term.keys[0], []).append(term)
            self.keys.update(term.keys)
            self.non_food_keys.update(() if term.role is Role.FOOD else term.keys)
        self._open_keys = [key for key in self.keys if key.startswith("*")]
        self._max_key_length = max(map(len, self.keys), default=0)

    def fold_word(self, word: str) -> str:
        word = _ELONGATION.sub(r"\1", normalize_word(word).replace("\u200d", ""))
        for pattern, replacement in self._spelling:
            word = pattern.sub(replacement, word)
        return word

    def find_keys(self, word: str) -> set[str]:
        """Returns the keys that `word` matches, with or without its affixes."""
        word, keys = self.fold_word(word), set[str]()
        for base in map(word.removeprefix, filter(word.startswith, self._prefixes)):
            stems = map(base.removesuffix, filter(base.endswith, self._suffixes))
            keys.update(s for s in stems if s == word or len(s.encode()) >= _MIN_STEM_BYTES)
            max_length = min(len(base), self._max_key_length)
            keys.update(f"{base[:length]}*" for length in range(1, max_length + 1))
        for key in self._open_keys:
            if key[1:-1] in word if key.endswith("*") else word.endswith(key[1:]):
                keys.add(key)
        return keys & self.keys

    def _parse_terms(self, data: _VocabularyFile) -> Iterator[Term]:
        entries: list[tuple[Role, tuple[str, ...], str]]
        entries = [(role, (), phrases) for role, phrases in data.terms.items()]
        for role, section in ((Role.CONDITION, data.conditions), (Role.FOOD, data.foods)):
            entries += [(role, tuple(key.split(" + ")), text) for key, text in section.items()]
        fold_key = cache(self._fold_key)  # Equal keys then share one string.
        for role, names, phrases in entries:
            for pattern in phrases.split(", "):
                for phrase in _expand_pattern(pattern):
                    yield Term(tuple(map(fold_key, phrase.split())), role, names)

    def _fold_key(self, key: str) -> str:
        return key.replace(key.strip("*"), self.fold_word(key.strip("*")))


@cache
def list_screened_languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in LOCALES_DIRECTORY.glob("*/safety.yml")))


@cache
def load_vocabulary(language: str) -> Vocabulary:
    data = yaml.load((LOCALES_DIRECTORY / language / "safety.yml").read_bytes(), yaml.CBaseLoader)
    return Vocabulary(msgspec.convert(data, _VocabularyFile))


def _expand_pattern(pattern: str) -> Iterator[str]:
    if not (group := _GROUP.search(pattern)):
        yield pattern
        return
    for choice in (group[1] or f"{group[2]}|").split("|"):
        yield from _expand_pattern(pattern[: group.start()] + choice + pattern[group.end() :])
