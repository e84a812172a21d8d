"""The base of all questions, and the command that answers one."""

from typing import ClassVar, dataclass_transform

from msgspec import Struct

from restaurant.dialogue.commands import Command
from restaurant.messages import SerializedCommand


@dataclass_transform(frozen_default=True)  # Tells mypy that subclasses inherit `frozen`.
class Question(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="awaiting"):
    """Something that the bot asked. A subclass's tag is its value of the Rasa slot `awaiting`."""

    answer_type: ClassVar[type]  # Selects the parser that tries the next message as an answer.
    survives_interruption: ClassVar[bool] = False  # If not, it is open for one message only.

    @property
    def awaiting(self) -> str:
        return str(self.__struct_config__.tag)


class AnswerQuestion[Q: Question, V](Command, tag="answer"):
    """`value` has the type `question.answer_type`."""

    requires_restaurant = False

    question: Q
    value: V


@dataclass_transform(frozen_default=True)
class YesNo(Struct, frozen=True):
    """An outright yes, or a plain no. To an offer, "great, thanks" is neither."""

    is_yes: bool


class YesNoQuestion(Question):
    """Runs one of two commands. Its reply is sent last, so that a bare yes is unambiguous."""

    answer_type: ClassVar[type] = YesNo

    on_yes: SerializedCommand
    on_no: SerializedCommand | None = None  # By default, a no is only acknowledged.
