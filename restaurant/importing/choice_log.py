"""A log of who chose what, and queries about it, for `sufra predict` and `sufra evaluate`.

A log may have millions of rows but has few distinct cells, so each is interpreted only once.
"""

import re
import unicodedata
import zlib
from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from gzip import BadGzipFile, GzipFile
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from restaurant.errors import UserFacingError
from restaurant.importing.dates import (
    SPREADSHEET_EPOCH,
    AmbiguousDateError,
    is_day_first,
    parse_datetime,
)
from restaurant.importing.normalization import collapse_lines
from restaurant.importing.table_reader import stream_table

MAX_LOG_BYTES = 500_000_000
MAX_MEALS = 24

_QUERY_COLUMNS = {"user": ("user id", "customer", "customer id"), "meal": ("meal name", "meal id")}
_LOG_COLUMNS = {
    **_QUERY_COLUMNS,
    "food": ("food name", "food id", "dish", "item"),
    "day": ("date",),
}
_INTEGER_PATTERN = re.compile(r"(-?\d{1,9}|-?\d{1,3}(?:[,. ']\d{3}){1,2})(?:[.,]0{1,2})?")
_NULL_PATTERN = re.compile(r"NaN|NULL|#?N/A|n/a|#[A-Z/0]+[!?]")  # Case-sensitive: nan is a bread.
_BLANK_INDEX = -1


class LabelEncoder(dict[str, int]):
    """Assigns an index to each cell on first lookup, ignoring case, spacing and a final ".0"."""

    def __init__(self) -> None:
        self.labels: list[str] = []  # By index, in their first spelling.
        self._indices = {"": _BLANK_INDEX}

    def __missing__(self, cell: str) -> int:
        number = self[cell] = self._indices.setdefault(_normalize_label(cell), len(self.labels))
        if number == len(self.labels):
            self.labels.append(cell)
        return number

    def find_index(self, cell: str, default: int) -> int:
        """Returns `default` for an unknown `cell`, without assigning it an index."""
        return self._indices.get(_normalize_label(cell), default)


@dataclass(frozen=True, eq=False)
class ChoiceLog:
    users: LabelEncoder
    foods: LabelEncoder
    meals: LabelEncoder
    columns: NDArray[np.intp]  # Four rows: user, food and meal indices, and days.
    note: str  # Describes any skipped rows.


def read_log(data: bytes, filename: str) -> ChoiceLog:
    """Skips incomplete rows. Raises `UserFacingError` if any day is invalid."""
    users, foods, meals, days = LabelEncoder(), LabelEncoder(), LabelEncoder(), LabelEncoder()
    numbers = array("q")
    skipped_count, first_problem = 0, ""
    for row, (user, meal, food, day) in _iter_rows(data, filename, _LOG_COLUMNS):
        record = users[user], foods[food], meals[meal], days[day]
        if _BLANK_INDEX not in record:
            numbers.extend(record)
        elif max(record) != _BLANK_INDEX:
            missing = ("user", "food", "meal", "day")[record.index(_BLANK_INDEX)]
            skipped_count += 1
            first_problem = first_problem or f"Row {row} has no {missing}."
    if not numbers:
        raise UserFacingError(
            f"{filename} has no choices under its header. {first_problem}".strip()
        )
    if len(meals.labels) > MAX_MEALS:
        raise UserFacingError(
            f"{filename} names {len(meals.labels):,} meals, over the limit of {MAX_MEALS}. "
            "The meal column is for names such as breakfast and dinner."
        )
    columns = np.frombuffer(numbers, np.int64).reshape(-1, 4).T.astype(np.intp, order="C")
    columns[3] = np.array(_parse_days(days.labels, filename))[columns[3]]
    summary = f"Incomplete rows left out of {filename}: {skipped_count:,}. {first_problem}"
    note = summary if skipped_count else ""
    return ChoiceLog(users, foods, meals, columns, note)


def read_queries(data: bytes, filename: str) -> list[tuple[str, str]]:
    """Returns each row's user and meal, unnormalised."""
    queries = []
    for row, (user, meal) in _iter_rows(data, filename, _QUERY_COLUMNS):
        if _normalize_label(user) and _normalize_label(meal):
            queries.append((user, meal))
        elif _normalize_label(user) or _normalize_label(meal):
            raise UserFacingError(
                f"{filename}, row {row} has no {'meal' if _normalize_label(user) else 'user'}."
            )
    return queries


def _iter_rows(
    data: bytes, filename: str, columns: Mapping[str, Sequence[str]]
) -> Iterator[tuple[int, Sequence[str]]]:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = GzipFile(fileobj=BytesIO(data)).read(MAX_LOG_BYTES + 1)
        except BadGzipFile, EOFError, zlib.error:
            raise UserFacingError(f"{filename} is a damaged or incomplete gzip file.") from None
    headings = {name: (name, *synonyms) for name, synonyms in columns.items()}
    return stream_table(data, filename, headings, list(columns), MAX_LOG_BYTES)


def _normalize_label(cell: str) -> str:
    text = collapse_lines(unicodedata.normalize("NFKC", cell)).replace("’", "'")
    key = "" if _NULL_PATTERN.fullmatch(text) else text.casefold()
    return key[:-2] if key.endswith((".0", ",0")) and key[:-2].isdigit() else key


def _parse_days(cells: list[str], filename: str) -> list[int]:
    """Returns integers unchanged, and dates as spreadsheet serial numbers."""
    texts = [collapse_lines(cell) for cell in cells]
    try:
        day_first = is_day_first(texts)
        return [_parse_day(text, day_first) for text in texts]
    except AmbiguousDateError as ambiguity:
        raise UserFacingError(f"{filename}: {ambiguity} Write dates like 2026-03-25.") from None
    except UserFacingError as error:
        raise UserFacingError(
            f"{filename}: a day is a whole number or a date, but {error}"
        ) from None


def _parse_day(text: str, day_first: bool) -> int:
    if number := _INTEGER_PATTERN.fullmatch(text):
        return int(re.sub(r"[,. ']", "", number[1]))
    return parse_datetime(text, day_first=day_first)[0].toordinal() - SPREADSHEET_EPOCH.toordinal()
