"""Leases on named jobs, which only one worker may run at a time."""

from datetime import datetime

from sqlalchemy import Column, Table, Text, delete

from restaurant.storage.column_types import UtcDateTime, metadata
from restaurant.storage.database import Transaction, upsert_row

leases = Table(
    "leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("until", UtcDateTime, nullable=False),
)
_c = leases.c


def acquire_lease(tx: Transaction, name: str, holder: str, now: datetime, until: datetime) -> bool:
    """Acquires a free or expired lease, or renews that of `holder`."""
    row = {"name": name, "holder": holder, "until": until}
    return upsert_row(tx, leases, row, where=(_c.holder == holder) | (_c.until <= now))


def release_lease(tx: Transaction, name: str, holder: str) -> None:
    tx.execute(delete(leases).where(_c.name == name, _c.holder == holder))
