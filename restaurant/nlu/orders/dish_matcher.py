"""Matches a noun phrase's head and modifiers to dishes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from restaurant.dialogue.drafts import Modifier, ModifierKind
from restaurant.nlu import keywords
from restaurant.nlu.orders.noun_heads import list_dishes
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.option_matcher import has_ingredient, match_options
from restaurant.nlu.roles import Role
from restaurant.nlu.spell_checker import get_spell_checker
from restaurant.nlu.tagger import Span
from restaurant.ordering.cart import Amount
from restaurant.ordering.menu import Dish
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import MenuIndex
from restaurant.search.name_index import MAX_CANDIDATES
from restaurant.text.tokenizer import Stems, stem_phrase

_MAX_NAME_MODIFIERS = 8


@dataclass(frozen=True)
class DishMatch:
    dishes: tuple[Dish, ...]  # Empty if no dish matches.
    modifiers: tuple[Modifier, ...] = ()  # Those that are not part of the name.
    is_uncertain: bool = False
    name: Stems = ()  # The stems that were looked up.


def match_dishes(head: Span, modifiers: Sequence[Modifier], index: MenuIndex) -> DishMatch:
    dishes, name = tuple(list_dishes(head, index)[:MAX_CANDIDATES]), head.stems
    is_full = head.is_full_dish
    if len(dishes) > 1 and keywords.LEXICALIZED_PLURAL.fullmatch(head.text):
        dishes = tuple(dish for dish in dishes if head.text in dish.local_name.lower()) or dishes
    elif len(dishes) > 1 and head.is_plural and not head.category:  # "Beans" are no Bean Burger.
        dishes = tuple(d for d in dishes if d.local_name.lower().endswith(head.text)) or dishes
    if len(dishes) == 1 and (swapped := _match_substituted_name(dishes[0], modifiers, index)):
        return swapped
    remaining = []
    for position, modifier in enumerate(modifiers):
        extended = None
        is_whole = modifier.amount in (Amount.REGULAR, Amount.EXTRA) and not modifier.half
        if position < _MAX_NAME_MODIFIERS and is_whole:
            extended = _extend_name(modifier, name, dishes, is_full, index)
        if extended and (found := index.dishes.find(extended)):
            name, dishes, is_full = extended, found.items, found.is_full
            if extended[: len(modifier.stems)] == modifier.stems:
                continue
            modifier = Modifier(modifier.stems, modifier.stems[-1], leading=True)
        remaining.append(modifier)
    for modifier in remaining:
        if _selects_other_dish(modifier, is_full, index):
            dishes = tuple(dish for dish in dishes if _is_compatible(dish, modifier, index))
        elif len(dishes) > 1 and modifier.is_regular_food:
            dishes = tuple(d for d in dishes if index.find_options(d, modifier.stems)) or dishes
    # "Two eggs" should not become an egg paratha without a question.
    is_uncertain = (
        name == head.stems and head.is_vague and len(dishes) == 1 and head.cue != Role.FILLER
    )
    if is_uncertain and (name[1:] or name[-1] in load_lexicon().ingredients):
        is_uncertain = stem_phrase(dishes[0].local_name)[-1:] != name[-1:]
    if is_uncertain and remaining:  # Matching options confirm the dish: "a large vanilla".
        is_uncertain = not all(match_options(dishes[0], modifier, index) for modifier in remaining)
    # A partial name with an incompatible qualifier needs confirmation too.
    if not is_full and len(dishes) == 1:
        qualifiers = (m for m in remaining if m.leading and m.kind == ModifierKind.FOOD)
        is_uncertain |= not all(_is_compatible(dishes[0], m, index) for m in qualifiers)
    return DishMatch(dishes, tuple(remaining), is_uncertain, name)


def find_nearest_dishes(phrase: NounPhrase, index: MenuIndex) -> tuple[Dish, ...]:
    """Returns the dishes most similar to `phrase`, which matches none."""
    leading = [word for modifier in phrase.modifiers if modifier.leading for word in modifier.stems]
    name = phrase.head.stems if phrase.head else ()
    similar = [word for other in load_lexicon().similar_foods.get(name, ()) for word in other]
    checker = get_spell_checker(index)
    substitutes = [
        *similar,
        *(near for word in name for near in checker.find_similar_sounding(word)),
    ]
    return index.dishes.find_nearest(tuple(dict.fromkeys((*leading[-3:], *name, *substitutes))))


def find_variant(dish: Dish, stems: Stems, index: MenuIndex) -> Dish | None:
    """Returns the dish named like `dish`, with `stems` added or substituted."""
    name = tuple(
        word for word in stem_phrase(dish.local_name) if word not in load_lexicon().stop_words
    )
    shortened = [
        name[:start] + name[start + length :]
        for length in range(min(3, len(name)))
        for start in range(len(name) - length + 1)
    ]
    for rest in shortened:
        found = index.dishes.find((*stems, *rest))
        if found and found.is_full and found.items[0] is not dish:
            return found.items[0]
    return None


def matches_name(dish: Dish, stems: Stems) -> bool:
    """Whether each of `stems` ends a word of a name of `dish`: "burger", "cheeseburger"."""
    names = [stem_phrase(name) for name in (*dish.list_names(), dish.category, *dish.aliases)]
    return any(all(any(w.endswith(word) for w in name) for word in stems) for name in names)


def are_similar(one: Dish, other: Dish) -> bool:
    return share_name_word(one, other) or bool(one.category and one.category == other.category)


def share_name_word(one: Dish, other: Dish) -> bool:
    return bool(
        set(stem_phrase(one.local_name)).intersection(stem_phrase(other.local_name))
        - load_lexicon().stop_words
    )


def _match_substituted_name(
    dish: Dish, modifiers: Sequence[Modifier], index: MenuIndex
) -> DishMatch | None:
    """Matches "a beef stew with lamb instead of beef" to a lamb stew, if any."""
    for new, old in pairwise(modifiers):
        in_name = old.amount is None and set(old.stems) <= set(stem_phrase(dish.local_name))
        if in_name and (variant := find_variant(dish, new.stems, index)):
            return DishMatch((variant,), tuple(m for m in modifiers if m not in (new, old)))
    return None


def _extend_name(
    modifier: Modifier, name: Stems, dishes: Sequence[Dish], is_full: bool, index: MenuIndex
) -> Stems | None:
    """Returns `name` extended by `modifier` if that names a dish too: "iced" + "latte"."""
    if modifier.amount == Amount.EXTRA:  # "Double bacon burger" may be a Double Burger with bacon.
        stems = stem_phrase(modifier.text)[:1] if modifier.leading else ()
    elif (
        dishes
        and (is_full or not modifier.leading)
        and index.find_options(dishes[0], modifier.stems)
    ):
        return None
    else:
        stems = modifier.stems
    for rest in (name, stem_phrase(dishes[0].local_name)) if is_full else (name,):
        found = index.dishes.find((*stems, *rest)) if stems else None
        if found and (found.is_full or not is_full):
            return (*stems, *rest)
    return None


def _selects_other_dish(modifier: Modifier, is_full: bool, index: MenuIndex) -> bool:
    """Whether `modifier` identifies the dish, so cannot be a note: "lamb" in "lamb korma"."""
    lexicon = load_lexicon()
    if not modifier.leading or not modifier.is_regular_food:
        return False
    if modifier.stems in lexicon.variants or not lexicon.meats.isdisjoint(modifier.stems):
        return True
    return not is_full and (
        modifier.stems in lexicon.foods or index.dishes.find(modifier.stems) is not None
    )


def _is_compatible(dish: Dish, modifier: Modifier, index: MenuIndex) -> bool:
    return bool(match_options(dish, modifier, index)) or has_ingredient(dish, modifier.stems)
