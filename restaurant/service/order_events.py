"""Publishes order events to the outbox, in the transaction that changes the order."""

from restaurant.ordering.order_events import Destination, EventType
from restaurant.ordering.orders import ABORTED_STATUSES, Order
from restaurant.service.application import UnitOfWork
from restaurant.storage import order_events as stored
from restaurant.storage.order_events import FailingQueue


def publish_event(unit: UnitOfWork, event_type: EventType, order: Order, detail: str = "") -> None:
    """Queues the event for each destination that is configured. Without any, it runs no query."""
    if order.sample:
        return
    shop = unit.restaurants[order.restaurant_id].shop
    is_progress = event_type is EventType.STATUS_CHANGED and order.status not in ABORTED_STATUSES
    if shop.printer and not is_progress:
        enqueue_event(unit, Destination.PRINTER, event_type, order, detail)
    if shop.webhook:
        enqueue_event(unit, Destination.WEBHOOK, event_type, order, detail)


def enqueue_event(
    unit: UnitOfWork,
    destination: Destination,
    event_type: EventType,
    order: Order,
    detail: str = "",
) -> None:
    # Payments have a queue per order, so that one failing refund cannot block other captures.
    scope_id = order.number if destination is Destination.PAYMENT else order.restaurant_id
    queue = format_queue_name(destination, scope_id)
    stored.add_event(unit.tx, queue, destination, event_type, order, detail, unit.now)


def format_queue_name(destination: Destination, scope_id: int) -> str:
    return f"{destination}:{scope_id}"


def list_failing_queues(unit: UnitOfWork, restaurant_id: int | None = None) -> list[FailingQueue]:
    """Returns the queues whose last attempt failed, by default those of all restaurants."""
    queues = stored.list_failing_queues(unit.tx)
    return [queue for queue in queues if restaurant_id in (None, queue.restaurant_id)]
