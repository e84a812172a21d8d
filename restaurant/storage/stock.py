"""Remaining portions of the dishes that a restaurant counts."""

from sqlalchemy import (
    CheckConstraint,
    Column,
    ForeignKey,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    select,
    update,
)

from restaurant.storage.column_types import metadata
from restaurant.storage.database import Transaction, upsert_row
from restaurant.storage.prepared_statement import PreparedStatement
from restaurant.storage.restaurants import restaurants

stock = Table(
    "stock",
    metadata,
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), primary_key=True),
    Column("dish_id", Text, primary_key=True),
    Column("portions", Integer, nullable=False),
    CheckConstraint("portions >= 0", name="never_negative"),
)
_c = stock.c
_SELECT_COUNTS = (
    select(_c.dish_id, _c.portions)
    .where(_c.restaurant_id == bindparam("restaurant_id"))
    .order_by(_c.dish_id)  # One locking order, so that two confirmations cannot deadlock.
)
_COUNTS = PreparedStatement(_SELECT_COUNTS)
_LOCKED_COUNTS = PreparedStatement(_SELECT_COUNTS.with_for_update())


def get_counts(tx: Transaction, restaurant_id: int, *, lock: bool = False) -> dict[str, int]:
    rows = (_LOCKED_COUNTS if lock else _COUNTS).fetch_rows(tx, {"restaurant_id": restaurant_id})
    return dict(rows)


def adjust_count(tx: Transaction, restaurant_id: int, dish_id: str, change: int) -> None:
    """Does nothing for a dish that is not counted."""
    is_dish = (_c.restaurant_id == restaurant_id) & (_c.dish_id == dish_id)
    tx.execute(update(stock).where(is_dish).values(portions=_c.portions + change))


def set_count(tx: Transaction, restaurant_id: int, dish_id: str, portions: int | None) -> None:
    """`None` stops counting the dish."""
    if portions is None:
        tx.execute(delete(stock).where(_c.restaurant_id == restaurant_id, _c.dish_id == dish_id))
    else:
        row = {"restaurant_id": restaurant_id, "dish_id": dish_id, "portions": portions}
        upsert_row(tx, stock, row)
