"""The blend's first stage: an ensemble that selects candidates and computes their features."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from recommender.meals.base import PopularityModel, select_top_k
from recommender.meals.dataset import History, Ids, Mask, Scores
from recommender.meals.ease import AllDayEase, Ease
from recommender.meals.lufm import Lufm
from recommender.meals.neighbourhood_model import Nufm

CANDIDATE_COUNT = 80
LONG_TERM_DECAY = 0.95
SHORT_TERM_DECAY = 0.6


class Weights(NamedTuple):
    """Each component's weight in the base score, which is final if there is no ranker."""

    ease: float
    all_day_ease: float
    nufm: float
    lufm: float
    popularity: float
    history: float


NEW_FOODS = Weights(ease=1, all_day_ease=0.5, nufm=1.5, lufm=0.02, popularity=0.2, history=0.5)
NEXT_MEAL = Weights(ease=0.25, all_day_ease=1, nufm=0.5, lufm=0.03, popularity=0.5, history=3)


@dataclass(frozen=True, eq=False)
class Candidates:
    foods: Ids
    features: Scores  # (foods, features). Column 0 is the logarithm of the base score.


@dataclass(frozen=True, eq=False)
class CandidateGenerator:
    """An ensemble fitted on a vocabulary, `repertoire`: the ids of the most frequent foods.

    All other foods share the index `len(repertoire)`, and are candidates only if they are in the
    user's history. So the cost of a query is independent of the catalogue's size.
    """

    popular: PopularityModel
    repertoire: Ids
    ease: Ease
    all_day_ease: AllDayEase
    nufm: Nufm
    lufm: Lufm
    shares: Scores  # (meals, foods): the fraction of the meal's users who chose the food.
    loyalty: Scores  # (foods,): choices per distinct user, relative to the mean.
    trend: Scores  # (foods,): recent popularity relative to all-time popularity.

    def generate_candidates(
        self, history: History, meal: int, is_eligible: Mask, new_only: bool
    ) -> Candidates:
        weights = NEW_FOODS if new_only else NEXT_MEAL
        scores = self._compute_model_features(self.encode_history(history), meal, weights)
        top_indices = select_top_k(scores[0, :-1] * is_eligible[self.repertoire], CANDIDATE_COUNT)
        foods = np.union1d(history.foods, self.repertoire[top_indices])
        scores = scores.take(self.vocabulary_indices[foods], axis=1)

        food_features = self._food_features[meal].take(foods, axis=1)
        meal_affinity, shares, repeat_rates = food_features[:3]
        history_features, visit_count = _compute_history_features(history, meal, foods)
        # A short history is weak evidence, so it is weighted by popularity and repeat rate.
        history_weight = (np.sqrt(shares) * repeat_rates**2) ** (1 / max(visit_count, 1))
        history_scores = history_features[0] + history_features[1] * meal_affinity
        base_scores = scores[0] + weights.history * history_weight * history_scores

        sizes = np.array([[visit_count], [len(history.get_meal_foods(meal))], [len(history)]])
        blocks = [
            np.log(base_scores)[None],
            np.arcsinh(100 * scores[1:]),  # A signed logarithm.
            np.log(food_features),
            np.log1p(history_features),
            np.log1p(sizes).repeat(len(foods), axis=1),
        ]
        features = np.concatenate(blocks, dtype=np.float32)
        selected = is_eligible[foods].nonzero()[0]
        selected = selected[select_top_k(base_scores[selected], CANDIDATE_COUNT)]
        return Candidates(foods[selected], features.T[selected])

    def encode_history(self, history: History) -> History:
        return History(self.vocabulary_indices[history.foods], history.meals, history.days)

    def _compute_model_features(self, encoded: History, meal: int, weights: Weights) -> Scores:
        """Returns (features, vocabulary). Row 0 is the ensemble's score, which is positive."""
        contributions = self.ease.get_contributions(encoded, meal)
        ease, all_day = contributions.sum(axis=0), self.all_day_ease.score_foods(encoded, meal)
        votes, lufm = self.nufm.score_foods(encoded, meal), self.lufm.score_foods(encoded, meal)
        nufm = votes / float(votes.sum() + 1)
        meal_affinity, shares = self._vocabulary_features[meal]
        ensemble = weights.ease * np.maximum(ease, 0) + weights.nufm * nufm
        ensemble += weights.popularity * shares
        cross_meal = np.maximum(weights.all_day_ease * all_day + weights.lufm * lufm, 0)
        ensemble += cross_meal * meal_affinity
        # The maximum and minimum detect complements and substitutes of foods in the history.
        extremes = contributions.max(axis=0), contributions.min(axis=0)
        rescaled = votes / 30, lufm / 30
        return np.array([ensemble, ease, all_day, nufm, *rescaled, *extremes])

    @cached_property
    def vocabulary_indices(self) -> Ids:
        return index_vocabulary(self.repertoire, len(self.loyalty))

    @cached_property
    def _food_features(self) -> Scores:
        """The user-independent features, of shape (meals, features, foods)."""
        meal_affinity = (self.popular.counts + 1) / (self.popular.totals + len(self.shares))
        rows = meal_affinity, self.shares, self.loyalty, self.trend, self.popular.totals + 1
        return np.stack(np.broadcast_arrays(*rows), axis=1)

    @cached_property
    def _vocabulary_features(self) -> Scores:
        """Meal affinity and shares by vocabulary index. Other foods get the minimum of each."""
        rows = self._food_features[:, :2]
        minimums = rows.min(axis=2, keepdims=True, initial=1)
        return np.concatenate([rows.take(self.repertoire, axis=2), minimums], axis=2)


def index_vocabulary(vocabulary: Ids, food_count: int) -> Ids:
    indices = np.full(food_count, len(vocabulary))
    indices[vocabulary] = np.arange(len(vocabulary))
    return indices


def _compute_history_features(history: History, meal: int, foods: Ids) -> tuple[Scores, int]:
    """Returns decayed counts of the sorted `foods`, and the number of days with `meal`.

    The four rows are long-term then short-term decay, each at `meal` then at other meals.
    """
    days = np.unique(history.days)
    later_visits = len(days) - 1 - days.searchsorted(history.days)
    is_other_meal = history.meals != meal
    cells = foods.searchsorted(history.foods) + len(foods) * is_other_meal
    counts = [
        np.bincount(cells, decay**later_visits, 2 * len(foods))
        for decay in (LONG_TERM_DECAY, SHORT_TERM_DECAY)
    ]
    visit_count = len(set(history.days[~is_other_meal].tolist()))
    return np.array(counts, np.float32).reshape(4, -1), visit_count
