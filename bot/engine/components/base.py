"""How Rasa creates and loads the pipeline's components, and what they pass to each other."""

from contextvars import ContextVar
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message

from restaurant.dialogue.commands import Segment
from restaurant.nlu.context import ParseContext

# Keys of Rasa's `Message`.
MASKED_WORDS = "masked_words"
IS_PLAIN_ORDER = "is_plain_order"
IS_DECIDED = "is_decided"  # By the segmenter or a rule, so that no question can claim it.
COMMAND = "command"

# Unset in training and in `test nlu`, which have no conversation.
current_segment: ContextVar[tuple[Segment, ParseContext]] = ContextVar("current_segment")


def set_intent(message: Message, intent: str) -> None:
    message.set("intent", {"name": intent, "confidence": 1.0}, add_to_output=True)


class Component(GraphComponent):
    def __init__(self, storage: ModelStorage, resource: Resource) -> None:
        self._storage, self._resource = storage, resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        return cls(model_storage, resource)


class TrainedComponent(Component):
    def restore(self, directory: Path) -> None:
        """Reads the files that `train` wrote."""
        raise NotImplementedError

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> GraphComponent:
        component = cls(model_storage, resource)
        with model_storage.read_from(resource) as directory:
            component.restore(directory)
        return component
