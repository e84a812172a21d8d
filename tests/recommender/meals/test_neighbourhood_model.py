import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.meals.dataset import Choices, History
from recommender.meals.neighbourhood_model import Nufm

ROWS = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 7), st.integers(0, 2), st.just(0)))


@given(ROWS, st.lists(st.integers(0, 7), min_size=1), st.integers(1, 6))
def test_the_score_is_the_summed_jaccard_similarity_of_the_nearest_sets(
    rows, foods, neighbour_count
):
    food_sets = {}
    for user, food, meal, _ in sorted(rows, key=lambda row: (row[0], row[2])):
        food_sets.setdefault((user, meal), set()).add(food)

    def jaccard(food_set):
        return len(food_set & set(foods)) / len(food_set | set(foods))

    nearest = sorted(food_sets.values(), key=jaccard, reverse=True)[:neighbour_count]
    expected = [sum(jaccard(food_set) for food_set in nearest if f in food_set) for f in range(8)]
    model = Nufm.fit(Choices.of(rows, 8, 3), neighbour_count)
    assert model.score_foods(History.of((f, 1, 0) for f in foods), 1) == pytest.approx(expected)
