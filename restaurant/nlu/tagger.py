"""Segments text into spans: menu names, cues, numbers, foods and other words."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from restaurant.nlu import keywords
from restaurant.nlu.affixes import split_affixes
from restaurant.nlu.roles import CUES, ROLE_BY_LABEL, Role, get_cue_role
from restaurant.nlu.spell_checker import get_spell_checker
from restaurant.nlu.word_order import reorder_spans
from restaurant.ordering.menu import Dish, Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import IndexEntry, MenuIndex, get_menu_index
from restaurant.search.name_index import MatchQuality, NameMatch
from restaurant.text.caching import cache_per_message
from restaurant.text.locale import get_locale
from restaurant.text.tokenizer import Stems, Token, tokenize_text

_MAX_NAME_TOKENS = 12
_MAX_TRAILING_COUNT = 20  # A larger number after part of a name belongs to it: "catfish 88".

# The lowest total cost wins. Two full names (200) beat one loose match, but lose to "cheddar
# cheese" as part of one option's name. A cue costs its length more than a full name.
_FULL_NAME_COST = 100
_DISH_COSTS = {
    MatchQuality.EXACT: 100,
    MatchQuality.REORDERED: 140,
    MatchQuality.CONTIGUOUS: 210,
    MatchQuality.SCATTERED: 220,
}
_OPTION_COSTS = {
    MatchQuality.EXACT: 100,
    MatchQuality.REORDERED: 205,
    MatchQuality.CONTIGUOUS: 190,
    MatchQuality.SCATTERED: 230,
}
_CATEGORY_COST = 150
_NAME_WORD_COST = 160
_FOOD_COST = 170
_WORD_COST = 180

_BETWEEN_CONJUNCTS = (Role.AND, Role.OR, Role.COMMA, Role.ARTICLE, Role.NUMBER)
_NO_ENTRY = IndexEntry(None, None, "")

# Cost, token count, role, stems and index entry.
_Candidate = tuple[int, int, Role, Stems, IndexEntry]


class SlotMention(Struct, frozen=True):
    """The context of a name that may fill a slot of a deal."""

    span: Span  # As it was tagged without that context.
    deal_ids: tuple[str, ...]  # The candidates for the deal that the message names, if any.
    is_attached: bool  # By "with", or by "in the meal".
    is_portion: bool  # Its number counts portions of the deal: "one with cola".
    repeats_group: bool  # The message has already named a choice for its slot.


class Span(Struct, frozen=True):
    role: Role
    tokens: tuple[Token, ...]
    stems: Stems
    text: str  # The normal forms of `tokens`.
    dishes: NameMatch[Dish] | None = None
    options: NameMatch[Stems] | None = None
    category: str = ""
    is_full_name: bool = False  # Of a dish or an option.
    cue: Role | None = None  # The role of a name that is also a cue: "double".
    slot: SlotMention | None = None
    half: int = 0  # The half of the dish that an option covers.

    @property
    def number(self) -> float:
        return (self.tokens and self.tokens[0].number) or 0

    @property
    def is_food(self) -> bool:
        return self.role is Role.NAME or self.role is Role.FOOD

    @property
    def is_plural(self) -> bool:
        return load_lexicon().is_plural(self.text)

    @property
    def is_full_dish(self) -> bool:
        return self.dishes is not None and self.dishes.is_full

    @property
    def is_vague(self) -> bool:
        """Whether the span is a partial name of common words only, such as "sweet"."""
        if self.is_full_name or (
            self.stems[1:] and self.dishes and self.dishes.quality == MatchQuality.CONTIGUOUS
        ):
            return False
        lexicon = load_lexicon()
        return all(
            stem in lexicon.servings
            or (
                (stem in lexicon.everyday_words or not stem.isalpha())
                and (stem,) not in lexicon.dishes
            )
            for stem in self.stems
        )


EDGE = Span(Role.STOP, (), (), "")


def get_span(spans: Sequence[Span], position: int) -> Span:
    """Returns `spans[position]`, or `EDGE` if `position` is out of range."""
    return spans[position] if 0 <= position < len(spans) else EDGE


def get_last_span(spans: Sequence[Span], offset: int = 1) -> Span:
    """Returns `spans[-offset]`, or `EDGE` if there is none."""
    return spans[-offset] if offset <= len(spans) else EDGE


def get_text_range(spans: Sequence[Span]) -> slice:
    """Returns the offsets that `spans` cover, which `reorder_spans` may have left unsorted."""
    tokens = [token for span in spans for token in span.tokens]
    return slice(min(token.start for token in tokens), max(token.end for token in tokens))


def merge_spans(role: Role, spans: Sequence[Span]) -> Span:
    return _create_plain_span(role, tuple(token for span in spans for token in span.tokens))


def _create_plain_span(role: Role, tokens: tuple[Token, ...]) -> Span:
    return _create_span(role, tokens, tuple(token.stem for token in tokens), _NO_ENTRY)


@cache_per_message
def tag_spans(text: str, menu: Menu) -> tuple[Span, ...]:
    index, foods = get_menu_index(menu), load_lexicon().foods
    checker = get_spell_checker(index)
    words = list(tokenize_text(text))
    if get_locale().affixes:
        words = split_affixes(words, checker.vocabulary, index)
    tokens = tuple(checker.correct_tokens(words))
    stems, texts = tuple(t.stem for t in tokens), tuple(t.text for t in tokens)
    costs = [0] * (len(tokens) + 1)  # The minimum cost from each position to the end.
    best: dict[int, _Candidate] = {}
    for start in reversed(range(len(tokens))):
        end = start + _MAX_NAME_TOKENS
        window = tokens[start:end], stems[start:end], texts[start:end]
        names = _match_names(*window, index) if stems[start] in checker.vocabulary else ()
        for candidate in (*_match_lexicon(*window, index, foods), *names):
            total = candidate[0] + costs[start + candidate[1]]
            if start not in best or total <= costs[start]:
                costs[start], best[start] = total, candidate
    spans, start = [], 0
    while start < len(tokens):
        _, length, role, name, entry = best[start]
        spans.append(_create_span(role, tokens[start : start + length], name, entry))
        start += length
    spans = _complete_conjuncts(_retag_short_names(spans, index), index)
    return tuple(reorder_spans(spans, _create_plain_span) if get_locale().word_order else spans)


def _create_span(role: Role, tokens: tuple[Token, ...], stems: Stems, entry: IndexEntry) -> Span:
    texts = [token.text for token in tokens]
    if entry is _NO_ENTRY:
        return Span(role, tokens, stems, " ".join(texts))
    names = (entry.dishes, entry.options, entry.category, entry.is_full_name)
    return Span(role, tokens, stems, " ".join(texts), *names, get_cue_role(tuple(texts)))


def _match_lexicon(
    tokens: Sequence[Token], stems: Stems, texts: Stems, index: MenuIndex, foods: frozenset[Stems]
) -> Iterator[_Candidate]:
    """Yields the candidates that start at `tokens[0]`. On equal cost, the later wins."""
    if tokens[0].number == 0 and texts[0] in keywords.ZERO_VARIANT and index.look_up(stems[:1]):
        yield _FOOD_COST, 1, Role.FOOD, stems[:1], _NO_ENTRY  # The menu has a Cola Zero.
    elif tokens[0].number is not None:
        yield _FULL_NAME_COST + 1, 1, Role.NUMBER, stems[:1], _NO_ENTRY
    elif _is_decoration(texts[0]):
        yield _WORD_COST, 1, Role.FILLER, stems[:1], _NO_ENTRY
    else:
        yield _WORD_COST, 1, Role.WORD, stems[:1], _NO_ENTRY
    for food in (stems[:1], stems[:2], stems[:4]):
        # A menu's Vanilla Ice Cream, or its Sweet and Sour, comes before the lexicon's.
        if food in foods and not (food[1:] and index.look_up(food[:3])):
            yield _FOOD_COST, len(food), Role.FOOD, food, _NO_ENTRY
    for length, label in CUES.find_prefixes(texts):
        yield _FULL_NAME_COST + length, length, ROLE_BY_LABEL[label], stems[:length], _NO_ENTRY


def _is_decoration(text: str) -> bool:
    return text >= "\u2600" and not text[0].isalnum() and text not in keywords.RATING_SYMBOL


def _match_names(
    tokens: Sequence[Token], stems: Stems, texts: Stems, index: MenuIndex
) -> Iterator[_Candidate]:
    name: Stems = ()
    for length, stem in enumerate(stems, 1):
        if name and stem in "()./":  # As in "Dr. Pepper" and "Soup (Large)".
            continue
        if not (entry := index.look_up(name := (*name, stem))):
            break
        cost = _compute_cost(entry, name, texts[:length])
        punctuated = len(name) < length and not entry.is_full_name
        is_full = cost == _FULL_NAME_COST
        if is_full or (cost and not punctuated and not _is_count(tokens, length, entry)):
            yield cost, length, Role.NAME, name, entry


def _compute_cost(entry: IndexEntry, name: Stems, texts: Stems) -> int:
    """Returns 0 if `entry` names nothing."""
    costs = [_DISH_COSTS[entry.dishes.quality]] if entry.dishes else []
    if entry.options:
        costs.append(_OPTION_COSTS[entry.options.quality])
    if entry.category:
        costs.append(_FULL_NAME_COST if get_cue_role(texts) == Role.OTHER_UNIT else _CATEGORY_COST)
    if costs and len(name) == 1:
        costs.append(_NAME_WORD_COST)
    return min(costs, default=0)


def _is_count(tokens: Sequence[Token], length: int, entry: IndexEntry) -> bool:
    """Whether a number is a quantity, not part of a name such as "Wings Meal for 2"."""
    if (number := tokens[length - 1].number) is not None and not entry.is_full_name:
        return length == 1 or number <= _MAX_TRAILING_COUNT
    qualities = [found.quality for found in (entry.dishes, entry.options) if found]
    return tokens[0].number is not None and MatchQuality.CONTIGUOUS not in qualities


def _retag_short_names(spans: list[Span], index: MenuIndex) -> list[Span]:
    """Retags a filler or unit that names a dish: "the classic", not "a classic soup"."""
    for position, span in enumerate(spans):
        if span.role not in (Role.FILLER, Role.UNIT):
            continue
        after = get_span(spans, position + 1)
        is_basic = span.role == Role.FILLER and span.text in load_lexicon().basics
        if not (is_basic or _is_unit_used_as_dish(get_span(spans, position - 1), span, after)):
            continue
        describes = after.dishes or after.role in (Role.FOOD, Role.SIZE)
        if not describes and (entry := index.look_up(span.stems)) and entry.dishes:
            spans[position] = _create_span(Role.NAME, span.tokens, span.stems, entry)
    return spans


def _is_unit_used_as_dish(before: Span, span: Span, after: Span) -> bool:
    """True for "5 strips"; False for "5 strips of bacon" and "bacon strips"."""
    is_dish = span.role == Role.UNIT and span.stems in load_lexicon().dishes
    return is_dish and not after.options and not (before.is_food and before.stems[0].isalpha())


def _complete_conjuncts(spans: list[Span], index: MenuIndex) -> list[Span]:
    """Completes "red" in "red and green peppers" with the end of the next name."""
    next_name: Span | None = None
    is_coordinated = False
    for position in reversed(range(len(spans))):
        span = spans[position]
        if span.role in _BETWEEN_CONJUNCTS:
            is_coordinated = True
            continue
        # A counted option is a dish in "one cheese and one chicken burger".
        is_counted = span.dishes and get_span(spans, position - 1).role == Role.NUMBER
        is_partial = not span.is_full_name or (is_counted and not span.is_full_dish)
        if next_name and is_coordinated and span.role == Role.NAME and is_partial:
            for name in (span.stems + next_name.stems[n:] for n in range(1, len(next_name.stems))):
                if (entry := index.look_up(name)) and entry.is_full_name:
                    spans[position] = span = _create_span(Role.NAME, span.tokens, name, entry)
                    break
        next_name, is_coordinated = span if span.role == Role.NAME else None, False
    return spans


def is_function_word(span: Span) -> bool:
    lexicon, stem = load_lexicon(), span.stems[0]
    return not span.is_full_name and (stem in lexicon.function_words or stem in lexicon.stop_words)
