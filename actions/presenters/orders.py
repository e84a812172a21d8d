"""Wording and buttons for placed orders."""

from collections.abc import Sequence
from datetime import timedelta

from actions.turn import TurnContext
from restaurant.dialogue.support import CancelOrder, ContactStaff, ShowOrderStatus
from restaurant.messages import Button, Reply
from restaurant.ordering.money import format_money
from restaurant.ordering.orders import OPEN_STATUSES, Order, Status
from restaurant.ordering.pricing import Bill, translate_bill
from restaurant.service import order_lifecycle, order_status
from restaurant.service.payments.unpaid_orders import build_payment_reply
from restaurant.service.staff import tickets
from restaurant.text.locale import get_locale

LATENESS_TOLERANCE = timedelta(minutes=5)


def summarize_bill(bill: Bill) -> str:
    total = format_money(bill.total, bill.currency)
    return f"{', '.join(line.label for line in bill.lines)} · {total}"


def summarize_order(turn: TurnContext, order: Order) -> str:
    """The stored names are in the restaurant's language, which may not be the customer's."""
    restaurant = turn.restaurants[order.restaurant_id]
    is_translated = get_locale().code != restaurant.shop.language
    return summarize_bill(
        translate_bill(order.bill, restaurant.menu) if is_translated else order.bill
    )


def create_cancel_button(turn: TurnContext, order: Order) -> Button:
    command = CancelOrder(order.number)
    return turn.create_button("utter_button_cancel_order", command, number=order.number)


def build_status_reply(turn: TurnContext, order: Order) -> Reply:
    unit, summary = turn.unit, summarize_order(turn, order)
    if order.status == Status.AWAITING_PAYMENT:
        return build_payment_reply(unit, order)
    if order.status not in OPEN_STATUSES:
        reason = order_lifecycle.list_status_changes(unit, order.number)[-1].reason
        return Reply(f"{order_status.describe_status(unit, order, reason)}\n{summary}")
    lines = [order_status.describe_status(unit, order), summary]
    if order.allergies:
        lines.append(order_status.describe_allergies(unit, order))
    if _is_late(turn, order):
        apology = turn.render_response("utter_status_late")
        lines.append(
            order_status.append_phone(unit, unit.restaurants[order.restaurant_id], apology)
        )
    cancel = [create_cancel_button(turn, order)] if order.status == Status.PLACED else []
    ask_staff = turn.create_button("utter_button_ask_staff", ContactStaff(order=order.number))
    return Reply("\n".join(lines), (*cancel, ask_staff))


def build_order_list(turn: TurnContext, orders: Sequence[Order]) -> Reply:
    lines = [
        turn.render_response(
            "utter_status_line",
            number=order.number,
            status=tickets.format_status(order.status),
            restaurant=turn.restaurants[order.restaurant_id].name,
            time=tickets.format_local_time(turn.unit, order, order.placed_at),
            contents=summarize_order(turn, order),
        )
        for order in orders
    ]
    numbers = [order.number for order in orders if order.status in OPEN_STATUSES]
    buttons = tuple(
        turn.create_button("utter_button_order_details", ShowOrderStatus(number), number=number)
        for number in numbers
    )
    return Reply(turn.render_response("utter_status_list", orders="\n".join(lines)), buttons)


def _is_late(turn: TurnContext, order: Order) -> bool:
    awaits_collection = order.status == Status.READY and not order.handover.delivered
    if awaits_collection or order.promised_at is None:
        return False
    return turn.now > order.promised_at + LATENESS_TOLERANCE
