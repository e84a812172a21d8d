"""The bot's username on each channel."""

from sqlalchemy import Column, Table, Text, select

from restaurant.storage.column_types import metadata
from restaurant.storage.database import Transaction, upsert_row

bot_names = Table(
    "bot_names",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("name", Text, nullable=False),
)


def find_name(tx: Transaction, channel: str) -> str | None:
    name: str | None = tx.scalar(select(bot_names.c.name).where(bot_names.c.channel == channel))
    return name


def save_name(tx: Transaction, channel: str, name: str) -> None:
    upsert_row(tx, bot_names, {"channel": channel, "name": name})
