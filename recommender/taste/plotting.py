"""Plots the taste graph on its first two principal components."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from numpy.typing import NDArray

from recommender.taste.export import Node, project_points
from recommender.taste.graph import FIXED_POINT_SCALE, TasteGraph

_TASTE_COLORS = ("#d1495b", "#2a7f9e", "#d9a400", "#4a3728", "#8a5fbf", "#4c8b3f")
_MAX_LABELS = 150
_MAX_REPELLED_NODES = 1000  # Repulsion is quadratic in the nodes, so larger graphs skip it.
_LABEL_OFFSETS = ((0, 10), (0, -10), (8, 0), (-8, 0), (6, 8), (-6, 8), (6, -8), (-6, -8))


def plot_graph(
    graph: TasteGraph, nodes: Sequence[Node], tastes: Sequence[str], title: str, path: Path
) -> None:
    """Writes the plot to `path`, whose suffix selects the format."""
    figure = Figure(figsize=(14, 9), dpi=130)
    FigureCanvasAgg(figure)
    axes = figure.add_axes((0.02, 0.06, 0.96, 0.85))
    axes.set_axis_off()
    positions = _repel_points(project_points(graph, graph.points))
    pairs = [(i, j) for i, edges in enumerate(graph.edges) for j in edges if i < j]
    lines = positions[np.array(pairs, int).reshape(-1, 2)]
    axes.add_collection(LineCollection(lines, colors="#d8cfc0", linewidths=0.6, zorder=1))
    dominant_tastes = graph.points.argmax(axis=1)
    size = float(np.clip(9000 / len(nodes), 4, 110))
    for index, (taste, color) in enumerate(zip(tastes, _TASTE_COLORS, strict=True)):
        if len(group := positions[dominant_tastes == index]):
            axes.scatter(
                group[:, 0], group[:, 1], s=size, c=color, label=f"Above all {taste}", zorder=2
            )
    x, y = positions[graph.hub]
    axes.scatter(x, y, size + 130, label="Most connected", c="none", edgecolors="black", zorder=3)
    axes.margins(0.07)
    axes.autoscale_view()
    _draw_labels(axes, graph, positions, nodes, np.sqrt(size) * figure.dpi / 72)

    figure.legend(loc="lower center", ncols=len(tastes) + 1, frameon=False)
    heading = f"The taste graph of {title}"
    figure.text(0.02, 0.955, heading, size=17, weight="bold", parse_math=False)
    estimated = sum(node.is_estimated for node in nodes)
    caption = (
        f"{len(nodes):,} dishes ({estimated:,} with estimated tastes), each joined to its nearest "
        f"within the cutoff of {graph.cutoff / FIXED_POINT_SCALE:.2f}. "
        "Overlapping dishes are moved apart."
    )
    figure.text(0.02, 0.927, caption, size=10, color="#555555")
    figure.savefig(path, facecolor="white")


def _repel_points(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Scales `points` to the unit square, and moves overlapping points apart."""
    positions: NDArray[np.float64] = points - points.min(axis=0)
    positions /= np.maximum(positions.max(axis=0), 1e-9)
    if len(positions) > _MAX_REPELLED_NODES:
        return positions
    min_distance = 0.55 / np.sqrt(len(positions))
    positions += np.random.default_rng(0).normal(0, 1e-4, positions.shape)  # Separates duplicates.
    for _ in range(60):
        differences = positions[:, None] - positions
        distances = np.maximum(np.hypot(differences[..., 0], differences[..., 1]), 1e-9)
        overlaps = np.maximum(min_distance - distances, 0) / distances
        positions += 0.3 * (differences * overlaps[..., None]).sum(axis=1)
    return positions


def _draw_labels(
    axes: Any, graph: TasteGraph, positions: NDArray[np.float64], nodes: Sequence[Node], size: float
) -> None:
    """Labels the hub and the dishes of lowest degree, where no marker of `size` pixels overlaps."""
    pixels = axes.transData.transform(positions[:_MAX_REPELLED_NODES])
    occupied = [Bbox.from_bounds(x - size / 2, y - size / 2, size, size) for x, y in pixels]
    for index in dict.fromkeys([graph.hub, *graph.degrees.argsort()[:_MAX_LABELS].tolist()]):
        for dx, dy in _LABEL_OFFSETS:
            label = axes.annotate(
                nodes[index].name[:32],
                positions[index],
                (dx, dy * 1.2),
                textcoords="offset points",
                ha=("right", "center", "left")[np.sign(dx) + 1],
                va="center",
                bbox={"color": "white", "alpha": 0.75, "pad": 0.5},
                size=9 if len(nodes) < 60 else 7,
                parse_math=False,
            )
            box = label.get_window_extent()
            if index == graph.hub or not box.count_overlaps(occupied):
                occupied.append(box)
                break
            label.remove()
