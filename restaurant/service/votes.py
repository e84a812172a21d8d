"""Votes on impressions, and their effect on a customer's taste profile."""

from datetime import timedelta

from restaurant.ordering.mealtimes import get_meal_at
from restaurant.ordering.menu import Dish
from restaurant.ordering.orders import ABORTED_STATUSES, UNPAID_STATUSES
from restaurant.ordering.shop import Restaurant
from restaurant.service import feedback
from restaurant.service.application import UnitOfWork
from restaurant.service.feedback import ATTRIBUTION_WINDOW, RECENT_IMPRESSION_LIMIT
from restaurant.storage import impressions, orders
from restaurant.storage.impressions import Impression
from restaurant.storage.taste_profiles import TasteProfile, edit_profile, load_profile

MAX_REASON_LENGTH = 200
MEAL_FEEDBACK_WINDOW = timedelta(days=3)  # For how long "it was lovely" can mean the last order.
_GRAPH_METHODS = ("taste", "alternative")


def find_impression(unit: UnitOfWork, customer_id: str, impression_id: int) -> Impression | None:
    """Returns None if the impression belongs to another customer."""
    return impressions.find_impression(unit.tx, customer_id, impression_id)


def cast_vote(
    unit: UnitOfWork, customer_id: str, impression: Impression, vote: int, reason: str = ""
) -> None:
    """Replaces any earlier vote on `impression`. A changed vote loses its old reason."""
    is_changed = vote != impression.vote
    if reason or is_changed:
        text = " ".join(reason.split())[:MAX_REASON_LENGTH] or None
        impressions.update_impression(
            unit.tx, impression.id, vote=vote, voted_at=unit.now, reason=text
        )
    if impression.kind != "place" and impression.restaurant_id is not None:
        with edit_profile(unit.tx, customer_id, impression.restaurant_id, unit.now) as profile:
            profile.thumbs[impression.subject_id] = vote
            if is_changed and impression.method in _GRAPH_METHODS:
                profile.graph_misses = profile.graph_misses + 1 if vote < 0 else 0


def unblock_dish(unit: UnitOfWork, customer_id: str, impression: Impression) -> None:
    """Allows a downvoted dish to be suggested again. The vote stays in the report."""
    if impression.restaurant_id is not None:
        with edit_profile(unit.tx, customer_id, impression.restaurant_id, unit.now) as profile:
            profile.thumbs.pop(impression.subject_id, None)


def add_stated_tastes(
    unit: UnitOfWork, customer_id: str, restaurant_id: int, tastes: tuple[str, ...]
) -> tuple[str, ...]:
    """Adds `tastes` to the profile, and returns all of its stated tastes."""
    with edit_profile(unit.tx, customer_id, restaurant_id, unit.now) as profile:
        profile.stated_tastes = tuple(dict.fromkeys((*profile.stated_tastes, *tastes)))
        profile.graph_misses = 0
    return profile.stated_tastes


def clear_tastes(unit: UnitOfWork, customer_id: str, restaurant_id: int) -> None:
    """Removes the stated tastes and votes from the profile. The votes stay in the report."""
    with edit_profile(unit.tx, customer_id, restaurant_id, unit.now) as profile:
        profile.stated_tastes, profile.thumbs, profile.graph_misses = (), {}, 0


def get_taste_profile(unit: UnitOfWork, customer_id: str, restaurant_id: int) -> TasteProfile:
    return load_profile(unit.tx, customer_id, restaurant_id)


def list_last_impressions(unit: UnitOfWork, customer_id: str) -> list[Impression]:
    """Returns the latest list of suggestions, places or eaten dishes, in display order."""
    recent = impressions.list_recent_impressions(unit.tx, customer_id, RECENT_IMPRESSION_LIMIT)
    if not recent or unit.now - recent[0].shown_at > MEAL_FEEDBACK_WINDOW:
        return []
    return recent[: recent[0].rank][::-1]


def list_last_meal_impressions(unit: UnitOfWork, customer_id: str) -> list[Impression]:
    """Returns the main dishes of the last order, if it is within `MEAL_FEEDBACK_WINDOW`."""
    for order in orders.list_recent_orders(unit.tx, customer_id, 1):
        is_recent = unit.now - order.placed_at <= MEAL_FEEDBACK_WINDOW
        if is_recent and order.status not in ABORTED_STATUSES | UNPAID_STATUSES:
            return feedback.get_or_create_meal_impressions(unit, order)
    return []


def get_dish_impression(
    unit: UnitOfWork, customer_id: str, restaurant: Restaurant, dish: Dish
) -> Impression:
    """Returns the open suggestion of `dish`, or else an "eaten" impression, created if needed."""
    recent = impressions.list_recent_impressions(unit.tx, customer_id, RECENT_IMPRESSION_LIMIT)
    key = (restaurant.id, dish.id)
    if latest := next((i for i in recent if (i.restaurant_id, i.subject_id) == key), None):
        is_open = latest.order_number is None and unit.now - latest.shown_at <= ATTRIBUTION_WINDOW
        if latest.kind == "eaten" or (latest.kind == "suggestion" and is_open):
            return latest
    source_order, local_time = None, restaurant.shop.convert_to_local_time(unit.now)
    for order in orders.list_recent_orders(unit.tx, customer_id, 1):
        if any((order.restaurant_id, each.dish_id) == key for each in order.bill.list_portions()):
            source_order, local_time = order, feedback.get_meal_time(unit, order)
    subjects, meal = [feedback.Subject(restaurant.id, dish.id, dish.name)], get_meal_at(local_time)
    return feedback.record_impressions(unit, customer_id, "eaten", subjects, meal, source_order)[0]
