"""Decodes the commands that buttons and the dialogue state store."""

from collections.abc import Iterator

import msgspec

import restaurant.dialogue.promotions
import restaurant.dialogue.state  # Imports every other module that defines a command.
import restaurant.dialogue.unread_messages  # noqa: F401
from restaurant.dialogue.commands import Command
from restaurant.dialogue.small_talk import ExplainStaleButton
from restaurant.messages import SerializedCommand


def _find_subclasses(base: type[Command]) -> Iterator[type[Command]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _find_subclasses(subclass)


COMMAND_TYPES = {str(each.__struct_config__.tag): each for each in _find_subclasses(Command)}


def deserialize_command(serialized: SerializedCommand) -> Command:
    """A command that this version cannot decode is answered as a stale button."""
    try:
        return msgspec.convert(serialized.arguments, COMMAND_TYPES[serialized.intent])
    except KeyError, msgspec.ValidationError:
        return ExplainStaleButton()
