"""Retags, merges and reorders spans according to their neighbours."""

from collections.abc import Sequence
from copy import replace

from restaurant.nlu import keywords
from restaurant.nlu.orders.compounds import (
    continues_restriction,
    ends_with_negation,
    is_compound_ingredient,
    is_option_suffix,
    is_redundant_noun,
    is_same_dish,
    starts_restriction,
)
from restaurant.nlu.roles import CLAUSE_SEPARATORS, Role
from restaurant.nlu.tagger import EDGE, Span, get_last_span, get_span, merge_spans
from restaurant.search.lexicon import load_lexicon
from restaurant.text.locale import get_locale

DETERMINERS = (Role.THE, Role.ARTICLE, Role.NUMBER, Role.MORE)

_BEFORE_MANNER = (Role.WORD, Role.NOT, Role.EXTRA, Role.LIGHT)
_WITHIN_MANNER = (Role.WORD, Role.WITH, Role.THE, Role.TO, Role.OF, Role.IT, Role.ARTICLE)
_BEFORE_THE_WHOLE_CART = (Role.CHANGE, Role.TWICE, Role.OF)
_AFTER_PRONOUN = (Role.OFF, Role.TO, Role.FILLER, *CLAUSE_SEPARATORS)
_CONTEXT_FREE_ROLES = frozenset(
    {Role.ARTICLE, Role.WANT, Role.WITH, Role.OF, Role.COMMA, Role.STOP}
)
_FEW = 3
_MIN_MINUTES = 15
_HALF = 0.5
_MAX_LIST_SPANS = 12
_MAX_DESCRIPTION_SPANS = 4
_MAX_RECIPIENT_SPANS = 3


def filter_spans(spans: Sequence[Span]) -> list[Span]:
    output: list[Span] = []
    position = item_number = 0  # `item_number` counts the items of a numbered list.
    reordered_end = 0  # Spans before it are never moved again.
    while position < len(spans):
        span, position = spans[position], position + 1
        if span.text in keywords.PLACEMENT_VERB and _is_placement_verb(spans, position - 1):
            output.append(merge_spans(Role.WANT, [span]))
            continue
        if span.role in _CONTEXT_FREE_ROLES:  # The fast path, for a third of all spans.
            output.append(span)
            continue
        before, after = get_last_span(output), get_span(spans, position)
        is_list_marker = after.text in (".", ")") and span.text == str(item_number + 1)
        is_inline = item_number and after.text == ")" and before.text != "("
        if is_list_marker and (before.role == Role.STOP or is_inline):
            output += [replace(after, role=Role.STOP)] if is_inline else []
            item_number, position = item_number + 1, position + 1
        elif span.role == Role.TO and (length := _count_recipient_spans(spans, position)):
            output.append(span)
            position += length
        elif span.role == Role.NUMBER and before.text in keywords.NUMBER_LABEL:
            output.pop()
        elif (pair := _rewrite_pair(span, after, get_span(spans, position + 1))) is not None:
            output += pair
            position += 1
        elif (
            span.role == Role.ONLY
            and after.role == Role.NUMBER
            and before.text in keywords.LOCATIVE_OR_DATIVE
        ):
            continue  # "Cheese on just one" does not cut the quantity to one.
        elif _is_partitive_target(before, span, after) and (
            start := _find_options_start(output, reordered_end)
        ):
            options = output[start:-1]  # "Cheese on one" is "one with cheese".
            del output[start - (output[start - 1].role == Role.WITH) :]
            output += [span, before, *options]
            reordered_end = len(output)
        elif span.role == Role.SIDE and Role.SIZE in (before.cue, before.role):
            output.insert(-1, span)  # "A large order of fries" is an order of large fries.
        elif span.role == Role.NUMBER and before.dishes and span.text in keywords.ZERO_VARIANT:
            output.insert(-1, replace(span, role=Role.FOOD))  # As "diet" is.
        elif span.role == Role.NUMBER and before.text in keywords.LIST_INDEX:
            output[-1] = replace(span, role=Role.ORDINAL)
        elif starts_restriction(output, span):
            output[-1] = merge_spans(Role.MANNER, [before, span])
        elif continues_restriction(before, span, after):
            output[-1] = merge_spans(Role.MANNER, [before, span, after])
            position += 1
        elif is_compound_ingredient(output, span):
            output[-1] = merge_spans(Role.FOOD, [before, span])
        elif _is_other_half(output, span, after):
            output.append(span)
            position += 1
        elif is_same_dish(get_last_span(output, 2), before, span):
            output[-2:] = [replace(output[-2], tokens=(*output[-2].tokens, *span.tokens))]
        elif is_redundant_noun(before, span) or is_option_suffix(output, span):
            output[-1] = replace(before, tokens=before.tokens + span.tokens)
        elif _starts_manner(before, span, after):
            position = _merge_manner(spans, position, output)
        elif span.role != Role.FILLER or span.text not in keywords.SIZE_SUFFIX:
            output.append(_retag_in_context(spans, position - 1, output))
    return output


