"""The orders that may be due a reminder, and the time of each one's last reminder."""

from datetime import datetime

from sqlalchemy import Column, ForeignKey, Table, bindparam, func, select

from restaurant.ordering.orders import Order, Status
from restaurant.storage.column_types import Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction, upsert_row
from restaurant.storage.orders import SELECT_ORDERS, orders

order_reminders = Table(
    "chases",
    metadata,
    Column("order_number", Serial, ForeignKey(orders.c.number), primary_key=True),
    Column("at", UtcDateTime, nullable=False),
)
_c = orders.c
_notified_at = func.coalesce(order_reminders.c.at, _c.placed_at)
_is_current = _c.promised_at.is_(None) | (_c.promised_at > bindparam("promised_after"))
_is_reminder_due = _notified_at <= bindparam("notified_before")
_is_unanswered = (_c.status == Status.PLACED) & (
    _is_reminder_due | (_c.placed_at <= bindparam("placed_before"))
)
_has_unacknowledged_allergy = (_c.allergies != ()) & ~_c.allergies_acknowledged & _is_reminder_due
_is_scheduled_order_due = (_c.status == Status.ACCEPTED) & (
    _notified_at <= bindparam("stale_before")
)
_CANDIDATES = (
    SELECT_ORDERS.add_columns(_notified_at)
    .select_from(orders.outerjoin(order_reminders))
    .where(_c.status.in_([Status.PLACED, Status.ACCEPTED, Status.READY]), _is_current, ~_c.sample)
    .where(_is_unanswered | _has_unacknowledged_allergy | _is_scheduled_order_due)
)


def list_candidates(
    tx: Transaction,
    *,
    promised_after: datetime,
    notified_before: datetime,
    placed_before: datetime,
    stale_before: datetime,
) -> list[tuple[Order, datetime]]:
    """Returns the orders that may be due a reminder or expiry, each with its last notice's time."""
    cutoffs = {
        "promised_after": promised_after,
        "notified_before": notified_before,
        "placed_before": placed_before,
        "stale_before": stale_before,
    }
    return [(Order(*row[:-1]), row[-1]) for row in tx.execute(_CANDIDATES, cutoffs)]


def get_last_reminder_time(tx: Transaction, number: int) -> datetime | None:
    query = select(order_reminders.c.at).where(order_reminders.c.order_number == number)
    reminded_at: datetime | None = tx.scalar(query)
    return reminded_at


def record_reminder(tx: Transaction, number: int, now: datetime) -> None:
    upsert_row(tx, order_reminders, {"order_number": number, "at": now})
