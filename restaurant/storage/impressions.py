"""Impressions: each dish or place that was shown for a vote, and the outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Literal

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    SmallInteger,
    Table,
    Text,
    bindparam,
    insert,
    select,
    update,
)

from restaurant.ordering.customers import get_channel
from restaurant.storage.column_types import Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction
from restaurant.storage.prepared_statement import PreparedStatement

ImpressionKind = Literal["suggestion", "eaten", "place"]

impressions = Table(
    "impressions",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("customer_id", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("restaurant_id", Integer),  # Null for a place that has no menu here.
    Column("kind", Text, nullable=False),  # "suggestion", "eaten" or "place".
    Column("subject_id", Text, nullable=False),  # A dish's id, or a place's.
    Column("subject_name", Text, nullable=False),
    # A ranking method, "group" or "nearby"; null for food that was eaten.
    Column("method", Text),
    Column("rank", SmallInteger, nullable=False),
    Column("meal", Text, nullable=False),
    Column("shown_at", UtcDateTime, nullable=False),
    Column("vote", SmallInteger),  # 1, -1, or null without a vote.
    Column("voted_at", UtcDateTime),
    Column("reason", Text),
    Column("added", Boolean, nullable=False, default=False),
    Column("order_number", BigInteger),
    Column("revenue", BigInteger, nullable=False, default=0),
    Column("sample", Boolean, nullable=False, default=False),
    Index("ix_impressions_customer_id_id", "customer_id", "id"),
)


@dataclass(frozen=True, kw_only=True)
class Impression:
    id: int = 0  # Assigned on insert.
    restaurant_id: int | None
    kind: ImpressionKind
    subject_id: str
    subject_name: str
    method: str | None
    rank: int  # From 1, among those shown together.
    meal: str
    shown_at: datetime
    vote: int | None = None
    added: bool = False
    order_number: int | None = None
    sample: bool = False


_c = impressions.c
_FIELDS = [field.name for field in fields(Impression)]
_matches_customer = _c.customer_id == bindparam("customer")
_SELECT_BY_CUSTOMER = select(*(_c[name] for name in _FIELDS)).where(_matches_customer)
_FIND = PreparedStatement(_SELECT_BY_CUSTOMER.where(_c.id == bindparam("impression")))
_SELECT_BY_ORDER = PreparedStatement(
    _SELECT_BY_CUSTOMER.where(_c.order_number == bindparam("number")).order_by(_c.id)
)
_LATEST = PreparedStatement(_SELECT_BY_CUSTOMER.order_by(_c.id.desc()).limit(bindparam("count")))
_ADD = PreparedStatement(insert(impressions))
_UPDATE = PreparedStatement(update(impressions).where(_c.id == bindparam("impression")))


def add_impressions(tx: Transaction, customer_id: str, shown: Sequence[Impression]) -> list[int]:
    """Returns the ids of `shown`."""
    owner = {"customer_id": customer_id, "channel": get_channel(customer_id)}
    rows = ({k: v for k, v in vars(one).items() if k != "id"} | owner for one in shown)
    return [_ADD.insert_row(tx, row) for row in rows]


def find_impression(tx: Transaction, customer_id: str, impression_id: int) -> Impression | None:
    found = _select_impressions(tx, _FIND, customer=customer_id, impression=impression_id)
    return found[0] if found else None


def list_recent_impressions(tx: Transaction, customer_id: str, count: int) -> list[Impression]:
    """Newest first."""
    return _select_impressions(tx, _LATEST, customer=customer_id, count=count)


def list_by_order(tx: Transaction, customer_id: str, number: int) -> list[Impression]:
    return _select_impressions(tx, _SELECT_BY_ORDER, customer=customer_id, number=number)


def update_impression(tx: Transaction, impression_id: int, **columns: object) -> None:
    _UPDATE.execute(tx, {"impression": impression_id, **columns})


def _select_impressions(
    tx: Transaction, query: PreparedStatement, **parameters: object
) -> list[Impression]:
    rows = query.fetch_rows(tx, parameters)
    return [Impression(**dict(zip(_FIELDS, row, strict=True))) for row in rows]
