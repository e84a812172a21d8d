"""The grammar of weekly opening hours, as regular expressions over token kinds."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from restaurant.errors import UserFacingError
from restaurant.importing.hours_tokens import (
    MINUTES_PER_DAY,
    WEEK,
    Token,
    build_syntax_error,
    tokenize_hours,
)
from restaurant.importing.normalization import quote_text


class Effect(Enum):
    OPEN = auto()
    CLOSE = auto()
    EXCEPT = auto()  # "except Fri 1-2pm" is a break; "except Sun 12-8pm" is that day's hours.


_DAYS = "D(?:,?D)*+"
_TRAILING_DAYS = "D++(?:,D++(?![TCB]))*"  # Stops before the days that start the next clause.
_PREFIX = "(?=[XNCBJ])(?:X?C|[XN])?+[BJ]*+"
_SUFFIX = "(?:C?B|C|J)(?![CBJDT])"
_REASON = "(?:[BJ]++(?![DT]))?"
_TIMES = f"T(?:,?T(?!{_SUFFIX}))*"
_GRAMMAR = (
    (Effect.CLOSE, f"(?:{_DAYS})?T{_SUFFIX}"),  # Fr 13:00-14:00 off
    (Effect.OPEN, rf"{_DAYS}(?:,?\(?[XN](?P<excluded>{_DAYS})\)?)?[,;]?{_TIMES}"),  # Mon 9am-5pm
    (Effect.OPEN, f"{_TIMES}(?:(?:,(?!D++[TCB]))?{_TRAILING_DAYS})?"),  # 9am-5pm daily
    (Effect.CLOSE, f"{_DAYS}(?=[CBJ]){_PREFIX}(?:{_TIMES}{_REASON})?"),  # Fri closed 1-2pm
    (Effect.CLOSE, f"{_PREFIX}T+{_TRAILING_DAYS}{_REASON}"),  # closed 1-2pm Fri
    (Effect.CLOSE, f"{_PREFIX}D*+[CBJ]*{_TIMES}{_REASON}"),  # closed Fri 1-2pm
    (Effect.CLOSE, f"{_PREFIX}{_TRAILING_DAYS}{_REASON}"),  # closed Mon
    (Effect.CLOSE, "C?[BJ]+"),  # A break without times, which _build_clause refuses.
)


@dataclass
class Clause:
    effect: Effect
    text: str
    days: frozenset[str]
    minutes: frozenset[int]  # Empty in a closure of whole days.
    separator: str  # The punctuation before the clause.
    section: int  # The number of semicolons before the clause.
    has_inherited_days: bool = False


def parse_clauses(text: str) -> list[Clause]:
    """Every token belongs to a clause and every clause has days, or UserFacingError is raised."""
    tokens = _drop_redundant_brackets(tokenize_hours(text))
    kinds = "".join(token.kind for token in tokens)
    clauses: list[Clause] = []
    end = 0
    while (start := len(kinds) - len(kinds[end:].lstrip(",;()"))) < len(kinds):
        separator = kinds[end:start]
        for effect, pattern in _GRAMMAR:
            if match := re.compile(pattern).match(kinds, start):
                _append_clause(clauses, _build_clause(effect, match, tokens, separator))
                end = match.end()
                break
        else:
            raise build_syntax_error(_join_tokens(tokens[start:]))
    return clauses


def _drop_redundant_brackets(tokens: list[Token]) -> list[Token]:
    """Brackets around only times, days or a reason do not delimit a clause."""
    groups = re.finditer(r"\((?:T+|D+|[BJ]+)\)", "".join(token.kind for token in tokens))
    indexes = {index for group in groups for index in (group.start(), group.end() - 1)}
    return [token for index, token in enumerate(tokens) if index not in indexes]


def _build_clause(
    effect: Effect, match: re.Match[str], tokens: list[Token], separator: str
) -> Clause:
    kinds, members = match[0], tokens[match.start() : match.end()]
    text = _join_tokens(members)
    days = frozenset(day for token in members for day in token.days)
    minutes = frozenset(minute for token in members for minute in token.minutes)
    if len(minutes) < sum(len(token.minutes) for token in members):
        raise UserFacingError(
            f"The times in {quote_text(text)} overlap. Write “closed” before a break."
        )
    if not minutes and re.search("[BJ]", kinds):
        raise UserFacingError(
            f"{quote_text(text)} needs its start and end, such as: closed Fri 1pm-2pm."
        )
    if match.groupdict().get("excluded"):
        days -= {day for token in tokens[slice(*match.span("excluded"))] for day in token.days}
        if not days:
            raise _build_scope_error(text)
    if re.match("X?[CN]DD+T", kinds):  # "closed Mon and Fri 1-2pm" may close all of Monday.
        raise _build_scope_error(text)
    if "J" in kinds:
        if days - {"Fr"}:
            raise _build_scope_error(text)
        days = frozenset(["Fr"])
    if effect is Effect.CLOSE and days and minutes == frozenset(range(MINUTES_PER_DAY)):
        minutes = frozenset()
    if re.fullmatch("XD+[T,]+|[XN][D,]+", kinds):
        effect = Effect.EXCEPT
    return Clause(effect, text, days, minutes, separator, match.string.count(";", 0, match.start()))


def _append_clause(clauses: list[Clause], clause: Clause) -> None:
    if not clause.days:
        clause.days, clause.has_inherited_days = _inherit_days(clauses, clause), True
    if clause.effect is Effect.EXCEPT and not clause.minutes:
        if clauses and clause.days < clauses[-1].days:
            clauses[-1].days -= clause.days
            return
        if clauses and clauses[-1].effect is Effect.CLOSE:
            raise _build_scope_error(clause.text)
        clause.effect = Effect.CLOSE
    clauses.append(clause)


def _inherit_days(previous: list[Clause], clause: Clause) -> frozenset[str]:
    """Returns the days for a `clause` that names none."""
    openings = [other for other in previous if other.effect is Effect.OPEN]
    if clause.effect is Effect.OPEN and openings:
        raise _build_scope_error(clause.text)
    candidates = [other.days for other in openings if other.section == clause.section]
    if len(set(candidates)) > 1 and "," in clause.separator:
        raise _build_scope_error(clause.text)
    return candidates[-1] if candidates else frozenset(WEEK)


def _build_scope_error(text: str) -> UserFacingError:
    return UserFacingError(
        f"It is not clear which days {quote_text(text)} applies to. Give each rule its own days, "
        "such as: Mon-Sun 11am-10pm, closed Mon, closed Fri 1pm-2pm."
    )


def _join_tokens(tokens: list[Token]) -> str:
    return " ".join(token.text for token in tokens)
