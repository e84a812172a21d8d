"""The report as JSON and CSV."""

import json
from collections.abc import Iterator
from typing import Any

from bot.console.report.action_items import list_action_items
from restaurant.importing.table_reader import format_csv
from restaurant.ordering.money import to_decimal
from restaurant.service.reports.models import (
    BreakdownRow,
    Comment,
    FeedbackReport,
    Funnel,
    MissedPhrase,
    Rate,
    VoteCounts,
)

CSV_COLUMNS = (
    *("section", "name", "restaurant", "thumbs_on", "up", "down", "share_up", "low", "high"),
    *("shown", "added", "ordered", "revenue", "currency", "times", "customers", "reasons"),
    "sample",
    *("add_rate", "add_rate_low", "add_rate_high"),
    *("order_rate", "order_rate_low", "order_rate_high"),
)


def render_json(report: FeedbackReport) -> str:
    def serialize_row(row: BreakdownRow) -> dict[str, Any]:
        restaurant = report.get_restaurant_name(row.restaurant_id)
        return {
            "id": row.id,
            "name": row.name,
            **({"restaurant": restaurant} if restaurant else {}),
            **_serialize_votes_by_kind(row),
            "funnel": _serialize_funnel(row.funnel),
            "sample": row.sample,
        }

    document = {
        "up": report.up,
        "down": report.down,
        "since": report.since and report.since.isoformat(),
        "until": report.until and report.until.isoformat(),
        "timezone": report.timezone,
        "restaurants": list(report.restaurants.values()),
        "sample": report.sample,
        "next_steps": list_action_items(report),
        **_serialize_votes_by_kind(report.total),
        "funnel": _serialize_funnel(report.total.funnel),
        "trend_unit": report.trend_unit,
        "trend": [
            {"start": period.id, **_serialize_votes_by_kind(period)} for period in report.trend
        ],
        **{
            f"by_{dimension}": list(map(serialize_row, rows))
            for dimension, rows in report.breakdowns.items()
        },
        "needs_attention": [
            serialize_row(dislike.dish)
            | {"thumbs_on": dislike.kind, "customers": _serialize_votes(dislike.customers)}
            | {"reasons": [{"text": text, "times": times} for text, times in dislike.reasons]}
            for dislike in report.needs_attention
        ],
        "comments": [_serialize_comment(report, comment) for comment in report.comments],
        "not_on_menu": [_serialize_missed_phrase(report, phrase) for phrase in report.not_on_menu],
        "not_understood": [
            _serialize_missed_phrase(report, phrase) for phrase in report.not_understood
        ],
    }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def render_csv(report: FeedbackReport) -> str:
    """One table, to be filtered by its `section` column."""
    rows = ([row.get(column) for column in CSV_COLUMNS] for row in _iter_csv_rows(report))
    return format_csv([CSV_COLUMNS, *rows])


def _iter_csv_rows(report: FeedbackReport) -> Iterator[dict[str, Any]]:
    def get_key_columns(section: str, entry: BreakdownRow) -> dict[str, Any]:
        restaurant = report.get_restaurant_name(entry.restaurant_id)
        sample = report.total.sample if section == report.trend_unit else entry.sample
        return {
            "section": section,
            "name": entry.name,
            "restaurant": restaurant,
            "sample": sample,
        }

    sections = {"total": [report.total], report.trend_unit: report.trend, **report.breakdowns}
    for section, entries in sections.items():
        for entry in entries:
            row = get_key_columns(section, entry)
            funnel = _serialize_funnel(entry.funnel)
            revenue = funnel.pop("revenue")
            counts = funnel if entry.funnel.shown else {}
            yield (row | {"thumbs_on": "suggestion"} | _serialize_votes(entry.suggested) | counts)
            if section not in ("method", "place"):
                yield row | {"thumbs_on": "eaten"} | _serialize_votes(entry.eaten)
            for currency, amount in revenue.items():
                yield row | {"revenue": amount, "currency": currency}
    for dislike in report.needs_attention:
        reasons = "; ".join(f"{text} ({times})" for text, times in dislike.reasons)
        reason_columns = {"thumbs_on": dislike.kind, "reasons": reasons}
        yield (
            get_key_columns("needs_attention", dislike.dish)
            | _serialize_votes(dislike.customers)
            | reason_columns
        )
    for comment in report.comments:
        counts = {"up" if comment.is_up else "down": comment.times}
        reason = {"thumbs_on": comment.kind, "reasons": comment.text}
        yield get_key_columns("comments", comment.subject) | counts | reason
    for section in ("not_on_menu", "not_understood"):
        for phrase in getattr(report, section):
            yield {"section": section, "name": phrase.text} | _serialize_missed_phrase(
                report, phrase
            )


def _serialize_votes_by_kind(entry: BreakdownRow) -> dict[str, Any]:
    return {
        "suggestions": _serialize_votes(entry.suggested),
        "eaten": _serialize_votes(entry.eaten),
    }


def _serialize_votes(counts: VoteCounts) -> dict[str, Any]:
    shares = _serialize_rate(Rate(counts.up, counts.votes), "share_up", "low", "high")
    return {"up": counts.up, "down": counts.down} | shares


def _serialize_rate(rate: Rate, *keys: str) -> dict[str, float | None]:
    """`keys` name the share, and the lower and upper bound of its interval."""
    values = zip(keys, (rate.share or 0, *rate.interval), strict=True)
    return {key: round(value, 4) if rate.trials else None for key, value in values}


def _serialize_funnel(funnel: Funnel) -> dict[str, Any]:
    revenue = {
        code: str(to_decimal(amount, code)) for code, amount in sorted(funnel.revenue.items())
    }
    return {
        **vars(funnel),
        "revenue": revenue,
        **_serialize_rate(funnel.add_rate, "add_rate", "add_rate_low", "add_rate_high"),
        **_serialize_rate(funnel.order_rate, "order_rate", "order_rate_low", "order_rate_high"),
    }


def _serialize_comment(report: FeedbackReport, comment: Comment) -> dict[str, Any]:
    return {
        "name": comment.subject.name,
        "restaurant": report.get_restaurant_name(comment.subject.restaurant_id),
        "thumbs_on": comment.kind,
        "thumb": "up" if comment.is_up else "down",
        "text": comment.text,
        "times": comment.times,
        "sample": comment.subject.sample,
    }


def _serialize_missed_phrase(report: FeedbackReport, phrase: MissedPhrase) -> dict[str, Any]:
    return {
        "text": phrase.text,
        "restaurant": report.get_restaurant_name(phrase.restaurant_id),
        "times": phrase.times,
        "customers": phrase.customers,
        "sample": phrase.sample,
    }
