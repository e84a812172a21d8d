"""Stores turns, notices and unmatched messages, and resolves button payloads."""

import hashlib
import re
import secrets
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec import structs

from restaurant.dialogue.customer_state import Customer
from restaurant.messages import Button, Exchange, IncomingMessage, Reply
from restaurant.ordering.customers import get_channel
from restaurant.service.application import UnitOfWork
from restaurant.storage import exchanges, outbox
from restaurant.storage.unmatched_messages import MissKind, add_miss

# Telegram gets every reply through the outbox. The web gets a turn's replies on its open socket.
_TURN_OUTBOX_CHANNELS = {"telegram"}
_NOTICE_OUTBOX_CHANNELS = {"telegram", "web"}
_MAX_MISS_LENGTH = 200
_PAYLOAD_PATTERN = re.compile(r"btn-([0-9a-f]{20})-\d{1,4}")


def is_payload(text: str) -> bool:
    return _PAYLOAD_PATTERN.fullmatch(text) is not None


def find_button(unit: UnitOfWork, customer_id: str, payload: str) -> Button | None:
    """Returns None if `payload` belongs to another customer, or has expired."""
    match = _PAYLOAD_PATTERN.fullmatch(payload)
    exchange = exchanges.find_exchange(unit.tx, customer_id, match[1]) if match else None
    buttons = (b for r in exchange.replies for b in r.flatten_cards().buttons) if exchange else ()
    return next((button for button in buttons if button.payload == payload), None)


def find_duplicate_exchange(unit: UnitOfWork, message: IncomingMessage) -> Exchange | None:
    if message.id is None:
        return None
    return exchanges.find_exchange(
        unit.tx, message.customer_id, _compute_idempotency_key(message.customer_id, message.id)
    )


def record_turn(
    unit: UnitOfWork, message: IncomingMessage, message_text: str, replies: Sequence[Reply]
) -> Exchange:
    key = _compute_idempotency_key(message.customer_id, message.id)
    return _record_exchange(
        unit, message.customer_id, key, message_text, replies, _TURN_OUTBOX_CHANNELS
    )


def send_notice(unit: UnitOfWork, customer_id: str, *replies: Reply) -> Exchange:
    """Sends unsolicited `replies` to `customer_id`, which may be a staff chat's id."""
    return _record_exchange(
        unit,
        customer_id,
        _compute_idempotency_key(customer_id, None),
        None,
        replies,
        _NOTICE_OUTBOX_CHANNELS,
    )


def record_miss(unit: UnitOfWork, customer: Customer, kind: MissKind, text: str) -> None:
    """Stores `text`, which the bot could not handle, for the owner to review."""
    excerpt = text[:_MAX_MISS_LENGTH]
    add_miss(unit.tx, customer.id, customer.cart.restaurant_id, kind, excerpt, unit.now)


def list_exchanges(unit: UnitOfWork, customer_id: str, length: int = 50) -> list[Exchange]:
    return exchanges.list_recent_exchanges(unit.tx, customer_id, length)


def ends_with_notice(unit: UnitOfWork, customer_id: str) -> bool:
    return any(exchange.said is None for exchange in list_exchanges(unit, customer_id, 1))


def _compute_idempotency_key(customer_id: str, message_id: str | None) -> str:
    if message_id is None:
        return secrets.token_hex(10)
    return hashlib.blake2b(ascii((customer_id, message_id)).encode(), digest_size=10).hexdigest()


def _record_exchange(
    unit: UnitOfWork,
    customer_id: str,
    key: str,
    message_text: str | None,
    replies: Sequence[Reply],
    queued_channels: set[str],
) -> Exchange:
    payloads = (f"btn-{key}-{number}" for number in count())
    stored_replies = [
        structs.replace(
            reply,
            cards=tuple(
                structs.replace(card, buttons=_assign_payloads(card.buttons, payloads))
                for card in reply.cards
            ),
            buttons=_assign_payloads(reply.buttons, payloads),
        )
        for reply in replies
    ]
    exchange = exchanges.add_exchange(
        unit.tx, customer_id, key, unit.now, message_text, stored_replies
    )
    if get_channel(customer_id) in queued_channels:
        outbox.add_entry(unit.tx, exchange)
    return exchange


def _assign_payloads(buttons: tuple[Button, ...], payloads: Iterator[str]) -> tuple[Button, ...]:
    return tuple(structs.replace(b, payload=next(payloads)) if b.press else b for b in buttons)
