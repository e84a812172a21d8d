"""Timestamps that show that the database accepts writes, and that a channel receives updates."""

from datetime import datetime

from sqlalchemy import Column, Integer, Table, Text, select

from restaurant.storage.column_types import UtcDateTime, metadata
from restaurant.storage.database import Transaction, upsert_row

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", UtcDateTime, nullable=False),
)
channel_heartbeats = Table(
    "channel_heartbeats",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("at", UtcDateTime, nullable=False),
)
_c = channel_heartbeats.c


def write_heartbeat(tx: Transaction, now: datetime) -> None:
    upsert_row(tx, heartbeat, {"id": 1, "at": now})


def swap_heartbeat(tx: Transaction, channel: str, now: datetime) -> datetime | None:
    """Stores `now` for `channel`, and returns the previous time."""
    previous: datetime | None = tx.scalar(select(_c.at).where(_c.channel == channel))
    upsert_row(tx, channel_heartbeats, {"channel": channel, "at": now})
    return previous
