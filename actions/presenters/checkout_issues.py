"""Explains why an order cannot be placed yet, and asks for what is missing."""

from datetime import timedelta

from actions.presenters.checkout import format_delivery_area
from actions.seating import ask_table
from actions.turn import TurnContext
from restaurant.dialogue.checkout import (
    DetailQuestion,
    ExactTime,
    GiveDetails,
    SlotOffer,
)
from restaurant.dialogue.menu import ShowMenu
from restaurant.messages import Button
from restaurant.ordering.delivery import estimate_zone
from restaurant.ordering.opening_hours import SchedulingIssue, find_next_opening
from restaurant.ordering.orders import Fulfillment
from restaurant.service.checkout import CheckoutIssue, Quote, find_next_slot
from restaurant.service.response_templates import format_day_and_time


def explain_checkout_issue(turn: TurnContext, issue: CheckoutIssue, quote: Quote) -> None:
    shop, contact = turn.restaurant.shop, quote.handover
    pickup = [turn.create_button("utter_button_pickup", GiveDetails(delivered=False))] * shop.pickup
    match issue:
        case CheckoutIssue.PAUSED:
            turn.add_response("utter_paused", restaurant=turn.restaurant.name)
        case CheckoutIssue.SLOT_FULL:
            _offer_next_slot(turn, quote.handover)
        case CheckoutIssue.UNCONFIRMED_TABLE if turn.state.seating:
            ask_table(turn, turn.state.seating)
        case CheckoutIssue.NO_METHOD:
            delivery = turn.create_button("utter_button_delivery", GiveDetails(delivered=True))
            turn.add_response("utter_ask_method", *pickup, delivery)
        case CheckoutIssue.BELOW_MINIMUM:
            minimum = estimate_zone(shop, contact).minimum
            turn.add_response(
                "utter_below_minimum",
                turn.create_button("utter_button_menu", ShowMenu()),
                *pickup,
                minimum=turn.format_money(minimum),
                missing=turn.format_money(minimum - quote.bill.subtotal),
            )
        case CheckoutIssue.NO_ADDRESS | CheckoutIssue.NO_STREET:
            response = "utter_ask_street" if contact.address else "utter_ask_address"
            turn.add_response(response, postcode=contact.address)
            turn.state.push_question(DetailQuestion("address"))
        case CheckoutIssue.NO_LOCATION:
            share = Button(turn.render_response("utter_button_send_location"), shares="location")
            turn.add_response("utter_ask_delivery_location", share, *pickup)
            turn.state.push_question(DetailQuestion("delivery_location"))
        case CheckoutIssue.OUT_OF_AREA:
            area = format_delivery_area(turn, *shop.delivery)
            turn.add_response("utter_out_of_area", *pickup, address=contact.address, area=area)
            turn.state.push_question(DetailQuestion("address"))
        case CheckoutIssue.NO_NAME if contact.phone:
            turn.add_response("utter_ask_name")
            turn.state.push_question(DetailQuestion("name"))
        case CheckoutIssue.NO_NAME | CheckoutIssue.NO_PHONE:
            share = Button(turn.render_response("utter_button_send_phone"), shares="phone")
            turn.add_response(
                "utter_ask_phone" if contact.name else "utter_ask_name_and_phone", share
            )
            turn.state.push_question(DetailQuestion("phone" if contact.name else "name"))


def explain_scheduling_issue(
    turn: TurnContext, issue: SchedulingIssue, handover: Fulfillment
) -> None:
    shop, now, wanted_at = turn.restaurant.shop, turn.now, handover.wanted_at
    lead_time = timedelta(minutes=shop.preparation_minutes + handover.travel_minutes)
    is_closed_then = wanted_at and issue == SchedulingIssue.CLOSED
    reason = turn.render_response(
        "utter_closed_then" if is_closed_then else f"utter_{issue.value}",
        restaurant=turn.restaurant.name,
        time=format_day_and_time(shop, wanted_at or now, now),
        earliest=format_day_and_time(shop, now + lead_time, now),
        days=shop.advance_days,
    )
    if wanted_at:
        asap = turn.create_button("utter_button_at_once", GiveDetails(time="asap"))
        turn.add_response("utter_ask_other_time", asap, reason=reason)
    elif opening := find_next_opening(shop, now):
        time = format_day_and_time(shop, opening, now)
        turn.add_response("utter_opens_next", reason=reason, time=time)
    else:
        turn.add_response("utter_no_opening", reason=reason)
    turn.state.push_question(DetailQuestion("time"))


def _offer_next_slot(turn: TurnContext, handover: Fulfillment) -> None:
    if (slot := find_next_slot(turn.unit, turn.restaurant, handover)) is None:
        turn.add_response("utter_no_free_slot")
        turn.state.push_question(DetailQuestion("time"))
        return
    accept = GiveDetails(time=ExactTime(slot))
    time = format_day_and_time(turn.restaurant.shop, slot, turn.now)
    button = turn.create_button("utter_button_take_slot", accept, time=time)
    turn.add_response("utter_slot_full", button, time=time)
    decline = GiveDetails(detail_to_ask="time")
    turn.state.push_question(SlotOffer(accept.serialize(), decline.serialize()))
