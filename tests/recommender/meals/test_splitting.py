from itertools import islice

import pytest

from recommender.meals.dataset import Choices
from recommender.meals.splitting import Basket, Task, iter_splits
from tests.recommender.meals.synthetic_data import generate_choices


def get_triples(log):
    return set(zip(log.users, log.meals, log.foods, strict=True))


def test_new_foods_folds_partition_the_distinct_triples():
    log, all_held_out = generate_choices(users=20, days=4), []
    for split in iter_splits(log, Task.NEW_FOODS, 0.2, 1000):
        hidden = {(b.user, b.meal, food) for b in split.baskets for food in b.foods}
        assert hidden == get_triples(log) - get_triples(split.train)
        assert len(hidden) == pytest.approx(len(get_triples(log)) / 5, abs=1)
        all_held_out += hidden
    assert sorted(all_held_out) == sorted(get_triples(log))


def test_next_meal_holds_out_the_last_days_of_returning_users_only():
    regular = [(0, day, 0, 100 - 7 * day) for day in range(10)]
    others = [(1, 3, 0, -5), (1, 3, 1, 2), (1, 4, 1, 2), (2, 5, 0, 900)]
    first, second = islice(
        iter_splits(Choices.of(regular + others, 10, 2), Task.NEXT_MEAL, 0.2, 99), 2
    )
    assert {(b.user, b.meal, *sorted(b.foods)) for b in first.baskets} == {
        (0, 0, 0),
        (0, 0, 1),
        (1, 1, 3, 4),
    }
    assert len(first.train) == 10
    assert second.baskets == [Basket(0, 0, frozenset({2}))]
