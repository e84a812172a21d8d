from functools import partial
from itertools import islice

import networkx as nx
import numpy as np

from recommender.taste import search
from recommender.taste.graph import build_graph
from recommender.taste.search import AStar


def test_the_bfs_agrees_with_networkx_on_the_allowed_dishes(graph, distances, query_points):
    allowed = np.arange(len(graph)) % 3 > 0
    tight = build_graph(graph.points, 0.45)  # So that the search has to go several levels deep.
    joined = nx.Graph(distances <= tight.cutoff).subgraph(np.flatnonzero(allowed).tolist())
    for query_point in query_points:
        ranks = graph.get_point_distances(query_point).argsort(kind="stable").argsort()
        nearest_first = partial(sorted, key=ranks.item)
        start = nearest_first(joined)[0]
        edges = nx.bfs_edges(joined, start, sort_neighbors=nearest_first)
        expected = [start, *(dish for _, dish in islice(edges, search.BFS_LIMIT - 1))]
        assert search.recommend_dishes(tight, query_point, allowed) == expected


def test_customers_with_different_tastes_get_different_dishes(graph):
    all_allowed = np.ones(len(graph), bool)
    firsts = {search.recommend_dishes(graph, corner, all_allowed)[0] for corner in np.eye(6)}
    assert firsts == set(graph.points.argmax(axis=0))


def test_a_star_finds_paths_as_short_as_networkx_does(graph, networkx_graph):
    shortest = nx.single_source_dijkstra_path_length(networkx_graph, graph.hub)
    for goal in range(0, len(graph), 7):
        path = AStar(graph.edges, graph.get_dish_distances(goal).tolist(), {}).find_path(
            graph.hub, goal
        )
        assert (nx.path_weight(networkx_graph, path, "weight") if path else None) == shortest.get(
            goal
        )


def test_alternatives_lead_from_the_customer_back_to_the_hub(graph, networkx_graph, query_points):
    for query_point in query_points:
        path = search.find_alternatives(graph, query_point, np.ones(len(graph), bool), {})
        point_distances = graph.get_point_distances(query_point)
        assert point_distances[path[0]] == point_distances[graph.reachable].min()
        assert path[-1] == graph.hub
        assert nx.is_simple_path(networkx_graph, path)


def test_an_unreachable_goal_falls_back_to_the_nearest_reachable_dish():
    line = [[sweet, 1 - sweet, 0, 0, 0, 0] for sweet in (0.0, 0.1, 0.2, 0.3, 1.0)]
    graph = build_graph(line, 0.2)
    assert search.find_alternatives(graph, line[4], np.ones(5, bool), {}) == [3, 2, 1]
    assert search.find_alternatives(graph, line[4], np.array([1, 1, 0, 1, 1], bool), {}) == [3, 1]


def test_a_cost_decrease_at_a_closed_node_propagates_to_the_goal():
    hub, liked, middle, next_, goal = range(5)
    lengths = {(hub, middle): 10, (hub, liked): 8, (liked, middle): 5, (middle, next_): 2}
    edges = [{} for _ in range(5)]
    for (one, other), length in {**lengths, (next_, goal): 20}.items():
        edges[one][other] = edges[other][one] = length
    # The preferred dish has a high heuristic, so `middle` and `next_` are closed before it.
    heuristic = [15, 15, 5, 3, 0]

    assert AStar(edges, heuristic, {}).find_path(hub, goal) == [hub, middle, next_, goal]
    discounted = AStar(edges, heuristic, {liked: 0.5})
    assert discounted.find_path(hub, goal) == [hub, liked, middle, next_, goal]
    assert discounted.costs[goal] == 4 + 5 + 2 + 20


def test_propagation_occurs_only_with_discounts(monkeypatch):
    graph = build_graph(np.random.default_rng(0).dirichlet(np.ones(6), 300))
    improved = []
    propagate = AStar._propagate_costs
    monkeypatch.setattr(
        AStar, "_propagate_costs", lambda s, d: (improved.extend(d), propagate(s, d))
    )

    def count_improvements(preferences):
        improved.clear()
        for query_point in graph.points:
            search.find_alternatives(graph, query_point, np.ones(len(graph), bool), preferences)
        return len(improved)

    assert count_improvements({}) == 0
    assert count_improvements(dict.fromkeys(range(0, len(graph), 4), 1.0)) > 0
