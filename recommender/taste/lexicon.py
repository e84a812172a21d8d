"""The lexicon of food terms with their taste intensities, and its matcher."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path

MAX_TERM_WORDS = 4  # The longest term in the lexicon.
_MIN_FUZZY_LENGTH = 5  # Shorter words give false matches.
_TOKEN_PATTERN = re.compile(r"[^\W\d_]+|\d+|[,;.()]")
_ACCENT_PATTERN = re.compile("[\u0300-\u036f\u064b-\u065f'’]")
_ARABIC_ARTICLE_PATTERN = re.compile(r"\b[وب]?ال(?=\w\w)")
_LETTER_VARIANTS = str.maketrans("ıةى", "iهي")
_PLURAL_SUFFIXES = (("s", ""), ("es", ""), ("ies", "y"))
_SILENT_LETTER_PATTERN = re.compile(r"(?<=[bdgjkt])h|(.)(?=\1)")
# Removed before matching, because they can occur inside a multi-word term.
_STOP_WORD_PATTERN = re.compile(
    r"\b(?:(?:low|full|half|reduced|non)[ -]fat|fat[ -]free|(?:semi[ -])?skimmed|fresh|organic"
    r"|home[ -]?made|style|flavou?r(?:ed)?)\b"
)
_CONJUNCTIONS = frozenset({"and", "n", ","})
_NEGATIONS = frozenset({"no", "without", "wo", "non", "sans", "ohne", "tanpa", "بدون"})
_ACCOMPANIMENT_MARKERS = frozenset(
    {
        "with",
        "w",
        "in",
        "on",
        "served",
        "topped",
        "over",
        "for",
        "con",
        "avec",
        "mit",
        "dengan",
        "مع",
    }
)


class Course(StrEnum):
    MAIN = "main"
    STARTER = "starter"
    SIDE = "side"
    BREAKFAST = "breakfast"
    DESSERT = "dessert"
    DRINK = "drink"
    CONDIMENT = "condiment"


@dataclass(frozen=True)
class Term:
    """One row of the lexicon. The files in terms/ document the columns."""

    course: Course | None  # None for an ingredient or a seasoning.
    is_seasoning: bool
    weight: float
    intensities: tuple[float, ...]
    heat: int


@dataclass(frozen=True)
class TermMatch:
    term: Term
    is_accompaniment: bool  # True for "rice" in "lamb with rice".


def find_terms(text: str) -> Iterator[TermMatch]:
    """Yields the longest matches in `text`, left to right, except negated ones ("no onion")."""
    tokens = ["", *_tokenize_text(text), ""]
    index, is_accompaniment = 1, False
    while index < len(tokens) - 1:
        length, term = _match_longest_term(tokens, index)
        if term is None:
            is_accompaniment = is_accompaniment or tokens[index] in _ACCOMPANIMENT_MARKERS
        elif tokens[index - 1] not in _NEGATIONS and tokens[index + length] != "free":
            is_side_dish = term.course is Course.SIDE and tokens[index - 1] in _CONJUNCTIONS
            yield TermMatch(term, is_accompaniment or is_side_dish)
        index += length


def _get_singular_forms(phrase: str) -> list[str]:
    """Returns `phrase`, followed by its possible singular forms."""
    return [
        phrase,
        *(phrase.removesuffix(s) + e for s, e in _PLURAL_SUFFIXES if phrase.endswith(s)),
    ]


def _tokenize_text(text: str) -> list[str]:
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("&", " and "))
    folded = _ACCENT_PATTERN.sub("", decomposed).translate(_LETTER_VARIANTS)
    return _TOKEN_PATTERN.findall(
        _STOP_WORD_PATTERN.sub("", _ARABIC_ARTICLE_PATTERN.sub("", folded))
    )


def _match_longest_term(tokens: list[str], index: int) -> tuple[int, Term | None]:
    for length in range(min(MAX_TERM_WORDS, len(tokens) - 1 - index), 0, -1):
        phrase = tokens[index : index + length]
        # Price lists and many languages put the noun first: "sauce soy", "pie apple".
        noun_last = [*phrase[1:], phrase[0].removesuffix("s")]
        if term := _look_up_first(
            _load_term_index(), [*_get_singular_forms(" ".join(phrase)), " ".join(noun_last)]
        ):
            return length, term
    return 1, _match_fuzzy(tokens[index])


@lru_cache(4096)
def _match_fuzzy(word: str) -> Term | None:
    """Matches `word` by phonetic key ("kabaab"), compound suffix ("lambburger") or foreign stem."""
    if len(word) < _MIN_FUZZY_LENGTH:
        return None
    forms = _get_singular_forms(word)
    suffixes = (form[-n:] for n in range(12, _MIN_FUZZY_LENGTH - 1, -1) for form in forms)
    stems = (word[:n] for n in range(len(word) - 1, _MIN_FUZZY_LENGTH - 1, -1))  # "Tavuklu".
    return (
        _look_up_first(_load_phonetic_index(), map(_get_phonetic_key, forms))
        or _look_up_first(_load_term_index(), suffixes)
        or _look_up_first(_load_translations(), stems)
    )


def _look_up_first(terms: dict[str, Term], names: Iterable[str]) -> Term | None:
    return next(filter(None, map(terms.get, names)), None)


def _get_phonetic_key(word: str) -> str:
    return _SILENT_LETTER_PATTERN.sub(
        "", word.replace("ee", "i").replace("oo", "u").replace("q", "k")
    )


@cache
def _load_phonetic_index() -> dict[str, Term]:
    """Has no translations, or "balls" would sound like Turkish "bal" (honey)."""
    return {_get_phonetic_key(" ".join(_tokenize_text(n))): term for n, term in iter_entries()}


@cache
def _load_term_index() -> dict[str, Term]:
    return _load_translations() | {" ".join(_tokenize_text(n)): term for n, term in iter_entries()}


@cache
def _load_translations() -> dict[str, Term]:
    terms = dict(iter_entries())
    lines = Path(__file__).with_name("translations.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(": ") for line in lines if not line.startswith("#"))
    return {
        " ".join(_tokenize_text(name)): terms[english]
        for english, names in rows
        for name in names.split(", ")
    }


def iter_entries() -> Iterator[tuple[str, Term]]:
    """Yields each name in the lexicon's files with its term."""
    for file in sorted(Path(__file__).with_name("terms").glob("*.txt")):
        for row in file.read_text(encoding="utf-8").splitlines():
            if row and not row.startswith("#"):
                kind, weight, *intensities, heat, names = row.split(maxsplit=9)
                term = Term(
                    course=None if kind in ("food", "seasoning") else Course(kind),
                    is_seasoning=kind == "seasoning",
                    weight=float(weight),
                    intensities=tuple(map(float, intensities)),
                    heat=int(heat),
                )
                yield from ((name, term) for name in names.split(", "))