def _count_recipient_spans(spans: Sequence[Span], start: int) -> int:
    """Returns the number of spans of "the little one" at `start`, or 0 for "the kids meal"."""
    if spans[start - 1].text not in keywords.TOPIC_PREPOSITION:
        return 0
    for end in range(start + _MAX_RECIPIENT_SPANS, start + 1, -1):
        phrase = spans[start:end]
        is_name = get_span(spans, end).is_food or any(span.is_full_dish for span in phrase)
        if " ".join(span.text for span in phrase) in keywords.RECIPIENT and not is_name:
            return len(phrase)
    return 0


def _is_other_half(before: Sequence[Span], span: Span, after: Span) -> bool:
    """Whether `span` and `after` are "the other half" that follows "half of them"."""
    is_half = span.role == Role.OTHER and after.text == get_locale().numbers.half
    return is_half and any(other.number == _HALF for other in before[-_MAX_LIST_SPANS:])


def _is_partitive_target(before: Span, span: Span, after: Span) -> bool:
    if span.role not in (Role.NUMBER, Role.OTHER) or before.text not in keywords.LOCATIVE:
        return False
    return after.role in (*CLAUSE_SEPARATORS, Role.OF_THEM, Role.FILLER)


def _find_options_start(before: Sequence[Span], lower_bound: int) -> int:
    """Returns the start of the options that precede the last span, or 0 if none."""
    end = start = len(before) - 1
    while start > max(lower_bound, end - _MAX_LIST_SPANS) and _is_option_list_member(
        before[start - 1]
    ):
        start -= 1
    return next((n for n in range(start, end) if before[n].role != Role.AND), 0)


def _is_option_list_member(span: Span) -> bool:
    is_option = span.role == Role.FOOD or bool(span.options and not span.is_full_dish)
    return is_option or span.role in (Role.NOT, Role.EXTRA, Role.LIGHT, Role.AND, Role.OR)


def _rewrite_pair(span: Span, after: Span, third: Span) -> list[Span] | None:
    """Returns the spans that replace `span` and `after`, or None to keep both."""
    if span.role in (Role.WORD, Role.FOOD, Role.NAME) and after.text in keywords.FREE_SUFFIX:
        return [merge_spans(Role.MANNER, [span, after])]
    if after.role in (Role.OF_THEM, Role.IT) and span.text == get_locale().numbers.half:
        return [convert_to_number(span, _HALF), replace(after, role=Role.OF_THEM)]
    if _is_possessive(after) and span.text in keywords.FIRST_PERSON_POSSESSIVE:
        return [merge_spans(Role.POSSESSIVE, [span, after])]
    # "Scrap that soup" undoes nothing else.
    if span.role == Role.UNDO and span.tokens[1:] and (after.dishes or after.category):
        return [replace(span, role=Role.REMOVE), replace(span, role=Role.THE), after]
    is_fused = span.role == Role.FILLER and span.text in keywords.LOCATIVE_DEMONSTRATIVE
    if is_fused and after.dishes and not after.options:  # "On that burger".
        return [replace(span, role=Role.WITH), replace(span, role=Role.THE), after]
    if span.role != Role.NUMBER:
        return None
    if after.role == Role.NUMBER and after.number >= _MIN_MINUTES and not third.is_food:
        return []  # A time: "eight fifteen".
    if after.text in keywords.PORTION_UNIT:
        return [span, replace(after, role=Role.SIDE)]
    if Role.MEASURE in (after.cue, after.role):
        return [merge_spans(Role.MANNER, [span, after])]
    is_amount = third.role == Role.WORD or (third.options and not third.is_full_dish)
    if after.text in keywords.DECREMENT_SUFFIX and not is_amount:
        return [replace(after, role=Role.REMOVE), span]
    is_unit = after.text in keywords.NUMBER_UNIT and after.role == Role.WORD and not third.dishes
    return [] if is_unit or after.role == Role.OTHER_UNIT else None


