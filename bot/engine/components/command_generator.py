"""The pipeline's last component: a classified segment becomes typed commands."""

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from actions.turn import current_turn
from bot.engine.components.base import COMMAND, Component, current_segment, set_intent
from restaurant.dialogue.commands import Segment
from restaurant.nlu.interpreter import interpret_command


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class CommandGenerator(Component):
    """The first command's intent goes on to the policy. Any others join the turn's queue."""

    def process(self, messages: list[Message]) -> list[Message]:
        if active := current_segment.get(None):
            (message,), (segment, context), turn = messages, active, current_turn.get()
            source = message.get(COMMAND) or Segment(segment.text, message.get("intent")["name"])
            turn.command, *later = interpret_command(source, context)
            turn.enqueue_commands(*later)
            set_intent(message, turn.command.intent)
        return messages
