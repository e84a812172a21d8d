"""Records impressions, attributes orders to suggestions, and asks for feedback on a meal."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from restaurant.dialogue.recommendations import Vote
from restaurant.messages import Button, Card, Reply
from restaurant.ordering.mealtimes import get_meal_at
from restaurant.ordering.menu import Meal
from restaurant.ordering.orders import Order
from restaurant.service import transcript
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_customer_language
from restaurant.storage import customers, dish_choices, impressions, taste_profiles
from restaurant.storage.dish_choices import DishChoice, Popularity
from restaurant.storage.impressions import Impression, ImpressionKind

# An order is attributed only to a suggestion within both of these limits.
RECENT_IMPRESSION_LIMIT = 30
ATTRIBUTION_WINDOW = timedelta(hours=12)
MAX_FEEDBACK_DISHES = 3
RECENT_CHOICE_LIMIT = 60  # The length of the history that the meal predictions use.


class Subject(NamedTuple):
    """A dish or a place that is shown, and so can be voted on."""

    restaurant_id: int | None
    id: str
    name: str
    method: str | None = None


def record_impressions(
    unit: UnitOfWork,
    customer_id: str,
    kind: ImpressionKind,
    subjects: Iterable[Subject],
    meal: Meal,
    order: Order | None = None,
) -> list[Impression]:
    """Stores and returns an impression for each of `subjects`, ranked in that order."""
    rows = [
        Impression(
            restaurant_id=subject.restaurant_id,
            kind=kind,
            subject_id=subject.id,
            subject_name=subject.name,
            method=subject.method,
            rank=rank,
            meal=meal.value,
            shown_at=unit.now,
            order_number=order.number if order else None,
            sample=order.sample if order else False,
        )
        for rank, subject in enumerate(subjects, 1)
    ]
    ids = impressions.add_impressions(unit.tx, customer_id, rows)
    return [replace(row, id=row_id) for row, row_id in zip(rows, ids, strict=True)]


def create_vote_buttons(unit: UnitOfWork, impression_id: int, name: str) -> tuple[Button, Button]:
    def create_button(response: str, vote: int) -> Button:
        title = unit.responses(response)
        return Button(f"{title} {name}", Vote(impression_id, vote).serialize(), title)

    return create_button("utter_thumb_up", 1), create_button("utter_thumb_down", -1)


def record_added_dishes(
    unit: UnitOfWork, customer_id: str, restaurant_id: int, dish_ids: Iterable[str]
) -> None:
    suggested = _find_open_suggestions(unit, customer_id, restaurant_id)
    for dish_id in suggested.keys() & dish_ids:
        if not suggested[dish_id].added:
            impressions.update_impression(unit.tx, suggested[dish_id].id, added=True)


def record_order(unit: UnitOfWork, order: Order) -> None:
    """Attributes `order` to its suggestions, and updates the taste profile and popularity."""
    customer_id, restaurant_id, totals = order.customer_id, order.restaurant_id, _sum_by_dish(order)
    for dish_id, impression in _find_open_suggestions(unit, customer_id, restaurant_id).items():
        if dish_id in totals:
            attribution = {"order_number": order.number, "revenue": totals[dish_id]}
            impressions.update_impression(unit.tx, impression.id, added=True, **attribution)

    local_time = get_meal_time(unit, order)
    meal, day = get_meal_at(local_time).value, local_time.toordinal()
    choices = [DishChoice(str(order.number), dish_id, customer_id, meal, day) for dish_id in totals]
    with taste_profiles.edit_profile(unit.tx, customer_id, restaurant_id, unit.now) as profile:
        update_counts(profile.ordered, choices, +1)
        profile.recent += ((dish_id, meal, day) for dish_id in totals)
        profile.recent, profile.graph_misses = profile.recent[-RECENT_CHOICE_LIMIT:], 0
        for dish_id in totals.keys() & profile.list_voted_dishes(-1):
            del profile.thumbs[dish_id]
    with dish_choices.edit_popularity(unit.tx, restaurant_id) as popularity:
        update_counts(popularity, choices, +1)
        dish_choices.add_choices(unit.tx, restaurant_id, choices)


def record_aborted_order(unit: UnitOfWork, order: Order) -> None:
    """Reverses the attribution and the counts of `record_order`."""
    customer_id, restaurant_id = order.customer_id, order.restaurant_id
    for impression in _list_order_impressions(unit, order, "suggestion"):
        impressions.update_impression(unit.tx, impression.id, order_number=None, revenue=0)
    if choices := dish_choices.delete_choices(unit.tx, restaurant_id, str(order.number)):
        with taste_profiles.edit_profile(unit.tx, customer_id, restaurant_id, unit.now) as profile:
            update_counts(profile.ordered, choices, -1)
            for entry in {(c.dish_id, c.meal, c.day) for c in choices}.intersection(profile.recent):
                profile.recent.remove(entry)
        with dish_choices.edit_popularity(unit.tx, restaurant_id) as popularity:
            update_counts(popularity, choices, -1)


def update_counts(counts: Popularity, choices: Iterable[DishChoice], delta: int) -> None:
    for choice in choices:
        at_meal = counts.setdefault(Meal(choice.meal), {})
        at_meal[choice.dish_id] = at_meal.get(choice.dish_id, 0) + delta
        if at_meal[choice.dish_id] <= 0:
            del at_meal[choice.dish_id]


def request_meal_feedback(unit: UnitOfWork, order: Order) -> None:
    """Does nothing if the meal already has impressions, or the customer has been erased."""
    is_known = customers.find_customer(unit.tx, order.customer_id) is not None
    if not is_known or _list_order_impressions(unit, order, "eaten"):
        return
    with activate_customer_language(unit, order.customer_id):
        dishes, cards = unit.restaurants[order.restaurant_id].menu.dish_by_id, []
        for impression in get_or_create_meal_impressions(unit, order):
            dish = dishes.get(impression.subject_id)
            name = dish.local_name if dish else impression.subject_name
            cards.append(Card(name, buttons=create_vote_buttons(unit, impression.id, name)))
        question = Reply(unit.responses("utter_how_was_the_meal"), cards=tuple(cards))
    transcript.send_notice(unit, order.customer_id, question)


def get_or_create_meal_impressions(unit: UnitOfWork, order: Order) -> list[Impression]:
    """Returns an impression for each of the dishes in `order` with the highest totals."""
    if existing := _list_order_impressions(unit, order, "eaten"):
        return existing
    names = {each.dish_id: each.name for each in order.bill.list_portions()}
    top_dishes = _sum_by_dish(order).most_common(MAX_FEEDBACK_DISHES)
    subjects = (Subject(order.restaurant_id, dish_id, names[dish_id]) for dish_id, _ in top_dishes)
    meal = get_meal_at(get_meal_time(unit, order))
    return record_impressions(unit, order.customer_id, "eaten", subjects, meal, order)


def get_meal_time(unit: UnitOfWork, order: Order) -> datetime:
    """Returns when `order` is to be eaten, in the restaurant's time zone."""
    shop = unit.restaurants[order.restaurant_id].shop
    return shop.convert_to_local_time(order.handover.wanted_at or order.placed_at)


