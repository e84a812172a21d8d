"""The conformance suite, run against every model on synthetic data."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pytest

from bot.cli.predict import MODEL_NAMES
from recommender.meals.base import PopularityModel, ScoringModel
from recommender.meals.dataset import Choices, History
from recommender.meals.ease import AllDayEase, Ease
from recommender.meals.splitting import Task
from recommender.meals.training import MODELS
from tests.recommender.meals.synthetic_data import (
    CLUSTER_COUNT,
    CLUSTER_FOODS,
    FOOD_COUNT,
    MEAL_COUNT,
    create_new_user_history,
    generate_choices,
)

LOG = generate_choices()
FIT_FUNCTIONS = {
    **MODELS,
    "ease": lambda choices, _: Ease.fit(choices, 10),
    "all-day ease": lambda choices, _: AllDayEase.fit(choices, 10),
}
parametrize_models = pytest.mark.parametrize("name", FIT_FUNCTIONS)


@cache
def get_fitted_model(name):
    return FIT_FUNCTIONS[name](LOG, Task.NEW_FOODS)


def compute_precision(model, get_expected, top_k=5):
    """Returns the fraction of new users' recommendations in `get_expected(cluster, meal)`."""
    return np.mean(
        [
            np.isin(
                model.recommend(create_new_user_history(cluster), meal, top_k, new_only=True),
                get_expected(cluster, meal),
            )
            for cluster, meal in np.ndindex(CLUSTER_COUNT, MEAL_COUNT)
        ]
    )


def recovers_clusters(model):
    return compute_precision(model, lambda cluster, meal: CLUSTER_FOODS[cluster, meal]) > 0.9


def separates_meals(model):
    """Compares raw scores, so that the popularity tie-break has no effect."""
    scores = model.score_foods(create_new_user_history(0), 1)
    return scores[CLUSTER_FOODS[0, 1, 2:]].mean() > 0.02 + scores[CLUSTER_FOODS[1:, 0]].mean()


def test_the_command_offers_every_model():
    assert set(MODEL_NAMES) == set(MODELS)


@pytest.mark.parametrize("name", ["lufm", "nufm", "ease", "blend"])
def test_personalized_models_recover_a_new_users_cluster_without_a_refit(name):
    assert recovers_clusters(get_fitted_model(name))


def test_all_day_ease_recovers_the_cluster_from_another_meal():
    breakfast = History.of((food, 0, 0) for food in CLUSTER_FOODS[2, 0, :3])
    assert set(get_fitted_model("all-day ease").recommend(breakfast, 1, 10)) <= set(
        CLUSTER_FOODS[2].ravel()
    )


@pytest.mark.parametrize("name", [*MODELS, "ease"])
def test_recommended_foods_belong_to_the_meal(name):
    assert compute_precision(get_fitted_model(name), lambda _, meal: CLUSTER_FOODS[:, meal]) > 0.95


@pytest.mark.parametrize("name", sorted(FIT_FUNCTIONS.keys() - {"popular", "blend"}))
def test_scores_separate_meals(name):
    assert separates_meals(get_fitted_model(name))


@pytest.mark.parametrize("constant", [0, 0.995])
def test_constant_scores_fail_these_checks(constant):
    @dataclass(frozen=True)
    class Constant(ScoringModel):
        def score_foods(self, history, meal):
            return np.full(FOOD_COUNT, constant)

    model = Constant(PopularityModel.fit(LOG))
    assert not recovers_clusters(model)
    assert not separates_meals(model)


@parametrize_models
def test_an_unknown_user_gets_the_meals_popular_foods(name):
    user_counts = [
        len(set(LOG.users[(LOG.foods == f) & (LOG.meals == 2)])) for f in range(FOOD_COUNT)
    ]
    foods = get_fitted_model(name).recommend(LOG.get_history(10**6), 2, 10)
    assert [user_counts[food] for food in foods] == sorted(user_counts, reverse=True)[:10]


@parametrize_models
@pytest.mark.parametrize("allowed_count", [0, 3, 100, FOOD_COUNT])
def test_a_long_list_is_exactly_the_allowed_foods(name, allowed_count):
    allowed = np.arange(FOOD_COUNT) < allowed_count
    foods = get_fitted_model(name).recommend(
        create_new_user_history(1), 0, FOOD_COUNT + 5, allowed=allowed
    )
    assert sorted(foods) == list(range(allowed_count))
    assert allowed.sum() == allowed_count


@parametrize_models
def test_new_only_excludes_exactly_the_history_at_that_meal(name):
    foods = get_fitted_model(name).recommend(
        create_new_user_history(1), 0, FOOD_COUNT, new_only=True
    )
    assert set(range(FOOD_COUNT)) - set(foods) == set(CLUSTER_FOODS[1, 0, :2])


@parametrize_models
def test_a_short_ranking_is_a_prefix_of_a_long_one(name):
    short, long = (
        get_fitted_model(name).recommend(create_new_user_history(3), 1, top_k).tolist()
        for top_k in (3, 100)
    )
    assert short == long[:3]


@parametrize_models
def test_fitting_is_deterministic(name):
    small = generate_choices(users=30)
    first, second = (FIT_FUNCTIONS[name](small, Task.NEW_FOODS) for _ in range(2))
    assert list(first.recommend(create_new_user_history(0), 0, 40)) == list(
        second.recommend(create_new_user_history(0), 0, 40)
    )


@parametrize_models
@pytest.mark.parametrize("task", Task)
@pytest.mark.parametrize("rows", [[], [(0, 2, 0, 0)], [(0, 2, 0, 0), (0, 2, 0, 1), (3, 1, 0, 1)]])
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_an_empty_or_tiny_log_still_ranks_every_food(name, task, rows):
    model = FIT_FUNCTIONS[name](Choices.of(rows, 4, 2), task)
    for meal in range(2):
        assert sorted(model.recommend(History.of([(3, 0, 5)]), meal, 10)) == [0, 1, 2, 3]


def test_ppmi_prefers_a_meals_own_food_to_one_eaten_all_day():
    rows = [(user, 0, meal, 0) for user in range(4) for meal in range(2)] + [(0, 1, 0, 0)]
    scores = MODELS["ppmi"](Choices.of(rows, 2, 2), Task.NEW_FOODS).score_foods(History.of(), 0)
    assert scores == pytest.approx([0, np.log(9 / 5)])
