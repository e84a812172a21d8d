from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from recommender.meals.lufm import LufmSettings
from recommender.meals.lufm_solver import fit_factors, fit_lufm
from tests.recommender.meals.synthetic_data import generate_choices

LOG = generate_choices(users=30)
SETTINGS = LufmSettings(factors=5, confidence=10, penalty=3)
parametrize_constraint = pytest.mark.parametrize("non_negative", [True, False])


def compute_loss_and_gradients(users, foods, meals):
    """Reference implementation: brute force over all triples."""
    a, b, c = users.astype(float)[:, None, None], foods[None, :, None], meals[None, None, :]
    chosen = np.zeros((len(users), len(foods), len(meals)))
    chosen[LOG.users, LOG.foods, LOG.meals] = 1
    errors = (a * b + a * c + c * b).sum(axis=-1) - chosen
    weighted = (1 + SETTINGS.confidence * chosen) * errors
    size = sum((matrix**2).sum() for matrix in (users, foods, meals))
    gradients = [
        (weighted[..., None] * (b + c)).sum(axis=(1, 2)) + SETTINGS.penalty * users,
        (weighted[..., None] * (a + c)).sum(axis=(0, 2)) + SETTINGS.penalty * foods,
        (weighted[..., None] * (a + b)).sum(axis=(0, 1)) + SETTINGS.penalty * meals,
    ]
    return ((weighted * errors).sum() + SETTINGS.penalty * size) / 2, gradients


def assert_minimal(factors, gradient, non_negative, tolerance):
    is_at_bound = non_negative & (factors == 0) & (gradient > 0)
    assert np.abs(gradient[~is_at_bound]).max() < tolerance


@parametrize_constraint
def test_every_pass_lowers_the_loss_over_all_triples(non_negative):
    settings = replace(SETTINGS, non_negative=non_negative)
    losses = [
        compute_loss_and_gradients(*fit_factors(LOG, replace(settings, passes=n)))[0]
        for n in range(8)
    ]
    assert all(later < earlier for earlier, later in pairwise(losses))


@parametrize_constraint
def test_descent_ends_at_a_minimum_for_users_foods_and_meals(non_negative):
    factors = fit_factors(LOG, replace(SETTINGS, passes=4000, non_negative=non_negative))
    for matrix, gradient in zip(factors, compute_loss_and_gradients(*factors)[1], strict=True):
        assert_minimal(matrix, gradient, non_negative, tolerance=0.1)


@parametrize_constraint
def test_factors_go_below_zero_only_when_allowed(non_negative):
    factors = fit_factors(LOG, replace(SETTINGS, non_negative=non_negative))
    assert all(matrix.min() >= 0 for matrix in factors) == non_negative
    assert {matrix.shape[1] for matrix in factors} == {SETTINGS.factors}


@parametrize_constraint
def test_factors_solved_from_a_history_minimise_the_training_loss(non_negative):
    model = fit_lufm(LOG, replace(SETTINGS, non_negative=non_negative))
    users = np.array([model.solve_user_factors(LOG.get_history(u)) for u in range(LOG.user_count)])
    gradient = compute_loss_and_gradients(users, model.foods, model.meals)[1][0]
    assert_minimal(users, gradient, non_negative, tolerance=0.01)


def test_the_score_is_the_papers_sum_of_three_products():
    model, history = fit_lufm(LOG, SETTINGS), LOG.get_history(4)
    a, b, c = model.solve_user_factors(history), model.foods[7], model.meals[1]
    assert model.score_foods(history, 1)[7] == pytest.approx(a @ b + a @ c + c @ b, abs=1e-6)
