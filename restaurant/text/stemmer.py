"""Stemming, configured by a locale."""

import re
from functools import cache
from threading import Lock
from typing import Any

from msgspec import Struct

_snowball_lock = Lock()  # A PyStemmer instance is not thread-safe.


class Stemmer(Struct, frozen=True, forbid_unknown_fields=True):
    """The fields apply in this order."""

    exceptions: dict[str, str] = {}
    substitutions: dict[str, str] = {}  # Regular expressions, and their replacements.
    snowball: str = ""  # The name of an algorithm.
    min_length: int = 0  # Of a word to which `steps` apply.
    steps: list[dict[str, str]] = []  # Each maps suffixes to their replacements.

    def stem_word(self, word: str) -> str:
        """Takes a normalised word. The stem need not be a word: "cookies" gives "cooky"."""
        if word in self.exceptions:
            return self.exceptions[word]
        for pattern, replacement in self.substitutions.items():
            word = re.sub(pattern, replacement, word) or word
        if self.snowball:
            with _snowball_lock:
                word = _load_snowball(self.snowball).stemWord(word) or word
        for replacements in self.steps:
            suffix = max(filter(word.endswith, replacements), key=len, default="")
            if suffix and len(word) >= self.min_length:
                word = word.removesuffix(suffix) + replacements[suffix]
        return word


@cache
def _load_snowball(algorithm: str) -> Any:
    from Stemmer import Stemmer as SnowballStemmer

    return SnowballStemmer(algorithm)
