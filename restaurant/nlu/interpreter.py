"""Turns a classified segment, or a button's command, into commands that actions can run."""

import importlib
import pkgutil

from restaurant.dialogue.commands import Command, Segment
from restaurant.dialogue.questions import AnswerQuestion
from restaurant.dialogue.restaurants import ChooseRestaurant
from restaurant.dialogue.serialization import COMMAND_TYPES
from restaurant.dialogue.small_talk import Ignore
from restaurant.nlu import parsers
from restaurant.nlu.context import ParseContext
from restaurant.nlu.parsers.restaurants import defer_until_chosen
from restaurant.nlu.registry import ANSWER_PARSERS, PARSERS, RESOLVERS, ParseResult

for _module in pkgutil.walk_packages(parsers.__path__, f"{parsers.__name__}."):
    importlib.import_module(_module.name)  # Importing a module registers its parsers.


def interpret_command(command: Command, context: ParseContext) -> tuple[Command, ...]:
    """Rewrites `command` until the first result is ready for an action, or for the classifier."""
    match _rewrite_command(command, context):
        case None:
            return (command,)
        case ():
            return (Ignore(),)
        case (first, *rest):
            return (*interpret_command(first, context), *rest)
        case Command() as replacement:
            return interpret_command(replacement, context)
    raise TypeError(f"The parser for {command.intent!r} returned no command.")


def parse_answer(text: str, context: ParseContext) -> Command | None:
    """Returns None unless `text` answers the open question."""
    if not (question := context.open_question):
        return None
    value = ANSWER_PARSERS[question.answer_type](text, context)
    return None if value is None else AnswerQuestion(question, value)


def _rewrite_command(command: Command, context: ParseContext) -> ParseResult | None:
    if isinstance(command, Segment):
        return _parse_segment(command, context) if command.assigned_intent else None
    is_elsewhere = command.restaurant not in (None, context.customer.cart.restaurant_id)
    if is_elsewhere and command.restaurant in context.restaurants:
        if isinstance(command, ChooseRestaurant):
            return None
        return ChooseRestaurant(
            command.serialize(), restaurant=command.restaurant, dropping_cart=command.dropping_cart
        )
    if command.requires_restaurant and not context.selected_restaurant:
        return defer_until_chosen(command, context)
    resolver = RESOLVERS.get(type(command))
    return resolver(command, context) if resolver else None


def _parse_segment(segment: Segment, context: ParseContext) -> ParseResult:
    intent = segment.assigned_intent
    if COMMAND_TYPES[intent].requires_restaurant and not context.selected_restaurant:
        return defer_until_chosen(segment, context)
    return PARSERS[intent](segment.text, context) if intent in PARSERS else COMMAND_TYPES[intent]()
