"""Applies a restaurant's promotions to a customer's cart, and records single-use ones."""

from dataclasses import replace
from enum import StrEnum, auto

from restaurant.dialogue.customer_state import Customer
from restaurant.ordering.delivery import estimate_zone
from restaurant.ordering.menu import Menu, Promotion
from restaurant.ordering.opening_hours import is_within_hours
from restaurant.ordering.orders import Order
from restaurant.ordering.pricing import Bill, make_bill
from restaurant.ordering.promotions import get_promotion_key, has_expired
from restaurant.ordering.shop import Restaurant
from restaurant.service.application import UnitOfWork
from restaurant.storage import redemptions
from restaurant.storage import restaurants as stored


class CodeStatus(StrEnum):
    """Each value names a response."""

    APPLIED = auto()
    UNKNOWN = auto()
    EXPIRED = auto()
    OUTSIDE_HOURS = auto()
    REDEEMED = auto()
    EMPTY_CART = auto()
    BELOW_MINIMUM = auto()
    NO_ITEMS = auto()
    SUPERSEDED = auto()  # Another promotion gives a larger discount.


def find_promotion(menu: Menu, code: str) -> Promotion | None:
    return next((p for p in menu.promotions if p.code.casefold() == code.casefold()), None)


def list_valid_promotions(
    unit: UnitOfWork, customer: Customer, restaurant: Restaurant
) -> list[Promotion]:
    """Returns the automatic promotions, and those of the cart's codes, that `customer` can use."""
    codes = {"", *map(str.casefold, customer.cart.codes)}
    candidates = [p for p in restaurant.menu.promotions if p.code.casefold() in codes]
    rejections = _list_rejections(unit, customer, restaurant, candidates)
    return [p for p, rejection in zip(candidates, rejections, strict=True) if not rejection]


def make_cart_bill(
    unit: UnitOfWork, customer: Customer, restaurant: Restaurant, *, delivered: bool = False
) -> Bill:
    promotions = list_valid_promotions(unit, customer, restaurant) if customer.cart.lines else []
    fee = estimate_zone(restaurant.shop, customer.contact).fee if delivered else 0
    return make_bill(customer.cart.lines, restaurant, promotions, delivery_fee=fee)


def add_code(unit: UnitOfWork, customer: Customer, restaurant: Restaurant, code: str) -> None:
    """Keeps `code` with the cart, unless it can never apply."""
    never_valid = (CodeStatus.EXPIRED, CodeStatus.REDEEMED)
    promotion = find_promotion(restaurant.menu, code)
    if (
        promotion
        and _list_rejections(unit, customer, restaurant, [promotion])[0] not in never_valid
    ):
        codes = dict.fromkeys([*customer.cart.codes, promotion.code])
        customer.cart = replace(customer.cart, codes=tuple(codes))


def get_code_status(
    unit: UnitOfWork, customer: Customer, restaurant: Restaurant, code: str
) -> CodeStatus:
    if (promotion := find_promotion(restaurant.menu, code)) is None:
        return CodeStatus.UNKNOWN
    if rejection := _list_rejections(unit, customer, restaurant, [promotion])[0]:
        return rejection
    bill = make_cart_bill(unit, customer, restaurant)
    if not bill.lines:
        return CodeStatus.EMPTY_CART
    if bill.discount and bill.discount.code == promotion.code:
        return CodeStatus.APPLIED
    if bill.subtotal < promotion.minimum:
        return CodeStatus.BELOW_MINIMUM
    has_discount = make_bill(customer.cart.lines, restaurant, [promotion]).discount
    return CodeStatus.SUPERSEDED if has_discount else CodeStatus.NO_ITEMS


def record_redemption(unit: UnitOfWork, order: Order) -> None:
    if (discount := order.bill.discount) and discount.once_per_customer:
        redemptions.add_redemption(unit.tx, order, get_promotion_key(discount))


def is_redeemed_elsewhere(unit: UnitOfWork, order: Order) -> bool:
    """Locks the restaurant, and returns whether the aborted `order`'s promotion was used since."""
    if not ((discount := order.bill.discount) and discount.once_per_customer):
        return False
    stored.lock_restaurant(unit.tx, order.restaurant_id)
    return get_promotion_key(discount) in redemptions.list_redeemed_keys(
        unit.tx, order.restaurant_id, order.customer_id, order.handover.phone
    )


def _list_rejections(
    unit: UnitOfWork, customer: Customer, restaurant: Restaurant, promotions: list[Promotion]
) -> list[CodeStatus | None]:
    """Returns why each of `promotions` is invalid regardless of the cart's lines, if it is."""
    shop, phone, redeemed_keys = restaurant.shop, customer.contact.phone, set[str]()
    if any(promotion.once_per_customer for promotion in promotions):
        redeemed_keys = redemptions.list_redeemed_keys(unit.tx, restaurant.id, customer.id, phone)
    order_time = customer.conversation.checkout.preferences.wanted_at or unit.now
    schedules = {promotion.hours for promotion in promotions}
    current_schedules = {hours for hours in schedules if is_within_hours(hours, shop, order_time)}

    def find_rejection(promotion: Promotion) -> CodeStatus | None:
        if has_expired(promotion, shop, unit.now):
            return CodeStatus.EXPIRED
        if promotion.once_per_customer and get_promotion_key(promotion) in redeemed_keys:
            return CodeStatus.REDEEMED
        return None if promotion.hours in current_schedules else CodeStatus.OUTSIDE_HOURS

    return list(map(find_rejection, promotions))
