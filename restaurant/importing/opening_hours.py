"""Converts free-form opening hours to OpenStreetMap's opening_hours syntax."""

import re
from collections import defaultdict
from itertools import groupby

from opening_hours import validate

from restaurant.errors import UserFacingError
from restaurant.importing.hours_clauses import Clause, Effect, parse_clauses
from restaurant.importing.hours_tokens import EXAMPLE, MINUTES_PER_DAY, WEEK, build_syntax_error
from restaurant.importing.normalization import clean_text, quote_text

MAX_LENGTH = 1000
# Times that could be a break or a day's hours are judged by duration, and refused in between.
_MAX_IMPLIED_BREAK_MINUTES = 2 * 60
_MAX_AMBIGUOUS_MINUTES = 4 * 60

_MONTH = r"\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?![a-z])"
_SOLAR_EVENT = "sunrise|sunset|dawn|dusk"
_SECTION_SEPARATOR = re.compile(rf"[;\n]|(?:(?<=:\d\d)|(?<=[ap]m)|(?<=off)), *(?={_MONTH})")
_CALENDAR_SELECTOR = re.compile(rf"{_MONTH}|easter|week \d|SH|\[-?\d|{_SOLAR_EVENT}")
_CALENDAR_TIME = rf"(?:\d\d:\d\d|\(?(?:{_SOLAR_EVENT})(?:[+-]\d\d:\d\d\))?)"
_CALENDAR_CLOSURE = re.compile(r'[^:]+ (?:off|closed)(?: ".*")?')
_CALENDAR_OPENING = re.compile(rf'.*{_CALENDAR_TIME} ?- ?{_CALENDAR_TIME}(?: open)?(?: ".*")?')

type Schedule = defaultdict[str, frozenset[int]]  # Open minutes by day, as in Token.minutes.


def parse_opening_hours(text: str) -> str:
    """Weekly hours are rewritten. Calendar rules, such as "Dec 25 off", stay as they are.

    In OpenStreetMap's syntax, a rule after a semicolon replaces its days, including the end of
    the previous night. An owner never means that, so weekdays are joined by commas.
    """
    if len(text) > MAX_LENGTH or not any(map(str.isalnum, text)):
        raise UserFacingError(
            f"Opening hours of up to {MAX_LENGTH} characters are needed: {EXAMPLE}."
        )
    sections = [section.strip() for section in _SECTION_SEPARATOR.split(clean_text(text))]
    calendar_rules = list(filter(_CALENDAR_SELECTOR.search, sections))
    for rule in calendar_rules:
        is_complete = _CALENDAR_CLOSURE.fullmatch(rule) or _CALENDAR_OPENING.fullmatch(rule)
        if not (is_complete and validate(rule)):
            raise build_syntax_error(rule)
    clauses = parse_clauses(";".join(part for part in sections if part not in calendar_rules))
    schedule = _build_schedule(clauses)
    weekly_rule = _format_week(schedule)
    if not weekly_rule and all(map(_CALENDAR_CLOSURE.fullmatch, calendar_rules)):
        raise UserFacingError(
            "Those hours have no day open. To stop taking orders, pause the shop."
        )
    has_holidays = any("PH" in clause.days for clause in clauses)
    holiday_rule = f"PH {_format_minutes(schedule['PH']) or 'off'}" if has_holidays else ""
    return "; ".join(filter(None, [weekly_rule, holiday_rule, *calendar_rules]))


def _build_schedule(clauses: list[Clause]) -> Schedule:
    """Applies openings in order, then closed days, then breaks."""
    schedule: Schedule = defaultdict(frozenset)
    last_openings: dict[str, Clause] = {}
    closures = []
    for index, clause in enumerate(clauses):
        if _is_closure(clause, clauses[index - 1] if index else None, schedule):
            # A later opening for fewer days overrides it, as in "Mo-Su off; Fr 10:00-12:00".
            overrides = [
                later.days
                for later in clauses[index + 1 :]
                if later.effect is Effect.OPEN and later.days < clause.days
            ]
            closures.append((clause, clause.days.difference(*overrides)))
            continue
        for day in clause.days:
            is_extra = day in last_openings and _is_extra_shift(clause, last_openings[day])
            is_kept = is_extra and schedule[day].isdisjoint(clause.minutes)
            schedule[day] = schedule[day] | clause.minutes if is_kept else clause.minutes
            last_openings[day] = clause
    for clause, days in sorted(closures, key=lambda closure: bool(closure[0].minutes)):
        if clause.minutes:
            _subtract_break(schedule, clause, days)
        else:
            schedule.update(dict.fromkeys(days, frozenset()))
    return schedule


