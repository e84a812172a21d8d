import numpy as np

from recommender import place_ranking

N = np.nan


def build_interactions(*ratings):
    ratings = np.array(ratings, float)
    return place_ranking.Interactions(1.0 * ~np.isnan(ratings), ratings)


def test_only_similar_users_contribute_to_a_score():
    scores = place_ranking.score_places(
        build_interactions([5, N, N, N], [5, 4, N, N], [N, N, 5, 5]), 0
    )
    assert scores[1] > scores[2] == scores[3] == 0


def test_repeat_visits_increase_the_score():
    ratings = np.full((2, 3), N)
    scores = place_ranking.score_places(
        place_ranking.Interactions(np.array([[1.0, 0, 0], [1, 1, 6]]), ratings), 0
    )
    assert scores[2] > scores[1] > 0


def test_the_predicted_rating_follows_similar_users():
    agreeing = [[5, 1, 5, 1]] * 12
    predicted = place_ranking.predict_ratings(build_interactions([5, 1, N, N], *agreeing), 0)
    assert predicted[2] > 3 > predicted[3]


def test_ranking_selects_by_score_then_distance_and_sorts_by_level():
    scores, distances = np.array([0.0, 3, 2, 1]), np.array([1.0, 9, 2, 3])
    assert list(
        place_ranking.rank_places(scores, distances, np.zeros(4), 2, candidate_count=3)
    ) == [2, 3]
    assert list(
        place_ranking.rank_places(scores, distances, np.array([0, 0, 1, 0]), 2, candidate_count=3)
    ) == [3, 2]


def test_a_new_user_gets_the_nearest():
    assert list(place_ranking.rank_places(np.zeros(3), np.array([3.0, 1, 2]), np.zeros(3), 2)) == [
        1,
        2,
    ]
