"""The wording of a restaurant's hours, delivery terms, payment methods and location."""

from datetime import timedelta

from actions.presenters.checkout import (
    format_advance_terms,
    format_delivery_area,
    format_delivery_time,
)
from actions.presenters.payment import describe_payment_methods
from actions.turn import TurnContext
from restaurant.dialogue.menu import AskShop, ShopTopic
from restaurant.ordering.opening_hours import find_next_opening, find_shift, is_open
from restaurant.ordering.pricing import make_bill
from restaurant.ordering.shop import DeliveryZone
from restaurant.service.promotions import list_valid_promotions
from restaurant.service.response_templates import format_day_and_time
from restaurant.text.formatting import format_hours


def describe_topic(turn: TurnContext, topic: ShopTopic, question: AskShop) -> str:
    name, shop = turn.restaurant.name, turn.restaurant.shop
    match topic:
        case ShopTopic.HOURS:
            return _describe_hours(turn)
        case ShopTopic.DELIVERY:
            return _describe_delivery(turn, question)
        case ShopTopic.PAYMENT:
            return describe_payment_methods(turn)
        case ShopTopic.WAIT:
            return turn.render_response("utter_preparation_time", minutes=shop.preparation_minutes)
        case ShopTopic.AHEAD:
            return turn.render_response("utter_ordering_ahead", terms=format_advance_terms(turn))
        case ShopTopic.LOCATION:
            location = ", ".join(filter(None, (shop.address, shop.phone)))
            response = "utter_whereabouts" if location else "utter_no_whereabouts"
            return turn.render_response(response, restaurant=name, whereabouts=location)


def _describe_hours(turn: TurnContext) -> str:
    shop, now = turn.restaurant.shop, turn.now
    values = {"restaurant": turn.restaurant.name, "hours": format_hours(shop.hours)}
    if shop.paused:
        return turn.render_response("utter_paused", **values)
    if is_open(shop, now) and (shift := find_shift(shop, now)):
        if shift.closes - now >= timedelta(days=1):
            return turn.render_response("utter_open_all_day", **values)
        time = f"{shop.convert_to_local_time(shift.closes):%H:%M}"
        return turn.render_response("utter_open_until", time=time, **values)
    if opening := find_next_opening(shop, now):
        return turn.render_response(
            "utter_closed_until", time=format_day_and_time(shop, opening, now), **values
        )
    return turn.render_response("utter_closed", **values)


def _describe_delivery(turn: TurnContext, question: AskShop) -> str:
    shop = turn.restaurant.shop
    if not shop.delivery:
        return turn.render_response("utter_pickup_only", restaurant=turn.restaurant.name)
    zones = [zone for zone in shop.delivery if zone.name == question.zone] or shop.delivery
    terms = "\n".join(_describe_zone(turn, zone) for zone in zones)
    if turn.customer.cart.lines and question.asks_delivered_total and len(zones) == 1:
        promotions = list_valid_promotions(turn.unit, turn.customer, turn.restaurant)
        lines, fee = turn.customer.cart.lines, zones[0].fee
        bill = make_bill(lines, turn.restaurant, promotions, delivery_fee=fee)
        total = turn.format_money(bill.total)
        return turn.render_response("utter_total_with_delivery", total=total, terms=terms)
    if question.zone:
        return turn.render_response("utter_delivers_there", terms=terms)
    return terms


def _describe_zone(turn: TurnContext, zone: DeliveryZone) -> str:
    terms = turn.render_response(
        "utter_delivery_terms" if zone.minimum else "utter_delivery_fee",
        area=format_delivery_area(turn, zone),
        fee=turn.format_money(zone.fee),
        minimum=turn.format_money(zone.minimum),
    )
    return f"{terms} {format_delivery_time(turn, zone.minutes)}" if zone.minutes else terms
