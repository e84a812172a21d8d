"""The wording and buttons of the questions that an edit of the cart raises."""

from dataclasses import replace

from actions.presenters.cards import format_line_price
from actions.presenters.cart import format_draft, format_option_title
from actions.presenters.slots import format_slot_question
from actions.turn import TurnContext
from restaurant.dialogue.cart import (
    ChooseOption,
    DisambiguateOrder,
    LeaveOut,
    PickDish,
    RemoveDish,
    SetOption,
    SetQuantity,
    ShowExtras,
)
from restaurant.dialogue.commands import Command
from restaurant.dialogue.drafts import UNNAMED, LineDraft
from restaurant.messages import Button, Reply
from restaurant.ordering.cart import Amount, Line
from restaurant.ordering.menu import Dish
from restaurant.ordering.pricing import price_line
from restaurant.text.formatting import format_alternatives, format_list

MAX_BUTTONS = 12

_PARTY_SIZES = range(2, 7)

type _Choice = tuple[str, list[tuple[str, LineDraft]]]  # The text, and each titled answer.


def present_draft_question(turn: TurnContext, draft: LineDraft, *, is_reminder: bool) -> None:
    """Each button carries the whole draft, including its quantity and modifiers."""
    format_choice = _format_option_choice if draft.is_resolved else _format_dish_choice
    text, answers = format_choice(turn, draft)
    restaurant_id = turn.restaurant.id
    buttons = [
        Button(title, PickDish(d, restaurant=restaurant_id).serialize()) for title, d in answers
    ]
    if is_reminder:
        text = turn.render_response("utter_still_to_settle", question=text)
        leave_out = LeaveOut(draft.text, restaurant=restaurant_id)
        buttons.append(turn.create_button("utter_button_leave_out", leave_out))
    turn.add_reply(Reply(text, tuple(buttons)))


def present_option_question(turn: TurnContext, question: ChooseOption) -> None:
    dish, restaurant_id = turn.menu.dish_by_id[question.dish], turn.restaurant.id
    options = [o for o in turn.menu.get_options(dish).values() if o.id in question.options]
    buttons = tuple(
        Button(
            format_option_title(turn, option),
            SetOption(dish.id, option.id, question.amount, restaurant=restaurant_id).serialize(),
        )
        for option in options
    )
    values = {
        "dish": dish.local_name,
        "options": format_alternatives([o.local_name for o in options]),
    }
    text = turn.render_response("utter_which_option", text=question.text, **values)
    if question.ask_count > 1:
        text = turn.render_response("utter_still_to_settle", question=text)
    turn.add_reply(Reply(text, buttons))


def present_extras(turn: TurnContext, dish: Dish, group_id: str) -> None:
    """Lists the optional groups of `dish` first, if their options are too many for one reply."""
    restaurant_id, groups = turn.restaurant.id, turn.menu.get_option_groups(dish)
    groups = [group for group in groups if not group.required and group_id in ("", group.id)]
    options = [option for group in groups for option in group.options]
    commands: list[tuple[str, Command]] = [
        (
            format_option_title(turn, o),
            SetOption(dish.id, o.id, Amount.REGULAR, restaurant=restaurant_id),
        )
        for o in options
    ]
    if len(options) > MAX_BUTTONS and len(groups) > 1:
        commands = [
            (g.local_name, ShowExtras(dish.id, g.id, restaurant=restaurant_id)) for g in groups
        ]
    buttons = (Button(title, command.serialize()) for title, command in commands)
    turn.add_response("utter_extras", *buttons, dish=dish.local_name)


def present_ambiguity(turn: TurnContext, question: DisambiguateOrder) -> None:
    complete = question.complete_request
    if dishes := [turn.menu.dish_by_id[dish_id] for dish_id in question.dishes]:
        buttons = [Button(dish.local_name, complete(dish.id).serialize()) for dish in dishes]
        names = format_list([dish.local_name for dish in dishes])
        turn.add_response("utter_which_line", *buttons, dishes=names)
    else:
        buttons = [Button(str(n), complete(party_size=n).serialize()) for n in _PARTY_SIZES]
        turn.add_response("utter_how_many", *buttons)


def present_edit_question(turn: TurnContext, dish: Dish, quantity: int) -> None:
    """Offers to set the line of `dish` to `quantity` (0 if unstated), to add, or to remove."""
    version, remove = turn.customer.cart.version, RemoveDish(dish.id, restaurant=turn.restaurant.id)
    for index, line in [(n, x) for n, x in enumerate(turn.cart_lines) if x.dish_id == dish.id][-1:]:
        buttons = [
            turn.create_button(
                "utter_button_set_quantity", SetQuantity(index, n, version), quantity=n
            )
            for n in (quantity, line.quantity + (quantity or 1))
            if n not in (0, line.quantity)
        ]
        buttons.append(
            turn.create_button("utter_button_remove_named", remove, dish=dish.local_name)
        )
        turn.add_response("utter_which_edit", *buttons, line=price_line(line, turn.menu).label)


def _format_dish_choice(turn: TurnContext, draft: LineDraft) -> _Choice:
    dishes = [turn.menu.dish_by_id[dish_id] for dish_id in draft.dishes[:MAX_BUTTONS]]
    sold_out = turn.render_response("utter_tag_sold_out")
    answers = []
    for dish in dishes:
        price = format_line_price(turn, Line(dish.id)) if dish.available else sold_out
        answers.append(
            (f"{dish.local_name} · {price}", replace(draft, dishes=(dish.id,), unsure=False))
        )
    names = [dish.local_name for dish in dishes]
    if len(draft.dishes) > len(dishes):
        names.append(turn.render_response("utter_another_by_name"))
    response = "utter_did_you_mean" if len(dishes) == 1 else "utter_which_of_these"
    if len(dishes) == 1 and draft.has_unusual_quantity:
        response = "utter_confirm_quantity"
    elif draft.text == UNNAMED:
        response = "utter_which_of_them"
    values = {"text": format_draft(draft), "dishes": format_alternatives(names)}
    return turn.render_response(response, quantity=draft.quantity, **values), answers


def _format_option_choice(turn: TurnContext, draft: LineDraft) -> _Choice:
    text, answers = format_slot_question(turn, draft.line)
    return text, [(title, replace(draft, choices=x.choices)) for title, x in answers[:MAX_BUTTONS]]
