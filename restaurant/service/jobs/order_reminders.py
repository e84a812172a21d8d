"""Reminds staff of pending orders, and expires unanswered ones."""

from datetime import datetime, timedelta

from restaurant.ordering.opening_hours import is_open
from restaurant.ordering.orders import Order, Status
from restaurant.ordering.shop import Shop
from restaurant.service import order_lifecycle
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.languages import activate_restaurant_language
from restaurant.service.staff import linked_chats, ticket_buttons, tickets
from restaurant.storage import order_reminders

REMINDER_INTERVAL = timedelta(minutes=5)
SCHEDULED_ORDER_THRESHOLD = timedelta(hours=1)  # An older ticket is sent again.
REMINDER_WINDOW = timedelta(hours=1)  # Past the promised time.


def process_pending_orders(application: Application) -> None:
    """Safe for concurrent workers: each order is checked again under its lock."""
    with application.begin_read() as unit:
        due = [
            order.number
            for order, notified_at in _list_candidates(unit)
            if _is_expired(unit, order) or _build_reminder(unit, order, notified_at)
        ]
    for number in due:
        with application.begin_transaction() as unit:
            order = order_lifecycle.lock_order(unit, number)
            notified_at = order_reminders.get_last_reminder_time(unit.tx, number) or order.placed_at
            with activate_restaurant_language(unit, order.restaurant_id):
                if _is_expired(unit, order):
                    order_lifecycle.change_status(unit, number, Status.EXPIRED, by="system")
                elif reminder := _build_reminder(unit, order, notified_at):
                    order_reminders.record_reminder(unit.tx, number, unit.now)
                    notice = ticket_buttons.build_ticket_message(unit, order, reminder)
                    linked_chats.notify_staff(
                        unit, order.restaurant_id, notice, about=order.customer_id
                    )


def compute_deadline(order: Order, shop: Shop) -> datetime:
    """Returns when `order` expires if it stays unanswered.

    A scheduled order waits until preparation must start, so one placed overnight is not lost. If
    the shop was closed just before that, `shop.answer_minutes` counts from then on.
    """
    answer_timeout = timedelta(minutes=shop.answer_minutes)
    preparation_start = _compute_preparation_start(order, shop)
    start = preparation_start - answer_timeout
    if start > order.placed_at and not is_open(shop, start):
        start = preparation_start
    return max(start, order.placed_at) + answer_timeout


def _list_candidates(unit: UnitOfWork) -> list[tuple[Order, datetime]]:
    """Filters in one query, with the shortest answer timeout of all restaurants."""
    minutes = min((r.shop.answer_minutes for r in unit.restaurants.values()), default=0)
    answer_timeout = timedelta(minutes=minutes)
    return order_reminders.list_candidates(
        unit.tx,
        promised_after=unit.now - REMINDER_WINDOW,
        notified_before=unit.now - _compute_reminder_interval(answer_timeout),
        placed_before=unit.now - answer_timeout,
        stale_before=unit.now - SCHEDULED_ORDER_THRESHOLD,
    )


def _compute_reminder_interval(answer_timeout: timedelta) -> timedelta:
    return min(REMINDER_INTERVAL, answer_timeout / 2)


def _compute_preparation_start(order: Order, shop: Shop) -> datetime:
    wanted_at = order.handover.wanted_at
    lead_time = timedelta(minutes=shop.preparation_minutes + order.handover.travel_minutes)
    return wanted_at - lead_time if wanted_at else order.placed_at


def _is_expired(unit: UnitOfWork, order: Order) -> bool:
    return order.status == Status.PLACED and unit.now >= _get_expiry(unit, order)


def _get_expiry(unit: UnitOfWork, order: Order) -> datetime:
    """Returns `compute_deadline`, extended so that an undo or a revision restarts the timeout."""
    shop = unit.restaurants[order.restaurant_id].shop
    latest_change = order_lifecycle.list_status_changes(unit, order.number)[-1]
    changed_at = max([latest_change.at, *(revision.at for revision in order.revisions)])
    return max(compute_deadline(order, shop), changed_at + timedelta(minutes=shop.answer_minutes))


def _build_reminder(unit: UnitOfWork, order: Order, notified_at: datetime) -> str:
    """Returns the reminder that is due for `order`, or ""."""
    shop = unit.restaurants[order.restaurant_id].shop
    if order.status == Status.PLACED:
        answer_timeout, expiry = timedelta(minutes=shop.answer_minutes), _get_expiry(unit, order)
        if (
            unit.now >= expiry - answer_timeout
            and unit.now >= notified_at + _compute_reminder_interval(answer_timeout)
        ):
            time = tickets.format_time(unit, order, expiry)
            return unit.responses("utter_kitchen_chase", number=order.number, time=time)
        return ""
    preparation_start = _compute_preparation_start(order, shop)
    if unit.now < preparation_start:
        return ""
    if ticket_buttons.needs_acknowledgement(order):
        if unit.now >= notified_at + REMINDER_INTERVAL:
            return unit.responses("utter_kitchen_chase_allergy", number=order.number)
    elif (
        order.status == Status.ACCEPTED
        and notified_at <= preparation_start - SCHEDULED_ORDER_THRESHOLD
    ):
        return unit.responses("utter_kitchen_time_to_cook", number=order.number)
    return ""
