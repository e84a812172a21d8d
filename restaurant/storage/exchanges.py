"""The transcript, which also serves duplicate detection and button lookup."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Column, Index, Table, Text, bindparam, insert, select

from restaurant.messages import Exchange, Reply
from restaurant.storage.column_types import Document, Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction
from restaurant.storage.prepared_statement import PreparedStatement

exchanges = Table(
    "exchanges",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("customer_id", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("at", UtcDateTime, nullable=False),
    Column("said", Text),
    Column("replies", Document(tuple[Reply, ...]), nullable=False),
    Index("ix_exchanges_customer_id_key", "customer_id", "key", unique=True),
    Index("ix_exchanges_customer_id_id", "customer_id", "id"),
    sqlite_autoincrement=True,  # Clients store ids, so a deleted one must not be reused.
)
_c = exchanges.c
EXCHANGE_COLUMNS = (_c.id, _c.customer_id, _c.at, _c.said, _c.replies)
_SELECT_BY_CUSTOMER = select(*EXCHANGE_COLUMNS).where(_c.customer_id == bindparam("customer_id"))
_FIND = PreparedStatement(_SELECT_BY_CUSTOMER.where(_c.key == bindparam("key")))
_LATEST = PreparedStatement(_SELECT_BY_CUSTOMER.order_by(_c.id.desc()).limit(bindparam("count")))
_ADD = PreparedStatement(insert(exchanges))


def add_exchange(
    tx: Transaction,
    customer_id: str,
    key: str,
    at: datetime,
    said: str | None,
    replies: Sequence[Reply],
) -> Exchange:
    row = {"customer_id": customer_id, "key": key, "at": at, "said": said, "replies": replies}
    exchange_id = _ADD.insert_row(tx, row)
    return Exchange(exchange_id, customer_id, at, said, tuple(replies))


def find_exchange(tx: Transaction, customer_id: str, key: str) -> Exchange | None:
    rows = _FIND.fetch_rows(tx, {"customer_id": customer_id, "key": key})
    return Exchange(*rows[0]) if rows else None


def list_recent_exchanges(tx: Transaction, customer_id: str, count: int) -> list[Exchange]:
    """Oldest first."""
    rows = _LATEST.fetch_rows(tx, {"customer_id": customer_id, "count": count})
    return [Exchange(*row) for row in reversed(rows)]
