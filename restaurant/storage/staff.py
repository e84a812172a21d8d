"""Staff chats, their link codes, and their notices that hold customer data."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import (
    Column,
    ForeignKey,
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

from restaurant.storage.column_types import Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction
from restaurant.storage.exchanges import exchanges
from restaurant.storage.outbox import outbox
from restaurant.storage.prepared_statement import PreparedStatement
from restaurant.storage.restaurants import restaurants

staff_chats = Table(
    "staff_chats",
    metadata,
    Column("id", Text, primary_key=True),
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), nullable=False),
    Column("title", Text, nullable=False),
    Column("linked_at", UtcDateTime, nullable=False),
    Column("topic_id", Integer),
)
link_codes = Table(
    "link_codes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), nullable=False),
    Column("issued_at", UtcDateTime, nullable=False),
)
link_failures = Table(
    "link_failures",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("chat_id", Text, nullable=False, index=True),
    Column("at", UtcDateTime, nullable=False),
)
# Maps staff chat exchanges to the customers whose data they hold, for erasure.
staff_notices = Table(
    "staff_notices",
    metadata,
    Column("exchange_id", Serial, ForeignKey(exchanges.c.id, ondelete="CASCADE"), primary_key=True),
    Column("customer_id", Text, nullable=False, index=True),
)
_c = staff_chats.c
_LIST_CHATS = PreparedStatement(
    select(staff_chats).where(_c.restaurant_id == bindparam("shop")).order_by(_c.linked_at)
)


@dataclass(frozen=True)
class StaffChat:
    id: str  # The recipient id, in the format of a customer id.
    restaurant_id: int
    title: str
    linked_at: datetime
    topic_id: int | None = None  # The forum topic in which it was linked.


def find_chat(tx: Transaction, chat_id: str) -> StaffChat | None:
    row = tx.execute(select(staff_chats).where(_c.id == chat_id)).first()
    return StaffChat(*row) if row else None


def list_chats(tx: Transaction, restaurant_id: int) -> list[StaffChat]:
    return [StaffChat(*row) for row in _LIST_CHATS.fetch_rows(tx, {"shop": restaurant_id})]


def add_chat(tx: Transaction, chat: StaffChat) -> None:
    tx.execute(insert(staff_chats), vars(chat))


def delete_chat(tx: Transaction, chat_id: str) -> None:
    """Also deletes the chat's transcript, and so its buttons and unsent tickets."""
    tx.execute(delete(staff_chats).where(_c.id == chat_id))
    tx.execute(delete(exchanges).where(exchanges.c.customer_id == chat_id))


def rename_chat(tx: Transaction, old_id: str, new_id: str) -> None:
    if find_chat(tx, new_id):
        delete_chat(tx, old_id)
    for column in (_c.id, exchanges.c.customer_id, outbox.c.customer_id):
        tx.execute(update(column.table).where(column == old_id).values({column.name: new_id}))


def add_notice(tx: Transaction, exchange_id: int, customer_id: str) -> None:
    tx.execute(insert(staff_notices), {"exchange_id": exchange_id, "customer_id": customer_id})


def add_code(tx: Transaction, digest: str, restaurant_id: int, now: datetime) -> None:
    row = {"digest": digest, "restaurant_id": restaurant_id, "issued_at": now}
    tx.execute(insert(link_codes), row)


def consume_code(tx: Transaction, digest: str) -> int | None:
    """Deletes the code `digest` and returns its restaurant id, to the first caller only."""
    is_code = link_codes.c.digest == digest
    query = select(link_codes.c.restaurant_id).where(is_code).with_for_update()
    restaurant_id: int | None = tx.scalar(query)
    tx.execute(delete(link_codes).where(is_code))
    return restaurant_id


def add_failure(tx: Transaction, chat_id: str, now: datetime) -> None:
    tx.execute(insert(link_failures), {"chat_id": chat_id, "at": now})


def count_failures(tx: Transaction, chat_id: str) -> int:
    return tx.scalars(select(func.count()).where(link_failures.c.chat_id == chat_id)).one()


def delete_codes_and_failures(tx: Transaction, before: datetime) -> None:
    tx.execute(delete(link_codes).where(link_codes.c.issued_at <= before))
    tx.execute(delete(link_failures).where(link_failures.c.at <= before))
