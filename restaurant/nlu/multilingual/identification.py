"""Ranks the screened languages by the words of a message that each of them knows."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cache
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from restaurant.diet.ingredient_parser import find_foods
from restaurant.nlu.language_detection import load_everyday_words
from restaurant.nlu.multilingual.tagging import WORD
from restaurant.search.lexicon import read_common_words
from restaurant.text.locale import DEFAULT_LANGUAGE, DEFAULT_LOCALE, find_locale, list_languages
from restaurant.text.normalizer import normalize_word
from restaurant.text.safety_vocabulary import Role, list_screened_languages, load_vocabulary

UNDETERMINED = "und"
_ENGLISH_ENDINGS = ("", "s", "es", "d", "ed", "ing")
_ENGLISH_WORDS_PER_TYPO = 2
_GRAMMATICAL_ROLES = {Role.FILLER, Role.COMMON, Role.AND}
_SHORT_PREFIX = re.compile(r"[a-z]{1,3}\*")  # It matches words of any language.
_MAX_HOMOGRAPH_LENGTH = 4  # A longer English word is unlikely to belong to another language.
_MIN_UNKNOWN_WORDS = 4  # For a language that no vocabulary knows.


@dataclass(frozen=True)
class Evidence:
    language: str
    words: Set[str]  # Those that the language knows, as the message spells them.
    foreign_words: Set[str]  # The subset that is neither English nor the name of a food.
    english_count: int  # Of the other words.

    @property
    def is_foreign(self) -> bool:
        return len(self.foreign_words) > self.english_count

    @property
    def is_supported(self) -> bool:
        return self.language in list_languages()


def is_plain_english(words: list[str], menu_words: Set[str]) -> bool:
    """The usual case. Other languages are loaded only if several words are not English."""
    words = [word for word in words if word not in menu_words]
    others = [word for word in words if not is_english(word)]
    if not others:
        return True
    # Short words are common to many languages, and the screen's own terms are borrowed by them.
    evidence = [word for word in words if len(word) > 2 and not _get_roles(word)]
    is_typo = len(others) == 1 and others[0].isascii() and len(evidence) > _ENGLISH_WORDS_PER_TYPO
    # Beside an allergy, the evidence may be homographs: Bengali "dim" is egg, and "ache" is "have".
    if is_typo and not any(Role.ALLERGY in _get_roles(word) for word in words):
        return True
    vocabularies = (load_vocabulary(code) for code in _list_foreign_languages())
    return len(others) < _MIN_UNKNOWN_WORDS and not any(
        each.letters.search(word) or each.find_keys(word)
        for each in vocabularies
        for word in others
    )


def rank_languages(text: str, menu_words: Set[str], active_language: str) -> list[Evidence]:
    """Returns the evidence for each language other than English, the likeliest first."""
    words = {w for w in WORD.findall(text) if w not in menu_words and not w.isdecimal()}
    ranking = sorted(
        (_collect_evidence(code, words) for code in _list_foreign_languages()),
        key=lambda evidence: _get_sort_key(evidence, active_language),
    )
    unknown = _find_unknown_language(words, ranking[0])
    return [unknown, *ranking] if unknown else ranking


def _list_foreign_languages() -> list[str]:
    return [code for code in list_screened_languages() if code != DEFAULT_LANGUAGE]


def _get_sort_key(evidence: Evidence, active_language: str) -> tuple[int, ...]:
    """Malay knows every Indonesian word, so it wins a tie only with several typical words."""
    language, is_borrower = evidence.language, _is_borrower(evidence.language)
    is_typical = is_borrower and sum(bool(_get_roles(w, language)) for w in evidence.words) > 1
    is_active = language == active_language
    return (
        -len(evidence.words),
        not is_typical,
        not is_active,
        not evidence.is_supported,
        is_borrower,
    )


def _is_borrower(language: str) -> bool:
    return any(code != DEFAULT_LANGUAGE for code in load_vocabulary(language).borrows)


def _collect_evidence(language: str, words: Set[str]) -> Evidence:
    known, foreign = set(), set()
    for code in {language, *load_vocabulary(language).borrows} - {DEFAULT_LANGUAGE}:
        vocabulary = load_vocabulary(code)
        everyday_words = load_everyday_words(find_locale(code)) if code in list_languages() else ()
        for word in words:
            keys = [key for key in vocabulary.find_keys(word) if not _SHORT_PREFIX.fullmatch(key)]
            if _is_borrower(code) and not _get_roles(word, code):
                keys = []  # The words of its phrases may belong to the lending language too.
            if keys or normalize_word(word) in everyday_words or vocabulary.letters.search(word):
                known.add(word)
                is_food = keys and word.isascii() and vocabulary.non_food_keys.isdisjoint(keys)
                if not (is_food or is_english(word) or _get_roles(word)):
                    foreign.add(word)
    english = {word for word in words - known if is_english(word) and len(word) > 1}
    if len(foreign) > 1:  # "Mujhe peanut allergy hai" only borrows its English words.
        english = {word for word in english if _get_roles(word) <= _GRAMMATICAL_ROLES}
    return Evidence(language, known, foreign, len(english))


def _find_unknown_language(words: Set[str], best: Evidence) -> Evidence | None:
    """Many lower-case words that are no names of foods, and that no language knows."""
    if any(len(word) > _MAX_HOMOGRAPH_LENGTH and is_english(word) for word in words):
        return None
    unknown = {w for w in words - best.words if w.isalpha() and w.islower() and not is_english(w)}
    if len(unknown) < max(_MIN_UNKNOWN_WORDS, 2 * len(words - unknown)):
        return None
    foreign = (word for word in unknown if not (find_foods(word) or _is_english_typo(word)))
    if len(list(islice(foreign, _MIN_UNKNOWN_WORDS))) < _MIN_UNKNOWN_WORDS:
        return None
    return Evidence(UNDETERMINED, unknown, unknown, 0)


def is_english(word: str) -> bool:
    """Numbers count as English."""
    word = normalize_word(word) if word.isascii() else ""
    bases = map(word.removesuffix, _ENGLISH_ENDINGS)
    if len(word) == 1 or word.isdecimal() or not _load_english_words().isdisjoint(bases):
        return True
    return bool(word and _get_roles(word) - {Role.IGNORE})


def _is_english_typo(word: str) -> bool:
    return bool(
        process.extractOne(word, _load_english_words(), scorer=OSA.distance, score_cutoff=1)
    )


def _get_roles(word: str, language: str = DEFAULT_LANGUAGE) -> set[Role]:
    """Returns the roles of `word` alone, without those of borrowed terms."""
    vocabulary = load_vocabulary(language)
    terms = (vocabulary.terms_by_first_key.get(key, ()) for key in vocabulary.find_keys(word))
    return {term.role for each in terms for term in each if len(term.keys) == 1}


@cache
def _load_english_words() -> frozenset[str]:
    """Unlike the lexicon's stems, these do not match "allergie" or "pasti"."""
    return frozenset(
        read_common_words(DEFAULT_LOCALE) - {*load_vocabulary(DEFAULT_LANGUAGE).homographs}
    )
