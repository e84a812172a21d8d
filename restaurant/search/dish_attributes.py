"""Selects a menu's dishes by course, category, serving temperature and the words of their text."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

import numpy as np

from recommender.taste.estimation import estimate_course, estimate_heat
from recommender.taste.graph import Mask
from recommender.taste.lexicon import Course
from restaurant.ordering.menu import Dish, Menu
from restaurant.text.locale import cache_per_locale, get_locale
from restaurant.text.normalizer import normalize_word
from restaurant.text.tokenizer import stem_phrase, stem_word

MENU_CACHE_SIZE = 64
_DISH_CACHE_SIZE = 20_000


class DishAttributes:
    """Arrays and masks in menu order. Courses and chilli heat are estimated from the text."""

    def __init__(self, menu: Menu) -> None:
        dishes = self.dishes = menu.dishes
        analyses = [_analyze_dish(dish) for dish in dishes]
        self.index_by_id = {dish.id: index for index, dish in enumerate(dishes)}
        self.heat = np.array([analysis.heat for analysis in analyses])
        self.courses = [analysis.course for analysis in analyses]
        self.in_course = {c: np.array([own is c for own in self.courses], bool) for c in Course}
        self._is_served_hot = np.array([analysis.is_served_hot for analysis in analyses], bool)
        self._by_category: dict[str, list[int]] = defaultdict(list)
        self._by_stem: dict[str, list[int]] = defaultdict(list)
        for index, dish in enumerate(dishes):
            self._by_category[dish.category].append(index)
            for stem in analyses[index].stems:
                self._by_stem[stem].append(index)

    def create_mask(self, indices: Iterable[int] = ()) -> Mask:
        mask = np.zeros(len(self.dishes), bool)
        mask[list(indices)] = True
        return mask

    def select_by_ids(self, dish_ids: Iterable[str]) -> Mask:
        """Ignores ids that are no longer on the menu."""
        return self.create_mask(self.index_by_id[d] for d in dish_ids if d in self.index_by_id)

    def select_by_words(self, words: Iterable[str]) -> Mask:
        """Selects the dishes whose text has any of `words`."""
        return self.create_mask(i for word in words for i in self._by_stem.get(stem_word(word), ()))

    def select_by_section(self, categories: Iterable[str], courses: Iterable[str]) -> Mask:
        """Selects the dishes in any of `categories` or `courses`."""
        mask = self.create_mask(i for name in categories for i in self._by_category.get(name, ()))
        for course in courses:
            mask |= self.in_course[Course(course)]
        return mask

    def select_by_temperature(self, temperature: str) -> Mask:
        """`temperature` is "hot" or "cold" for drinks, or "" to select every dish."""
        return self._is_served_hot == (temperature == "hot") if temperature else ~self.create_mask()

    def select_same_course(self, index: int) -> Mask:
        course = self.courses[index]
        return self.in_course[course] if course else self.create_mask()

    def select_same_category(self, index: int) -> Mask:
        """Uses the course of the dish at `index` if it has no category."""
        if category := self.dishes[index].category:
            return self.create_mask(self._by_category[category])
        return self.select_same_course(index)

    def select_similar(self, index: int) -> Mask:
        """Selects the dishes that share a category or a word of its name with dish `index`."""
        dish = self.dishes[index]
        groups = [self._by_stem[stem] for stem in stem_phrase(dish.name)]
        groups += [self._by_category[dish.category]] if dish.category else []
        return self.create_mask(chain.from_iterable(groups))


get_dish_attributes = cache_per_locale(MENU_CACHE_SIZE)(DishAttributes)


@cache_per_locale()
def get_attribute_words(name: str) -> tuple[str, ...]:
    """Returns the list `name` of lexicon/dish_attributes.yml, such as "seafood"."""
    words = get_locale().read_word_lists("lexicon/dish_attributes")[name]
    return tuple(map(normalize_word, words.replace(",", " ").split()))


def apply_soft_filter(candidates: Mask, preferred: Mask) -> Mask:
    """Returns the `preferred` among `candidates` or, if there are none, all of `candidates`."""
    intersection = candidates & preferred
    return intersection if intersection.any() else candidates


class _DishAnalysis(NamedTuple):
    course: Course | None
    heat: int
    stems: frozenset[str]
    is_served_hot: bool  # Meaningful for drinks only.


@cache_per_locale(_DISH_CACHE_SIZE)  # A stock change creates a new menu with the same dishes.
def _analyze_dish(dish: Dish) -> _DishAnalysis:
    texts = dish.list_texts()
    title_stems = set(stem_phrase(f"{dish.name} {dish.category}"))
    is_hot, is_cold = (
        not title_stems.isdisjoint(stem_phrase(" ".join(get_attribute_words(name))))
        for name in ("hot_drink", "cold_drink")
    )
    return _DishAnalysis(
        estimate_course(dish.name, dish.category),
        estimate_heat(dish.name, dish.description, dish.ingredients),
        frozenset(stem_phrase(", ".join(texts))),
        is_hot and not is_cold,
    )
