"""Showing and emptying the cart, and the buttons that edit it. Any button may be stale."""

from dataclasses import replace

from actions.amendments.state import discard_amendment
from actions.base import register_action
from actions.presenters.cart import present_cart
from actions.presenters.clarification import present_extras
from actions.turn import TurnContext
from restaurant.dialogue.cart import (
    EditCart,
    EmptyCart,
    RemoveDish,
    SetOption,
    SetQuantity,
    ShowCart,
    ShowExtras,
    UndoChange,
)
from restaurant.dialogue.drafts import LineDraft
from restaurant.dialogue.restaurants import ShowRestaurants
from restaurant.dialogue.small_talk import ExplainStaleButton
from restaurant.ordering.cart import MAX_QUANTITY
from restaurant.search.menu_index import GroupOption


@register_action("action_show_cart")
def show_cart(turn: TurnContext, command: ShowCart) -> None:
    if turn.selected_restaurant:
        present_cart(turn)
    else:
        button = turn.create_button("utter_button_restaurants", ShowRestaurants())
        turn.add_response("utter_cart_is_empty", button)


@register_action("action_empty_cart")
def empty_cart(turn: TurnContext, command: EmptyCart) -> None:
    discard_amendment(turn)
    turn.state.checkout.abandon_order()
    turn.enqueue_commands(EditCart((), ()))


@register_action("action_remove_dish")
def remove_dish(turn: TurnContext, command: RemoveDish) -> None:
    lines = tuple(line for line in turn.cart_lines if line.dish_id != command.dish)
    turn.enqueue_commands(EditCart(lines, turn.pending_drafts))


@register_action("action_set_option")
def set_option(turn: TurnContext, command: SetOption) -> None:
    lines = [line for line in turn.cart_lines if line.dish_id == command.dish]
    groups = turn.menu.get_option_groups(turn.menu.dish_by_id[command.dish]) if lines else []
    offers = [GroupOption(g, o) for g in groups for o in g.options if o.id == command.option]
    if not offers:
        turn.enqueue_commands(ExplainStaleButton())
        return
    target = next((line for line in lines if line == turn.edit_history.last_line), lines[-1])
    draft = LineDraft.from_line(target)
    draft.select_option(offers[0], command.amount)
    edited = tuple(draft.line if line == target else line for line in turn.cart_lines)
    turn.enqueue_commands(EditCart(edited, turn.pending_drafts, last_line=draft.line))


@register_action("action_show_extras")
def show_extras(turn: TurnContext, command: ShowExtras) -> None:
    if any(line.dish_id == command.dish for line in turn.cart_lines):
        present_extras(turn, turn.menu.dish_by_id[command.dish], command.group)
    else:
        turn.enqueue_commands(ExplainStaleButton())


@register_action("action_set_quantity")
def set_quantity(turn: TurnContext, command: SetQuantity) -> None:
    discard_amendment(turn)
    lines, index, quantity = list(turn.cart_lines), command.line, command.quantity
    if command.version != turn.customer.cart.version or not 0 <= index < len(lines):
        present_cart(turn, "utter_cart_has_changed")
    elif not 0 <= quantity <= MAX_QUANTITY:
        turn.add_response("utter_bad_quantity", text=quantity, limit=MAX_QUANTITY)
    else:
        lines[index] = replace(lines[index], quantity=quantity)
        last_line = lines[index] if quantity else None
        turn.enqueue_commands(EditCart(tuple(lines), turn.pending_drafts, last_line=last_line))


@register_action("action_undo_change")
def undo_change(turn: TurnContext, command: UndoChange) -> None:
    discard_amendment(turn)
    if command.version == turn.customer.cart.version and turn.previous_cart_lines is not None:
        turn.enqueue_commands(EditCart(turn.previous_cart_lines, turn.pending_drafts, is_undo=True))
    else:
        turn.enqueue_commands(ExplainStaleButton())
