"""Greetings, help, and replies to messages that request nothing or were not understood."""

from actions.amendments.state import discard_amendment
from actions.base import register_action
from actions.presenters.navigation import create_main_buttons
from actions.seating import report_table
from actions.staff_handoff import create_staff_button
from actions.turn import TurnContext
from restaurant.dialogue.checkout import GiveDetails, StartCheckout
from restaurant.dialogue.restaurants import AskRestaurant
from restaurant.dialogue.small_talk import (
    Affirm,
    ChooseLanguage,
    DeclineRequest,
    Deny,
    ExplainStaleButton,
    Greet,
    Ignore,
    ReportNotUnderstood,
    SayGoodbye,
    ShowHelp,
    Thank,
)
from restaurant.messages import Button
from restaurant.service import checkout, transcript
from restaurant.text.formatting import format_language
from restaurant.text.locale import list_languages


@register_action("action_greet")
def greet_customer(turn: TurnContext, command: Greet) -> None:
    hello = turn.render_response("utter_salam" if command.is_salam else "utter_hello")
    if restaurant := turn.selected_restaurant:
        buttons = create_main_buttons(turn)
        turn.add_response("utter_welcome", *buttons, hello=hello, restaurant=restaurant.name)
        if turn.message.table:
            report_table(turn)
    else:
        turn.add_response("utter_welcome_to_all", hello=hello)
        turn.enqueue_commands(AskRestaurant())


@register_action("action_choose_language")
def choose_language(turn: TurnContext, command: ChooseLanguage) -> None:
    """Only replies: the turn already runs under `command.language`."""
    if command.language:
        turn.add_response("utter_language_chosen", *create_main_buttons(turn))
        return
    buttons = (
        Button(format_language(code), ChooseLanguage(code).serialize()) for code in list_languages()
    )
    turn.add_response("utter_which_language", *buttons)


@register_action("action_thank")
def acknowledge_thanks(turn: TurnContext, command: Thank) -> None:
    turn.add_response("utter_you_are_welcome")


@register_action("action_say_goodbye")
def say_goodbye(turn: TurnContext, command: SayGoodbye) -> None:
    turn.state.checkout.abandon_checkout()
    turn.add_response("utter_goodbye_with_cart" if turn.customer.cart.lines else "utter_goodbye")


@register_action("action_affirm")
def acknowledge_yes(turn: TurnContext, command: Affirm) -> None:
    """A yes to no open question never places an order."""
    is_checking_out = turn.state.checkout.is_active
    if turn.state.amendment:
        return  # Its summary follows.
    if is_checking_out and checkout.is_below_minimum(turn.customer, turn.restaurant):
        turn.resumes_checkout = False  # The yes was to "would you like to add something?".
        turn.add_response("utter_what_to_add", *create_main_buttons(turn))
    elif is_checking_out:
        turn.add_response("utter_not_placed_yet")
    elif turn.customer.cart.lines:
        turn.enqueue_commands(StartCheckout())
    else:
        response = "utter_nothing_to_confirm" if command.is_confirmation else "utter_all_right"
        turn.add_response(response, *create_main_buttons(turn))


@register_action("action_deny")
def acknowledge_no(turn: TurnContext, command: Deny) -> None:
    resume = turn.create_button("utter_button_resume_checkout", StartCheckout())
    buttons = create_main_buttons(turn)
    if command.is_pause and (turn.state.checkout.is_active or turn.state.amendment):
        turn.add_response("utter_take_your_time")
    elif turn.state.amendment:
        discard_amendment(turn)
    elif turn.state.checkout.is_active:
        turn.state.checkout.abandon_checkout()
        if turn.restaurant.shop.pickup and checkout.is_below_minimum(
            turn.customer, turn.restaurant
        ):
            pickup = turn.create_button("utter_button_pickup", GiveDetails(delivered=False))
            turn.add_response("utter_collect_instead", pickup, *buttons)
        else:
            turn.add_response("utter_checkout_stopped", *buttons, resume)
    elif turn.customer.cart.lines and command.is_typed:
        turn.add_response("utter_change_or_check_out", resume, *buttons)
    else:
        turn.add_response("utter_no_problem", *buttons)


@register_action("action_help")
def show_help(turn: TurnContext, command: ShowHelp) -> None:
    turn.add_response("utter_help", *create_main_buttons(turn))


@register_action("action_ignore")
def ignore_segment(turn: TurnContext, command: Ignore) -> None:
    """Another segment of the message gets the reply."""


@register_action("action_decline")
def decline_request(turn: TurnContext, command: DeclineRequest) -> None:
    is_checking_out = turn.state.checkout.is_active
    is_failed_answer = is_checking_out and not command.is_question
    turn.result.unclear.append(command.words)
    if turn.result.replies or any(not pending.intent for pending in turn.pending):
        turn.add_response("utter_part_not_understood", text=command.words)
    elif is_failed_answer and turn.awaited_detail in ("name", "address"):
        turn.add_response(f"utter_no_{turn.awaited_detail}_in_that")
    else:
        has_order = turn.find_order_under_discussion()
        staff = [create_staff_button(turn, command.words)] if has_order else []
        is_unclear = isinstance(command, ReportNotUnderstood)
        response = "utter_not_understood" if is_unclear else "utter_out_of_scope"
        turn.add_response(response, *staff, *create_main_buttons(turn))
    if not is_checking_out:  # It could be an address, which owners need not review.
        transcript.record_miss(turn.unit, turn.customer, "not_understood", command.words)


@register_action("action_explain_stale_button")
def explain_stale_button(turn: TurnContext, command: ExplainStaleButton) -> None:
    turn.add_response("utter_stale_button", *create_main_buttons(turn))
