"""Stores the checkout details that a customer gave, and acknowledges them."""

from dataclasses import replace
from datetime import UTC, datetime

from msgspec import structs

from actions.amendments.state import begin_amendment, discard_amendment
from actions.base import register_action
from actions.checkout.payment import (
    changes_order,
    find_unpaid_order,
    reopen_checkout,
    store_payment_details,
)
from actions.presenters import checkout as presenter
from actions.presenters.suitability.warnings import warn_of_conflicts
from actions.seating import confirm_table, report_table
from actions.staff_handoff import create_change_button, forward_to_staff, offer_staff
from actions.turn import TurnContext
from restaurant.dialogue.amendments import Amendment
from restaurant.dialogue.checkout import (
    Detail,
    DetailQuestion,
    DetailReply,
    ExactTime,
    GiveDetails,
    RequestedDay,
    UnresolvedTime,
)
from restaurant.dialogue.questions import AnswerQuestion
from restaurant.dialogue.support import ShowOrderStatus
from restaurant.ordering.customers import Contact
from restaurant.ordering.orders import Order
from restaurant.ordering.phone_numbers import normalize_phone_number
from restaurant.service import checkout

MAX_NOTE_LENGTH = 300


@register_action("action_give_details")
def give_details(turn: TurnContext, details: GiveDetails) -> None:
    if turn.result.intent != "order" and (unpaid := find_unpaid_order(turn)):
        if not changes_order(details, unpaid):
            turn.enqueue_commands(ShowOrderStatus(unpaid.number))
            return
        reopen_checkout(turn, unpaid)
    is_about_payment = details.payment or details.tip
    if is_about_payment:  # An amendment cannot change how its order is paid.
        discard_amendment(turn)
    placed = None if turn.result.intent == "order" else turn.find_order_under_discussion()
    if details.is_at_table is not None:
        _store_table(turn, is_at_table=details.is_at_table)
    elif details.detail_to_ask:
        _ask_detail(turn, details.detail_to_ask)
    elif details.is_uncertain:
        _ask_to_verify(turn, details)
    elif details == GiveDetails() and not turn.message.location:
        turn.add_response("utter_how_to_give_details")
    elif amendment := turn.state.amendment:
        _amend_details(turn, details, amendment)
    elif placed and placed.is_revisable and not is_about_payment:
        _amend_details(turn, details, begin_amendment(turn, placed))
    elif placed and details.note:
        forward_to_staff(turn, "change", details.words, placed)
    else:
        _store_details(turn, details, placed)
    warn_of_conflicts(turn, (), details.note)


@register_action("action_answer_detail")
def answer_detail(turn: TurnContext, answer: AnswerQuestion[DetailQuestion, DetailReply]) -> None:
    if turn.message.location:
        turn.customer.contact = replace(turn.customer.contact, location=turn.message.location)
    if answer.value.details:
        turn.enqueue_commands(answer.value.details)
    elif answer.value.is_pause:
        turn.add_response("utter_take_your_time")
        turn.state.push_question(DetailQuestion(answer.question.detail))
    else:
        turn.add_response("utter_not_noted")


def _ask_detail(turn: TurnContext, detail: Detail) -> None:
    turn.add_response("utter_ask_new_time" if detail == "time" else f"utter_ask_{detail}")
    turn.state.push_question(DetailQuestion(detail))


def _store_table(turn: TurnContext, *, is_at_table: bool) -> None:
    confirm_table(turn, is_at_table=is_at_table)
    if turn.state.checkout.is_active:
        return  # The next question or the summary is the acknowledgement.
    if is_at_table:
        report_table(turn)
    else:
        turn.add_response("utter_no_problem")


def _ask_to_verify(turn: TurnContext, details: GiveDetails) -> None:
    question = DetailQuestion(
        "name" if details.name else "address", details.name or details.address
    )
    verified = GiveDetails(name=details.name, address=details.address)
    yes = turn.create_button("utter_button_that_is_right", verified)
    turn.result.unclear.append(question.proposed)
    turn.add_response(f"utter_check_{question.detail}", yes, value=question.proposed)
    turn.state.push_question(question)


def _amend_details(turn: TurnContext, details: GiveDetails, amendment: Amendment) -> None:
    """New contact details are also stored for later orders."""
    _store_contact(turn, details)
    _store_preferences(turn, details)
    _store_time(turn, details)
    stored, contact = turn.customer.contact, amendment.contact
    destination = stored if details.address or turn.message.location else contact
    phone = stored.phone if details.phone and stored.phone else contact.phone
    name = details.name or contact.name
    amendment.contact = Contact(name, phone, destination.address, destination.location)
    amendment.updated_at = turn.now


