"""Converts counts of pieces to portions: "12 wings", if sold by the 6 or 12."""

from collections.abc import Sequence
from copy import replace

from restaurant.dialogue.drafts import Modifier, ModifierKind
from restaurant.nlu import keywords
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.roles import Role
from restaurant.ordering.menu import Dish, Menu, Option, OptionGroup
from restaurant.search.lexicon import load_lexicon
from restaurant.search.name_index import MatchQuality, NameMatch
from restaurant.text.locale import cache_per_locale
from restaurant.text.tokenizer import stem_phrase

_MIN_NAMED_PIECE_COUNT = 4  # Below this, "2 samosas" may well be two of the "Samosa (2 pcs)".


@cache_per_locale(maxsize=4096)
def count_pieces(name: str) -> int:
    """Returns the number of pieces that `name` states, or 0."""
    match = keywords.PIECE_COUNT.search(name)
    return int(match["count"]) if match else 0


def is_piece_group(group: OptionGroup) -> bool:
    return not group.multi and all(count_pieces(option.name) for option in group.options)


def convert_pieces(phrase: NounPhrase, dishes: Sequence[Dish], menu: Menu) -> NounPhrase:
    """Returns `phrase` with its piece count converted to a size and a number of portions."""
    pieces = phrase.count
    in_portions_already = phrase.has(Role.SIDE) and phrase.portions is None
    if not (pieces and dishes) or pieces != phrase.quantity or in_portions_already:
        return phrase
    if (
        phrase.head
        and not phrase.portions
        and (per_portion := _count_pieces_per_portion(phrase, dishes))
    ):
        return phrase if pieces % per_portion else replace(phrase, quantity=pieces // per_portion)
    if phrase.head and all(count_pieces(dish.name) for dish in dishes):
        named = tuple(dish for dish in dishes if count_pieces(dish.name) == pieces)
        is_choice = len(named) < len(dishes) or pieces >= _MIN_NAMED_PIECE_COUNT
        if not (named and is_choice) or any(map(str.isdigit, phrase.head.stems)):
            return phrase
        head = replace(phrase.head, dishes=NameMatch(named, MatchQuality.EXACT), is_full_name=True)
        return replace(phrase, head=head, quantity=phrase.portions or 1)
    matching = tuple(
        d for d in dishes if _has_piece_unit(phrase) and pieces in _index_sizes(d, menu)
    )
    if phrase.head and 0 < len(matching) < len(dishes):  # "4 chicken pieces" are no wraps.
        head = replace(
            phrase.head, dishes=NameMatch(matching, MatchQuality.EXACT), is_full_name=True
        )
        phrase, dishes = replace(phrase, head=head), matching
    sizes = _index_sizes(dishes[0], menu)
    if not sizes or pieces < min(sizes) or not all(_index_sizes(dish, menu) for dish in dishes):
        return phrase
    if any(count_pieces(" ".join(modifier.stems)) for modifier in phrase.modifiers):
        return phrase  # "6 of the 12 pieces".
    size = max((size for size in sizes if pieces % size == 0), default=pieces)
    name = sizes[size].name if size in sizes else load_lexicon().formats.piece_count.format(pieces)
    portions = (phrase.portions or 1) * pieces // size
    # A number on its own changes the size, and leaves the number of portions as it is.
    stated = phrase.head or phrase.has_requests or phrase.link == Role.AND or portions > 1
    modifiers = [
        Modifier(stem_phrase(name), name, ModifierKind.SIZE, leading=True, bare=True),
        *phrase.modifiers,
    ]
    return replace(phrase, quantity=portions if stated else None, modifiers=modifiers)


def _has_piece_unit(phrase: NounPhrase) -> bool:
    return any(modifier.stems in keywords.PIECE_UNIT.stems for modifier in phrase.modifiers)


def _count_pieces_per_portion(phrase: NounPhrase, dishes: Sequence[Dish]) -> int:
    """Returns 0 unless `phrase` counts pieces and all `dishes` have the same count."""
    has_unit = _has_piece_unit(phrase)
    if phrase.is_factor and not has_unit:
        return 0
    counts = {
        count_pieces(d.name) or count_pieces(" ".join(stem_phrase(d.description))) for d in dishes
    }
    count = counts.pop() if len(counts) == 1 else 0
    return count if has_unit or count >= _MIN_NAMED_PIECE_COUNT else 0


def _index_sizes(dish: Dish, menu: Menu) -> dict[int, Option]:
    groups = filter(is_piece_group, menu.get_option_groups(dish))
    return {count_pieces(option.name): option for group in groups for option in group.options}
