"""Customer ids and contact details."""

from dataclasses import dataclass

from restaurant.ordering.geography import Location


def get_channel(customer_id: str) -> str:
    """`customer_id` is "<channel>:<id on that channel>", so channels cannot collide."""
    return customer_id.partition(":")[0]


@dataclass(frozen=True)
class Contact:
    name: str = ""
    phone: str = ""
    address: str = ""
    location: Location | None = None  # Of the address, for delivery by radius.
