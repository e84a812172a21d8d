"""The facts that support a suggestion, strongest first."""

from collections.abc import Iterator
from typing import NamedTuple

from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.service.recommendations.features import MIN_POPULAR_ORDERS, DishFeatures
from restaurant.service.recommendations.filters import TASTE_THRESHOLDS
from restaurant.service.recommendations.ranking import Candidate, Ranker

MAX_SHARE_DIFFERENCE = 0.05  # Between two dishes that are called equally sweet, sour and so on.
_OWN_COUNT_REASONS = {1: "ordered_before", 2: "ordered_twice"}


class Evidence(NamedTuple):
    reason: str  # The suffix of a response "utter_reason_…". The other fields are its values.
    dish: str = ""
    number: int = 0
    taste: str = ""


def iter_evidence(
    ranker: Ranker, candidate: Candidate, query: RecommendationQuery
) -> Iterator[Evidence]:
    features, index = ranker.features, candidate.dish_index
    if candidate.reason:
        yield Evidence(candidate.reason, candidate.related_dish_name)
    for dish_id in query.similar_to.dishes:
        yield from _iter_shared_tastes(features, index, features.index_by_id[dish_id])
    if index in ranker.preferences:
        yield from _iter_own_evidence(ranker, features.dishes[index].id)
    elif ranker.preferences and candidate.method != "popular":
        yield from _iter_related_evidence(ranker, candidate)
    if ranker.is_popular(index):
        yield Evidence("popular")
    if (count := int(ranker.sales.by_meal[ranker.meal][index])) >= MIN_POPULAR_ORDERS:
        yield Evidence("order_count", number=count)
    if candidate.method == "lufm":
        yield Evidence("predicted")
    if ranker.preferences and index not in ranker.preferences:
        yield Evidence("untried")


def _iter_own_evidence(ranker: Ranker, dish_id: str) -> Iterator[Evidence]:
    count = sum(counts.get(dish_id, 0) for counts in ranker.profile.ordered.values())
    if count:
        yield Evidence(_OWN_COUNT_REASONS.get(count, "ordered_often"))
    if ranker.profile.thumbs.get(dish_id) == 1:
        yield Evidence("thumbed_up")
    if count:
        yield Evidence("ordered_times" if count > 1 else "ordered_too", number=count)


def _iter_related_evidence(ranker: Ranker, candidate: Candidate) -> Iterator[Evidence]:
    """Yields what links a dish that is new to the customer with those that they enjoyed."""
    features, index, predictor = ranker.features, candidate.dish_index, ranker.predictor
    dish_id = predictor and predictor.find_associated_dish(
        ranker.history, features.dishes[index].id
    )
    if dish_id in features.index_by_id:
        yield Evidence("also_ordered", features.dishes[features.index_by_id[dish_id]].local_name)
    if candidate.method != "lufm":
        reason = "step_away" if candidate.method == "alternative" else "like_yours"
        for neighbour in _find_enjoyed_neighbours(ranker, index):
            yield Evidence(reason, features.dishes[neighbour].local_name)
            yield from _iter_shared_tastes(features, index, neighbour)


def _find_enjoyed_neighbours(ranker: Ranker, index: int) -> list[int]:
    """Returns the enjoyed dishes of the same course that are adjacent to `index`, nearest first."""
    nodes, courses = ranker.features.nodes, ranker.features.courses
    edges = ranker.features.graph.edges[int(nodes.searchsorted(index))]
    neighbours = nodes[sorted(edges, key=edges.__getitem__)].tolist()
    return [i for i in neighbours if i in ranker.preferences and courses[i] is courses[index]]


def _iter_shared_tastes(features: DishFeatures, index: int, other: int) -> Iterator[Evidence]:
    for taste, threshold in TASTE_THRESHOLDS.items():
        first, second = features.tastes[taste][index], features.tastes[taste][other]
        if min(first, second) >= threshold and abs(first - second) <= MAX_SHARE_DIFFERENCE:
            yield Evidence("same_taste", features.dishes[other].local_name, taste=taste)
