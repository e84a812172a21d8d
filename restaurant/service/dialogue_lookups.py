"""The database queries that parsers may make, behind `restaurant.dialogue.context.Lookups`."""

from dataclasses import dataclass

from restaurant.ordering.orders import Order
from restaurant.ordering.places import Area, Place
from restaurant.service import order_lifecycle, support
from restaurant.service.application import UnitOfWork
from restaurant.service.places import search


@dataclass(frozen=True)
class DatabaseLookups:
    unit: UnitOfWork

    def list_recent_orders(self, customer_id: str) -> list[Order]:
        return order_lifecycle.list_recent_orders(self.unit, customer_id)

    def has_open_help_request(self, customer_id: str) -> bool:
        return bool(support.list_customer_requests(self.unit, customer_id))

    def find_places(self, place_ids: list[str]) -> list[Place]:
        return search.find_places(self.unit, place_ids)

    def geocode_text(self, text: str) -> Area | None:
        return search.geocode_text(self.unit, text)
