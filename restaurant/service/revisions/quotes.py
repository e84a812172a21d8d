"""Quotes a customer's amendment, and finds what prevents it."""

from dataclasses import replace

from restaurant.dialogue.amendments import Amendment
from restaurant.ordering.delivery import estimate_zone
from restaurant.ordering.opening_hours import SchedulingIssue
from restaurant.ordering.orders import Order
from restaurant.ordering.pricing import is_on_menu
from restaurant.ordering.repricing import has_same_destination, reprice_order
from restaurant.ordering.shop import DeliveryZone
from restaurant.service import checkout
from restaurant.service.application import UnitOfWork
from restaurant.service.checkout import CheckoutIssue, Quote


def create_quote(unit: UnitOfWork, order: Order, amendment: Amendment) -> Quote:
    """Keeps the lines that have been removed from the menu since, which no edit can refer to."""
    restaurant, placed = unit.restaurants[order.restaurant_id], order.handover
    menu, preferences = restaurant.menu, amendment.checkout.preferences
    # `order`'s own method remains valid, even if the shop has stopped offering it.
    shop = replace(
        restaurant.shop, pickup=True, delivery=restaurant.shop.delivery or (DeliveryZone(),)
    )
    handover = checkout.create_fulfillment(shop, amendment.contact, preferences)
    handover = replace(handover, payment=placed.payment, tip=placed.tip)
    if has_same_destination(handover, placed):
        handover = replace(handover, zone=placed.zone, travel_minutes=placed.travel_minutes)
    lines = [
        *(line for line in order.bill.list_lines() if not is_on_menu(line, menu)),
        *(line for line in amendment.lines if is_on_menu(line, menu)),
    ]
    return Quote(order.version, reprice_order(order, lines, handover, restaurant), handover, ())


def find_issue(
    unit: UnitOfWork, order: Order, quote: Quote
) -> CheckoutIssue | SchedulingIssue | None:
    """Checks only what `quote` changes, so that a time which is now too soon blocks no edit."""
    restaurant, old, new = unit.restaurants[order.restaurant_id], order.handover, quote.handover
    is_rescheduled = new.wanted_at != old.wanted_at or new.travel_minutes > old.travel_minutes
    if is_rescheduled and (issue := checkout.find_time_issue(unit, restaurant, new, order.number)):
        return issue
    is_redirected = new.table != old.table or not has_same_destination(old, new)
    is_reduced = quote.bill.subtotal < order.bill.subtotal
    minimum = estimate_zone(restaurant.shop, new).minimum if new.delivered else 0
    if (is_redirected or is_reduced) and quote.bill.subtotal < minimum:
        return CheckoutIssue.BELOW_MINIMUM
    return checkout.find_contact_issue(restaurant.shop, new) if is_redirected else None
