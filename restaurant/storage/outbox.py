"""Stored replies that a channel has yet to deliver."""

from dataclasses import dataclass

from sqlalchemy import (
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from restaurant.messages import Exchange
from restaurant.ordering.customers import get_channel
from restaurant.storage.column_types import Serial, metadata
from restaurant.storage.database import Transaction
from restaurant.storage.exchanges import EXCHANGE_COLUMNS, exchanges

outbox = Table(
    "outbox",
    metadata,
    Column("exchange_id", Serial, ForeignKey(exchanges.c.id, ondelete="CASCADE"), primary_key=True),
    Column("channel", Text, nullable=False),
    Column("customer_id", Text, nullable=False, index=True),
    Column("parts_sent", Integer, nullable=False, default=0),
    Column("topic_id", Integer),
    Column("error", Text),  # The last delivery error of a staff chat, for the console.
    Index("ix_outbox_channel_customer_id", "channel", "customer_id"),
)
_c = outbox.c
_ADD = insert(outbox)
_SELECT_ENTRIES = (
    select(*EXCHANGE_COLUMNS, _c.parts_sent, _c.topic_id)
    .select_from(outbox.join(exchanges))
    .order_by(_c.exchange_id)
)
_FIRST = _SELECT_ENTRIES.where(_c.customer_id == bindparam("customer_id")).limit(1)
_RECIPIENTS = select(_c.customer_id).where(_c.channel == bindparam("channel")).distinct()


@dataclass(frozen=True)
class OutboxEntry:
    exchange: Exchange
    parts_sent: int  # One exchange may take several messages, and a retry resumes after these.
    topic_id: int | None  # The forum topic of the message that it answers.


def add_entry(tx: Transaction, exchange: Exchange) -> None:
    row = {
        "exchange_id": exchange.id,
        "channel": get_channel(exchange.customer_id),
        "customer_id": exchange.customer_id,
    }
    tx.execute(_ADD, row)


def list_recipients(tx: Transaction, channel: str) -> list[str]:
    return list(tx.scalars(_RECIPIENTS, {"channel": channel}))


def list_pending_entries(tx: Transaction, customer_ids: list[str]) -> list[OutboxEntry]:
    """Oldest first."""
    rows = tx.execute(_SELECT_ENTRIES.where(_c.customer_id.in_(customer_ids)))
    return [OutboxEntry(Exchange(*row[:-2]), *row[-2:]) for row in rows]


def find_first_entry(tx: Transaction, customer_id: str) -> OutboxEntry | None:
    row = tx.execute(_FIRST, {"customer_id": customer_id}).first()
    return OutboxEntry(Exchange(*row[:-2]), *row[-2:]) if row else None


def record_progress(tx: Transaction, exchange_id: int, parts_sent: int) -> None:
    tx.execute(update(outbox).where(_c.exchange_id == exchange_id), {"parts_sent": parts_sent})


def set_topic(tx: Transaction, exchange_ids: list[int], topic_id: int) -> None:
    tx.execute(update(outbox).where(_c.exchange_id.in_(exchange_ids)), {"topic_id": topic_id})


def set_error(tx: Transaction, exchange_id: int, error: str) -> None:
    tx.execute(update(outbox).where(_c.exchange_id == exchange_id), {"error": error})


def get_errors(tx: Transaction) -> dict[str, str]:
    """Returns the last delivery error by recipient."""
    rows = tx.execute(select(_c.customer_id, _c.error).where(_c.error.is_not(None)))
    return {row.customer_id: row.error for row in rows}


def delete_entries(tx: Transaction, exchange_ids: list[int]) -> None:
    tx.execute(delete(outbox).where(_c.exchange_id.in_(exchange_ids)))
