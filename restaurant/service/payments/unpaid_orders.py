"""An order between its confirmation and its payment. It reserves stock, but is not cooked.

Functions that take a `Customer` require its lock and the order's. The caller saves the customer.
"""

import secrets
import time
from dataclasses import replace
from datetime import timedelta

from restaurant.dialogue.cart import Reorder
from restaurant.dialogue.checkout import Preferences, StartCheckout
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.groups import GroupState
from restaurant.dialogue.support import CancelOrder
from restaurant.messages import Button, Reply
from restaurant.ordering.money import format_money
from restaurant.ordering.orders import CUSTOMER_ACTOR, Order, Status, StatusChange
from restaurant.ordering.payments import OnlinePayment, PaymentState, compute_payable_amount
from restaurant.service import feedback, order_lifecycle, order_status, receipts, stock
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.languages import activate_customer_language
from restaurant.service.payments import settlement
from restaurant.service.staff import tickets
from restaurant.storage import order_reminders, orders, payments

PAYMENT_TIMEOUT = timedelta(minutes=15)
LINK_TIMEOUT_SECONDS = 10
_LINK_POLL_INTERVAL_SECONDS = 0.1


def start_payment(unit: UnitOfWork, order: Order) -> None:
    amount = compute_payable_amount(order)
    payment = OnlinePayment(
        order_number=order.number,
        token=secrets.token_urlsafe(18),
        currency=order.bill.currency,
        amount=amount,
        tip=order.handover.tip,
        expires_at=unit.now + PAYMENT_TIMEOUT,
        covered=amount,
    )
    settlement.request_reconciliation(unit, order, payment)


def list_unpaid_orders(unit: UnitOfWork, customer_id: str, *, lock: bool = False) -> list[Order]:
    """Newest first."""
    recent = order_lifecycle.list_recent_orders(unit, customer_id)
    unpaid = [order for order in recent if order.status == Status.AWAITING_PAYMENT]
    if lock:
        unpaid = [order_lifecycle.lock_order(unit, order.number) for order in unpaid]
    return [order for order in unpaid if order.status == Status.AWAITING_PAYMENT]


def build_payment_reply(unit: UnitOfWork, order: Order) -> Reply:
    """Returns the link to pay `order`, which must be awaiting payment."""
    render, payment = unit.responses, payments.get_payment(unit.tx, order.number)
    back = Button(render("utter_button_back_to_cart"), CancelOrder(order.number).serialize())
    if payment.state is not PaymentState.OPEN:
        return Reply(order_status.describe_status(unit, order), (back,))
    deadline = tickets.format_local_time(unit, order, payment.expires_at)
    amount = format_money(payment.amount, payment.currency)
    return Reply(
        render("utter_payment_link", number=order.number, time=deadline),
        (Button(render("utter_button_pay", amount=amount), url=payment.url), back),
    )


def wait_for_link(application: Application, number: int) -> list[Reply]:
    """Returns the link to pay order `number`, for a channel that cannot receive notices."""
    deadline = time.monotonic() + LINK_TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        with application.begin_read() as unit:
            order = order_lifecycle.find_order(unit, number)
            assert order is not None, f"Order {number} was placed, and orders are never deleted."
            with activate_customer_language(unit, order.customer_id):
                if order.status != Status.AWAITING_PAYMENT:
                    return [Reply(order_status.describe_status(unit, order))]
                if payments.get_payment(unit.tx, number).url:
                    return [build_payment_reply(unit, order)]
        time.sleep(_LINK_POLL_INTERVAL_SECONDS)
    return []


def submit_paid_order(unit: UnitOfWork, customer: Customer, order: Order) -> Reply:
    """Sends `order` to the kitchen, with any allergy that was stated during the payment."""
    order = order_lifecycle.merge_allergies(order, customer)
    order = _store_status(unit, order, Status.PLACED, CUSTOMER_ACTOR)
    if _is_cart_unchanged(customer, order):
        customer.conversation.group = GroupState()
    order_reminders.record_reminder(unit.tx, order.number, unit.now)
    feedback.record_order(unit, order)
    order_lifecycle.send_ticket(unit, order)
    return Reply(order_status.describe_status(unit, order), receipts.create_buttons(unit, order))


def release_order(unit: UnitOfWork, order: Order, *, by: str) -> Order:
    """Frees the stock, time slot and promotion of `order`, and returns any money."""
    order = _store_status(unit, order, Status.ABANDONED, by)
    stock.release_stock(unit, order)
    settlement.apply_status_change(unit, order)
    return order


def abandon_order(unit: UnitOfWork, customer: Customer, order: Order, *, by: str) -> Reply:
    """Releases `order`, and restores its cart unless the customer has started another."""
    order = release_order(unit, order, by=by)
    render, text = unit.responses, order_status.describe_status(unit, order)
    if not _is_cart_unchanged(customer, order):
        reorder = Reorder(order=order.number).serialize()
        return Reply(text, (Button(render("utter_button_order_again"), reorder),))
    _restore_cart(customer, order)
    checkout = Button(render("utter_button_resume_checkout"), StartCheckout().serialize())
    return Reply(f"{text} {render('utter_payment_cart_restored')}", (checkout,))


def _store_status(unit: UnitOfWork, order: Order, status: Status, by: str) -> Order:
    order = replace(order, status=status)
    orders.save_order(unit.tx, order)
    orders.add_status_change(unit.tx, order.number, StatusChange(status, unit.now, by))
    return order


def _is_cart_unchanged(customer: Customer, order: Order) -> bool:
    return customer.cart.version == order.cart_version + 1


def _restore_cart(customer: Customer, order: Order) -> None:
    """The payment method and the tip are chosen again."""
    handover, discount = order.handover, order.bill.discount
    cart = customer.cart.replace_lines(order.bill.list_lines())
    codes = (discount.code,) if discount and discount.code else ()
    customer.cart = replace(cart, codes=tuple(dict.fromkeys((*cart.codes, *codes))))
    customer.conversation.checkout.preferences = Preferences(
        delivered=handover.delivered,
        wanted_at=handover.wanted_at,
        note=handover.note,
        table=handover.table,
    )
