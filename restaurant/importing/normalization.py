"""Cleans, normalises and splits the text of imported files, and generates ids from it."""

import re
import unicodedata
from collections.abc import Iterable

# Control characters, soft hyphens, zero-width spaces, direction marks and lone surrogates.
_INVISIBLE_PATTERN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def clean_text(text: str) -> str:
    """Removes invisible characters and repeated spaces. Line breaks stay, as list separators."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    lines = unicodedata.normalize("NFC", _INVISIBLE_PATTERN.sub("", text)).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))


def collapse_lines(text: str) -> str:
    return clean_text(text).replace("\n", " ")


def normalize_text(text: str) -> str:
    """Returns lower-case words without accents or punctuation. Stored dish ids derive from it."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    if not letters.isascii():
        letters = "".join(
            letter if unicodedata.category(letter)[0] in "LMN" else " "
            for letter in letters
            if not "\u0300" <= letter <= "\u036f"
        )
        return " ".join(unicodedata.normalize("NFC", letters).split())
    return " ".join(re.findall(r"[a-z0-9]+", letters))


def slugify_text(text: str) -> str:
    return normalize_text(text).replace(" ", "_")


def quote_text(text: object) -> str:
    """Returns `text` in quotation marks for an error message, truncated to 60 characters."""
    text = collapse_lines(str(text))
    return f"“{text[:59]}…”" if len(text) > 60 else f"“{text}”"


def split_list(text: str) -> list[str]:
    """Splits at semicolons, pipes and line breaks or, if there are none, at commas."""
    return split_outside_brackets(text, ";|\n" if re.search(r"[;|\n]", text) else ",،、，")


def split_outside_brackets(text: str, separators: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for match in re.finditer(rf"[()\[\]{separators}]", text):
        if match[0] in "([":
            depth += 1
        elif match[0] in ")]":
            depth = max(0, depth - 1)
        elif not depth:
            parts.append(text[start : match.start()])
            start = match.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def deduplicate_texts(texts: Iterable[str]) -> tuple[str, ...]:
    """Drops empty strings and case-insensitive duplicates, and preserves the order."""
    first: dict[str, str] = {}
    for text in filter(None, texts):
        first.setdefault(text.casefold(), text)
    return tuple(first.values())


class IdGenerator:
    """Generates ids that differ from each other and from `taken`."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._used_ids = set(taken)
        self._suffix_counts: dict[str, int] = {}

    def claim(self, preferred_id: str, name: str = "") -> str:
        """Returns `preferred_id` if it is unused, and otherwise an id derived from it or `name`."""
        if preferred_id in self._used_ids:
            return self.generate_id(name or preferred_id)
        self._used_ids.add(preferred_id)
        return preferred_id

    def generate_id(self, name: str) -> str:
        stem = candidate = slugify_text(name)[:60] or "item"
        while candidate in self._used_ids:
            self._suffix_counts[stem] = self._suffix_counts.get(stem, 1) + 1
            candidate = f"{stem}_{self._suffix_counts[stem]}"
        self._used_ids.add(candidate)
        return candidate
