"""Restaurants as customers name them: in full, or by a part that can mean nothing else."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from restaurant.nlu.mentions import find_categories, find_dish_mentions
from restaurant.ordering.menu import Menu
from restaurant.ordering.shop import Restaurant
from restaurant.search.lexicon import load_lexicon
from restaurant.text.locale import cache_per_locale
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import stem_phrase

_MIN_WORD_LENGTH = 4
_ARTICLE = Rule("restaurants.article")
_GENERIC_WORD = Rule("restaurants.generic_word")
_LEAD_IN = Rule("restaurants.lead_in")
_ORIGIN = Rule("restaurants.origin")
_POSSESSIVE = Rule("restaurants.possessive")


def find_restaurant_names(
    text: str, restaurants: Sequence[Restaurant]
) -> Iterator[tuple[Restaurant, str]]:
    """Yields each restaurant with the lower-case words that name it, longest first."""
    lowered, menus = text.lower(), [restaurant.menu for restaurant in restaurants]
    for name, index, is_full in _index_names(tuple(each.name for each in restaurants)):
        is_present = name in lowered and _find_name(name, text)
        if is_present and (is_full or _is_distinctive(name, text, menus)):
            yield restaurants[index], name


def remove_name(text: str, name: str) -> str:
    while match := _find_name(name, text):
        lead_in = _LEAD_IN.match_before(text, match.start())
        possessive = _POSSESSIVE.match(text, match.end())
        start = lead_in.start if lead_in else match.start()
        text = text[:start] + text[possessive.end if possessive else match.end() :]
    return text.strip(" ,.:")


def remove_article(name: str) -> str:
    article = _ARTICLE.match(name)
    return name[article.end :].lstrip() or name if article else name


def is_named_as_origin(name: str, text: str) -> bool:
    match = _find_name(name, text)
    return bool(match and _ORIGIN.match_before(text, match.start()))


def _find_name(name: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", text)


@cache_per_locale(maxsize=4)
def _index_names(names: tuple[str, ...]) -> list[tuple[str, int, bool]]:
    """Returns (words, restaurant index, is full name) for full names and their unique parts."""
    full_names = [remove_article(name.lower()) for name in names]
    parts = [_list_word_runs(name.split()) - {name} for name in full_names]
    counts = Counter([*full_names, *(part for runs in parts for part in runs)])
    entries = [(name, index, True) for index, name in enumerate(full_names)]
    entries += [
        (p, index, False) for index, runs in enumerate(parts) for p in runs if counts[p] == 1
    ]
    return sorted(entries, key=lambda entry: (-len(entry[0]), entry[0]))


def _list_word_runs(words: list[str]) -> set[str]:
    ends = [index for index, word in enumerate(words) if len(word) >= _MIN_WORD_LENGTH]
    return {" ".join(words[first : last + 1]) for first in ends for last in ends if first <= last}


def _is_distinctive(part: str, text: str, menus: list[Menu]) -> bool:
    """A food is never a name, and one everyday word is a name only alone or after "from"."""
    lexicon, stems = load_lexicon(), stem_phrase(part)
    if stems in lexicon.foods or part in _GENERIC_WORD:
        return False
    if any(find_dish_mentions(part, menu) or find_categories(part, menu) for menu in menus):
        return False
    if len(stems) > 1 or not lexicon.everyday_words.issuperset(stems):
        return True
    return not remove_name(text, part) or is_named_as_origin(part, text)
