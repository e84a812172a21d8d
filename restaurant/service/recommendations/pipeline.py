"""Turns a query into a few suggestions, each with its reason and a stored impression."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from recommender.taste.graph import Mask
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.mealtimes import get_meal_at
from restaurant.ordering.menu import Dish, Meal
from restaurant.ordering.shop import Restaurant
from restaurant.service import feedback, stock
from restaurant.service.application import UnitOfWork
from restaurant.service.recommendations import filters
from restaurant.service.recommendations.explanations import explain_suggestions
from restaurant.service.recommendations.features import get_dish_features, get_sales
from restaurant.service.recommendations.predictions import get_predictor
from restaurant.service.recommendations.ranking import SUGGESTION_COUNT, Candidate, Method, Ranker
from restaurant.service.recommendations.strategy import generate_candidates, score_relevance
from restaurant.service.unconfirmed_dishes import find_data_gap
from restaurant.storage import taste_profiles


class Suggestion(NamedTuple):
    dish: Dish
    method: Method
    reason: str
    impression_id: int


class SuggestionResult(NamedTuple):
    suggestions: tuple[Suggestion, ...]  # Best first. Empty if nothing matches.
    is_cold_start: bool  # The customer's taste profile is empty.
    is_popular: bool  # At least one suggestion has enough orders to be called popular.


def suggest_dishes(
    unit: UnitOfWork,
    restaurant: Restaurant,
    customer: Customer,
    query: RecommendationQuery,
    seen: Collection[str] = (),
) -> SuggestionResult:
    """Never offers a dish in `seen`, nor one that is sold out, unsuitable or downvoted."""
    menu, features = restaurant.menu, get_dish_features(restaurant.menu)
    local_time = restaurant.shop.convert_to_local_time(unit.now)
    meal = query.meal or get_meal_at(local_time)
    # An inherited query may name a dish that has since been deleted.
    similar_ids = tuple(filter(menu.dish_by_id.__contains__, query.similar_to.dishes))
    query = replace(query, similar_to=replace(query.similar_to, dishes=similar_ids))
    ranker = create_ranker(unit, restaurant, customer.id, query, meal)
    needs = filters.merge_query_restrictions(customer.needs, query)

    mask = _select_in_stock(unit, restaurant) & ~features.select_by_ids(seen)
    mask &= filters.select_suitable_dishes(menu, needs, local_time.date())
    candidates = select_candidates(ranker, query, mask)

    dishes = [(menu.dishes[candidate.dish_index], candidate) for candidate in candidates]
    subjects = [feedback.Subject(restaurant.id, d.id, d.name, c.method) for d, c in dishes]
    impressions = feedback.record_impressions(unit, customer.id, "suggestion", subjects, meal)
    reasons = explain_suggestions(unit, menu, ranker, candidates, query)
    rows = zip(dishes, reasons, impressions, strict=True)
    return SuggestionResult(
        tuple(Suggestion(dish, c.method, reason, shown.id) for (dish, c), reason, shown in rows),
        is_cold_start=not (ranker.preferences or ranker.profile.stated_tastes),
        is_popular=any(ranker.is_popular(candidate.dish_index) for candidate in candidates),
    )


def create_ranker(
    unit: UnitOfWork,
    restaurant: Restaurant,
    customer_id: str,
    query: RecommendationQuery,
    meal: Meal,
) -> Ranker:
    features = get_dish_features(restaurant.menu)
    return Ranker(
        features,
        get_sales(unit, restaurant.id, features),
        get_predictor(unit, restaurant.id),
        taste_profiles.load_profile(unit.tx, customer_id, restaurant.id),
        meal,
        restaurant.shop.convert_to_local_time(unit.now).toordinal(),
        score_relevance(features, query, meal),
    )


def select_candidates(ranker: Ranker, query: RecommendationQuery, allowed: Mask) -> list[Candidate]:
    """Returns the best dishes in `allowed` that match `query`, up to `SUGGESTION_COUNT`."""
    mask = allowed & filters.select_by_history(ranker.features, ranker.profile, query)
    mask = filters.apply_filters(ranker.features, mask, query, ranker.meal)
    return _take_distinct(generate_candidates(ranker, query, mask)) if mask.any() else []


def find_unconfirmed_dishes(
    unit: UnitOfWork, restaurant: Restaurant, needs: DietaryProfile, query: RecommendationQuery
) -> list[Dish]:
    """Returns dishes that match `query`, but lack the data to show that they meet `needs`."""
    menu, local_time = restaurant.menu, restaurant.shop.convert_to_local_time(unit.now)
    has_gap = [bool(find_data_gap(menu, dish, needs, local_time.date())) for dish in menu.dishes]
    mask = np.array(has_gap, bool) & _select_in_stock(unit, restaurant)
    meal = query.meal or get_meal_at(local_time)
    mask = filters.apply_filters(get_dish_features(menu), mask, query, meal)
    return [menu.dishes[index] for index in mask.nonzero()[0][:SUGGESTION_COUNT]]


def _select_in_stock(unit: UnitOfWork, restaurant: Restaurant) -> Mask:
    features = get_dish_features(restaurant.menu)
    unavailable = features.select_by_ids(stock.find_unavailable(unit, restaurant))
    in_stock: Mask = features.available & ~unavailable
    return in_stock


def _take_distinct(candidates: Iterable[Candidate]) -> list[Candidate]:
    by_index: dict[int, Candidate] = {}
    for candidate in candidates:
        by_index.setdefault(candidate.dish_index, candidate)
        if len(by_index) == SUGGESTION_COUNT:
            break
    return list(by_index.values())
