"""EASE (Steck, 2019): item-to-item ridge regression with a zero diagonal."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from recommender.meals.base import PopularityModel, ScoringModel
from recommender.meals.dataset import Choices, History, Ids, Scores


@dataclass(frozen=True, eq=False)
class Ease(ScoringModel):
    """EASE on (user, meal) food sets, with the meal as an extra item. Memory is O(foods²)."""

    weights: Scores  # (foods + meals, foods)

    @classmethod
    def fit(cls, choices: Choices, penalty: float) -> Ease:
        distinct = choices.distinct
        set_ids = np.tile(distinct.user_meal_ids, 2)
        item_ids = np.concatenate([distinct.foods, choices.food_count + distinct.meals])
        weights = _fit_weights(set_ids, item_ids, choices.food_count + choices.meal_count, penalty)
        return cls(PopularityModel.fit(choices), weights[:, : choices.food_count].copy())

    def score_foods(self, history: History, meal: int) -> Scores:
        return self.get_contributions(history, meal).sum(axis=0)

    def get_contributions(self, history: History, meal: int) -> Scores:
        """Returns the rows of `weights` for `meal` and for the foods of `history` at `meal`."""
        item_ids = [*set(history.get_meal_foods(meal).tolist()), self.weights.shape[1] + meal]
        return self.weights.take(item_ids, axis=0)


@dataclass(frozen=True, eq=False)
class AllDayEase(ScoringModel):
    """EASE on each user's foods across all meals, so that one meal informs another."""

    weights: Scores

    @classmethod
    def fit(cls, choices: Choices, penalty: float) -> AllDayEase:
        weights = _fit_weights(choices.users, choices.foods, choices.food_count, penalty)
        return cls(PopularityModel.fit(choices), weights)

    def score_foods(self, history: History, meal: int) -> Scores:
        return self.weights.take(list(set(history.foods.tolist())), axis=0).sum(axis=0)


def _fit_weights(set_ids: Ids, item_ids: Ids, item_count: int, penalty: float) -> Scores:
    shape = set_ids.max(initial=0) + 1, item_count
    ones = np.ones(len(set_ids), np.float32)
    incidence = sparse.csr_array((ones, (set_ids, item_ids)), shape).sign()
    gram = (incidence.T @ incidence).toarray()
    gram[np.diag_indices(item_count)] += penalty
    # Cholesky inversion takes a third of the time of LU, and fills only the upper triangle.
    upper = lapack.spotri(lapack.spotrf(gram)[0])[0]
    weights: Scores = np.ascontiguousarray((upper + upper.T) / -upper.diagonal())
    np.fill_diagonal(weights, 0)
    return weights
