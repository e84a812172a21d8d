"""Detects adjacent spans that form one name: "ranch dressing", "chilli flakes"."""

from collections.abc import Sequence

from restaurant.nlu import keywords
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span, get_last_span
from restaurant.search.lexicon import load_lexicon

_MAX_RESTRICTION_TOKENS = 12


def is_redundant_noun(name: Span, span: Span) -> bool:
    """Whether `span` is only the generic noun of `name`: "ranch dressing"."""
    if not name.is_food or len(span.stems) != 1 or Role.SIZE in (name.cue, span.role):
        return False
    lexicon = load_lexicon()
    if name.stems[-1] in lexicon.subtypes.get(span.stems[0], ()):
        return True
    if span.is_full_name:  # "Pizza pie", but "tea tea" is two.
        same = name.dishes and span.dishes and name.dishes.items == span.dishes.items
        return bool(same) and name.stems != span.stems
    if name.dishes and name.dishes.is_full and span.category:
        dish = name.dishes.items[0]
        is_drink = lexicon.is_drink_class(span.stems) and lexicon.is_drink(dish.name, dish.category)
        return is_drink or dish.category == span.category
    is_dish = span.stems in lexicon.dishes and span.stems[0] not in lexicon.base_options
    return span.stems[0] in lexicon.generic_nouns and (
        not is_dish or bool(name.dishes and name.is_full_name)
    )


def is_same_dish(first: Span, link: Span, second: Span) -> bool:
    """Whether two partial names are of one dish: "a rack of lamb", for the Herbed Lamb Rack."""
    if link.role != Role.OF or not (first.dishes and second.dishes) or second.is_full_name:
        return False
    return set(first.dishes.items) <= set(second.dishes.items)


def is_option_suffix(before: Sequence[Span], span: Span) -> bool:
    """Whether `span` completes an option, as in "a latte with dark roast coffee"."""
    option = get_last_span(before)
    if not (
        option.is_full_name and option.stems[1:] and get_last_span(before, 2).role == Role.WITH
    ):
        return False
    return (
        option.stems[-1] in load_lexicon().base_options
        and span.text in load_lexicon().generic_nouns
    )


def starts_restriction(before: Sequence[Span], span: Span) -> bool:
    """Whether `span` is the ingredient of "only lettuce", which must become a note."""
    is_ingredient = span.role == Role.FOOD and span.stems[0] in load_lexicon().ingredients
    return is_ingredient and get_last_span(before).text in keywords.RESTRICTION


def continues_restriction(before: Span, separator: Span, after: Span) -> bool:
    """Whether `after` extends a restriction, as in "just meat and cheese"."""
    if (
        before.role != Role.MANNER
        or separator.role != Role.AND
        or len(before.tokens) >= _MAX_RESTRICTION_TOKENS
    ):
        return False
    is_ingredient = not load_lexicon().ingredients.isdisjoint(after.stems[:1])
    return (
        is_ingredient and not after.is_full_dish and bool(keywords.RESTRICTION.match(before.text))
    )


def is_compound_ingredient(before: Sequence[Span], span: Span) -> bool:
    """Whether `span` continues an ingredient that is no option: "no chilli flakes"."""
    if span.is_full_name or span.options or not (span.is_food or span.role == Role.WORD):
        return False
    first, lead = get_last_span(before), before[-3:-1]
    if first.is_full_name or first.options:
        return False
    if _get_governor(lead).role not in (Role.NOT, Role.REMOVE, Role.EXTRA, Role.LIGHT):
        return False
    lexicon, word = load_lexicon(), span.stems[0]
    if span.is_food:
        named = first.is_food or (
            first.role == Role.WORD and first.stems[0] not in lexicon.everyday_words
        )
        return named and (word in lexicon.ingredients or word in lexicon.base_options)
    is_non_food = any(
        word in w
        for w in (
            lexicon.function_words,
            lexicon.small_talk,
            lexicon.personal_words,
            lexicon.preparations,
        )
    )
    return first.is_food and span.role == Role.WORD and word.isalpha() and not is_non_food


def ends_with_negation(before: Sequence[Span]) -> bool:
    return _get_governor(before).role in (Role.NOT, Role.REMOVE)


def _get_governor(before: Sequence[Span]) -> Span:
    """Returns the last span of `before`, skipping a definite article."""
    return get_last_span(before, 2 if get_last_span(before).role == Role.THE else 1)
