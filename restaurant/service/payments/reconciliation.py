"""Brings the provider and an order into agreement.

An event carries no state: it only causes the provider's current state to be fetched. Duplicate,
late and reordered events are therefore harmless, and polling replaces the missing ones.
"""

from dataclasses import dataclass, replace
from datetime import timedelta

from restaurant.dialogue.customer_state import Customer
from restaurant.messages import Reply
from restaurant.ordering.customers import get_channel
from restaurant.ordering.money import format_money
from restaurant.ordering.order_events import EventType, OrderEvent
from restaurant.ordering.orders import UNPAID_STATUSES, Order, Status
from restaurant.ordering.payments import OnlinePayment, PaymentState
from restaurant.service import order_lifecycle, telegram_links, transcript
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.languages import activate_customer_language, activate_restaurant_language
from restaurant.service.order_events import publish_event
from restaurant.service.payments import accounts, settlement, unpaid_orders
from restaurant.service.payments.gateway import (
    CheckoutPage,
    GatewayError,
    PaymentGateway,
    RequestRefusedError,
)
from restaurant.service.staff import linked_chats, ticket_buttons
from restaurant.storage import customers, orders, payments

POLL_INTERVAL = timedelta(seconds=3)
SLOW_POLL_INTERVAL = timedelta(hours=1)
# A payment that is found later than this after its timeout is returned: the meal would be late.
LATE_PAYMENT_TOLERANCE = timedelta(minutes=5)
MAX_SESSION_RETRIES = 4


@dataclass(frozen=True)
class PaymentReconciler:
    """The outbox's handler for payments. The outbox serialises the calls for each order."""

    api_url: str
    public_url: str

    def __call__(self, application: Application, event: OrderEvent) -> None:
        with application.begin_read() as unit:
            payment = payments.get_payment(unit.tx, event.order.number)
            restaurant_language = activate_restaurant_language(unit, event.order.restaurant_id)
        with restaurant_language:
            self._reconcile_payment(application, event, payment)

    def _reconcile_payment(
        self, application: Application, event: OrderEvent, payment: OnlinePayment
    ) -> None:
        try:
            observed = self._call_provider(application, event.order, payment)
        except GatewayError as error:
            is_refused = isinstance(error, RequestRefusedError)
            is_new = payment.state is PaymentState.NEW
            if is_new and (is_refused or event.failure_count >= MAX_SESSION_RETRIES):
                observed = replace(payment, state=PaymentState.VOID, problem=str(error))
            elif is_refused:
                observed = replace(payment, problem=str(error))
            else:
                is_unpaid = payment.covered and not payment.is_funded
                if is_unpaid and application.clock() >= payment.expires_at:
                    _store_result(application, payment, payment)  # Frees the stock regardless.
                raise
        _store_result(application, payment, observed)

    def _call_provider(
        self, application: Application, order: Order, payment: OnlinePayment
    ) -> OnlinePayment:
        if payment.state is PaymentState.VOID or not (payment.session_id or payment.covered):
            return replace(payment, state=PaymentState.VOID)
        with application.begin_read() as unit:
            if (account := payments.find_account(unit.tx, order.restaurant_id)) is None:
                raise GatewayError("The Stripe keys are missing. Enter them in the settings.")
            page = self._build_page(unit, order, payment, account.base_url)
        gateway = accounts.create_gateway(account, self.api_url)
        if payment.state is PaymentState.NEW:
            return gateway.create_session(payment, page)
        return _settle_payment(gateway, gateway.fetch_payment(payment))

    def _build_page(
        self, unit: UnitOfWork, order: Order, payment: OnlinePayment, base_url: str
    ) -> CheckoutPage:
        """Without a public URL, a Telegram customer returns to the bot instead of this server."""
        url, bot_url = f"{self.public_url or base_url}/pay/{payment.token}", None
        if not self.public_url and get_channel(order.customer_id) == "telegram":
            bot_url = telegram_links.build_customer_link(unit, order.restaurant_id)
        name = unit.restaurants[order.restaurant_id].name
        return CheckoutPage(
            title=unit.responses("utter_ticket_heading", number=order.number, restaurant=name),
            tip_label=unit.responses("utter_ticket_tip"),
            success_url=bot_url or f"{url}?returned",
            cancel_url=bot_url or url,
        )


def poll_payments(application: Application) -> None:
    """Queues each payment whose poll is due. Safe for concurrent workers."""
    with application.begin_read() as unit:
        numbers = payments.list_due_numbers(unit.tx, unit.now)
    for number in numbers:
        with application.begin_transaction() as unit:
            poll_payment(unit, number)


def poll_payment(unit: UnitOfWork, number: int) -> None:
    """Brings the scheduled poll of order `number` forward, unless it is already queued."""
    order = order_lifecycle.lock_order(unit, number)
    if (payment := payments.get_payment(unit.tx, number)).poll_at:
        settlement.request_reconciliation(unit, order, payment)


def _settle_payment(gateway: PaymentGateway, payment: OnlinePayment) -> OnlinePayment:
    if not payment.needs_settlement:
        return payment
    cleared = replace(payment, problem="")
    try:
        if payment.state is PaymentState.CAPTURED:
            return gateway.refund_payment(cleared, payment.retained_amount - payment.target_amount)
        if payment.target_amount:
            return gateway.capture_payment(cleared, payment.target_amount)
        return gateway.void_payment(cleared)
    except RequestRefusedError as error:
        latest = gateway.fetch_payment(payment)  # It may have changed since it was fetched.
        return replace(latest, problem=str(error)) if latest == payment else latest


