"""Detects whether text is an order, and separates an order from the rest of a message."""

from collections.abc import Sequence
from itertools import pairwise

from restaurant.nlu import keywords
from restaurant.nlu.mentions import find_dish_indices
from restaurant.nlu.orders.hypotheticals import drop_hypotheticals
from restaurant.nlu.orders.noun_heads import GOVERNORS, MODIFIER_ROLES
from restaurant.nlu.orders.remarks import drop_remarks
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span, get_span, get_text_range, tag_spans
from restaurant.ordering.menu import Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import quote_tokens

MAX_REQUESTS = 3
SEPARATORS = (Role.AND, Role.COMMA, Role.STOP, Role.BUT)

_ARTICLE = Rule("cart.article")
_AUXILIARY = Rule("cart.auxiliary")
_BARE_NO = Rule("cart.bare_no")
_CONDITION = Rule("cart.condition")
_CONSEQUENCE = Rule("cart.consequence")
_NEGATIVE_PREFIX = Rule("cart.negative_prefix")
_PLURAL = Rule("cart.plural")
_PREFERENCE_VERB = Rule("cart.preference_verb")
_PRICE_QUESTION = Rule("cart.price_question")
_REPETITION = Rule("cart.repetition")
_SAME_AGAIN = Rule("cart.same_again")

_OTHER_REQUEST_ROLES = (Role.ASK, Role.CHECKOUT, Role.OTHER_DOMAIN, Role.AGAIN)
_EDIT_VERBS = (Role.WANT, Role.REMOVE, Role.CHANGE)
_QUANTIFIERS = (Role.ARTICLE, Role.NUMBER)
_LOCATIVES = (Role.TO, Role.WITH)  # "To" and "in" may precede a place name.
_MAX_PHRASE_SPANS = 5
_NAMES_PER_UNPARSED_WORD = 2
_STRONG_EVIDENCE = 2


def split_requests(text: str, menu: Menu) -> list[str]:
    """Splits `text` only where an order meets a question or a request to check out."""
    spans = tag_spans(text, menu)
    if not any(span.role in (Role.ASK, Role.CHECKOUT) for span in spans):
        return [text]
    parts: list[list[Span]] = [[]]
    for span in spans:
        if parts[-1] and _starts_request(span, parts[-1]):
            parts.append([])
        parts[-1].append(span)
    # A greeting or a second question is merged into the preceding part.
    merged = parts[:1]
    for part in parts[1:]:
        if len(merged) < MAX_REQUESTS and (_is_order(part) or _is_order(merged[-1], part)):
            merged.append(part)
        else:
            merged[-1] += part
    if len(merged) == 1:
        return [text]
    return [_get_part_text(part, text) for part in merged]


def is_plain_order(text: str, menu: Menu) -> bool:
    """Whether `text` explicitly requests a dish, or is an edit with almost no unparsed word."""
    spans = tag_spans(text, menu)
    if _has_explicit_request(requested := drop_remarks(drop_hypotheticals(spans)), spans):
        spans = tuple(span for span in requested if span.stems[0] not in load_lexicon().small_talk)
    if _has_other_request(spans):
        return False
    verb_indices = [index for index, span in enumerate(spans) if span.role in _EDIT_VERBS]
    if any(_is_dish_request(spans, index) for index in verb_indices):
        return True
    if not verb_indices and any(span.stems == ("?",) for span in spans):
        return False
    roles = [span.role for span in spans if span.role not in (Role.FILLER, Role.STOP)]
    if not verb_indices and roles[-1:] == [Role.NOT]:  # "The soup isn't for me".
        return False
    is_governed = verb_indices or any(span.role in GOVERNORS for span in spans)
    if not (find_dish_indices(spans) or (is_governed and any(span.options for span in spans))):
        return False
    if any(
        _is_uncertain_correction(spans, n) and spans[n - 1].role in _LOCATIVES
        for n in range(len(spans))
    ):
        return False
    unparsed_limit = (
        (sum(span.is_full_name for span in spans) - 1) // _NAMES_PER_UNPARSED_WORD
        if verb_indices
        else 0
    )
    return _count_unparsed(spans) <= max(0, unparsed_limit)


def _has_explicit_request(requested: Sequence[Span], spans: Sequence[Span]) -> bool:
    """Whether the `requested` part of `spans` counts a dish, and is first, polite or has a verb."""
    is_counted = any(span.role in _QUANTIFIERS for span in requested)
    is_marked = any(s.role == Role.WANT or s.text in keywords.POLITENESS for s in requested)
    return is_counted and (is_marked or requested[0] is spans[0])


