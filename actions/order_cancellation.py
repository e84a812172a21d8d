"""Cancels a placed order, or empties the cart if the customer calls that their order."""

from actions.amendments.state import discard_amendment
from actions.base import register_action
from actions.presenters.orders import create_cancel_button, summarize_order
from actions.staff_handoff import forward_to_staff
from actions.turn import TurnContext
from restaurant.dialogue.cart import EmptyCart, ShowCart
from restaurant.dialogue.small_talk import ExplainStaleButton
from restaurant.dialogue.support import CancelOrder, ConfirmCancellation
from restaurant.messages import Reply
from restaurant.ordering.orders import (
    CUSTOMER_ACTOR,
    OPEN_STATUSES,
    UNFINISHED_STATUSES,
    Order,
    Status,
)
from restaurant.service import order_lifecycle
from restaurant.service.order_status import describe_status
from restaurant.service.payments.unpaid_orders import abandon_order


@register_action("action_cancel_order")
def cancel_order(turn: TurnContext, command: CancelOrder) -> None:
    is_about_amendment = turn.state.amendment and not (command.order or command.is_explicit)
    discard_amendment(turn)
    if is_about_amendment:
        return
    if command.keep:
        turn.add_response("utter_cancel_nothing_changed")
    elif command.cart == turn.customer.cart.version:
        _empty_cart(turn)
    elif command.cart is not None:
        turn.enqueue_commands(ExplainStaleButton())
    elif command.order is None:
        _cancel_unspecified(turn, command)
    elif order := order_lifecycle.find_customer_order(
        turn.unit, turn.customer.id, command.order, lock=True
    ):
        _cancel_placed_order(turn, command, order)
    else:
        turn.add_response("utter_status_not_yours", number=command.order)


def _cancel_unspecified(turn: TurnContext, command: CancelOrder) -> None:
    recent_orders = order_lifecycle.list_recent_orders(turn.unit, turn.customer.id)
    open_orders = [order for order in recent_orders if order.status in UNFINISHED_STATUSES]
    buttons = [create_cancel_button(turn, order) for order in open_orders]
    if turn.customer.cart.lines and (turn.state.checkout.is_active or not open_orders):
        if command.is_explicit:
            _empty_cart(turn)
        else:
            _ask_to_empty_cart(turn)
        for order, button in zip(open_orders, buttons, strict=True):
            turn.add_response("utter_cancel_order_stands", button, number=order.number)
    elif len(open_orders) == 1:
        _cancel_placed_order(
            turn, command, order_lifecycle.lock_order(turn.unit, open_orders[0].number)
        )
    elif open_orders:
        lines = [f"• #{order.number}: {summarize_order(turn, order)}" for order in open_orders]
        turn.add_response("utter_cancel_which", *buttons, orders="\n".join(lines))
    else:
        turn.add_response("utter_cancel_nothing_open")


def _cancel_placed_order(turn: TurnContext, command: CancelOrder, order: Order) -> None:
    """`order.status` decides, since staff may have changed it after the confirmation was asked."""
    if order.status == Status.AWAITING_PAYMENT:  # Nothing is lost, so nothing is confirmed.
        turn.add_reply(abandon_order(turn.unit, turn.customer, order, by=CUSTOMER_ACTOR))
    elif order.status not in OPEN_STATUSES:
        turn.add_response("utter_cancel_too_late", progress=describe_status(turn.unit, order))
    elif not command.sure:
        _ask_to_cancel(turn, order, command.words)
    elif order.status == Status.PLACED:
        cancelled = order_lifecycle.cancel_by_customer(turn.unit, order)
        turn.add_reply(Reply(describe_status(turn.unit, cancelled)))
    else:
        forward_to_staff(turn, "cancellation", command.words, order)


def _ask_to_cancel(turn: TurnContext, order: Order, words: str) -> None:
    confirm = CancelOrder(order.number, sure=True, words=words)
    turn.state.push_question(ConfirmCancellation(confirm.serialize()))
    can_cancel = order.status == Status.PLACED
    title = "utter_button_cancel_sure" if can_cancel else "utter_button_cancel_ask"
    turn.add_response(
        "utter_cancel_question" if can_cancel else "utter_cancel_ask_staff_question",
        turn.create_button(title, confirm, number=order.number),
        turn.create_button("utter_button_keep_order", CancelOrder(keep=True)),
        number=order.number,
        contents=summarize_order(turn, order),
    )


def _ask_to_empty_cart(turn: TurnContext) -> None:
    turn.state.checkout.abandon_checkout()
    confirm = CancelOrder(cart=turn.customer.cart.version)
    turn.state.push_question(ConfirmCancellation(confirm.serialize()))
    turn.add_response(
        "utter_cancel_cart_question",
        turn.create_button("utter_button_drop_cart", confirm),
        turn.create_button("utter_button_keep_cart", ShowCart()),
    )


def _empty_cart(turn: TurnContext) -> None:
    turn.state.checkout.abandon_order()
    turn.add_response("utter_cancel_nothing_sent")
    turn.enqueue_commands(EmptyCart())