def convert_to_number(span: Span, number: float) -> Span:
    return replace(span, role=Role.NUMBER, tokens=(span.tokens[0]._replace(number=number),))


def _is_possessive(span: Span) -> bool:
    """Whether `span` is like "daughter's", whose token is longer than its normal form."""
    if span.role != Role.WORD or not span.is_plural:
        return False
    return span.tokens[0].end - span.tokens[0].start > len(span.text)


def _retag_in_context(spans: Sequence[Span], position: int, before: Sequence[Span]) -> Span:
    """Returns the span at `position`, with the role that its context gives it."""
    span, previous, after = spans[position], get_last_span(before), get_span(spans, position + 1)
    if span.number and span.text in keywords.PRONOMINAL_ONE and _is_pronoun(before, after):
        return replace(span, role=Role.ONES)
    if span.text in keywords.DEMONSTRATIVE and after.role in _AFTER_PRONOUN:
        return replace(span, role=Role.IT)
    if span.text in keywords.PAUSE and not (after.is_food or after.role == Role.THE):
        return replace(span, role=Role.CORRECT)
    if span.role == Role.TIMES and not before:
        return replace(span, role=Role.CORRECT)  # A leading asterisk corrects the last message.
    if after.dishes and not after.options and span.text in keywords.SEVERAL:
        return convert_to_number(span, _FEW)
    if (
        span.role == Role.OTHER_UNIT
        and span.stems in keywords.TOPPING.stems
        and ends_with_negation(before)
    ):
        return replace(span, role=Role.FOOD)
    is_last_word = not after.tokens and span.role != Role.FILLER
    if before and is_last_word and span.stems in load_lexicon().dismissals:
        return replace(span, role=Role.UNDO)  # "A soup, or never mind".
    if after.dishes and previous.role == Role.THE and span.text in keywords.NEGATIVE_PREFIX:
        return replace(span, role=Role.NOT)
    if previous.role in _BEFORE_THE_WHOLE_CART and span.text in keywords.EVERYTHING:
        return merge_spans(Role.EACH, [span])
    if span.text in keywords.DOUBLE_VERB and _refers_to_cart(after, get_span(spans, position + 2)):
        return merge_spans(Role.TWICE, [span])
    if span.text in keywords.COMPARISON and any(
        keywords.PREFERENCE.matches(s.text) for s in before[-_MAX_LIST_SPANS:]
    ):
        return replace(span, role=Role.INSTEAD_OF)
    if _is_removal_verb(spans, position):
        return replace(span, role=Role.REMOVE)
    if span.role == Role.BUT and after.is_food and keywords.ALL_TOPPINGS.match(previous.text):
        return replace(span, role=Role.NOT)
    return span


def _is_placement_verb(spans: Sequence[Span], position: int) -> bool:
    """Matches "stick some ham on it", and the "put" of "take the ham off and put olives on"."""
    span, before = spans[position], get_span(spans, position - 1)
    if span.role == Role.WITH:
        earlier = spans[max(0, position - _MAX_LIST_SPANS) : position]
        return any(each.role in (Role.OFF, Role.REMOVE) for each in earlier)
    after = get_span(spans, position + 1)
    starts_clause = before.role in (*CLAUSE_SEPARATORS, Role.FILLER, Role.CORRECT)
    has_object = after.is_food or after.role in (*DETERMINERS, Role.SOME, Role.EXTRA)
    return starts_clause and has_object and not span.is_full_name


def _is_removal_verb(spans: Sequence[Span], position: int) -> bool:
    """Matches "minus 2", "leave the basil" and "take the basil off"."""
    text, after = spans[position].text, get_span(spans, position + 1)
    if after.role == Role.NUMBER and text in keywords.DECREMENT_PREFIX:
        return True
    if text not in keywords.SEPARABLE_REMOVAL_VERB:
        return False
    if (
        after.role == Role.THE
        and text in keywords.LEAVE_VERB
        and _ends_with_food(spans, position + 2)
    ):
        return True
    return any(s.role == Role.OFF for s in spans[position : position + 2 * _MAX_DESCRIPTION_SPANS])


