"""A menu's six tastes, projected onto their two principal components."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from recommender.taste.export import project_points
from restaurant.ordering.menu import TASTES, Dish
from restaurant.ordering.shop import Restaurant
from restaurant.service.application import UnitOfWork
from restaurant.service.recommendations.tastes import get_menu_graph, list_customer_taste_points

MIN_DISHES = 3
MAX_DISHES = 400  # A larger menu is sampled at even intervals, to keep the map legible.
EDGES_PER_DISH = 3
_MIN_LABEL_WEIGHT = 0.3  # The minimum loading for a second taste to be named on an axis.

Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    low: tuple[str, ...]  # The tastes that grow towards each end.
    high: tuple[str, ...]


@dataclass(frozen=True)
class TasteMap:
    """Coordinates run from 0 to 1."""

    restaurant: str
    dishes: list[tuple[Dish, Point]]
    omitted_count: int  # Dishes without tastes, or beyond MAX_DISHES.
    edges: list[tuple[Point, Point]]
    customers: list[Point]
    x_axis: Axis
    y_axis: Axis


def build_taste_map(unit: UnitOfWork, restaurant: Restaurant) -> TasteMap | None:
    """Returns None if fewer than `MIN_DISHES` dishes have tastes."""
    menu_graph = get_menu_graph(restaurant.menu)
    dish_count = len(menu_graph.dishes)
    if dish_count < MIN_DISHES:
        return None
    graph = menu_graph.graph
    projected = project_points(
        graph, [*graph.points, *list_customer_taste_points(unit, restaurant)]
    )
    loadings = project_points(graph, np.eye(len(TASTES))) - project_points(
        graph, np.zeros(len(TASTES))
    )
    center, extent = (projected.min(axis=0) + projected.max(axis=0)) / 2, np.ptp(projected, axis=0)
    points = [(x, y) for x, y in (0.5 + (projected - center) / np.maximum(extent, 0.01)).tolist()]

    sampled_nodes = range(0, dish_count, -(-dish_count // MAX_DISHES))
    edges = set()
    for node in sampled_nodes:
        lengths = graph.edges[node]
        nearest = sorted(
            (other for other in lengths if other in sampled_nodes), key=lengths.__getitem__
        )
        edges |= {(min(node, other), max(node, other)) for other in nearest[:EDGES_PER_DISH]}
    return TasteMap(
        restaurant=restaurant.name,
        dishes=[(menu_graph.dishes[node], points[node]) for node in sampled_nodes],
        omitted_count=len(restaurant.menu.dishes) - len(sampled_nodes),
        edges=[(points[one], points[other]) for one, other in sorted(edges)],
        customers=points[dish_count:],
        x_axis=_label_axis(loadings[:, 0]),
        y_axis=_label_axis(loadings[:, 1]),
    )


def _label_axis(loadings: NDArray[np.float64]) -> Axis:
    def get_top_tastes(weights: NDArray[np.float64]) -> tuple[str, ...]:
        first, second = np.argsort(-weights)[:2]
        return (TASTES[first], *([TASTES[second]] if weights[second] >= _MIN_LABEL_WEIGHT else []))

    return Axis(get_top_tastes(-loadings), get_top_tastes(loadings))
