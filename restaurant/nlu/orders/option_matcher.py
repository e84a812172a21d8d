"""Matches a modifier to a dish's options, option groups and ingredients."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from restaurant.dialogue.drafts import Modifier, ModifierKind
from restaurant.nlu import keywords
from restaurant.ordering.cart import Amount
from restaurant.ordering.menu import Dish, Option, OptionGroup
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import GroupOption, MenuIndex
from restaurant.text.tokenizer import Stems, stem_phrase


def match_options(dish: Dish, modifier: Modifier, index: MenuIndex) -> Sequence[GroupOption]:
    """Returns the options of `dish` that `modifier` names, fully or by a distinctive part."""
    lexicon = load_lexicon()
    found = index.find_options(dish, modifier.stems)
    if not found and dish.option_groups:  # The spell checker skips synonyms that are on the menu.
        matches = (
            index.find_options(dish, synonym)
            for synonym in lexicon.synonyms.get(modifier.stems, ())
        )
        found = next((match for match in matches if match and match.is_full), None)
    if modifier.amount != Amount.REGULAR and _is_inexact_base_option(modifier):
        return ()
    if not found or (found.is_full and len(found.items) == 1):
        return found.items if found else ()
    if found.is_full:  # A menu may tell "pepper" from "peppers".
        text = f" {modifier.text.casefold()} "
        spelt = [o for o in found.items if any(f" {s} " in text for s in _list_spellings(o.option))]
        return spelt or found.items
    if modifier.qualified and lexicon.generic_nouns.issuperset(modifier.stems):
        return ()  # "Whole milk" is not the oat milk.
    generic = {*modifier.stems, *lexicon.generic_nouns, *lexicon.base_options}
    distinctive = [o for o in found.items if generic.issuperset(stem_phrase(o.option.local_name))]
    if not distinctive and modifier.kind == ModifierKind.SIZE:  # "Small" is "Small (26 cm)".
        distinctive = [o for o in found.items if _strip_measure(o.option) == modifier.stems]
    if not distinctive and modifier.amount == Amount.NONE:  # "No rings" is "no onion rings".
        distinctive = [
            o for o in found.items if stem_phrase(o.option.local_name)[-1:] == modifier.stems
        ]
    partial = [o for o in found.items if not _is_free_of(o.option, modifier)]
    return distinctive or (partial if modifier.kind == ModifierKind.FOOD else ())


def _is_free_of(option: Option, modifier: Modifier) -> bool:
    """Whether the name of `option` has `modifier` only as in "Sugar Free Syrup"."""
    pairs = pairwise(stem_phrase(option.local_name))
    is_absent = any((a,) == modifier.stems and b in keywords.FREE_SUFFIX for a, b in pairs)
    return is_absent and modifier.amount != Amount.NONE


def _strip_measure(option: Option) -> Stems:
    """Returns the stems of the name of `option` before its first number."""
    return tuple(takewhile(str.isalpha, stem_phrase(option.local_name)))


def _is_inexact_base_option(modifier: Modifier) -> bool:
    """Whether `modifier` matched by synonym only: "less ice" is not "iced"."""
    word = modifier.stems[-1]
    return (
        word in load_lexicon().base_options
        and bool(modifier.text)
        and word not in modifier.text.lower()
    )


def _list_spellings(option: Option) -> tuple[str, ...]:
    return tuple(name.casefold() for name in (*option.list_names(), *option.aliases))


def match_group(dish: Dish, modifier: Modifier, index: MenuIndex) -> OptionGroup | None:
    """Returns the group that `modifier` names, unless an option has that full name."""
    if modifier.kind in (ModifierKind.SIZE, ModifierKind.ASIDE) or (
        (found := index.find_options(dish, modifier.stems)) and found.is_full
    ):
        return None
    groups, stop_words = index.menu.get_option_groups(dish), load_lexicon().stop_words
    named = (
        g for g in groups if set(modifier.stems) <= set(stem_phrase(g.local_name)) - stop_words
    )
    return next(named, None)


def has_ingredient(dish: Dish, stems: Stems) -> bool:
    """Whether `stems` occur in the dish's names, category, description or ingredients."""
    texts = dish.list_texts()
    content = set(stems) - load_lexicon().stop_words
    return any(content.issubset(stem_phrase(text)) for text in texts)


def is_plausible(dish: Dish, modifier: Modifier) -> bool:
    """False for a drink's modifier on food (ice in a curry), and the reverse."""
    lexicon = load_lexicon()
    is_drink = lexicon.is_drink(dish.name, dish.category)
    return (lexicon.for_food if is_drink else lexicon.for_drinks).isdisjoint(modifier.stems)