def _store_result(application: Application, before: OnlinePayment, after: OnlinePayment) -> None:
    """Stores the provider's part of `after`, and applies its consequences to the order."""
    with application.begin_transaction() as unit:
        order, customer = _lock_customer_and_order(unit, before.order_number)
        current = payments.get_payment(unit.tx, order.number)
        if current.state is not before.state:  # Whoever changed it has queued another event.
            return
        payment = replace(
            after,
            covered=current.covered,
            refund_requested=current.refund_requested,
            is_accepted=current.is_accepted,
        )
        payment = _detect_discrepancies(unit, before, payment)
        if payment.problem != before.problem:
            payment = _report_problem(unit, order, payment)
        payments.save_payment(unit.tx, _schedule_poll(unit, payment))
        if customer and order.status == Status.AWAITING_PAYMENT:
            with activate_customer_language(unit, customer.id):
                _advance_unpaid_order(unit, customer, order, before, payment)
        elif payment.state is PaymentState.VOID and payment.target_amount:
            _switch_to_handover(unit, order, payment)
        elif order.status == Status.ABANDONED and payment.intent_id and not before.intent_id:
            with activate_customer_language(unit, order.customer_id):
                notice = Reply(settlement.describe_payment(unit, order))
            transcript.send_notice(unit, order.customer_id, notice)


def _lock_customer_and_order(unit: UnitOfWork, number: int) -> tuple[Order, Customer | None]:
    """Locks in the same order as a turn does. Only an unpaid order needs its customer."""
    order, customer = orders.find_order(unit.tx, number), None
    if order and order.status == Status.AWAITING_PAYMENT:
        customer = customers.lock_customer(unit.tx, order.customer_id, unit.now)
    return order_lifecycle.lock_order(unit, number), customer


def _detect_discrepancies(
    unit: UnitOfWork, before: OnlinePayment, payment: OnlinePayment
) -> OnlinePayment:
    if payment.state is PaymentState.CAPTURED:  # Adopts refunds made in the provider's dashboard.
        returned_amount = payment.covered - payment.retained_amount
        payment = replace(payment, refund_requested=max(payment.refund_requested, returned_amount))
    if payment.is_mismatched and not before.is_mismatched:
        return replace(payment, problem=unit.responses("utter_kitchen_payment_mismatch"))
    if (failed := payment.refund_failed - before.refund_failed) > 0:
        amount = format_money(failed, payment.currency)
        problem = unit.responses("utter_kitchen_refund_failed", amount=amount)
        return replace(payment, problem=problem)
    return payment


def _report_problem(unit: UnitOfWork, order: Order, payment: OnlinePayment) -> OnlinePayment:
    if payment.problem and order.status not in UNPAID_STATUSES:
        notice = Reply(f"#{order.number}: {payment.problem}")
        linked_chats.notify_staff(unit, order.restaurant_id, notice, about=None)
    return replace(payment, problem_at=unit.now if payment.problem else None)


def _schedule_poll(unit: UnitOfWork, payment: OnlinePayment) -> OnlinePayment:
    is_pending = payment.state in (PaymentState.OPEN, PaymentState.PROCESSING)
    if (is_pending and payment.covered) or (payment.needs_settlement and not payment.problem):
        return replace(payment, poll_at=unit.now + POLL_INTERVAL)
    if is_pending or payment.needs_settlement or payment.has_pending_refund:
        return replace(payment, poll_at=unit.now + SLOW_POLL_INTERVAL)
    return replace(payment, poll_at=None)


def _advance_unpaid_order(
    unit: UnitOfWork,
    customer: Customer,
    order: Order,
    before: OnlinePayment,
    payment: OnlinePayment,
) -> None:
    is_in_time = unit.now < payment.expires_at + LATE_PAYMENT_TOLERANCE
    has_expired = payment.state is PaymentState.VOID or unit.now >= payment.expires_at
    if payment.is_funded and is_in_time and not payment.is_mismatched:
        replies = [unpaid_orders.submit_paid_order(unit, customer, order)]
    elif payment.is_funded or has_expired:
        replies = [unpaid_orders.abandon_order(unit, customer, order, by="system")]
        if payment.problem:
            replies.insert(0, Reply(unit.responses("utter_payment_unavailable")))
    elif payment.url != before.url:
        replies = [unpaid_orders.build_payment_reply(unit, order)]
    else:
        return
    customers.save_customer(unit.tx, customer)
    transcript.send_notice(unit, customer.id, *replies)


def _switch_to_handover(unit: UnitOfWork, order: Order, payment: OnlinePayment) -> None:
    """The authorisation expired, or was cancelled at the provider, before it was captured."""
    order = replace(order, handover=replace(order.handover, payment=None, tip=0))
    orders.save_order(unit.tx, order)
    text = _describe_expiry(unit, order)
    expired = replace(payment, covered=0, tip=0, problem=text, problem_at=unit.now, poll_at=None)
    payments.save_payment(unit.tx, expired)
    publish_event(unit, EventType.REVISED, order, text)
    notice = ticket_buttons.build_ticket_message(unit, order, text)
    linked_chats.notify_staff(unit, order.restaurant_id, notice, about=order.customer_id)
    with activate_customer_language(unit, order.customer_id):
        transcript.send_notice(unit, order.customer_id, Reply(_describe_expiry(unit, order)))


def _describe_expiry(unit: UnitOfWork, order: Order) -> str:
    amount = format_money(order.bill.total, order.bill.currency)
    return unit.responses("utter_payment_lapsed", number=order.number, amount=amount)
