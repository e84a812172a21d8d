"""Hyperparameter search by NDCG on validation splits."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from math import sqrt

from recommender.meals.base import Recommender
from recommender.meals.dataset import Choices
from recommender.meals.ease import Ease
from recommender.meals.lufm import LufmSettings
from recommender.meals.lufm_solver import fit_lufm
from recommender.meals.metrics import Evaluation
from recommender.meals.neighbourhood_model import Nufm
from recommender.meals.splitting import Split, Task, create_validation_splits

MIN_BASKETS = 50  # With fewer, the result is noise, so the initial value is kept.
MAX_SCORES = 200_000_000  # Bounds baskets × foods for each trial.
MAX_STEPS = 4
NDCG_TOP_K = 20  # Longer than any served list, to reduce variance.


@dataclass(frozen=True)
class Tuner:
    choices: Choices
    splits: list[Split]

    @classmethod
    def from_choices(cls, choices: Choices, task: Task, basket_count: int) -> Tuner:
        """Falls back to `Task.NEW_FOODS` if `task` has fewer than `MIN_BASKETS` baskets."""
        basket_count = min(basket_count, MAX_SCORES // max(choices.food_count, 1))
        for candidate_task in dict.fromkeys([task, Task.NEW_FOODS]):
            splits = create_validation_splits(choices, candidate_task, basket_count)
            if sum(len(split.baskets) for split in splits) >= MIN_BASKETS:
                return cls(choices, splits)
        return cls(choices, [])

    def tune_neighbour_count(self) -> int:
        return round(self._hill_climb(lambda log, k: Nufm.fit(log, round(k)), start=90, ratio=2))

    def tune_ease_penalty(self) -> float:
        return self._hill_climb(Ease.fit, start=self._penalty_scale / 4, ratio=3)

    def tune_lufm(self, settings: LufmSettings) -> LufmSettings:
        """Returns `settings` with the best `penalty`, which varies widely between logs."""

        def fit(log: Choices, penalty: float) -> Recommender:
            return fit_lufm(log, replace(settings, penalty=penalty))

        penalty = self._hill_climb(fit, start=self._penalty_scale / 2, ratio=1.5)
        return replace(settings, penalty=penalty)

    @property
    def _penalty_scale(self) -> float:
        """Sampling noise, which the penalty suppresses, grows as the square root of the size."""
        return sqrt(len(self.choices.distinct) + 1)

    def _hill_climb(
        self, fit: Callable[[Choices, float], Recommender], start: float, ratio: float
    ) -> float:
        """Hill-climbs from `start`, multiplying or dividing by `ratio` while NDCG improves."""

        @cache
        def compute_ndcg(step: int) -> float:
            value = start * ratio**step
            return sum(
                Evaluation.from_model(fit(split.train, value), split, NDCG_TOP_K).ndcg
                * len(split.baskets)
                for split in self.splits
            )

        step = 0
        for direction in 1, -1:
            while abs(step) < MAX_STEPS and compute_ndcg(step + direction) > compute_ndcg(step):
                step += direction
        return start * ratio**step
