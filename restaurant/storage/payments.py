"""Online payments, and each restaurant's keys for the payment provider."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from datetime import datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Enum,
    ForeignKey,
    Integer,
    Table,
    Text,
    delete,
    select,
)

from restaurant.ordering.orders import OPEN_STATUSES, Order
from restaurant.ordering.payments import Balance, OnlinePayment, PaymentState, compute_balance
from restaurant.ordering.shop import Payment
from restaurant.storage.column_types import CurrencyText, Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction, upsert_row
from restaurant.storage.orders import orders
from restaurant.storage.restaurants import restaurants

payments = Table(
    "payments",
    metadata,
    Column("order_number", Serial, ForeignKey(orders.c.number), primary_key=True),
    Column("token", Text, nullable=False, unique=True),
    Column("currency", CurrencyText, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("tip", BigInteger, nullable=False),
    Column("expires_at", UtcDateTime, nullable=False),
    Column("covered", BigInteger, nullable=False),
    Column("refund_requested", BigInteger, nullable=False),
    Column("is_accepted", Boolean, nullable=False),
    Column("state", Enum(PaymentState, native_enum=False, length=32), nullable=False),
    Column("session_id", Text, nullable=False, index=True),
    Column("intent_id", Text, nullable=False, index=True),
    Column("url", Text, nullable=False),
    Column("captured", BigInteger, nullable=False),
    Column("refunded", BigInteger, nullable=False),
    Column("refund_failed", BigInteger, nullable=False),
    Column("refund_count", Integer, nullable=False),
    Column("has_pending_refund", Boolean, nullable=False),
    Column("is_mismatched", Boolean, nullable=False),
    Column("poll_at", UtcDateTime, index=True),
    Column("problem", Text, nullable=False),
    Column("problem_at", UtcDateTime, index=True),
)
payment_accounts = Table(
    "payment_accounts",
    metadata,
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), primary_key=True),
    Column("secret_key", Text, nullable=False),
    Column("webhook_secret", Text, nullable=False),
    Column("base_url", Text, nullable=False),
    info={"is_credential": True},  # Omitted from backups.
)
_c = payments.c
_SELECT_PAYMENTS = select(*(_c[each.name] for each in fields(OnlinePayment)))


@dataclass(frozen=True)
class PaymentAccount:
    restaurant_id: int
    secret_key: str = field(repr=False)
    webhook_secret: str = field(repr=False)  # Empty if payments are only polled.
    base_url: str  # This server's URL when the keys were saved.


def save_payment(tx: Transaction, payment: OnlinePayment) -> None:
    """The caller holds the lock on the payment's order."""
    upsert_row(tx, payments, vars(payment))


def get_payment(tx: Transaction, order_number: int) -> OnlinePayment:
    return OnlinePayment(*tx.execute(_SELECT_PAYMENTS.where(_c.order_number == order_number)).one())


def find_payment(tx: Transaction, order: Order) -> OnlinePayment | None:
    """Runs no query unless `order` is paid online."""
    return get_payment(tx, order.number) if order.handover.payment is Payment.ONLINE else None


def get_balance(tx: Transaction, order: Order) -> Balance:
    return compute_balance(order, find_payment(tx, order))


def find_by_token(tx: Transaction, token: str) -> OnlinePayment | None:
    row = tx.execute(_SELECT_PAYMENTS.where(_c.token == token)).first()
    return OnlinePayment(*row) if row else None


def list_by_provider_ids(
    tx: Transaction, restaurant_id: int, ids: Collection[str]
) -> list[OnlinePayment]:
    return _list_payments(tx, restaurant_id, _c.session_id.in_(ids) | _c.intent_id.in_(ids))


def list_with_problems(tx: Transaction, restaurant_id: int, since: datetime) -> list[OnlinePayment]:
    return _list_payments(tx, restaurant_id, _c.problem_at >= since)


def list_due_numbers(tx: Transaction, now: datetime) -> list[int]:
    return list(tx.scalars(select(_c.order_number).where(_c.poll_at <= now)))


def list_unsettled(tx: Transaction, restaurant_id: int) -> list[OnlinePayment]:
    """Returns the payments that may still need a call to the provider."""
    is_final = _c.state.in_([PaymentState.CAPTURED, PaymentState.VOID])
    retained = _c.captured - _c.refunded - _c.refund_failed
    owes_refund = (retained > 0) & (retained > _c.covered - _c.refund_requested)
    is_open = orders.c.status.in_(OPEN_STATUSES)
    return _list_payments(
        tx, restaurant_id, ~is_final | owes_refund | _c.has_pending_refund | is_open
    )


def find_account(tx: Transaction, restaurant_id: int) -> PaymentAccount | None:
    query = select(payment_accounts).where(payment_accounts.c.restaurant_id == restaurant_id)
    row = tx.execute(query).first()
    return PaymentAccount(*row) if row else None


def save_account(tx: Transaction, account: PaymentAccount) -> None:
    upsert_row(tx, payment_accounts, vars(account))


def delete_account(tx: Transaction, restaurant_id: int) -> None:
    tx.execute(delete(payment_accounts).where(payment_accounts.c.restaurant_id == restaurant_id))


def _list_payments(
    tx: Transaction, restaurant_id: int, condition: ColumnElement[bool]
) -> list[OnlinePayment]:
    # Filtered in Python: given `restaurant_id`, SQLite may scan all of that restaurant's orders.
    query = _SELECT_PAYMENTS.add_columns(orders.c.restaurant_id).join_from(payments, orders)
    rows = tx.execute(query.where(condition))
    return [OnlinePayment(*row[:-1]) for row in rows if row.restaurant_id == restaurant_id]
