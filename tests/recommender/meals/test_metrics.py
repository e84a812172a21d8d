import numpy as np
import pytest

from recommender.meals.base import PopularityModel
from recommender.meals.dataset import Choices
from recommender.meals.metrics import Evaluation
from recommender.meals.splitting import Basket, Split, Task


def test_metrics_match_a_worked_example():
    known = Choices.of([(user, food, 0, 0) for food in range(4) for user in range(4 - food)], 4, 1)
    baskets = [
        Basket(0, 0, frozenset({1})),
        Basket(1, 0, frozenset({0, 2, 3})),
        Basket(1, 0, frozenset({3})),
    ]
    evaluation = Evaluation.from_model(
        PopularityModel.fit(known), Split(Task.NEXT_MEAL, known, baskets), 2
    )
    second = 1 / np.log2(3)
    assert (evaluation.precision, evaluation.recall) == pytest.approx((2 / 6, 2 / 5))
    assert evaluation.f1 == pytest.approx(4 / 11)
    assert evaluation.ndcg == pytest.approx((second + 1 / (1 + second)) / 3)
    assert evaluation.f1_by_user == pytest.approx([2 / 3, 2 / 8])