def is_about_food(spans: Sequence[Span]) -> bool:
    """Whether `spans` name a dish, or their total score as an order is not negative."""
    lexicon = load_lexicon()
    if keywords.PRONOUN_REFUSAL.matches(" ".join(span.text for span in spans)):
        return True
    score, has_dish_name = 0, False
    for index, span in enumerate(spans):
        if span.role == Role.OTHER_DOMAIN:
            return False
        if has_dish_name and span.role in (Role.STOP, Role.COMMA):
            break
        if not _is_uncertain_correction(spans, index):
            has_dish_name |= (
                bool(span.dishes and span.dishes.is_full) or span.stems in lexicon.dishes
            )
            score += _score_span(span, get_span(spans, index - 1))
    return has_dish_name or score >= 0


def _score_span(span: Span, previous: Span) -> int:
    lexicon, word = load_lexicon(), span.stems[0]
    if span.role in (Role.CLEAR, Role.UNDO, Role.NOTE):
        return _STRONG_EVIDENCE
    if span.is_food and not span.is_vague:
        is_requested = previous.role in (
            *_QUANTIFIERS,
            *GOVERNORS,
            *_EDIT_VERBS,
            Role.IT,
            Role.THE,
            Role.STOP,
        )
        return _STRONG_EVIDENCE if is_requested else 1
    is_quantity = span.role == Role.MORE or (previous.role, span.role) == (Role.IT, Role.NUMBER)
    if span.stems in lexicon.foods or word in lexicon.preparations or is_quantity:
        return 1
    is_content_word = word.isalpha() and word not in lexicon.function_words
    if span.role == Role.WORD and is_content_word and word not in _NEGATIVE_PREFIX:
        # An uncommon word after "a" may be a dish that is not on the menu.
        is_object = previous.role in (
            *_QUANTIFIERS,
            Role.WANT,
            Role.CONTAINER,
            Role.SIZE,
            Role.SOME,
        )
        return 0 if is_object and word not in lexicon.common_words else -1
    return -1 if span.role == Role.ASK else 0


def _is_uncertain_correction(spans: Sequence[Span], index: int) -> bool:
    """A single spell-corrected word with no quantifier may be a place or a person instead."""
    span = spans[index]
    is_corrected = span.is_food and len(span.tokens) == 1 and span.tokens[0].is_corrected
    return is_corrected and get_span(spans, index - 1).role not in _QUANTIFIERS


def may_be_edit(text: str, menu: Menu) -> bool:
    """Whether `text` has no question, opinion or request other than an edit."""
    return not _has_other_request(drop_remarks(drop_hypotheticals(tag_spans(text, menu))))


def is_fully_parsed(text: str, menu: Menu) -> bool:
    """Whether every content word of `text`, outside remarks, has a role in the order grammar."""
    spans, lexicon = drop_remarks(drop_hypotheticals(tag_spans(text, menu))), load_lexicon()
    ignored = lexicon.function_words | lexicon.small_talk
    return not _count_unparsed([span for span in spans if span.stems[0] not in ignored])


def is_other_domain(text: str, menu: Menu) -> bool:
    """Whether `text` is about a shopping list, a calendar or the like."""
    return any(span.role == Role.OTHER_DOMAIN for span in tag_spans(text, menu))


def is_repeat_request(text: str, menu: Menu, *, is_cart_empty: bool) -> bool:
    """Whether `text` asks for the last order. "The same again" does only if `is_cart_empty`."""
    return any(
        span.role == Role.AGAIN or (is_cart_empty and _SAME_AGAIN.matches(span.text))
        for span in drop_remarks(drop_hypotheticals(tag_spans(text, menu)))
    )


def is_hypothetical(text: str, menu: Menu) -> bool:
    """Whether `text` describes a past or future meal without asking to repeat it."""
    spans = tag_spans(text, menu)
    rest = drop_hypotheticals(spans)
    is_repeat = any(s.role in (Role.AGAIN, Role.MORE) or s.text in _REPETITION for s in rest)
    return len(rest) < len(spans) and not is_repeat


def find_requested_name(text: str, menu: Menu) -> str:
    """Returns "Harbour Light" for "I'll take the Harbour Light", and "" for any other form."""
    spans = get_content_spans(text, menu)
    name = spans[2:]
    is_request = get_span(spans, 0).role == Role.WANT and get_span(spans, 1).text in _ARTICLE
    is_name = all(s.role == Role.WORD or (s.is_food and not s.dishes) for s in name)
    if is_request and is_name and len(name) < _MAX_PHRASE_SPANS:
        return quote_tokens(text, (word for span in name for word in span.tokens))
    return ""


