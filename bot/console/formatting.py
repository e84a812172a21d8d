"""Formats numbers and dates for the pages and reports."""

from collections.abc import Mapping
from datetime import date

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.ordering.money import format_money
from restaurant.service.reports.models import Rate, VoteCounts

EMPTY_PLACEHOLDER = "–"
CERTIFICATE_WARNING_DAYS = 45


def format_count(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def format_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def format_percent(share: float | None) -> str:
    return EMPTY_PLACEHOLDER if share is None else f"{share:.0%}"


def format_interval(counts: Rate | VoteCounts) -> str:
    low, high = counts.interval
    return f"{low * 100:.0f}–{high:.0%}"


def format_amounts(by_currency: Mapping[str, int]) -> str:
    """For example: £12.00 + ¥800. Currencies are never added together."""
    parts = [format_money(amount, currency) for currency, amount in sorted(by_currency.items())]
    return " + ".join(parts) or EMPTY_PLACEHOLDER


def format_certificate_warning(evidence: HalalEvidence, today: date) -> str:
    """Returns "" unless the certificate expires within `CERTIFICATE_WARNING_DAYS` of `today`."""
    if evidence.standing is not HalalStatus.CERTIFIED or evidence.expires is None:
        return ""
    if evidence.has_expired(today):
        return (
            f"The Halal certificate expired on {format_date(evidence.expires)}, so it counts as "
            "none."
        )
    if (evidence.expires - today).days > CERTIFICATE_WARNING_DAYS:
        return ""
    return (
        f"The Halal certificate expires on {format_date(evidence.expires)}. After that it counts "
        "as none."
    )
