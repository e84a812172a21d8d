"""The outbox of order events. Each queue is delivered in order of id."""

from dataclasses import fields, replace
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import (
    Column,
    Enum,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from restaurant.ordering.order_events import Destination, EventType, OrderEvent
from restaurant.ordering.orders import Order
from restaurant.ordering.payments import Balance
from restaurant.storage.column_types import Document, Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction
from restaurant.storage.orders import orders
from restaurant.storage.payments import get_balance

order_events = Table(
    "order_events",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("idempotency_key", Text, nullable=False),
    Column("queue", Text, nullable=False),
    Column("destination", Enum(Destination, native_enum=False, length=32), nullable=False),
    Column("type", Enum(EventType, native_enum=False, length=32), nullable=False),
    Column("at", UtcDateTime, nullable=False),
    Column("order_number", Serial, ForeignKey(orders.c.number), nullable=False),
    Column("order", Document(Order), nullable=False),
    Column("balance", Document(Balance), nullable=False),
    Column("detail", Text, nullable=False),
    Column("attempt_count", Integer, nullable=False, default=0),
    Column("failure_count", Integer, nullable=False, default=0),
    Column("due_at", UtcDateTime, nullable=False),
    Column("error", Text),
    Index("ix_order_events_queue_id", "queue", "id"),
    sqlite_autoincrement=True,  # An attempt in flight must not update a reused id.
)
_c = order_events.c
_ADD = insert(order_events)
_IS_HEAD = _c.id.in_(select(func.min(_c.id)).group_by(_c.queue))
_DUE_QUEUES = select(_c.queue, _c.destination).where(_IS_HEAD, _c.due_at <= bindparam("due_by"))
_SELECT_EVENTS = select(*(_c[field.name] for field in fields(OrderEvent))).order_by(_c.id)


class FailingQueue(NamedTuple):
    destination: Destination
    restaurant_id: int
    order_number: int  # Of the event at the head of the queue.
    error: str
    event_count: int


def add_event(
    tx: Transaction,
    queue: str,
    destination: Destination,
    event_type: EventType,
    order: Order,
    detail: str,
    now: datetime,
) -> None:
    row = {
        "idempotency_key": uuid4().hex,
        "queue": queue,
        "destination": destination,
        "type": event_type,
        "at": now,
        "order_number": order.number,
        "order": order,
        "balance": get_balance(tx, order),
        "detail": detail,
        "due_at": now,
    }
    tx.execute(_ADD, row)


def get_due_queues(tx: Transaction, due_by: datetime) -> dict[str, Destination]:
    """Returns the destination of each queue whose head is due at `due_by`."""
    return {row.queue: row.destination for row in tx.execute(_DUE_QUEUES, {"due_by": due_by})}


def begin_attempt(tx: Transaction, queue: str, now: datetime) -> OrderEvent | None:
    """Counts an attempt at the head of `queue` if it is due, and returns its previous state."""
    head_id = select(func.min(_c.id)).where(_c.queue == queue).scalar_subquery()
    row = tx.execute(_SELECT_EVENTS.where(_c.id == head_id, _c.due_at <= now)).first()
    if row is None:
        return None
    tx.execute(
        update(order_events).where(_c.id == row.id).values(attempt_count=row.attempt_count + 1)
    )
    return OrderEvent(*row)


def record_failure(tx: Transaction, event_id: int, error: str, due_at: datetime) -> None:
    values = {"failure_count": _c.failure_count + 1, "error": error, "due_at": due_at}
    tx.execute(update(order_events).where(_c.id == event_id).values(values))


def delete_event(tx: Transaction, event_id: int) -> None:
    tx.execute(delete(order_events).where(_c.id == event_id))


def reschedule_queue(tx: Transaction, queue: str, due_at: datetime) -> None:
    tx.execute(update(order_events).where(_c.queue == queue), {"due_at": due_at})


def delete_queue(tx: Transaction, queue: str) -> None:
    tx.execute(delete(order_events).where(_c.queue == queue))


def list_failing_queues(tx: Transaction) -> list[FailingQueue]:
    queued = order_events.alias()
    event_count = select(func.count()).where(queued.c.queue == _c.queue).scalar_subquery()
    query = (
        select(_c.destination, orders.c.restaurant_id, _c.order_number, _c.error, event_count)
        .select_from(order_events.join(orders))
        .where(_IS_HEAD, _c.error.is_not(None))
    )
    return [FailingQueue(*row) for row in tx.execute(query.order_by(_c.id))]


def anonymize_events(tx: Transaction, anonymous_order: Order) -> None:
    """Replaces the snapshots. The events stay queued, so that a cancellation still arrives."""
    query = select(_c.id, _c.order).where(_c.order_number == anonymous_order.number)
    for event_id, snapshot in tx.execute(query).all():
        values = {"order": replace(anonymous_order, status=snapshot.status), "detail": ""}
        tx.execute(update(order_events).where(_c.id == event_id), values)
