"""Builds the feedback report."""

from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from restaurant.importing.normalization import normalize_text
from restaurant.ordering.menu import Meal
from restaurant.ordering.shop import Restaurant
from restaurant.service.application import UnitOfWork
from restaurant.service.reports import periods
from restaurant.service.reports.disliked_dishes import find_disliked_dishes
from restaurant.service.reports.models import BreakdownRow, Comment, FeedbackReport, MissedPhrase
from restaurant.storage import reports as report_queries
from restaurant.storage.reports import ReportFilter
from restaurant.storage.unmatched_messages import MissKind

MAX_PHRASES = 50
MAX_COMMENTS = 500

_METHOD_LABELS = {
    "taste": "Taste graph",
    "alternative": "Alternatives",
    "lufm": "LUFM",
    "usual": "Their usual",
    "popular": "Popular",
    "group": "Group plans",
    "nearby": "Nearby",
}
_MEAL_LABELS = {meal.value: meal.value.capitalize() for meal in Meal}
_CHANNEL_LABELS = {"web": "Web", "telegram": "Telegram", "rest": "REST"}


def build_feedback_report(
    unit: UnitOfWork,
    restaurant: Restaurant | None = None,
    since: date | None = None,
    until: date | None = None,
) -> FeedbackReport:
    """A vote is dated by its impression, so that every value covers the same rows."""
    restaurants_by_id = {restaurant.id: restaurant} if restaurant else unit.restaurants
    zone = _get_common_timezone(restaurants_by_id.values())
    report_filter = ReportFilter(
        restaurant.id if restaurant else None, *periods.get_period_bounds(since, until, zone)
    )

    total, context_breakdowns = _aggregate_by_context(unit, report_filter)
    dishes, places = _aggregate_by_subject(unit, report_filter)
    trend_unit, trend = _compute_trend(unit, report_filter, zone)
    return FeedbackReport(
        created_at=unit.now.astimezone(ZoneInfo(zone)),
        timezone=zone,
        since=since,
        until=until,
        restaurants={id: restaurants_by_id[id].name for id in restaurants_by_id},
        total=total,
        trend_unit=trend_unit,
        trend=trend,
        breakdowns={"dish": dishes, "place": places, **context_breakdowns},
        needs_attention=find_disliked_dishes(unit, report_filter, dishes),
        comments=_list_comments(unit, report_filter, [*dishes, *places]),
        not_on_menu=_list_missed_phrases(unit, report_filter, "not_on_menu"),
        not_understood=_list_missed_phrases(unit, report_filter, "not_understood"),
    )


def _get_common_timezone(restaurants: Iterable[Restaurant]) -> str:
    zones = {restaurant.shop.timezone for restaurant in restaurants}
    return zones.pop() if len(zones) == 1 else "UTC"


def _aggregate_by_context(
    unit: UnitOfWork, report_filter: ReportFilter
) -> tuple[BreakdownRow, dict[str, list[BreakdownRow]]]:
    """Returns the total, and its breakdowns by method, meal, channel and restaurant."""
    rows = list(report_queries.sum_by_context(unit.tx, report_filter))

    def group_rows(column: str, names: dict[Any, str]) -> list[BreakdownRow]:
        """Groups by `column`, in the order of `names`. Other keys come last."""
        groups: dict[Any, list[Any]] = {key: [] for key in names}
        for row in rows:
            groups.setdefault(getattr(row, column), []).append(row)
        return [
            _sum_rows(unit, group, BreakdownRow(names.get(key, str(key).capitalize()), str(key)))
            for key, group in groups.items()
            if key and group
        ]

    restaurants = {id: restaurant.name for id, restaurant in unit.restaurants.items()}
    return _sum_rows(unit, rows, BreakdownRow("All")), {
        "method": group_rows("method", _METHOD_LABELS),
        "meal": group_rows("meal", _MEAL_LABELS),
        "channel": group_rows("channel", _CHANNEL_LABELS),
        "restaurant": group_rows("restaurant_id", restaurants),
    }


