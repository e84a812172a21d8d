"""Splits a message into words, and gives each the roles that it has in one language."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from restaurant.text.safety_vocabulary import Role, Term, Vocabulary, load_vocabulary

# \w excludes the vowel marks of Arabic and Indic scripts. Arabizi has digits within its words.
WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u064b-\u0670\u0900-\u0963\u0981-\u09e3\u200d])+")
_SENTENCE_END = re.compile(r"[.!?;\n؟۔।。]")
_COMMA = re.compile(r"[,،、:/&+]")
_QUESTION_MARK = re.compile(r"[?؟]")
_MIN_TYPO_LENGTH = 6
_CORRECTABLE_ROLES = (Role.FOOD, Role.ALLERGY, Role.CONDITION)
# These also count within a longer phrase: "cannot" in "cannot eat", "allergic reaction".
_NESTABLE_ROLES = (Role.DIFFICULTY, Role.ALLERGY, Role.HALAL)


@dataclass(eq=False)
class Word:
    text: str
    start: int
    end: int
    index: int
    sentence: int
    clause: int  # Commas end clauses too.
    is_on_menu: bool
    is_in_question: bool = False
    is_known: bool = False  # As an everyday word of the language, or as part of a term.
    roles: set[Role] = field(default_factory=set)
    names: tuple[str, ...] = ()  # In English, of its food or its condition.

    def has_role(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def is_request(self) -> bool:
        return Role.REQUEST in self.roles or self.text.isdecimal()


class _Match(NamedTuple):
    term: Term
    start: int
    end: int
    depth: int  # 0 for the language's own terms, and higher for those that it borrows.


def tag_words(
    text: str, language: str, menu_words: Container[str], known_words: Container[str]
) -> list[Word]:
    """`menu_words` and `known_words` are spelt as in `text`, and are never read as typos."""
    words = list(_split_words(text, menu_words))
    vocabulary = load_vocabulary(language)
    vocabularies = [vocabulary, *map(load_vocabulary, vocabulary.borrows)]
    keys = [[each.find_keys(word.text) for word in words] for each in vocabularies]
    for word in words:
        word.is_known = word.text in known_words or any(each[word.index] for each in keys)
        if not (word.is_known or word.is_on_menu):
            keys[0][word.index] = _correct_typo(word.text, vocabulary)
    matches = [
        match
        for depth, each in enumerate(vocabularies)
        for match in _match_terms(words, keys[depth], each, depth)
    ]
    matches_by_word: list[list[_Match]] = [[] for _ in words]
    for match in matches:
        for index in range(match.start, match.end):
            matches_by_word[index].append(match)
    for match in matches:
        if not any(_overrides_match(other, match) for other in matches_by_word[match.start]):
            for word in words[match.start : match.end]:
                word.roles.add(match.term.role)
                word.names += match.term.names
    questions = {w.clause for w in words if w.is_in_question or Role.QUESTION in w.roles}
    for word in words:
        word.is_in_question = word.clause in questions
    return words


def find_pairs(
    words: list[Word], first: Role, second: Role, max_distance: int
) -> Iterator[tuple[Word, Word]]:
    """Yields the words of one clause that have the two roles, in either order."""
    for word in (word for word in words if first in word.roles):
        for other in words[max(0, word.index - max_distance) : word.index + max_distance + 1]:
            if second in other.roles and other.clause == word.clause:
                yield word, other


def _split_words(text: str, menu_words: Container[str]) -> Iterator[Word]:
    sentence = clause = 0
    gaps = WORD.split(text)[1:]
    for index, (match, gap) in enumerate(zip(WORD.finditer(text), gaps, strict=True)):
        is_question = bool(_QUESTION_MARK.search(gap))
        is_on_menu = match[0] in menu_words
        yield Word(match[0], *match.span(), index, sentence, clause, is_on_menu, is_question)
        sentence += bool(_SENTENCE_END.search(gap))
        clause += bool(_SENTENCE_END.search(gap) or _COMMA.search(gap))


def _correct_typo(word: str, vocabulary: Vocabulary) -> set[str]:
    """Returns the keys of foods and allergies that are one edit away, with the same initial."""
    word = vocabulary.fold_word(word)
    if len(word) < _MIN_TYPO_LENGTH:
        return set()
    similar = process.extract(word, _index_stems(vocabulary), scorer=OSA.distance, score_cutoff=1)
    return {key for stem, _, key in similar if stem[0] == word[0]}


@cache
def _index_stems(vocabulary: Vocabulary) -> dict[str, str]:
    """Maps each correctable key to its spelling without "*"."""
    return {
        key: key.strip("*")
        for key, terms in vocabulary.terms_by_first_key.items()
        if any(term.role in _CORRECTABLE_ROLES for term in terms)
    }


def _match_terms(
    words: list[Word], keys: list[set[str]], vocabulary: Vocabulary, depth: int
) -> Iterator[_Match]:
    for start, first_keys in enumerate(keys):
        for term in (
            t for key in sorted(first_keys) for t in vocabulary.terms_by_first_key.get(key, ())
        ):
            end = start + len(term.keys)
            is_in_clause = end <= len(words) and words[start].clause == words[end - 1].clause
            if is_in_clause and all(key in keys[i] for i, key in enumerate(term.keys, start)):
                yield _Match(term, start, end, depth)


def _overrides_match(winner: _Match, loser: _Match) -> bool:
    """The longer phrase wins, then the language's own word, then the more specific spelling."""
    if winner.end < loser.end:
        return False
    is_ignored = winner.term.role is Role.IGNORE
    if len(winner.term.keys) > len(loser.term.keys):
        return is_ignored or loser.term.role not in _NESTABLE_ROLES
    if winner.depth != loser.depth:
        return winner.depth < loser.depth and winner.term.role is not Role.COMMON
    spelling, other_spelling = "".join(winner.term.keys), "".join(loser.term.keys)
    is_longer = len(spelling.replace("*", "")) > len(other_spelling.replace("*", ""))
    is_compound = "*" in spelling + other_spelling and winner.term.role is not loser.term.role
    return is_longer and (is_ignored or not is_compound)
