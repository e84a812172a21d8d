"""Decides which promotions are current, and computes their discounts."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from decimal import ROUND_HALF_UP

from restaurant.ordering.menu import Dish, Promotion
from restaurant.ordering.shop import Shop

type DishTotals = list[tuple[Dish, int]]  # Each line's dish and total.


@dataclass(frozen=True)
class Discount:
    """A promotion as applied to one bill, unaffected by later menu changes."""

    name: str
    amount: int
    code: str = ""
    once_per_customer: bool = False


def get_promotion_key(promotion: Promotion | Discount) -> str:
    """Identifies a promotion's redemptions, so that renaming one with a code does not reset it."""
    return (promotion.code or promotion.name).casefold()


def has_expired(promotion: Promotion, shop: Shop, now: datetime) -> bool:
    expires = promotion.expires
    return expires is not None and shop.get_local_date(now) > expires


def compute_discount(promotion: Promotion, totals: DishTotals) -> int:
    """Returns at most the total of the lines that `promotion` covers, and 0 below its minimum."""
    if sum(total for _, total in totals) < promotion.minimum:
        return 0
    covered = sum(total for dish, total in totals if _covers_dish(promotion, dish))
    share = (covered * promotion.percent / 100).to_integral_value(ROUND_HALF_UP)
    return min(covered, promotion.amount or int(share))


def select_discount(promotions: Iterable[Promotion], totals: DishTotals) -> Discount | None:
    """Returns the largest discount. A tie does not use up a `once_per_customer` promotion."""
    discounts = (
        Discount(promotion.name, amount, promotion.code, promotion.once_per_customer)
        for promotion in promotions
        if (amount := compute_discount(promotion, totals))
    )
    return max(discounts, key=lambda each: (each.amount, not each.once_per_customer), default=None)


def _covers_dish(promotion: Promotion, dish: Dish) -> bool:
    if not (promotion.items or promotion.categories):
        return True
    categories = map(str.casefold, promotion.categories)
    return dish.id in promotion.items or dish.category.casefold() in categories
