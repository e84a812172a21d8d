"""Conversations between a customer and a restaurant's staff."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    insert,
    select,
    update,
)

from restaurant.storage.column_types import Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction, insert_row
from restaurant.storage.restaurants import restaurants

HelpRequestKind = Literal["person", "complaint", "cancellation", "change"]

help_requests = Table(
    "help_requests",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("customer_id", Text, nullable=False, index=True),
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), nullable=False),
    Column("kind", Text, nullable=False),
    Column("who", Text, nullable=False),
    Column("order_number", BigInteger, index=True),
    Column("opened_at", UtcDateTime, nullable=False),
    Column("closed_at", UtcDateTime),
    Index("ix_help_requests_restaurant_id_closed_at", "restaurant_id", "closed_at"),
    sqlite_autoincrement=True,  # Staff quote ids, so a deleted one must not be reused.
)
help_messages = Table(
    "help_messages",
    metadata,
    Column("id", Serial, primary_key=True),
    Column(
        "request_id",
        Serial,
        ForeignKey(help_requests.c.id, ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    Column("staff_name", Text),
    Column("text", Text, nullable=False),
    Column("at", UtcDateTime, nullable=False),
)
_c = help_requests.c
_IS_OPEN = _c.closed_at.is_(None)


@dataclass(frozen=True)
class HelpMessage:
    staff_name: str | None  # None if the customer wrote it.
    text: str
    at: datetime


@dataclass(frozen=True)
class HelpRequest:
    id: int
    customer_id: str
    restaurant_id: int
    kind: HelpRequestKind
    who: str  # The customer's name and phone number, as far as they are known.
    order_number: int | None
    opened_at: datetime
    closed_at: datetime | None = None
    messages: tuple[HelpMessage, ...] = ()

    @property
    def active_at(self) -> datetime:
        return self.messages[-1].at if self.messages else self.opened_at


def add_request(tx: Transaction, request: HelpRequest) -> int:
    row = {name: value for name, value in vars(request).items() if name not in ("id", "messages")}
    return insert_row(tx, insert(help_requests), row)


def add_message(tx: Transaction, request_id: int, message: HelpMessage) -> None:
    tx.execute(insert(help_messages), {"request_id": request_id, **vars(message)})


def find_open_request(tx: Transaction, request_id: int) -> HelpRequest | None:
    return next(iter(_select_open_requests(tx, _c.id == request_id)), None)


def list_open_by_restaurant(tx: Transaction, restaurant_id: int) -> list[HelpRequest]:
    return _select_open_requests(tx, _c.restaurant_id == restaurant_id)


def list_open_by_customer(tx: Transaction, customer_id: str) -> list[HelpRequest]:
    return _select_open_requests(tx, _c.customer_id == customer_id)


def close_request(tx: Transaction, request_id: int, now: datetime) -> None:
    tx.execute(update(help_requests).where(_c.id == request_id), {"closed_at": now})


def close_cancellations(tx: Transaction, order_number: int, now: datetime) -> None:
    is_obsolete = (_c.order_number == order_number) & (_c.kind == "cancellation") & _IS_OPEN
    tx.execute(update(help_requests).where(is_obsolete), {"closed_at": now})


def reopen_cancellations(tx: Transaction, order_number: int, closed_at: datetime) -> None:
    """Reverts the call of `close_cancellations` that was made at `closed_at`."""
    is_cancellation = (_c.order_number == order_number) & (_c.kind == "cancellation")
    query = update(help_requests).where(is_cancellation, _c.closed_at == closed_at)
    tx.execute(query.values(closed_at=None))


def _select_open_requests(tx: Transaction, condition: ColumnElement[bool]) -> list[HelpRequest]:
    """Oldest first."""
    rows = tx.execute(select(help_requests).where(condition, _IS_OPEN).order_by(_c.id)).all()
    return [HelpRequest(**row._mapping, messages=_select_messages(tx, row.id)) for row in rows]


def _select_messages(tx: Transaction, request_id: int) -> tuple[HelpMessage, ...]:
    c = help_messages.c
    query = select(c.staff_name, c.text, c.at).where(c.request_id == request_id).order_by(c.id)
    return tuple(HelpMessage(*row) for row in tx.execute(query))