def _ends_with_food(spans: Sequence[Span], position: int) -> bool:
    """True for "leave the basil"; False for "leave the basil on"."""
    after = get_span(spans, position + 1)
    return get_span(spans, position).is_food and (
        after.role == Role.STOP or after.text in keywords.POLITENESS
    )


def _refers_to_cart(first: Span, second: Span) -> bool:
    """True for "everything" and "the fries"; False for an option, such as "the cheese"."""
    is_dish = bool(second.dishes and not second.options and not second.is_vague)
    return first.text in keywords.EVERYTHING or (first.role == Role.THE and is_dish)


def _is_pronoun(before: Sequence[Span], after: Span) -> bool:
    """Whether "one" is a pronoun ("the spicy one"), not a number ("two wraps one spicy")."""
    if before and before[-1].role == Role.ORDINAL:
        return True
    if [span.role for span in before[-2:]] == [Role.ONLY, Role.THE] and after.role != Role.WITH:
        return False  # "Just the one".
    if after.is_food or after.role in (Role.SIZE, Role.MORE):
        definite = get_last_span(before, 2).role == Role.THE and before[-1].is_food
        return definite and not after.dishes and not before[-1].is_full_dish
    for distance, span in enumerate(reversed(before[-_MAX_DESCRIPTION_SPANS:])):
        if span.role == Role.NUMBER and after.role == Role.WITH and _is_partitioning(before):
            return False
        if span.role in DETERMINERS:
            return span.role != Role.NUMBER or (distance > 0 and not before[-1].dishes)
        describes = span.role in (Role.SIZE, Role.ORDINAL, Role.WORD, Role.MANNER, Role.PLAIN)
        if not (describes or (span.is_food and not span.is_full_dish)):
            return distance == 1 and _opens_with_option(span, before[-1])
    return len(before) == 1 and _opens_with_option(EDGE, before[0])


def _is_partitioning(before: Sequence[Span]) -> bool:
    """Whether the last number splits an earlier one: "two wraps, one plain one"."""
    numbers = [span.number for span in before[-_MAX_LIST_SPANS:] if span.role == Role.NUMBER]
    return numbers[-1] == 1 and max(numbers) > 1


def _opens_with_option(lead: Span, span: Span) -> bool:
    """Whether `span` is an option that starts the clause: "large one please"."""
    opening = lead.role in (Role.STOP, Role.WANT, Role.FILLER, Role.CORRECT)
    return opening and (
        span.role == Role.SIZE or span.is_full_name or bool(span.dishes and span.is_vague)
    )


def _starts_manner(before: Span, span: Span, after: Span) -> bool:
    if after.role == Role.IT and span.text in keywords.SLICE_VERB:
        return True
    preparations = load_lexicon().preparations
    if span.stems[0] not in preparations or span.options or span.is_full_name or after.is_food:
        return False
    if (
        before.role in DETERMINERS
        and after.role == Role.WORD
        and after.stems[0] not in preparations
    ):
        return False  # An adjective: "a cold towel".
    return span.role == Role.WORD or (len(span.stems) == 1 and before.role not in DETERMINERS)


def _merge_manner(spans: Sequence[Span], end: int, output: list[Span]) -> int:
    """Appends the phrase around a word such as "cut" to `output`. Returns its end."""
    taken = [spans[end - 1]]
    while output and len(taken) < _MAX_DESCRIPTION_SPANS:
        if output[-1].role not in _BEFORE_MANNER and output[-1].text not in keywords.DEGREE_ADVERB:
            break
        taken.insert(0, output.pop())
    cursor = end
    while (span := get_span(spans, cursor)).tokens:
        counted = (
            span.role == Role.NUMBER and spans[cursor - 1].text in keywords.DIVISION_PREPOSITION
        )
        if span.role in (Role.WORD, Role.UNIT, Role.CONTAINER) or counted:
            taken += spans[end : cursor + 1]
            end = cursor + 1
        elif span.role not in (*_WITHIN_MANNER, Role.FILLER) or span.text in keywords.COMITATIVE:
            break
        cursor += 1
    output.append(merge_spans(Role.MANNER, taken))
    return end
