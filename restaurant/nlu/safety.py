"""Thresholds for treating a message as an emergency or as a statement of an allergy."""

from dataclasses import dataclass

from restaurant.text.caching import cache_per_message
from restaurant.text.matcher import Match, Rule

_ALLERGY = Rule("needs.allergy")
_ONGOING_EVENT = Rule("safety.ongoing_event")
_GENERAL_STATEMENT = Rule("safety.general_statement")
_CURRENT_EVENT = Rule("safety.current_event")
_HAS_EATEN = Rule("safety.has_eaten")
_REACTION = Rule("safety.reaction")

_GRAMMAR_WEIGHT = 0.4
_EMERGENCY_THRESHOLD = 0.5
_CAUTION_THRESHOLD = 0.12  # Low, since a false positive costs only one extra sentence.
_RAISED_CAUTION_THRESHOLD = 0.35  # The grammar alone exceeds it.
_ALLERGY_THRESHOLD = 0.35


@dataclass(frozen=True)
class SafetyScores:
    """The classifier's probabilities for the whole message `text`."""

    text: str = ""
    reaction: float = 0.0
    allergy: float = 0.0
    orders_food: bool = False
    lacks_evidence: bool = False  # No word of the safety vocabulary supports `reaction`.

    @property
    def is_emergency(self) -> bool:
        is_exposed = (  # "Nuts make my face swell, and I just ate some".
            describes_reaction(self.text)
            and _GENERAL_STATEMENT.matches(self.text)
            and _HAS_EATEN.matches(self.text)
        )
        return is_exposed or self._emergency_score >= _EMERGENCY_THRESHOLD

    @property
    def may_be_emergency(self) -> bool:
        """Allergy words raise the score, so with them a sign of an ongoing event is required."""
        is_unlikely = self.orders_food or self.lacks_evidence
        threshold = _RAISED_CAUTION_THRESHOLD if is_unlikely else _CAUTION_THRESHOLD
        if self._emergency_score < threshold:
            return False
        is_ongoing = _ONGOING_EVENT.matches(self.text) or describes_reaction(self.text)
        return is_ongoing or not _ALLERGY.matches(self.text)

    @property
    def is_allergy(self) -> bool:
        return self.allergy >= _ALLERGY_THRESHOLD

    @property
    def _emergency_score(self) -> float:
        return self.reaction + _GRAMMAR_WEIGHT * describes_reaction(self.text)


def find_general_statement(text: str) -> Match | None:
    """Matches "sesame makes my lips swell", unless `text` has any sign that it happens now."""
    match = _GENERAL_STATEMENT.search(text)
    return match if match and not _CURRENT_EVENT.matches(text) else None


@cache_per_message
def describes_reaction(text: str) -> bool:
    """Uses the grammar only, so it works without a model or a database."""
    return _REACTION.matches(text)
