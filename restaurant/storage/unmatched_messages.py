"""Requests for dishes that are not on the menu, and messages that were not understood."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Boolean, Column, Integer, Table, Text, insert

from restaurant.storage.column_types import Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction

MissKind = Literal["not_on_menu", "not_understood"]

misses = Table(
    "misses",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("customer_id", Text, nullable=False, index=True),
    Column("restaurant_id", Integer),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", UtcDateTime, nullable=False),
    Column("sample", Boolean, nullable=False, default=False),
)


def add_miss(
    tx: Transaction,
    customer_id: str,
    restaurant_id: int | None,
    kind: MissKind,
    text: str,
    at: datetime,
    *,
    sample: bool = False,
) -> None:
    row = {"customer_id": customer_id, "restaurant_id": restaurant_id, "kind": kind}
    tx.execute(insert(misses), {**row, "text": text, "at": at, "sample": sample})
