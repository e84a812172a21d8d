"""Splits spans into clauses, one for each verb or sentence."""

from collections.abc import Sequence
from copy import replace
from dataclasses import dataclass, field
from itertools import pairwise

from restaurant.nlu import keywords
from restaurant.nlu.orders.half_portions import merge_halves
from restaurant.nlu.orders.span_filters import DETERMINERS, filter_spans
from restaurant.nlu.roles import CLAUSE_SEPARATORS, EDIT_VERBS, Role
from restaurant.nlu.tagger import EDGE, Span, get_last_span, get_span, is_function_word

_COMMANDS = (Role.UNDO, Role.CLEAR, Role.AGAIN)
_AFTER_OBJECTION = (Role.COMMA, Role.STOP, Role.NOT, Role.CORRECT, Role.INSTEAD, Role.ONLY)
_DISH_LIST_ROLES = (Role.ONLY, Role.THE, Role.AND, Role.COMMA)
_EDIT_START_ROLES = (
    *CLAUSE_SEPARATORS,
    Role.NOT,
    Role.EXTRA,
    Role.LIGHT,
    Role.ONLY,
    Role.NUMBER,
    Role.ARTICLE,
)


@dataclass
class Clause:
    verb: Role = Role.WANT  # One of EDIT_VERBS or _COMMANDS, NOTE, or FILLER for no edit.
    verb_text: str = ""  # Empty if the verb is implied.
    spans: list[Span] = field(default_factory=list)
    is_correction: bool = False  # After "actually" or "no,".
    is_replacement: bool = False  # With "instead" or "I meant".
    is_addition: bool = False  # With "and", "also" or "too".
    is_recap: bool = False  # After "so that's".
    is_relative: bool = False  # Its number is a difference: "increase it by 2".

    @property
    def is_restriction(self) -> bool:
        """Whether the clause lists the only dishes to keep: "just the soup"."""
        spans = [s for s in self.spans if s.role != Role.WORD or not is_function_word(s)]
        roles = [span.role for span in spans]
        is_dish_list = all(span.dishes or span.role in _DISH_LIST_ROLES for span in spans)
        is_kept = self.verb == Role.WANT or self.verb_text in keywords.KEEP_VERB
        is_trailing = roles[-1:] == [Role.ONLY] and spans[-1].text in keywords.RESTRICTION
        return is_dish_list and is_kept and (is_trailing or roles[:2] == [Role.ONLY, Role.THE])

    @property
    def is_fallback(self) -> bool:
        """Whether the clause names a second choice: "just a tea then"."""
        is_closed = get_last_span(self.spans).text in keywords.FALLBACK_CLOSING
        return is_closed and keywords.FALLBACK_OPENING.matches(
            f"{self.verb_text} {self.spans[0].text}"
        )

    def strip_preamble(self) -> Clause:
        """Returns the clause from its first food, quantity or separator on."""
        if self.verb != Role.WANT:
            return self
        starts = (n for n, s in enumerate(self.spans) if s.is_food or s.role in _EDIT_START_ROLES)
        return replace(self, spans=self.spans[next(starts, len(self.spans)) :])


def split_clauses(spans: Sequence[Span]) -> list[Clause]:
    clauses = [Clause()]
    for position, span in enumerate(spans := filter_spans(merge_halves(spans))):
        clause = clauses[-1]
        if clause.verb == Role.NOTE and span.role != Role.STOP:
            clause.spans.append(span)
        elif span.role in (*EDIT_VERBS, *_COMMANDS, Role.NOTE):
            _start_clause(clauses, span)
        elif span.role == Role.BECOME:  # "The soup should be large" is "make the soup large".
            is_partitive = get_span(clause.spans, 1).role in (Role.OF_THEM, Role.OF)
            if not clause.spans or clause.spans[0].role in (Role.THE, Role.IT) or is_partitive:
                clause.verb = Role.CHANGE
            clause.spans.append(
                replace(span, role=Role.TO if clause.verb == Role.CHANGE else Role.WITH)
            )
        elif (
            span.role == Role.CORRECT and clause.spans and _is_trailing_correction(spans, position)
        ):
            clause.is_correction = True
        elif span.role == Role.CORRECT or _is_objection(spans, position):
            clauses.append(Clause(is_correction=True))
        elif span.role == Role.RECAP:
            clauses.append(Clause(is_recap=True))
        elif span.role == Role.INSTEAD and span.text in keywords.RESTATEMENT:
            clauses.append(Clause(is_replacement=True))
        elif span.role == Role.INSTEAD:
            clause.is_replacement = True
        elif span.role == Role.FILLER:
            clause.is_addition |= span.text in keywords.TRAILING_ADDITION
        elif span.role == Role.STOP and (clause.spans or clause.verb == Role.NOTE):
            clauses.append(Clause())
        elif clause.verb == Role.CLEAR and keywords.EXCEPTION.match(span.text):
            clauses[-1] = Clause(spans=[replace(span, role=Role.ONLY)])
        elif clause.verb in _COMMANDS:
            clauses.append(Clause(spans=[] if span.role in CLAUSE_SEPARATORS else [span]))
        elif clause.spans or span.role not in CLAUSE_SEPARATORS:
            clause.spans.append(span)
        else:
            clause.is_addition |= span.role == Role.AND
    clauses = [_reinterpret_refusal(c) for c in clauses if c.spans or c.verb in _COMMANDS]
    for topic, clause in pairwise(clauses):
        is_pronoun = {span.role for span in clause.spans} - {Role.OFF} == {Role.IT}
        is_counted = any(span.role in (Role.ARTICLE, Role.NUMBER) for span in topic.spans)
        if clause.verb == Role.REMOVE and is_pronoun and not (topic.verb_text or is_counted):
            topic.is_recap = True  # "The soup can wait, take it off" adds no soup.
        elif _names_only_old_dish(topic) and clause.verb == Role.WANT and not clause.is_addition:
            topic.verb = Role.REMOVE if any(s.dishes for s in clause.spans) else topic.verb
    return [part for clause in clauses for part in _front_topic(_reinterpret_by_number(clause))]


