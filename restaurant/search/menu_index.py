"""Indexes the names of a menu's dishes, options, option groups and categories."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import filterfalse

from restaurant.ordering.menu import Dish, Food, Menu, Option, OptionGroup
from restaurant.search.lexicon import load_lexicon
from restaurant.search.name_index import NameIndex, NameMatch
from restaurant.text.locale import Locale, get_locale
from restaurant.text.tokenizer import Stems, stem_phrase

_PIECE_COUNT = re.compile(r"\(\d[^()]*\)")  # Customers omit the "(4 pcs)" of "Dolma (4 pcs)".


@dataclass(frozen=True, eq=False)
class GroupOption:
    """An option, with the group in which a dish offers it."""

    group: OptionGroup
    option: Option


@dataclass(frozen=True)
class IndexEntry:
    """The dishes, options and category that a sequence of stems names."""

    dishes: NameMatch[Dish] | None
    options: NameMatch[Stems] | None
    category: str

    @cached_property
    def is_full_name(self) -> bool:
        return any(match and match.is_full for match in (self.dishes, self.options))


class MenuIndex:
    def __init__(self, menu: Menu) -> None:
        self.menu = menu
        dish_names = [(name, dish) for dish in menu.dishes for name in _list_names(dish)]
        taken = {name for name, _ in dish_names}
        uncounted = (
            (stem_phrase(_PIECE_COUNT.sub("", name)), dish)
            for dish in menu.dishes
            for name in dict.fromkeys((dish.name, dish.local_name))
        )
        dish_names += [(name, dish) for name, dish in uncounted if name not in taken]
        self._options_by_group = {
            group.id: [
                (name, offer)
                for offer in list_group_options(group)
                for name in _list_names(offer.option, menu.get_option_dish(offer.option))
            ]
            for group in menu.option_groups
        }
        option_names = {  # Outside its deal, an option that is a dish is only that dish.
            name: name
            for offers in self._options_by_group.values()
            for name, offer in offers
            if not (offer.option.item and name in taken)
        }
        category_names = _list_category_names(menu)
        group_names = {
            stem_phrase(name): group
            for group in reversed(menu.option_groups)
            for name in group.list_names()
        }

        self.dishes = NameIndex(dish_names)
        self.options = NameIndex(option_names.items())
        self.categories = NameIndex(category_names)
        self.groups = NameIndex(group_names.items())
        self.names = [*option_names, *(name for name, _ in (*dish_names, *category_names))]
        self._option_indexes: dict[tuple[str, ...], NameIndex[GroupOption]] = {}
        self._dishes_by_groups: dict[tuple[str, ...], list[Dish]] = {}
        for dish in menu.dishes:
            self._dishes_by_groups.setdefault(dish.option_groups, []).append(dish)
        self.look_up = lru_cache(maxsize=4096)(self._look_up)
        self.find_dishes_with_option = lru_cache(maxsize=256)(self._find_dishes_with_option)

    @cached_property
    def drinks(self) -> list[Dish]:
        return [d for d in self.menu.dishes if load_lexicon().is_drink(d.name, d.category)]

    @cached_property
    def _foreign_stems(self) -> frozenset[str]:
        """The stems that occur only in translations into inactive languages."""
        menu = self.menu
        foods = [*menu.dishes, *(o for group in menu.option_groups for o in group.options)]
        if not any(food.translations for food in foods):
            return frozenset()
        own_names = [name for food in foods for name in _list_own_names(food)]
        own_names += [*menu.categories, *map(menu.get_local_category, menu.categories)]
        return frozenset().union(*self.names).difference(*map(stem_phrase, own_names))

    def _look_up(self, stems: Stems) -> IndexEntry | None:
        """Returns None if no name contains all of `stems`."""
        if not any(
            names.has_words(stems) for names in (self.dishes, self.options, self.categories)
        ):
            return None
        if self._foreign_stems.issuperset(stems) and _are_common_words(stems):
            return IndexEntry(None, None, "")  # English "pain" is no Pain au chocolat.
        dishes, options = self.dishes.find(stems), self.options.find(stems)
        match = self.categories.find(stems)
        is_unambiguous = match and (match.is_full or not (dishes or options or match.items[1:]))
        return IndexEntry(dishes, options, match.items[0] if match and is_unambiguous else "")

    def find_options(self, dish: Dish, stems: Stems) -> NameMatch[GroupOption] | None:
        """Returns the options of `dish` that `stems` match."""
        groups = dish.option_groups
        if groups not in self._option_indexes:
            self._option_indexes[groups] = NameIndex(
                named for g in groups for named in self._options_by_group[g]
            )
        return self._option_indexes[groups].find(stems)

    def _find_dishes_with_option(self, stems: Stems) -> tuple[Dish, ...]:
        dish_lists = self._dishes_by_groups.values()
        return tuple(
            dish for dishes in dish_lists if self.find_options(dishes[0], stems) for dish in dishes
        )


def get_menu_index(menu: Menu) -> MenuIndex:
    """Returns the active locale's index. It is stored on `menu`, and freed with it."""
    indexes: dict[Locale, MenuIndex] = vars(menu).setdefault(__name__, {})
    if (locale := get_locale()) not in indexes:
        indexes[locale] = MenuIndex(menu)
    return indexes[locale]


def _list_category_names(menu: Menu) -> list[tuple[Stems, str]]:
    """Includes unambiguous synonyms: "hot drinks" for Hot Beverages."""
    own_names = [
        (name, category)
        for category in menu.categories
        for name in _stem_names(
            (category, menu.get_local_category(category)),
            menu.category_translations.get(category, {}).values(),
        )
    ]
    taken = {word for name, _ in own_names for word in name}
    return own_names + [
        ((*name[:start], *synonym, *name[start + length :]), category)
        for name, category in own_names
        for start in range(len(name))
        for length in range(1, len(name) - start + 1)
        for synonym in load_lexicon().courses.get(name[start : start + length], ())
        if len(synonym) == 1 and synonym[0] not in taken  # "Dishes" alone must not name the Mains.
    ]


def list_group_options(group: OptionGroup) -> list[GroupOption]:
    return [GroupOption(group, option) for option in group.options]


def _list_names(*foods: Food | None) -> Iterable[Stems]:
    return _stem_names(
        (name for food in foods if food for name in _list_own_names(food)),
        (name for food in foods if food and food.translations for name in food.list_names()),
    )


def _list_own_names(food: Food) -> tuple[str, ...]:
    """Returns the names of `food`, except its translations into inactive languages."""
    return food.name, food.local_name, *food.aliases


def _stem_names(own_names: Iterable[str], translations: Iterable[str]) -> Iterable[Stems]:
    """Omits a translation that reads as common words of the active language: French "Thé"."""
    distinct = filterfalse(_are_common_words, map(stem_phrase, translations))
    return dict.fromkeys((*map(stem_phrase, dict.fromkeys(own_names)), *distinct))


def _are_common_words(stems: Stems) -> bool:
    lexicon = load_lexicon()
    word_lists = (lexicon.common_words, lexicon.function_words, lexicon.stop_words)
    return all(any(stem in words for words in word_lists) for stem in stems)
