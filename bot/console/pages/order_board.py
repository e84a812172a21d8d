"""The live order board: status changes, tickets and help requests."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from starlette.responses import HTMLResponse, Response

from bot.console.formatting import format_certificate_warning
from bot.console.request_context import RequestContext
from bot.console.routing import PageRouter
from bot.console.templating import render_template
from restaurant.errors import UserFacingError
from restaurant.ordering.opening_hours import is_open
from restaurant.ordering.orders import ABORTED_STATUSES, TRANSITIONS, Order, Status
from restaurant.ordering.shop import HANDOVER_PAYMENTS, Restaurant
from restaurant.service import (
    availability,
    order_events,
    order_lifecycle,
    order_status_undo,
    outbox,
    support,
)
from restaurant.service.application import UnitOfWork
from restaurant.service.payments import accounts, refunds, settlement
from restaurant.service.revisions.notices import list_revision_rows
from restaurant.service.staff import ticket_buttons, tickets
from restaurant.service.staff.tickets import Ticket
from restaurant.storage.help_requests import HelpRequest

_COLUMNS = {
    "New": (Status.PLACED,),
    "Cooking": (Status.ACCEPTED,),
    "Ready": (Status.READY, Status.OUT_FOR_DELIVERY),
}

pages = PageRouter()


@dataclass(frozen=True)
class BoardOrder:
    """An order as the board shows it."""

    order: Order
    ticket: Ticket
    amount_due: int
    applied_rows: list[str]  # The latest change that took effect.
    pending_rows: list[str]

    @property
    def forward_steps(self) -> list[Status]:
        return [step for step in self.order.next_statuses if step not in ABORTED_STATUSES]

    @property
    def awaits_acknowledgement(self) -> bool:
        return ticket_buttons.needs_acknowledgement(self.order)

    def is_late(self, now: datetime) -> bool:
        arrives_at = now + timedelta(minutes=self.order.handover.travel_minutes)
        promised_at = self.order.promised_at or arrives_at
        return self.order.status is Status.ACCEPTED and promised_at < arrives_at


@pages.get("/r/{restaurant}/orders")
def show_board(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_read() as unit:
        values = _build_board_context(unit, restaurant)
    return context.render_page("board.html", **values)


@pages.get("/r/{restaurant}/board")
def show_board_fragment(context: RequestContext, restaurant: Restaurant) -> Response:
    """Returns the HTML fragment that board.js polls."""
    with context.application.begin_read() as unit:
        values = _build_board_context(unit, restaurant)
    html = render_template("board_live.html", context=context, restaurant=restaurant, **values)
    return context.set_session_cookie(HTMLResponse(html), context.token)


@pages.get("/r/{restaurant}/orders/{order}")
def show_ticket(context: RequestContext, restaurant: Restaurant, order: Order) -> Response:
    with context.application.begin_read() as unit:
        ticket = tickets.build_ticket(unit, order)
        history = order_lifecycle.list_status_changes(unit, order.number)
        payment = settlement.find_payment(unit, order)
        changes = [list_revision_rows(unit, order, i) for i in range(1, len(order.revisions))]
    return context.render_page(
        "ticket.html",
        order=order,
        ticket=ticket,
        history=history,
        changes=changes,
        transitions=TRANSITIONS,
        payment=payment,
        refundable=refunds.get_refundable_amount(payment),
    )


@pages.post("/r/{restaurant}/orders/{order}/step")
def update_order_status(context: RequestContext, restaurant: Restaurant, order: Order) -> Response:
    form = context.form
    status = next((status for status in Status if status.value == form.get_text("status")), None)
    if status is None or status is Status.EXPIRED:
        raise UserFacingError("That is not a step that staff can take.")
    with context.application.begin_transaction() as unit:
        order_lifecycle.change_status(
            unit,
            order.number,
            status,
            by=context.user.name,
            reason=form.get_text("reason"),
            minutes=form.get_integer("minutes"),
            acknowledged=form.get_list("allergy"),
            paid_by=next((p for p in HANDOVER_PAYMENTS if p == form.get_text("paid_by")), None),
            revision_number=form.get_integer("revision_number") or 0,
        )
    return _redirect_to_board(context, restaurant)


@pages.post("/r/{restaurant}/orders/{order}/undo")
def undo_step(context: RequestContext, restaurant: Restaurant, order: Order) -> Response:
    step_count = context.form.get_integer("step_count") or 0
    with context.application.begin_transaction() as unit:
        order_status_undo.undo_status_change(unit, order.number, step_count, by=context.user.name)
    return _redirect_to_board(context, restaurant)


@pages.post("/r/{restaurant}/orders/{order}/allergies")
def acknowledge_order(context: RequestContext, restaurant: Restaurant, order: Order) -> Response:
    with context.application.begin_transaction() as unit:
        order_lifecycle.acknowledge_allergies(
            unit, order.number, context.form.get_list("allergy"), by=context.user.name
        )
    return _redirect_to_board(context, restaurant)


@pages.post("/r/{restaurant}/requests/{request}/reply")
def reply_to_help_request(
    context: RequestContext, restaurant: Restaurant, request: HelpRequest
) -> Response:
    text = context.form.get_text("text")
    with context.application.begin_transaction() as unit:
        support.add_staff_reply(unit, restaurant.id, request.id, text, by=context.user.name)
    return _redirect_to_board(context, restaurant)


@pages.post("/r/{restaurant}/requests/{request}/close")
def close_help_request(
    context: RequestContext, restaurant: Restaurant, request: HelpRequest
) -> Response:
    with context.application.begin_transaction() as unit:
        support.close_request(unit, restaurant.id, request.id, by=context.user.name)
    return _redirect_to_board(context, restaurant)


@pages.post("/r/{restaurant}/pause")
def set_paused(context: RequestContext, restaurant: Restaurant) -> Response:
    until_opening = "until_opening" in context.form
    paused = until_opening or "paused" in context.form
    with context.application.begin_transaction() as unit:
        until = availability.get_end_time(unit, restaurant, until_opening)
        availability.set_paused(unit, restaurant.id, paused, until)
    return _redirect_to_board(context, restaurant)


def _redirect_to_board(context: RequestContext, restaurant: Restaurant) -> Response:
    return context.redirect_back(f"/r/{restaurant.id}/orders")


def _create_board_order(unit: UnitOfWork, order: Order) -> BoardOrder:
    applied, latest = order.revision_number, len(order.revisions) - 1
    return BoardOrder(
        order,
        tickets.build_ticket(unit, order),
        settlement.get_balance(unit, order).due,
        list_revision_rows(unit, order, applied) if applied else [],
        list_revision_rows(unit, order, latest) if order.pending_revision else [],
    )


def _build_board_context(unit: UnitOfWork, restaurant: Restaurant) -> dict[str, Any]:
    board_orders = [
        _create_board_order(unit, order)
        for order in order_lifecycle.list_open_orders(unit, restaurant.id)
    ]
    today = restaurant.shop.get_local_date(unit.now)
    return {
        "now": unit.now,
        "is_open": is_open(restaurant.shop, unit.now),
        "certificate_warning": format_certificate_warning(restaurant.menu.halal, today),
        "delivery_failures": outbox.get_failures(unit, restaurant.id),
        "failing_queues": order_events.list_failing_queues(unit, restaurant.id),
        "payment_problems": settlement.list_recent_problems(unit, restaurant.id),
        "payment_key_kind": accounts.get_key_kind(unit, restaurant.id),
        "requests": support.list_open_requests(unit, restaurant.id),
        "undoable_steps": order_status_undo.list_undoable_changes(unit, restaurant.id),
        "columns": {
            title: [each for each in board_orders if each.order.status in statuses]
            for title, statuses in _COLUMNS.items()
        },
    }
