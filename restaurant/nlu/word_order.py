"""Rewrites a sequence of spans to the order that the parsers expect: cues before their object.

Each entry of the locale's `word_order` is a regular expression over spans, in which:

    NUMBER          A span with this `Role`, or a name that is also such a cue.
    DISH  OPTION    All or part of such a name. `_PREDICATES` has further labels.
    negation        A span whose text matches that rule of grammar/word_order.yml.
    <head>          That entry of the locale's `span_classes`.
    .               Any span.
    {a} {b}         The parts to rewrite. A match in which no part took place only skips its spans.

Two parts change places, unless a template follows `=>`. It replaces the spans from the first part
to the last, and its items are:

    2               The second part.
    2:EXTRA         The second part, merged into one span with this `Role`.
    instead_of      This number or phrase of grammar/cues.yml, with underscores for spaces.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from restaurant.nlu.roles import Role, get_cue_role
from restaurant.search.lexicon import load_lexicon
from restaurant.text.locale import cache_per_locale, get_locale
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import Token, tokenize_text

if TYPE_CHECKING:
    from restaurant.nlu.tagger import Span

type SpanFactory = Callable[[Role, tuple[Token, ...]], Span]
type _Predicate = Callable[[Span], object]

_PREDICATES: dict[str, _Predicate] = {
    "DISH": lambda span: span.dishes,
    "OPTION": lambda span: span.options,
    "CATEGORY": lambda span: span.category,
    "FULL_DISH": lambda span: span.is_full_dish,
    "FULL_OPTION": lambda span: span.options and span.options.is_full,
    "KNOWN_DISH": lambda span: span.stems in load_lexicon().dishes,  # On the menu or not.
    "INGREDIENT": lambda span: (
        span.stems in load_lexicon().foods and span.stems not in load_lexicon().dishes
    ),
    "PREPARATION": lambda span: span.stems[0] in load_lexicon().preparations,
}
_MAX_CHUNK_SPANS = 100
_CLASS_REFERENCE = re.compile(r"<(\w+)>")
_LABEL = re.compile(r"[A-Za-z_]+")
_LEXEME = re.compile(r"[A-Za-z_]+|\((?!\?)|[.{}]|(?<![*+?])[*+]|\s+")
# A span may have several labels, so a repeated "(DISH|OPTION)" would backtrack exponentially.
_LABEL_CHOICE = re.compile(r"\((?=[\w|]+\))")
_MAX_REPEAT_COUNT = 20  # Keeps matching linear in the length of a message.


def reorder_spans(spans: list[Span], create_span: SpanFactory) -> list[Span]:
    """Rewrites `spans` in bounded chunks, since many patterns take quadratic time."""
    return [span for chunk in _split_chunks(spans) for span in _reorder_chunk(chunk, create_span)]


def _split_chunks(spans: list[Span]) -> Iterator[list[Span]]:
    """A chunk ends at its last full stop or, without one, at its last comma."""
    while len(spans) > _MAX_CHUNK_SPANS:
        roles = [span.role for span in spans[:_MAX_CHUNK_SPANS]]
        separator = next((role for role in (Role.STOP, Role.COMMA) if role in roles), roles[-1])
        length = len(roles) - roles[::-1].index(separator)
        yield spans[:length]
        spans = spans[length:]
    yield spans


def _reorder_chunk(spans: list[Span], create_span: SpanFactory) -> list[Span]:
    """Applies the patterns in order, each to every match in `spans`."""
    predicates, rewrites = _compile_patterns()
    codes: dict[int, tuple[Span, str]] = {}  # Holds each span, so that its id is not reused.

    def encode_span(span: Span) -> str:
        """One digit per label. A fixed width lets patterns look behind."""
        if id(span) not in codes:
            codes[id(span)] = span, "<" + "".join("1" if f(span) else "0" for f in predicates)
        return codes[id(span)][1]

    width, encoded = len(predicates) + 1, "".join(map(encode_span, spans))
    for pattern, template in rewrites:
        matches = [match for match in pattern.finditer(encoded) if match.lastindex]
        for match in reversed(matches):
            parts = [slice(start // width, end // width) for start, end in match.regs[1:]]
            start = min(part.start for part in parts if part.start >= 0)
            end = max(part.stop for part in parts)
            if template is None:
                first, second = parts
                spans[start:end] = spans[second] + spans[first.stop : second.start] + spans[first]
            elif start < end:
                groups = [spans[part] for part in parts]
                spans[start:end] = _fill_template(template, groups, spans[start], create_span)
        encoded = "".join(map(encode_span, spans)) if matches else encoded
    return spans


def _fill_template(
    template: Sequence[str], parts: Sequence[list[Span]], first: Span, create_span: SpanFactory
) -> Iterator[Span]:
    """An inserted cue has the offsets of the token that follows it, or else of the last one."""
    items = [item.partition(":") for item in template]
    groups = [parts[int(name) - 1] if name.isdigit() else [] for name, _, _ in items]
    for index, (name, _, role) in enumerate(items):
        if not name.isdigit():
            following = [span.tokens[0] for group in groups[index:] for span in group]
            preceding = [span.tokens[-1] for group in groups[:index] for span in group]
            anchor = (following or preceding[-1:] or first.tokens)[0]
            words = tokenize_text(name.replace("_", " "))
            tokens = tuple(word._replace(start=anchor.start, end=anchor.end) for word in words)
            default = Role.NUMBER if tokens[0].number else Role.WORD
            yield create_span(get_cue_role(tuple(t.text for t in tokens)) or default, tokens)
        elif role and groups[index]:
            yield create_span(Role[role], tuple(t for span in groups[index] for t in span.tokens))
        else:
            yield from groups[index]


def _create_predicate(label: str) -> _Predicate:
    if label.islower():
        rule = Rule(f"word_order.{label}")
        return lambda span: rule.fullmatch(span.text)
    return _PREDICATES.get(label) or (lambda span: Role[label] in (span.role, span.cue))


def _expand_classes(pattern: str) -> str:
    classes = get_locale().span_classes
    return _CLASS_REFERENCE.sub(lambda name: f"({_expand_classes(classes[name[1]])})", pattern)


@cache_per_locale()
def _compile_patterns() -> tuple[list[_Predicate], list[tuple[re.Pattern[str], list[str] | None]]]:
    """Returns the predicate of each label in use, and each pattern with its template."""
    expanded = map(_expand_classes, get_locale().word_order)
    entries = [_LABEL_CHOICE.sub("(?>", entry).partition("=>") for entry in expanded]
    labels = sorted({label for pattern, _, _ in entries for label in _LABEL.findall(pattern)})
    repeats = {"*": f"{{0,{_MAX_REPEAT_COUNT}}}", "+": f"{{1,{_MAX_REPEAT_COUNT}}}"}
    translations = {".": f"(?:<.{{{len(labels)}}})", "(": "(?:", "{": "(", "}": ")", **repeats} | {
        label: f"(?:<.{{{index}}}1.{{{len(labels) - index - 1}}})"
        for index, label in enumerate(labels)
    }

    def compile_pattern(pattern: str) -> re.Pattern[str]:
        """The lookahead rejects offsets within a span before any alternative is tried."""
        regex = _LEXEME.sub(lambda lexeme: translations.get(lexeme[0], ""), pattern)
        return re.compile(f"(?=<)(?:{regex})")

    return list(map(_create_predicate, labels)), [
        (compile_pattern(pattern), template.split() if arrow else None)
        for pattern, arrow, template in entries
    ]
