"""Reviews an amendment after every message, and submits it on consent."""

from actions.amendments.state import begin_amendment, discard_amendment, end_amendment
from actions.base import register_action
from actions.presenters.amendments import show_amendment
from actions.presenters.cart import describe_off_hours
from actions.presenters.checkout import ask_time
from actions.presenters.checkout_issues import explain_checkout_issue, explain_scheduling_issue
from actions.presenters.orders import summarize_bill
from actions.turn import TurnContext
from restaurant.dialogue.amendments import (
    AnswerProposal,
    ConfirmAmendment,
    DiscardAmendment,
    ReviewAmendment,
    StartAmendment,
)
from restaurant.dialogue.cart import EditCart
from restaurant.dialogue.checkout import GiveDetails
from restaurant.dialogue.small_talk import ExplainStaleButton
from restaurant.dialogue.support import CancelOrder, ShowOrderStatus
from restaurant.errors import UserFacingError
from restaurant.messages import Reply
from restaurant.ordering.opening_hours import SchedulingIssue
from restaurant.ordering.orders import Order
from restaurant.ordering.repricing import has_contents, subtract_lines
from restaurant.service import checkout, order_lifecycle
from restaurant.service.checkout import Quote
from restaurant.service.revisions import notices, quotes, workflow


@register_action("action_start_amendment")
def start_amendment(turn: TurnContext, command: StartAmendment) -> None:
    amendment = begin_amendment(turn, order_lifecycle.lock_order(turn.unit, command.order))
    if command.includes_cart:
        amendment.includes_cart = True
        turn.enqueue_commands(EditCart((*amendment.lines, *turn.customer.cart.lines), ()))


@register_action("action_review_amendment")
def review_amendment(turn: TurnContext, command: ReviewAmendment) -> None:
    if prepared := _prepare_quote(turn):
        show_amendment(turn, *prepared)


@register_action("action_confirm_amendment", resumes_checkout=False)
def confirm_amendment(turn: TurnContext, command: ConfirmAmendment) -> None:
    if not (amendment := turn.state.amendment):  # It was confirmed, discarded or has expired.
        turn.enqueue_commands(ShowOrderStatus(command.order))
        return
    if not (prepared := _prepare_quote(turn, is_final=True)):
        return
    order, quote = prepared
    if (order.number, quote.fingerprint) != (command.order, command.fingerprint):
        turn.add_response("utter_revision_stale", number=order.number)
        show_amendment(turn, order, quote)
        return
    order = workflow.submit_by_customer(turn.unit, order, quote)
    end_amendment(turn)
    if amendment.includes_cart:
        turn.customer.cart = turn.customer.cart.replace_lines([])
    _report_outcome(turn, order)


@register_action("action_discard_amendment")
def cancel_amendment(turn: TurnContext, command: DiscardAmendment) -> None:
    if not (amendment := turn.state.amendment):
        turn.enqueue_commands(ExplainStaleButton())
        return
    order = order_lifecycle.lock_order(turn.unit, amendment.order)
    bill = quotes.create_quote(turn.unit, order, amendment).bill
    added = [line.to_line() for line in subtract_lines(bill, order.requested_contents.bill)]
    drafts = turn.pending_drafts
    discard_amendment(turn)
    if command.is_separate_order and (added or drafts) and not amendment.includes_cart:
        turn.enqueue_commands(EditCart((*turn.cart_lines, *added), drafts))


@register_action("action_answer_proposal")
def answer_proposal(turn: TurnContext, command: AnswerProposal) -> None:
    order = order_lifecycle.lock_order(turn.unit, command.order)
    try:
        order = workflow.answer_by_customer(
            turn.unit, order, command.version, is_accepted=command.is_accepted
        )
    except UserFacingError as error:
        _report_refusal(turn, order, error)
    else:
        _report_outcome(turn, order)


def _prepare_quote(turn: TurnContext, *, is_final: bool = False) -> tuple[Order, Quote] | None:
    """Returns None, after any question or explanation, if there is no change to confirm yet."""
    if not (amendment := turn.state.amendment):
        return None
    order = order_lifecycle.lock_order(turn.unit, amendment.order)
    if is_final:
        checkout.lock_shared_limits(turn.unit, turn.restaurant)
    quote = quotes.create_quote(turn.unit, order, amendment)
    try:
        workflow.validate_version(turn.unit, order, amendment.version)
        workflow.validate_stock(turn.unit, order, quote.bill, quote.handover.wanted_at)
    except UserFacingError as error:
        end_amendment(turn)
        _report_refusal(turn, order, error)
        return None
    if day := amendment.checkout.requested_day:
        ask_time(turn, day)
    elif not quote.bill.lines:
        end_amendment(turn)
        turn.enqueue_commands(CancelOrder(order.number))
    elif has_contents(order.requested_contents, quote.bill, quote.handover):
        _ask_for_change(turn, order)
    elif reason := _describe_off_hours(turn, order, quote):
        turn.add_reply(Reply(reason))
        turn.enqueue_commands(GiveDetails(detail_to_ask="time"))
    elif isinstance(issue := quotes.find_issue(turn.unit, order, quote), SchedulingIssue):
        explain_scheduling_issue(turn, issue, quote.handover)
    elif issue:
        explain_checkout_issue(turn, issue, quote)
    else:
        return order, quote
    return None


def _describe_off_hours(turn: TurnContext, order: Order, quote: Quote) -> str:
    """Names the dishes that are not on sale at a new time."""
    if quote.handover.wanted_at == order.handover.wanted_at:
        return ""
    dishes = (turn.menu.dish_by_id.get(each.dish_id) for each in quote.bill.list_portions())
    return " ".join(filter(None, (describe_off_hours(turn, dish) for dish in dishes if dish)))


def _ask_for_change(turn: TurnContext, order: Order) -> None:
    if turn.result.intent == "order":
        contents = summarize_bill(order.requested_contents.bill)
        turn.add_response("utter_revision_what", number=order.number, contents=contents)
    elif not turn.result.replies:  # The details only restated the order: "I'll come and get it".
        end_amendment(turn)
        turn.enqueue_commands(ShowOrderStatus(order.number))


def _report_outcome(turn: TurnContext, order: Order) -> None:
    turn.mark_checked(_list_dish_ids(turn, order))
    turn.add_reply(notices.build_outcome(turn.unit, order))


def _report_refusal(turn: TurnContext, order: Order, error: UserFacingError) -> None:
    turn.add_reply(Reply(str(error)))
    turn.enqueue_commands(ShowOrderStatus(order.number))


def _list_dish_ids(turn: TurnContext, order: Order) -> list[str]:
    """The customer was warned about these dishes before consenting."""
    portions = (each for revision in order.revisions for each in revision.bill.list_portions())
    return [each.dish_id for each in portions if each.dish_id in turn.menu.dish_by_id]
