"""Similarity in taste, as a ranking signal."""

import numpy as np
from numpy.typing import NDArray

DISTANCE_SCALE = 0.2  # The Manhattan distance at which similarity falls to 1/e.


def compute_similarities[T: np.floating](rows: NDArray[T], columns: NDArray[T]) -> NDArray[T]:
    """Returns a matrix of values from 0 to 1 for two lists of taste shares. NaN shares give 0."""
    distances = np.abs(rows.T[:, :, None] - columns.T[:, None, :], order="C").sum(axis=0)
    similarities: NDArray[T] = np.fmax(np.exp(distances / -DISTANCE_SCALE), 0)
    return similarities
