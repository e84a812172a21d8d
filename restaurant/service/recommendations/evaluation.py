"""Replays a log of choices through the chat's ranking, and through its baselines."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from recommender import baselines
from recommender.meals.dataset import Choices
from recommender.taste.estimation import estimate_tastes
from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.ordering.menu import Dish, Meal, Menu
from restaurant.service.feedback import RECENT_CHOICE_LIMIT
from restaurant.service.jobs.model_training import MAX_CHOICES, fit_model
from restaurant.service.recommendations.features import Sales, get_dish_features
from restaurant.service.recommendations.pipeline import select_candidates
from restaurant.service.recommendations.predictions import Predictor
from restaurant.service.recommendations.ranking import SUGGESTION_COUNT, Ranker
from restaurant.service.recommendations.strategy import score_relevance
from restaurant.storage.taste_profiles import TasteProfile

MENU_SIZE = 250
TEST_FRACTION = 0.2
MEAL = Meal.DINNER
CHAT, BEST_SELLERS = "the chat", "best sellers"

type Orders = dict[int, set[int]]  # One customer's dish indices, by day.


class Visit(NamedTuple):
    history: list[tuple[int, int]]  # The dish index and day of each earlier choice.
    day: int
    dishes: set[int]


@dataclass(frozen=True)
class Replay:
    menu: Menu
    training_orders: list[Orders]
    visits: list[Visit]  # By customers who are not in `training_orders`.


def create_replay(
    choices: Choices, food_names: Sequence[str], max_visits: int, seed: int
) -> Replay | None:
    """Holds out a fifth of the returning users. Each day is one order, from the top foods.

    Returns None if no user has two days, or no other user remains for training.
    """
    foods = (-np.bincount(choices.foods)).argsort(kind="stable")[:MENU_SIZE].tolist()
    foods.sort(key=food_names.__getitem__)  # So that the menu's order does not leak popularity.
    index_by_food = {food: index for index, food in enumerate(foods)}
    orders: dict[int, Orders] = defaultdict(lambda: defaultdict(set))
    for day, user, food in sorted(np.c_[choices.days, choices.users, choices.foods].tolist()):
        if food in index_by_food:
            orders[user][day].add(index_by_food[food])
    rng = np.random.default_rng(seed)
    returning = rng.permutation([user for user in orders if len(orders[user]) > 1]).tolist()
    held_out = [orders.pop(user) for user in returning[: 1 + int(TEST_FRACTION * len(returning))]]
    days = [(own, day) for own in held_out for day in list(own)[1:]]
    visits = [
        Visit([(dish, d) for d in own if d < day for dish in sorted(own[d])], day, own[day])
        for own, day in (days[index] for index in rng.permutation(len(days))[:max_visits])
    ]
    dishes = tuple(
        Dish(
            id=str(index),
            name=food_names[food],
            price=0,
            meals=(MEAL,),
            tastes=estimate_tastes(food_names[food]),
        )
        for index, food in enumerate(foods)
    )
    return Replay(Menu("USD", dishes), list(orders.values()), visits) if visits and orders else None


def measure_precisions(replay: Replay) -> dict[str, tuple[float, float]]:
    """Returns each method's precision over all dishes, and over those new to the customer."""
    counts = np.zeros((len(replay.training_orders), len(replay.menu.dishes)))
    for row, orders in zip(counts, replay.training_orders, strict=True):
        for dishes in orders.values():
            row[list(dishes)] += 1
    points = get_dish_features(replay.menu).points
    methods = {
        BEST_SELLERS: baselines.create_best_sellers(counts),
        "taste graph, as printed": baselines.create_printed_search(points),
        "taste graph, repaired": baselines.create_repaired_search(points),
    }
    precisions = {name: _measure_baseline(replay, method) for name, method in methods.items()}
    if trials := [_measure_baseline(replay, als) for als in baselines.iter_als_models(counts)]:
        all_dishes, new_dishes = zip(*trials, strict=True)
        precisions["implicit ALS"] = max(all_dishes), max(new_dishes)
    return precisions | {CHAT: _measure_chat(replay, counts.sum(axis=0).astype(int).tolist())}


def _measure_baseline(replay: Replay, baseline: baselines.Baseline) -> tuple[float, float]:
    def suggest_dishes(visit: Visit, new_only: bool) -> list[int]:
        counts = np.bincount([dish for dish, _ in visit.history], minlength=len(replay.menu.dishes))
        return baseline(counts.astype(float), new_only)[:SUGGESTION_COUNT]

    return _measure_method(replay, suggest_dishes)


def _measure_chat(replay: Replay, order_counts: list[int]) -> tuple[float, float]:
    rows = [
        (str(customer), str(dish), MEAL.value, day)
        for customer, orders in enumerate(replay.training_orders)
        for day, dishes in orders.items()
        for dish in sorted(dishes)
    ]
    rows.sort(key=lambda row: -row[3])
    predictor = Predictor(0, *fit_model(rows[:MAX_CHOICES], replay.menu))
    features = get_dish_features(replay.menu)
    sales = Sales(features, {MEAL: dict(zip(features.index_by_id, order_counts, strict=True))})

    def suggest_dishes(visit: Visit, new_only: bool) -> list[int]:
        recent = [(str(dish), MEAL.value, day) for dish, day in visit.history]
        ordered = Counter(dish_id for dish_id, _, _ in recent)
        profile = TasteProfile({MEAL: ordered}, recent[-RECENT_CHOICE_LIMIT:])
        query = RecommendationQuery(mode="new" if new_only else "")
        relevance = score_relevance(features, query, MEAL)
        ranker = Ranker(features, sales, predictor, profile, MEAL, visit.day, relevance)
        return [
            candidate.dish_index
            for candidate in select_candidates(ranker, query, features.available)
        ]

    return _measure_method(replay, suggest_dishes)


def _measure_method(
    replay: Replay, suggest_dishes: Callable[[Visit, bool], list[int]]
) -> tuple[float, float]:
    def compute_precision(new_only: bool) -> float:
        hits = (
            visit.dishes.intersection(suggest_dishes(visit, new_only)) for visit in replay.visits
        )
        return sum(map(len, hits)) / (SUGGESTION_COUNT * len(replay.visits))

    return compute_precision(False), compute_precision(True)
