"""Selects the dishes that may be suggested, before any ranking."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

import numpy as np

from recommender.taste.graph import Mask
from recommender.taste.lexicon import Course
from restaurant.dialogue.recommendation_query import RecommendationQuery, Traits
from restaurant.diet.allergens import parse_allergens
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.menu import Meal, Menu
from restaurant.search.dish_attributes import apply_soft_filter, get_attribute_words
from restaurant.service import diet
from restaurant.service.recommendations.features import DishFeatures, Scores, get_dish_features
from restaurant.storage.taste_profiles import TasteProfile

# The minimum share at which a dish is described as sweet, salty and so on.
TASTE_THRESHOLDS = {
    "sweet": 0.2,
    "salty": 0.3,
    "sour": 0.12,
    "bitter": 0.12,
    "umami": 0.22,
    "astringent": 0.12,
}
HIGH_VALUE_RATIO = 0.65  # A taste or nutrient is high from this fraction of the maximum.
LOW_VALUE_QUANTILE = 1 / 3  # A price or nutrient is low up to this quantile.
SPICY_THRESHOLD = 2
MAX_CHILD_BITTERNESS = 0.2


@lru_cache(256)
def select_suitable_dishes(menu: Menu, needs: DietaryProfile, today: date) -> Mask:
    return np.array([diet.is_suitable(menu, dish, needs, today) for dish in menu.dishes], bool)


def get_available_tastes(menu: Menu) -> set[str]:
    shares = get_dish_features(menu).tastes
    return {taste for taste, limit in TASTE_THRESHOLDS.items() if (shares[taste] >= limit).any()}


def merge_query_restrictions(needs: DietaryProfile, query: RecommendationQuery) -> DietaryProfile:
    """Returns `needs` with the diets and allergens that `query` excludes, as in "no dairy"."""
    allergens, _ = parse_allergens(", ".join(query.excluded.foods))
    return replace(
        needs,
        allergies=needs.allergies | allergens,
        halal_only=needs.halal_only or "halal_only" in query.diets,
        vegetarian=needs.vegetarian or "vegetarian" in query.diets,
        vegan=needs.vegan or "vegan" in query.diets,
    )


def select_by_history(
    features: DishFeatures, profile: TasteProfile, query: RecommendationQuery
) -> Mask:
    """Excludes downvoted dishes, and applies the modes that depend on past orders."""
    mask = ~features.select_by_ids([*profile.list_voted_dishes(-1), *query.similar_to.dishes])
    if query.mode in ("usual", "new", "different"):
        mask &= features.select_by_ids(profile.order_counts) == (query.mode == "usual")
    return mask


def apply_filters(
    features: DishFeatures, allowed: Mask, query: RecommendationQuery, meal: Meal
) -> Mask:
    """Stated criteria are hard filters, and may leave nothing. Inferred ones are soft."""
    mask = allowed & features.select_by_traits(query.included)
    mask = _exclude_traits(features, mask, query.excluded)
    mask &= features.select_by_temperature(query.temperature)
    if query.budget is not None:
        mask &= features.prices <= query.budget
    if query.meal:
        suits_meal = features.suits_meal[meal]
        mask = apply_soft_filter(mask, suits_meal) if query.names_dishes else mask & suits_meal
    if query.children:
        mask &= ~features.select_by_words(get_attribute_words("alcohol"))
        mask &= ~(features.tastes["bitter"] >= MAX_CHILD_BITTERNESS)  # NaN is not bitter.
        mask &= features.heat < SPICY_THRESHOLD
    if query.spicy:
        mask = apply_soft_filter(mask & (features.heat > 0), features.heat >= SPICY_THRESHOLD)
    elif query.spicy is False:
        mask &= (features.heat < SPICY_THRESHOLD) | features.has_mild_option
        mask = apply_soft_filter(mask, features.heat == 0)
    if tastes := query.included.tastes:
        for taste in tastes:
            mask &= features.tastes[taste] >= TASTE_THRESHOLDS[taste]
        mask = _select_highest(np.sum([features.tastes[taste] for taste in tastes], axis=0), mask)
    if not query.names_dishes:
        mask = _prefer_main_dishes(features, mask, query)
    for name, direction in query.nutrients:
        values = features.nutrients.get(name, np.full(len(mask), np.nan))
        mask = _select_highest(values, mask) if direction > 0 else _select_lowest(values, mask)
    # A requested taste or nutrient overrides the time of day, except at breakfast.
    is_open_ended = not (query.names_dishes or query.expensive)  # "The dearest" is a fact.
    if is_open_ended and (meal is Meal.BREAKFAST or not query.has_subject):
        mask = apply_soft_filter(mask, features.suits_meal[meal])
    return _select_lowest(features.prices.astype(float), mask) if query.cheap else mask


def _exclude_traits(features: DishFeatures, mask: Mask, traits: Traits) -> Mask:
    mask = mask & ~features.select_by_words(traits.foods) & ~features.select_by_ids(traits.dishes)
    mask &= ~features.select_by_section(traits.categories, traits.courses)
    for taste in traits.tastes:
        shares = features.tastes[taste]
        below_threshold = mask & (shares < TASTE_THRESHOLDS[taste])
        # Every dessert is sweet, so "not too sweet" then means the least sweet.
        mask = below_threshold if below_threshold.any() else _select_lowest(shares, mask)
    return mask


def _prefer_main_dishes(features: DishFeatures, mask: Mask, query: RecommendationQuery) -> Mask:
    """Stops a dip from ranking as the cheapest dish, or water as the lowest in salt."""
    mask = apply_soft_filter(mask, ~features.in_course[Course.CONDIMENT])
    if query.nutrients or query.cheap:
        mask = apply_soft_filter(mask, ~features.in_course[Course.DRINK])
    return mask


def _select_highest(values: Scores, mask: Mask) -> Mask:
    highest: Mask = mask & (values > 0)
    highest &= values >= HIGH_VALUE_RATIO * values[highest].max(initial=0)
    return highest


def _select_lowest(values: Scores, mask: Mask) -> Mask:
    lowest: Mask = mask & ~np.isnan(values)
    if lowest.any():
        lowest &= values <= np.quantile(values[lowest], LOW_VALUE_QUANTILE)
    return lowest
