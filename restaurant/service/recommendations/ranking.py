"""The methods that rank dishes for one customer at one meal. Each yields candidates lazily."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from recommender.meals.dataset import History
from recommender.taste import search
from recommender.taste.graph import Mask
from restaurant.ordering.menu import Meal
from restaurant.service.recommendations.features import DishFeatures, Sales, Scores
from restaurant.service.recommendations.predictions import Predictor
from restaurant.service.recommendations.tastes import Point
from restaurant.storage.taste_profiles import TasteProfile

type Method = Literal["taste", "alternative", "lufm", "usual", "popular"]

SUGGESTION_COUNT = 3
SHORTLIST_SIZE = 10
# Relative to the taste distance, which is measured in units of the graph's cutoff.
POPULARITY_WEIGHT = 0.2
RELEVANCE_WEIGHT = 0.3
MIN_ANCHOR_ORDERS = 5  # To predict what goes with a dish.
REPEAT_PENALTY = 0.45  # For each similar dish that is already in the list.


class Candidate(NamedTuple):
    dish_index: int
    method: Method
    reason: str = ""  # The suffix of a response "utter_reason_…", if the query implies one.
    related_dish_name: str = ""  # The value of that response's {dish}.


@dataclass(frozen=True, eq=False)
class Ranker:
    """Reads no storage, so that `sufra evaluate` can run it on a log."""

    features: DishFeatures
    sales: Sales
    predictor: Predictor | None
    profile: TasteProfile
    meal: Meal
    day: int  # The local date's ordinal.
    relevance: Scores  # Of each dish to the query, from 0 to about 1.

    def rank_usual(self, allowed: Mask) -> Iterator[Candidate]:
        """Ranks past orders by their count at this meal, their total count, and then recency."""
        at_meal, totals = self.profile.ordered.get(self.meal, {}), self.profile.order_counts
        recency = {dish_id: rank for rank, (dish_id, _, _) in enumerate(self.profile.recent)}
        keys = {d: (at_meal.get(d, 0), totals[d], recency.get(d, -1)) for d in totals}
        for dish_id in sorted(keys, key=keys.__getitem__, reverse=True):
            if (index := self.features.index_by_id.get(dish_id)) is not None and allowed[index]:
                yield Candidate(index, "usual")

    def find_neighbours(self, point: Point, allowed: Mask) -> dict[int, bool]:
        """Maps the limited BFS's results, best first, to whether each is within the cutoff."""
        graph, dish_by_node = self.features.graph, self.features.nodes
        nodes = search.recommend_dishes(graph, point, allowed[dish_by_node])
        indices, distances = dish_by_node[nodes], graph.get_point_distances(point)[nodes]
        scores = RELEVANCE_WEIGHT * self.relevance[indices]
        scores += POPULARITY_WEIGHT * self.popularity[indices]
        order = (distances / max(graph.cutoff, 1) - scores).argsort(kind="stable")
        return {int(indices[i]): bool(distances[i] <= graph.cutoff) for i in order}

    def rank_by_cooccurrence(self, anchor: int, allowed: Mask) -> Iterator[Candidate]:
        """Predicts for a history of only the dish `anchor`, if that has enough orders."""
        if self.sales.all_day[anchor] >= MIN_ANCHOR_ORDERS:
            history = self._build_history([], [self.features.dishes[anchor].id])
            probabilities = self.predict_probabilities(history, allowed, new_only=True)
            ranked = (-probabilities).argsort(kind="stable")[:SHORTLIST_SIZE]
            ranked = ranked[probabilities[ranked] > 0]
            # Relevance is added to the rank, since the likeliest choice is often not a complement.
            costs = np.arange(len(ranked)) / SHORTLIST_SIZE - self.relevance[ranked]
            for index in ranked[costs.argsort(kind="stable")].tolist():
                yield Candidate(index, "lufm", "likely_with")

    def rank_by_popularity(
        self, allowed: Mask, relevance_weight: float, *, is_varied: bool = False
    ) -> Iterator[Candidate]:
        """Without any orders, relevance and variety alone decide."""
        scores = np.where(allowed, self.popularity + relevance_weight * self.relevance, -np.inf)
        while allowed.any() and scores[index := int(scores.argmax())] > -np.inf:
            yield Candidate(index, "popular")
            scores[index] = -np.inf
            if is_varied:
                scores[self.features.select_similar(index)] -= REPEAT_PENALTY

    def predict_probabilities(
        self, history: History, allowed: Mask, *, new_only: bool = False
    ) -> Scores:
        """Returns zeros if there is no model, or `history` is empty."""
        if not (self.predictor and history and allowed.any()):
            return np.zeros(len(allowed))
        return self.predictor.predict_probabilities(
            self.features, history, self.meal, allowed, new_only
        )

    def is_popular(self, index: int) -> bool:
        return bool(self.sales.is_popular[self.meal][index])

    @cached_property
    def history(self) -> History:
        """The ordered and upvoted dishes that the fitted model knows."""
        rows = [row for row in self.profile.recent if self.profile.thumbs.get(row[0]) != -1]
        return self._build_history(rows, self.profile.list_voted_dishes(+1))

    @cached_property
    def preferences(self) -> dict[int, int]:
        """The profile's `preference_counts` by dish index."""
        indices, counts = self.features.index_by_id, self.profile.preference_counts
        return {indices[dish_id]: count for dish_id, count in counts.items() if dish_id in indices}

    @property
    def popularity(self) -> Scores:
        return self.sales.popularity[self.meal]

    def _build_history(self, rows: list[tuple[str, str, int]], dish_ids: list[str]) -> History:
        """`dish_ids` are appended to `rows` as if ordered at this meal today."""
        rows = [*rows, *((dish_id, self.meal.value, self.day) for dish_id in dish_ids)]
        return self.predictor.build_history(rows) if self.predictor else History.of()
