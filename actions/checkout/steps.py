"""Starts a checkout, advances it after every message, and places the order on consent."""

from dataclasses import replace

from actions.amendments.state import discard_amendment
from actions.base import register_action
from actions.checkout.payment import find_unpaid_order
from actions.presenters.cart import describe_off_hours
from actions.presenters.checkout import ask_time, show_summary
from actions.presenters.checkout_issues import explain_checkout_issue, explain_scheduling_issue
from actions.turn import TurnContext
from restaurant.dialogue.checkout import ConfirmOrder, ResumeCheckout, StartCheckout
from restaurant.dialogue.menu import ShowMenu
from restaurant.dialogue.support import ShowOrderStatus
from restaurant.messages import Reply
from restaurant.ordering.line_validation import validate_line
from restaurant.ordering.opening_hours import SchedulingIssue
from restaurant.ordering.orders import ABORTED_STATUSES, Status
from restaurant.service import checkout, stock, transcript
from restaurant.service.checkout import QUOTE_TTL, CheckoutIssue, Quote
from restaurant.service.order_status import describe_status
from restaurant.service.payments.unpaid_orders import build_payment_reply


@register_action("action_checkout")
def start_checkout(turn: TurnContext, command: StartCheckout) -> None:
    """The first question follows once the rest of the message has been handled."""
    if turn.customer.cart.lines:
        discard_amendment(turn)
        turn.state.checkout.is_active = turn.resumes_checkout = True
    elif not (turn.state.open_question or turn.state.amendment):
        _report_empty_cart(turn)


@register_action("action_resume_checkout")
def resume_checkout(turn: TurnContext, command: ResumeCheckout) -> None:
    if quote := _prepare_quote(turn):
        show_summary(turn, quote)


@register_action("action_confirm_order")
def confirm_order(turn: TurnContext, command: ConfirmOrder) -> None:
    is_expired = turn.now - command.shown_at > QUOTE_TTL
    if order := checkout.find_order_for_cart(turn.unit, turn.customer, command.cart_version):
        is_aborted = order.status in ABORTED_STATUSES
        response = "utter_already_called_off" if is_aborted else "utter_already_placed"
        if order.status == Status.AWAITING_PAYMENT:
            turn.add_reply(build_payment_reply(turn.unit, order))
        else:
            turn.add_response(response, number=order.number)
    elif not turn.customer.cart.lines:
        _report_empty_cart(turn)
    elif not (turn.state.checkout.is_active or is_expired):
        # No new summary is shown, because the second tap of a double tap would confirm it.
        resume = turn.create_button("utter_button_resume_checkout", StartCheckout())
        turn.add_response("utter_summary_withdrawn", resume)
    else:
        discard_amendment(turn)
        turn.state.checkout.is_active, turn.resumes_checkout = True, False
        checkout.lock_shared_limits(turn.unit, turn.restaurant)
        if not (quote := _prepare_quote(turn)):
            return
        if objection := _check_consent(turn, command, quote):
            turn.add_response(objection)
            show_summary(turn, quote)
        else:
            _place_order(turn, quote)


def _check_consent(turn: TurnContext, command: ConfirmOrder, quote: Quote) -> str | None:
    """Returns the response that explains why `command` is no consent to `quote`, if it is not."""
    if quote.fingerprint != command.fingerprint:
        return "utter_summary_changed"
    if turn.now - command.shown_at > QUOTE_TTL:
        return "utter_summary_is_old"
    if command.is_typed and transcript.ends_with_notice(turn.unit, turn.customer.id):
        return "utter_summary_again"  # "Great" may answer "your other order is on its way".
    return None


def _place_order(turn: TurnContext, quote: Quote) -> None:
    turn.state.checkout.abandon_checkout()
    if not turn.message.trusted and checkout.has_too_many_open_orders(turn.unit, turn.customer):
        turn.add_response("utter_too_many_open_orders", limit=checkout.MAX_OPEN_ORDERS)
        return
    order = checkout.place_order(turn.unit, turn.customer, turn.restaurant, quote)
    turn.state.checkout.clear_preferences()
    turn.result.placed = order.number
    if order.status == Status.AWAITING_PAYMENT:
        turn.result.unpaid_order = order.number
        turn.add_reply(Reply(describe_status(turn.unit, order)))
        return
    turn.add_response(
        "utter_order_placed",
        turn.create_button("utter_button_track", ShowOrderStatus()),
        number=order.number,
        restaurant=turn.restaurant.name,
        total=turn.format_money(order.bill.total),
    )


def _prepare_quote(turn: TurnContext) -> Quote | None:
    """Returns None, after a question or an explanation, if the order cannot be placed yet."""
    state = turn.state.checkout
    _remove_unavailable_lines(turn)
    if not turn.customer.cart.lines:
        state.abandon_checkout()
        return None
    if state.requested_day:
        ask_time(turn, state.requested_day)
        return None
    quote = checkout.create_quote(turn.unit, turn.customer, turn.restaurant)
    issue = checkout.find_first_issue(turn.unit, turn.customer, turn.restaurant, quote)
    if issue is CheckoutIssue.PAUSED:
        state.abandon_checkout()
    if isinstance(issue, SchedulingIssue):
        explain_scheduling_issue(turn, issue, quote.handover)
    elif issue:
        explain_checkout_issue(turn, issue, quote)
    return None if issue else quote


def _remove_unavailable_lines(turn: TurnContext) -> None:
    cart, menu = turn.customer.cart, turn.menu
    lines = [line for line in turn.cart_lines if not validate_line(line, menu)]
    if len(lines) < len(cart.lines):
        turn.add_response("utter_menu_changed")
    shortages = stock.find_shortages(turn.unit, turn.restaurant, lines, turn.order_time)
    for dish_id, remaining in shortages.items():
        dish = menu.dish_by_id[dish_id]
        if reason := describe_off_hours(turn, dish):
            turn.add_response("utter_removed_off_hours", reason=reason)
        else:
            response = "utter_cut_to_stock" if remaining else "utter_sold_out_since"
            turn.add_response(response, dish=dish.local_name, left=remaining)
        for index, line in enumerate(lines):
            if portion_count := stock.count_portions([replace(line, quantity=1)], menu)[dish_id]:
                quantity = min(line.quantity, remaining // portion_count)
                lines[index] = replace(line, quantity=quantity)
                remaining -= quantity * portion_count
    if tuple(lines) != cart.lines:
        turn.customer.cart = cart.replace_lines(lines)


def _report_empty_cart(turn: TurnContext) -> None:
    if unpaid := find_unpaid_order(turn):
        turn.add_reply(build_payment_reply(turn.unit, unpaid))
        return
    menu = turn.create_button("utter_button_menu", ShowMenu())
    turn.add_response("utter_nothing_to_check_out", menu)
