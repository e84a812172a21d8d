"""Positive pointwise mutual information between meals and foods: the paper's baseline."""

from dataclasses import dataclass

import numpy as np

from recommender.meals.base import PopularityModel, ScoringModel
from recommender.meals.dataset import Choices, History, Scores


@dataclass(frozen=True, eq=False)
class Ppmi(ScoringModel):
    matrix: Scores  # (meals, foods)

    @classmethod
    def fit(cls, choices: Choices) -> Ppmi:
        popular = PopularityModel.fit(choices)
        counts = popular.counts.astype(float)
        expected = np.outer(counts.sum(axis=1), popular.totals)
        lift = counts * counts.sum() / np.maximum(expected, 1)
        return cls(popular, np.log(np.maximum(lift, 1)).astype(np.float32))

    def score_foods(self, history: History, meal: int) -> Scores:
        return self.matrix[meal, :]
