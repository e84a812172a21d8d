"""Prices a change to a placed order, and compares two bills."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from restaurant.ordering.cart import Cart, Line
from restaurant.ordering.delivery import estimate_zone
from restaurant.ordering.menu import Promotion
from restaurant.ordering.opening_hours import is_within_hours
from restaurant.ordering.orders import Fulfillment, Order, Revision
from restaurant.ordering.pricing import Bill, PricedLine, price_line, sum_lines
from restaurant.ordering.promotions import get_promotion_key, has_expired
from restaurant.ordering.shop import Restaurant


def reprice_order(
    order: Order, lines: Iterable[Line], handover: Fulfillment, restaurant: Restaurant
) -> Bill:
    """A line that `order` has keeps its price, and an unchanged address keeps its fee."""
    ordered = {_get_item(line.to_line()): line for line in order.bill.lines}
    priced = tuple(
        replace(
            ordered.get(_get_item(line)) or price_line(line, restaurant.menu),
            quantity=line.quantity,
        )
        for line in Cart().replace_lines(lines).lines
    )
    fee = order.bill.delivery_fee
    if not has_same_destination(handover, order.handover):
        fee = estimate_zone(restaurant.shop, handover).fee if handover.delivered else 0
    return sum_lines(priced, restaurant, _list_promotions(order, handover, restaurant), fee)


def has_contents(contents: Order | Revision, bill: Bill, handover: Fulfillment) -> bool:
    """Ignores the sequence of the lines, and the language of their labels."""
    return contents.handover == handover and {*contents.bill.list_lines()} == {*bill.list_lines()}


def has_same_destination(first: Fulfillment, second: Fulfillment) -> bool:
    return (first.delivered, first.address, first.location) == (
        second.delivered,
        second.address,
        second.location,
    )


def subtract_lines(bill: Bill, other: Bill) -> list[PricedLine]:
    """Returns what `bill` has beyond `other`: one more cola is a line of one."""
    quantities = Counter({_get_item(line): line.quantity for line in other.list_lines()})
    excess = ((line, line.quantity - quantities[_get_item(line.to_line())]) for line in bill.lines)
    return [replace(line, quantity=quantity) for line, quantity in excess if quantity > 0]


def _get_item(line: Line) -> Line:
    return replace(line, quantity=1)


def _list_promotions(
    order: Order, handover: Fulfillment, restaurant: Restaurant
) -> list[Promotion]:
    """Returns the promotions that `order` has used, and the automatic ones of when it was placed.

    A single-use promotion is never gained, since it may have been redeemed elsewhere.
    """
    shop, current = restaurant.shop, order.bill.discount
    earlier = (revision.bill.discount for revision in order.revisions)
    used = [current, *(each for each in earlier if each and not each.once_per_customer)]
    used_keys = {get_promotion_key(discount) for discount in used if discount}
    order_time = handover.wanted_at or order.placed_at
    promotions = [
        promotion
        for promotion in restaurant.menu.promotions
        if is_within_hours(promotion.hours, shop, order_time)
        and not has_expired(promotion, shop, order.placed_at)
        and (
            get_promotion_key(promotion) in used_keys
            or not (promotion.code or promotion.once_per_customer)
        )
    ]
    menu_keys = map(get_promotion_key, restaurant.menu.promotions)
    if current and get_promotion_key(current) not in menu_keys:  # Deleted since: keeps its amount.
        promotions.append(Promotion(**vars(current)))
    return promotions
