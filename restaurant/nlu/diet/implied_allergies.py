"""Finds the foods in a message that the classifier labels as an allergy: "prawns floor me"."""

import re
from dataclasses import dataclass

from restaurant.diet.allergens import Allergy, parse_allergens
from restaurant.nlu.diet.allergy_statements import Stance
from restaurant.nlu.diet.profile_statements import parse_profile_statement
from restaurant.nlu.orders.detection import is_plain_order
from restaurant.ordering.menu import Menu
from restaurant.search.food_lists import (
    find_allergens,
    find_excluded_foods,
    find_food_names,
    find_standalone_allergens,
)
from restaurant.text.matcher import Rule

_ADDITION = Rule("needs.note_addition")
_ALLERGY_CUE = Rule("needs.allergy_cue")
_BODY_PART = Rule("needs.body_part")
_CLAUSE_CONJUNCTION = Rule("needs.clause_conjunction")
_QUESTION = Rule("needs.question")
_TOLERATED = Rule("needs.tolerated")

_CLAUSE_END = re.compile(r"(?<=[.!?;,\n])")


@dataclass(frozen=True)
class InferredAllergies:
    allergies: frozenset[Allergy] = frozenset()  # Excludes those that the grammar matches.
    rest: str = ""  # The clauses that are orders or questions.


def infer_allergies(text: str, menu: Menu) -> InferredAllergies:
    """Infers nothing from a message that denies any allergy."""
    phrases = parse_profile_statement(text).allergies
    if any(phrase.stance is not Stance.AFFIRMED for phrase in phrases):
        return InferredAllergies()
    stated = frozenset[Allergy]().union(*(phrase.allergies for phrase in phrases))
    parts = _CLAUSE_END.split(_CLAUSE_CONJUNCTION.replace_all(text, "\n"))
    clauses = [clause for part in parts if (clause := part.strip(" \n,;."))]
    requests = [clause for clause in clauses if _is_question(clause) or _is_order(clause, menu)]
    candidates = [clause for clause in clauses if not _accepts_food(clause)]
    statement = ", ".join(clause for clause in candidates if clause not in requests)
    found = find_standalone_allergens(statement)
    if not stated:
        found = (
            find_allergens(statement)
            or find_food_names(_BODY_PART.replace_all(statement, ","))  # "Tongue" is also a food.
            or find_excluded_foods(text)
            or find_allergens(", ".join(candidates))
        )
    return InferredAllergies(found - stated, ", ".join(requests))


def _accepts_food(clause: str) -> bool:
    is_addition = _ADDITION.matches(clause) and not _ALLERGY_CUE.matches(clause)
    return is_addition or _TOLERATED.matches(clause)


def _is_question(clause: str) -> bool:
    """False for the second clause of "she outgrew it, but is still allergic to lupin"."""
    return _QUESTION.matches(clause) and ("?" in clause or not parse_profile_statement(clause))


def _is_order(clause: str, menu: Menu) -> bool:
    """False for a bare allergen, as in "prawns, crab and lobster all make me ill"."""
    _, other_parts = parse_allergens(clause)
    return bool(other_parts) and is_plain_order(clause, menu)
