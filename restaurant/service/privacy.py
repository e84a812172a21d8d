"""Erases customers, and expires old message text."""

from datetime import timedelta

from restaurant.messages import Reply
from restaurant.ordering.orders import CUSTOMER_ACTOR, Order, Status
from restaurant.service import order_lifecycle, transcript
from restaurant.service.application import Application, UnitOfWork, iterate_batches
from restaurant.service.jobs import leases
from restaurant.service.languages import activate_customer_language
from restaurant.service.payments import unpaid_orders
from restaurant.service.staff import linked_chats
from restaurant.storage import customers, erasure, retention

# After an order's promised time, in case staff never mark it completed.
MAX_ERASURE_DELAY = timedelta(days=1)
# Rows per retention rule and run, so that a backlog delays neither other jobs nor shutdown.
EXPIRY_BATCH_SIZE = 5000


def erase_customer(unit: UnitOfWork, customer_id: str) -> list[Order]:
    """Cancels unaccepted orders and erases the customer, whose row must be locked.

    The kitchen needs the address and allergies of accepted orders. If there are any, they are
    returned, and the erasure is deferred until they are finished.
    """
    for order in unpaid_orders.list_unpaid_orders(unit, customer_id, lock=True):
        unpaid_orders.release_order(unit, order, by=CUSTOMER_ACTOR)
    blocking_orders = []
    for order in order_lifecycle.lock_open_orders(unit, customer_id):
        if order.status == Status.PLACED:
            order_lifecycle.cancel_by_customer(unit, order)
        else:
            blocking_orders.append(order)
    if blocking_orders:
        erasure.defer_erasure(unit.tx, customer_id)
    else:
        erasure.erase_customer(unit.tx, customer_id)
    return blocking_orders


def run_deferred_erasures(application: Application) -> None:
    """Runs under a lease: a second worker's lock would recreate an erased customer's row."""
    with application.begin_read() as unit:
        due_ids = [
            customer_id
            for customer_id in erasure.list_deferred_erasures(unit.tx)
            if not _has_blocking_orders(unit, customer_id)
        ]
    if not due_ids or not leases.acquire_lease(application, "forgetting"):
        return
    for customer_id in due_ids:
        with application.begin_transaction() as unit:
            customers.lock_customer(unit.tx, customer_id, unit.now)
            if customer_id in erasure.list_deferred_erasures(unit.tx) and not _has_blocking_orders(
                unit, customer_id
            ):
                with activate_customer_language(unit, customer_id):
                    notice = Reply(unit.responses("utter_forget_done"))
                erasure.erase_customer(unit.tx, customer_id)
                transcript.send_notice(unit, customer_id, notice)


def expire_messages(application: Application, days: int) -> bool:
    """Expires text older than `days`, in short transactions. Returns whether more may be due."""
    has_more = False
    for rule in retention.build_retention_rules(application.clock() - timedelta(days=days)):
        with application.begin_read() as unit:
            due_ids = rule.find_expired_ids(unit.tx, EXPIRY_BATCH_SIZE)
        for ids in iterate_batches(due_ids):
            with application.begin_transaction() as unit:
                rule.expire_rows(unit.tx, ids)
        has_more |= len(due_ids) == EXPIRY_BATCH_SIZE
    with application.begin_transaction() as unit:
        linked_chats.delete_expired_codes(unit)
    return has_more


def _has_blocking_orders(unit: UnitOfWork, customer_id: str) -> bool:
    """Includes open orders that were placed after the erasure request."""
    return bool(unpaid_orders.list_unpaid_orders(unit, customer_id)) or any(
        unit.now
        < (order.promised_at or order.handover.wanted_at or order.placed_at) + MAX_ERASURE_DELAY
        for order in order_lifecycle.list_customer_open_orders(unit, customer_id)
    )