def _is_closure(clause: Clause, previous: Clause | None, schedule: Schedule) -> bool:
    if clause.effect is Effect.CLOSE:
        return True
    if not any(clause.minutes < schedule[day] for day in clause.days):
        return False
    is_exception = clause.effect is Effect.EXCEPT
    if is_exception and len(clause.minutes) <= _MAX_IMPLIED_BREAK_MINUTES:
        return True
    follows_closure = previous and previous.effect is not Effect.OPEN and clause.separator in ","
    if (is_exception or follows_closure) and len(clause.minutes) <= _MAX_AMBIGUOUS_MINUTES:
        raise UserFacingError(
            f"{quote_text(clause.text)} could be a break or that day's opening hours. Write "
            "“closed” before a break, or a semicolon before opening hours."
        )
    return False


def _is_extra_shift(clause: Clause, earlier: Clause) -> bool:
    """True for "Mo-Fr 11-14, Fr 18-22". After a semicolon, only if the days are the same."""
    is_related = clause.section == earlier.section or clause.days == earlier.days
    return clause.effect is Effect.OPEN and is_related


def _subtract_break(schedule: Schedule, clause: Clause, days: frozenset[str]) -> None:
    open_count = sum(map(len, schedule.values()))
    for day in days:
        if day == "PH" or clause.has_inherited_days:  # Includes that day's overnight hours.
            schedule[day] -= clause.minutes | _shift_minutes(clause.minutes, 1)
            continue
        for offset in (-1, 0, 1):
            adjacent_day = WEEK[(WEEK.index(day) + offset) % 7]
            schedule[adjacent_day] -= _shift_minutes(clause.minutes, -offset)
    if sum(map(len, schedule.values())) == open_count:
        raise UserFacingError(
            f"{quote_text(clause.text)} is outside the opening hours. Check its day and time."
        )


def _shift_minutes(minutes: frozenset[int], day_count: int) -> frozenset[int]:
    return frozenset(minute + day_count * MINUTES_PER_DAY for minute in minutes)


def _format_week(schedule: Schedule) -> str:
    # A span that starts after midnight is written under the next day.
    days: Schedule = defaultdict(frozenset)
    for index, day in enumerate(WEEK):
        for start, end in _find_spans(schedule[day]):
            offset = start // MINUTES_PER_DAY
            days[WEEK[(index + offset) % 7]] |= _shift_minutes(
                frozenset(range(start, end)), -offset
            )
    rules = []
    for minutes, group in groupby(WEEK, days.__getitem__):
        first, *rest = group
        if minutes:
            rules.append(f"{'-'.join([first, *rest[-1:]])} {_format_minutes(minutes)}")
    return "24/7" if rules == ["Mo-Su 00:00-24:00"] else ", ".join(rules)


def _find_spans(minutes: frozenset[int]) -> list[tuple[int, int]]:
    starts = sorted(minute for minute in minutes if minute - 1 not in minutes)
    ends = sorted(minute + 1 for minute in minutes if minute + 1 not in minutes)
    return list(zip(starts, ends, strict=True))


def _format_minutes(minutes: frozenset[int]) -> str:
    spans = []
    for start, end in _find_spans(minutes):
        is_overnight = MINUTES_PER_DAY < end <= start + MINUTES_PER_DAY
        times = (start, end - MINUTES_PER_DAY if is_overnight else end)
        spans.append("-".join(f"{time // 60:02}:{time % 60:02}" for time in times))
    return ",".join(spans)
