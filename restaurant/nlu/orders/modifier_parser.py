"""Parses a group of spans into a noun phrase with a quantity and modifiers."""

from dataclasses import replace

from restaurant.dialogue.drafts import Modifier, ModifierKind
from restaurant.nlu import keywords
from restaurant.nlu.orders.negation import negate_text
from restaurant.nlu.orders.noun_heads import MAX_DISTANCE, MODIFIER_ROLES, is_option_count
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.span_grouping import OPENING_ROLES, Group
from restaurant.nlu.orders.unparsed_words import find_unparsed_text
from restaurant.nlu.references import parse_ordinal
from restaurant.nlu.roles import LIST_SEPARATORS, Role
from restaurant.nlu.tagger import Span, get_last_span, get_span, is_function_word
from restaurant.ordering.cart import Amount
from restaurant.search.lexicon import load_lexicon
from restaurant.text.locale import get_locale
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import quote_tokens

_TIMES = Rule("cues.times")
_PRONOUNS = (Role.IT, Role.OF_THEM, Role.ONES, Role.POSSESSIVE)
_DETERMINER_ROLES = (*OPENING_ROLES, *_PRONOUNS, Role.EACH, Role.ONLY, Role.TWICE)
_AMOUNTS = {Role.EXTRA: Amount.EXTRA, Role.LIGHT: Amount.LIGHT}
_AFTER_AMOUNT = (
    Role.NAME,
    Role.FOOD,
    Role.WORD,
    Role.UNIT,
    Role.THE,
    Role.OF,
    Role.SOME,
    Role.WITH,
)
_NEGATION_END_ROLES = (
    Role.BUT,
    Role.ONLY,
    Role.ARTICLE,
    Role.SOME,
    Role.NUMBER,
    Role.LIGHT,
    Role.EXTRA,
)


def parse_noun_phrase(group: Group, text: str) -> NounPhrase:
    return _PhraseParser(group, text).phrase


