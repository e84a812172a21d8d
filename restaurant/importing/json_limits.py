"""Limits the size of JSON before parsing, which can need fifty times the text's memory."""

import re
from collections.abc import Iterator

from restaurant.errors import UserFacingError

MAX_DEPTH = 20
MAX_VALUES = 5_000_000
_CHUNK_LENGTH = 2**16
_NON_STRUCTURAL_PATTERN = re.compile(r"[^\[\]{},]+")


def check_json_limits(text: str, filename: str, max_entries: int, limit_text: str) -> None:
    """`max_entries` applies to the root object's lists. `limit_text` describes it in errors."""
    depth = value_count = entry_count = 0
    for characters in _iter_structural_characters(text):
        for character in characters:
            if character in "]}":
                depth -= 1
                continue
            value_count += 1
            if character == ",":
                entry_count += depth == 2
            elif (depth := depth + 1) > MAX_DEPTH:
                raise UserFacingError(
                    f"{filename} is nested deeper than the limit of {MAX_DEPTH} levels."
                )
        if entry_count >= max_entries:
            raise UserFacingError(f"{filename} is over the limit of {limit_text}.")
        if value_count > MAX_VALUES:
            raise UserFacingError(f"{filename} is over the limit of {MAX_VALUES:,} values.")


def _iter_structural_characters(text: str) -> Iterator[str]:
    """Yields the brackets and commas outside strings, in chunks."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    quote_count = 0
    for start in range(0, len(unescaped), _CHUNK_LENGTH):
        parts = unescaped[start : start + _CHUNK_LENGTH].split('"')
        yield _NON_STRUCTURAL_PATTERN.sub("", "".join(parts[quote_count % 2 :: 2]))
        quote_count += len(parts) - 1
