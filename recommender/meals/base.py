"""The interface of the meal models, their base class and the popularity baseline."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from recommender.meals.dataset import Choices, History, Ids, Mask, Scores


class Recommender(Protocol):
    def recommend(
        self,
        history: History,
        meal: int,
        top_k: int,
        *,
        allowed: Mask | None = None,
        new_only: bool = False,
    ) -> Ids:
        """Returns at most `top_k` food ids for `meal`, best first.

        `history` need not be in the training data; if empty, foods are ranked by popularity.
        `allowed` has shape (foods,). `new_only` excludes the foods that `history` has at `meal`.
        """


@dataclass(frozen=True, eq=False)
class PopularityModel:
    counts: Scores  # (meals, foods): the number of distinct users who chose the food at the meal.

    @classmethod
    def fit(cls, choices: Choices) -> PopularityModel:
        shape = choices.meal_count, choices.food_count
        cells = np.ravel_multi_index((choices.distinct.meals, choices.distinct.foods), shape)
        counts = np.bincount(cells, minlength=shape[0] * shape[1])
        return cls(counts.reshape(shape).astype(np.float32))

    @cached_property
    def totals(self) -> Scores:
        return self.counts.sum(axis=0)

    @cached_property
    def ranking(self) -> Ids:
        """Each meal's food ids by descending `counts`, with ties broken by `totals`."""
        return np.array([np.lexsort((-self.totals, -counts)) for counts in self.counts])

    def recommend(
        self,
        history: History,
        meal: int,
        top_k: int,
        *,
        allowed: Mask | None = None,
        new_only: bool = False,
    ) -> Ids:
        is_eligible = self.get_eligible_mask(history, meal, allowed, new_only)
        return self.rank_foods(meal, is_eligible)[:top_k]

    def rank_foods(self, meal: int, is_eligible: Mask) -> Ids:
        return self.ranking[meal, :].compress(is_eligible[self.ranking[meal]])

    def get_eligible_mask(
        self, history: History, meal: int, allowed: Mask | None, new_only: bool
    ) -> Mask:
        """Returns a copy of `allowed`, without the foods of `history` at `meal` if `new_only`."""
        is_eligible = np.ones(self.counts.shape[1], bool) if allowed is None else allowed.copy()
        if new_only:
            is_eligible[history.get_meal_foods(meal)] = False
        return is_eligible


@dataclass(frozen=True, eq=False)
class ScoringModel(ABC):
    """Base class of models that rank by `score_foods`, with ties broken by popularity."""

    popular: PopularityModel

    @abstractmethod
    def score_foods(self, history: History, meal: int) -> Scores: ...

    def recommend(
        self,
        history: History,
        meal: int,
        top_k: int,
        *,
        allowed: Mask | None = None,
        new_only: bool = False,
    ) -> Ids:
        is_eligible = self.popular.get_eligible_mask(history, meal, allowed, new_only)
        foods = self.popular.rank_foods(meal, is_eligible)
        if not history:
            return foods[:top_k]
        return foods.take(select_top_k(self.score_foods(history, meal)[foods], top_k))


def select_top_k(scores: Scores, top_k: int) -> Ids:
    """Returns the indices of the `top_k` highest `scores`, in stable descending order."""
    if top_k >= len(scores):
        return (-scores).argsort(kind="stable")
    candidates = np.flatnonzero(scores >= np.partition(scores, -top_k)[-top_k])
    return candidates.take((-scores[candidates]).argsort(kind="stable")[:top_k])
