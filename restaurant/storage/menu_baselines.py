"""The menus as they were imported or exported, against which a later import is merged."""

from datetime import datetime

from sqlalchemy import Column, ForeignKey, Integer, Table, Text, delete, select

from restaurant.ordering.menu import Menu
from restaurant.storage.column_types import Document, UtcDateTime, metadata
from restaurant.storage.database import Transaction, upsert_row
from restaurant.storage.restaurants import restaurants

MAX_EXPORTS = 20  # For each restaurant.

menu_baselines = Table(
    "menu_baselines",
    metadata,
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), primary_key=True),
    Column("export_id", Text, primary_key=True),  # Empty for the owner's own file.
    Column("saved_at", UtcDateTime, nullable=False),
    Column("menu", Document(Menu), nullable=False),
    Column("withheld", Document(frozenset[str]), nullable=False),
)
_c = menu_baselines.c


def load_baseline(
    tx: Transaction, restaurant_id: int, export_id: str
) -> tuple[Menu, frozenset[str]] | None:
    row = tx.execute(
        select(_c.menu, _c.withheld).where(
            _c.restaurant_id == restaurant_id, _c.export_id == export_id
        )
    ).first()
    return (row.menu, row.withheld) if row else None


def save_baseline(
    tx: Transaction,
    restaurant_id: int,
    export_id: str,
    now: datetime,
    menu: Menu,
    withheld: frozenset[str] = frozenset(),
) -> None:
    """Also deletes all but the latest MAX_EXPORTS exports."""
    key = {"restaurant_id": restaurant_id, "export_id": export_id}
    upsert_row(tx, menu_baselines, {**key, "saved_at": now, "menu": menu, "withheld": withheld})
    is_export = (_c.restaurant_id == restaurant_id) & (_c.export_id != "")
    latest = select(_c.export_id).where(is_export).order_by(_c.saved_at.desc()).limit(MAX_EXPORTS)
    tx.execute(delete(menu_baselines).where(is_export, _c.export_id.not_in(latest)))
