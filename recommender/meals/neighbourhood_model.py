"""NUFM, the neighbourhood model of Nhung et al., "Approaches for Extending Recommendation Models
for Food Choices in Meals" (KDIR 2024), section 3.2.

Each (user, meal) pair has a set of foods. A food's score is the sum of the Jaccard similarities of
the nearest sets that contain it.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from recommender.meals.base import PopularityModel, ScoringModel, select_top_k
from recommender.meals.dataset import Choices, History, Ids, Scores, group_by_key


@dataclass(frozen=True, eq=False)
class Nufm(ScoringModel):
    neighbours: int
    foods: Ids  # The concatenation of all food sets.
    sizes: Ids  # The size of each set.

    @classmethod
    def fit(cls, choices: Choices, neighbour_count: int) -> Nufm:
        sizes = np.unique(choices.distinct.user_meal_ids, return_counts=True)[1]
        return cls(PopularityModel.fit(choices), neighbour_count, choices.distinct.foods, sizes)

    def find_neighbours(self, foods: Ids) -> tuple[Ids, Scores]:
        """Returns the ids of the sets most similar to `foods`, and their Jaccard similarities."""
        query_foods = set(foods.tolist())
        postings = np.concatenate([self._inverted_index[food] for food in query_foods])
        intersections = np.bincount(postings, minlength=self._padded_sizes.size).astype(np.float32)
        similarities = intersections / (self._padded_sizes + len(query_foods) - intersections)
        # The minimum of the maxima of k chunks is a lower bound on the k-th highest similarity.
        # Filtering by it is much cheaper than partitioning all similarities.
        threshold = similarities.reshape(self.neighbours, -1).max(axis=1).min()
        set_ids = (similarities >= threshold if threshold else similarities > 0).nonzero()[0]
        closest = set_ids[select_top_k(similarities[set_ids], self.neighbours)]
        return closest, similarities[closest]

    def score_foods(self, history: History, meal: int) -> Scores:
        foods, food_count = history.get_meal_foods(meal), len(self.popular.totals)
        if not len(foods):
            return np.zeros(food_count, np.float32)
        set_ids, similarities = self.find_neighbours(foods)
        sizes = self.sizes[set_ids]
        ends = sizes.cumsum()
        indices = np.arange(sizes.sum()) + (self._end_offsets[set_ids] - ends).repeat(sizes)
        votes = np.bincount(self.foods[indices], similarities.repeat(sizes), food_count)
        return votes.astype(np.float32)

    @cached_property
    def _padded_sizes(self) -> Scores:
        padding = self.neighbours - len(self.sizes) % self.neighbours
        return np.pad(self.sizes, (0, padding)).astype(np.float32)

    @cached_property
    def _end_offsets(self) -> Ids:
        return self.sizes.cumsum()

    @cached_property
    def _inverted_index(self) -> list[Ids]:
        """The ids of the sets that contain each food, as in the paper's map step."""
        order, starts = group_by_key(self.foods, len(self.popular.totals))
        set_ids = np.arange(len(self.sizes)).repeat(self.sizes)[order]
        return [set_ids[start:end] for start, end in pairwise(starts.tolist())]
