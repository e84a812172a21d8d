"""Help requests: conversations between a customer and staff.

A request changes only while its customer's row is locked.
"""

from dataclasses import replace
from itertools import takewhile

from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.support import AwaitStaffMessage, AwaitStaffRemark, ContactStaff
from restaurant.errors import UserFacingError
from restaurant.messages import MAX_MESSAGE_LENGTH, Button, Reply, SerializedCommand
from restaurant.service import transcript, turn_lifecycle
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_customer_language, activate_restaurant_language
from restaurant.service.staff import linked_chats
from restaurant.storage import customers
from restaurant.storage import help_requests as stored
from restaurant.storage.help_requests import HelpMessage, HelpRequest, HelpRequestKind

MAX_UNANSWERED = 8  # Consecutive customer messages, so that nobody can flood a staff chat.
_MAX_ID = 2**63 - 1


def list_open_requests(unit: UnitOfWork, restaurant_id: int) -> list[HelpRequest]:
    """Oldest first."""
    return stored.list_open_by_restaurant(unit.tx, restaurant_id)


def list_customer_requests(unit: UnitOfWork, customer_id: str) -> list[HelpRequest]:
    return stored.list_open_by_customer(unit.tx, customer_id)


def require_open_request(unit: UnitOfWork, restaurant_id: int, request_id: int) -> HelpRequest:
    request = stored.find_open_request(unit.tx, request_id) if 0 < request_id <= _MAX_ID else None
    if request is None or request.restaurant_id != restaurant_id:
        raise UserFacingError(unit.responses("utter_request_gone", id=request_id))
    return request


def open_request(
    unit: UnitOfWork,
    customer: Customer,
    restaurant_id: int,
    kind: HelpRequestKind,
    text: str,
    order_number: int | None = None,
) -> HelpRequest:
    """Opens a request, or appends `text` to an open one with the same `kind` and order."""
    key = (restaurant_id, kind, order_number)
    for request in list_customer_requests(unit, customer.id):
        if (request.restaurant_id, request.kind, request.order_number) == key:
            return add_customer_message(unit, request, text) if text else request
    who = ", ".join(filter(None, (customer.contact.name, customer.contact.phone)))
    request = HelpRequest(0, customer.id, restaurant_id, kind, who, order_number, unit.now)
    return add_customer_message(
        unit, replace(request, id=stored.add_request(unit.tx, request)), text
    )


def add_customer_message(unit: UnitOfWork, request: HelpRequest, text: str) -> HelpRequest:
    """Stores the customer's `text`, and notifies the staff chats."""
    unanswered = takewhile(lambda message: message.staff_name is None, reversed(request.messages))
    if len(list(unanswered)) >= MAX_UNANSWERED:
        raise UserFacingError(unit.responses("utter_staff_have_enough"))
    if text:
        message = HelpMessage(None, text, unit.now)
        stored.add_message(unit.tx, request.id, message)
        request = replace(request, messages=(*request.messages, message))
    with activate_restaurant_language(unit, request.restaurant_id):
        notice = build_staff_message(unit, request)
    linked_chats.notify_staff(unit, request.restaurant_id, notice, about=request.customer_id)
    return request


def add_staff_reply(
    unit: UnitOfWork, restaurant_id: int, request_id: int, text: str, *, by: str
) -> None:
    """Sends `text` to the customer, whose next message may answer it."""
    text = text.strip()
    if not 0 < len(text) <= MAX_MESSAGE_LENGTH:
        raise UserFacingError(unit.responses("utter_request_needs_text", limit=MAX_MESSAGE_LENGTH))
    request, customer = _lock_request(unit, restaurant_id, request_id)
    stored.add_message(unit.tx, request_id, HelpMessage(by, text, unit.now))
    customer.conversation.push_question(AwaitStaffMessage() if "?" in text else AwaitStaffRemark())
    customers.save_customer(unit.tx, customer)

    name = unit.restaurants[restaurant_id].name
    press = ContactStaff(request=request.id).serialize()
    with activate_customer_language(unit, customer.id):
        button = Button(unit.responses("utter_staff_reply_button"), press)
        text_for_customer = unit.responses("utter_staff_says", restaurant=name, text=text)
    transcript.send_notice(unit, customer.id, Reply(text_for_customer, (button,)))
    with activate_restaurant_language(unit, restaurant_id):
        answered = unit.responses("utter_request_answered", id=request_id, by=by)
        notice = Reply(answered, _create_buttons(unit, request))
    linked_chats.notify_staff(unit, restaurant_id, notice, about=None)


def close_request(unit: UnitOfWork, restaurant_id: int, request_id: int, *, by: str) -> None:
    """Closing a cancellation request declines it. Cancelling the order closes it automatically."""
    request, _ = _lock_request(unit, restaurant_id, request_id)
    stored.close_request(unit.tx, request_id, unit.now)
    if request.kind == "cancellation":
        name = unit.restaurants[restaurant_id].name
        with activate_customer_language(unit, request.customer_id):
            kept = unit.responses(
                "utter_staff_kept_order", restaurant=name, number=request.order_number
            )
        transcript.send_notice(unit, request.customer_id, Reply(kept))
    with activate_restaurant_language(unit, restaurant_id):
        closed = unit.responses("utter_request_closed", id=request_id, by=by)
    linked_chats.notify_staff(unit, restaurant_id, Reply(closed), about=None)


def build_staff_message(unit: UnitOfWork, request: HelpRequest) -> Reply:
    """Returns `request` and its latest customer message, for a staff chat."""
    render = unit.responses
    who = request.who or render("utter_request_anonymous")
    if request.order_number:
        who = render("utter_request_about_order", who=who, number=request.order_number)
    text_for_customer = [" ".join(m.text.split()) for m in request.messages if m.staff_name is None]
    lines = [
        render(f"utter_request_{request.kind}", id=request.id, who=who),
        *(f"“{text}”" for text in text_for_customer[-1:]),
        render("utter_request_how_to_reply"),
    ]
    return Reply("\n".join(lines), _create_buttons(unit, request))


def _create_buttons(unit: UnitOfWork, request: HelpRequest) -> tuple[Button, ...]:
    render, close_command = unit.responses, SerializedCommand("close", {"request": request.id})
    if request.kind != "cancellation":
        return (Button(render("utter_request_close_button"), close_command),)
    step = {"order": request.order_number, "status": "cancelled"}
    cancel_command = SerializedCommand(
        "step", {**step, "reason": render("utter_request_cancel_reason")}
    )
    return (
        Button(render("utter_request_cancel_button"), cancel_command),
        Button(render("utter_request_keep_button"), close_command),
    )


def _lock_request(
    unit: UnitOfWork, restaurant_id: int, request_id: int
) -> tuple[HelpRequest, Customer]:
    customer_id = require_open_request(unit, restaurant_id, request_id).customer_id
    customer = turn_lifecycle.begin_turn(unit, customer_id)
    return require_open_request(unit, restaurant_id, request_id), customer
