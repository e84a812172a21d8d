"""Matches a text's words to terms: phrases first, then inflections, compounds and stems."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from restaurant.diet.foreign_terms import Language, load_languages
from restaurant.diet.knowledge_base import Term, Verdict, load_knowledge_base
from restaurant.diet.words import Word

_PUNCTUATION = {
    **dict.fromkeys(",;/&+|•·、،", "comma"),
    **dict.fromkeys(".!。", "end"),
    **dict.fromkeys("([{", "bracket"),
    **dict.fromkeys(")]}", "close"),
    ":": "colon",
    "?": "query",
}
NEGATORS = frozenset({"not", "free_from"})
OPENERS = frozenset({"bracket", "colon", "from", "of", "with", "treated"})
DELIMITERS = (
    OPENERS
    | NEGATORS
    | {"comma", "and", "or", "stop", "end", "query", "close", "maybe", "not_contained"}
)


@dataclass
class TermSpan:
    """A term and its offsets in the text. Each part of a compound spans the whole word."""

    term: Term
    start: int
    end: int
    negated: bool = False
    applied_roles: set[str] = field(default_factory=set)  # The roles that have changed its kind.


class Lexicon:
    """The English terms, with those of `languages` and the homographs of `detected` languages."""

    def __init__(self, languages: tuple[Language, ...], detected: tuple[Language, ...]) -> None:
        self._languages = languages
        self._detected = detected
        self._terms = dict(load_knowledge_base().terms)
        self._stems = dict(load_knowledge_base().stems)
        for language in languages:
            self._terms |= language.terms
            self._stems |= language.stems
        for language in detected:
            self._terms |= language.homographs
        self._max_lengths = {keys[0]: len(keys) for keys in sorted(self._terms, key=len)}
        longest_first = sorted(self._stems, key=len, reverse=True)
        self._stem_pattern = re.compile("|".join(map(re.escape, longest_first)))

    def match_words(self, words: list[Word]) -> Iterator[TermSpan]:
        keys = [word.key for word in words]
        index = 0
        while index < len(words):
            length, terms = self._match_phrase(keys, index) or (1, self._match_word(words[index]))
            for term in terms:
                yield TermSpan(term, words[index].start, words[index + length - 1].end)
            index += length

    def _match_phrase(self, keys: list[str], index: int) -> tuple[int, list[Term]] | None:
        for length in range(min(self._max_lengths.get(keys[index], 0), len(keys) - index), 0, -1):
            if term := self._terms.get(tuple(keys[index : index + length])):
                return length, [term]
        return None

    def _match_word(self, word: Word) -> list[Term]:
        if word.key.isdecimal() or word.key in _PUNCTUATION:
            return [Term(None, _PUNCTUATION.get(word.key, ""))]
        stems = self._stem_pattern.findall(word.spelling)
        for language in self._languages:
            parts = language.split_word(word.spelling, is_detected=language in self._detected)
            # A split that falls inside a stem could hide pork or an allergen.
            if parts and all(any(stem in text for text, _ in parts) for stem in stems):
                return [term for _, term in parts]
        terms = [self._stems[stem] for stem in stems]
        is_forbidden = any(term.kind and term.kind.verdict is Verdict.HARAM for term in terms)
        return terms if is_forbidden else [*terms, Term(load_knowledge_base().kinds["unknown"])]


@cache
def get_english_lexicon() -> Lexicon:
    return Lexicon((), ())


def select_lexicon(words: list[Word]) -> Lexicon:
    """A language is detected by one word that is not a homograph, so "pain" alone is not bread."""
    keys = {(word.key,) for word in words}
    languages = [each for each in load_languages().values() if each.homographs]
    return _build_lexicon(tuple(each for each in languages if each.terms.keys() & keys))


@lru_cache(maxsize=16)
def _build_lexicon(detected: tuple[Language, ...]) -> Lexicon:
    return Lexicon(tuple(load_languages().values()), detected)
