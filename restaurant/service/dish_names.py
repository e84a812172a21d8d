"""Exact lookup of dish names in the bot's own replies."""

import re
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from restaurant.ordering.menu import Dish, Menu
from restaurant.ordering.shop import Restaurant

type _Tokens = tuple[str, ...]

_TOKEN_PATTERN = re.compile(r"و|\w+|[^\w ]")  # In a list, Arabic prefixes its "and" to a name.
_indexes: WeakKeyDictionary[Menu, tuple[dict[_Tokens, list[Dish]], int]] = WeakKeyDictionary()


def find_named_dishes(restaurant: Restaurant, text: str) -> Iterator[list[Dish]]:
    """Yields the dishes that share each name. The longest name wins, the restaurant's included."""
    dishes_by_name, max_length = _get_index(restaurant.menu)
    tokens, restaurant_name = _tokenize_text(text), _tokenize_text(restaurant.name)
    index = 0
    while index < len(tokens):
        lengths = range(max(max_length, len(restaurant_name)), 0, -1)
        spans = (tokens[index : index + length] for length in lengths)
        name = next(
            (span for span in spans if span in dishes_by_name or span == restaurant_name), ()
        )
        if name in dishes_by_name:
            yield dishes_by_name[name]
        index += len(name) or 1


def _get_index(menu: Menu) -> tuple[dict[_Tokens, list[Dish]], int]:
    """The dishes by name, and the token count of the longest name."""
    if menu not in _indexes:
        dishes_by_name: dict[_Tokens, list[Dish]] = {}
        for dish in menu.dishes:
            for name in set(map(_tokenize_text, dish.list_names())):
                dishes_by_name.setdefault(name, []).append(dish)
        _indexes[menu] = dishes_by_name, max(map(len, dishes_by_name), default=0)
    return _indexes[menu]


def _tokenize_text(text: str) -> _Tokens:
    return tuple(_TOKEN_PATTERN.findall(text))
