"""The pipeline's intent classifier."""

import random
from pathlib import Path

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from bot.engine.components.base import (
    IS_DECIDED,
    IS_PLAIN_ORDER,
    MASKED_WORDS,
    TrainedComponent,
    current_segment,
)
from bot.engine.encoder import load_encoder
from bot.engine.intent_model import HARMLESS, Example, IntentModel, Weights, fit_weights
from bot.engine.locale_models import ANSWER_LABELS, SAFETY_LABELS, load_locale_model
from restaurant.diet.knowledge_base import load_knowledge_base
from restaurant.nlu.context import Answer, IntentPrediction
from restaurant.nlu.diet.allergy_statements import Stance
from restaurant.nlu.diet.profile_statements import parse_profile_statement
from restaurant.nlu.intent_rules import match_intent
from restaurant.nlu.safety import SafetyScores
from restaurant.text.locale import DEFAULT_LOCALE, get_locale

_QUALIFIED_YES_COUNT = 500
_STRIDE = 18  # Words. Twice as many fit the encoder.


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class CascadeClassifier(TrainedComponent, IntentClassifier):
    """The first confident stage decides: rules, the order parser, words, then the encoder."""

    _english_model: IntentModel

    @property
    def _model(self) -> IntentModel:
        locale = get_locale()
        return self._english_model if locale is DEFAULT_LOCALE else load_locale_model(locale)

    def restore(self, directory: Path) -> None:
        self._english_model = IntentModel(Weights.load(directory / "weights.npz"), load_encoder())

    def train(self, training_data: TrainingData) -> Resource:
        examples = [
            _create_example(each)
            for each in training_data.intent_examples
            if each.get(MASKED_WORDS)
        ]
        examples += _create_qualified_answers(examples)
        terms = load_knowledge_base().terms.items()
        foods = {words[0] for words, term in terms if len(words) == 1 and term.kind}
        with self._storage.write_to(self._resource) as directory:
            fit_weights(examples, foods, load_encoder()).save(directory / "weights.npz")
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            ranking = [
                {"name": name, "confidence": score} for name, score in self._rank_intents(message)
            ]
            message.set("intent", ranking[0], add_to_output=True)
            message.set("intent_ranking", ranking, add_to_output=True)
        return messages

    def screen(self, text: str, words: list[str]) -> SafetyScores:
        """A long message is scored in overlapping windows, so that its end counts as much as its
        start."""
        starts = range(0, max(1, len(words) - _STRIDE), _STRIDE)
        scores = [self._model.score_safety(tuple(words[n : n + 2 * _STRIDE])) for n in starts]
        reaction, allergy = (max(each[label] for each in scores) for label in SAFETY_LABELS)
        return SafetyScores(text, reaction, allergy)

    def predict_intent(self, words: list[str]) -> IntentPrediction:
        return IntentPrediction(*self._model.rank_intents(tuple(words))[0])

    def score_answer(self, words: list[str]) -> dict[str, float]:
        return self._model.score_answer(tuple(words))

    def _rank_intents(self, message: Message) -> list[tuple[str, float]]:
        text, words = message.get("text"), message.get(MASKED_WORDS)
        if active := current_segment.get(None):
            segment, context = active
            if intent := segment.assigned_intent or match_intent(segment.text, context):
                message.set(IS_DECIDED, True)
                return [(intent, 1.0)]
        if message.get(IS_PLAIN_ORDER):
            return [("order", 1.0)]
        # A turn has screened the whole message already, but `rasa test nlu` has not.
        if not active and self.screen(text, words).is_emergency:
            return [("emergency", 1.0)]
        # Only screening declares an emergency, although a locale's model has that intent too.
        return [each for each in self._model.rank_intents(tuple(words)) if each[0] != "emergency"]


def _create_example(message: Message) -> Example:
    words = tuple(message.get(MASKED_WORDS))
    metadata = message.get("metadata", {}).get("intent", {})
    intent = safety_label = message.get("intent")
    if metadata.get("answers_only"):
        return Example(words, answer_label=ANSWER_LABELS.get(intent, Answer.NEITHER))
    if intent not in SAFETY_LABELS:  # An example of any intent may mention an allergy in passing.
        phrases = parse_profile_statement(message.get("text")).allergies
        safety_label = (
            "state_allergy" if any(p.stance is Stance.AFFIRMED for p in phrases) else HARMLESS
        )
    if metadata.get("screening_only"):
        return Example(words, safety_label=safety_label)
    return Example(words, intent, safety_label, ANSWER_LABELS.get(intent, Answer.NEITHER))


def _create_qualified_answers(examples: list[Example]) -> list[Example]:
    """Returns examples of a yes followed by another request, which is neither yes nor no."""
    generator = random.Random(0)
    openings = [e.words for e in examples if e.answer_label == Answer.YES and len(e.words) <= 2]
    requests = [
        e.words
        for e in examples
        if e.answer_label == Answer.NEITHER and e.intent not in ("greet", "goodbye")
    ]
    return [
        Example(generator.choice(openings) + request, answer_label=Answer.NEITHER)
        for request in generator.sample(requests, min(len(requests), _QUALIFIED_YES_COUNT))
    ]
