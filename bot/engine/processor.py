"""Rasa's message processor, with actions in this process and their failures not swallowed."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.engine.constants import PLACEHOLDER_MESSAGE, PLACEHOLDER_TRACKER
from rasa.engine.loader import load_predict_graph_runner
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.shared.core.events import ActionExecuted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from actions.registry import BoundAction, bind_action
from bot.engine.components.classifier import CascadeClassifier
from bot.engine.graph_runner import DirectRunner


class Processor(MessageProcessor):
    """Keeps no tracker: the customer's row holds the dialogue, and its lock orders the turns."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._actions: dict[tuple[str, str | None], BoundAction] = {}
        self.classifier = self.graph_runner.find_component(CascadeClassifier)

    @staticmethod
    def _load_model(model_path: Path) -> tuple[str, Any, DirectRunner]:
        with TemporaryDirectory() as directory:
            metadata, runner = load_predict_graph_runner(
                Path(directory), model_path, LocalModelStorage, DirectRunner
            )
        return model_path.name, metadata, runner

    def run_pipeline(self, text: str) -> str:
        """Passes `text` through the components in config.yml, and returns its intent."""
        target = self.model_metadata.nlu_target
        inputs = {
            PLACEHOLDER_MESSAGE: [UserMessage(text, message_id="-")],
            PLACEHOLDER_TRACKER: None,
        }
        (message,) = self.graph_runner.run(inputs, [target])[target]
        intent: str = message.get("intent")["name"]
        return intent

    def select_action(self, intent: str, awaiting: str | None) -> BoundAction:
        """The policies are evaluated once per pair of arguments, which are all of their inputs."""
        if (intent, awaiting) not in self._actions:
            events = [
                SlotSet("awaiting", awaiting),
                ActionExecuted("action_listen"),
                UserUttered("", {"name": intent, "confidence": 1.0}),
            ]
            tracker = DialogueStateTracker.from_events("", events, self.domain.slots)
            action, _ = self.predict_next_with_tracker_if_should(tracker)
            self._actions[intent, awaiting] = bind_action(action.name(), tracker.current_state())
        return self._actions[intent, awaiting]
