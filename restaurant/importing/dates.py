"""Parses dates and times in written, point-of-sale and spreadsheet formats."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from dateutil import parser

from restaurant.errors import UserFacingError
from restaurant.importing.normalization import quote_text

SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001  Spreadsheets store local time.

_DAY_MONTH_PATTERN = re.compile(r"(?:[^\W\d]+,? )?(\d\d?)[-/. ](\d\d?)[-/. ]\d{2,4}\b")
_TIME_PATTERN = re.compile(r"(?i)\d:\d\d|\d ?[ap]\.?m\b|\dT\d")
_MISSING_YEAR_SENTINEL = datetime.min  # noqa: DTZ901  A zone here would be copied into the result.


class AmbiguousDateError(UserFacingError):
    def __init__(self, text: str) -> None:
        super().__init__(
            f"the file does not show whether {quote_text(text)} starts with the day or the month."
        )
        self.text = text


def is_day_first(texts: Iterable[str]) -> bool:
    """Infers the order from a date such as 25/03/2026, or raises `AmbiguousDateError`."""
    starts = ((text, _DAY_MONTH_PATTERN.match(text)) for text in texts)
    pairs = [(text, int(start[1]), int(start[2])) for text, start in starts if start]
    orders = {first > 12 for _, first, second in pairs if max(first, second) > 12}
    if len(orders) == 1:
        return orders.pop()
    for text, first, second in pairs:
        if first != second:
            raise AmbiguousDateError(text)
    return True


def parse_datetime(text: str, *, day_first: bool) -> tuple[datetime, bool]:
    """Returns the timestamp, naive unless `text` has a zone, and whether `text` has a time."""
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):  # A spreadsheet serial number.
        days = float(text.replace(",", "."))
        return SPREADSHEET_EPOCH + timedelta(seconds=round(days * 86400)), not days.is_integer()
    if re.fullmatch(r"\d{10}(\d{3})?", text):  # Unix time, in seconds or milliseconds.
        return datetime.fromtimestamp(int(text[:10]), UTC), True
    try:
        is_numeric = _DAY_MONTH_PATTERN.match(text) is not None
        timestamp = parser.parse(
            text[:80], default=_MISSING_YEAR_SENTINEL, dayfirst=day_first and is_numeric
        )
    except ValueError, OverflowError:
        raise UserFacingError(
            f"{quote_text(text)} is not a date. Write it like 2026-03-25 19:30."
        ) from None
    if timestamp.year < 1970:
        raise UserFacingError(f"{quote_text(text)} has no year. Write it like 2026-03-25 19:30.")
    return timestamp, _TIME_PATTERN.search(text) is not None
