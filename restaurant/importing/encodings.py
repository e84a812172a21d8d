"""Detects the encoding of a text file. An ambiguous code page is an error."""

import re
from itertools import islice
from math import inf
from typing import NamedTuple

import chardet

from restaurant.errors import UserFacingError
from restaurant.importing.normalization import quote_text

SAVE_AS_UNICODE = "Save it as xlsx or as “CSV UTF-8”."

# Only those that spreadsheets use, since a short file matches many rarer ones by chance.
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp1254", "cp1250", "cp1251"),
    *("cp1253", "cp1256", "cp932", "cp949", "gb18030"),
]
_WESTERN = "windows-1252"
_SAMPLE_WORD_COUNT = 500
_MIN_SAMPLE_LENGTH = 4  # chardet reports any shorter input as Western.
_NON_ASCII_WORD = re.compile(rb"[A-Za-z]{0,30}[\x80-\xff][A-Za-z\x80-\xff]{0,200}")
_POUND_PRICE = re.compile(rb"(?<![\x80-\xffA-Za-z])\xa3 ?\d")
_CLEAR_MARGIN = 2.0
_WESTERN_MARGIN = 1.2


class _Detection(NamedTuple):
    encoding: str
    margin: float  # Its confidence over that of the best encoding that gives other text.


def detect_encoding(data: bytes, filename: str) -> str:
    """Raises UserFacingError if two code pages give different text and neither is clearly right."""
    matches = () if data.isascii() else islice(_NON_ASCII_WORD.finditer(data), _SAMPLE_WORD_COUNT)
    words = [match[0] for match in matches]
    sample = b" ".join(words)
    detection = _rank_encodings(data, sample)
    if detection.encoding.startswith("utf") or detection.margin >= _CLEAR_MARGIN:
        return detection.encoding
    # Mostly ASCII text fits every code page, so the other words must decide.
    detection = _rank_encodings(sample, sample)
    is_western = detection.encoding == _WESTERN and detection.margin >= _WESTERN_MARGIN
    if _POUND_PRICE.search(data) or (is_western and len(sample) >= _MIN_SAMPLE_LENGTH):
        return _WESTERN
    example = quote_text(words[0].decode(_WESTERN, "replace"))
    raise UserFacingError(
        f"{filename} is not in UTF-8, and its code page is ambiguous in words such as {example}. "
        + SAVE_AS_UNICODE
    )


def _rank_encodings(data: bytes, sample: bytes) -> _Detection:
    best, *others = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=_ENCODINGS, max_bytes=len(data) + 1
    )
    encoding = (best["encoding"] or "utf-8").lower()
    text = sample.decode(encoding, "replace")
    other_confidences = (
        other["confidence"]
        for other in others
        if sample.decode(other["encoding"] or "utf-8", "replace") != text
    )
    next_confidence = max(other_confidences, default=0)
    return _Detection(encoding, best["confidence"] / next_confidence if next_confidence else inf)
