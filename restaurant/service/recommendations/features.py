"""The features by which dishes are filtered and ranked, as arrays in menu order."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from recommender.taste.graph import Indices, Mask
from recommender.taste.lexicon import Course
from restaurant.dialogue.recommendation_query import Traits
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import NUTRIENTS, TASTES, Dish, Meal, Menu
from restaurant.ordering.price_ranges import compute_minimum_price
from restaurant.search.dish_attributes import MENU_CACHE_SIZE, DishAttributes, get_attribute_words
from restaurant.service.application import UnitOfWork
from restaurant.service.recommendations.tastes import get_menu_graph
from restaurant.storage import dish_choices, orders
from restaurant.text.locale import cache_per_locale

Scores = NDArray[np.float64]

POPULARITY_SMOOTHING = 5  # Added to the highest order count, to damp the first few orders.
OTHER_MEALS_WEIGHT = 0.1
MIN_POPULAR_ORDERS = 3  # To be called popular, a dish needs this many and at least the mean.

# The relevance of each course to a request without criteria. An omitted course is offered at that
# meal only if the owner lists it. None is an unknown course.
_MAIN_MEAL_COURSE_FIT = {
    Course.MAIN: 1.0,
    None: 0.5,
    Course.STARTER: 0.4,
    Course.SIDE: 0.1,
    Course.DESSERT: 0.1,
    Course.DRINK: 0.0,
}
_COURSE_FIT: dict[Meal, dict[Course | None, float]] = {
    Meal.BREAKFAST: {Course.BREAKFAST: 1.0},
    Meal.LUNCH: {**_MAIN_MEAL_COURSE_FIT, Course.BREAKFAST: 0.3},
    Meal.DINNER: _MAIN_MEAL_COURSE_FIT,
    Meal.SNACK: {
        Course.STARTER: 1.0,
        Course.DESSERT: 1.0,
        Course.SIDE: 0.6,
        None: 0.4,
        Course.DRINK: 0.3,
    },
}


class DishFeatures(DishAttributes):
    """Adds prices, meals, tastes and nutrients. Unlisted meals are estimated from the course."""

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        dishes = menu.dishes
        self.available = np.array([dish.available for dish in dishes], bool)
        self.prices = np.array([compute_minimum_price(Line(d.id), menu) for d in dishes], np.int64)
        self.has_mild_option = np.array([_has_mild_option(menu, dish) for dish in dishes], bool)
        self.course_fit = {
            meal: np.array([fit.get(course, 0.0) for course in self.courses])
            for meal, fit in _COURSE_FIT.items()
        }
        # Ranks the other courses on a menu that has no breakfast dishes.
        self.course_fit[Meal.BREAKFAST] += self.course_fit[Meal.LUNCH] / 4
        self.is_main = {meal: fit >= 1 for meal, fit in self.course_fit.items()}
        self.suits_meal = {meal: self._select_for_meal(meal) for meal in Meal}
        self.meal_fit: dict[Meal, Scores] = {
            meal: (self.suits_meal[meal] + self.course_fit[meal]) / 2 for meal in Meal
        }
        # Unknown tastes and nutrients are NaN, which fails every comparison.
        unknown = (np.nan,) * len(TASTES)
        self.points = np.array([d.tastes or unknown for d in dishes]).reshape(-1, len(TASTES))
        self.tastes: dict[str, Scores] = dict(zip(TASTES, self.points.T.copy(), strict=True))
        self.nutrients: dict[str, Scores] = {
            name: np.array([dish.nutrition.get(name, np.nan) for dish in dishes])
            for name in NUTRIENTS
        }
        self.menu_graph = get_menu_graph(menu)
        self.graph = self.menu_graph.graph
        self.nodes: Indices = np.flatnonzero([bool(d.tastes) for d in dishes])  # By graph node.

    def select_by_traits(self, traits: Traits) -> Mask:
        """Selects the dishes that match the section, the ids and the foods in `traits`."""
        mask = ~self.create_mask()
        if traits.categories or traits.courses:
            mask &= self.select_by_section(traits.categories, traits.courses)
        if traits.dishes:
            mask &= self.select_by_ids(traits.dishes)
        if traits.foods:
            mask &= self.select_by_words(traits.foods)
        return mask

    def _select_for_meal(self, meal: Meal) -> Mask:
        pairs = zip(self.dishes, self.courses, strict=True)
        suits = [meal in d.meals if d.meals else course in _COURSE_FIT[meal] for d, course in pairs]
        return np.array(suits, bool)


get_dish_features = cache_per_locale(MENU_CACHE_SIZE)(DishFeatures)


class Sales:
    """The number of orders that contained each dish, in menu order."""

    def __init__(
        self,
        features: DishFeatures,
        counts: Mapping[Meal, Mapping[str, int]],
        *,
        has_samples: bool = False,
    ) -> None:
        self.has_samples = has_samples
        self.by_meal: dict[Meal, Scores] = {
            meal: np.array([counts.get(meal, {}).get(d, 0) for d in features.index_by_id], float)
            for meal in Meal
        }
        self.all_day: Scores = np.sum(list(self.by_meal.values()), axis=0)
        self.total = float(self.all_day.sum())
        self.popularity: dict[Meal, Scores] = {}  # From 0 to 1.
        self.is_popular: dict[Meal, Mask] = {}
        self.main_share: dict[Meal, float] = {}  # 1 if nothing has been sold.
        for meal, sold in self.by_meal.items():
            weighted = sold + OTHER_MEALS_WEIGHT * self.all_day
            self.popularity[meal] = weighted / (weighted.max(initial=0) + POPULARITY_SMOOTHING)
            self.is_popular[meal] = (sold >= MIN_POPULAR_ORDERS) & (sold * len(sold) >= sold.sum())
            self.main_share[meal] = (
                sold[features.is_main[meal]].sum() / sold.sum() if sold.any() else 1
            )


class _SalesCache(dict[int, tuple[int, DishFeatures, Sales]]):
    """Maps a restaurant id to the revision and features for which its sales were counted."""


def get_sales(unit: UnitOfWork, restaurant_id: int, features: DishFeatures) -> Sales:
    cache = unit.application.get_singleton(_SalesCache)
    revision = dish_choices.get_revision(unit.tx, restaurant_id)
    if cache.get(restaurant_id, ())[:2] != (revision, features):
        counts = dish_choices.get_popularity(unit.tx, restaurant_id)
        sales = Sales(features, counts, has_samples=orders.has_samples(unit.tx, restaurant_id))
        cache[restaurant_id] = (revision, features, sales)
    return cache[restaurant_id][2]


def _has_mild_option(menu: Menu, dish: Dish) -> bool:
    mild_names = get_attribute_words("mild_option")
    return any(option.name.lower() in mild_names for option in menu.get_options(dish).values())
