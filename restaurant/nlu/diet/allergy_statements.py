"""Finds the phrases that affirm or deny an allergy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from restaurant.diet.allergens import Allergen, Allergy
from restaurant.search.food_lists import (
    WINDOW_LENGTH,
    find_excluded_foods,
    find_preceding_foods,
    find_standalone_allergens,
    parse_list_after,
    parse_list_before,
)
from restaurant.text.matcher import Match, Rule

_ADJECTIVE = Rule("needs.allergy_adjective")
_ALLERGY = Rule("needs.allergy")
_ALLERGY_CUE = Rule("needs.allergy_cue")
_ALLERGY_DOCUMENT = Rule("needs.allergy_document")
_BARE_NEGATION = Rule("needs.bare_negation")
_COELIAC = Rule("needs.coeliac")
_COMMENTARY = Rule("needs.commentary")
_CONTINUATION = Rule("needs.continuation")
_CORRECTION = Rule("needs.correction")
_DENIAL = Rule("needs.denial")
_DETERMINER = Rule("needs.determiner")
_EXCEPTION = Rule("needs.exception")
_EXPLICIT_OPENER = Rule("needs.explicit_opener")
_FREE = Rule("needs.free")
_HEDGE = Rule("needs.hedge")
_NEGATED_DENIAL = Rule("needs.negated_denial")
_NEGATED_REMOVAL = Rule("needs.negated_removal")
_NOT_ONLY = Rule("needs.not_only")
_OBJECT_OPENER = Rule("needs.object_opener")
_OBJECT_PRONOUN = Rule("needs.object_pronoun")
_PERMANENCE = Rule("needs.permanence")
_PLURAL = Rule("needs.plural")
_POSSESSIVE = Rule("needs.possessive")
_PROFILE_QUESTION = Rule("needs.own_record")
_QUESTION = Rule("needs.question")
_REMOVAL = Rule("needs.removal")
_REMOVAL_FROM_LIST = Rule("needs.removal_from_list")
_REMOVAL_REQUEST = Rule("needs.removal_request")
_RESTRICTION_CUE = Rule("needs.restriction_cue")
_THIRD_PARTY = Rule("needs.third_party")
_TOLERATED = Rule("needs.tolerated")
_TOO = Rule("needs.too")
_UNNAMED_ALLERGY = Rule("needs.unnamed_allergy")

_SENTENCE_END = re.compile(r"[.!?;\n]")
_CLAUSE_END = re.compile(r"[.!?;\n,]")


class Stance(Enum):
    AFFIRMED = auto()
    WITHDRAWN = auto()  # Explicitly: "remove my egg allergy".
    DENIED = auto()  # For the speaker only: "I'm not allergic to eggs".
    UNCERTAIN = auto()  # A denial that is hedged, or is about somebody else.


@dataclass(frozen=True)
class AllergyPhrase:
    stance: Stance
    allergies: frozenset[Allergy]  # Empty if none is named.
    start: int
    end: int


def find_allergy_phrases(text: str) -> Iterator[AllergyPhrase]:
    for cue in _ALLERGY_CUE.find_all(text):
        if not _PROFILE_QUESTION.matches(get_clause(text, cue.start)):
            yield from _parse_cue(text, cue)
    for cue in _COELIAC.find_all(text):
        stance = _classify_stance(text, cue.start)
        yield AllergyPhrase(stance, frozenset({Allergen.GLUTEN}), cue.start, cue.end)
    for cue in _RESTRICTION_CUE.find_all(text):
        allergies, end = parse_list_after(text, cue.end)
        if allergens := frozenset(each for each in allergies if isinstance(each, Allergen)):
            free = _match_next(_FREE, text, end, "-")
            yield AllergyPhrase(Stance.AFFIRMED, allergens, cue.start, free.end if free else end)


def parse_allergy_names(text: str) -> frozenset[Allergy]:
    """For an answer to "what is the allergy to?". The names need not be known foods."""
    opener = _OBJECT_OPENER.match(text) or _DETERMINER.match(text)
    names, _ = parse_list_after(text, opener.end if opener else 0, accepts_unknown=True)
    return names or find_excluded_foods(text) | find_standalone_allergens(text)


def get_clause(text: str, index: int, boundary: re.Pattern[str] = _CLAUSE_END) -> str:
    """Returns the text between the two matches of `boundary` that surround `index`."""
    before = boundary.split(_get_text_before(text, index))[-1]
    return before + boundary.split(text[index : index + WINDOW_LENGTH])[0]


def _parse_cue(text: str, cue: Match) -> Iterator[AllergyPhrase]:
    if pronoun := _match_next(_OBJECT_PRONOUN, text, cue.end):
        is_affirmed = _classify_stance(text, cue.start) is Stance.AFFIRMED
        stance = Stance.AFFIRMED if is_affirmed else Stance.UNCERTAIN
        yield AllergyPhrase(stance, find_preceding_foods(text, cue.start), cue.start, pronoun.end)
        return
    before, start = parse_list_before(text, cue.start)
    opener = _match_next(_OBJECT_OPENER, text, cue.end, ",:-–=")
    after, end = _parse_objects(text, cue, opener, has_list_before=bool(before))
    if not after:
        end = cue.end
    elif opener and _EXPLICIT_OPENER.match(opener.text):
        before, start = frozenset(), cue.start
    stance = _classify_stance(text, start)
    if after and opener and _EXCEPTION.matches(opener.text):  # "No allergies except egg".
        yield AllergyPhrase(Stance.AFFIRMED, after, cue.start, end)
    elif removal := _parse_removal_from_list(text, cue):
        yield removal
    elif before or after or stance is not Stance.AFFIRMED:
        if before and _is_omission_request(text, start, cue):
            stance, start = Stance.AFFIRMED, cue.start
        yield AllergyPhrase(stance, before | after, start, end)
        if stance is not Stance.AFFIRMED or _NOT_ONLY.match_before(text, start):
            yield from _parse_correction(text, end)
    elif _is_statement_without_list(text, cue):
        nearby = find_excluded_foods(text) | find_standalone_allergens(get_clause(text, cue.start))
        yield AllergyPhrase(stance, nearby or find_standalone_allergens(text), start, end)


def _parse_objects(
    text: str, cue: Match, opener: Match | None, *, has_list_before: bool
) -> tuple[frozenset[Allergy], int]:
    """Returns the foods that are listed after `cue`, and the end offset of the list."""
    if opener and _EXPLICIT_OPENER.match(opener.text):
        return parse_list_after(text, opener.end, accepts_unknown=not _TOO.fullmatch(opener.text))
    has_colon = text[cue.end : cue.end + 2].lstrip().startswith(tuple(":-–=("))
    if opener or (has_colon and not has_list_before):
        start = opener.end if opener else _skip_characters(text, cue.end, ":-–=(")
        foods, end = parse_list_after(text, start)
        if not _match_next(_TOLERATED, text, end):  # "… but fish is fine".
            return foods, end
    elif has_list_before and _match_next(_CONTINUATION, text, cue.end):
        foods, end = parse_list_after(text, cue.end)
        if _match_next(_TOO, text, end):  # "Nut allergy and egg too".
            return foods, end
    return frozenset(), cue.end


def _is_statement_without_list(text: str, cue: Match) -> bool:
    clause = get_clause(text, cue.start)
    if _QUESTION.matches(clause) or not _ALLERGY.matches(cue.text):
        return False
    if _UNNAMED_ALLERGY.matches(clause) or find_excluded_foods(text):
        return True
    return bool(find_standalone_allergens(clause)) and not _ALLERGY_DOCUMENT.matches(clause)


def _parse_correction(text: str, index: int) -> Iterator[AllergyPhrase]:
    """Parses the second clause of "not allergic to milk, just eggs"."""
    if cue := _match_next(_CORRECTION, text, index, ","):
        allergies, end = parse_list_after(text, cue.end)
        if allergies and not _match_next(_COMMENTARY, text, end):
            yield AllergyPhrase(Stance.AFFIRMED, allergies, cue.start, end)


def _parse_removal_from_list(text: str, cue: Match) -> AllergyPhrase | None:
    """Parses "take sesame off my allergies"."""
    verb = _REMOVAL_FROM_LIST.search(text[: cue.end], max(0, cue.start - WINDOW_LENGTH))
    if verb is None or _NEGATED_REMOVAL.matches(text):
        return None
    allergies, _ = parse_list_after(text, verb.end, accepts_unknown=True)
    stance = Stance.WITHDRAWN if allergies else Stance.UNCERTAIN
    return AllergyPhrase(stance, allergies, verb.start, cue.end)


def _classify_stance(text: str, start: int) -> Stance:
    before = _CLAUSE_END.split(_get_text_before(text, start))[-1]
    is_hedged = _HEDGE.matches(get_clause(text, start, _SENTENCE_END)) or _QUESTION.matches(before)
    if _REMOVAL_REQUEST.matches(before) and not _NEGATED_REMOVAL.matches(before):
        return Stance.UNCERTAIN if is_hedged else Stance.WITHDRAWN
    if not _DENIAL.matches(before) or _NEGATED_DENIAL.matches(before):
        return Stance.AFFIRMED
    if _BARE_NEGATION.matches(before):  # "No allergic to egg" is "no, allergic to egg".
        return Stance.AFFIRMED if _ADJECTIVE.match(text, start) else Stance.UNCERTAIN
    if is_hedged or "?" in text[start : start + WINDOW_LENGTH]:
        return Stance.UNCERTAIN
    if _PERMANENCE.matches(text):
        return Stance.WITHDRAWN
    return Stance.UNCERTAIN if _THIRD_PARTY.matches(before) else Stance.DENIED


def _is_omission_request(text: str, start: int, cue: Match) -> bool:
    """Without punctuation, "no nuts allergy" and "remove the egg allergic" resemble denials."""
    before = _get_text_before(text, start)
    if _BARE_NEGATION.matches(before):
        return True
    removal = _REMOVAL.search(before)
    if removal is None or _POSSESSIVE.matches(removal.text):
        return False
    return _ADJECTIVE.matches(cue.text) or bool(_PLURAL.match_before(text, cue.start))


def _get_text_before(text: str, index: int) -> str:
    return text[max(0, index - WINDOW_LENGTH) : index]


def _match_next(rule: Rule, text: str, index: int, punctuation: str = "") -> Match | None:
    return rule.match(text, _skip_characters(text, index, punctuation))


def _skip_characters(text: str, index: int, punctuation: str) -> int:
    """Returns the offset after any blanks and `punctuation` at `index`."""
    following = text[index : index + 6]
    return index + len(following) - len(following.lstrip(" \t" + punctuation))
