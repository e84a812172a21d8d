"""Tokenizes ingredient lists and labels into keys that ignore case, accents and plurals.

Unlike `restaurant.text.tokenizer`, it recognises E numbers and amounts, and ignores the active
locale, since a label can be in any language.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from restaurant.text.locale import DEFAULT_LOCALE
from restaurant.text.normalizer import normalize_word

_TOKEN = re.compile(
    r"""
    (?P<amount> \d{1,6}(?:[.,]\d{1,3})? \s? (?:%|(?:[mk]?g|[mc]?l|oz|lbs?|kcal|kj|pcs?)\b) )
    | (?: (?:[eе]|ins) [\s.\-‐–#]{0,3} (?:(?:number|no\.?)\s?)? )?  # The second e is Cyrillic.
      (?P<additive> \d{3,4} ) (?: (?P<letter>[a-h]) | \s?\((?P<bracketed>[a-h])\) )?
      (?: [iv]{1,3} | \s?\([iv]{1,3}\) )? (?!\w)
    | (?P<number> \d+(?:[.,]\d+)?(?!\w) )
    | (?P<elision> [dl] ) ['’] (?=[^\W\d_])
    | (?: [^\W_] | [\u064b-\u065f\u0900-\u09e3\u0e31-\u0e4e] )+ (?:['’][^\W_]+)*  # With marks.
    | \s[-–—]\s
    | [^\s\-‐‑–_'’"“”‘*†®©\u200b-\u200f\ufe0f\ufeff] | \n
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Indonesian "pasti" (surely) and Turkish "belli" (clear) would be stemmed to pasty and belly.
_NOT_PLURALS = frozenset({"pasti", "belli", "bitters", "crisps", "sprinkles", "tenders", "wedges"})
# `_stem_word` would merge these with other words, such as rose, pâté, the, roti and kirsch.
_EXACT_WORDS = frozenset({"rosé", "pâte", "thé", "rôti", "mariné", "kirsche", "lợn"})
# Thai, Japanese, Chinese and Korean, whose marks are parts of letters and not accents.
_UNFOLDED_SCRIPT = re.compile(r"[\u0e00-\u0e7f\u3040-\ud7af]")


class Word(NamedTuple):
    key: str
    start: int
    end: int
    spelling: str  # Folded but not stemmed, for matching parts of the word.


def normalize_width(text: str) -> str:
    """Replaces full-width letters and ligatures with plain letters."""
    return unicodedata.normalize("NFKC", text)


@lru_cache(maxsize=8192)
def _stem_word(word: str) -> str:
    """Returns the same key for "Cookies" and "cookie". It need not be a word."""
    key = normalize_word(word)
    return key if key in _NOT_PLURALS else DEFAULT_LOCALE.stemmer.stem_word(key)


def tokenize_words(text: str) -> list[Word]:
    """Punctuation marks are tokens too. "E 160(a)", "INS 160a" and "160a" have the key "e160a"."""
    return [
        Word(_create_key(token), *token.span(), fold_spelling(token[0]))
        for token in _TOKEN.finditer(text)
    ]


@lru_cache(maxsize=8192)
def fold_spelling(word: str) -> str:
    return word.casefold() if _UNFOLDED_SCRIPT.search(word) else normalize_word(word)


def get_word_keys(text: str) -> tuple[str, ...]:
    return tuple(map(_create_key, _TOKEN.finditer(normalize_width(text))))


def _create_key(token: re.Match[str]) -> str:
    if token["additive"]:
        letter = token["letter"] or token["bracketed"] or ""
        return f"e{int(token['additive'])}{letter.lower()}"
    if token["amount"]:
        return "0%" if token[0].replace(" ", "") in ("0%", "0.0%") else "0"
    if token["elision"]:
        return f"{token['elision'].lower()}e"  # French "d'" and "l'" are "de" and "le".
    if token[0] == "0.0":
        return "0%"
    if token["number"]:
        return token[0] if token[0].isdecimal() else "0"
    return "," if token[0][0].isspace() else _create_word_key(token[0].casefold())


def _create_word_key(word: str) -> str:
    if (singular := word.removesuffix("s")) in _EXACT_WORDS or _UNFOLDED_SCRIPT.search(word):
        return singular
    return _stem_word(word)
