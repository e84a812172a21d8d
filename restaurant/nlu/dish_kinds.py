"""Finds the dishes that a generic term covers: "burgers", "pastries" or "hot drinks"."""

from msgspec.structs import replace

from restaurant.nlu.recommendations.cue_tagger import tag_phrases
from restaurant.nlu.recommendations.queries import (
    QUERY_CUES,
    may_be_food,
    parse_recommendation_query,
)
from restaurant.ordering.menu import Menu
from restaurant.search.dish_attributes import apply_soft_filter, get_dish_attributes
from restaurant.text.tokenizer import quote_tokens

_KIND_CUES = ("food", "course", "temperature")


def find_dish_kind(text: str, menu: Menu) -> str:
    """Returns the generic term in `text`, or "" if it has none or names another food too."""
    foods = [
        phrase
        for phrase in tag_phrases(text, menu, QUERY_CUES)
        if phrase.cue in (*_KIND_CUES, "dish", "category")
        or (phrase.cue == "word" and may_be_food(phrase.tokens[0], menu))
    ]
    is_kind = len(foods) == 1 and foods[0].cue in _KIND_CUES
    return quote_tokens(text, foods[0].tokens) if is_kind else ""


def find_dish_ids_of_kind(text: str, menu: Menu) -> tuple[str, ...]:
    """Returns the dishes that the terms in `text` cover, or every dish if it has no such term."""
    attributes, query = get_dish_attributes(menu), parse_recommendation_query(text, menu)
    traits, mask = query.included, attributes.select_by_temperature(query.temperature)
    if traits.categories or traits.courses:
        mask &= attributes.select_by_section(traits.categories, traits.courses)
    elif traits.dishes and not replace(traits, dishes=()):  # "Wraps", with no such category.
        mask &= attributes.select_by_ids(traits.dishes)
    if traits.foods:  # Only a generic term may empty the list: an unknown word may not.
        matches = attributes.select_by_words(traits.foods)
        mask = mask & matches if find_dish_kind(text, menu) else apply_soft_filter(mask, matches)
    return tuple(menu.dishes[index].id for index in mask.nonzero()[0])
