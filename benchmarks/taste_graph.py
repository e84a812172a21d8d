"""The taste graph against a baseline: the paper's algorithm on networkx.

The baseline is optimized where that leaves the algorithm unchanged: scipy computes the distances,
edges are added in bulk, and it uses the corrected cutoff, which halves the edge count.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.measurement import get_peak_rss_bytes, run_in_subprocess
from recommender.taste import search
from recommender.taste.graph import TasteGraph, build_graph

PAPER_DISH_COUNT, LARGE_DISH_COUNT = 920, 20_000
QUERY_COUNT = 40
MIN_SPEEDUP, MAX_MEGABYTES = 10, 500


def generate_points(count: int, seed: int = 0) -> Any:
    """Returns `count` uniform random vectors normalized to sum to 1, like the paper's data."""
    values = np.random.default_rng(seed).random((count, 6))
    return values / values.sum(axis=1, keepdims=True)


def build_baseline_graph(points: Any) -> tuple[Any, int]:
    import networkx
    from scipy.spatial.distance import pdist

    distances = pdist(points, "cityblock")
    is_edge = distances <= min(distances.mean(), np.median(distances))
    sources, targets = (ends[is_edge].tolist() for ends in np.triu_indices(len(points), 1))
    graph: Any = networkx.empty_graph(len(points))
    graph.add_weighted_edges_from(zip(sources, targets, distances[is_edge].tolist(), strict=True))
    return graph, max(graph, key=graph.degree)


def query_baseline_graph(graph: Any, hub: int, points: Any, query_point: Any) -> list[int]:
    import networkx

    goal = int(np.abs(points - query_point).sum(axis=1).argmin())
    to_goal = np.abs(points - points[goal]).sum(axis=1).tolist()
    networkx.astar_path(graph, hub, goal, lambda dish, _: to_goal[dish])
    visited, queue = [], [hub]
    while queue:
        visited.append(dish := queue.pop(0))
        if len(visited) == search.BFS_LIMIT:
            break
        queue += [other for other in graph[dish] if other not in queue and other not in visited]
    return visited


def build_taste_graph(points: Any) -> TasteGraph:
    graph = build_graph(points)
    assert graph.reachable.any()  # Forces the lazy computation of the edges.
    return graph


def query_taste_graph(graph: TasteGraph, query_point: Any) -> list[int]:
    allowed = np.ones(len(graph), bool)
    search.find_alternatives(graph, query_point, allowed, {})
    return search.recommend_dishes(graph, query_point, allowed)


def measure_min_seconds(task: Callable[[], Any], repeats: int = 5) -> tuple[float, Any]:
    """Returns the minimum CPU time of `repeats` calls of `task`, and its result."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        result = task()
        times.append(time.process_time() - start)
    return min(times), result


def measure_large_menu() -> tuple[float, float, float]:
    """Returns build seconds, seconds per query, and the process's peak memory in megabytes."""
    build, graph = measure_min_seconds(
        lambda: build_taste_graph(generate_points(LARGE_DISH_COUNT)), 1
    )
    query, _ = measure_min_seconds(
        lambda: [query_taste_graph(graph, c) for c in generate_points(QUERY_COUNT, 1)], 1
    )
    return build, query / QUERY_COUNT, get_peak_rss_bytes() / 2**20


def main() -> None:
    large_build, large_query, megabytes = run_in_subprocess(measure_large_menu)

    points, query_points = generate_points(PAPER_DISH_COUNT), generate_points(QUERY_COUNT, 1)
    baseline_build, (dense, hub) = measure_min_seconds(lambda: build_baseline_graph(points))
    build, graph = measure_min_seconds(lambda: build_taste_graph(points))
    baseline_query, baseline_results = measure_min_seconds(
        lambda: [query_baseline_graph(dense, hub, points, c) for c in query_points], 2
    )
    query, results = measure_min_seconds(
        lambda: [query_taste_graph(graph, c) for c in query_points]
    )
    nearest = [set(np.abs(points - c).sum(axis=1).argsort()[:10]) for c in query_points]

    print(f"{PAPER_DISH_COUNT} dishes{'printed':>27}{'Sufra':>10}{'ratio':>8}")
    rows = {
        "Build": (baseline_build, build),
        "A* and BFS": (baseline_query / QUERY_COUNT, query / QUERY_COUNT),
    }
    for name, (slow, fast) in rows.items():
        print(f"{name + ', ms':27}{slow * 1e3:10.2f}{fast * 1e3:10.2f}{slow / fast:8.1f}")
    found = [
        np.mean(list(map(len, map(set.intersection, nearest, rankings, strict=True))))
        for rankings in (baseline_results, results)
    ]
    print(f"{'Of the ten nearest, found':27}{found[0]:10.2f}{found[1]:10.2f}")
    print(
        f"{LARGE_DISH_COUNT:,} dishes: {large_build:.1f} s to build, "
        f"{large_query * 1e3:.1f} ms per query, {megabytes:.0f} MB peak"
    )
    if min(slow / fast for slow, fast in rows.values()) < MIN_SPEEDUP or megabytes > MAX_MEGABYTES:
        sys.exit(f"The targets are {MIN_SPEEDUP} times faster and under {MAX_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
