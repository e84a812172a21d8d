"""Handles a staff chat's commands and buttons for orders and help requests."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from restaurant.errors import UserFacingError
from restaurant.messages import Button, Reply, SerializedCommand
from restaurant.ordering.orders import UNPAID_STATUSES, Order, Status
from restaurant.ordering.shop import Payment, Restaurant
from restaurant.service import order_lifecycle, order_status_undo, support
from restaurant.service.application import UnitOfWork
from restaurant.service.revisions import notices, workflow
from restaurant.service.staff import linked_chats, ticket_buttons, tickets
from restaurant.storage.staff import StaffChat

MAX_LISTED = 40


@dataclass(frozen=True)
class StaffChatContext:
    """A member of staff in a linked chat. Access is limited to that chat's restaurant."""

    unit: UnitOfWork
    chat: StaffChat
    staff_name: str

    @property
    def restaurant(self) -> Restaurant:
        return self.unit.restaurants[self.chat.restaurant_id]

    def send_response(self, response: str, /, *buttons: Button, **values: object) -> None:
        self.send_notice(Reply(self.unit.responses(response, **values), buttons))

    def send_notice(self, notice: Reply, about: str | None = None) -> None:
        linked_chats.notify_chat(self.unit, self.chat, notice, about=about)

    def require_order(self, number: int) -> Order:
        order = order_lifecycle.find_order(self.unit, number, lock=True)
        if (
            order is None
            or order.status in UNPAID_STATUSES
            or order.restaurant_id != self.chat.restaurant_id
        ):
            raise UserFacingError(self.unit.responses("utter_kitchen_no_such_order", number=number))
        return order


def show_help(context: StaffChatContext, _argument: str = "") -> None:
    state = "not_taking_orders" if context.restaurant.shop.paused else "taking_orders"
    state_text = context.unit.responses(f"utter_desk_{state}")
    context.send_response("utter_desk_help", restaurant=context.restaurant.name, state=state_text)


def list_open_items(context: StaffChatContext, _argument: str = "") -> None:
    orders = order_lifecycle.list_open_orders(context.unit, context.restaurant.id)
    requests = support.list_open_requests(context.unit, context.restaurant.id)
    if not orders and not requests:
        context.send_response("utter_desk_nothing_open")
    if orders:
        buttons = (
            Button(
                f"#{order.number} · {tickets.format_status(order.status)}"
                + " ✏️" * bool(order.pending_revision),
                SerializedCommand("ticket", {"order": order.number}),
            )
            for order in orders[-MAX_LISTED:]
        )
        context.send_response("utter_desk_open_orders", *buttons)
    if requests:
        buttons = (
            Button(
                f"{request.id} · {request.kind}",
                SerializedCommand("request", {"request": request.id}),
            )
            for request in requests[-MAX_LISTED:]
        )
        context.send_response("utter_desk_open_requests", *buttons)


def show_ticket(context: StaffChatContext, order: int) -> None:
    found = context.require_order(order)
    context.send_notice(
        ticket_buttons.build_ticket_message(context.unit, found), about=found.customer_id
    )
    if pending := found.pending_revision:
        context.send_notice(
            notices.build_staff_prompt(context.unit, found, pending), found.customer_id
        )


def show_request(context: StaffChatContext, request: int) -> None:
    found = support.require_open_request(context.unit, context.restaurant.id, request)
    context.send_notice(support.build_staff_message(context.unit, found), about=found.customer_id)


def change_status(
    context: StaffChatContext,
    order: int,
    status: str,
    allergies: Collection[str] = (),
    **details: Any,
) -> None:
    number = context.require_order(order).number
    order_lifecycle.change_status(
        context.unit,
        number,
        Status(status),
        by=context.staff_name,
        acknowledged=allergies,
        **details,
    )


def record_handover_payment(context: StaffChatContext, order: int, method: str) -> None:
    number = context.require_order(order).number
    order_lifecycle.record_handover_payment(context.unit, number, Payment(method))
    name = context.unit.responses(f"utter_payment_{method}")
    context.send_response("utter_desk_paid_by", number=number, method=name)