def _list_order_impressions(unit: UnitOfWork, order: Order, kind: str) -> list[Impression]:
    linked = impressions.list_by_order(unit.tx, order.customer_id, order.number)
    return [impression for impression in linked if impression.kind == kind]


def _sum_by_dish(order: Order) -> Counter[str]:
    """A deal's revenue is its own, so a dish that is only a part of one has a total of 0."""
    totals = Counter({each.dish_id: 0 for each in order.bill.list_portions()})
    for line in order.bill.lines:
        totals[line.dish_id] += line.total
    return totals


def _find_open_suggestions(
    unit: UnitOfWork, customer_id: str, restaurant_id: int
) -> dict[str, Impression]:
    """Maps each dish id to the suggestion to which an order of it would now be attributed."""
    by_dish: dict[str, Impression] = {}
    recent = impressions.list_recent_impressions(unit.tx, customer_id, RECENT_IMPRESSION_LIMIT)
    for item in reversed(recent):
        is_recent = unit.now - item.shown_at <= ATTRIBUTION_WINDOW
        if item.kind != "suggestion" or item.restaurant_id != restaurant_id or not is_recent:
            continue
        if item.order_number is not None:
            by_dish.pop(item.subject_id, None)
        elif item.subject_id not in by_dish or not by_dish[item.subject_id].added:
            by_dish[item.subject_id] = item
    return by_dish
