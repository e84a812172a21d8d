"""Order events, and the external systems that receive them."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from restaurant.ordering.orders import Order
from restaurant.ordering.payments import Balance


class EventType(StrEnum):
    PLACED = "order.placed"
    STATUS_CHANGED = "order.status_changed"
    REVISED = "order.revised"
    REOPENED = "order.reopened"  # A rejection or cancellation was undone.


class Destination(StrEnum):
    PRINTER = "printer"
    WEBHOOK = "webhook"
    PAYMENT = "payment"


@dataclass(frozen=True)
class OrderEvent:
    """An event that is queued for one destination."""

    id: int
    idempotency_key: str  # Random, so that it stays unique after a backup is restored.
    destination: Destination
    type: EventType
    at: datetime
    order: Order  # A snapshot taken at `at`.
    balance: Balance  # Also a snapshot.
    detail: str  # The reason for a status change, or the summary of a revision.
    attempt_count: int
    failure_count: int

    @property
    def may_be_duplicate(self) -> bool:
        """Whether the process died during an earlier attempt, whose outcome is unknown."""
        return self.attempt_count > self.failure_count
