"""Order queries and status transitions, for staff chats, the console and customers."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta

from restaurant.dialogue.customer_state import Customer
from restaurant.errors import UserFacingError
from restaurant.messages import Reply
from restaurant.ordering.order_events import EventType
from restaurant.ordering.orders import (
    ABORTED_STATUSES,
    CUSTOMER_ACTOR,
    OPEN_STATUSES,
    Order,
    Status,
    StatusChange,
)
from restaurant.ordering.shop import HANDOVER_PAYMENTS, Payment
from restaurant.service import feedback, order_status, receipts, stock, transcript
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_customer_language, activate_restaurant_language
from restaurant.service.order_events import publish_event
from restaurant.service.payments import settlement
from restaurant.service.places.ratings import record_visit
from restaurant.service.staff import linked_chats, ticket_buttons, tickets
from restaurant.storage import help_requests, orders
from restaurant.text.formatting import format_names

MAX_REASON_LENGTH = 300
MAX_PROMISE_MINUTES = 24 * 60
_RECENT_ORDER_LIMIT = 50  # Open orders beyond this many are not found.
_MAX_ORDER_NUMBER = 2**63 - 1


def send_ticket(unit: UnitOfWork, order: Order) -> None:
    """Sends a new order's ticket to the restaurant's staff chats, printer and webhook."""
    publish_event(unit, EventType.PLACED, order)
    for chat in linked_chats.list_chats(unit, order.restaurant_id):
        linked_chats.notify_chat(
            unit, chat, ticket_buttons.build_ticket_message(unit, order), about=order.customer_id
        )


def list_open_orders(unit: UnitOfWork, restaurant_id: int) -> list[Order]:
    """Oldest first."""
    return list(orders.search_orders(unit.tx, restaurant_id=restaurant_id, statuses=OPEN_STATUSES))


def list_recent_orders(unit: UnitOfWork, customer_id: str) -> list[Order]:
    """Newest first."""
    return orders.list_recent_orders(unit.tx, customer_id, _RECENT_ORDER_LIMIT)


def list_customer_open_orders(unit: UnitOfWork, customer_id: str) -> list[Order]:
    """Newest first."""
    return [each for each in list_recent_orders(unit, customer_id) if each.status in OPEN_STATUSES]


def lock_open_orders(unit: UnitOfWork, customer_id: str) -> list[Order]:
    """Returns the open orders, newest first, locked against concurrent status changes."""
    open_orders = list_customer_open_orders(unit, customer_id)
    locked = [lock_order(unit, order.number) for order in open_orders]
    return [order for order in locked if order.status in OPEN_STATUSES]


def find_order(unit: UnitOfWork, number: int, *, lock: bool = False) -> Order | None:
    return (
        orders.find_order(unit.tx, number, lock=lock) if 0 < number <= _MAX_ORDER_NUMBER else None
    )


def find_customer_order(
    unit: UnitOfWork, customer_id: str, number: int, *, lock: bool = False
) -> Order | None:
    """Returns None for another customer's order, as for one that does not exist."""
    order = find_order(unit, number, lock=lock)
    return order if order and order.customer_id == customer_id else None


def lock_order(unit: UnitOfWork, number: int) -> Order:
    if order := find_order(unit, number, lock=True):
        return order
    raise UserFacingError(unit.responses("utter_kitchen_no_such_order", number=number))


def list_status_changes(unit: UnitOfWork, number: int) -> list[StatusChange]:
    return orders.list_status_changes(unit.tx, number)


