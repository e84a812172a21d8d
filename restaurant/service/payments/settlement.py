"""Records what an online payment must settle at, in the transaction that changes its order.

Every function that writes requires the order's lock.
"""

from dataclasses import replace
from datetime import timedelta

from restaurant.ordering.money import format_money
from restaurant.ordering.order_events import Destination, EventType
from restaurant.ordering.orders import ABORTED_STATUSES, Order, Status
from restaurant.ordering.payments import (
    Balance,
    OnlinePayment,
    PaymentState,
    compute_balance,
    compute_payable_amount,
)
from restaurant.service.application import UnitOfWork
from restaurant.service.order_events import enqueue_event
from restaurant.storage import payments

PROBLEM_DISPLAY_TIME = timedelta(hours=12)


def find_payment(unit: UnitOfWork, order: Order) -> OnlinePayment | None:
    return payments.find_payment(unit.tx, order)


def get_balance(unit: UnitOfWork, order: Order) -> Balance:
    return payments.get_balance(unit.tx, order)


def apply_status_change(unit: UnitOfWork, order: Order) -> None:
    """Requests a capture if `order` is accepted, and a release or refund if it is aborted."""
    if not (payment := find_payment(unit, order)):
        return
    if order.status in ABORTED_STATUSES:
        request_reconciliation(unit, order, replace(payment, covered=0))
    elif order.status == Status.ACCEPTED:
        request_reconciliation(unit, order, replace(payment, is_accepted=True))


def apply_total_change(unit: UnitOfWork, order: Order) -> None:
    """Follows `order`'s revised total. What the payment cannot cover is due on handover."""
    if payment := find_payment(unit, order):
        # Acceptance captures or refunds down to `covered`, and neither can be reversed.
        limit = payment.covered if payment.is_accepted else payment.amount
        covered = min(limit, compute_payable_amount(order))
        request_reconciliation(unit, order, replace(payment, covered=covered))


def request_reconciliation(unit: UnitOfWork, order: Order, payment: OnlinePayment) -> None:
    """Stores `payment`, and queues the provider calls that it requires on the outbox."""
    payments.save_payment(unit.tx, replace(payment, poll_at=None))
    enqueue_event(unit, Destination.PAYMENT, EventType.STATUS_CHANGED, order)


def list_recent_problems(unit: UnitOfWork, restaurant_id: int) -> list[OnlinePayment]:
    return payments.list_with_problems(unit.tx, restaurant_id, unit.now - PROBLEM_DISPLAY_TIME)


def describe_payment(unit: UnitOfWork, order: Order) -> str:
    """Returns the state of the customer's money, or "" if none has been paid online."""
    payment = find_payment(unit, order)
    if payment is None or not payment.intent_id or order.status == Status.AWAITING_PAYMENT:
        return ""
    if order.status in ABORTED_STATUSES:
        return unit.responses("utter_payment_returned")
    is_held = payment.state is PaymentState.AUTHORIZED and not payment.is_accepted
    balance = compute_balance(order, payment)
    amounts = {
        "utter_payment_held" if is_held else "utter_payment_paid": balance.paid_online,
        "utter_payment_refunded": balance.refunded,
        "utter_payment_due": balance.due,
    }
    return " ".join(
        unit.responses(response, amount=format_money(amount, payment.currency), number=order.number)
        for response, amount in amounts.items()
        if amount
    )