def _store_details(turn: TurnContext, details: GiveDetails, placed: Order | None) -> None:
    state, reply_count = turn.state.checkout, len(turn.result.replies)
    _store_contact(turn, details)
    _store_preferences(turn, details)
    store_payment_details(turn, details)
    _store_time(turn, details)
    # Whoever gives a phone number for a full cart may otherwise think that it has been ordered.
    starts_checkout = details.delivered is not None or details.address or details.phone
    state.is_active = bool(turn.customer.cart.lines and (state.is_active or starts_checkout))
    # During checkout, the next question or the summary serves as the acknowledgement.
    advances = state.is_active and (
        _is_only_method(details) or not checkout.is_below_minimum(turn.customer, turn.restaurant)
    )
    if details.phone and not (advances or turn.customer.contact.phone):
        _ask_detail(turn, "phone")
    if not advances and len(turn.result.replies) == reply_count:
        _acknowledge_details(turn, details, placed)


def _is_only_method(details: GiveDetails) -> bool:
    return details == GiveDetails(details.delivered, words=details.words)


def _acknowledge_details(turn: TurnContext, details: GiveDetails, placed: Order | None) -> None:
    text = presenter.format_details(turn, details)
    if details.drops_note:
        turn.add_response("utter_note_removed")
    elif placed:
        noted = turn.render_response(
            "utter_details_for_next_order", details=text, number=placed.number
        )
        offer_staff(turn, noted, create_change_button(turn, placed, details.words or text))
    else:
        turn.add_response("utter_details_noted", details=text)
        day = turn.state.checkout.requested_day
        if day and day == details.time and not turn.state.open_question:
            presenter.ask_time(turn, day)


def _store_contact(turn: TurnContext, details: GiveDetails) -> None:
    contact = turn.customer.contact
    if details.name:  # It may have been given before, and taken for a line of the address.
        lines = [x for x in contact.address.split(", ") if x.casefold() != details.name.casefold()]
        contact = replace(contact, name=details.name, address=", ".join(lines) or contact.address)
    if details.phone:
        phone = normalize_phone_number(
            details.phone, turn.restaurant.shop.country, turn.menu.currency
        )
        contact = replace(contact, phone=phone)
        if not phone:
            turn.result.unclear.append(details.phone)
            turn.add_response("utter_not_a_phone", phone=details.phone)
    if details.address and details.address != contact.address:
        # A location shared for an earlier address does not apply to this one.
        location = turn.message.location or (None if contact.address else contact.location)
        contact = replace(contact, address=details.address, location=location)
    turn.customer.contact = contact


def _store_preferences(turn: TurnContext, details: GiveDetails) -> None:
    shop, preferences = turn.restaurant.shop, turn.state.current_checkout.preferences
    delivered = True if details.address and details.delivered is None else details.delivered
    if delivered and not shop.delivery:
        turn.add_response("utter_pickup_only", restaurant=turn.restaurant.name)
    elif delivered is False and not shop.pickup:
        turn.add_response("utter_delivery_only", restaurant=turn.restaurant.name)
    elif delivered is not None:
        preferences = structs.replace(preferences, delivered=delivered, table=None)
        turn.state.seating = None
    notes = dict.fromkeys((*preferences.note.split("; "), *details.note.split("; ")))
    note = "" if details.drops_note else "; ".join(filter(None, notes))
    if len(note) > MAX_NOTE_LENGTH:  # It is never truncated.
        turn.add_response("utter_note_too_long", limit=MAX_NOTE_LENGTH)
    else:
        unread_messages = () if details.drops_note else preferences.unread_messages
        preferences = structs.replace(preferences, note=note, unread_messages=unread_messages)
    turn.state.current_checkout.preferences = preferences


def _store_time(turn: TurnContext, details: GiveDetails) -> None:
    shop, state = turn.restaurant.shop, turn.state.current_checkout
    previous = state.preferences.wanted_at
    match details.time:
        case "asap":
            state.set_time(None)
        case ExactTime(at):
            state.set_time(at)
        case UnresolvedTime(phrase):
            turn.result.unclear.append(phrase)
            turn.add_response("utter_not_a_time", time=phrase)
            if not (previous or state.requested_day):  # Checkout must not default to now.
                state.set_time(None, RequestedDay(turn.today))
        case RequestedDay(day) if (day - turn.today).days > shop.advance_days:
            name = presenter.format_order_day(turn, day)
            terms = presenter.format_advance_terms(turn)
            turn.add_response("utter_day_too_far", day=name, terms=terms)
        case RequestedDay(day, None) if previous and state.is_active and day != turn.today:
            clock = shop.convert_to_local_time(previous).timetz()  # Moves to the new day.
            state.set_time(datetime.combine(day, clock).astimezone(UTC))
        case RequestedDay() as requested:
            state.set_time(None, requested)
