"""The base of all commands. A command is what a message or a button asks for, as typed values."""

from typing import Any, ClassVar, dataclass_transform

import msgspec
from msgspec import Struct

from restaurant.messages import SerializedCommand


@dataclass_transform(frozen_default=True)  # Tells mypy that subclasses inherit `frozen`.
class Command(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="intent"):
    """A subclass's tag is its Rasa intent. Buttons store its field names, so those never change."""

    requires_restaurant: ClassVar[bool] = True  # If none is chosen, the customer is asked first.

    restaurant: int | None = None  # Set on a button that belongs to one restaurant's menu.
    dropping_cart: int | None = None  # The cart version that may be emptied to move there.

    @property
    def intent(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def reported_intent(self) -> str:
        """The intent in the turn's result. A command derived from another reports that one's."""
        return self.intent

    def serialize(self) -> SerializedCommand:
        arguments: dict[str, Any] = msgspec.to_builtins(self)
        return SerializedCommand(arguments.pop("intent"), arguments)


class Segment(Command, tag="segment"):
    """Part of the customer's own message, not yet interpreted. It never reaches an action."""

    requires_restaurant = False

    text: str
    assigned_intent: str = ""  # Empty if the pipeline is to classify it.

    @property
    def intent(self) -> str:
        return self.assigned_intent


class UnsplitText(Command, tag="unsplit_text"):
    """Text that can be split into segments only once its restaurant's menu is known."""

    text: str
