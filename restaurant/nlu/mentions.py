"""Finds the dishes, categories and foods that a text names, whatever its intent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from restaurant.dialogue.drafts import LineDraft
from restaurant.nlu.orders.clauses import split_clauses
from restaurant.nlu.orders.dish_matcher import find_nearest_dishes, match_dishes
from restaurant.nlu.orders.modifier_applier import apply_modifiers
from restaurant.nlu.orders.modifier_parser import parse_noun_phrase
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.span_filters import DETERMINERS
from restaurant.nlu.orders.span_grouping import group_spans
from restaurant.nlu.references import PRONOUN, Mention
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import EDGE, Span, get_span, is_function_word, tag_spans
from restaurant.ordering.menu import Dish, Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import get_menu_index
from restaurant.text.caching import cache_per_message
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import quote_tokens, stem_phrase

_DEFINITE_DETERMINER = Rule("dish_questions.definite_determiner")
_GENERIC_GROUP_WORD = Rule("dish_questions.generic_group_word")


def find_dish_mentions(text: str, menu: Menu) -> list[Mention]:
    index, mentions = get_menu_index(menu), []
    for head, phrase in _parse_noun_phrases(text, menu):
        if not head.dishes or (head.is_vague and not phrase.has(*DETERMINERS)):
            continue
        if dishes := match_dishes(head, [d for d in phrase.modifiers if d.leading], index).dishes:
            draft = LineDraft(tuple(dish.id for dish in dishes))
            apply_modifiers(draft, (d for d in phrase.modifiers if d.leading or not d.bare), index)
            is_certain = head.dishes.is_full or not (head.options or head.category)
            mentions.append(
                Mention(dishes, draft.choices, phrase.text, is_certain, phrase.count or 1)
            )
    return mentions


def find_question_subjects(text: str, menu: Menu) -> list[Mention]:
    """Like `find_dish_mentions`, but takes partial names, and expands "burgers" to a category."""
    spans = tag_spans(text, menu)
    mentions = find_dish_mentions(text, menu) or list(_find_partial_names(text, spans, menu))
    category_dishes = {  # Keyed by the ids of the dishes whose names contain the category's.
        frozenset(dish.id for dish in span.dishes.items): menu.categories[span.category]
        for span in spans
        if span.category and span.dishes and not span.dishes.is_full
    }
    definite_names = {
        quote_tokens(text, span.tokens)
        for index, span in enumerate(spans)
        if span.dishes and not span.is_plural and _has_definite_determiner(spans, index)
    }
    subjects = []
    for mention in mentions:
        expanded = category_dishes.get(frozenset(dish.id for dish in mention.dishes), ())
        dishes = tuple(dict.fromkeys((*expanded, *mention.dishes)))
        is_definite = mention.text.rpartition(" ")[2] in definite_names
        subjects.append(replace(mention, dishes=dishes, is_definite=is_definite))
    return subjects


def _find_partial_names(text: str, spans: Sequence[Span], menu: Menu) -> Iterator[Mention]:
    """Yields names that are too vague for an order: "how many chops", "the classic"."""
    for index, span in enumerate(spans):
        is_definite = _has_definite_determiner(spans, index)
        if not (is_definite or get_span(spans, index - 1).role == Role.ASK):
            continue
        if span.role == Role.FILLER and is_definite:
            match = get_menu_index(menu).dishes.find(span.stems)
        else:
            match = None if span.options or span.category else span.dishes
        if match and span.role == Role.NAME and span.is_vague:
            heads = [stem_phrase(dish.local_name)[-1:] for dish in match.items]
            match = match if heads == [span.stems] else None
        if match:
            yield Mention(
                match.items, frozenset(), quote_tokens(text, span.tokens), is_certain=True
            )


def _has_definite_determiner(spans: Sequence[Span], index: int) -> bool:
    """The determiner may be the last word of the preceding span: "is the"."""
    return get_span(spans, index - 1).text.rpartition(" ")[2] in _DEFINITE_DETERMINER


def find_missing_dishes(text: str, menu: Menu) -> list[Mention]:
    """Returns the dish names in `text` that `menu` lacks, each with its nearest dishes."""
    index = get_menu_index(menu)
    return [
        Mention(find_nearest_dishes(phrase, index), frozenset(), phrase.text)
        for head, phrase in _parse_noun_phrases(text, menu)
        if (head.dishes or head.stems in load_lexicon().dishes)
        and not match_dishes(head, [d for d in phrase.modifiers if d.leading], index).dishes
    ]


def find_categories(text: str, menu: Menu) -> list[str]:
    return list(dict.fromkeys(span.category for span in tag_spans(text, menu) if span.category))


def is_category_name(text: str, menu: Menu) -> bool:
    """Whether `text` is only the name of a category: "the burgers, please"."""
    return bool(_find_sole_span(text, menu).category)


def match_category_name(text: str, menu: Menu) -> str:
    """Returns the category of which `text` is only a full or unique partial name, or else ""."""
    name = _find_sole_span(text, menu)
    match = get_menu_index(menu).categories.find(name.stems)
    return name.category or (match.items[0] if match and len(match.items) == 1 else "")


def _find_sole_span(text: str, menu: Menu) -> Span:
    padding = (Role.THE, Role.FILLER, Role.STOP, Role.COMMA, Role.AND)
    spans = [span for span in tag_spans(text, menu) if span.role not in padding]
    return spans[0] if len(spans) == 1 else EDGE


def find_group_names(text: str, menu: Menu) -> list[str]:
    """Returns the words that name an option group: "sizes", but not the "milk" of "oat milk"."""
    groups = get_menu_index(menu).groups
    return [
        span.text
        for span in tag_spans(text, menu)
        if not is_function_word(span)
        and span.text not in _GENERIC_GROUP_WORD
        and groups.find(span.stems)
    ]


def find_dishes_with_food(text: str, menu: Menu) -> tuple[Dish, ...]:
    """Returns the dishes whose names contain an ingredient in `text`: "any prawns?"."""
    lexicon = load_lexicon()
    spans = (span for span in tag_spans(text, menu) if span.stems[-1] in lexicon.ingredients)
    return next((span.dishes.items for span in spans if span.dishes), ())


def mentions_nutrition(text: str) -> bool:
    words = stem_phrase(text)
    return not load_lexicon().nutrition.isdisjoint([*zip(words), *pairwise(words)])


def is_unrelated(text: str, menu: Menu) -> bool:
    """Whether `text` names no food, and has several common words that are not function words."""
    lexicon, spans = load_lexicon(), tag_spans(text, menu)
    words = [span.stems[0] for span in spans if span.role == Role.WORD]
    other_count = sum(
        word in lexicon.common_words and word not in lexicon.function_words for word in words
    )
    return other_count > 1 and not any(span.is_food for span in spans)


def mentions_food(text: str, menu: Menu) -> bool:
    return any(span.is_food and not is_function_word(span) for span in tag_spans(text, menu))


def mentions_preparation(text: str) -> bool:
    """Whether `text` names a method of preparation, such as "boneless" or "fried"."""
    return not load_lexicon().preparations.isdisjoint(stem_phrase(text))


def find_qualifiers(text: str, menu: Menu) -> frozenset[str]:
    """Returns the stems that distinguish one dish from another: "iced", "large", "mango"."""
    spans = tag_spans(text, menu)
    stems = {stem for s in spans if s.is_food or s.role == Role.SIZE for stem in s.stems}
    lexicon = load_lexicon()
    qualifiers = lexicon.preparations.intersection(stem_phrase(text)) | stems
    return qualifiers - lexicon.function_words - lexicon.stop_words


def find_content_words(text: str) -> frozenset[str]:
    """Returns the stems of `text`, without function words."""
    lexicon = load_lexicon()
    return (
        frozenset(stem_phrase(text)) - lexicon.function_words - lexicon.stop_words - PRONOUN.phrases
    )


def find_dish_indices(spans: Sequence[Span]) -> set[int]:
    """Returns the indices of the `spans` that name a dish. "Lamb" does so only in "the lamb"."""
    return {
        index
        for index, span in enumerate(spans)
        if span.dishes
        and (span.dishes.is_full or not span.is_full_name)
        and (not span.is_vague or get_span(spans, index - 1).role in DETERMINERS)
    }


@cache_per_message
def _parse_noun_phrases(text: str, menu: Menu) -> list[tuple[Span, NounPhrase]]:
    return [
        (group.head, parse_noun_phrase(group, text))
        for clause in split_clauses(tag_spans(text, menu))
        for group in group_spans(clause.spans, (), get_menu_index(menu))
        if group.head
    ]
