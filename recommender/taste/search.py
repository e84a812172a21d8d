"""The paper's searches of the taste graph: a bounded BFS, and A* with cost propagation."""

import heapq
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from recommender.taste.graph import FixedPoint, Mask, TasteGraph

BFS_LIMIT = 10
MAX_DISCOUNT = 0.8  # The fraction of an edge's length deducted at a preference of 1.


def recommend_dishes(
    graph: TasteGraph, point: ArrayLike, allowed: Mask, limit: int = BFS_LIMIT
) -> list[int]:
    """Returns up to `limit` `allowed` dishes by BFS from the one nearest to `point`.

    The paper starts at the hub, which gives every customer the same list. Here neighbours are also
    visited in order of their distance to `point`.
    """
    if not allowed.any():
        return []
    distances = graph.get_point_distances(point)
    visited = [_find_nearest(distances, allowed)]
    unvisited = allowed.copy()
    unvisited[visited] = False
    queue = deque(visited)
    while queue and len(visited) < limit:
        is_adjacent = graph.get_dish_distances(queue.popleft()) <= graph.cutoff
        neighbours = np.flatnonzero(unvisited & is_adjacent)
        selected = neighbours[distances[neighbours].argsort(kind="stable")[: limit - len(visited)]]
        unvisited[selected] = False
        visited += selected.tolist()
        queue += selected.tolist()
    return visited


def find_alternatives(
    graph: TasteGraph, point: ArrayLike, allowed: Mask, preferences: Mapping[int, float]
) -> list[int]:
    """Returns the `allowed` dishes on the A* path from the hub to `point`, in reverse order.

    The goal is the reachable allowed dish nearest to `point`. `preferences` maps dishes to values
    in [0, 1], which discount the edges that lead to them.
    """
    if not allowed.any() or not (goals := allowed & graph.reachable).any():
        return []
    goal = _find_nearest(graph.get_point_distances(point), goals)
    discounts = {dish: MAX_DISCOUNT * preference for dish, preference in preferences.items()}
    search = AStar(graph.edges, graph.get_dish_distances(goal).tolist(), discounts)
    return [dish for dish in reversed(search.find_path(graph.hub, goal)) if allowed[dish]]


@dataclass
class AStar:
    """A single-use search. An edge costs its length × (1 - the discount of its target).

    Discounts make `heuristic` inconsistent, so the cost of a closed node can decrease. As in the
    paper, the node is not reopened: the decrease is propagated to its descendants.
    """

    edges: Sequence[Mapping[int, float]]
    heuristic: Sequence[float]
    discounts: Mapping[int, float]
    costs: dict[int, float] = field(default_factory=dict, init=False)
    _parents: dict[int, int] = field(default_factory=dict, init=False)
    _closed: set[int] = field(default_factory=set, init=False)
    _open: list[tuple[float, int]] = field(default_factory=list, init=False)

    def find_path(self, start: int, goal: int) -> list[int]:
        """Returns the nodes from `start` to `goal`, or an empty list if there is no path."""
        self.costs[start] = 0
        self._open.append((self.heuristic[start], start))
        while self._open:
            _, dish = heapq.heappop(self._open)
            if dish == goal:
                path = [goal]
                while path[-1] != start:
                    path.append(self._parents[path[-1]])
                return path[::-1]
            if dish not in self._closed:
                self._closed.add(dish)
                self._propagate_costs(self._relax_edges(dish))
        return []

    def _relax_edges(self, dish: int) -> list[int]:
        """Relaxes the edges of `dish`, and returns the closed nodes whose cost decreased."""
        improved = []
        costs, base_cost = self.costs, self.costs[dish]
        for other, length in self.edges[dish].items():
            cost = base_cost + length * (1 - self.discounts.get(other, 0))
            if other not in costs or cost < costs[other]:
                costs[other], self._parents[other] = cost, dish
                if other in self._closed:
                    improved.append(other)
                else:
                    heapq.heappush(self._open, (cost + self.heuristic[other], other))
        return improved

    def _propagate_costs(self, improved: list[int]) -> None:
        while improved:
            improved += self._relax_edges(improved.pop())


def _find_nearest(distances: FixedPoint, mask: Mask) -> int:
    return int(np.where(mask, distances, np.iinfo(distances.dtype).max).argmin())
