"""Decides whether tagged words describe an allergic reaction in progress."""

from enum import Enum, auto

from restaurant.nlu.multilingual.tagging import Word, find_pairs
from restaurant.text.safety_vocabulary import Role

_MAX_DISTANCE = 5  # Words between the two halves of a sign.
_MAX_IDIOM_DISTANCE = 7
_INCIDENT_ROLES = (Role.URGENT, Role.ONSET, Role.PERSON, Role.ALLERGY, Role.SYMPTOM)
_HEALTH_ROLES = (
    *(Role.EMERGENCY, Role.COLLAPSE, Role.PEN, Role.BODY, Role.SYMPTOM, Role.BREATH),
    *(Role.ALLERGY, Role.INTOLERANCE, Role.URGENT, Role.ONSET),
)


class Urgency(Enum):
    NONE = auto()
    CAUTION = auto()
    EMERGENCY = auto()


def assess_urgency(words: list[Word]) -> Urgency:
    roles = {role for word in words for role in word.roles}
    mentions_allergy = Role.ALLERGY in roles
    is_current = not roles.isdisjoint((Role.URGENT, Role.ONSET))
    is_habitual = Role.HABITUAL in roles and Role.URGENT not in roles
    if Role.EMERGENCY in roles or _has_severe_sign(words):
        explains_allergy = is_habitual and (mentions_allergy or Role.FOOD in roles)
        return Urgency.CAUTION if explains_allergy else Urgency.EMERGENCY
    if is_habitual:
        return Urgency.NONE
    if Role.PEN in roles and (is_current or not mentions_allergy):
        return Urgency.EMERGENCY
    if _has_literal_word(words, Role.SYMPTOM):
        is_reaction = is_current and (mentions_allergy or Role.PERSON in roles)
        return Urgency.EMERGENCY if is_reaction else Urgency.CAUTION
    return Urgency.NONE


def describes_habitual_reaction(words: list[Word]) -> bool:
    """As in "prawns give me a rash", which states an allergy without the word."""
    if not any(Role.HABITUAL in word.roles for word in words):
        return False
    has_symptom = any(word.has_role(Role.SYMPTOM, Role.EMERGENCY, Role.PEN) for word in words)
    return has_symptom or _has_severe_sign(words)


def mentions_health(words: list[Word]) -> bool:
    """Whether any of `words` could be part of a report of a reaction."""
    return any(word.has_role(*_HEALTH_ROLES) for word in words)


def _has_severe_sign(words: list[Word]) -> bool:
    """No idiom cancels a swollen body part."""
    if any(find_pairs(words, Role.BODY, Role.SYMPTOM, _MAX_DISTANCE)):
        return True
    roles = {role for word in words for role in word.roles}
    # "So hungry, I could faint". Only fainting is cancelled from another clause.
    is_idiom = Role.FIGURATIVE in roles and roles.isdisjoint(_INCIDENT_ROLES)
    return (
        (_has_literal_word(words, Role.COLLAPSE) and not is_idiom)
        or _has_literal_word(words, Role.BREATH, Role.DIFFICULTY)
        or _has_literal_word(words, Role.BODY, Role.CONSTRICTION)
    )


def _has_literal_word(words: list[Word], role: Role, nearby_role: Role | None = None) -> bool:
    """Whether a word with `role`, and near one with any `nearby_role`, is outside an idiom."""
    found = {word for word, _ in find_pairs(words, role, nearby_role or role, _MAX_DISTANCE)}
    return bool(
        found - {w for w, _ in find_pairs(words, role, Role.FIGURATIVE, _MAX_IDIOM_DISTANCE)}
    )
