import numpy as np
import pytest

from recommender.meals.dataset import Choices, History
from recommender.meals.next_visit import PENALTY_SCALE, REPEAT_PENALTY, NextVisitModel

FOOD_COUNT = 4
TASTES = np.array([[1, 0], [0.9, 0.1], [0, 1], [np.nan, np.nan]], np.float32)


def test_weights_equal_a_separate_ridge_regression_for_each_food():
    baskets = np.random.default_rng(0).random((200, 2, FOOD_COUNT)) < 0.4
    baskets = baskets[baskets.any(axis=2).all(axis=1)]
    users, days, foods = baskets.nonzero()
    model = NextVisitModel.fit(Choices(users, foods, 0 * users, days, FOOD_COUNT, 1), TASTES)

    targets = baskets.reshape(-1, FOOD_COUNT)
    inputs = np.c_[baskets[:, ::-1].reshape(-1, FOOD_COUNT), np.ones(len(targets))]
    for food in range(FOOD_COUNT):
        penalties = [PENALTY_SCALE * len(targets) ** 0.5] * FOOD_COUNT + [1]
        penalties[food] = REPEAT_PENALTY
        gram = inputs.T @ inputs + np.diag(penalties)
        expected = np.linalg.solve(gram, inputs.T @ targets[:, food])
        actual = [*model.weights[:, food], model.intercepts[0, food]]
        assert actual == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("rows", [[], [(0, 1, 0, 0), (1, 2, 0, 0)]])
def test_without_return_visits_only_taste_distinguishes_foods(rows):
    model = NextVisitModel.fit(Choices.of(rows, FOOD_COUNT, 1), TASTES)
    features = model.compute_features(History.of([(0, 0, 0)]), 0, np.arange(FOOD_COUNT))
    assert np.ptp(features[:, 0]) == 0
    assert features[:, 1] == pytest.approx([0, np.exp(-1), 0, 0], abs=1e-4)
