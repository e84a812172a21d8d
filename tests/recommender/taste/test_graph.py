import networkx as nx
import numpy as np
import pytest

from recommender.taste import search
from recommender.taste.graph import NEIGHBOUR_COUNT, build_graph


def test_the_cutoff_is_the_lesser_of_the_mean_and_median_distance(graph, distances):
    pairs = distances[np.triu_indices(len(graph), 1)]
    assert graph.cutoff == int(min(pairs.mean(), np.median(pairs)))


def test_the_hub_has_the_most_dishes_within_the_cutoff(graph, distances):
    joined = (distances <= graph.cutoff).sum(axis=1) - 1
    assert graph.degrees.tolist() == joined.tolist()
    assert joined[graph.hub] == joined.max()


def test_each_dish_keeps_its_shortest_edges_and_none_past_the_cutoff(graph, distances):
    for dish, edges in enumerate(graph.edges):
        shortest = [
            d for d in sorted(distances[dish])[1 : NEIGHBOUR_COUNT + 1] if d <= graph.cutoff
        ]
        assert sorted(edges.values())[: len(shortest)] == shortest
        assert all(length == distances[dish, m] <= graph.cutoff for m, length in edges.items())


def test_the_hubs_component_agrees_with_networkx(graph, networkx_graph):
    assert set(np.flatnonzero(graph.reachable)) == nx.node_connected_component(
        networkx_graph, graph.hub
    )


def test_the_cutoff_changes_what_is_recommended():
    desserts = [[0.9, 0.1, 0, 0, 0, 0], [0.8, 0.1, 0.1, 0, 0, 0]]
    mains = [[0.1, 0.5, 0, 0, 0.4, 0], [0, 0.5, 0.1, 0, 0.4, 0], [0, 0.6, 0, 0, 0.4, 0]]

    def recommend_with_cutoff(cutoff):
        graph = build_graph(desserts + mains, cutoff)
        return search.recommend_dishes(graph, desserts[0], np.ones(5, bool))

    assert recommend_with_cutoff(0.1) == [0]
    assert recommend_with_cutoff(None) == [0, 1]
    assert recommend_with_cutoff(2) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("count", [0, 1, 2, 30])
def test_tiny_menus_and_identical_dishes_still_make_a_graph(count):
    point = [1, 0, 0, 0, 0, 0]
    graph, all_allowed = build_graph(np.tile(point, (count, 1))), np.ones(count, bool)
    assert len(search.recommend_dishes(graph, point, all_allowed)) == min(count, search.BFS_LIMIT)
    assert bool(search.find_alternatives(graph, point, all_allowed, {})) == bool(count)
