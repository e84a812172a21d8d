"""LUFM, the latent-factor model of Nhung et al., "Approaches for Extending Recommendation Models
for Food Choices in Meals" (KDIR 2024), section 3.3.

score(user, food, meal) = a·b + a·c + c·b, with non-negative factors a, b and c. The paper fits
observed triples only, which drives every score to 1. Here an unobserved triple has target 0 and
weight 1, and an observed one has weight 1 + `confidence`. See `lufm_solver` for fitting.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import lapack
from scipy.optimize import nnls

from recommender.meals.base import ScoringModel
from recommender.meals.dataset import History, Scores

type Factors = NDArray[np.float32]


@dataclass(frozen=True)
class LufmSettings:
    factors: int = 45
    confidence: float = 20
    penalty: float = 200  # The L2 regularization weight.
    passes: int = 10
    non_negative: bool = True
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Lufm(ScoringModel):
    """User factors are solved per query (folding-in), so a new order needs no refit."""

    settings: LufmSettings
    foods: Factors
    meals: Factors

    def score_foods(self, history: History, meal: int) -> Scores:
        user = self.solve_user_factors(history)
        return np.asarray(self.foods @ (user + self.meals[meal]) + user @ self.meals[meal])

    def solve_user_factors(self, history: History) -> Factors:
        """Returns the factors that minimize the training loss on `history`."""
        pairs = np.unique(history.foods * len(self.meals) + history.meals)
        foods, meals = self.foods[pairs // len(self.meals)], self.meals[pairs % len(self.meals)]
        confidence = self.settings.confidence
        gram, linear = self._background_loss
        slopes = foods + meals
        residuals = 1 + confidence - confidence * (foods * meals).sum(axis=1)
        # With H = RᵀR, minimizing ½aᵀHa - aᵀt is least squares on Ra = R⁻ᵀt.
        cholesky = lapack.dpotrf(gram + confidence * (slopes.T @ slopes))[0]
        target = lapack.dtrtrs(cholesky, residuals @ slopes - linear, trans=1)[0]
        solve = nnls if self.settings.non_negative else lapack.dtrtrs
        return np.asarray(solve(cholesky, target)[0], np.float32)

    @cached_property
    def _background_loss(self) -> tuple[Factors, Factors]:
        return compute_background_loss(self.foods, self.meals, self.settings.penalty)


def compute_background_loss(
    left: Factors, right: Factors, penalty: float
) -> tuple[Factors, Factors]:
    """Returns G and h such that ½xᵀGx + xᵀh is the loss of factors x with no observed triples.

    The sum over all row pairs of `left` and `right` is computed from their Gram matrices, which
    makes fitting linear in the number of choices.
    """
    left_gram, right_gram = left.T @ left, right.T @ right
    left_sum, right_sum = (np.ones(len(factors), np.float32) @ factors for factors in (left, right))
    cross = np.outer(left_sum, right_sum)
    gram = len(right) * left_gram + len(left) * right_gram + cross + cross.T
    gram[np.diag_indices_from(gram)] += penalty
    linear = left_gram @ right_sum + right_gram @ left_sum
    return gram.astype(np.float32), linear.astype(np.float32)
