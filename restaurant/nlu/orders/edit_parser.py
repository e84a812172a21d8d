"""Converts a clause's noun phrases to cart edits."""

from collections.abc import Iterator, Sequence
from copy import replace
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from restaurant.dialogue.drafts import Modifier
from restaurant.nlu import keywords
from restaurant.nlu.orders.clauses import Clause
from restaurant.nlu.orders.modifier_parser import parse_noun_phrase
from restaurant.nlu.orders.negation import negate_modifier, remove_negation
from restaurant.nlu.orders.noun_heads import list_dishes
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.remarks import PREDICATE
from restaurant.nlu.orders.span_grouping import Group, group_spans
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span
from restaurant.ordering.menu import Dish
from restaurant.search.menu_index import MenuIndex


class Verb(Enum):
    ADD = auto()
    REMOVE = auto()
    CHANGE = auto()  # Updates the named line, or else the last one.
    CORRECT = auto()  # CHANGE if the target is unambiguous, otherwise ADD.
    SWAP = auto()
    NOTE = auto()  # Only unparsed text, for the preceding dish.


@dataclass(frozen=True)
class Edit:
    verb: Verb
    phrase: NounPhrase
    old: NounPhrase | None = None  # The item that a swap replaces.


def parse_edits(
    clause: Clause, text: str, host_dishes: Sequence[Dish], index: MenuIndex
) -> list[Edit]:
    is_swap = clause.verb == Role.CHANGE
    spans = _retag_swap_preposition(clause) if is_swap else clause.spans
    is_reminder = clause.verb_text in keywords.PAST_WISH and not clause.is_addition
    groups = group_spans(spans, host_dishes, index, is_swap=is_swap)
    phrases = [parse_noun_phrase(group, text) for group in groups]
    for (before, group), phrase in zip(pairwise(groups), phrases[1:], strict=True):
        phrase.shares_article = _shares_article(before, group)
    for group, phrase in zip(groups, phrases, strict=True):
        phrase.is_unexplained = _is_unexplained(clause, group)
        phrase.roles |= {Role.RECAP} if clause.is_recap or is_reminder else set()
    notes = [Edit(Verb.NOTE, p) for p in phrases if p.unparsed and not _has_content(p)]
    phrases = [phrase for phrase in phrases if _has_content(phrase)]
    if phrases and clause.is_addition and phrases[0].link is None:
        phrases[0].link = Role.AND
    is_bare_count = len(phrases) == 1 and _is_bare_count(phrases[0])
    is_added = keywords.ADD_VERB.matches(clause.verb_text) or (
        clause.is_addition and [span.role for span in spans] == [Role.NUMBER] and not is_swap
    )
    if is_bare_count and (clause.is_relative or is_added):
        phrases[0].roles.add(Role.MORE)  # "Add two" and "plus two" are two more.
    if phrases and clause.is_replacement and not phrases[0].head:
        phrases[0].modifiers = [replace(m, replacing=True) for m in phrases[0].modifiers]
    if (
        clause.is_replacement
        and phrases
        and (modifiers := phrases[-1].modifiers)
        and modifiers[-1].carried
    ):
        modifiers[-1] = remove_negation(modifiers[-1])  # "No olives, peppers instead".
    if phrases and not clause.is_addition:
        phrases[0].is_fallback = clause.is_fallback
    if phrases and phrases[0].head and keywords.DISTRIBUTIVE_VERB.matches(clause.verb_text):
        phrases[0].is_distributive |= phrases[0].quantity is None  # "We both want the soup".
    if phrases[1:] and all(_is_uncounted_variant(phrase) for phrase in phrases):
        for phrase in phrases:  # "A small and a large" is one of each.
            phrase.quantity = 1
    _share_heads(phrases, index)
    _share_quantity(phrases)
    if is_swap:
        _share_modifiers(phrases)
    return [*_build_edits(clause, phrases), *notes]


def _retag_swap_preposition(clause: Clause) -> list[Span]:
    """Retags the "with" of "replace the soup with a salad" as `Role.TO`."""
    roles = [span.role for span in clause.spans]
    if not keywords.SWAP_VERB.match(clause.verb_text) or Role.TO in roles or Role.WITH not in roles:
        return clause.spans
    position = roles.index(Role.WITH)
    return [replace(s, role=Role.TO) if n == position else s for n, s in enumerate(clause.spans)]


