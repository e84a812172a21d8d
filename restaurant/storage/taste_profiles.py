"""Each customer's taste profile at each restaurant, in one row so that reads are cheap."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text, bindparam, select, update

from restaurant.ordering.menu import Meal
from restaurant.storage.column_types import Document, UtcDateTime, metadata
from restaurant.storage.database import Transaction, insert_if_absent
from restaurant.storage.prepared_statement import PreparedStatement
from restaurant.storage.restaurants import restaurants


@dataclass
class TasteProfile:
    """Its size is bounded by the menu's, not by the number of orders."""

    ordered: dict[Meal, dict[str, int]] = field(default_factory=dict)  # Orders that held a dish.
    recent: list[tuple[str, str, int]] = field(default_factory=list)  # Dish, meal and day.
    thumbs: dict[str, int] = field(default_factory=dict)  # The latest on each dish: 1 or -1.
    stated_tastes: tuple[str, ...] = ()
    graph_misses: int = 0  # Taste graph picks thumbed down since the last order or thumbs up.

    @property
    def order_counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for meal_counts in self.ordered.values():
            counts.update(meal_counts)
        return counts

    @property
    def preference_counts(self) -> Counter[str]:
        """One for each order of a dish and for a thumbs up. A thumbs down cancels them all."""
        counts = self.order_counts
        counts.update(self.list_voted_dishes(+1))
        for dish_id in self.list_voted_dishes(-1):
            del counts[dish_id]
        return counts

    def list_voted_dishes(self, vote: int) -> list[str]:
        return [dish_id for dish_id, stored_vote in self.thumbs.items() if stored_vote == vote]


taste_profiles = Table(
    "palates",
    metadata,
    Column("customer_id", Text, primary_key=True),
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id), primary_key=True),
    Column("changed_at", UtcDateTime, nullable=False),
    Column("palate", Document(TasteProfile), nullable=False),
    Index("ix_palates_restaurant_id_changed_at", "restaurant_id", "changed_at"),
)
_c = taste_profiles.c
_matches_key = (_c.customer_id == bindparam("customer")) & (_c.restaurant_id == bindparam("shop"))
_SELECT = select(_c.palate).where(_matches_key)
_FIND = PreparedStatement(_SELECT)
_LOCK = PreparedStatement(_SELECT.with_for_update())
_SAVE = PreparedStatement(update(taste_profiles).where(_matches_key))


def load_profile(tx: Transaction, customer_id: str, restaurant_id: int) -> TasteProfile:
    return _FIND.fetch_value(tx, {"customer": customer_id, "shop": restaurant_id}) or TasteProfile()


@contextmanager
def edit_profile(
    tx: Transaction, customer_id: str, restaurant_id: int, now: datetime
) -> Iterator[TasteProfile]:
    """Locks the profile, and saves the block's changes."""
    key = {"customer": customer_id, "shop": restaurant_id}
    while (taste_profile := _LOCK.fetch_value(tx, key)) is None:
        row = {"customer_id": customer_id, "restaurant_id": restaurant_id, "changed_at": now}
        insert_if_absent(tx, taste_profiles, {**row, "palate": TasteProfile()})
    yield taste_profile
    _SAVE.execute(tx, {**key, "changed_at": now, "palate": taste_profile})


def list_recent_profiles(tx: Transaction, restaurant_id: int, count: int) -> list[TasteProfile]:
    query = select(_c.palate).where(_c.restaurant_id == restaurant_id)
    return list(tx.scalars(query.order_by(_c.changed_at.desc()).limit(count)))
