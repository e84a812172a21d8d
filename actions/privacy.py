"""Erases a customer's personal data, after confirmation."""

from actions.base import register_action
from actions.turn import TurnContext
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.state import DialogueState
from restaurant.dialogue.support import ConfirmErasure, ForgetCustomer
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, privacy
from restaurant.text.formatting import format_list


@register_action("action_forget_me")
def forget_customer(turn: TurnContext, command: ForgetCustomer) -> None:
    # An old button asks again: there may be new orders that its question did not mention.
    if command.is_confirmed or (command.sure and isinstance(turn.open_question, ConfirmErasure)):
        _erase_customer(turn)
    elif command.keep:
        turn.add_response("utter_forget_nothing_erased")
    else:
        _ask_to_erase(turn)


def _ask_to_erase(turn: TurnContext) -> None:
    consequences = [
        turn.render_response(
            "utter_forget_cancels" if order.status == Status.PLACED else "utter_forget_waits",
            number=order.number,
        )
        for order in order_lifecycle.list_customer_open_orders(turn.unit, turn.customer.id)
    ]
    turn.state.push_question(ConfirmErasure())
    turn.add_response(
        "utter_forget_question",
        turn.create_button("utter_button_forget_sure", ForgetCustomer(sure=True)),
        turn.create_button("utter_button_forget_not", ForgetCustomer(keep=True)),
        consequences="".join(f"{sentence} " for sentence in consequences),
    )


def _erase_customer(turn: TurnContext) -> None:
    turn.pending.clear()
    turn.resumes_checkout = False
    if blocking_orders := privacy.erase_customer(turn.unit, turn.customer.id):
        turn.customer.conversation = DialogueState(language=turn.state.language)
        numbers = format_list([f"#{order.number}" for order in blocking_orders])
        turn.add_response("utter_forget_later", orders=numbers)
    else:
        turn.customer = Customer(turn.customer.id, turn.now)
        turn.add_response("utter_forget_done")
