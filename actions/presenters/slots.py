"""The wording of what a slot still needs, and of the choices that it refuses."""

from collections.abc import Iterable
from dataclasses import replace

from actions.presenters.cart import format_option_title
from actions.turn import TurnContext
from restaurant.dialogue.drafts import IssueKind, ParseIssue
from restaurant.messages import Reply
from restaurant.ordering.cart import MAX_QUANTITY, Choice, Line
from restaurant.ordering.line_editing import Slot, list_slots
from restaurant.ordering.menu import Option
from restaurant.ordering.pricing import get_option_price
from restaurant.text.formatting import format_alternatives, format_list, lowercase_name

_MAX_NOUN_WORDS = 2


def format_slot_question(turn: TurnContext, line: Line) -> tuple[str, list[tuple[str, Line]]]:
    """Returns the question for the first slot below its minimum, and each titled answer."""
    slots = list_slots(line, turn.menu)
    if not (slot := next((each for each in slots if each.missing_count), None)):
        return turn.render_response("utter_would_you_like_it"), [  # The menu's rules have changed.
            (turn.render_response("utter_button_add"), line)
        ]
    answers = [
        (_format_title(turn, slot, option), slot.append_choice(Choice(option.id)))
        for option in _filter_available(turn, slot.group.options)
    ]
    dish = turn.menu.dish_by_id[line.dish_id].local_name
    if slot.part.path:
        dish = turn.render_response("utter_part_of_deal", part=slot.part.dish.local_name, dish=dish)
    chosen = [
        e.option.local_name for e in slot.selection.selected for _ in range(e.choice.quantity)
    ]
    response = "utter_choose_options" if slot.missing_count > 1 else "utter_choose_option"
    if len(slot.group.local_name.split()) > _MAX_NOUN_WORDS:  # "Pick your side" fits no "Which …?".
        response = "utter_choose_options"
    if chosen or not answers:
        response = "utter_choose_more_options" if answers else "utter_no_option_left"
    text = turn.render_response(
        response,
        dish=dish,
        group=lowercase_name(slot.group.local_name),
        count=slot.missing_count,
        chosen=format_list(chosen),
        options=format_alternatives([title for title, _ in answers]),
    )
    return text, answers


def present_refusal(turn: TurnContext, issue: ParseIssue) -> None:
    """Names the alternatives, unless the question about a pending draft is about to list them."""
    dish = turn.menu.dish_by_id[issue.dishes[0]]
    options = turn.menu.get_options(dish)
    groups = turn.menu.get_option_groups(dish)
    group = next(each for each in groups if options[issue.options[0]] in each.options)
    text = turn.render_response(
        f"utter_{issue.kind}",
        text=issue.text,
        dish=dish.local_name,
        group=lowercase_name(group.local_name),
        limit=group.max_count,
        options=format_alternatives(
            list(dict.fromkeys(options[x].local_name for x in issue.options))
        ),
    )
    slots = (slot for d in turn.pending_drafts[:1] for slot in list_slots(d.line, turn.menu))
    is_asked = next((slot.group for slot in slots if slot.missing_count), None) is group
    titles = [format_option_title(turn, each) for each in _filter_available(turn, group.options)]
    if (
        titles
        and not is_asked
        and issue.kind in (IssueKind.OPTION_SOLD_OUT, IssueKind.NOT_A_CHOICE)
    ):
        alternatives = format_alternatives(titles)
        text += " " + turn.render_response(
            "utter_dish_choices", dish=dish.local_name, options=alternatives
        )
    turn.add_reply(Reply(text))


def _filter_available(turn: TurnContext, options: Iterable[Option]) -> list[Option]:
    available = [option for option in options if turn.menu.is_available(option)]
    if not any(option.item for option in available):
        return available
    unavailable = turn.find_unavailable_dishes()
    return [option for option in available if option.item not in unavailable]


def _format_title(turn: TurnContext, slot: Slot, option: Option) -> str:
    """Shows the surcharge for the size that has been chosen, and none for a free choice."""
    price = get_option_price(option, (each.option.id for each in slot.part.list_options()))
    is_free = slot.group.free >= (slot.group.max_count or MAX_QUANTITY)
    return format_option_title(turn, replace(option, price=0 if is_free else price))
