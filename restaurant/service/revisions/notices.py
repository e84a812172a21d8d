"""Describes revisions, and notifies customers and staff of them."""

from dataclasses import replace

from restaurant.dialogue.amendments import AnswerProposal
from restaurant.messages import Button, Reply, SerializedCommand
from restaurant.ordering.money import format_money
from restaurant.ordering.order_events import EventType
from restaurant.ordering.orders import Order, Revision, RevisionState
from restaurant.ordering.payments import Balance
from restaurant.ordering.pricing import Bill, translate_bill
from restaurant.ordering.repricing import subtract_lines
from restaurant.service import order_status, transcript
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_customer_language
from restaurant.service.order_events import publish_event
from restaurant.service.staff import linked_chats, ticket_buttons, tickets


def list_differences(
    unit: UnitOfWork, order: Order, old: Order | Revision, new: Order | Revision
) -> list[str]:
    """Returns the rows that leave and join `order`'s ticket, and then any change of its total."""
    old_rows, new_rows = (_list_ticket_rows(unit, order, contents) for contents in (old, new))
    menu = unit.restaurants[order.restaurant_id].menu
    old_bill, new_bill = translate_bill(old.bill, menu), translate_bill(new.bill, menu)
    rows = [
        *(f"− {line.label}" for line in subtract_lines(old_bill, new_bill)),
        *(f"+ {line.label}" for line in subtract_lines(new_bill, old_bill)),
        *(f"− {row}" for row in old_rows if row not in new_rows),
        *(f"+ {row}" for row in new_rows if row not in old_rows),
        *_list_changed_adjustments(unit, old.bill, new.bill),
    ]
    previous, total = (format_money(each.bill.total, each.bill.currency) for each in (old, new))
    response = "utter_summary_total" if total == previous else "utter_revision_total"
    rows.append(unit.responses(response, total=total, previous=previous))
    return [" ".join(row.split()) for row in rows]  # A line break in a note could forge a row.


def list_revision_rows(unit: UnitOfWork, order: Order, index: int) -> list[str]:
    """Compares `order.revisions[index]` with the contents that were current before it."""
    revision = order.revisions[index]
    base_index = replace(order, revisions=order.revisions[:index]).revision_number
    rows = list_differences(unit, order, order.revisions[base_index], revision)
    if revision.reason:
        rows.append(unit.responses("utter_progress_reason", reason=revision.reason))
    return rows


def describe_revision(unit: UnitOfWork, order: Order) -> str:
    """Describes the latest revision of `order`, under a heading for its state."""
    heading = unit.responses(
        f"utter_revision_{order.revisions[-1].state}",
        number=order.number,
        restaurant=unit.restaurants[order.restaurant_id].name,
    )
    if order.revisions[-1].state is RevisionState.DECLINED:
        return heading
    return "\n".join([heading, *list_revision_rows(unit, order, len(order.revisions) - 1)])


def build_customer_prompt(unit: UnitOfWork, order: Order, warnings: list[str]) -> Reply:
    """Asks the customer to answer the pending proposal of `order`."""
    buttons = tuple(
        Button(title, AnswerProposal(order.number, order.version, is_accepted).serialize())
        for is_accepted, title in _get_answer_titles(unit).items()
    )
    rows = [describe_revision(unit, order), *warnings, unit.responses("utter_revision_ask")]
    return Reply("\n".join(rows), buttons, urgent=bool(warnings))


def build_staff_prompt(unit: UnitOfWork, order: Order, pending: Revision) -> Reply:
    """Staff can answer a request, but can only withdraw their own proposal."""
    arguments = {"order": order.number, "version": order.version}
    buttons = tuple(
        Button(title, SerializedCommand("revision", arguments | {"is_accepted": is_accepted}))
        for is_accepted, title in _get_answer_titles(unit).items()
        if pending.state is RevisionState.REQUESTED or not is_accepted
    )
    rows = [tickets.format_allergy_line(unit, order), describe_revision(unit, order)]
    return Reply("\n".join(filter(None, rows)), buttons, urgent=bool(order.allergies))


def build_outcome(unit: UnitOfWork, order: Order) -> Reply:
    """Tells the customer what became of the latest revision."""
    rows = [describe_revision(unit, order), order_status.describe_status(unit, order)]
    return Reply("\n".join(filter(None, rows)))


def notify_staff(unit: UnitOfWork, order: Order, latest: Revision) -> None:
    description = describe_revision(unit, order)
    if latest.state is RevisionState.APPLIED:
        publish_event(unit, EventType.REVISED, order, description)
    if latest.is_unanswered:
        notice = build_staff_prompt(unit, order, latest)
    else:
        notice = ticket_buttons.build_ticket_message(unit, order, description)
    linked_chats.notify_staff(unit, order.restaurant_id, notice, about=order.customer_id)


def notify_customer(unit: UnitOfWork, order: Order, warnings: list[str]) -> None:
    with activate_customer_language(unit, order.customer_id):
        if order.pending_revision:
            notice = build_customer_prompt(unit, order, warnings)
        else:
            notice = build_outcome(unit, order)
    transcript.send_notice(unit, order.customer_id, notice)


def _get_answer_titles(unit: UnitOfWork) -> dict[bool, str]:
    return {
        True: unit.responses("utter_button_accept_change"),
        False: unit.responses("utter_button_decline_change"),
    }


def _list_ticket_rows(unit: UnitOfWork, order: Order, contents: Order | Revision) -> list[str]:
    """Omits the lines and the amounts."""
    ticket = tickets.render_ticket(unit, replace(order, handover=contents.handover), Balance())
    return [ticket.handover, *(f"{label}: {value}" for label, value in ticket.details)]


def _list_changed_adjustments(unit: UnitOfWork, old: Bill, new: Bill) -> list[str]:
    """Gives only the new discount or fee, since a sign before a negative amount is ambiguous."""
    old_values, new_values = (dict(tickets.format_adjustments(unit, each)) for each in (old, new))
    values = dict.fromkeys(old_values, format_money(0, new.currency)) | new_values
    return [f"{label}: {text}" for label, text in values.items() if text != old_values.get(label)]
