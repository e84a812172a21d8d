"""A restaurant's setup progress, derived from stored data."""

from dataclasses import dataclass, replace

from restaurant.diet.halal_evidence import HalalEvidence
from restaurant.ordering.orders import ABORTED_STATUSES, Status
from restaurant.ordering.shop import Restaurant, Shop
from restaurant.service.application import UnitOfWork
from restaurant.storage.reports import has_order

_ACCEPTED_STATUSES = set(Status) - ABORTED_STATUSES - {Status.AWAITING_PAYMENT, Status.PLACED}


@dataclass(frozen=True)
class OnboardingProgress:
    has_details: bool
    has_evidence: bool
    undeclared_dish_count: int
    has_order: bool
    has_accepted_order: bool


def get_onboarding_progress(unit: UnitOfWork, restaurant: Restaurant) -> OnboardingProgress:
    shop, menu = restaurant.shop, restaurant.menu
    return OnboardingProgress(
        has_details=replace(shop, paused=False) != Shop(timezone=shop.timezone),
        has_evidence=menu.halal != HalalEvidence(),
        undeclared_dish_count=sum(dish.allergens is None for dish in menu.dishes),
        has_order=has_order(unit.tx, restaurant.id, list(Status)),
        has_accepted_order=has_order(unit.tx, restaurant.id, _ACCEPTED_STATUSES),
    )
