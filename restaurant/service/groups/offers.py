"""Lists the dishes that each diner of a group can have, with their prices and penalties."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from recommender.taste.graph import Mask
from recommender.taste.lexicon import Course
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.groups import Diner
from restaurant.dialogue.recommendation_query import RecommendationQuery, Traits
from restaurant.diet.profile import DietaryProfile, merge_profiles
from restaurant.ordering.mealtimes import get_meal_at
from restaurant.ordering.menu import Meal
from restaurant.ordering.pricing import make_bill
from restaurant.ordering.shop import Restaurant
from restaurant.search.dish_attributes import apply_soft_filter
from restaurant.service import diet, stock
from restaurant.service.application import UnitOfWork
from restaurant.service.groups.allocation import Offer
from restaurant.service.recommendations import filters, pipeline
from restaurant.service.recommendations.features import get_dish_features

_SHARED_COURSES = (Course.STARTER, Course.SIDE)
_RANKED_COUNT = 6  # Any further dishes have the highest penalty for their rank, which is 1.
_UNSUITED_PENALTY = 3.0  # For a shared dish that no diner could eat, and proportionally less.
_UNREQUESTED_PENALTY = 5.0
_REJECTED_PENALTY = 10.0
_ALLERGEN_PENALTY = 20.0  # For a main that another diner is allergic to.


class GroupMenu:
    """The menu as it applies to the diners and the query in the customer's group state."""

    def __init__(self, unit: UnitOfWork, restaurant: Restaurant, customer: Customer) -> None:
        self._restaurant, self._customer = restaurant, customer
        self._group = customer.conversation.group
        self._features = features = get_dish_features(restaurant.menu)
        local_time = restaurant.shop.convert_to_local_time(unit.now)
        self._today, self._query = local_time.date(), self._group.query
        self.meal = self._query.meal or get_meal_at(local_time)
        if self.meal is Meal.SNACK and not self._query.meal:  # A group still expects mains.
            self.meal = Meal.DINNER
        self.stock = dict(stock.get_counts(unit, restaurant))
        for portions in make_bill(customer.cart.lines, restaurant).list_portions():
            if portions.dish_id in self.stock:
                self.stock[portions.dish_id] -= portions.count
        used_up = (dish_id for dish_id, count in self.stock.items() if count <= 0)
        wanted_at = customer.conversation.checkout.preferences.wanted_at
        unavailable = [*used_up, *stock.find_unavailable(unit, restaurant, wanted_at)]
        self._in_stock = features.available & ~features.select_by_ids(unavailable)
        self._preferences = _extract_preferences(self._query)
        self._ranker = pipeline.create_ranker(
            unit, restaurant, customer.id, self._preferences, self.meal
        )
        self._allergies = customer.get_order_needs().extract_allergies()

    def get_needs(self, diner: Diner) -> DietaryProfile:
        """The customer's stored needs apply to every diner, except for being vegetarian."""
        stored = self._customer.needs
        if not diner.is_customer and any(each.is_customer for each in self._group.diners):
            stored = replace(stored, vegetarian=False, vegan=False)
        return filters.merge_query_restrictions(merge_profiles(stored, diner.needs), self._query)

    @property
    def has_needs(self) -> bool:
        return any(n.has_diet or n.has_allergies for n in map(self.get_needs, self._group.diners))

    def list_unsuited_diners(self, dish_id: str) -> list[Diner]:
        index = self._features.index_by_id[dish_id]
        return [diner for diner in self._group.diners if not self._select_suitable(diner)[index]]

    def _select_suitable(self, diner: Diner) -> Mask:
        return self._select_by_needs(self.get_needs(diner))

    def list_mains(self, diner: Diner, dish_ids: tuple[str, ...] = ()) -> list[Offer]:
        """`dish_ids`, if given, are offered in place of the mains."""
        allowed = self._in_stock & self._select_suitable(diner)
        if dish_ids:
            allowed &= self._features.select_by_ids(dish_ids)
        else:
            allowed = self._apply_exclusions(allowed & self._select_mains(), diner.is_child)
        is_safe_for_all = self._select_by_needs(self._allergies)
        return [
            offer._replace(penalty=offer.penalty + _ALLERGEN_PENALTY * (not is_safe_for_all[index]))
            for index, offer in self._rank_offers(allowed, [diner]).items()
        ]

    def list_shared(self, courses: tuple[str, ...], dish_ids: tuple[str, ...] = ()) -> list[Offer]:
        """Each suits some diner, and is free of every diner's allergens."""
        features, diners = self._features, self._group.diners
        allowed = self._in_stock & self._select_by_needs(self._allergies)
        if dish_ids:
            allowed &= features.select_by_ids(dish_ids)
        else:
            has_child = any(diner.is_child for diner in diners)
            in_courses = features.select_by_section((), courses)
            allowed = self._apply_exclusions(allowed & in_courses, has_child)
        unsuited_ratios = np.mean([~self._select_suitable(diner) for diner in diners], axis=0)
        penalties = (_UNSUITED_PENALTY * unsuited_ratios).tolist()
        return [
            offer._replace(penalty=offer.penalty + penalties[index])
            for index, offer in self._rank_offers(allowed, list(diners)).items()
        ]

    def list_shared_courses(self) -> list[tuple[str, ...]]:
        """Returns the courses that each shared portion may come from."""
        if self._get_requested_kind():
            return []
        requested = [(course,) for course in self._query.included.courses if course != Course.MAIN]
        portion_count = (len(self._group.diners) + 1) // 2
        return [*requested, _SHARED_COURSES] * portion_count

    def get_courses(self, dish_id: str) -> tuple[str, ...]:
        """Returns the courses from which the shared dish `dish_id` may be replaced."""
        course = self._features.courses[self._features.index_by_id[dish_id]]
        return _SHARED_COURSES if course in _SHARED_COURSES or not course else (course,)

    def _get_requested_kind(self) -> Traits:
        """For "dessert for four", the kind of dish that each diner gets in place of a main."""
        included = self._query.included
        if Course.MAIN in included.courses:
            return Traits()
        return Traits(courses=included.courses, categories=included.categories)

    def _select_mains(self) -> Mask:
        features = self._features
        if kind := self._get_requested_kind():
            return features.select_by_traits(kind)
        mains = features.in_course[Course.MAIN]
        if self.meal in (Meal.BREAKFAST, Meal.SNACK):
            mains = mains | (features.course_fit[self.meal] >= 1)
        is_food = ~features.select_by_section((), (Course.DRINK, Course.CONDIMENT))
        return apply_soft_filter(is_food, mains)

    def _select_by_needs(self, needs: DietaryProfile) -> Mask:
        return filters.select_suitable_dishes(self._restaurant.menu, needs, self._today)

    def _apply_exclusions(self, allowed: Mask, is_for_child: bool) -> Mask:
        exclusions = RecommendationQuery(
            excluded=self._query.excluded,
            spicy=False if self._query.spicy is False else None,
            children=is_for_child,
        )
        return filters.apply_filters(self._features, allowed, exclusions, self.meal)

    def _rank_offers(self, allowed: Mask, diners: list[Diner]) -> dict[int, Offer]:
        """Returns, by dish index, the `allowed` dishes that suit at least one of `diners`."""
        features, menu = self._features, self._restaurant.menu
        requested = filters.apply_filters(features, allowed, self._preferences, self.meal)
        ranks = {index: rank for rank, index in enumerate(self._rank_dishes(allowed))}
        all_needs = set(map(self.get_needs, diners))
        rejected = {*self._group.rejected, *self._ranker.profile.list_voted_dishes(-1)}
        offers = {}
        for index in allowed.nonzero()[0].tolist():
            dish = menu.dishes[index]
            prices = (diet.find_suitable_price(menu, dish, n, self._today) for n in all_needs)
            if (price := max((p for p in prices if p is not None), default=None)) is not None:
                penalty = ranks.get(index, _RANKED_COUNT) / _RANKED_COUNT
                penalty += _UNREQUESTED_PENALTY * (not requested[index])
                penalty += _REJECTED_PENALTY * (dish.id in rejected)
                offers[index] = Offer(dish.id, price, penalty)
        return offers

    def _rank_dishes(self, allowed: Mask) -> list[int]:
        """Returns the indices of up to `_RANKED_COUNT` of the `allowed` dishes, best first."""
        ranked: list[int] = []
        while len(ranked) < _RANKED_COUNT:
            remaining = allowed & ~self._features.create_mask(ranked)
            if not (best := pipeline.select_candidates(self._ranker, self._preferences, remaining)):
                break
            ranked += [candidate.dish_index for candidate in best]
        return ranked


def _extract_preferences(query: RecommendationQuery) -> RecommendationQuery:
    """Returns the criteria of `query` that favour dishes without excluding the others."""
    return RecommendationQuery(
        included=structs.replace(query.included, courses=(), categories=()),
        spicy=query.spicy,
        nutrients=query.nutrients,
        cheap=query.cheap,
    )
