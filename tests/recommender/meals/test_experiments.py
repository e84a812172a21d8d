import numpy as np
import pytest

from recommender.meals.experiments import PairedTest
from recommender.meals.metrics import Evaluation


def test_the_t_test_is_paired_by_user():
    def build_evaluation(*hits):
        return Evaluation(np.arange(3), np.full(3, 10), np.arange(10) < np.array(hits)[:, None])

    evaluations = {"a": build_evaluation(2, 6, 10), "b": build_evaluation(1, 4, 7)}
    t = 2 * np.sqrt(3)  # The differences are 1, 2 and 3 tenths.
    assert PairedTest.from_evaluations(evaluations, "a", "b").p_value == pytest.approx(
        1 - t / np.sqrt(2 + t**2)
    )
    assert PairedTest.from_evaluations(evaluations, "a", "a").p_value is None
