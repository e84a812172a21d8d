"""IRSH: user-based collaborative filtering, re-ranked by distance and Halal level.

Lee, Lee and Lee (2019), "Intelligent Recommendation System for Halal restaurants".
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Indices = NDArray[np.intp]

CANDIDATE_COUNT = 22  # The optimum reported in the paper.
_SHRINKAGE = 4  # Shrinks a prediction with little similarity weight towards the user's mean.
_DISLIKED_WEIGHT = 0.3


@dataclass(frozen=True)
class Interactions:
    """Visit counts and ratings, both of shape (users, places)."""

    visits: Floats
    ratings: Floats  # In [1, 5], or NaN if unrated.

    @property
    def preferences(self) -> Floats:
        """Implicit feedback: the logarithm of `visits`, down-weighted for ratings below 3."""
        rating_weights = np.interp(
            np.nan_to_num(self.ratings, nan=4), (1, 3), (_DISLIKED_WEIGHT, 1)
        )
        return np.log2(1 + self.visits) * rating_weights


def score_places(interactions: Interactions, user: int) -> Floats:
    """Returns each place's similarity-weighted preference, or zeros if `user` has no history."""
    preferences = interactions.preferences
    return _compute_similarities(preferences, user) @ preferences


def predict_ratings(interactions: Interactions, user: int) -> Floats:
    """Returns the rating of each place for `user`, rounded to an integer in [1, 5].

    Ratings are mean-centered: the paper's cosine on raw ratings is worse than the global mean.
    """
    rated = ~np.isnan(interactions.ratings)
    ratings = np.nan_to_num(interactions.ratings)
    counts = rated.sum(axis=1)
    global_mean = ratings.sum() / counts.sum() if counts.any() else 3.0
    means = np.where(counts, ratings.sum(axis=1) / np.maximum(counts, 1), global_mean)
    deviations = np.where(rated, ratings - means[:, None], 0.0)
    similarities = _compute_similarities(deviations, user)
    shift = similarities @ deviations / (np.abs(similarities) @ rated + _SHRINKAGE)
    return np.asarray(np.round(means[user] + shift)).clip(1, 5)


def rank_places(
    scores: Floats,
    distances: Floats,
    levels: Floats,
    count: int,
    candidate_count: int = CANDIDATE_COUNT,
) -> Indices:
    """Returns the indices of `count` places, best first.

    Selects `candidate_count` places by `scores`, keeps the nearest by `distances`, and sorts them
    by `levels`, the user's rank of each Halal level. Distance breaks ties in `scores`.
    """
    candidates = np.lexsort((distances, -scores))[: max(candidate_count, count)]
    nearest = candidates[np.argsort(distances[candidates], kind="stable")][:count]
    return nearest[np.argsort(levels[nearest], kind="stable")]


def _compute_similarities(rows: Floats, user: int) -> Floats:
    norms = np.linalg.norm(rows, axis=1)
    cosines: Floats = rows @ rows[user] / np.maximum(norms * norms[user], 1e-12)
    cosines[user] = 0
    return cosines
