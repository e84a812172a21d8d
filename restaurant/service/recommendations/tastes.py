"""A menu's taste graph, and a customer's point in its taste space."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from recommender.taste.graph import TasteGraph, build_graph
from restaurant.ordering.menu import TASTES, Dish, Menu
from restaurant.ordering.shop import Restaurant
from restaurant.search.dish_attributes import MENU_CACHE_SIZE
from restaurant.service.application import UnitOfWork
from restaurant.storage import taste_profiles
from restaurant.storage.taste_profiles import TasteProfile

MAX_MAPPED_CUSTOMERS = 500

Point = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class MenuGraph:
    dishes: tuple[Dish, ...]  # By node. Only dishes that have tastes.
    graph: TasteGraph

    @cached_property
    def node_by_id(self) -> dict[str, int]:
        return {dish.id: node for node, dish in enumerate(self.dishes)}

    def map_to_nodes(self, counts: dict[str, int]) -> dict[int, int]:
        """Rekeys `counts` from dish ids to nodes, skipping dishes that have no node."""
        return {self.node_by_id[d]: count for d, count in counts.items() if d in self.node_by_id}


@lru_cache(MENU_CACHE_SIZE)
def get_menu_graph(menu: Menu) -> MenuGraph:
    dishes = tuple(dish for dish in menu.dishes if dish.tastes)
    points = np.array([dish.tastes for dish in dishes]).reshape(-1, len(TASTES))
    return MenuGraph(dishes, build_graph(points))


def encode_tastes(tastes: tuple[str, ...]) -> Point:
    """Returns the point with equal shares of `tastes`, and none of the others."""
    return np.array([(taste in tastes) / len(tastes) for taste in TASTES])


def compute_taste_point(menu: Menu, profile: TasteProfile) -> Point | None:
    """Returns the normalized sum of the ordered and upvoted dishes, and the stated tastes."""
    menu_graph = get_menu_graph(menu)
    weights = menu_graph.map_to_nodes(profile.preference_counts)
    total: Point = np.array(list(weights.values())) @ menu_graph.graph.points[list(weights)]
    if profile.stated_tastes:
        total += encode_tastes(profile.stated_tastes)
    return total / total.sum() if total.any() else None


def list_customer_taste_points(unit: UnitOfWork, restaurant: Restaurant) -> list[tuple[float, ...]]:
    """Returns the taste points of the most recently active customers."""
    profiles = taste_profiles.list_recent_profiles(unit.tx, restaurant.id, MAX_MAPPED_CUSTOMERS)
    points = (compute_taste_point(restaurant.menu, profile) for profile in profiles)
    return [tuple(point.tolist()) for point in points if point is not None]
