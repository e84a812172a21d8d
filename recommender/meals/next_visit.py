"""Predicts a user's next visit from their other days, by ridge regression and by taste.

The other models learn which foods go together. This one learns what follows them, which includes
each food's own repeat rate.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from recommender.meals.dataset import Choices, History, Ids, Scores
from recommender.meals.splitting import combine_with_days
from recommender.taste.similarity import compute_similarities

PENALTY_SCALE = 2  # Times the square root of the basket count, as sampling noise grows.
REPEAT_PENALTY = 10  # For a food's weight on itself, which is far larger than the others.
MIN_PREDICTION_RATIO = 0.25  # Of a food's mean frequency. A linear prediction can be negative.


@dataclass(frozen=True, eq=False)
class NextVisitModel:
    weights: Scores  # (foods, foods): the effect of the row's frequency on the column's.
    intercepts: Scores  # (meals, foods)
    frequencies: Scores  # (foods,): the smoothed fraction of baskets that hold the food.
    tastes: Scores  # (foods, tastes): NaN if unknown.

    @classmethod
    def fit(cls, choices: Choices, tastes: Scores) -> NextVisitModel:
        """Regresses each basket on its meal, and on the user's mean basket over the other days."""
        inputs, targets = _build_regression(choices)
        food_count, basket_count = choices.food_count, inputs.shape[0]
        penalty = max(PENALTY_SCALE * basket_count**0.5, REPEAT_PENALTY)
        penalties = np.concatenate([np.full(food_count, penalty), np.ones(choices.meal_count)])
        inverse = np.linalg.inv((inputs.T @ inputs).toarray() + np.diag(penalties))
        weights = inverse @ (inputs.T @ targets).toarray()
        # Lowers the penalty on the diagonal, by one Sherman-Morrison update for each column.
        relief = penalty - REPEAT_PENALTY
        diagonal = weights.diagonal() / (1 - relief * inverse.diagonal()[:food_count])
        weights = (weights + inverse[:, :food_count] * relief * diagonal).astype(np.float32)
        frequencies = ((targets.sum(axis=0) + 1) / (basket_count + 1)).astype(np.float32)
        return cls(weights[:food_count], weights[food_count:], frequencies, tastes)

    def compute_features(self, history: History, meal: int, foods: Ids) -> Scores:
        """Returns each food's log prediction, and its taste similarity to the rest of `history`."""
        own_foods, counts = np.unique(history.foods, return_counts=True)
        inputs = (counts / len(set(history.days.tolist()))).astype(np.float32)
        predictions = (self.intercepts[meal] + inputs @ self.weights[own_foods])[foods]
        predictions = np.maximum(predictions, MIN_PREDICTION_RATIO * self.frequencies[foods])
        similarities = compute_similarities(self.tastes[own_foods], self.tastes[foods])
        similarities[own_foods[:, None] == foods] = 0
        return np.array([np.log(predictions), similarities.max(axis=0)], np.float32).T


def _build_regression(choices: Choices) -> tuple[sparse.csr_array, sparse.csr_array]:
    """Returns inputs and targets, with a row for each basket of a user who has several days."""
    visit_keys = combine_with_days(choices.users, choices.days)
    _, first_rows, visits = np.unique(visit_keys, return_index=True, return_inverse=True)
    other_day_counts = np.bincount(choices.users[first_rows]) - 1
    basket_keys = visits * choices.meal_count + choices.meals
    _, rows, baskets = np.unique(basket_keys, return_index=True, return_inverse=True)
    rows = rows[other_day_counts[choices.users[rows]] > 0]

    def count_foods(groups: Ids) -> sparse.csr_array:
        shape = groups.max(initial=0) + 1, choices.food_count
        counts = sparse.csr_array((np.ones(len(groups)), (groups, choices.foods)), shape)
        return counts[groups[rows]]

    other_days = count_foods(choices.users) - count_foods(visits)
    means = sparse.diags_array(1 / other_day_counts[choices.users[rows]]) @ other_days
    meals = sparse.eye_array(choices.meal_count, format="csr")[choices.meals[rows]]
    return sparse.hstack([means, meals], format="csr"), count_foods(baskets).sign()
