"""Locks a customer at the start of a turn, and stores the results at its end."""

from collections.abc import Sequence
from datetime import timedelta

from restaurant.dialogue.customer_state import Customer
from restaurant.messages import Exchange, IncomingMessage, Reply
from restaurant.service import transcript
from restaurant.service.application import UnitOfWork
from restaurant.storage import customers

CONVERSATION_TTL = timedelta(hours=2)


def begin_turn(unit: UnitOfWork, customer_id: str) -> Customer:
    customer = customers.lock_customer(unit.tx, customer_id, unit.now)
    if unit.now - customer.seen_at > CONVERSATION_TTL:
        customer.conversation = customer.conversation.create_next_session()
    customer.seen_at = unit.now
    return customer


def end_turn(
    unit: UnitOfWork,
    customer: Customer,
    message: IncomingMessage,
    message_text: str,
    replies: Sequence[Reply],
) -> Exchange:
    customers.save_customer(unit.tx, customer)
    return transcript.record_turn(unit, message, message_text, replies)
