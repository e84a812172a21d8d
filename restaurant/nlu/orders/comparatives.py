"""Selects a dish or a size by comparison: "the cheaper one", "the biggest"."""

from collections.abc import Sequence

from restaurant.dialogue.drafts import Modifier, ModifierKind
from restaurant.nlu import keywords
from restaurant.nlu.orders.piece_counts import count_pieces, is_piece_group
from restaurant.ordering.cart import Amount, Line
from restaurant.ordering.line_validation import list_unanswered_groups
from restaurant.ordering.menu import Dish, Menu, OptionGroup
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import GroupOption, list_group_options
from restaurant.text.tokenizer import stem_phrase, tokenize_text


def select_dishes(dishes: Sequence[Dish], modifier: Modifier) -> list[Dish]:
    """Returns the members of `dishes` that `modifier` selects, or [] if it is no comparison."""
    word = _get_comparison_word(modifier)
    if word in keywords.CHEAPEST or word in keywords.DEAREST:
        price = (min if word in keywords.CHEAPEST else max)(dish.price for dish in dishes)
        return [dish for dish in dishes if dish.price == price]
    if _compares_size(word) and all(count_pieces(dish.name) for dish in dishes):
        select = min if word in keywords.SMALLEST else max
        return [select(dishes, key=lambda dish: count_pieces(dish.name))]
    is_default = word in keywords.DEFAULT_VARIANT and not any(d.option_groups for d in dishes)
    if is_default or word in keywords.PLAIN:
        basic = [d for d in dishes if not load_lexicon().basics.isdisjoint(stem_phrase(d.name))]
        return basic if len(basic) == 1 else []
    return []


def select_size(line: Line, modifier: Modifier, menu: Menu) -> GroupOption | None:
    """Returns the size that `modifier` selects. Sizes are ordered by price, not by name."""
    word = _get_comparison_word(modifier)
    groups = filter(_is_size_group, menu.get_option_groups(menu.dish_by_id[line.dish_id]))
    if modifier.kind == ModifierKind.SIZE and modifier.stems in keywords.MIDDLE_SIZE.stems:
        triples = (group for group in groups if len(group.options) == 3)
        middles = (sorted(list_group_options(g), key=lambda o: o.option.price)[1] for g in triples)
        return next(middles, None)
    compares_price = word in keywords.CHEAPEST or word in keywords.DEAREST
    is_default = word in keywords.DEFAULT_VARIANT
    if not (compares_price or is_default or _compares_size(word)):
        return None
    select = max if word in keywords.DEAREST or word in keywords.LARGEST else min
    for group in [*list_unanswered_groups(line, menu)[:1], *groups] if compares_price else groups:
        prices = [option.price for option in group.options]
        if prices.count(price := select(prices)) == 1 and (not is_default or len(prices) == 2):
            return GroupOption(group, group.options[prices.index(price)])
    return None


def _compares_size(word: str) -> bool:
    return word in keywords.SMALLEST or word in keywords.LARGEST


def _get_comparison_word(modifier: Modifier) -> str:
    """Returns the text of a comparative, or of any modifier without a dish; otherwise ""."""
    word = " ".join(token.text for token in tokenize_text(modifier.text))
    compares = modifier.alone or word in keywords.COMPARATIVE
    return word if compares and modifier.amount == Amount.REGULAR else ""


def _is_size_group(group: OptionGroup) -> bool:
    return is_piece_group(group) or not keywords.SIZE_GROUP.stems.isdisjoint(
        zip(stem_phrase(group.local_name))
    )
