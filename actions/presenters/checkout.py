"""The wording of an order's summary, its time and the shop's terms."""

from collections.abc import Iterator
from datetime import date

from actions.presenters.groups import describe_companions
from actions.presenters.payment import create_payment_buttons, format_payment_rows, format_payments
from actions.presenters.promotions import describe_code, format_bill_rows
from actions.presenters.suitability.warnings import warn_of_conflicts
from actions.seating import create_leave_button
from actions.turn import TurnContext
from restaurant.dialogue.checkout import (
    ConfirmOrder,
    DetailQuestion,
    GiveDetails,
    RequestedDay,
    SummaryQuestion,
)
from restaurant.dialogue.small_talk import Deny
from restaurant.messages import Reply
from restaurant.ordering.pricing import Bill
from restaurant.ordering.shop import DeliveryZone
from restaurant.service.checkout import Quote
from restaurant.service.response_templates import format_day_and_time
from restaurant.text.formatting import (
    format_alternatives,
    format_day,
    format_list,
    format_names,
)


def format_delivery_area(turn: TurnContext, *zones: DeliveryZone) -> str:
    limits = []
    if radius_km := max((zone.radius_km or 0 for zone in zones), default=0):
        limits.append(turn.render_response("utter_area_radius", km=f"{radius_km:g}"))
    if postcodes := ", ".join(code for zone in zones for code in zone.postcodes):
        limits.append(turn.render_response("utter_area_postcodes", postcodes=postcodes))
    return format_alternatives(limits) or turn.render_response("utter_area_anywhere")


def format_delivery_time(turn: TurnContext, travel_minutes: int) -> str:
    minutes = turn.restaurant.shop.preparation_minutes + travel_minutes
    return turn.render_response("utter_delivery_time", minutes=minutes)


def format_advance_terms(turn: TurnContext) -> str:
    """Returns how many days ahead the shop takes orders."""
    days = turn.restaurant.shop.advance_days
    responses = {0: "utter_ahead_today", 1: "utter_ahead_tomorrow"}
    return turn.render_response(responses.get(days, "utter_ahead_days"), days=days)


def format_order_day(turn: TurnContext, day: date) -> str:
    if day == turn.today:
        return turn.render_response("utter_later_today")
    return format_day(day, today=turn.today)


def format_details(turn: TurnContext, details: GiveDetails) -> str:
    """Lists `details`, which have been stored already."""
    method = "utter_method_delivery" if details.delivered else "utter_method_pickup"
    parts = (
        details.delivered is not None and turn.render_response(method),
        details.name and turn.render_response("utter_the_name", name=details.name),
        details.phone,
        details.address,
        details.time and _format_order_time(turn),
        details.note,
        details.payment and format_payments(turn, [details.payment]),
        details.tip
        and turn.render_response(
            "utter_ticket_tip" if details.tip.value else "utter_button_no_tip"
        ).lower(),
    )
    return format_list([str(part) for part in parts if part])


def ask_time(turn: TurnContext, requested: RequestedDay) -> None:
    asap = turn.create_button("utter_button_at_once", GiveDetails(time="asap"))
    turn.add_response("utter_ask_time", asap, day=format_order_day(turn, requested.day))
    turn.state.push_question(DetailQuestion("time"))


def show_summary(turn: TurnContext, quote: Quote) -> None:
    warn_of_conflicts(turn, turn.customer.cart.lines, turn.state.checkout.preferences.note)
    rows = [
        turn.render_response("utter_summary", restaurant=turn.restaurant.name),
        *_format_charges(turn, quote.bill),
        *_describe_unused_codes(turn, quote.bill),
        "",
        *_format_fulfillment(turn, quote),
        "",
        turn.render_response("utter_ask_confirmation"),
    ]
    identity = quote.cart_version, quote.fingerprint, turn.now
    buttons = [
        turn.create_button("utter_button_confirm", ConfirmOrder(*identity)),
        turn.create_button("utter_button_not_yet", Deny()),
        *create_payment_buttons(turn, quote),
    ]
    if quote.handover.note:
        buttons.append(turn.create_button("utter_button_remove_note", GiveDetails(drops_note=True)))
    if quote.handover.table:
        buttons.append(create_leave_button(turn))
    turn.add_reply(Reply("\n".join(rows), tuple(buttons)))
    turn.state.push_question(SummaryQuestion(*identity))


def _format_charges(turn: TurnContext, bill: Bill) -> Iterator[str]:
    yield from format_bill_rows(turn, bill)
    if bill.delivery_fee:
        yield turn.render_response("utter_summary_fee", fee=turn.format_money(bill.delivery_fee))
    amounts = {"total": turn.format_money(bill.total), "tax": turn.format_money(bill.tax)}
    if bill.tax and not bill.tax_included:
        yield turn.render_response("utter_summary_tax", **amounts)
    includes_tax = bill.tax and bill.tax_included
    total = "utter_summary_total_with_tax" if includes_tax else "utter_summary_total"
    yield turn.render_response(total, **amounts)


def _describe_unused_codes(turn: TurnContext, bill: Bill) -> list[str]:
    applied = bill.discount.code.casefold() if bill.discount else ""
    return [describe_code(turn, c) for c in turn.customer.cart.codes if c.casefold() != applied]


def _format_fulfillment(turn: TurnContext, quote: Quote) -> Iterator[str]:
    handover = quote.handover
    method = "utter_summary_delivery" if handover.delivered else "utter_summary_pickup"
    if handover.table:
        table = turn.render_response("utter_table", table=handover.table)
        yield f"{table}, {_format_order_time(turn)}"
    else:
        yield turn.render_response(method, address=handover.address, when=_format_order_time(turn))
        if handover.travel_minutes and not handover.wanted_at:
            yield format_delivery_time(turn, handover.travel_minutes)
        yield turn.render_response(
            "utter_summary_contact", name=handover.name, phone=handover.phone
        )
    yield from format_payment_rows(turn, quote)
    if handover.note:
        yield turn.render_response("utter_summary_note", note=handover.note)
    if companions := describe_companions(turn):
        yield companions
    if quote.allergies:
        yield turn.render_response(
            "utter_summary_allergies", allergies=format_names(quote.allergies)
        )


def _format_order_time(turn: TurnContext) -> str:
    if requested := turn.state.checkout.requested_day:
        day = format_order_day(turn, requested.day)
        return (
            turn.render_response(f"utter_day_{requested.part}", day=day) if requested.part else day
        )
    if wanted_at := turn.state.checkout.preferences.wanted_at:
        return format_day_and_time(turn.restaurant.shop, wanted_at, turn.now)
    return turn.render_response("utter_at_once")
