"""Refunds that staff make, in part or in full."""

from dataclasses import replace

from restaurant.errors import UserFacingError
from restaurant.messages import Reply
from restaurant.ordering.money import format_money
from restaurant.ordering.payments import OnlinePayment, round_to_chargeable
from restaurant.service import order_lifecycle, transcript
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_customer_language, activate_restaurant_language
from restaurant.service.payments import accounts, settlement
from restaurant.service.staff import linked_chats


def get_refundable_amount(payment: OnlinePayment | None) -> int:
    """An order that has not been accepted is edited or rejected instead."""
    return payment.target_amount if payment and payment.is_accepted else 0


def refund_order(
    unit: UnitOfWork, number: int, amount: int, *, shown_refundable: str, by: str
) -> None:
    """Refunds `amount` of order `number`, and notifies the customer and the staff chats.

    `shown_refundable` is the refundable amount that staff saw, so a repeated request is refused.
    """
    order = order_lifecycle.lock_order(unit, number)
    payment = settlement.find_payment(unit, order)
    refundable, currency = get_refundable_amount(payment), order.bill.currency
    limit = format_money(refundable, currency)
    if payment is None or str(refundable) != shown_refundable:
        raise UserFacingError(f"The payment has changed: {limit} can be refunded now. Reload it.")
    if not accounts.get_key_kind(unit, order.restaurant_id):
        raise UserFacingError("A refund needs the Stripe keys. Enter them in the settings.")
    if not 0 < amount <= refundable:
        raise UserFacingError(f"A refund must be more than zero, and at most {limit}.")
    if (rounded := round_to_chargeable(amount, currency)) != amount:
        raise UserFacingError(f"Stripe needs a rounder amount: {format_money(rounded, currency)}.")
    requested = replace(payment, refund_requested=payment.refund_requested + amount)
    settlement.request_reconciliation(unit, order, requested)
    with activate_customer_language(unit, order.customer_id):
        money = format_money(amount, currency)
        notice = Reply(unit.responses("utter_payment_refunded", number=number, amount=money))
    transcript.send_notice(unit, order.customer_id, notice)
    with activate_restaurant_language(unit, order.restaurant_id):
        money = format_money(amount, currency)
        notice = Reply(unit.responses("utter_kitchen_refunded", number=number, amount=money, by=by))
    linked_chats.notify_staff(unit, order.restaurant_id, notice, about=None)