class _PhraseParser:
    """Scans left to right, holding an amount until the modifier that it applies to."""

    def __init__(self, group: Group, text: str) -> None:
        self.spans, self.text = group.spans, text
        self.phrase = NounPhrase(group.head, group.link)
        self.head_index = next((n for n, s in enumerate(self.spans) if s is group.head), -1)
        self.amount: Amount | None = Amount.REGULAR  # Of the next modifier.
        self.is_negated = False  # Inside a list that began with "no".
        self.is_in_list = False  # After "with", "no" or the like.
        self.start: int | None = None  # Of the next modifier's text.
        self.name_start = self.head_index  # Of the spans quoted as the item's name.
        # Of the run of modifiers before the head.
        self.prefix_start = self.head_index
        while get_span(self.spans, self.prefix_start - 1).role in (
            *MODIFIER_ROLES,
            *LIST_SEPARATORS,
        ):
            self.prefix_start -= 1
        self.unparsed: set[int] = set()
        for position, span in enumerate(self.spans):
            self._parse_span(position, span)
        if self.unparsed:
            self.phrase.unparsed = tuple(find_unparsed_text(self.spans, self.unparsed, text))
        if self.phrase.is_counted and get_last_span(self.spans).role == Role.NOT:
            self.phrase.roles.add(Role.PLAIN)  # "One with cheese and one without".
        if group.head:
            self.phrase.text = self._quote_spans(self.name_start, self.head_index)

    def _parse_span(self, position: int, span: Span) -> None:
        before, after = get_span(self.spans, position - 1), get_span(self.spans, position + 1)
        if position == self.head_index:
            self._reset_amount()
            self.is_in_list = False
        elif span.role in (Role.NOT, Role.OFF) and self._negates_head(position, span):
            self.phrase.negation = span.text
        elif span.role in (Role.NOT, Role.INSTEAD_OF):
            self.amount = Amount.NONE if span.role == Role.NOT else None
            self.start, self.is_in_list, self.is_negated = position, True, False
        elif (
            (span.cue or span.role) in _AMOUNTS
            and not span.is_full_name
            and self._is_amount(position)
        ):
            self._parse_amount(position, _AMOUNTS[span.cue or span.role])
        elif span.role in _DETERMINER_ROLES:
            self._parse_determiner(position, span)
        elif span.role == Role.ORDINAL:
            named = parse_ordinal(span.text)
            self.phrase.ordinal = int(min(span.number, 1e6)) - 1 if named is None else named
        elif (
            span.role == Role.UNIT and before.role == Role.EXTRA and position + 1 == self.head_index
        ):
            self._parse_modifier(position, span)
        elif span.role == Role.UNIT and (after.is_food or before.is_food):
            self.start = position if self.start is None and after.is_food else self.start
        elif Role.PLAIN in (span.role, span.cue):
            self._parse_plain(position, span)
        elif span.role in MODIFIER_ROLES:
            self._parse_modifier(position, span)
        elif span.role in (Role.ON_THE_SIDE, Role.OFF) and self._follows_modifier(position):
            self._amend_last(span)
        elif span.role == Role.WITH and before.role != Role.NOT and self.amount != Amount.NONE:
            self._reset_amount()
            self.is_in_list = True
        elif span.role == Role.COMMA and self._ends_negation(position):
            self._reset_amount()
            self.is_in_list = False
        elif span.role == Role.BUT or (
            span.role in LIST_SEPARATORS and before.role == Role.WORD and not self.is_negated
        ):
            self._reset_amount()
        elif span.role == Role.TO:
            self.phrase.roles.add(span.role)

    def _parse_plain(self, position: int, span: Span) -> None:
        """Parses "plain" as part of a name, or else as a note."""
        if span.role == Role.NAME and get_span(self.spans, position + 1).is_food:
            self._parse_modifier(position, span)
            return
        self.phrase.roles.add(Role.PLAIN)
        kind = ModifierKind.MANNER if span.text in keywords.PLAIN else ModifierKind.ASIDE
        alone = self.head_index < 0
        self.phrase.modifiers.append(Modifier(span.stems, span.text, kind, bare=True, alone=alone))

    def _negates_head(self, position: int, span: Span) -> bool:
        """True for "no soup" and "don't want a large soup"; False for "a no foam latte"."""
        if span.role == Role.OFF:
            following = get_span(self.spans, position + 1)  # Not "lamb off the bone".
            return position == self.head_index + 1 > 0 and following.role != Role.THE
        if position > self.head_index:
            return False
        between = self.spans[position + 1 : self.head_index]
        if any(other.role in (Role.WITH, Role.TO, Role.BUT, *LIST_SEPARATORS) for other in between):
            return False
        is_verb = [other.role for other in between[:2]] == [Role.WORD, Role.THE]
        if is_verb and span.text in keywords.PROHIBITION and not is_function_word(between[0]):
            return False  # "Don't burn the toast".
        described = bool(between) and between[0].is_food
        return not (
            described and (span.text in keywords.NEGATIVE_DETERMINER or self.phrase.is_counted)
        )

    def _ends_negation(self, position: int) -> bool:
        """Whether the comma at `position` is that of "not lamb, chicken"."""
        if get_span(self.spans, position - 1).role == Role.NOT:  # "I always forget, decaf".
            return True
        negation = get_span(self.spans, position - 2).text
        is_contrast = self.head_index < 0 and negation in keywords.CONTRASTIVE_NEGATION
        return is_contrast and not self._is_in_disjunction(position)

    def _reset_amount(self) -> None:
        self.amount, self.is_negated, self.start = Amount.REGULAR, False, None

    def _is_amount(self, position: int) -> bool:
        """Whether a word such as "double" quantifies an option, rather than the dish."""
        before, after = get_span(self.spans, position - 1), get_span(self.spans, position + 1)
        if before.role == Role.ARTICLE and after.role == Role.WITH:  # "A double with oat milk".
            return False
        return position + 1 != self.head_index and after.role in _AFTER_AMOUNT

    def _parse_amount(self, position: int, amount: Amount) -> None:
        after_or = self.is_negated and self.spans[position - 1].role == Role.OR
        if self.amount == Amount.NONE or after_or:
            self.amount = None  # "No extra cheese" is the usual cheese.
        else:
            self.amount, self.is_negated = amount, False
        self.start = position if self.start is None else self.start
        self.is_in_list |= position > self.head_index

    def _parse_determiner(self, position: int, span: Span) -> None:
        phrase, before = self.phrase, get_span(self.spans, position - 1)
        after = get_span(self.spans, position + 1)
        if span.role in _NEGATION_END_ROLES and self.amount != Amount.NONE:
            self.is_negated &= span.text in keywords.POLARITY_DETERMINER
        if span.role == Role.NUMBER and self.amount == Amount.NONE and position > self.head_index:
            # The "not 2" of "3 not 2" is dropped, and makes the 3 a correction.
            phrase.negation = "" if phrase.head else before.text
            phrase.roles.add(Role.ONLY)
            return
        if span.role == Role.ONES:  # The preceding modifiers identify the line.
            phrase.modifiers = [replace(modifier, leading=True) for modifier in phrase.modifiers]
            phrase.roles.add(span.role)
            return
        leads_head = position < self.head_index and not any(
            later.role in (Role.WITH, Role.TO) for later in self.spans[position : self.head_index]
        )
        if leads_head and (
            phrase.requests
            or (span.role == Role.THE and before.text in keywords.LOCATIVE_OR_DATIVE)
        ):
            phrase.is_fronted = True
            self._reset_amount()
        phrase.is_repetition |= span.role == Role.MORE and keywords.SAME.matches(span.text)
        phrase.is_every_kind |= span.role == Role.EACH and span.text in keywords.OF_EACH
        phrase.is_distributive |= span.role == Role.EACH and self._is_distributive(position)
        phrase.is_fronted |= span.role == Role.NUMBER and before.text in keywords.LOCATIVE
        describing = self.is_in_list or position > self.head_index >= 0 or bool(phrase.requests)
        describing |= self.head_index < 0 and is_option_count(self.spans, position)
        describing &= self.is_in_list or after.role != Role.CONTAINER  # "Cola, two cans".
        if (
            describing
            and not leads_head
            and after.role in MODIFIER_ROLES
            and before.role != Role.TIMES
        ):
            if span.role == Role.NUMBER and self.start is None:
                self.start = position
            elif span.role == Role.MORE:
                self._parse_amount(position, Amount.EXTRA)
            return
        if (
            span.role == Role.MORE
            and span.text in keywords.COMPARATIVE_MORE
            and not phrase.head
            and after.is_food
        ):
            self._parse_amount(position, Amount.EXTRA)
        elif span.role != Role.NUMBER:
            phrase.roles.add(span.role)
        elif (
            leads_head
            or after.role == Role.CONTAINER
            or before.role not in (Role.WORD, Role.TO, Role.MEASURE)
        ):
            phrase.portions, phrase.quantity = phrase.quantity, span.number
            # By token, since the name "Wings x6" absorbs the sign of "12 x wings".
            neighbours = (*before.tokens[-1:], *after.tokens[:1])
            phrase.is_factor = Role.TIMES in (before.role, after.role) or any(
                token.text in _TIMES for token in neighbours
            )
            phrase.roles.add(span.role)

    def _is_distributive(self, position: int) -> bool:
        """True for "a cola each" and "each with a cola"; False for "one of each"."""
        each, after = self.spans[position], get_span(self.spans, position + 1)
        if self.head_index < 0 or keywords.PREPOSITIONAL_EACH.match(each.text):
            return False
        if position < self.head_index:
            precedes_object = (
                after.role in (Role.ARTICLE, Role.NUMBER) or after.text in keywords.POSSESSION_VERB
            )
            return after.role == Role.WITH or (
                precedes_object and each.text not in keywords.COLLECTIVE
            )
        between = self.spans[self.head_index + 1 : position]
        follows = all(span.role in (Role.WITH, Role.TO, Role.CONTAINER) for span in between)
        return follows and after.role not in (*MODIFIER_ROLES, Role.NOT)

    def _parse_modifier(self, position: int, span: Span) -> None:
        kind = self._classify_modifier(position, span)
        stems = span.stems[:1] if span.role in (Role.CONTAINER, Role.UNIT) else span.stems
        leading = self.prefix_start <= position < self.head_index
        if kind == ModifierKind.ASIDE:
            if span.role != Role.WORD:
                self.phrase.modifiers.append(
                    Modifier(stems, span.text, kind, leading=leading, bare=not self.is_in_list)
                )
            if span.role != Role.CONTAINER and not span.options and position > self.head_index:
                self.unparsed.add(position)
            return
        if kind == ModifierKind.MANNER and self._qualifies_next(position, leading):
            self.start = position if self.start is None else self.start
            return
        if self._shares_amount(position, span):
            self._amend_last(span, load_lexicon().formats.conjunction)
            return
        start = position if self.start is None else self.start
        in_negated_list = self.is_negated and self.start is None and position > self.head_index
        carried = in_negated_list and kind == ModifierKind.FOOD
        amount = Amount.NONE if carried else self.amount
        between, lead = self.spans[start:position], self.spans[start]
        displaced = lead.role == Role.INSTEAD_OF
        halves_head = position + 1 == self.head_index and span.text == get_locale().numbers.half
        text = self._quote_spans(start, self.head_index if halves_head else position)
        if displaced or (amount == Amount.NONE and keywords.DISLIKE.match(lead.text)):
            first = next(
                n for n in range(start + 1, position + 1) if self.spans[n].role in MODIFIER_ROLES
            )
            text = negate_text(self._quote_spans(first, position))
        qualified = any(s.role == Role.MANNER or self._is_adjective(s) for s in between)
        self.phrase.modifiers.append(
            Modifier(
                stems,
                negate_text(text) if carried else text,
                kind,
                amount,
                carried and not self._is_in_disjunction(position),
                leading or self._is_restrictive(start),
                bare=not self.is_in_list,
                noted=qualified or any(s.number > 1 for s in between),
                qualified=qualified,
                alone=self.head_index < 0,
                displaced=displaced,
                quantity=min(span.half, 1),
                half=span.half,
            )
        )
        if leading:
            self.name_start = min(self.name_start, start)
        is_negated = amount == Amount.NONE
        self._reset_amount()
        self.is_negated = is_negated

    def _is_restrictive(self, start: int) -> bool:
        """Whether the modifier at `start` identifies a line: "the one without ham"."""
        lead = start - 1 - (get_span(self.spans, start - 1).role == Role.WITH)
        roles = [get_span(self.spans, n).role for n in (lead - 1, lead)]
        return self.is_in_list and roles == [Role.THE, Role.ONES]

    def _shares_amount(self, position: int, span: Span) -> bool:
        """Whether `span` is the oil of "less salt and oil", where neither is an option."""
        if span.role != Role.FOOD or get_span(self.spans, position - 1).role != Role.AND:
            return False
        listed = self._follows_modifier(position - 1) and not self.spans[position - 2].options
        return listed and self.phrase.modifiers[-1].amount == Amount.LIGHT

    def _qualifies_next(self, position: int, leading: bool) -> bool:
        """Whether the span belongs to the next modifier: the "raw" of "no raw onion"."""
        after = get_span(self.spans, position + 1)
        if leading:
            return after.role == Role.WORD and not self.spans[position].is_food
        return after.is_food

    def _classify_modifier(self, position: int, span: Span) -> ModifierKind:
        lexicon = load_lexicon()
        before, after = get_span(self.spans, position - 1), get_span(self.spans, position + 1)
        if span.cue == Role.PLAIN:
            return ModifierKind.MANNER
        if (
            span.cue == Role.CONTAINER
            and span.options
            and self.head_index < position
            and not self.is_in_list
        ):
            # "Make it a bottle".
            return ModifierKind.ASIDE if after.role in MODIFIER_ROLES else ModifierKind.SIZE
        if Role.CONTAINER in (span.role, span.cue) or span.text in keywords.EXTRA:
            return ModifierKind.ASIDE
        naming = self.prefix_start <= position < self.head_index and self._follows_determiner(
            self.prefix_start
        )
        if span.role == Role.WORD and span.stems[0] in lexicon.function_words:
            return ModifierKind.MANNER if naming and self.start is not None else ModifierKind.ASIDE
        if Role.SIZE in (span.role, span.cue):
            of_an_option = (
                before.role in (Role.WITH, Role.AND) and after.is_food and self.is_in_list
            )
            return ModifierKind.MANNER if of_an_option else ModifierKind.SIZE
        if (
            span.role in (Role.MANNER, Role.EXTRA, Role.LIGHT)
            or span.stems[0] in lexicon.preparations
        ):
            is_name = span.is_full_name and (after.is_food or span.stems[1:])
            return ModifierKind.FOOD if is_name else ModifierKind.MANNER
        if span.role == Role.UNIT or not self._is_adjective(span):
            asked_for = self.is_in_list or position < self.head_index
            return ModifierKind.FOOD if span.role != Role.WORD or asked_for else ModifierKind.ASIDE
        if after.is_food and (
            self.is_in_list or self._follows_determiner(position) or span.is_food
        ):
            return ModifierKind.MANNER
        if naming or span.options or (self.start is not None and after.role != Role.WORD):
            return ModifierKind.MANNER
        return ModifierKind.ASIDE

    @staticmethod
    def _is_adjective(span: Span) -> bool:
        """Whether `span` is one common word that is not a food."""
        lexicon = load_lexicon()
        if span.is_full_name or span.role not in (Role.WORD, Role.NAME) or len(span.stems) > 1:
            return False
        word = span.stems[0]
        everyday = not word.isalpha() or len(word) < 4 or word in lexicon.common_words
        return span.stems not in lexicon.foods and (
            everyday or keywords.MODIFIER_SUFFIX.matches(word)
        )

    def _follows_modifier(self, position: int) -> bool:
        is_name = get_span(self.spans, position - 1).is_food and position - 1 != self.head_index
        return is_name and bool(self.phrase.modifiers)

    def _follows_determiner(self, position: int) -> bool:
        before = get_span(self.spans, position - 1)
        return before.role in (*OPENING_ROLES, Role.SIZE, Role.NAME)

    def _is_in_disjunction(self, position: int) -> bool:
        """Whether an "or" extends the negation to `position`: "no dill, capers or mayo"."""
        for span in self.spans[position - 1 : position + MAX_DISTANCE]:
            if span.role == Role.OR:
                return True
            if not span.is_food and span.role != Role.COMMA:
                break
        return False

    def _amend_last(self, span: Span, template: str = "{} {}") -> None:
        last = self.phrase.modifiers[-1]
        if span.role == Role.OFF:
            self.phrase.modifiers[-1] = replace(
                last, amount=Amount.NONE, text=negate_text(last.text)
            )
        else:
            self.phrase.modifiers[-1] = replace(
                last, noted=True, text=template.format(last.text, span.text)
            )

    def _quote_spans(self, first: int, last: int) -> str:
        return quote_tokens(self.text, self.spans[first].tokens + self.spans[last].tokens)