def _names_only_old_dish(clause: Clause) -> bool:
    """Whether `clause` is the first of "swap out the soup, I'll have a salad"."""
    spans = [span for span in clause.spans if span.role not in CLAUSE_SEPARATORS]
    is_dish = len(spans) == 2 and spans[0].role == Role.THE and bool(spans[1].dishes)
    return is_dish and keywords.SWAP_VERB.matches(clause.verb_text)


def _front_topic(clause: Clause) -> list[Clause]:
    """Splits "swap ham for tuna on the pizza" into "the pizza" and "swap ham for tuna"."""
    roles = [span.role for span in clause.spans]
    if clause.verb != Role.CHANGE or Role.TO not in roles or not clause.spans[-1].dishes:
        return [clause]
    for start in range(roles.index(Role.TO) + 2, len(roles) - 2):
        if roles[start : start + 2] == [Role.WITH, Role.THE]:
            topic = Clause(spans=clause.spans[start + 1 :], is_recap=True)
            return [topic, replace(clause, spans=clause.spans[:start])]
    return [clause]


def _reinterpret_refusal(clause: Clause) -> Clause:
    """Makes "skip that one" and "leave it off" removals."""
    if not keywords.PRONOUN_REFUSAL.fullmatch(" ".join(span.text for span in clause.spans)):
        return clause
    return Clause(Role.REMOVE, spans=[span for span in clause.spans if span.role == Role.IT])


def _reinterpret_by_number(clause: Clause) -> Clause:
    """Sets the verb of "drop it to 2" (change) and "reduce it by 2" (remove)."""
    if get_last_span(clause.spans).role != Role.NUMBER:
        return clause
    *target, number = clause.spans
    preposition = target[-1].text if target else ""
    is_definite = any(span.role in (Role.THE, Role.IT) for span in target)
    if preposition in keywords.TARGET_PREPOSITION and (clause.verb == Role.REMOVE or is_definite):
        return replace(clause, verb=Role.CHANGE)
    if clause.verb == Role.CHANGE and preposition in keywords.DIFFERENCE_PREPOSITION:
        verb = Role.REMOVE if clause.verb_text in keywords.DECREASE_VERB else Role.WANT
        return Clause(verb, spans=[number, *target[:-1]], is_relative=True)
    return clause


def _start_clause(clauses: list[Clause], verb: Span) -> None:
    """Appends a clause for `verb`, absorbing a preamble such as "actually, I only"."""
    last = clauses[-1]
    if get_last_span(last.spans).text in keywords.HEDGE:
        del last.spans[-1]
    if get_last_span(last.spans).role == Role.NOT and verb.role != Role.NOTE:
        # "No need to add olives" is a negation, and "don't remove the soup" is no edit.
        if verb.role != Role.WANT:
            last.spans.pop()
            clauses.append(Clause(Role.FILLER))
        return
    if verb.role == Role.WANT and get_span(last.spans, 0).role == Role.INSTEAD_OF:
        last.verb, last.spans = Role.CHANGE, [*last.spans[1:], replace(verb, role=Role.TO)]
        return
    if last.verb == Role.WANT and len(last.spans) > 1 and _ends_with_topic(last.spans):
        del last.spans[-1]
    if verb.role != Role.WANT and not last.verb_text and get_span(last.spans, 0).role == Role.THE:
        last.is_recap = True  # "The soup, make it large" names a line, if there is one.
    is_addition = keywords.ADDITIVE_VERB.matches(verb.text)
    clause = Clause(verb.role, verb.text, is_addition=is_addition)
    if last.verb in EDIT_VERBS and all(span.role == Role.ONLY for span in last.spans):
        clause = replace(clauses.pop(), verb=verb.role, verb_text=verb.text)
        clause.is_addition |= is_addition
    elif last.spans and last.spans[-1].role == Role.ONLY:
        clause.spans.append(last.spans.pop())
    elif last.spans and last.spans[-1].role == Role.AND:
        clause.is_addition = True
    clauses.append(clause)


def _ends_with_topic(spans: Sequence[Span]) -> bool:
    """Whether `spans` end with a topic: "for the sauce, I'd like ..."."""
    topic, previous = spans[-1], spans[-2]
    if previous.text in keywords.DEFINITE_ARTICLE and not (
        topic.is_full_dish and not topic.options
    ):
        previous = get_last_span(spans, 3)
    return topic.is_food and previous.text in keywords.TOPIC_PREPOSITION


def _is_trailing_correction(spans: Sequence[Span], position: int) -> bool:
    if spans[position].text not in keywords.TRAILING_CORRECTION:
        return False
    rest = (s for s in spans[position + 1 : position + 3] if s.role != Role.FILLER)
    return next(rest, EDGE).role == Role.STOP and spans[position - 1].role not in CLAUSE_SEPARATORS


def _is_objection(spans: Sequence[Span], position: int) -> bool:
    """Whether the "no" at `position` rejects the previous turn, not the next span."""
    span = spans[position]
    if span.role not in (Role.NOT, Role.WORD, Role.NAME) or span.text not in keywords.OBJECTION:
        return False
    if get_span(spans, position - 1).text in keywords.EMPHATIC_AUXILIARY:
        return False
    following = get_span(spans, position + 1)
    starts_clause = following.role in (*_AFTER_OBJECTION, *DETERMINERS, *EDIT_VERBS, Role.IT)
    return starts_clause or following.text in keywords.FIRST_PERSON
