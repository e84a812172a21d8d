import subprocess
import sys

import pytest

from recommender.meals import training
from recommender.meals.blend import Blend
from recommender.meals.dataset import Choices, History
from recommender.meals.splitting import Task
from recommender.meals.training import fit_blend
from tests.recommender.meals.synthetic_data import (
    CLUSTER_FOODS,
    FOOD_COUNT,
    create_new_user_history,
    generate_choices,
)


@pytest.fixture(scope="module")
def blend():
    return fit_blend(generate_choices())


def test_serialization_preserves_rankings(blend):
    loaded = Blend.from_bytes(blend.to_bytes())
    assert loaded.rankers.keys() == set(Task)
    for new_only in True, False:
        before, after = (
            m.recommend(create_new_user_history(2), 1, 50, new_only=new_only)
            for m in (blend, loaded)
        )
        assert list(before) == list(after)


def test_corrupt_bytes_raise_value_error(blend):
    for data in b"", blend.to_bytes()[:-9], blend.to_bytes().replace(b"repertoire", b"repertorie"):
        with pytest.raises(ValueError, match=r"truncated|missing"):
            Blend.from_bytes(data)


def test_serving_does_not_import_numba(blend):
    script = """
import sys
from recommender.meals.blend import Blend
from recommender.meals.dataset import History
Blend.from_bytes(sys.stdin.buffer.read()).recommend(History.of([(1, 0, 0)]), 0, 3)
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], input=blend.to_bytes(), check=True)


def fit_on_sequences(next_food):
    """Fits a blend on six days per user, where `next_food` gives each day's food from the last."""
    rows = []
    for user in range(120):
        food = user % 12
        for day in range(6):
            rows.append((user, food, 0, day))
            food = next_food(food)
    return fit_blend(Choices.of(rows, 12, 1), [Task.NEXT_MEAL])


def test_the_ranker_learns_whether_users_repeat_foods():
    yesterday = History.of([(3, 0, 0), (4, 0, 1), (5, 0, 2)])
    assert fit_on_sequences(lambda food: food).recommend(yesterday, 0, 1)[0] in {3, 4, 5}
    assert fit_on_sequences(lambda food: (food + 1) % 12).recommend(yesterday, 0, 1)[0] not in {
        3,
        4,
        5,
    }


def test_frequent_foods_rank_first_without_a_ranker():
    blend = fit_blend(generate_choices(users=40, days=1))
    frequent_food = CLUSTER_FOODS[1, 0, 5]
    history = History.of(
        [(frequent_food, 0, day) for day in range(3)] + [(CLUSTER_FOODS[1, 0, 2], 0, 0)]
    )
    assert Task.NEXT_MEAL not in blend.rankers
    assert blend.recommend(history, 0, 1)[0] == frequent_food


def test_an_out_of_vocabulary_food_in_the_history_is_recommended(monkeypatch):
    monkeypatch.setattr(training, "VOCABULARY_SIZE", 30)
    blend = fit_blend(generate_choices(users=40, days=1))
    rare = min(set(range(FOOD_COUNT)) - set(blend.panel.repertoire))
    assert blend.recommend(History.of((rare, 0, day) for day in range(4)), 0, 1)[0] == rare


def test_a_long_log_keeps_only_its_latest_users_as_neighbours(monkeypatch):
    monkeypatch.setattr(training, "MAX_NUFM_CHOICES", 10)
    rows = [(user, int(user >= 15), 0, user) for user in range(40)]
    blend = fit_blend(Choices.of(rows, 2, 1))
    assert blend.panel.repertoire[blend.panel.nufm.foods].tolist() == [1] * 11