def is_only_question(text: str, menu: Menu) -> bool:
    """Whether `text` starts with a question about a dish, and orders nothing."""
    spans = get_content_spans(text, menu)
    starts_with_auxiliary = get_span(spans, 0).text in _AUXILIARY
    if starts_with_auxiliary and "?" in text and not any(s.role in _EDIT_VERBS for s in spans):
        return True
    is_inverted = starts_with_auxiliary and get_span(spans, 1).role in (*_QUANTIFIERS, Role.THE)
    if not (is_inverted or get_span(spans, 0).role == Role.ASK) or not find_dish_indices(spans):
        return False
    is_price_question = spans[0].text in _PRICE_QUESTION  # "How much if I add a soup?"
    return is_price_question or not any(span.role in _EDIT_VERBS for span in spans)


def is_category_name(text: str, menu: Menu) -> bool:
    """Whether `text` only names a category of several dishes: "burgers"."""
    spans = get_content_spans(text, menu)
    if len(spans) != 1 or not spans[0].category or spans[0].is_full_name:
        return False
    if any(a.text in _BARE_NO and b.category for a, b in pairwise(tag_spans(text, menu))):
        return False  # "No dessert".
    is_generic = _PLURAL.matches(spans[0].text) or not spans[0].dishes
    return is_generic and len(menu.categories[spans[0].category]) > 1


def get_content_spans(text: str, menu: Menu) -> list[Span]:
    ignored = (Role.FILLER, Role.CORRECT, *SEPARATORS)
    return [s for s in tag_spans(text, menu) if s.role not in ignored and s.text not in _BARE_NO]


def _is_dish_request(spans: Sequence[Span], verb_index: int) -> bool:
    """True for "I'd like a large soup", but not "I'd like a soup recipe" or "a bit of advice"."""
    if (
        spans[verb_index].role != Role.WANT
        or get_span(spans, verb_index + 1).role not in _QUANTIFIERS
    ):
        return False
    for index in range(verb_index + 2, verb_index + 2 + _MAX_PHRASE_SPANS):
        span = get_span(spans, index)
        if (span.dishes and span.dishes.is_full) or span.stems in load_lexicon().dishes:
            return get_span(spans, index + 1).role != Role.WORD
        if span.role not in (*MODIFIER_ROLES, Role.FILLER):
            break
    return False


def _has_other_request(spans: Sequence[Span]) -> bool:
    return any(span.role in _OTHER_REQUEST_ROLES for span in spans) or _is_opinion(spans)


def _is_opinion(spans: Sequence[Span]) -> bool:
    """For example: "I didn't like the soup", which is feedback and not a removal."""
    return any(
        span.role == Role.NOT
        and _PREFERENCE_VERB.matches(span.text)
        and any(later.dishes and not later.options for later in spans[index + 1 : index + 3])
        for index, span in enumerate(spans)
    )


def _count_unparsed(spans: Sequence[Span]) -> int:
    wishes = load_lexicon().preparations
    return sum(span.role == Role.WORD and span.stems[0] not in wishes for span in spans)


def _is_order(spans: Sequence[Span], following: Sequence[Span] = ()) -> bool:
    """False for "the soup" in "the soup, is it hot?", which is the topic of `following`."""
    is_requested = any(span.role in (*_EDIT_VERBS, *_QUANTIFIERS, Role.NOT) for span in spans)
    is_requested |= any(span.text in keywords.POLITENESS for span in spans)
    is_followed_by_request = get_span(following, 0).role == Role.CHECKOUT or bool(
        find_dish_indices(following)
    )
    is_intended = is_requested or (is_followed_by_request and not _count_unparsed(spans))
    roles = [span.role for span in spans]
    is_count = [role for role in roles if role not in (Role.FILLER, Role.STOP)] == [Role.NUMBER]
    has_object = find_dish_indices(spans) or is_count or (Role.WANT, Role.NUMBER) in pairwise(roles)
    return is_intended and not _has_other_request(spans) and bool(has_object)


def _starts_request(span: Span, part: list[Span]) -> bool:
    is_question = any(earlier.role in (Role.ASK, Role.CHECKOUT) for earlier in part[:4])
    if not is_question:
        return span.role == Role.CHECKOUT or (span.role == Role.ASK and part[-1].role in SEPARATORS)
    is_aside = part[-1].role == Role.COMMA and part[3:] and not any(s.is_food for s in part)
    is_consequence = _CONDITION.fullmatch(" ".join(each.text for each in part[-2:]))
    is_after_break = is_aside or is_consequence or part[-1].role == Role.STOP
    if is_after_break and span.role in (*_QUANTIFIERS, Role.AND):
        return True
    if part[-1].role == Role.STOP and (span.role == Role.FILLER or span.is_food):
        return True
    return span.role in _EDIT_VERBS and (
        part[-1].role in SEPARATORS or part[-1].text in _CONSEQUENCE
    )


def _get_part_text(part: list[Span], text: str) -> str:
    while len(part) > 1 and part[-1].role in (Role.AND, Role.COMMA, Role.BUT):
        part.pop()
    return text[get_text_range(part)]
