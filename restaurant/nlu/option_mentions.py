"""Finds the options and option groups that a text names."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from restaurant.dialogue.drafts import LineDraft
from restaurant.nlu.mentions import find_content_words, find_dish_indices
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span, get_span, is_function_word, tag_spans
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Dish, Menu, OptionGroup
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import GroupOption, get_menu_index
from restaurant.text.tokenizer import quote_tokens, stem_phrase


def find_dish_options(text: str, dish: Dish, menu: Menu) -> list[GroupOption]:
    """Returns the options of `dish` that `text` names unambiguously and without negation."""
    index = get_menu_index(menu)
    spans = list(_find_option_spans(text, menu))
    if dish.id in menu.deal_ids:
        spans += [s for s in tag_spans(text, menu) if s.dishes and dish not in s.dishes.items]
    matches = (index.find_options(dish, span.stems) for span in spans)
    return [each.items[0] for each in matches if each and len(each.items) == 1]


def apply_named_options(line: Line, text: str, menu: Menu) -> Line:
    draft = LineDraft.from_line(line)
    for offer in find_dish_options(text, menu.dish_by_id[line.dish_id], menu):
        draft.select_option(offer)
    return replace(line, choices=draft.choices)


def find_menu_options(
    text: str, menu: Menu
) -> dict[tuple[str, int], tuple[GroupOption, list[Dish]]]:
    """Maps the name and price of each option in `text` to an offer and the dishes that have it."""
    index = get_menu_index(menu)
    offers: dict[tuple[str, int], tuple[GroupOption, list[Dish]]] = {}
    spans = [span for span in _find_option_spans(text, menu) if span.options]
    for stems in dict.fromkeys(span.stems for span in spans or _find_class_spans(text, menu)):
        for dish in index.find_dishes_with_option(stems):
            found = index.find_options(dish, stems)
            for offer in found.items if found else ():
                key = (offer.option.name, offer.option.price)
                offers.setdefault(key, (offer, []))[1].append(dish)
    return offers


def find_named_groups(names: str, groups: Iterable[OptionGroup]) -> list[OptionGroup]:
    """Returns the `groups` whose name shares a word with `names`."""
    stems = set(stem_phrase(names))
    return [group for group in groups if not stems.isdisjoint(stem_phrase(group.local_name))]


def find_unoffered_options(text: str, dish: Dish, menu: Menu) -> tuple[str, ...]:
    """Returns the names of the options in `text` that only dishes other than `dish` have."""
    parts = (dish, *menu.list_option_dishes(dish))
    own_names = (option.name for part in parts for option in menu.get_options(part).values())
    own = find_content_words(" ".join([dish.name, dish.description, *dish.ingredients, *own_names]))
    names = dict.fromkeys(name for name, _ in find_menu_options(text, menu))
    return tuple(name for name in names if own.isdisjoint(stem_phrase(name)[:1]))


def find_missing_option(text: str, menu: Menu) -> str:
    """Returns the "rice milk" in `text` if `menu` has other milks but not that one, or else ""."""
    for modifier, head in pairwise(tag_spans(text, menu)):
        is_class = not head.is_full_name and load_lexicon().generic_nouns.issuperset(head.stems)
        if is_class and modifier.is_food and not modifier.options:
            return quote_tokens(text, (*modifier.tokens, *head.tokens))
    return ""


def _find_option_spans(text: str, menu: Menu) -> Iterator[Span]:
    """Yields specific option names, unlike "milk" or "extra", and numbers, which may be sizes."""
    spans = tag_spans(text, menu)
    dish_indices, classes = find_dish_indices(spans), load_lexicon().generic_nouns
    for index, span in enumerate(spans):
        is_option = (
            span.options and span.options.is_full and not (span.dishes and span.dishes.is_full)
        )
        is_dish = index in dish_indices and not is_option
        if is_dish or is_function_word(span) or get_span(spans, index - 1).role == Role.NOT:
            continue
        is_specific = span.cue in (None, Role.SIZE) and not classes.issuperset(span.stems)
        if span.role == Role.NUMBER or (span.options and (span.options.is_full or is_specific)):
            yield span


def _find_class_spans(text: str, menu: Menu) -> list[Span]:
    """Returns the names of classes of options, such as "sauces", that name no group."""
    classes, groups = load_lexicon().generic_nouns, get_menu_index(menu).groups
    spans = (span for span in tag_spans(text, menu) if span.options and not span.dishes)
    return [s for s in spans if classes.issuperset(s.stems) and not groups.find(s.stems)]