def change_status(
    unit: UnitOfWork,
    number: int,
    status: Status,
    *,
    by: str,
    reason: str = "",
    minutes: int | None = None,
    acknowledged: Collection[str] = (),
    paid_by: Payment | None = None,
    revision_number: int = 0,
) -> Order:
    """Moves order `number` to `status`, and notifies the customer and the staff chats.

    `acknowledged` holds the allergies that staff were shown, so that one added since is never
    acknowledged unseen. `minutes` is the promised preparation time, for `Status.ACCEPTED`,
    which also requires that `revision_number`, the one that staff were shown, is still current.
    """
    previous = lock_order(unit, number)
    reason = " ".join(reason.split())
    validate_transition(unit, previous, status)
    if len(reason) > MAX_REASON_LENGTH or (status == Status.REJECTED and not reason):
        raise UserFacingError(unit.responses("utter_kitchen_needs_reason", limit=MAX_REASON_LENGTH))
    if status == Status.ACCEPTED and revision_number != previous.revision_number:
        raise UserFacingError(unit.responses("utter_revision_stale", number=number))
    order = replace(previous, status=status)
    if status not in ABORTED_STATUSES and ticket_buttons.needs_acknowledgement(previous):
        order = _apply_acknowledgement(unit, order, acknowledged)
    if status == Status.ACCEPTED:
        order = replace(order, promised_at=compute_promised_time(unit, order, minutes))
    if status == Status.COMPLETED:
        order = replace(order, paid_by=paid_by or _infer_handover_payment(unit, order))
    change = StatusChange(status, unit.now, by, reason)
    _apply_status_change(unit, order, change)

    with activate_customer_language(unit, order.customer_id):
        lines = [order_status.describe_status(unit, order, reason)]
        if order.allergies_acknowledged and not previous.allergies_acknowledged:
            lines.append(order_status.describe_allergies(unit, order))
        buttons = receipts.create_buttons(unit, order) if status == Status.COMPLETED else ()
    transcript.send_notice(unit, order.customer_id, Reply("\n".join(lines), buttons))
    if status == Status.COMPLETED:
        feedback.request_meal_feedback(unit, order)
        record_visit(unit, order)
    return order


def cancel_by_customer(unit: UnitOfWork, order: Order) -> Order:
    """Cancels `order`, which must be locked and unaccepted. The caller notifies the customer."""
    if order.status != Status.PLACED:
        raise UserFacingError(order_status.describe_status(unit, order))
    order = replace(order, status=Status.CANCELLED)
    _apply_status_change(unit, order, StatusChange(order.status, unit.now, CUSTOMER_ACTOR))
    return order


def record_handover_payment(unit: UnitOfWork, number: int, paid_by: Payment) -> None:
    orders.save_order(unit.tx, replace(lock_order(unit, number), paid_by=paid_by))


def acknowledge_allergies(
    unit: UnitOfWork, number: int, allergies: Collection[str], *, by: str
) -> Order:
    """Acknowledges `allergies` that were added after order `number` was accepted."""
    order = lock_order(unit, number)
    if not ticket_buttons.needs_acknowledgement(order):
        raise UserFacingError(unit.responses("utter_kitchen_nothing_to_acknowledge", number=number))
    order = _apply_acknowledgement(unit, order, allergies)
    orders.save_order(unit.tx, order)
    with activate_customer_language(unit, order.customer_id):
        confirmation = Reply(order_status.describe_allergies(unit, order))
    transcript.send_notice(unit, order.customer_id, confirmation)
    with activate_restaurant_language(unit, order.restaurant_id):
        lines = unit.responses(
            "utter_kitchen_allergy_acknowledged",
            number=number,
            allergies=format_names(order.allergies),
            by=by,
        )
        notice = Reply(lines, ticket_buttons.create_status_buttons(unit, order))
    linked_chats.notify_staff(unit, order.restaurant_id, notice, about=order.customer_id)
    return order


def add_allergies(unit: UnitOfWork, customer: Customer) -> list[Order]:
    """Adds new allergies to `customer`'s open orders, and returns the changed orders."""
    has_allergies = customer.get_order_needs().has_allergies
    open_orders = lock_open_orders(unit, customer.id) if has_allergies else []
    changed = [
        merged for order in open_orders if (merged := merge_allergies(order, customer)) != order
    ]
    for order in changed:
        orders.save_order(unit.tx, order)
        with activate_restaurant_language(unit, order.restaurant_id):
            heading = unit.responses("utter_kitchen_allergy_added", number=order.number)
        publish_event(unit, EventType.REVISED, order, heading)
        notice = ticket_buttons.build_ticket_message(unit, order, heading)
        linked_chats.notify_staff(unit, order.restaurant_id, notice, about=customer.id)
    return changed


