"""Exports the taste graph as a 2D projection or as GraphML."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from recommender.taste.graph import FIXED_POINT_SCALE, TasteGraph


@dataclass(frozen=True)
class Node:
    id: str
    name: str
    category: str
    is_estimated: bool


def project_points(graph: TasteGraph, points: ArrayLike) -> NDArray[np.float64]:
    """Projects `points` onto the first two principal components of `graph.points`."""
    center = graph.points.mean(axis=0)
    centered = graph.points - center
    components = np.linalg.eigh(centered.T @ centered)[1][:, :-3:-1]
    return np.asarray((np.reshape(points, (-1, len(center))) - center) @ components)


def write_graphml(
    graph: TasteGraph, nodes: Sequence[Node], tastes: Sequence[str], path: Path
) -> None:
    """Writes the sparse graph. The attribute `joined` is a node's degree in the dense graph."""
    import networkx  # Slow to import, and the server only needs `project_points`.

    sparse: networkx.Graph[str] = networkx.Graph(cutoff=graph.cutoff / FIXED_POINT_SCALE)
    for node, shares, degree in zip(nodes, graph.points.tolist(), graph.degrees, strict=True):
        sparse.add_node(
            node.id,
            label=node.name,
            category=node.category,
            estimated=node.is_estimated,
            joined=int(degree),
            **dict(zip(tastes, shares, strict=True)),
        )
    for node, edges in zip(nodes, graph.edges, strict=True):
        for other, length in edges.items():
            sparse.add_edge(node.id, nodes[other].id, distance=length / FIXED_POINT_SCALE)
    networkx.write_graphml_xml(sparse, path, named_key_ids=True)
