"""Detects the parts of a message that state something and request nothing: "I love your soup"."""

from collections.abc import Sequence
from itertools import groupby

from restaurant.nlu import keywords
from restaurant.nlu.orders.hypotheticals import drop_hypotheticals, split_parts
from restaurant.nlu.roles import CLAUSE_SEPARATORS, EDIT_VERBS, Role
from restaurant.nlu.tagger import Span, get_span, is_function_word, tag_spans
from restaurant.ordering.menu import Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import quote_tokens

PREDICATE = Rule("remarks.predicate")

_ACCEPTANCE = Rule("remarks.acceptance")
_DURATION = Rule("remarks.duration")
_OPINION = Rule("remarks.opinion")
_PERSON = Rule("remarks.person")
_STATEMENT = Rule("small_talk.statement")
_REQUEST_ROLES = (
    *EDIT_VERBS,
    *(Role.BECOME, Role.INSTEAD, Role.INSTEAD_OF, Role.UNDO, Role.CLEAR, Role.AGAIN, Role.RECAP),
    *(Role.ASK, Role.CHECKOUT, Role.OTHER_DOMAIN, Role.MORE),
)
_ORDER_ROLES = (
    *(role for role in _REQUEST_ROLES if role not in (Role.ASK, Role.BECOME)),
    *(Role.NOTE, Role.NUMBER, Role.EACH, Role.SIZE, Role.ORDINAL, Role.CORRECT),
)
_COUNTS = (Role.ARTICLE, Role.NUMBER, Role.SOME)
_ATTRIBUTES = (Role.SIZE, Role.NAME, Role.FOOD, Role.CONTAINER, Role.SIDE, Role.EXTRA, Role.PLAIN)
_CHATTER_ROLES = (Role.WORD, Role.THE, Role.ONLY, Role.TO, Role.WITH, Role.OF)
_STATEMENT_OPENINGS = (
    (Role.THE, Role.WORD, Role.WORD),
    (Role.THE, Role.WORD, Role.NOT),
    (Role.WORD, Role.NOT, Role.WORD),
)
_PRONOUN_REQUESTS = ((Role.WANT, Role.NUMBER), (Role.WANT, Role.IT), (Role.NUMBER, Role.OF_THEM))
_MAX_NAME_WORDS = 3
_MAX_REMARK_SPANS = 24


def drop_remarks(spans: Sequence[Span]) -> list[Span]:
    """Returns `spans` without remarks. The text of a note for the kitchen is never one."""
    parts, kept = list(split_parts(spans)), []
    is_note = follows_food = False
    for position, part in enumerate(parts):
        is_note &= part[0].role != Role.STOP
        is_note |= any(span.role == Role.NOTE for span in part)
        following = [span for later in parts[position + 1 : position + 3] for span in later]
        if is_note or not (_is_remark(part, following) or (not follows_food and _is_chatter(part))):
            kept += part
            follows_food |= any(span.is_food or span.role == Role.ARTICLE for span in part)
        elif part[0].role == Role.STOP:
            kept.append(part[0])
    return kept


def separate_remarks(text: str, menu: Menu) -> tuple[str, list[str]]:
    """Returns `text` without its remarks and hypothetical meals, and the text of each."""
    spans = tag_spans(text, menu)
    kept_ids = set(map(id, drop_remarks(drop_hypotheticals(spans))))
    if len(kept_ids) == len(spans):
        return text, []
    texts: dict[bool, list[str]] = {True: [], False: []}
    for is_kept, run in groupby(spans, lambda span: id(span) in kept_ids):
        texts[is_kept].append(quote_tokens(text, (token for s in run for token in s.tokens)))
    return " ".join(texts[True]), texts[False]


def _is_remark(part: Sequence[Span], following: Sequence[Span]) -> bool:
    if len(part) > _MAX_REMARK_SPANS:
        return False
    text = " ".join(span.text for span in part)
    if _is_statement(part, following):
        return True
    if any(s.role in _REQUEST_ROLES and not _is_time_of_opinion(s, text) for s in part):
        return False
    if not any(span.is_food and span.cue != Role.SIZE for span in part):
        return _is_unrelated(part, text)
    if _ACCEPTANCE.matches(text):
        return _is_requested_later(part, following)
    if _has_counted_dish(part) or _has_negated_food(part):
        return False
    has_subject = _PERSON.matches(text) or PREDICATE.matches(text)
    is_explained = any(span.role == Role.OFF for span in part) or not _has_unknown_word(part)
    has_only_options = all(s.options and not s.dishes for s in part if s.is_food)
    if has_only_options and is_explained:
        return False  # "A pizza, I love olives".
    return _OPINION.matches(text) or (has_subject and not is_explained)