def _shares_article(before: Group, group: Group) -> bool:
    """Whether two adjacent heads may be one dish, as in "a mocha latte"."""
    if not (before.head and group.head) or before.has(Role.NUMBER):
        return False
    is_adjacent = before.spans[-1] is before.head and group.spans[0] is group.head
    short = min(len(before.head.tokens), len(group.head.tokens)) == 1
    return is_adjacent and short and before.has(Role.ARTICLE) and not group.head.is_plural


def _is_unexplained(clause: Clause, group: Group) -> bool:
    """True for "2 teas is better" and "the tea later"; False for "2 teas for Sam"."""
    if clause.verb_text or clause.is_addition or group.link == Role.AND:
        return False
    words = [span.text for span in group.spans if span.role == Role.WORD]
    return any(map(PREDICATE.matches, words)) if group.has(Role.NUMBER) else bool(words)


def _has_content(phrase: NounPhrase) -> bool:
    has_reference = phrase.has(
        Role.IT,
        Role.MORE,
        Role.EACH,
        Role.OTHER,
        Role.ONES,
        Role.PLAIN,
        Role.TWICE,
        Role.POSSESSIVE,
    )
    has_number = phrase.quantity is not None or phrase.ordinal is not None
    return bool(phrase.head or phrase.modifiers or has_reference or has_number)


def _is_bare_count(phrase: NounPhrase) -> bool:
    return phrase.is_counted and not phrase.head and not phrase.has_requests


def _is_uncounted_variant(phrase: NounPhrase) -> bool:
    is_single = phrase.has(Role.ARTICLE, Role.POSSESSIVE) and phrase.quantity is None
    return is_single and phrase.has_requests and not (phrase.head or phrase.has(Role.IT))


def _share_heads(phrases: list[NounPhrase], index: MenuIndex) -> None:
    """Copies a head to earlier phrases: "one chicken and one steak burrito"."""
    named = [position for position, phrase in enumerate(phrases) if phrase.head]
    for previous, position in pairwise([-1, *named]):
        source, before = phrases[position], phrases[previous].head if previous >= 0 else None
        for phrase in phrases[previous + 1 : position]:
            counted = phrase.quantity is not None or phrase.has(Role.ARTICLE)
            bare = [modifier for modifier in phrase.requests if modifier.bare]
            if (
                counted
                and _accepts_all(source.head, bare, index)
                and not _accepts_all(before, bare, index)
            ):
                phrase.head, phrase.text = source.head, source.text


def _accepts_all(head: Span | None, modifiers: Sequence[Modifier], index: MenuIndex) -> bool:
    dishes = list_dishes(head, index) if head else ()
    return bool(dishes and modifiers) and all(
        index.find_options(dishes[0], m.stems) for m in modifiers
    )


def _share_quantity(phrases: list[NounPhrase]) -> None:
    """Copies a quantity to later phrases: "two each of the soup and the salad"."""
    for phrase, following in pairwise(phrases):
        shared = phrase.head and phrase.has(Role.EACH) and not phrase.has_requests
        if shared and following.head and not following.is_counted:
            following.quantity = phrase.quantity
            following.roles.add(Role.EACH)


def _share_modifiers(phrases: list[NounPhrase]) -> None:
    """Copies modifiers to earlier phrases: "make the tea and the coffee large"."""
    for phrase, following in reversed(list(pairwise(phrases))):
        bare = phrase.has(Role.THE) and not phrase.has_requests and phrase.quantity is None
        if bare and following.link == Role.AND and following.has(Role.THE):
            phrase.modifiers = list(following.modifiers)


