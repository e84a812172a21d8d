"""Finds unparsed text after a dish, which becomes a note for the kitchen."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import quote_tokens, stem_phrase

_RECIPIENT = Rule("remarks.recipient")
_FINAL_ROLES = (Role.OFF, Role.CONTAINER)
_CONNECTING_ROLES = (
    Role.THE,
    Role.ARTICLE,
    Role.SOME,
    Role.TO,
    Role.OF,
    Role.WITH,
    Role.IT,
    *_FINAL_ROLES,
)
_LOOKBEHIND_LENGTH = 8  # Characters: enough for the word before.


def find_unparsed_text(
    spans: Sequence[Span], unparsed: Collection[int], text: str
) -> Iterator[str]:
    """Yields each run of `unparsed` spans, with its function words, except small talk."""
    runs = groupby(range(len(spans)), lambda n: n in unparsed or spans[n].role in _CONNECTING_ROLES)
    for positions in (list(run) for is_unparsed, run in runs if is_unparsed):
        word_positions = [position for position in positions if position in unparsed]
        if not any(_is_content_word(spans[position]) for position in word_positions):
            continue
        first = next(n for n in positions if spans[n].role != Role.IT)
        last = positions[-1] if spans[positions[-1]].role in _FINAL_ROLES else word_positions[-1]
        quoted = quote_tokens(text, spans[first].tokens + spans[last].tokens)
        start = spans[first].tokens[0].start
        before = stem_phrase(text[max(0, start - _LOOKBEHIND_LENGTH) : start])[-1:]
        is_personal = not load_lexicon().personal_words.isdisjoint((*before, *stem_phrase(quoted)))
        if not (is_personal or _RECIPIENT.match(quoted)):
            yield quoted


def _is_content_word(span: Span) -> bool:
    lexicon, word = load_lexicon(), span.stems[0]
    return (
        word.isalpha()
        and len(word) > 2
        and word not in lexicon.function_words
        and word not in lexicon.small_talk
    )
