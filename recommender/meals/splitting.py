"""Train/test splits of a log, for tuning, ranker training and evaluation."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

import numpy as np

from recommender.meals.dataset import Choices, Ids, Mask, group_by_key

MAX_FOLDS = 5


class Task(StrEnum):
    NEW_FOODS = "new-foods"  # As in the paper, holds out random (user, food, meal) triples.
    NEXT_MEAL = "next-meal"  # Holds out each user's last days, including repeated foods.

    @classmethod
    def from_new_only(cls, new_only: bool) -> Task:
        return cls.NEW_FOODS if new_only else cls.NEXT_MEAL

    @property
    def new_only(self) -> bool:
        return self is Task.NEW_FOODS


@dataclass(frozen=True)
class Basket:
    """The held-out foods of one query."""

    user: int
    meal: int
    foods: frozenset[int]


@dataclass(frozen=True, eq=False)
class Split:
    task: Task
    train: Choices
    baskets: list[Basket]  # Shuffled, so that any prefix is a random sample.


def iter_splits(
    choices: Choices, task: Task, test_fraction: float, max_baskets: int, seed: int = 0
) -> Iterator[Split]:
    """Yields splits that each hold out a different `test_fraction` of `choices`."""
    rng = np.random.default_rng(seed)
    if task.new_only:
        triples, inverse = np.unique(choices.triple_ids, return_inverse=True)
        fold_size = test_fraction * len(triples)
        folds = (rng.permutation(len(triples)) / fold_size).astype(int)[inverse]
        for fold in np.unique(folds):
            test = choices.select_rows(folds == fold)
            baskets = _sample_baskets(test, test.user_meal_ids, max_baskets, rng)
            yield Split(task, choices.select_rows(folds != fold), baskets)
    else:
        while (is_test := _mask_last_days(choices, test_fraction)).any():
            test, choices = choices.select_rows(is_test), choices.select_rows(~is_test)
            keys = combine_with_days(test.user_meal_ids, test.days)
            yield Split(task, choices, _sample_baskets(test, keys, max_baskets, rng))


def create_validation_splits(choices: Choices, task: Task, basket_count: int) -> list[Split]:
    """Returns up to `MAX_FOLDS` splits with about `basket_count` baskets in total.

    The held-out fraction is small, so that the results transfer to a fit on all of `choices`.
    """
    splits = []
    for split in islice(iter_splits(choices, task, 1 / 8, basket_count), MAX_FOLDS):
        splits.append(Split(task, split.train, split.baskets[:basket_count]))
        basket_count -= len(split.baskets)
        if basket_count <= len(split.baskets) // 4:
            break
    return splits


def _mask_last_days(choices: Choices, test_fraction: float) -> Mask:
    """Selects the last `test_fraction` of days, at least one, of each user with two or more."""
    keys = combine_with_days(choices.users, choices.days)
    _, first, visit = np.unique(keys, return_index=True, return_inverse=True)
    visits = np.bincount(choices.users[first])
    later_visits = visits.cumsum()[choices.users] - 1 - visit
    test_day_counts = np.where(visits > 1, np.maximum(1, (visits * test_fraction).astype(int)), 0)
    return later_visits < test_day_counts[choices.users]


def combine_with_days(keys: Ids, days: Ids) -> Ids:
    """Returns composite keys that sort by `keys` and then by `days`."""
    unique_days, day = np.unique(days, return_inverse=True)
    return keys * len(unique_days) + day


def _sample_baskets(
    test: Choices, keys: Ids, max_baskets: int, rng: np.random.Generator
) -> list[Basket]:
    unique_keys, inverse = np.unique(keys, return_inverse=True)
    order, starts = group_by_key(inverse, len(unique_keys))
    baskets = []
    for index in rng.permutation(len(unique_keys))[:max_baskets]:
        rows = order[starts[index] : starts[index + 1]]
        foods = frozenset(test.foods[rows].tolist())
        baskets.append(Basket(int(test.users[rows[0]]), int(test.meals[rows[0]]), foods))
    return baskets