def answer_revision(context: StaffChatContext, order: int, version: int, is_accepted: bool) -> None:
    found = context.require_order(order)
    workflow.answer_by_staff(
        context.unit, found, version, is_accepted=is_accepted, by=context.staff_name
    )


def undo_status_change(context: StaffChatContext, order: int, step_count: int) -> None:
    order_status_undo.undo_status_change(
        context.unit, context.require_order(order).number, step_count, by=context.staff_name
    )


def acknowledge_allergies(context: StaffChatContext, order: int, allergies: list[str]) -> None:
    order_lifecycle.acknowledge_allergies(
        context.unit, context.require_order(order).number, allergies, by=context.staff_name
    )


def ask_reason(context: StaffChatContext, order: int, status: str) -> None:
    """The second tap also prevents an accidental rejection or cancellation."""
    found = context.require_order(order)
    order_lifecycle.validate_transition(context.unit, found, Status(status))
    reasons = ["busy", "run_out", "closing"]
    reasons += ["allergy"] * bool(found.allergies) + ["too_far"] * found.handover.delivered
    buttons = (
        Button(
            reason, SerializedCommand("step", {"order": order, "status": status, "reason": reason})
        )
        for reason in (context.unit.responses(f"utter_desk_reason_{name}") for name in reasons)
    )
    command = "reject" if status == Status.REJECTED else "cancel"
    context.send_response("utter_desk_why", *buttons, command=command, number=order)


def answer_request(context: StaffChatContext, request: int, text: str) -> None:
    support.add_staff_reply(
        context.unit, context.restaurant.id, request, text, by=context.staff_name
    )


def close_request(context: StaffChatContext, request: int) -> None:
    support.close_request(context.unit, context.restaurant.id, request, by=context.staff_name)


def unlink_chat(context: StaffChatContext, _argument: str) -> None:
    linked_chats.unlink_chat(context.unit, context.chat.id)
    context.send_response("utter_desk_unlinked")


def accept_order(context: StaffChatContext, argument: str) -> None:
    """An order with allergies or a revision also needs a button press, on its current ticket."""
    number, rest = _parse_numbered_argument(context, "accept", argument)
    order = context.require_order(number)
    order_lifecycle.validate_transition(context.unit, order, Status.ACCEPTED)
    minutes = _parse_numbered_argument(context, "accept", rest)[0] if rest else None
    if not (order.allergies or order.revision_number):
        change_status(context, number, Status.ACCEPTED, minutes=minutes)
        return
    response = "utter_desk_confirm_allergy" if order.allergies else "utter_revision_stale"
    heading = context.unit.responses(response, number=number)
    context.send_notice(
        ticket_buttons.build_ticket_message(context.unit, order, heading, minutes),
        about=order.customer_id,
    )


def reject_order(context: StaffChatContext, argument: str) -> None:
    _abort_order(context, Status.REJECTED, *_parse_numbered_argument(context, "reject", argument))


def cancel_order(context: StaffChatContext, argument: str) -> None:
    _abort_order(context, Status.CANCELLED, *_parse_numbered_argument(context, "cancel", argument))


def reply_to_request(context: StaffChatContext, argument: str) -> None:
    answer_request(context, *_parse_numbered_argument(context, "reply", argument))


def _abort_order(context: StaffChatContext, status: Status, number: int, reason: str) -> None:
    if reason:
        change_status(context, number, status, reason=reason)
    else:
        ask_reason(context, number, status.value)


def _parse_numbered_argument(
    context: StaffChatContext, command: str, argument: str
) -> tuple[int, str]:
    """Splits "#12 no lamb left" into 12 and the rest."""
    if match := re.fullmatch(r"#?([0-9]{1,18})(?:[\s:,]+(.*))?", argument, re.DOTALL):
        return int(match[1]), match[2] or ""
    raise UserFacingError(context.unit.responses("utter_desk_needs_number", command=command))
