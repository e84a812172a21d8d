"""Parses and serialises a restaurant's Halal evidence."""

import re
from collections.abc import Mapping
from dataclasses import fields, replace
from datetime import date
from typing import Any

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing.field_validation import MAX_NAME_LENGTH
from restaurant.importing.flags import read_optional_flag
from restaurant.importing.keywords import look_up_keyword
from restaurant.importing.normalization import collapse_lines, normalize_text, quote_text

EVIDENCE_FIELDS = tuple(field.name for field in fields(HalalEvidence))
_DATE_FIELDS = ("expires", "checked")
_BOOLEAN_FIELDS = ("stunned", "pork_on_premises", "alcohol_on_premises", "shared_fryers")


def update_evidence(evidence: HalalEvidence, changes: Mapping[str, str]) -> HalalEvidence:
    """The keys of `changes` are from `EVIDENCE_FIELDS`. An empty value clears its field."""
    values: dict[str, Any] = {}
    for name, text in changes.items():
        if name not in EVIDENCE_FIELDS:
            raise UserFacingError(
                f"Halal evidence has no {quote_text(name)}. It has {', '.join(EVIDENCE_FIELDS)}."
            )
        with prefix_errors(f"Halal evidence, {name.replace('_', ' ')}"):
            values[name] = _parse_field(name, collapse_lines(text))
    evidence = replace(evidence, **values)
    if evidence.standing == HalalStatus.CERTIFIED and not evidence.certifier:
        raise UserFacingError(
            "A certified restaurant needs its certifier's name, for customers to check."
        )
    return evidence


def serialize_evidence(evidence: HalalEvidence) -> dict[str, str | bool]:
    """Returns the non-empty fields as JSON values."""
    values: dict[str, str | bool] = {}
    for name in EVIDENCE_FIELDS:
        value = getattr(evidence, name)
        if value not in (None, "", HalalStatus.UNKNOWN):
            values[name] = (
                value.isoformat() if name in _DATE_FIELDS else getattr(value, "value", value)
            )
    return values


def _parse_field(name: str, text: str) -> object:
    if name == "standing":
        if standing := look_up_keyword("standings", text or "unknown"):
            return HalalStatus(standing)
        raise UserFacingError(f"{quote_text(text)} is not one of {', '.join(HalalStatus)}.")
    if name in _DATE_FIELDS:
        return parse_date(text) if text else None
    if name in _BOOLEAN_FIELDS:
        return read_optional_flag(text, subject=name.partition("_")[0])
    if len(text) > MAX_NAME_LENGTH:
        raise UserFacingError(f"It can have at most {MAX_NAME_LENGTH} characters.")
    return text


def parse_date(text: str) -> date:
    """Accepts common date formats. Raises `UserFacingError` if `text` is ambiguous."""
    words = re.sub(
        r"(?<=\d)(st|nd|rd|th)\b", "", normalize_text(re.sub(r"[T ]\d\d:\d\d.*", "", text))
    )
    dates = set()
    for date_format in ("Y m d", "d m Y", "m d Y", "d b Y", "d B Y", "b d Y", "B d Y"):
        try:
            dates.add(date.strptime(words, re.sub(r"(\w)", r"%\1", date_format)))
        except ValueError:
            continue
    if len(dates) != 1:
        reason = "could be either of two dates" if dates else "is not a date"
        raise UserFacingError(
            f"{quote_text(text)} {reason}. Write it as year-month-day, such as 2030-12-31."
        )
    return dates.pop()
