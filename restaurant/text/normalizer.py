"""Case and accent folding."""

import unicodedata
from functools import lru_cache

# Characters that Unicode does not decompose.
_BASE_LETTERS = str.maketrans(
    {"ø": "o", "ı": "i", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ة": "ه", "ى": "ي"}
    | {chr(zero + value): str(value) for zero in map(ord, "٠۰") for value in range(10)}
)
_APOSTROPHES = "'’`"


@lru_cache(maxsize=8192)
def normalize_word(word: str) -> str:
    """Returns `word` in lower case, without accents or apostrophes."""
    characters = unicodedata.normalize("NFKD", word.casefold())
    bare = "".join(c for c in characters if not (unicodedata.combining(c) or c in "'’` "))
    return unicodedata.normalize("NFC", bare.translate(_BASE_LETTERS))


@lru_cache(maxsize=256)
def fold_text(text: str) -> str:
    """Folds case, accents and apostrophes one character at a time, so that offsets still hold."""
    return text.lower().replace("`", "'") if text.isascii() else "".join(map(_fold_character, text))


def _fold_character(character: str) -> str:
    if character in _APOSTROPHES:
        return "'"
    folded = normalize_word(character)
    # "²" must not match a digit: captures are taken from the original text, and `int` rejects it.
    is_foldable = len(folded) == 1 and folded.isdecimal() == character.isdecimal()
    return folded if is_foldable else character.lower()[0]
