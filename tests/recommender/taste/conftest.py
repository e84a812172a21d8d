import networkx as nx
import numpy as np
import pytest

from recommender.taste.graph import build_graph


@pytest.fixture(params=[12, 90, 400])  # The last takes several blocks.
def graph(request):
    return build_graph(np.random.default_rng(request.param).dirichlet(np.ones(6), request.param))


@pytest.fixture
def distances(graph):
    """All pairwise distances, by brute force."""
    units = graph.coordinates.T.astype(int)
    return np.abs(units[:, None] - units).sum(axis=2)


@pytest.fixture
def networkx_graph(graph):
    return nx.Graph(
        {n: {m: {"weight": w} for m, w in e.items()} for n, e in enumerate(graph.edges)}
    )


@pytest.fixture
def query_points():
    return np.random.default_rng(1).dirichlet(np.ones(6), 8)
