"""Resolves "it", "both", "the second one", "the burger" and "and the soup?"."""

from collections.abc import Sequence
from dataclasses import dataclass

from restaurant.dialogue.context import DialogueContext
from restaurant.dialogue.references import select_items
from restaurant.diet.ingredient_parser import find_foods
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span, get_span, is_function_word, tag_spans
from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.menu import Dish, Menu
from restaurant.ordering.pricing import is_on_menu
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule

PRONOUN = Rule("references.pronoun")
QUESTION_OPENER = Rule("references.question_opener")

_EVERY_DISH = Rule("references.every_dish")
_FOLLOW_UP_PREFIX = Rule("references.follow_up_prefix")
_ORDER_MARKER = Rule("references.order_marker")
_INDEFINITE_PRONOUN = Rule("references.indefinite_pronoun")
_PLACEHOLDER = Rule("cart.placeholder_noun")
_MAX_SUBJECT_LENGTH = 100
_REQUEST_ROLES = (
    *(Role.ASK, Role.WANT, Role.REMOVE, Role.CHANGE, Role.CLEAR),
    *(Role.CHECKOUT, Role.NOTE, Role.AGAIN, Role.OTHER_DOMAIN, Role.UNDO),
)
_PADDING_ROLES = (
    *(Role.WANT, Role.THE, Role.ONES, Role.OF_THEM, Role.FILLER, Role.CORRECT),
    *(Role.AND, Role.COMMA, Role.STOP),
)
_SELECTOR_ROLES = (Role.ORDINAL, Role.SIZE, Role.OTHER)


@dataclass(frozen=True)
class Mention:
    """A noun phrase that names a dish."""

    dishes: tuple[Dish, ...]  # Best first. Several only if the name is ambiguous.
    choices: frozenset[Choice]
    text: str
    is_certain: bool = False  # The words cannot be an option or a category instead.
    quantity: int = 1
    is_definite: bool = False  # "The burger", but not "the burgers" or "a burger".


def parse_ordinal(word: str) -> int | None:
    """Returns the list index that the token text `word` names: 1 for "second", -1 for "last"."""
    return load_lexicon().ordinals.get(word)


def find_ordinal(text: str, menu: Menu) -> int | None:
    """Returns the index of the first ordinal in `text` that is not part of a name on `menu`."""
    spans = tag_spans(text, menu)
    return next((parse_ordinal(span.text) for span in spans if span.role == Role.ORDINAL), None)


def resolve_items[T](text: str, items: Sequence[T], menu: Menu) -> list[T] | None:
    """Returns the listed `items` that `text` selects. See `select_referents`."""
    return select_referents(tag_spans(text, menu), items)


def select_referents[T](spans: Sequence[Span], items: Sequence[T]) -> list[T] | None:
    """Returns the `items` that `spans` select: "the first and last", "the first two", "both".

    The result is None if there is no such reference, and empty if an ordinal is out of range.
    """
    indices: list[int] = []
    for position, span in enumerate(spans):
        if span.role == Role.ORDINAL and (index := parse_ordinal(span.text)) is not None:
            count = int(min(get_span(spans, position + 1).number, len(items))) or 1
            indices += range(index, index + count) if index >= 0 else range(-count, 0)
    if indices:
        return select_items(items, *indices)
    return list(items) if any(span.role == Role.EACH for span in spans) else None


def is_plural_reference(spans: Sequence[Span]) -> bool:
    """Whether `spans` only select several items of a list: "all three", "the first two"."""
    content = [s for s in spans if s.role not in _PADDING_ROLES and s.text not in _PLACEHOLDER]
    match [span.role for span in content]:
        case [Role.EACH] | [Role.IT, Role.EACH] | [Role.EACH | Role.ORDINAL, Role.NUMBER]:
            return True
        case roles:
            return len(roles) > 1 and set(roles) == {Role.ORDINAL}


def resolve_lines(text: str, context: DialogueContext) -> list[Line]:
    """Returns the dishes that `text` refers to without a name, with any options already chosen.

    The order of precedence is: an ordinal, a pending draft, the focus, the shown list, the cart.
    """
    focus, cart = context.references.focus, list(context.cart_lines)
    shown = [Line(dish_id) for dish_id in context.references.shown]
    is_ordered = any(line.dish_id == focus for line in cart)
    if (index := find_ordinal(text, context.menu)) is not None:
        lines = select_items(shown, index)
    elif (drafts := context.pending_drafts) and (is_ordered or not focus):
        lines = [Line(dish_id, choices=drafts[0].choices) for dish_id in drafts[0].dishes]
    elif not focus:
        lines = shown or cart
    elif _EVERY_DISH.matches(text) and is_ordered and len(cart) > 1:
        lines = cart
    elif _EVERY_DISH.matches(text) and Line(focus) in shown:
        lines = shown
    else:
        lines = get_ordered_lines(focus, context)
    return [line for line in lines if is_on_menu(line, context.menu)]


def resolve_mention(mention: Mention, context: DialogueContext) -> tuple[Dish, ...]:
    """Narrows a definite `mention`, such as "the burger", to the dishes that are in the cart."""
    ordered_ids = {line.dish_id for line in context.cart_lines if mention.is_definite}
    return tuple(dish for dish in mention.dishes if dish.id in ordered_ids) or mention.dishes


def get_ordered_lines(dish_id: str, context: DialogueContext) -> list[Line]:
    """Returns the cart's lines of `dish_id` or, if there are none, the dish without options."""
    return [line for line in context.cart_lines if line.dish_id == dish_id] or [Line(dish_id)]


def has_pronoun(text: str, menu: Menu) -> bool:
    return any(word.text in PRONOUN for span in tag_spans(text, menu) for word in span.tokens)


def is_anaphoric(text: str, menu: Menu) -> bool:
    """Whether `text` has a pronoun or an ordinal, or no noun that could be another subject."""
    others = (span for span in tag_spans(text, menu) if span.role in (Role.WORD, Role.FOOD))
    has_ordinal = find_ordinal(text, menu) is not None
    return has_ordinal or has_pronoun(text, menu) or all(map(is_function_word, others))


def find_elliptical_subject(text: str, menu: Menu) -> str:
    """Returns "the soup" for "and the soup?", and "" for "and a soup", which is an order."""
    prefix = _FOLLOW_UP_PREFIX.match(text)
    if not prefix or _INDEFINITE_PRONOUN.matches(text):
        return ""
    subject = text[prefix.end :].strip(" \n?!.")
    spans = tag_spans(subject, menu) if len(subject) <= _MAX_SUBJECT_LENGTH else ()
    if not spans or QUESTION_OPENER.match(subject) or any(s.role in _REQUEST_ROLES for s in spans):
        return ""
    is_known = any(span.is_food or span.role in _SELECTOR_ROLES for span in spans)
    has_question_mark = text.rstrip().endswith("?")
    if prefix["topic_shift"] or (prefix["conjunction"] and has_question_mark):
        return subject if is_known or find_foods(subject) else ""
    has_other_words = any(span.role == Role.WORD and not is_function_word(span) for span in spans)
    if not is_known or has_other_words or _ORDER_MARKER.matches(text):
        return ""
    is_uncounted = spans[0].role == Role.THE or spans[0].is_food
    return subject if has_question_mark or (prefix["conjunction"] and is_uncounted) else ""


def find_follow_up_subject(text: str, context: DialogueContext, *intents: str) -> str:
    """Returns the new subject if `text` repeats the last query and that had one of `intents`."""
    is_repeatable = context.last_query_intent in intents
    return find_elliptical_subject(text, context.menu) if is_repeatable else ""
