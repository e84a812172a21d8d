"""Answers that many questions expect."""

from restaurant.dialogue.questions import YesNo
from restaurant.nlu.context import Answer, ParseContext
from restaurant.nlu.registry import register_answer_parser


@register_answer_parser(YesNo)
def parse_yes_no(text: str, context: ParseContext) -> YesNo | None:
    """The whole message is judged, so that no part of "yes, but…" counts as a yes."""
    return None if context.answer is Answer.NEITHER else YesNo(context.answer is Answer.YES)
