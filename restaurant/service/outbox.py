"""The outbox of channels that push messages and retry failed deliveries."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from restaurant.messages import Exchange
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_restaurant_language
from restaurant.service.response_templates import format_day_and_time
from restaurant.service.staff import linked_chats, order_handlers
from restaurant.storage import heartbeats, outbox
from restaurant.storage.outbox import OutboxEntry

# Telegram discards a button tap after about 150 seconds.
MAX_HEARTBEAT_GAP = timedelta(minutes=2)


def list_recipients(unit: UnitOfWork, channel: str) -> list[str]:
    return outbox.list_recipients(unit.tx, channel)


def find_next_entry(unit: UnitOfWork, recipient: str) -> OutboxEntry | None:
    return outbox.find_first_entry(unit.tx, recipient)


def record_progress(unit: UnitOfWork, exchange: Exchange, parts_sent: int) -> None:
    outbox.record_progress(unit.tx, exchange.id, parts_sent)


def mark_delivered(unit: UnitOfWork, exchange: Exchange) -> None:
    outbox.delete_entries(unit.tx, [exchange.id])


def record_failure(unit: UnitOfWork, exchange: Exchange, error: str, *, is_refusal: bool) -> bool:
    """Returns whether `exchange` stays queued. With `is_refusal`, only a staff chat's does."""
    if linked_chats.find_chat(unit, exchange.customer_id):
        outbox.set_error(unit.tx, exchange.id, error)
    elif is_refusal:
        outbox.delete_entries(unit.tx, [exchange.id])
        return False
    return True


def has_failures(unit: UnitOfWork) -> bool:
    return bool(outbox.get_errors(unit.tx))


def get_failures(unit: UnitOfWork, restaurant_id: int) -> list[tuple[str, str]]:
    """Returns the title and last error of each staff chat with failed deliveries."""
    errors = outbox.get_errors(unit.tx)
    chats = linked_chats.list_chats(unit, restaurant_id)
    return [(chat.title, errors[chat.id]) for chat in chats if chat.id in errors]


@contextmanager
def route_to_topic(unit: UnitOfWork, recipient: str, topic_id: int) -> Iterator[None]:
    """Messages that the block queues for `recipient` go to the forum topic `topic_id`."""
    earlier_ids = {entry.exchange.id for entry in outbox.list_pending_entries(unit.tx, [recipient])}
    yield
    # On PostgreSQL, the timestamp excludes messages of concurrent transactions.
    queued = [entry.exchange for entry in outbox.list_pending_entries(unit.tx, [recipient])]
    queued_ids = {exchange.id for exchange in queued if exchange.at == unit.now}
    outbox.set_topic(unit.tx, list(queued_ids - earlier_ids), topic_id)


def record_heartbeat(unit: UnitOfWork, channel: str) -> None:
    """After a gap above MAX_HEARTBEAT_GAP, resends the open items to each staff chat."""
    previous = heartbeats.swap_heartbeat(unit.tx, channel, unit.now)
    if previous is None or unit.now - previous <= MAX_HEARTBEAT_GAP:
        return
    for restaurant in unit.restaurants.values():
        for chat in linked_chats.list_chats(unit, restaurant.id):
            context = order_handlers.StaffChatContext(unit, chat, staff_name="system")
            with activate_restaurant_language(unit, restaurant.id):
                context.send_response(
                    "utter_desk_outage",
                    time=format_day_and_time(restaurant.shop, previous, unit.now),
                )
                order_handlers.list_open_items(context)
