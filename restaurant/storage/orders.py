"""Orders and their history."""

from collections.abc import Collection, Iterator
from dataclasses import fields, replace
from datetime import datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Enum,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    insert,
    select,
    update,
)

from restaurant.ordering.orders import (
    CUSTOMER_ACTOR,
    Fulfillment,
    Order,
    Revision,
    Status,
    StatusChange,
)
from restaurant.ordering.pricing import Bill
from restaurant.ordering.shop import Payment
from restaurant.storage.column_types import CurrencyText, Document, Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction
from restaurant.storage.prepared_statement import PreparedStatement
from restaurant.storage.restaurants import restaurants

_STATUS = Enum(Status, native_enum=False, length=32)

orders = Table(
    "orders",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), nullable=False),
    Column("customer_id", Text, nullable=False),
    Column("cart_version", Integer, nullable=False),
    Column("bill", Document(Bill), nullable=False),
    # These five repeat the bill's, so that SQL can add them up.
    Column("currency", CurrencyText, nullable=False),
    Column("total", BigInteger, nullable=False),
    Column("tax", BigInteger, nullable=False),
    Column("delivery_fee", BigInteger, nullable=False),
    Column("discount_amount", BigInteger, nullable=False, server_default="0"),
    Column("handover", Document(Fulfillment), nullable=False),
    Column("placed_at", UtcDateTime, nullable=False),
    Column("status", _STATUS, nullable=False),
    Column("allergies", Document(tuple[str, ...]), nullable=False),
    Column("allergies_acknowledged", Boolean, nullable=False),
    Column("promised_at", UtcDateTime),
    Column("sample", Boolean, nullable=False),
    Column("paid_by", Enum(Payment, native_enum=False, length=32)),
    Column("revisions", Document(tuple[Revision, ...]), nullable=False, server_default="[]"),
    UniqueConstraint("customer_id", "cart_version"),  # One confirmed cart, one order.
    Index("ix_orders_restaurant_id_placed_at", "restaurant_id", "placed_at"),
    Index("ix_orders_status_restaurant_id", "status", "restaurant_id"),
    sqlite_autoincrement=True,
)
order_steps = Table(
    "order_steps",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("order_number", Serial, ForeignKey(orders.c.number), nullable=False, index=True),
    Column("status", _STATUS, nullable=False),
    Column("at", UtcDateTime, nullable=False, index=True),
    Column("by", Text, nullable=False),
    Column("reason", Text, nullable=False),
)
_c = orders.c
SELECT_ORDERS = select(*(_c[field.name] for field in fields(Order)))
_LATEST_BY_CUSTOMER = PreparedStatement(
    SELECT_ORDERS.where(_c.customer_id == bindparam("customer_id"))
    .order_by(_c.cart_version.desc())
    .limit(bindparam("count"))
)
_FIRST_IS_SAMPLE = PreparedStatement(
    select(_c.sample).where(_c.restaurant_id == bindparam("shop")).order_by(_c.placed_at).limit(1)
)
_AMOUNT_COLUMNS = ("total", "tax", "delivery_fee", "discount_amount")
_ADD = PreparedStatement(insert(orders))
_ADD_STEP = PreparedStatement(insert(order_steps))
_FIND_BY_CART = PreparedStatement(
    SELECT_ORDERS.where(
        _c.customer_id == bindparam("customer"), _c.cart_version == bindparam("version")
    )
)


def build_row(order: Order) -> dict[str, object]:
    row = vars(order) | {name: getattr(order.bill, name) for name in ("currency", *_AMOUNT_COLUMNS)}
    del row["number"]
    return row


def add_order(tx: Transaction, order: Order) -> Order:
    """Inserts `order`, and returns it with its generated number."""
    number = _ADD.insert_row(tx, build_row(order))
    add_status_change(tx, number, StatusChange(order.status, order.placed_at, CUSTOMER_ACTOR))
    return replace(order, number=number)


def save_order(tx: Transaction, order: Order) -> None:
    tx.execute(update(orders).where(_c.number == order.number), build_row(order))


def find_order(tx: Transaction, number: int, *, lock: bool = False) -> Order | None:
    query = SELECT_ORDERS.where(_c.number == number)
    row = tx.execute(query.with_for_update() if lock else query).first()
    return Order(*row) if row else None


def find_by_cart(tx: Transaction, customer_id: str, cart_version: int) -> Order | None:
    rows = _FIND_BY_CART.fetch_rows(tx, {"customer": customer_id, "version": cart_version})
    return Order(*rows[0]) if rows else None


def list_recent_orders(tx: Transaction, customer_id: str, count: int) -> list[Order]:
    """Newest first."""
    rows = _LATEST_BY_CUSTOMER.fetch_rows(tx, {"customer_id": customer_id, "count": count})
    return [Order(*row) for row in rows]


def has_samples(tx: Transaction, restaurant_id: int) -> bool:
    """Checks only the first order, since sample orders precede all real ones."""
    return bool(_FIRST_IS_SAMPLE.fetch_value(tx, {"shop": restaurant_id}))


def search_orders(
    tx: Transaction,
    *,
    restaurant_id: int | None = None,
    statuses: Collection[Status] | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> Iterator[Order]:
    """Oldest first, streamed. `until` is exclusive."""
    query = SELECT_ORDERS.order_by(_c.number).execution_options(yield_per=1000)
    if restaurant_id is not None:
        query = query.where(_c.restaurant_id == restaurant_id)
    if statuses is not None:
        query = query.where(_c.status.in_(statuses))
    if since:
        query = query.where(_c.placed_at >= since)
    if until:
        query = query.where(_c.placed_at < until)
    return (Order(*row) for row in tx.execute(query))


def add_status_change(tx: Transaction, number: int, change: StatusChange) -> None:
    _ADD_STEP.execute(tx, {"order_number": number, **vars(change)})


def list_recently_changed(tx: Transaction, restaurant_id: int, since: datetime) -> list[Order]:
    """Returns the orders with a step at or after `since` that their customer did not take."""
    c = order_steps.c
    numbers = select(c.order_number).where(c.at >= since, c.by != CUSTOMER_ACTOR)
    # Filtered in Python: given `restaurant_id`, SQLite may scan all of that restaurant's orders.
    rows = tx.execute(SELECT_ORDERS.where(_c.number.in_(numbers)))
    return [Order(*row) for row in rows if row.restaurant_id == restaurant_id]


def list_status_changes(tx: Transaction, number: int) -> list[StatusChange]:
    c = order_steps.c
    query = select(c.status, c.at, c.by, c.reason).where(c.order_number == number).order_by(c.id)
    return [StatusChange(*row) for row in tx.execute(query)]
