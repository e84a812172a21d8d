"""Lets the open question claim a segment, which then has the intent `answer`."""

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from bot.engine.components.base import COMMAND, IS_DECIDED, Component, current_segment, set_intent
from restaurant.nlu.context import IntentPrediction
from restaurant.nlu.interpreter import parse_answer


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class AnswerDetector(Component):
    """Only the question can tell that "Sam" is a name, or that "large" chooses an option."""

    def process(self, messages: list[Message]) -> list[Message]:
        if active := current_segment.get(None):
            (message,), (segment, context) = messages, active
            intent = message.get("intent")
            context.prediction = IntentPrediction(intent["name"], intent["confidence"])
            may_answer = not message.get(IS_DECIDED) or segment.assigned_intent == "share"
            if may_answer and (answer := parse_answer(segment.text, context)):
                message.set(COMMAND, answer)
                set_intent(message, "answer")
        return messages
