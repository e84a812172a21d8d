"""Chooses the ranking method for a query, and the fallbacks for when it yields too few dishes."""

from collections.abc import Iterator

import numpy as np

from recommender.taste.estimation import estimate_tastes
from recommender.taste.graph import Mask
from recommender.taste.lexicon import Course
from restaurant.dialogue.recommendation_query import RecommendationQuery, Traits
from restaurant.ordering.menu import Meal
from restaurant.search.dish_attributes import apply_soft_filter, get_attribute_words
from restaurant.service.recommendations.features import DishFeatures, Scores
from restaurant.service.recommendations.personalization import rank_personalized
from restaurant.service.recommendations.ranking import Candidate, Ranker
from restaurant.service.recommendations.tastes import encode_tastes

# The courses that go with each course, best first. None is the default.
_COMPLEMENTARY_COURSES: dict[Course | None, tuple[Course, ...]] = {
    None: (Course.SIDE, Course.DRINK, Course.STARTER, Course.CONDIMENT, Course.DESSERT),
    Course.STARTER: (Course.MAIN, Course.DRINK, Course.CONDIMENT, Course.SIDE),
    Course.SIDE: (Course.MAIN, Course.DRINK, Course.CONDIMENT),
    Course.BREAKFAST: (Course.DRINK, Course.SIDE),
    Course.DESSERT: (Course.DRINK,),
    Course.DRINK: (Course.STARTER, Course.DESSERT, Course.MAIN),
    Course.CONDIMENT: (Course.STARTER, Course.SIDE, Course.MAIN),
}
_COMPLEMENT_RANK_STEP = 0.15
_TASTE_DISTANCE_WEIGHT = 0.05  # Within a course, the nearer in taste ranks first.
_DOMINANT_WEIGHT = 100.0  # At this weight, the other signal only breaks ties.


def generate_candidates(
    ranker: Ranker, query: RecommendationQuery, allowed: Mask
) -> Iterator[Candidate]:
    """Yields the best first. A fallback method may repeat a dish."""
    if query.mode == "usual":
        return ranker.rank_usual(allowed)
    if query.is_pairing:
        return _rank_complements(ranker, query, allowed)
    if query.nutrients or query.cheap or query.expensive:
        return ranker.rank_by_popularity(allowed, _DOMINANT_WEIGHT)
    if query.mode == "popular":
        return ranker.rank_by_popularity(allowed, 1 / _DOMINANT_WEIGHT)
    if query.similar_to:
        return _rank_similar(ranker, query.similar_to, allowed)
    if query.included.tastes:
        neighbours = ranker.find_neighbours(encode_tastes(query.included.tastes), allowed)
        return (Candidate(index, "taste") for index in neighbours)
    return rank_personalized(ranker, allowed, new_only=bool(query.mode))


def score_relevance(features: DishFeatures, query: RecommendationQuery, meal: Meal) -> Scores:
    """Returns each dish's relevance to `query`, independent of the customer."""
    if query.nutrients:
        total = np.zeros(len(features.dishes))
        for name, direction in query.nutrients:
            total += direction * _normalize_scores(features.nutrients.get(name, np.zeros(1)))
        return total
    if query.cheap or query.expensive:
        return _normalize_scores(features.prices.astype(float)) * (-1 if query.cheap else 1)
    if query.is_pairing and (anchors := _find_anchors(features, query.paired_with)):
        return _score_complements(features, anchors)
    if query.similar_to.dishes:
        index = features.index_by_id[query.similar_to.dishes[0]]
        return features.select_same_category(index) * 0.5 + features.select_same_course(index) * 0.5
    scores: Scores = features.meal_fit[meal].copy()
    if query.included.tastes:  # Any course may have the taste, but food ranks above drinks.
        scores = features.suits_meal[meal] * 0.5 + ~features.in_course[Course.DRINK] * 0.5
    if len(foods := query.included.foods) > 1:
        scores += np.mean([features.select_by_words([food]) for food in foods], axis=0)
    if query.children:
        scores += features.select_by_words(get_attribute_words("for_children")) - features.heat / 4
    if query.spicy:
        scores += features.heat / 3
    return scores


