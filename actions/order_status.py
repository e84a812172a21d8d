"""Shows the status of a customer's orders."""

from datetime import timedelta

from actions.base import register_action
from actions.presenters.amendments import show_pending_revision
from actions.presenters.orders import build_order_list, build_status_reply, summarize_bill
from actions.turn import TurnContext
from restaurant.dialogue.checkout import StartCheckout
from restaurant.dialogue.menu import ShowMenu
from restaurant.dialogue.support import ShowOrderStatus
from restaurant.messages import Reply
from restaurant.ordering.orders import ABORTED_STATUSES, UNFINISHED_STATUSES, UNPAID_STATUSES, Order
from restaurant.service import order_lifecycle
from restaurant.service.promotions import make_cart_bill
from restaurant.service.receipts import format_receipt

MAX_LISTED_ORDERS = 5
# Within this time, "how long?" refers to the latest order, even if that has been cancelled.
RECENT_ORDER_WINDOW = timedelta(hours=3)


@register_action("action_order_status")
def show_order_status(turn: TurnContext, command: ShowOrderStatus) -> None:
    if command.order is None:
        _show_overview(turn, command)
    elif order := order_lifecycle.find_customer_order(turn.unit, turn.customer.id, command.order):
        _show_order(turn, command, order)
    else:
        turn.add_response("utter_status_not_yours", number=command.order)


def _show_overview(turn: TurnContext, command: ShowOrderStatus) -> None:
    orders = order_lifecycle.list_recent_orders(turn.unit, turn.customer.id)
    open_orders = [order for order in orders if order.status in UNFINISHED_STATUSES]
    cart_lines = turn.customer.cart.lines
    checkout = turn.create_button("utter_button_resume_checkout", StartCheckout())
    has_recent_order = orders and turn.now - orders[0].placed_at < RECENT_ORDER_WINDOW
    is_about_next_order = cart_lines or (command.asks_wait_time and not has_recent_order)
    if turn.selected_restaurant and not open_orders and is_about_next_order:
        minutes = turn.restaurant.shop.preparation_minutes
        if cart_lines:
            turn.add_response("utter_status_only_a_cart", checkout, minutes=minutes)
        else:
            turn.add_response("utter_status_nothing_yet", minutes=minutes)
        if command.asks_wait_time:
            return
    elif not orders:
        menu = turn.create_button("utter_button_menu", ShowMenu())
        turn.add_response("utter_status_no_orders", menu)
    _show_orders(turn, command, orders, open_orders)
    if open_orders and cart_lines:
        contents = summarize_bill(make_cart_bill(turn.unit, turn.customer, turn.restaurant))
        turn.add_response("utter_status_cart_waits", checkout, contents=contents)


def _show_orders(
    turn: TurnContext, command: ShowOrderStatus, orders: list[Order], open_orders: list[Order]
) -> None:
    if command.asks_if_duplicated and open_orders:
        response = "utter_status_just_one" if len(open_orders) == 1 else "utter_status_several"
        turn.add_response(response, count=len(open_orders))
    elif len(orders) > 1 and (command.all or command.asks_if_duplicated):
        turn.add_reply(build_order_list(turn, orders[:MAX_LISTED_ORDERS]))
        return
    for order in reversed(open_orders[:MAX_LISTED_ORDERS] or orders[:1]):
        _show_order(turn, command, order)


def _show_order(turn: TurnContext, command: ShowOrderStatus, order: Order) -> None:
    if command.asks_receipt and order.status not in ABORTED_STATUSES | UNPAID_STATUSES:
        turn.add_reply(Reply(format_receipt(turn.unit, order)))
    else:
        turn.add_reply(build_status_reply(turn, order))
        show_pending_revision(turn, order)
