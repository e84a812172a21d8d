"""The methods with which `sufra evaluate` compares the chat's suggestions."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from recommender.taste import search
from recommender.taste.graph import build_graph

ALS_FACTORS = (16, 64)
ALS_PENALTIES = (10, 100, 300)
ALS_CONFIDENCES = (2, 8)

type Values = NDArray[np.float64]
# Ranks dish indices, given a customer's count of each dish and whether only new ones are eligible.
type Baseline = Callable[[Values, bool], list[int]]


def create_best_sellers(order_counts: Values) -> Baseline:
    """`order_counts` has shape (customers, dishes)."""
    return partial(_rank_by_score, order_counts.sum(axis=0))


def create_printed_search(points: Values) -> Baseline:
    """The taste graph as printed: its cutoff joins every pair, and the BFS starts at the hub.

    So the hub is followed by the other dishes in menu order, whoever the customer is.
    """
    nodes = np.flatnonzero(~np.isnan(points[:, 0]))
    scores = np.zeros(len(points))
    scores[nodes] = 1
    if len(nodes):
        scores[nodes[build_graph(points[nodes]).hub]] = 2
    return partial(_rank_by_score, scores)


def create_repaired_search(points: Values) -> Baseline:
    """The repaired BFS and A*, from the mean of a customer's `points`. Unknown points are NaN."""
    nodes = np.flatnonzero(~np.isnan(points[:, 0]))
    graph = build_graph(points[nodes])

    def rank_dishes(counts: Values, new_only: bool) -> list[int]:
        if not (weights := counts[nodes]).any():
            return []
        point = np.average(graph.points, axis=0, weights=weights)
        allowed = (weights == 0) | (not new_only)
        found = search.find_alternatives(graph, point, allowed, {}) if new_only else []
        found += search.recommend_dishes(graph, point, allowed)
        return [int(nodes[node]) for node in dict.fromkeys(found)]

    return rank_dishes


def iter_als_models(order_counts: Values) -> Iterator[Baseline]:
    """Yields implicit's ALS for each of a grid of settings, or nothing if it is not installed."""
    if not find_spec("implicit"):
        return
    from implicit.cpu.als import AlternatingLeastSquares

    def rank_dishes(model: AlternatingLeastSquares, counts: Values, new_only: bool) -> list[int]:
        user = model.recalculate_user(0, sparse.csr_matrix(np.log2(1 + counts)))
        return _rank_by_score(model.item_factors @ user, counts, new_only)

    for factors, penalty, confidence in product(ALS_FACTORS, ALS_PENALTIES, ALS_CONFIDENCES):
        model = AlternatingLeastSquares(factors, penalty, confidence, num_threads=1, random_state=0)
        model.fit(sparse.csr_matrix(np.log2(1 + order_counts)), show_progress=False)
        yield partial(rank_dishes, model)


def _rank_by_score(scores: Values, counts: Values, new_only: bool) -> list[int]:
    ranked = (-scores).argsort(kind="stable")
    return list((ranked[counts[ranked] == 0] if new_only else ranked).tolist())
