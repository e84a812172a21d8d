"""A synthetic log: each cluster of users has its own foods at each meal."""

import numpy as np

from recommender.meals.dataset import Choices, History

CLUSTER_COUNT, MEAL_COUNT, FOODS_PER_CLUSTER_MEAL = 5, 3, 8
FOOD_COUNT = CLUSTER_COUNT * MEAL_COUNT * FOODS_PER_CLUSTER_MEAL
# Shuffled, so that a model cannot pass by ranking ids in order.
CLUSTER_FOODS = (
    np.random.default_rng(1)
    .permutation(FOOD_COUNT)
    .reshape(CLUSTER_COUNT, MEAL_COUNT, FOODS_PER_CLUSTER_MEAL)
)


def generate_choices(users=150, days=2, seed=0):
    """User u takes two foods of cluster u % CLUSTER_COUNT per meal, and a random one at 10%."""
    rng = np.random.default_rng(seed)
    rows = []
    for user, meal, day in np.ndindex(users, MEAL_COUNT, days):
        foods = list(rng.choice(CLUSTER_FOODS[user % CLUSTER_COUNT, meal], 2, replace=False))
        foods += [rng.integers(FOOD_COUNT)] * (rng.random() < 0.1)
        rows += [(user, food, meal, day) for food in foods]
    return Choices.of(rows, FOOD_COUNT, MEAL_COUNT)


def create_new_user_history(cluster):
    """Returns a history that is not in the log, with two foods of `cluster` at each meal."""
    return History.of(
        (food, meal, 0) for meal in range(MEAL_COUNT) for food in CLUSTER_FOODS[cluster, meal, :2]
    )
