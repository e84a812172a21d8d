"""Meal predictions: fitted in the background by one worker, stored, and loaded by all."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from recommender.meals.dataset import History
from recommender.taste.graph import Indices, Mask
from restaurant.ordering.menu import Meal
from restaurant.search.dish_attributes import MENU_CACHE_SIZE
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.jobs import leases, model_training
from restaurant.service.recommendations.features import DishFeatures, Scores, get_dish_features
from restaurant.storage import dish_choices

if TYPE_CHECKING:
    from recommender.meals.blend import Blend

LEASE_NAME = "refit"
LEASE_TTL = timedelta(minutes=2)  # Longer than a typical fit and the interval before the next.
REFIT_GROWTH_RATIO = 1.02  # A busy restaurant is refitted after 2% more orders, not after each one.
MIN_ASSOCIATION = 0.05  # The rise in a dish's probability that is worth giving as a reason.
MIN_ASSOCIATED_CUSTOMERS = 3

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Predictor:
    revision: int
    dish_ids: tuple[str, ...]  # By the blend's food index. Only dishes that have been ordered.
    blend: Blend

    @cached_property
    def _food_index_by_id(self) -> dict[str, int]:
        return {dish_id: index for index, dish_id in enumerate(self.dish_ids)}

    def build_history(self, rows: Iterable[tuple[str, str, int]]) -> History:
        """`rows` hold a dish id, a meal and a day. Dishes unknown to the model are skipped."""
        foods, meals = self._food_index_by_id, model_training.MEAL_INDEX
        return History.of((foods[d], meals[meal], day) for d, meal, day in rows if d in foods)

    def predict_probabilities(
        self, features: DishFeatures, history: History, meal: Meal, allowed: Mask, new_only: bool
    ) -> Scores:
        """Returns a distribution over the menu, which is 0 outside the blend's shortlist."""
        indices, meal_index = _map_foods_to_dishes(self, features), model_training.MEAL_INDEX[meal]
        mask = allowed[indices] & (indices >= 0)
        foods, scores = self.blend.score_candidates(history, meal_index, mask, new_only=new_only)
        weights = np.exp(scores - scores.max(initial=-np.inf), dtype=float)
        probabilities = np.zeros(len(allowed))
        probabilities[indices[foods]] = weights / weights.sum()
        return probabilities

    def find_associated_dish(self, history: History, dish_id: str) -> str | None:
        """Returns the id of the dish in `history` whose customers most favour `dish_id`, if any."""
        if (food := self._food_index_by_id.get(dish_id)) is None:
            return None
        panel = self.blend.panel
        rows, column = panel.encode_history(history).foods, panel.vocabulary_indices[food]
        weights = panel.all_day_ease.weights[rows, column]
        is_supported = panel.popular.totals[food] >= MIN_ASSOCIATED_CUSTOMERS
        if is_supported and weights.max(initial=0) >= MIN_ASSOCIATION:
            return self.dish_ids[int(history.foods[weights.argmax()])]
        return None


@lru_cache(MENU_CACHE_SIZE)
def _map_foods_to_dishes(predictor: Predictor, features: DishFeatures) -> Indices:
    """Returns each food's menu index, or -1 if it has been deleted."""
    return np.array([features.index_by_id.get(d, -1) for d in predictor.dish_ids], np.intp)


class PredictorCache(dict[int, tuple[int, Predictor | None]]):
    """Maps a restaurant id to the revision that this process last loaded, and its predictor."""


def refit_stale_models(application: Application) -> None:
    """Blocks. Every worker calls it between turns, and only the lease holder fits."""
    with application.begin_read() as unit:
        restaurants = list(unit.restaurants.values())
    for restaurant in restaurants:
        get_dish_features(restaurant.menu)  # Fills the cache.
    for restaurant in restaurants:
        _refresh_predictor(application, restaurant.id)


def get_predictor(unit: UnitOfWork, restaurant_id: int) -> Predictor | None:
    """Returns the latest stored model, whichever process fitted it, or None if there is none."""
    if not (revision := dish_choices.get_fitted_revision(unit.tx, restaurant_id)):
        return None
    cache = unit.application.get_singleton(PredictorCache)
    if cache.get(restaurant_id, (0,))[0] != revision:
        cache[restaurant_id] = revision, _load_predictor(unit, restaurant_id, revision)
    return cache[restaurant_id][1]


def _refresh_predictor(application: Application, restaurant_id: int) -> None:
    """Loads the stored model, after refitting it if it is stale and the lease is acquired."""
    with application.begin_read() as unit:
        predictor = get_predictor(unit, restaurant_id)
        revision = dish_choices.get_revision(unit.tx, restaurant_id)
    if predictor is None:  # An unreadable model may be replaced at the same revision.
        application.get_singleton(PredictorCache).pop(restaurant_id, None)
    is_stale = revision > (predictor.revision * REFIT_GROWTH_RATIO if predictor else 0)
    if is_stale and leases.acquire_lease(application, LEASE_NAME, LEASE_TTL):
        model_training.refit_in_subprocess(application.database, restaurant_id)
        with application.begin_read() as unit:
            get_predictor(unit, restaurant_id)


def _load_predictor(unit: UnitOfWork, restaurant_id: int, revision: int) -> Predictor | None:
    from recommender.meals.blend import Blend  # Imports scipy.

    stored = dish_choices.load_model(unit.tx, restaurant_id)
    try:
        dish_ids, blend = msgspec.msgpack.decode(stored, type=model_training.StoredFit)
        return Predictor(revision, dish_ids, Blend.from_bytes(blend))
    except ValueError:
        logger.warning("Restaurant %d's stored model is unreadable until refitted.", restaurant_id)
        return None
