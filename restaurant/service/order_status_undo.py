"""Reverts the latest status change that staff made to an order, with its side effects."""

from dataclasses import dataclass, replace
from datetime import timedelta

from restaurant.errors import UserFacingError
from restaurant.messages import Reply
from restaurant.ordering.order_events import EventType
from restaurant.ordering.orders import (
    ABORTED_STATUSES,
    OPEN_STATUSES,
    Order,
    Status,
    StatusChange,
    list_effective_changes,
)
from restaurant.service import (
    feedback,
    order_lifecycle,
    order_status,
    promotions,
    stock,
    transcript,
)
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_customer_language, activate_restaurant_language
from restaurant.service.order_events import publish_event
from restaurant.service.places.ratings import remove_visit
from restaurant.service.staff import linked_chats, ticket_buttons, tickets
from restaurant.storage import customers, help_requests, orders
from restaurant.storage.erasure import ERASED_ID_PREFIX
from restaurant.text.formatting import format_list

UNDO_TIMEOUT_MINUTES = 10
_UNDO_TIMEOUT = timedelta(minutes=UNDO_TIMEOUT_MINUTES)


@dataclass(frozen=True)
class UndoableChange:
    order: Order
    step: StatusChange
    previous_status: Status
    step_count: int  # The length of the order's history, which `undo_status_change` checks.


def list_undoable_changes(unit: UnitOfWork, restaurant_id: int) -> list[UndoableChange]:
    """Returns at most one change per order, newest first."""
    changed = orders.list_recently_changed(unit.tx, restaurant_id, unit.now - _UNDO_TIMEOUT)
    changes = [step for order in changed if (step := _find_undoable_change(unit, order))]
    return sorted(changes, key=lambda undoable: undoable.step.at, reverse=True)


def undo_status_change(unit: UnitOfWork, number: int, step_count: int, *, by: str) -> None:
    """Reverts the latest step of order `number`, and notifies the customer and the staff chats.

    `step_count` is the length of the history that staff saw, so a repeated or stale request never
    reverts a different step.
    """
    order = order_lifecycle.lock_order(unit, number)
    undoable = _find_undoable_change(unit, order)
    if undoable is None:
        raise UserFacingError(
            unit.responses("utter_undo_none", number=number, limit=UNDO_TIMEOUT_MINUTES)
        )
    if undoable.step_count != step_count:
        status = tickets.format_status(order.status)
        raise UserFacingError(unit.responses("utter_undo_stale", number=number, status=status))
    if order.status not in OPEN_STATUSES:
        order = _reopen_order(unit, order, undoable.step)
    order = replace(order, status=undoable.previous_status)
    if order.status == Status.PLACED:
        order = replace(order, promised_at=None, allergies_acknowledged=False)
    orders.save_order(unit.tx, order)
    orders.add_status_change(unit.tx, number, StatusChange(order.status, unit.now, by))
    was_aborted = undoable.step.status in ABORTED_STATUSES
    publish_event(unit, EventType.REOPENED if was_aborted else EventType.STATUS_CHANGED, order)
    _send_corrections(unit, order, undoable.step.status, by)


def _find_undoable_change(unit: UnitOfWork, order: Order) -> UndoableChange | None:
    if not ticket_buttons.can_undo(order):
        return None
    history = order_lifecycle.list_status_changes(unit, order.number)
    match list_effective_changes(history):
        case [*_, previous, latest] if latest.is_by_staff and unit.now - latest.at <= _UNDO_TIMEOUT:
            return UndoableChange(order, latest, previous.status, len(history))
    return None


def _reopen_order(unit: UnitOfWork, order: Order, closing_change: StatusChange) -> Order:
    """Reverts the side effects of `closing_change`, and adds the allergies stated since."""
    if order.customer_id.startswith(ERASED_ID_PREFIX):
        raise UserFacingError(unit.responses("utter_undo_erased", number=order.number))
    customer = customers.lock_customer(unit.tx, order.customer_id, unit.now)
    if order.status not in ABORTED_STATUSES:
        remove_visit(unit, order)
    elif not order.sample:
        _check_not_replaced(unit, order, closing_change)
        if promotions.is_redeemed_elsewhere(unit, order):
            raise UserFacingError(unit.responses("utter_undo_redeemed", number=order.number))
        if dish_names := stock.list_understocked_dishes(unit, order):
            dishes = format_list(dish_names)
            raise UserFacingError(
                unit.responses("utter_undo_no_stock", number=order.number, dishes=dishes)
            )
        stock.reserve_stock(unit, order)
        feedback.record_order(unit, order)
    help_requests.reopen_cancellations(unit.tx, order.number, closing_change.at)
    return order_lifecycle.merge_allergies(order, customer)


def _check_not_replaced(unit: UnitOfWork, order: Order, closing_change: StatusChange) -> None:
    """A customer who reordered after a rejection must not receive both orders."""
    for other in order_lifecycle.list_recent_orders(unit, order.customer_id):
        is_later = other.number > order.number and other.placed_at >= closing_change.at
        if is_later and other.status not in ABORTED_STATUSES:
            values = {"number": order.number, "other_number": other.number}
            raise UserFacingError(unit.responses("utter_undo_replaced", **values))


def _send_corrections(unit: UnitOfWork, order: Order, undone_status: Status, by: str) -> None:
    with activate_customer_language(unit, order.customer_id):
        undone = tickets.format_status(undone_status)
        lines = [
            unit.responses("utter_undo_correction", number=order.number, undone=undone),
            order_status.describe_status(unit, order),
        ]
        if ticket_buttons.needs_acknowledgement(order):
            lines.append(order_status.describe_allergies(unit, order))
    transcript.send_notice(unit, order.customer_id, Reply("\n".join(lines)))

    with activate_restaurant_language(unit, order.restaurant_id):
        undone, status = tickets.format_status(undone_status), tickets.format_status(order.status)
        heading = unit.responses(
            "utter_undo_done", number=order.number, undone=undone, status=status, by=by
        )
    notice = ticket_buttons.build_ticket_message(unit, order, heading)
    linked_chats.notify_staff(unit, order.restaurant_id, notice, about=order.customer_id)
