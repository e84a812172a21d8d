"""Customers' dish choices by meal, and the popularity counts and models derived from them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import (
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from restaurant.ordering.menu import Meal
from restaurant.storage.column_types import Document, metadata
from restaurant.storage.database import Transaction, insert_if_absent, upsert_row
from restaurant.storage.prepared_statement import PreparedStatement
from restaurant.storage.restaurants import restaurants

Popularity = dict[Meal, dict[str, int]]  # How many orders held each dish.


class DishChoice(NamedTuple):
    order_key: str  # An order's number, or a digest of an imported order.
    dish_id: str
    customer_id: str
    meal: str
    day: int  # The local date's ordinal.


choices = Table(
    "choices",
    metadata,
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), primary_key=True),
    Column("order_key", Text, primary_key=True),
    Column("dish_id", Text, primary_key=True),
    Column("customer_id", Text, nullable=False, index=True),
    Column("meal", Text, nullable=False),
    Column("day", Integer, nullable=False),
    Index("ix_choices_restaurant_id_day", "restaurant_id", "day"),
)
tallies = Table(
    "tallies",
    metadata,
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), primary_key=True),
    Column("revision", Integer, nullable=False),  # Incremented whenever the choices change.
    Column("popularity", Document(Popularity), nullable=False),
)
fitted_models = Table(
    "fitted_models",
    metadata,
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), primary_key=True),
    Column("revision", Integer, nullable=False),  # The tally's, when the choices were read.
    Column("model", LargeBinary, nullable=False),
)
_ADD = insert(choices)
_matches_restaurant = tallies.c.restaurant_id == bindparam("shop")
_REVISION = PreparedStatement(select(tallies.c.revision).where(_matches_restaurant))
_FITTED_REVISION = PreparedStatement(
    select(fitted_models.c.revision).where(fitted_models.c.restaurant_id == bindparam("shop"))
)
_SELECT_POPULARITY = select(tallies.c.popularity).where(_matches_restaurant)
_POPULARITY = PreparedStatement(_SELECT_POPULARITY)
_LOCK_POPULARITY = PreparedStatement(_SELECT_POPULARITY.with_for_update())
_SAVE_POPULARITY = PreparedStatement(
    update(tallies).where(_matches_restaurant).values(revision=tallies.c.revision + 1)
)


def add_choices(tx: Transaction, restaurant_id: int, new_choices: Sequence[DishChoice]) -> None:
    if new_choices:
        tx.execute(_ADD, [{"restaurant_id": restaurant_id, **one._asdict()} for one in new_choices])


def delete_choices(tx: Transaction, restaurant_id: int, order_key: str) -> list[DishChoice]:
    """Returns the deleted choices."""
    is_order = (choices.c.restaurant_id == restaurant_id) & (choices.c.order_key == order_key)
    rows = tx.execute(
        select(*(choices.c[name] for name in DishChoice._fields)).where(is_order)
    ).all()
    tx.execute(delete(choices).where(is_order))
    return [DishChoice(*row) for row in rows]


def find_existing_choices(
    tx: Transaction, restaurant_id: int, order_keys: set[str]
) -> set[tuple[str, str]]:
    """Returns the order key and dish id of each stored choice of `order_keys`."""
    c = choices.c
    matches_orders = (c.restaurant_id == restaurant_id) & c.order_key.in_(order_keys)
    rows = tx.execute(select(c.order_key, c.dish_id).where(matches_orders))
    return {(order_key, dish_id) for order_key, dish_id in rows}


def list_recent_choices(
    tx: Transaction, restaurant_id: int, count: int
) -> list[tuple[str, str, str, int]]:
    """Returns the customer id, dish id, meal and day of the latest `count` choices."""
    c = choices.c
    query = select(c.customer_id, c.dish_id, c.meal, c.day).where(c.restaurant_id == restaurant_id)
    return [tuple(row) for row in tx.execute(query.order_by(c.day.desc()).limit(count))]


def get_revision(tx: Transaction, restaurant_id: int) -> int:
    return _REVISION.fetch_value(tx, {"shop": restaurant_id}) or 0


def get_popularity(tx: Transaction, restaurant_id: int) -> Popularity:
    return _POPULARITY.fetch_value(tx, {"shop": restaurant_id}) or {}


@contextmanager
def edit_popularity(tx: Transaction, restaurant_id: int) -> Iterator[Popularity]:
    """Locks the popularity counts, and saves the block's changes as the next revision."""
    while (counts := _LOCK_POPULARITY.fetch_value(tx, {"shop": restaurant_id})) is None:
        row = {"restaurant_id": restaurant_id, "revision": 0, "popularity": {}}
        insert_if_absent(tx, tallies, row)
    yield counts
    _SAVE_POPULARITY.execute(tx, {"shop": restaurant_id, "popularity": counts})


def get_fitted_revision(tx: Transaction, restaurant_id: int) -> int:
    return _FITTED_REVISION.fetch_value(tx, {"shop": restaurant_id}) or 0


def load_model(tx: Transaction, restaurant_id: int) -> bytes:
    c = fitted_models.c
    model: bytes = tx.scalars(select(c.model).where(c.restaurant_id == restaurant_id)).one()
    return model


def save_model(tx: Transaction, restaurant_id: int, revision: int, model: bytes) -> None:
    """Does nothing if the stored model has a later `revision`."""
    row = {"restaurant_id": restaurant_id, "revision": revision, "model": model}
    upsert_row(tx, fitted_models, row, where=fitted_models.c.revision <= revision)