def _build_edits(clause: Clause, phrases: list[NounPhrase]) -> Iterator[Edit]:
    position = 0
    while position < len(phrases):
        phrase = phrases[position]
        following = phrases[position + 1] if position + 1 < len(phrases) else NounPhrase()
        position += 1
        if phrase.ordinal is not None and following.link == Role.WORD and following.is_counted:
            continue  # "The first is a tea" only introduces the tea.
        if _is_recipient(clause, phrase, following):
            following, position = NounPhrase(), position + 1
        is_target = following.link == Role.TO or _is_complement(clause, phrase, following)
        if is_target or (phrase.link == Role.INSTEAD_OF and following.head):
            # In "sub rice for the chips", the definite one is replaced.
            is_reversed = keywords.SUBSTITUTE_VERB.match(clause.verb_text) and (
                following.has(Role.THE) and not phrase.has(Role.THE, Role.IT)
            )
            old, new = (following, phrase) if is_reversed else (phrase, following)
            yield Edit(Verb.SWAP, new, old=old)
            position += 1
        elif phrase.head and not phrase.negation and _is_replaced(following):
            yield Edit(Verb.SWAP, phrase, old=following)
            position += 1
        elif phrase.negation and phrase.head:
            yield Edit(Verb.REMOVE, phrase)
            # "I don't want the soup or the salad" negates both.
            if following.link == Role.OR:
                following.negation = phrase.negation
        elif (
            clause.verb == Role.REMOVE
            and clause.is_replacement
            and _is_replacement(phrase, phrases)
        ):
            yield Edit(Verb.ADD, phrase)
        elif clause.verb == Role.REMOVE:
            phrase.may_be_addition = _breaks_parallelism(phrases[0], phrase)
            yield _build_removal(phrase)
        else:
            yield Edit(_select_verb(clause, phrase, first=position == 1), phrase)


def _is_recipient(clause: Clause, phrase: NounPhrase, following: NounPhrase) -> bool:
    """Whether `following` is the name in "a tea for Basil", which replaces nothing."""
    is_order = clause.verb == Role.WANT and phrase.is_counted and following.link == Role.TO
    return is_order and following.head is not None and not following.head.dishes


def _is_complement(clause: Clause, phrase: NounPhrase, following: NounPhrase) -> bool:
    """Whether `following` is the tea of "make the cola a tea"."""
    is_object = clause.verb == Role.CHANGE and phrase.has(Role.THE) and not phrase.negation
    is_adjacent = following.link in (Role.NAME, Role.FOOD, Role.WORD)
    return is_object and is_adjacent and bool(following.head) and following.has(Role.ARTICLE)


def _is_replacement(phrase: NounPhrase, phrases: list[NounPhrase]) -> bool:
    """Whether `phrase` is the rice of "cancel the fries, rice instead"."""
    listed = phrase.link == Role.AND and phrase.has(Role.THE)
    return phrase is phrases[-1] and phrase is not phrases[0] and not listed


def _breaks_parallelism(first: NounPhrase, phrase: NounPhrase) -> bool:
    """Whether `phrase` is the rice of "cancel the fries, a rice please"."""
    is_separate = phrase.link == Role.COMMA or phrase.is_counted or phrase.has_requests
    is_indefinite = bool(phrase.head) and not phrase.has(Role.THE, Role.IT)
    return first.has(Role.THE, Role.IT) and is_indefinite and is_separate


def _is_replaced(phrase: NounPhrase) -> bool:
    return phrase.link == Role.INSTEAD_OF or bool(phrase.head and phrase.is_contrasted)


def _build_removal(phrase: NounPhrase) -> Edit:
    """Returns a CHANGE if `phrase` removes only options: "take the onions off the wrap"."""
    if phrase.requests and (phrase.is_fronted or not (phrase.head or phrase.has(Role.ONES))):
        return Edit(
            Verb.CHANGE, replace(phrase, modifiers=list(map(negate_modifier, phrase.requests)))
        )
    return Edit(Verb.REMOVE, phrase)


def _select_verb(clause: Clause, phrase: NounPhrase, *, first: bool) -> Verb:
    if clause.verb == Role.CHANGE:
        return Verb.CHANGE if first or phrase.has(Role.THE) else Verb.ADD
    if first and clause.is_replacement:
        return Verb.CHANGE
    if first and clause.is_correction and not clause.is_addition and not phrase.has(Role.MORE):
        return Verb.CORRECT
    return Verb.ADD
