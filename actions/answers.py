"""Answers that need no action of their own, because they only select a command."""

from actions.base import register_action
from actions.turn import TurnContext
from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import AnswerQuestion, Question, YesNo, YesNoQuestion
from restaurant.dialogue.serialization import deserialize_command


@register_action("action_answer_yes_no")
def answer_yes_no(turn: TurnContext, answer: AnswerQuestion[YesNoQuestion, YesNo]) -> None:
    if chosen := answer.question.on_yes if answer.value.is_yes else answer.question.on_no:
        turn.enqueue_commands(deserialize_command(chosen))
    else:
        turn.add_response("utter_no_problem")


@register_action("action_run_answer")
def run_answer(turn: TurnContext, answer: AnswerQuestion[Question, Command]) -> None:
    """For a question whose answer is itself a command, such as a narrower search."""
    turn.enqueue_commands(answer.value)
