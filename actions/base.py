"""Registers functions as Rasa custom actions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import ActionExecutor, CollectingDispatcher

from actions.presenters.suitability.warnings import check_replies
from actions.turn import TurnContext, current_turn
from restaurant.dialogue.commands import Command

type Handler[C] = Callable[[TurnContext, C], None]

executor = ActionExecutor()


@dataclass(eq=False)
class CommandAction(Action):
    """Passes the turn's command to `handler`. Replies go through the turn, not the dispatcher."""

    action_name: str
    handler: Handler[Any]
    resumes_checkout: bool

    def name(self) -> str:
        return self.action_name

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[dict[str, Any]]:
        turn = current_turn.get()
        start_index, turn.unchecked_needs = len(turn.result.replies), {}
        turn.record_intent(turn.command.reported_intent)
        self.handler(turn, turn.command)
        check_replies(turn, start_index)  # Here, so that no action can omit it.
        turn.resumes_checkout &= self.resumes_checkout
        return []


def register_action[C: Command](
    name: str, *, resumes_checkout: bool = True
) -> Callable[[Handler[C]], Handler[C]]:
    """Makes a function the domain's action `name`. A rule in data/rules routes commands to it.

    Unless `resumes_checkout` is false, an interrupted checkout continues at the end of the turn.
    """

    def register(handler: Handler[C]) -> Handler[C]:
        executor.register_action(CommandAction(name, handler, resumes_checkout))
        return handler

    return register
