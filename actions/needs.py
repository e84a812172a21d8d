"""Records, lists and removes the customer's allergies and diets."""

from actions.base import register_action
from actions.presenters.groups import create_companions_reply
from actions.presenters.needs import (
    create_diet_buttons,
    create_removal_buttons,
    create_undo_buttons,
    describe_profile,
    describe_update,
)
from actions.presenters.suitability.warnings import record_refusable_line, warn_of_conflicts
from actions.turn import TurnContext
from restaurant.dialogue.groups import PlanGroupOrder
from restaurant.dialogue.needs import (
    AllergyNameQuestion,
    AskNeeds,
    ConfirmAllergyRemoval,
    FurtherAllergyQuestion,
    StateNeeds,
)
from restaurant.diet.profile import DietaryProfile
from restaurant.messages import Reply
from restaurant.service import order_lifecycle
from restaurant.service.dietary_profiles import MAX_OTHER_ALLERGIES, update_profile
from restaurant.text.formatting import format_names


@register_action("action_state_needs")
def state_needs(turn: TurnContext, command: StateNeeds) -> None:
    previous = turn.customer.needs
    profile = turn.customer.needs = update_profile(previous, command)
    if command.is_unclear:
        turn.add_response("utter_needs_unclear", *create_diet_buttons(turn))
    elif command.unconfirmed_removals:
        _confirm_removal(turn, command.unconfirmed_removals)
    elif command.has_unnamed_allergy and not previous.has_allergies:
        turn.add_response("utter_which_allergy", urgent=True)
        turn.state.push_question(AllergyNameQuestion())
    else:
        turn.add_reply(describe_update(turn, command, previous))
    if omitted := [name for name in command.allergies if name not in profile.allergy_names]:
        turn.add_response(
            "utter_too_many_allergies",
            urgent=True,
            limit=MAX_OTHER_ALLERGIES,
            allergies=format_names(omitted),
        )
    if command.allergies and turn.state.group.awaits_allergy and not turn.pending:
        turn.enqueue_commands(PlanGroupOrder(is_refinement=True))
    if not (command.allergies or turn.pending) and (reply := create_companions_reply(turn)):
        turn.add_reply(reply)  # A removal does not apply to a companion.
    if command.allergies:
        turn.push_optional_question(FurtherAllergyQuestion())
        _update_open_orders(turn)
    if (command.allergies or profile != previous) and turn.selected_restaurant:
        warn_of_conflicts(turn, turn.customer.cart.lines, turn.state.checkout.preferences.note)
        record_refusable_line(turn, turn.cart_lines)


@register_action("action_ask_needs")
def show_needs(turn: TurnContext, command: AskNeeds) -> None:
    if turn.customer.needs == DietaryProfile():
        turn.add_response("utter_needs_none", *create_diet_buttons(turn))
    else:
        turn.add_reply(Reply(describe_profile(turn), create_undo_buttons(turn)))
    if reply := create_companions_reply(turn):
        turn.add_reply(reply)


def _confirm_removal(turn: TurnContext, names: tuple[str, ...]) -> None:
    remove, keep = StateNeeds(remove=names), StateNeeds()
    turn.state.push_question(ConfirmAllergyRemoval(remove.serialize(), keep.serialize()))
    turn.add_response(
        "utter_remove_allergies",
        *create_removal_buttons(turn, names),
        turn.create_button("utter_button_keep_allergies", keep),
        allergies=format_names(names),
    )


def _update_open_orders(turn: TurnContext) -> None:
    for order in order_lifecycle.add_allergies(turn.unit, turn.customer):
        turn.add_response("utter_allergy_sent", urgent=True, number=order.number)
        if (restaurant := turn.selected_restaurant) and restaurant.id == order.restaurant_id:
            warn_of_conflicts(turn, order.bill.list_lines(), order.handover.note)
