"""Decorators that register parsers. `interpreter` calls them."""

from collections.abc import Callable
from typing import Any

from restaurant.dialogue.commands import Command
from restaurant.nlu.context import ParseContext

# Several commands run in order. A `Segment` with an assigned intent rejects the predicted one.
type ParseResult = Command | tuple[Command, ...]
type Parser = Callable[[str, ParseContext], ParseResult]
type AnswerParser[V] = Callable[[str, ParseContext], V | None]
type Resolver[C] = Callable[[C, ParseContext], ParseResult | None]  # None keeps the command.

PARSERS: dict[str, Parser] = {}
ANSWER_PARSERS: dict[type, AnswerParser[Any]] = {}
RESOLVERS: dict[type[Command], Resolver[Any]] = {}


def register_parser[P: Parser](*command_types: type[Command]) -> Callable[[P], P]:
    """For text with the intent of one of `command_types`. An intent with no fields needs none."""

    def register(parser: P) -> P:
        for command_type in command_types:
            PARSERS[str(command_type.__struct_config__.tag)] = parser
        return parser

    return register


def register_answer_parser[V](answer_type: type[V]) -> Callable[[AnswerParser[V]], AnswerParser[V]]:
    """For questions with this `answer_type`. The parser returns None if the text is no answer."""
    return lambda parser: ANSWER_PARSERS.setdefault(answer_type, parser)


def register_resolver[R: Resolver[Any]](command_type: type[Command]) -> Callable[[R], R]:
    """For a command that is replaced by others, given the context, before any action runs."""

    def register(resolver: R) -> R:
        RESOLVERS[command_type] = resolver
        return resolver

    return register