def _rank_similar(ranker: Ranker, traits: Traits, allowed: Mask) -> Iterator[Candidate]:
    features = ranker.features
    dishes = [features.dishes[features.index_by_id[dish_id]] for dish_id in traits.dishes]
    name = dishes[0].local_name if dishes else traits.foods[0]
    tastes = [dish.tastes for dish in dishes] or [estimate_tastes(" ".join(traits.foods))]
    points = [point for point in tastes if point]
    neighbours = ranker.find_neighbours(np.mean(points, axis=0), allowed) if points else {}
    if within_cutoff := [index for index, is_close in neighbours.items() if is_close]:
        reason = "tastes_like" if len(points) == 1 else "tastes_like_those"
        return (Candidate(index, "taste", reason, name) for index in within_cutoff)
    if neighbours:
        return (Candidate(index, "taste", "nearest_to", name) for index in neighbours)
    return ranker.rank_by_popularity(allowed, _DOMINANT_WEIGHT)


def _rank_complements(
    ranker: Ranker, query: RecommendationQuery, allowed: Mask
) -> Iterator[Candidate]:
    features, anchors = ranker.features, _find_anchors(ranker.features, query.paired_with)
    allowed = allowed & ~features.create_mask(anchors)
    if not query.included:
        allowed = apply_soft_filter(allowed, ranker.relevance > 0)
    name = _get_anchor_name(features, query.paired_with, anchors)
    for candidate in ranker.rank_by_cooccurrence(anchors[0], allowed) if anchors else ():
        yield candidate._replace(related_dish_name=name)
    for candidate in ranker.rank_by_popularity(allowed, relevance_weight=1.5, is_varied=True):
        index = candidate.dish_index
        is_complement = anchors and features.courses[index] and ranker.relevance[index] > 0
        yield Candidate(index, "popular", "alongside", name) if is_complement else candidate


def _get_anchor_name(features: DishFeatures, traits: Traits, anchors: list[int]) -> str:
    """Returns the generic term in `traits`, or else the words that all the anchors' names share."""
    if not traits.dishes:
        return next(iter((*traits.categories, *traits.courses, *traits.foods)), "").lower()
    first, *others = [features.dishes[anchor].name.split() for anchor in anchors] or [[]]
    return " ".join([word for word in first if all(word in name for name in others)] or first)


def _find_anchors(features: DishFeatures, traits: Traits) -> list[int]:
    """Returns the indices of the dishes to be accompanied, main courses first."""
    indices = features.select_by_traits(traits).nonzero()[0].tolist() if traits else []
    return sorted(indices, key=lambda index: -features.course_fit[Meal.DINNER][index])


def _score_complements(features: DishFeatures, anchors: list[int]) -> Scores:
    """Scores the courses that go with the first anchor. Those of any anchor rank last."""
    first, covered = anchors[0], {features.courses[anchor] for anchor in anchors}
    courses = _COMPLEMENTARY_COURSES.get(features.courses[first], _COMPLEMENTARY_COURSES[None])
    scores = np.zeros(len(features.dishes))
    for rank, course in enumerate(sorted(courses, key=covered.__contains__)):
        scores[features.in_course[course]] = 1 - _COMPLEMENT_RANK_STEP * rank
    scores[features.select_same_category(first)] /= 2
    distances = np.nansum([abs(shares - shares[first]) for shares in features.tastes.values()], 0)
    scores *= 1 - _TASTE_DISTANCE_WEIGHT * distances
    return scores


def _normalize_scores(values: Scores) -> Scores:
    """Scales `values` to the range 0 to 1. NaN becomes 0."""
    values = np.nan_to_num(values)
    return values / float(values.max(initial=0) or 1)