def merge_allergies(order: Order, customer: Customer) -> Order:
    """Returns `order` with all of `customer`'s allergies, unacknowledged if any is new."""
    allergies = {*order.allergies, *customer.get_order_needs().allergy_names}
    if allergies.issubset(order.allergies):
        return order
    return replace(order, allergies=tuple(sorted(allergies)), allergies_acknowledged=False)


def validate_transition(unit: UnitOfWork, order: Order, status: Status) -> None:
    if status not in order.next_statuses:
        raise UserFacingError(
            unit.responses(
                "utter_kitchen_same_step" if status == order.status else "utter_kitchen_wrong_step",
                number=order.number,
                status=tickets.format_status(order.status),
                wanted=tickets.format_status(status),
            )
        )


def _apply_acknowledgement(
    unit: UnitOfWork, order: Order, shown_allergies: Collection[str]
) -> Order:
    if not set(order.allergies).issubset(shown_allergies):
        raise UserFacingError(
            unit.responses("utter_kitchen_needs_acknowledging", number=order.number)
        )
    return replace(order, allergies_acknowledged=True)


def _infer_handover_payment(unit: UnitOfWork, order: Order) -> Payment | None:
    if order.handover.payment in HANDOVER_PAYMENTS:
        return order.handover.payment
    methods = unit.restaurants[order.restaurant_id].shop.payments
    return methods[0] if len(methods) == 1 else None


def compute_promised_time(unit: UnitOfWork, order: Order, minutes: int | None) -> datetime:
    """Returns the time after `minutes` and any travel, or the requested time if that is later."""
    if minutes is None:
        minutes = unit.restaurants[order.restaurant_id].shop.preparation_minutes
    elif not 0 < minutes <= MAX_PROMISE_MINUTES:
        raise UserFacingError(
            unit.responses("utter_kitchen_needs_minutes", limit=MAX_PROMISE_MINUTES)
        )
    minutes += order.handover.travel_minutes
    return max(unit.now + timedelta(minutes=minutes), order.handover.wanted_at or unit.now)


def _apply_status_change(unit: UnitOfWork, order: Order, change: StatusChange) -> None:
    orders.save_order(unit.tx, order)
    orders.add_status_change(unit.tx, order.number, change)
    settlement.apply_status_change(unit, order)
    publish_event(unit, EventType.STATUS_CHANGED, order, change.reason)
    if order.status in ABORTED_STATUSES and not order.sample:
        stock.release_stock(unit, order)
        feedback.record_aborted_order(unit, order)
    if order.status not in OPEN_STATUSES:
        help_requests.close_cancellations(unit.tx, order.number, unit.now)
    with activate_restaurant_language(unit, order.restaurant_id):
        _notify_staff_of_change(unit, order, change)


def _notify_staff_of_change(unit: UnitOfWork, order: Order, change: StatusChange) -> None:
    render, status = unit.responses, tickets.format_status(order.status)
    allergy = tickets.format_allergy_line(unit, order) if order.status in OPEN_STATUSES else ""
    lines = [
        allergy,
        render("utter_kitchen_stepped", number=order.number, status=status, by=change.by),
    ]
    if order.status == Status.ACCEPTED and order.promised_at:
        time = tickets.format_time(unit, order, order.promised_at)
        lines.append(render("utter_kitchen_promised", time=time))
    if change.reason:
        lines.append(render("utter_progress_reason", reason=change.reason))
    buttons = ticket_buttons.create_status_buttons(unit, order)
    buttons += ticket_buttons.create_payment_buttons(unit, order)
    if change.is_by_staff and ticket_buttons.can_undo(order):
        buttons += (
            ticket_buttons.create_undo_button(
                unit, order, len(list_status_changes(unit, order.number))
            ),
        )
    notice = Reply("\n".join(filter(None, lines)), buttons)
    # A notice without personal data must survive the customer's erasure.
    is_personal = allergy or change.reason
    linked_chats.notify_staff(
        unit, order.restaurant_id, notice, about=order.customer_id if is_personal else None
    )
