"""What a parser may know besides the text of its segment."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from restaurant.dialogue.cart import EditCart, ParseOrder
from restaurant.dialogue.context import DialogueContext
from restaurant.messages import IncomingMessage, TurnResult
from restaurant.nlu.safety import SafetyScores


class IntentPrediction(NamedTuple):
    """The classifier's result, which ignores the open question."""

    intent: str = ""
    confidence: float = 1.0

    @property
    def is_unrecognized(self) -> bool:
        return self.intent in ("out_of_scope", "nlu_fallback")


class Answer(StrEnum):
    YES = auto()
    NO = auto()
    NEITHER = auto()


class Classifier(Protocol):
    """The trained models. `words` are the result of `mask_menu_terms`."""

    def screen(self, text: str, words: list[str]) -> SafetyScores: ...

    def predict_intent(self, words: list[str]) -> IntentPrediction: ...

    def score_answer(self, words: list[str]) -> dict[str, float]: ...


@dataclass(eq=False, kw_only=True)
class ParseContext(DialogueContext):
    """Parsers only read it. Every change of state is made by an action."""

    message: IncomingMessage  # The whole message, of which a segment is one part.
    result: TurnResult  # Of the segments that have been handled so far.
    safety: SafetyScores  # Of the whole message.
    classifier: Classifier
    answer: Answer  # Of the whole message, to the open question.
    cart_edits: dict[ParseOrder, EditCart | None] = field(default_factory=dict)  # A parse cache.
    prediction: IntentPrediction = field(default_factory=IntentPrediction)
