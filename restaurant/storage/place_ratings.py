"""Customers' visits to places, their ratings, and their order of Halal levels."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Integer,
    SmallInteger,
    Table,
    Text,
    delete,
    func,
    select,
    update,
)

from restaurant.diet.halal_evidence import HalalStatus
from restaurant.storage.column_types import Document, metadata
from restaurant.storage.database import Transaction, upsert_row

_MAX_PEERS = 100

place_visits = Table(
    "place_visits",
    metadata,
    Column("customer_id", Text, primary_key=True),
    Column("place_id", Text, primary_key=True, index=True),
    Column("visits", Integer, nullable=False),
    Column("rating", SmallInteger),
)
level_orders = Table(
    "level_orders",
    metadata,
    Column("customer_id", Text, primary_key=True),
    Column("levels", Document(tuple[HalalStatus, ...]), nullable=False),
)
_c = place_visits.c


class PlaceRating(NamedTuple):
    customer_id: str
    place_id: str
    visits: int
    rating: int | None


def add_visit(tx: Transaction, customer_id: str, place_id: str) -> None:
    row = PlaceRating(customer_id, place_id, 1, None)._asdict()
    upsert_row(tx, place_visits, row, changes={"visits": _c.visits + 1})


def delete_visit(tx: Transaction, customer_id: str, place_id: str) -> None:
    """Reverts `add_visit`. A rated place keeps one visit, as in `save_rating`."""
    is_row = (_c.customer_id == customer_id) & (_c.place_id == place_id)
    tx.execute(delete(place_visits).where(is_row, _c.visits == 1, _c.rating.is_(None)))
    tx.execute(update(place_visits).where(is_row, _c.visits > 1).values(visits=_c.visits - 1))


def save_rating(tx: Transaction, customer_id: str, place_id: str, rating: int) -> None:
    """A first rating counts as one visit. Changing it adds none."""
    row = PlaceRating(customer_id, place_id, 1, rating)._asdict()
    upsert_row(tx, place_visits, row, changes={"rating": rating})


def list_customer_ratings(tx: Transaction, customer_id: str) -> list[PlaceRating]:
    return _select_ratings(tx, _c.customer_id == customer_id)


def list_peer_ratings(
    tx: Transaction, customer_id: str, place_ids: Collection[str]
) -> list[PlaceRating]:
    """Returns all ratings by the other customers who visited the most of `place_ids`."""
    peers = (
        select(_c.customer_id)
        .where(_c.place_id.in_(place_ids), _c.customer_id != customer_id)
        .group_by(_c.customer_id)
        .order_by(func.count().desc(), _c.customer_id)
        .limit(_MAX_PEERS)
    )
    return _select_ratings(tx, _c.customer_id.in_(peers))


def get_level_order(tx: Transaction, customer_id: str) -> tuple[HalalStatus, ...]:
    query = select(level_orders.c.levels).where(level_orders.c.customer_id == customer_id)
    return tx.scalar(query) or ()


def set_level_order(tx: Transaction, customer_id: str, levels: tuple[HalalStatus, ...]) -> None:
    upsert_row(tx, level_orders, {"customer_id": customer_id, "levels": levels})


def _select_ratings(tx: Transaction, condition: ColumnElement[bool]) -> list[PlaceRating]:
    return [PlaceRating(*row) for row in tx.execute(select(place_visits).where(condition))]
