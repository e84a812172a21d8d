"""Aggregate queries for the console's reports."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, case, func, select

from restaurant.ordering.orders import Status
from restaurant.storage.database import Transaction
from restaurant.storage.impressions import impressions
from restaurant.storage.orders import orders
from restaurant.storage.unmatched_messages import MissKind, misses

# SQLite groups by sorting. Batches keep each sort small, so the total time is linear.
BATCH_SIZE = 20_000
MAX_MISSED_PHRASES = 1000

type ReportRow = Row[*tuple[Any, ...]]  # Its attributes are the labels of the query.

_c = impressions.c


def _count_rows(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def _count_customers(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, _c.customer_id)).distinct())


_VOTE_COLUMNS = (_count_rows(_c.vote > 0).label("up"), _count_rows(_c.vote < 0).label("down"))
_SUM_COLUMNS = (
    *_VOTE_COLUMNS,
    func.count().label("shown"),
    _count_rows(_c.added).label("added"),
    func.count(_c.order_number).label("ordered"),
    func.sum(_c.revenue).label("revenue"),
    _count_rows(_c.sample).label("samples"),
)
# The order's own currency, since its restaurant may have changed to another since.
_CURRENCY = orders.c.currency
_WITH_ORDERS = impressions.outerjoin(
    orders, orders.c.number == case((_c.revenue != 0, _c.order_number))
)


@dataclass(frozen=True)
class ReportFilter:
    restaurant_id: int | None
    since: datetime | None
    until: datetime | None  # Exclusive.

    def build_conditions(
        self,
        restaurant_id: ColumnElement[int] = _c.restaurant_id,
        at: ColumnElement[datetime] = _c.shown_at,
    ) -> list[ColumnElement[bool]]:
        return [
            *([] if self.restaurant_id is None else [restaurant_id == self.restaurant_id]),
            *([at >= self.since] if self.since else []),
            *([at < self.until] if self.until else []),
        ]


def sum_by_context(tx: Transaction, report_filter: ReportFilter) -> Iterator[ReportRow]:
    """Sums by restaurant, kind, method, meal, channel and currency. A group may come in parts."""
    return _sum_impressions(tx, report_filter, (_c.method, _c.meal, _c.channel))


def sum_by_subject(tx: Transaction, report_filter: ReportFilter) -> Iterator[ReportRow]:
    """As `sum_by_context`, for each dish or place."""
    return _sum_impressions(
        tx, report_filter, (_c.subject_id,), func.max(_c.subject_name).label("name")
    )


def get_time_range(
    tx: Transaction, report_filter: ReportFilter
) -> tuple[datetime, datetime] | None:
    query = select(func.min(_c.shown_at), func.max(_c.shown_at)).where(
        *report_filter.build_conditions()
    )
    first, last = tx.execute(query).one()
    return (first, last) if first else None


def count_votes_by_period(
    tx: Transaction, report_filter: ReportFilter, starts: Sequence[datetime]
) -> Iterator[ReportRow]:
    """A row's `period` indexes `starts`, which the caller works out in the right time zone."""
    latest_first = reversed(list(enumerate(starts)))
    period = case(*((_c.shown_at >= start, n) for n, start in latest_first)).label("period")
    query = select(period, _c.kind, *_VOTE_COLUMNS).where(
        _c.vote.is_not(None), *report_filter.build_conditions()
    )
    return _execute_in_batches(tx, query.group_by("period", _c.kind))


def count_voters(
    tx: Transaction, report_filter: ReportFilter, dish_ids: Collection[str]
) -> Iterator[ReportRow]:
    """Counts the distinct customers who voted each of `dish_ids` up or down."""
    keys = (_c.restaurant_id, _c.subject_id, _c.kind)
    counts = (
        _count_customers(_c.vote > 0).label("up"),
        _count_customers(_c.vote < 0).label("down"),
    )
    query = select(*keys, *counts).where(_c.vote.is_not(None), _c.subject_id.in_(dish_ids))
    yield from tx.execute(query.where(*report_filter.build_conditions()).group_by(*keys))


def list_downvote_reasons(
    tx: Transaction, report_filter: ReportFilter, dish_ids: Collection[str]
) -> Iterator[ReportRow]:
    """Yields the downvote reasons for `dish_ids`, by descending frequency and then recency."""
    keys = (_c.restaurant_id, _c.subject_id, _c.kind)
    query = (
        select(*keys, func.min(_c.reason).label("reason"), func.count().label("times"))
        .where(_c.vote < 0, _c.reason != "", _c.subject_id.in_(dish_ids))
        .where(*report_filter.build_conditions())
        .group_by(*keys, func.lower(_c.reason))
        .order_by(func.count().desc(), func.max(_c.id).desc())
    )
    yield from tx.execute(query)


def list_latest_reasons(
    tx: Transaction, report_filter: ReportFilter, limit: int
) -> Iterator[ReportRow]:
    """Yields the reasons given with thumbs up or down, grouped by subject, latest first."""
    keys = (_c.restaurant_id, _c.subject_id, _c.kind, _c.vote)
    query = (
        select(*keys, func.min(_c.reason).label("reason"), func.count().label("times"))
        .where(_c.reason != "", *report_filter.build_conditions())
        .group_by(*keys, func.lower(_c.reason))
        .order_by(func.max(_c.id).desc())
    )
    yield from tx.execute(query.limit(limit))


def list_missed_phrases(
    tx: Transaction, report_filter: ReportFilter, kind: MissKind
) -> Iterator[ReportRow]:
    """Ordered by distinct customers, so that one customer's repetitions do not dominate."""
    c = misses.c
    customers = func.count(c.customer_id.distinct()).label("customers")
    query = (
        select(
            c.restaurant_id,
            func.max(c.text).label("text"),
            func.count().label("times"),
            customers,
            _count_rows(c.sample).label("samples"),
        )
        .where(c.kind == kind, *report_filter.build_conditions(c.restaurant_id, c.at))
        .group_by(c.restaurant_id, func.lower(c.text))
        .order_by(customers.desc(), func.max(c.id).desc())
    )
    yield from tx.execute(query.limit(MAX_MISSED_PHRASES)).all()


def has_order(tx: Transaction, restaurant_id: int, statuses: Collection[Status]) -> bool:
    matches_filter = (orders.c.restaurant_id == restaurant_id) & orders.c.status.in_(statuses)
    return tx.execute(select(orders.c.number).where(matches_filter).limit(1)).first() is not None


def _sum_impressions(
    tx: Transaction,
    report_filter: ReportFilter,
    keys: tuple[ColumnElement[Any], ...],
    *extras: ColumnElement[Any],
) -> Iterator[ReportRow]:
    keys = (*keys, _c.restaurant_id, _c.kind, _CURRENCY)
    query = select(*keys, *_SUM_COLUMNS, *extras).select_from(_WITH_ORDERS)
    return _execute_in_batches(tx, query.where(*report_filter.build_conditions()).group_by(*keys))


def _execute_in_batches(tx: Transaction, query: Select[*tuple[Any, ...]]) -> Iterator[ReportRow]:
    start = tx.scalar(select(func.min(_c.id)))
    while start is not None:
        end = start + BATCH_SIZE
        yield from tx.execute(query.where(_c.id >= start, _c.id < end)).all()
        start = tx.scalar(select(func.min(_c.id)).where(_c.id >= end))