def _is_time_of_opinion(span: Span, text: str) -> bool:
    """Whether `span` is the "last time" of "the soup was great last time"."""
    return bool(keywords.PAST_TIME.fullmatch(span.text)) and _OPINION.matches(text)


def _is_statement(part: Sequence[Span], following: Sequence[Span]) -> bool:
    """Whether `part` has a subject, and nothing that concerns the food: "my boss is away"."""
    words = [span for span in part if span.role not in (Role.COMMA, Role.STOP)]
    lexicon = load_lexicon()
    for span in words:
        is_food = span.is_food and not (span.is_vague and not span.options)
        if is_food or span.role in _ORDER_ROLES or span.stems[0] in lexicon.preparations:
            return False
    has_content = any(span.role == Role.WORD and not is_function_word(span) for span in words)
    has_content |= [span.role for span in words[-2:]] == [Role.BECOME, Role.WORD]
    is_question = get_span(following, 0).text == "?"
    text = " ".join(span.text for span in words)
    return has_content and not is_question and bool(_STATEMENT.match(text))


def _is_chatter(part: Sequence[Span]) -> bool:
    """Whether `part` has unknown words, and can be neither an edit nor a dish off the menu."""
    lexicon = load_lexicon()
    words = [span for span in part if span.role not in (*CLAUSE_SEPARATORS, Role.FILLER)]
    is_sentence = len(words) > _MAX_NAME_WORDS and _has_unknown_word(words[:1])
    roles = (*_CHATTER_ROLES, Role.ARTICLE) if is_sentence else _CHATTER_ROLES
    if any(s.role not in roles or s.stems[0] in lexicon.preparations for s in words):
        return False
    is_familiar = all(s.stems[0] in lexicon.common_words or not s.text[3:] for s in words)
    return _has_unknown_word(words) and (is_familiar or len(words) > _MAX_NAME_WORDS)


def _is_unrelated(part: Sequence[Span], text: str) -> bool:
    """Whether `part`, which names no food, has neither a quantity nor a wish for the kitchen."""
    if any((span.cue or span.role) in (Role.SIZE, Role.ORDINAL, Role.MANNER) for span in part):
        # "Eyes bigger than my belly", but not "the bigger one".
        is_counted = any(span.role in (*_COUNTS, Role.IT, Role.ONES) for span in part)
        return not is_counted and sum(_has_unknown_word([span]) for span in part) > 1
    if any(span.stems[0] in load_lexicon().preparations for span in part):
        return PREDICATE.matches(text) and _has_unknown_word(part)  # "It's cold outside".
    for position, span in enumerate(part):
        if span.role == Role.NUMBER:  # "Table 7" and "she's 9", but not "one for Sam".
            return (
                _DURATION.matches(text)
                or get_span(part, position + 1).text in keywords.PEOPLE
                or _PERSON.matches(text)
                or (PREDICATE.match(text.lstrip(",.! ")) is not None and _has_unknown_word(part))
                or _has_unknown_word(part[:position])
            )
    content = [span for span in part if span.role not in (*CLAUSE_SEPARATORS, Role.FILLER)]
    has_subject = tuple(span.role for span in content[:3]) in _STATEMENT_OPENINGS
    return _has_unknown_word(part) and (has_subject or PREDICATE.matches(text))


def _is_requested_later(part: Sequence[Span], following: Sequence[Span]) -> bool:
    """True for "a tea would be nice" before "so one tea" or "I'll have two"."""
    dishes = {
        dish for span in part if span.dishes and not span.options for dish in span.dishes.items
    }
    if named := [span.dishes.items for span in following if span.dishes]:
        return not dishes.isdisjoint(named[0])
    roles = [span.role for span in following if span.role not in (*CLAUSE_SEPARATORS, Role.FILLER)]
    return bool(dishes) and tuple(roles[:2]) in _PRONOUN_REQUESTS


def _has_counted_dish(part: Sequence[Span]) -> bool:
    is_counted = False
    for position, span in enumerate(part):
        is_dish = span.dishes or span.stems in load_lexicon().dishes
        if is_dish and (is_counted or get_span(part, position + 1).role == Role.TIMES):
            return True
        is_counted = span.role in _COUNTS or (is_counted and span.role in (*_ATTRIBUTES, Role.OF))
    return False


def _has_negated_food(part: Sequence[Span]) -> bool:
    roles = [None if span.text in keywords.PAUSE else span.role for span in part]
    return Role.NOT in roles and any(span.is_food for span in part[roles.index(Role.NOT) :])


def _has_unknown_word(spans: Sequence[Span]) -> bool:
    """Whether `spans` have a content word to which the order grammar gives no role."""
    lexicon = load_lexicon()
    return any(
        span.role == Role.WORD
        and span.text.isalpha()
        and len(span.text) > 2
        and span.stems[0] not in lexicon.function_words
        and span.stems[0] not in lexicon.preparations
        for span in spans
    )
