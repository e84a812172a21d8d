"""Detects dishes that are mentioned but not ordered: "I had a cola"."""

from collections.abc import Iterator, Sequence

from restaurant.nlu import keywords
from restaurant.nlu.roles import CLAUSE_SEPARATORS, EDIT_VERBS, Role
from restaurant.nlu.tagger import Span, get_span
from restaurant.search.lexicon import load_lexicon

_PREAMBLE_ROLES = (Role.FILLER, Role.CORRECT, *CLAUSE_SEPARATORS)
_REQUEST_START_ROLES = (*_PREAMBLE_ROLES, Role.WANT, Role.ARTICLE, Role.NUMBER, Role.ONLY)
_MAX_HYPOTHETICAL_SPANS = 16
_MAX_DISMISSAL_SPANS = 3


def drop_hypotheticals(spans: Sequence[Span]) -> list[Span]:
    kept: list[Span] = []
    is_hypothetical, previous_start = False, 0
    for part in split_parts(spans):
        text = " ".join(span.text for span in part[:_MAX_HYPOTHETICAL_SPANS])
        has_food = any(span.is_food for span in part)
        continues = is_hypothetical and _continues_hypothetical(part, text)
        is_hypothetical = continues or (has_food and _is_hypothetical(part, text))
        is_hypothetical |= _is_anecdote(part)
        if part[0].role == Role.BUT and keywords.RETRACTION.matches(text):
            del kept[previous_start:]
            continue
        previous_start = len(kept)
        kept += [] if is_hypothetical else part
    return kept


def _is_anecdote(part: Sequence[Span]) -> bool:
    """Whether `part` is like "last time it was too hot", which asks for no repeat order."""
    words = [span for span in part if span.role not in _PREAMBLE_ROLES]
    is_request = any(
        span.role in (*EDIT_VERBS, Role.MORE) and span.text not in keywords.PAST_WISH
        for span in words
    )
    is_past = keywords.PAST_TIME.match(" ".join(span.text for span in words[:3]))
    return bool(is_past) and len(words) > 2 and not is_request


def _continues_hypothetical(part: Sequence[Span], text: str) -> bool:
    if any(span.role in (*EDIT_VERBS, Role.MORE, Role.AGAIN) for span in part):
        return False
    is_empty = not any(span.is_food or span.role == Role.NUMBER for span in part)
    return (part[0].role == Role.AND or is_empty) and not keywords.PRESENT_TIME.matches(text)


def find_dismissal(spans: Sequence[Span]) -> Sequence[Span]:
    """Returns the spans of an opening "ok, leave it", if there is one."""
    start = next(
        (n for n, span in enumerate(spans) if span.role not in _PREAMBLE_ROLES), len(spans)
    )
    start += get_span(spans, start).text in keywords.DISMISSAL_OPENING
    start += get_span(spans, start).role == Role.COMMA
    for end in range(start + 1, start + _MAX_DISMISSAL_SPANS + 1):
        stems = tuple(stem for span in spans[start:end] for stem in span.stems)
        after = get_span(spans, end)
        starts_request = after.role in _REQUEST_START_ROLES or (
            Role.SIZE in (after.role, after.cue) and get_span(spans, end + 1).dishes
        )
        if starts_request and (
            stems in load_lexicon().dismissals or _dismisses_dish(spans[start:end])
        ):
            return spans[:end]
    return ()


def _dismisses_dish(spans: Sequence[Span]) -> bool:
    is_dish = get_span(spans, 1).role == Role.IT or (
        get_span(spans, 1).text in keywords.DEFINITE_ARTICLE and get_span(spans, 2).dishes
    )
    return bool(is_dish) and spans[0].text in keywords.LEAVE_VERB


def split_parts(spans: Sequence[Span]) -> Iterator[list[Span]]:
    part: list[Span] = []
    consequences = keywords.CONSEQUENCE.phrases
    for span in spans:
        is_boundary = span.role in CLAUSE_SEPARATORS or span.text in consequences
        if span.role in EDIT_VERBS or span.text in keywords.REMARK_OPENING:
            is_boundary = any(earlier.is_food for earlier in part[-_MAX_HYPOTHETICAL_SPANS:])
        if span.text in keywords.REMARK_OPENING or span.text in keywords.FIRST_PERSON_POSSESSIVE:
            # "Make it 3 my sister is here".
            is_boundary |= [each.role for each in part[-2:]] == [Role.IT, Role.NUMBER]
        if part and is_boundary:
            yield part
            part = []
        part.append(span)
    if part:
        yield part


def _is_hypothetical(part: Sequence[Span], text: str) -> bool:
    """Whether `part` is about another meal. "The soup that I had yesterday" is not."""
    content = [span for span in part if span.role not in _PREAMBLE_ROLES]
    if keywords.OTHER_TIME.matches(text) or (
        len(content) == _MAX_DISMISSAL_SPANS and _dismisses_dish(content)
    ):
        return True
    first = next(position for position, span in enumerate(part) if span.is_food)
    prefix = part[:first]
    if any(span.role in (*EDIT_VERBS, Role.NOT, Role.WITH, Role.TO, Role.ASK) for span in prefix):
        return False
    has_time = keywords.PAST_TIME.matches(text)  # Without it, a subject must precede the verb.
    if any(span.text in keywords.PAST_EATING_VERB for span in prefix[0 if has_time else 1 :]):
        return True
    prefix_text = " ".join(span.text for span in prefix)
    return has_time and keywords.PAST_ORDERING_VERB.matches(prefix_text)