def _aggregate_by_subject(
    unit: UnitOfWork, report_filter: ReportFilter
) -> tuple[list[BreakdownRow], list[BreakdownRow]]:
    """Returns the rows of dishes and of places, each by descending vote count."""
    dishes: dict[tuple[int | None, str], BreakdownRow] = {}
    places: dict[tuple[int | None, str], BreakdownRow] = {}
    for row in report_queries.sum_by_subject(unit.tx, report_filter):
        entries = places if row.kind == "place" else dishes
        key = (row.restaurant_id, row.subject_id)
        if key not in entries:
            entries[key] = BreakdownRow(row.name, row.subject_id, row.restaurant_id)
        _add_row(unit, row, entries[key])
    for restaurant in unit.restaurants.values():
        for dish in restaurant.menu.dishes:
            if entry := dishes.get((restaurant.id, dish.id)):
                entry.name = dish.name  # It may have been renamed since it was shown.

    def sort_rows(entries: Iterable[BreakdownRow]) -> list[BreakdownRow]:
        return sorted(
            entries,
            key=lambda entry: (
                -entry.votes,
                -entry.funnel.shown,
                entry.name,
            ),
        )

    return sort_rows(dishes.values()), sort_rows(places.values())


def _compute_trend(
    unit: UnitOfWork, report_filter: ReportFilter, zone: str
) -> tuple[str, list[BreakdownRow]]:
    if not (span := report_queries.get_time_range(unit.tx, report_filter)):
        return "day", []
    first, last = (timestamp.astimezone(ZoneInfo(zone)).date() for timestamp in span)
    period_unit, starts = periods.choose_trend_periods(first, last)
    trend = [BreakdownRow(start.isoformat(), start.isoformat()) for start in starts]
    boundaries = [periods.get_day_start(start, zone) for start in starts]
    for row in report_queries.count_votes_by_period(unit.tx, report_filter, boundaries):
        _add_votes(row, trend[row.period])
    return period_unit, trend


def _add_votes(row: Any, entry: BreakdownRow) -> None:
    counts = entry.get_vote_counts(row.kind)
    counts.up += row.up
    counts.down += row.down


def _sum_rows(unit: UnitOfWork, rows: list[Any], entry: BreakdownRow) -> BreakdownRow:
    for row in rows:
        _add_row(unit, row, entry)
    return entry


def _add_row(unit: UnitOfWork, row: Any, entry: BreakdownRow) -> None:
    _add_votes(row, entry)
    entry.sample |= row.samples > 0
    if row.kind == "suggestion":
        funnel = entry.funnel
        funnel.shown += row.shown
        funnel.added += row.added
        funnel.ordered += row.ordered
        if row.revenue:
            currency = row.currency or unit.restaurants[row.restaurant_id].menu.currency
            funnel.revenue[currency] += int(row.revenue)


def _list_comments(
    unit: UnitOfWork, report_filter: ReportFilter, subjects: list[BreakdownRow]
) -> list[Comment]:
    by_key = {(subject.restaurant_id, subject.id): subject for subject in subjects}
    return [
        Comment(subject, row.kind, row.vote > 0, row.reason, row.times)
        for row in report_queries.list_latest_reasons(unit.tx, report_filter, MAX_COMMENTS)
        if (subject := by_key.get((row.restaurant_id, row.subject_id)))
    ]


def _list_missed_phrases(
    unit: UnitOfWork, report_filter: ReportFilter, kind: MissKind
) -> list[MissedPhrase]:
    """Omits phrases that have since become a dish's name or alias."""
    menu_names = {
        (restaurant.id, normalize_text(name))
        for restaurant in unit.restaurants.values()
        for dish in restaurant.menu.dishes
        for name in (dish.name, *dish.aliases)
    }
    phrases = (
        MissedPhrase(row.text, row.restaurant_id, row.times, row.customers, row.samples > 0)
        for row in report_queries.list_missed_phrases(unit.tx, report_filter, kind)
        if (row.restaurant_id, normalize_text(row.text)) not in menu_names
    )
    return list(islice(phrases, MAX_PHRASES))
