"""Quotes a cart, finds what prevents ordering it, and places the order exactly once."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum

import msgspec

from restaurant.dialogue.checkout import Preferences
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.groups import GroupState
from restaurant.ordering.customers import Contact
from restaurant.ordering.delivery import estimate_zone, find_zone, is_postcode, requires_location
from restaurant.ordering.opening_hours import SchedulingIssue, find_scheduling_issue
from restaurant.ordering.orders import UNFINISHED_STATUSES, Fulfillment, Order, Status
from restaurant.ordering.payments import Tip
from restaurant.ordering.pricing import Bill, make_bill, translate_bill
from restaurant.ordering.shop import Payment, Restaurant, Shop
from restaurant.ordering.time_slots import find_free_slot, get_slot_start
from restaurant.service import feedback, order_lifecycle, promotions, stock
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_restaurant_language
from restaurant.service.payments import unpaid_orders
from restaurant.service.payments.accounts import list_payment_methods
from restaurant.storage import orders, restaurants

QUOTE_TTL = timedelta(minutes=20)
MAX_OPEN_ORDERS = 5  # For one anonymous customer.
_RECENT_ORDER_LIMIT = 20


class CheckoutIssue(Enum):
    PAUSED = "paused"
    SLOT_FULL = "slot_full"
    UNCONFIRMED_TABLE = "unconfirmed_table"
    NO_METHOD = "no_method"
    BELOW_MINIMUM = "below_minimum"
    NO_ADDRESS = "no_address"
    NO_STREET = "no_street"
    NO_LOCATION = "no_location"
    OUT_OF_AREA = "out_of_area"
    NO_NAME = "no_name"
    NO_PHONE = "no_phone"


@dataclass(frozen=True)
class Quote:
    """Everything that a customer consents to."""

    cart_version: int
    bill: Bill
    handover: Fulfillment
    allergies: tuple[str, ...]

    @property
    def fingerprint(self) -> str:
        content = msgspec.json.encode(self, enc_hook=str, order="deterministic")
        return hashlib.blake2b(content, digest_size=12).hexdigest()


def create_quote(unit: UnitOfWork, customer: Customer, restaurant: Restaurant) -> Quote:
    preferences = customer.conversation.checkout.preferences
    handover = create_fulfillment(restaurant.shop, customer.contact, preferences)
    bill = promotions.make_cart_bill(unit, customer, restaurant, delivered=handover.delivered)
    handover = _resolve_payment(unit, restaurant, handover, bill, preferences.tip)
    return Quote(customer.cart.version, bill, handover, customer.get_order_needs().allergy_names)


def create_fulfillment(shop: Shop, contact: Contact, preferences: Preferences) -> Fulfillment:
    notes = (preferences.note, *(f"⚠️ “{text}”" for text in preferences.unread_messages))
    handover = Fulfillment(
        name=contact.name,
        phone=contact.phone,
        wanted_at=preferences.wanted_at,
        payment=preferences.payment,
        note="; ".join(filter(None, notes)),
        table=preferences.table,
    )
    if not preferences.is_delivered(shop):
        return handover
    zone = estimate_zone(shop, contact)
    return replace(
        handover,
        delivered=True,
        address=contact.address,
        location=contact.location,
        zone=zone.name,
        travel_minutes=zone.minutes,
    )


def is_below_minimum(customer: Customer, restaurant: Restaurant) -> bool:
    """Whether the cart is to be delivered, but is too small for that before discounts."""
    if not customer.conversation.checkout.preferences.is_delivered(restaurant.shop):
        return False
    minimum = estimate_zone(restaurant.shop, customer.contact).minimum
    return make_bill(customer.cart.lines, restaurant).subtotal < minimum


def find_first_issue(
    unit: UnitOfWork, customer: Customer, restaurant: Restaurant, quote: Quote
) -> CheckoutIssue | SchedulingIssue | None:
    """Refusals come before questions, so that nobody gives their details for nothing."""
    shop, handover, state = restaurant.shop, quote.handover, customer.conversation
    if shop.paused:
        return CheckoutIssue.PAUSED
    if issue := find_time_issue(unit, restaurant, handover):
        return issue
    if not handover.table and state.seating and state.seating.restaurant_id == restaurant.id:
        return CheckoutIssue.UNCONFIRMED_TABLE
    if state.checkout.preferences.is_delivered(shop) is None:
        return CheckoutIssue.NO_METHOD
    if is_below_minimum(customer, restaurant):
        return CheckoutIssue.BELOW_MINIMUM
    return find_contact_issue(shop, handover)


def find_time_issue(
    unit: UnitOfWork, restaurant: Restaurant, handover: Fulfillment, own_number: int = 0
) -> CheckoutIssue | SchedulingIssue | None:
    """The order `own_number`, whose time is being changed, occupies no slot."""
    shop = restaurant.shop
    if issue := find_scheduling_issue(shop, unit.now, handover.wanted_at, handover.travel_minutes):
        return issue
    if shop.slot_limit:
        slot = get_slot_start(shop, unit.now, handover.wanted_at)
        if _count_orders_by_slot(unit, restaurant, own_number)[slot] >= shop.slot_limit:
            return CheckoutIssue.SLOT_FULL
    return None


def find_contact_issue(shop: Shop, handover: Fulfillment) -> CheckoutIssue | None:
    if handover.table:
        return None
    if handover.delivered:
        if not handover.address:
            return CheckoutIssue.NO_ADDRESS
        if not find_zone(shop, handover.address, handover.location):
            is_unknown = requires_location(shop, handover.location)
            return CheckoutIssue.NO_LOCATION if is_unknown else CheckoutIssue.OUT_OF_AREA
        if is_postcode(handover.address):
            return CheckoutIssue.NO_STREET
    if not handover.name:
        return CheckoutIssue.NO_NAME
    return None if handover.phone else CheckoutIssue.NO_PHONE


def find_next_slot(
    unit: UnitOfWork, restaurant: Restaurant, handover: Fulfillment
) -> datetime | None:
    """Returns the first free time slot after that of `handover`."""
    shop, order_counts = restaurant.shop, _count_orders_by_slot(unit, restaurant)
    start = get_slot_start(shop, unit.now, handover.wanted_at)
    return find_free_slot(shop, unit.now, start, order_counts, handover.travel_minutes)


def find_order_for_cart(unit: UnitOfWork, customer: Customer, cart_version: int) -> Order | None:
    return orders.find_by_cart(unit.tx, customer.id, cart_version)


def has_too_many_open_orders(unit: UnitOfWork, customer: Customer) -> bool:
    recent = orders.list_recent_orders(unit.tx, customer.id, _RECENT_ORDER_LIMIT)
    return sum(order.status in UNFINISHED_STATUSES for order in recent) >= MAX_OPEN_ORDERS


def lock_shared_limits(unit: UnitOfWork, restaurant: Restaurant) -> None:
    """Serializes the orders that compete for stock, a time slot or a single-use promotion."""
    is_single_use = any(promotion.once_per_customer for promotion in restaurant.menu.promotions)
    if is_single_use or restaurant.shop.slot_limit:
        restaurants.lock_restaurant(unit.tx, restaurant.id)
    stock.lock_counts(unit, restaurant)


def place_order(
    unit: UnitOfWork, customer: Customer, restaurant: Restaurant, quote: Quote
) -> Order:
    """`quote` must have no issue, and must have been made after `lock_shared_limits`."""
    is_online = quote.handover.payment is Payment.ONLINE
    with activate_restaurant_language(unit, restaurant.id):
        bill = translate_bill(quote.bill, restaurant.menu)
    order = Order(
        number=0,
        restaurant_id=restaurant.id,
        customer_id=customer.id,
        cart_version=quote.cart_version,
        bill=bill,
        handover=quote.handover,
        placed_at=unit.now,
        status=Status.AWAITING_PAYMENT if is_online else Status.PLACED,
        allergies=quote.allergies,
    )
    order = orders.add_order(unit.tx, order)
    stock.reserve_stock(unit, order)
    promotions.record_redemption(unit, order)
    customer.cart = replace(customer.cart.replace_lines([]), codes=())
    if is_online:
        unpaid_orders.start_payment(unit, order)
    else:
        customer.conversation.group = GroupState()
        feedback.record_order(unit, order)
        order_lifecycle.send_ticket(unit, order)
    return order


def _resolve_payment(
    unit: UnitOfWork, restaurant: Restaurant, handover: Fulfillment, bill: Bill, tip: Tip | None
) -> Fulfillment:
    """Returns `handover` with a method that `restaurant` offers, and any tip that it allows."""
    methods = list_payment_methods(unit, restaurant) if bill.total else restaurant.shop.payments
    method = handover.payment if handover.payment in methods else None
    if methods == (Payment.ONLINE,):
        method = Payment.ONLINE
    if tip and method is Payment.ONLINE and restaurant.shop.tip_percents:
        return replace(handover, payment=method, tip=tip.compute_amount(bill))
    return replace(handover, payment=method)


def _count_orders_by_slot(
    unit: UnitOfWork, restaurant: Restaurant, excluded_number: int = 0
) -> Counter[datetime]:
    open_orders = orders.search_orders(
        unit.tx, restaurant_id=restaurant.id, statuses=UNFINISHED_STATUSES
    )
    return Counter(
        get_slot_start(restaurant.shop, order.placed_at, order.handover.wanted_at)
        for order in open_orders
        if order.number != excluded_number
    )
