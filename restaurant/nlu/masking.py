"""Replaces menu terms with placeholders, so that the classifier is independent of menus."""

from restaurant.nlu.mentions import find_dish_indices
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import tag_spans
from restaurant.ordering.menu import Menu
from restaurant.text.caching import cache_per_message


@cache_per_message
def mask_menu_terms(text: str, menu: Menu) -> list[str]:
    """Returns the tokens of `text`, with DISH, OPTION, CATEGORY and NUMBER substituted."""
    spans = tag_spans(text, menu)
    dishes = find_dish_indices(spans)
    masked = []
    for position, span in enumerate(spans):
        if span.role == Role.NUMBER:
            masked.append("NUMBER")
        elif span.category and not span.is_full_name:
            masked.append("CATEGORY")
        elif position in dishes:
            masked.append("DISH")
        elif span.options and span.options.is_full and span.cue in (None, Role.SIZE):
            masked.append("OPTION")
        else:
            masked += [token.text for token in span.tokens if _is_kept(token.text)]
    return masked


def _is_kept(word: str) -> bool:
    return word[0].isalnum() or word == "?" or word[0] >= "\u2600"
