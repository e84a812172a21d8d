"""Restaurants kept in memory, and reloaded when any process changes them."""

from datetime import datetime
from typing import NamedTuple

from restaurant.ordering.shop import Restaurant
from restaurant.ordering.suspensions import end_expired_suspensions, find_next_expiry
from restaurant.storage import restaurants
from restaurant.storage.database import Transaction


class _Entry(NamedTuple):
    shop_revision: str
    menu_revision: str
    restaurant: Restaurant
    expires_at: datetime | None


class RestaurantCache:
    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}

    def get_restaurants(self, tx: Transaction, now: datetime) -> dict[int, Restaurant]:
        """An unchanged menu keeps its identity, so that caches keyed on it stay valid.

        Suspensions end here, when they are read, so that none depends on a background job.
        """
        entries = {}
        for restaurant_id, name, shop_revision, menu_revision in restaurants.list_revisions(tx):
            entry, revisions = self._entries.get(restaurant_id), (shop_revision, menu_revision)
            if entry is None or entry[:2] != revisions:
                if entry and entry.menu_revision == menu_revision:
                    menu = entry.restaurant.menu
                else:
                    menu = restaurants.load_menu(tx, restaurant_id)
                shop = restaurants.load_shop(tx, restaurant_id)
                restaurant = Restaurant(restaurant_id, name, shop, menu)
                entry = _Entry(*revisions, restaurant, find_next_expiry(restaurant))
            if entry.expires_at and entry.expires_at <= now:
                restaurant = end_expired_suspensions(entry.restaurant, now)
                entry = _Entry(*revisions, restaurant, find_next_expiry(restaurant))
            entries[restaurant_id] = entry
        self._entries = entries
        return {restaurant_id: entry.restaurant for restaurant_id, entry in entries.items()}
