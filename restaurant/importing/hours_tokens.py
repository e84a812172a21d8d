"""Splits opening hours into tokens: days, time spans, keywords and punctuation."""

import re
from dataclasses import dataclass

from restaurant.errors import UserFacingError
from restaurant.importing.keywords import load_keyword_index
from restaurant.importing.normalization import quote_text

WEEK = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
MINUTES_PER_DAY = 24 * 60
EXAMPLE = "Mon-Fri 11am-10pm, closed Fri 1pm-2pm; Dec 25 off"

_HALF_DAY = MINUTES_PER_DAY // 2
_REWRITES = {
    r"\b([ap])\.m\b\.?": r"\1m",
    r"\bbetween (.+?) and\b": r"\1 -",
    r"[–—−~]|\b(?:to|through|thru|until|till|til)\b": "-",
    r"\b(?:12 ?)?(?:noon|midday)\b": "12pm",
    r"\b(?:12 ?)?midnight\b": "12am",
    r"\bevery day\b|\b(?:7|seven) days(?: a week)?\b": "daily",
    r"\b24 ?(?:hours|hrs|h)\b(?!\d)|\ball day\b|\balways\b|\b24/7\b": "00:00-24:00",
}
_DAYS = load_keyword_index("days")
_DAY = rf"(?:{'|'.join(_DAYS)})\b\.?"
_TIME = r"(\d{1,2})(?:[:.h]?(\d\d)|h)? *(am|pm)?"
# Keyed by token kind: Times, Days, Jumu'ah, Break, Closed, Not, eXcept. The first match wins.
_PATTERNS = {
    "T": rf"{_TIME} *- *{_TIME}(?!\d)",
    "J": r"(?:fri(?:day)? prayers?|jumm?[ou]?['’]?ah?)\b",
    "D": rf"({_DAY})(?: *- *({_DAY}))?(?: *-)?",
    "B": r"(?:(?:lunch |afternoon )?break|prayers?|salah|salat|namaz)\b",
    "C": r"(?:but )?(?:closed|shut|off|not open)\b",
    "N": r"(?:but )?not\b",
    "X": r"(?:except|excluding|apart from|but)\b",
    ",": r",|opens?\b",
    ";": ";",
    "(": r"\(",
    ")": r"\)",
    "": r"[\s:./&]|(?:from|on|and|for|during|with a|every|public|bank)\b",
}


@dataclass(frozen=True)
class Token:
    kind: str  # A key of _PATTERNS.
    text: str
    days: frozenset[str] = frozenset()
    minutes: range = range(0)  # After midnight. Values past MINUTES_PER_DAY are the next morning.


def tokenize_hours(text: str) -> list[Token]:
    """Raises UserFacingError at the first character that belongs to no token."""
    text = text.lower()
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    tokens = []
    while text:
        token = _read_token(text)
        text = text.removeprefix(token.text)
        if token.kind:
            tokens.append(token)
    return tokens


def build_syntax_error(text: str) -> UserFacingError:
    return UserFacingError(
        f"{quote_text(text)} cannot be read as opening hours. Write them as: {EXAMPLE}."
    )


def _read_token(text: str) -> Token:
    for kind, pattern in _PATTERNS.items():
        if match := re.match(pattern, text):
            days = _parse_days(match) if kind == "D" else frozenset()
            return Token(kind, match[0], days, _parse_span(match) if kind == "T" else range(0))
    raise build_syntax_error(text)


def _parse_days(match: re.Match[str]) -> frozenset[str]:
    names = [_DAYS[word.rstrip(".")] for word in match.groups() if word]
    first, *rest = "-".join(names).split("-")
    if not rest:
        return frozenset([first])
    if "PH" in (first, *rest) or first == rest[-1]:
        raise build_syntax_error(match[0])
    start = WEEK.index(first)
    day_count = (WEEK.index(rest[-1]) - start) % 7 + 1
    return frozenset(WEEK[(start + offset) % 7] for offset in range(day_count))


def _parse_span(match: re.Match[str]) -> range:
    opening, closing = match.group(1, 2, 3), match.group(4, 5, 6)
    start, end = _parse_time(*opening), _parse_time(*closing)
    is_start_ambiguous, is_end_ambiguous = (
        not meridiem and 1 <= int(hour) <= 12 and not hour.startswith("0")
        for hour, _, meridiem in (opening, closing)
    )
    duration = (end - start) % _HALF_DAY or _HALF_DAY
    if is_start_ambiguous and closing[2]:  # "5-11pm" starts within the twelve hours before its end.
        start = (end - duration) % MINUTES_PER_DAY
    elif is_end_ambiguous and (opening[2] or is_start_ambiguous):
        if not opening[2] and not (opening[1] and closing[1] and start < end):
            raise UserFacingError(
                f"{quote_text(match[0])} needs am and pm, or the 24-hour clock: 09:00-17:00."
            )
        end = (start + duration) % MINUTES_PER_DAY
    has_invalid_minute = max(int(opening[1] or 0), int(closing[1] or 0)) > 59
    if start >= MINUTES_PER_DAY or end > 2 * MINUTES_PER_DAY or has_invalid_minute:
        raise UserFacingError(f"{quote_text(match[0])} is not a valid time range.")
    return range(start, end if end > start else end + MINUTES_PER_DAY)


def _parse_time(hour: str, minute: str | None, meridiem: str | None) -> int:
    is_12_hour = meridiem and int(hour) <= 12
    hours = int(hour) % 12 + 12 * (meridiem == "pm") if is_12_hour else int(hour)
    return hours * 60 + int(minute or 0)
