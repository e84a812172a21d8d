"""Stripe's webhook. A verified event only queues a reconciliation of its payment."""

import msgspec

from restaurant.errors import UserFacingError
from restaurant.service import order_lifecycle
from restaurant.service.application import Application
from restaurant.service.payments import settlement
from restaurant.storage import payments

EVENT_TYPES = (
    "checkout.session.completed",
    "payment_intent.canceled",
    "refund.created",
    "refund.failed",
)


class _EventObject(msgspec.Struct):
    object: str
    id: str | None = None
    payment_intent: str | None = None
    currency: str | None = None
    amount: int | None = None
    amount_total: int | None = None


class _EventData(msgspec.Struct):
    object: _EventObject


class _Event(msgspec.Struct):
    data: _EventData


def handle_event(application: Application, restaurant_id: int, body: bytes, signature: str) -> None:
    """Ignores an event about another application's payment. An invalid event is an error."""
    with application.begin_read() as unit:
        is_known = restaurant_id in unit.restaurants
        account = payments.find_account(unit.tx, restaurant_id) if is_known else None
    if account is None or not account.webhook_secret:
        raise UserFacingError("No webhook signing secret is set for this restaurant.")
    from restaurant.service.payments import stripe_gateway

    if not stripe_gateway.verify_signature(body, signature, account.webhook_secret):
        raise UserFacingError("The Stripe-Signature header is invalid or expired.")
    try:
        subject = msgspec.json.decode(body, type=_Event).data.object
    except msgspec.DecodeError:
        raise UserFacingError("The body is not a Stripe snapshot event.") from None
    ids = [each for each in (subject.id, subject.payment_intent) if each]
    with application.begin_transaction() as unit:
        for payment in payments.list_by_provider_ids(unit.tx, restaurant_id, ids):
            amount = subject.amount_total or subject.amount
            has_full_amount = subject.object in ("checkout.session", "payment_intent")
            is_match = stripe_gateway.matches_payment(payment, amount, subject.currency)
            if has_full_amount and not is_match:
                raise UserFacingError("The event's amount or currency is not the order's.")
            order = order_lifecycle.lock_order(unit, payment.order_number)
            latest = payments.get_payment(unit.tx, order.number)
            settlement.request_reconciliation(unit, order, latest)
