"""The taste graph of Naresh et al., "Understanding user Taste Preferences for Food Recommendation".

Two dishes are adjacent if the Manhattan distance between their taste shares is at most `cutoff`.
That dense graph has about half of all pairs, so its edges are computed on demand. A sparse graph
stores the `NEIGHBOUR_COUNT` shortest edges of each dish.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

# Fixed-point shares make distances exact integers with a small range, so a histogram gives their
# median without storing all pairs.
FIXED_POINT_SCALE = 10_000
NEIGHBOUR_COUNT = 10
_BLOCK_CELLS = 1 << 17  # Distances per block, sized to fit the CPU cache.

type FixedPoint = NDArray[np.int16]
type Mask = NDArray[np.bool_]
type Indices = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class TasteGraph:
    """Dishes are row indices of `points`. Distances are scaled by `FIXED_POINT_SCALE`."""

    coordinates: FixedPoint  # (tastes, dishes)
    cutoff: int
    degrees: Indices  # (dishes,): the number of other dishes within `cutoff`.
    nearest: Indices  # (dishes, neighbours): unordered, and possibly beyond `cutoff`.

    def __len__(self) -> int:
        return len(self.degrees)

    @cached_property
    def points(self) -> NDArray[np.float64]:
        return self.coordinates.T / FIXED_POINT_SCALE

    @cached_property
    def hub(self) -> int:
        """The dish of maximum degree."""
        return int(self.degrees.argmax())

    @cached_property
    def edges(self) -> list[dict[int, int]]:
        """The sparse graph's adjacency list: each dish's distances by neighbour."""
        differences = self.coordinates[:, self.nearest] - self.coordinates[:, :, None]
        lengths = np.abs(differences).sum(axis=0)
        edges: list[dict[int, int]] = [{} for _ in range(len(self))]
        for dish, row in enumerate(zip(self.nearest.tolist(), lengths.tolist(), strict=True)):
            for other, length in zip(*row, strict=True):
                if length <= self.cutoff:
                    edges[dish][other] = edges[other][dish] = length
        return edges

    @cached_property
    def reachable(self) -> Mask:
        """The connected component of `hub` in the sparse graph."""
        visited, frontier = {self.hub}, {self.hub}
        while frontier:
            frontier = {other for dish in frontier for other in self.edges[dish]} - visited
            visited |= frontier
        return np.isin(np.arange(len(self)), list(visited))

    def get_point_distances(self, point: ArrayLike) -> FixedPoint:
        return self._compute_distances(_convert_to_fixed_point(point))

    def get_dish_distances(self, dish: int) -> FixedPoint:
        return self._compute_distances(self.coordinates[:, dish])

    def _compute_distances(self, point: FixedPoint) -> FixedPoint:
        return np.abs(self.coordinates - point[:, None]).sum(axis=0, dtype=np.int16)


def build_graph(points: ArrayLike, cutoff: float | None = None) -> TasteGraph:
    """`points` has shape (dishes, tastes). `cutoff` defaults to min(mean, median) of distances."""
    coordinates = np.ascontiguousarray(_convert_to_fixed_point(points).T)
    limit = _compute_cutoff(coordinates) if cutoff is None else round(cutoff * FIXED_POINT_SCALE)
    count = coordinates.shape[1]
    neighbour_count = max(0, min(NEIGHBOUR_COUNT, count - 1))
    degrees, nearest = np.empty(count, np.intp), np.empty((count, neighbour_count), np.intp)
    for rows in _iter_row_blocks(count):
        block = _compute_pairwise_distances(coordinates[:, rows], coordinates)
        np.fill_diagonal(block[:, rows], np.iinfo(np.int16).max)
        degrees[rows] = (block <= limit).sum(axis=1, dtype=np.int32)
        nearest[rows] = block.argpartition(neighbour_count, axis=1)[:, :neighbour_count]
    return TasteGraph(coordinates, limit, degrees, nearest)


def _compute_cutoff(coordinates: FixedPoint) -> int:
    counts = np.zeros(3 * FIXED_POINT_SCALE, np.int64)
    for rows in _iter_row_blocks(coordinates.shape[1]):
        diagonal_block = _compute_pairwise_distances(coordinates[:, rows], coordinates[:, rows])
        upper_block = _compute_pairwise_distances(coordinates[:, rows], coordinates[:, rows.stop :])
        is_upper = ~np.tri(len(diagonal_block), dtype=bool)
        for distances in diagonal_block[is_upper], upper_block.ravel():
            counts += np.bincount(distances, minlength=len(counts))
    pair_count = int(counts.sum())
    if not pair_count:
        return 0
    middle = np.searchsorted(counts.cumsum(), [(pair_count + 1) // 2, pair_count // 2 + 1])
    return int(min(float(counts @ np.arange(len(counts))) / pair_count, float(middle.mean())))


def _iter_row_blocks(count: int) -> Iterator[slice]:
    height = max(1, _BLOCK_CELLS // max(1, count))
    return (slice(top, top + height) for top in range(0, count, height))


def _compute_pairwise_distances(rows: FixedPoint, columns: FixedPoint) -> FixedPoint:
    total = np.zeros((rows.shape[1], columns.shape[1]), np.int16)
    for row_values, column_values in zip(rows, columns, strict=True):
        differences = row_values[:, None] - column_values
        total += np.abs(differences, out=differences)
    return total


def _convert_to_fixed_point(shares: ArrayLike) -> FixedPoint:
    return np.asarray(np.rint(np.asarray(shares) * FIXED_POINT_SCALE), np.int16)
