"""The summary of a change to a placed order, and any revision that awaits an answer."""

from actions.presenters.suitability.warnings import warn_of_conflicts
from actions.turn import TurnContext
from restaurant.dialogue.amendments import AmendmentQuestion, ConfirmAmendment, DiscardAmendment
from restaurant.messages import Reply
from restaurant.ordering.orders import Order, Revision, RevisionState, Status
from restaurant.ordering.repricing import subtract_lines
from restaurant.service.checkout import Quote
from restaurant.service.revisions import consent, notices, workflow


def show_amendment(turn: TurnContext, order: Order, quote: Quote) -> None:
    added, number = subtract_lines(quote.bill, order.bill), order.number
    turn.mark_checked({p.dish_id for p in order.bill.list_portions()} & turn.menu.dish_by_id.keys())
    warn_of_conflicts(turn, [line.to_line() for line in added], quote.handover.note)
    is_addition = added and not subtract_lines(order.bill, quote.bill)
    question, title = "utter_revision_ask", "utter_button_confirm_change"
    if order.status != Status.PLACED:
        question = "utter_too_late_to_add" if is_addition else "utter_too_late_to_change"
        title = "utter_button_change_order"
    revision = Revision(quote.bill, quote.handover, turn.now)
    rows = [
        turn.render_response("utter_revision_heading", number=number),
        *notices.list_differences(turn.unit, order, order, revision),
        "",
        turn.render_response(question, number=number),
    ]
    confirm, discard = ConfirmAmendment(number, quote.fingerprint), DiscardAmendment()
    buttons = [
        turn.create_button(title, confirm, number=number),
        turn.create_button("utter_button_keep_order", discard),
    ]
    if is_addition:
        separate = DiscardAmendment(is_separate_order=True)
        buttons.append(turn.create_button("utter_button_second_order", separate))
    turn.add_reply(Reply("\n".join(rows), tuple(buttons)))
    turn.state.push_question(AmendmentQuestion(confirm.serialize(), discard.serialize()))


def show_pending_revision(turn: TurnContext, order: Order) -> None:
    if not (pending := order.pending_revision):
        return
    if pending.state is RevisionState.REQUESTED:
        turn.add_reply(Reply(notices.describe_revision(turn.unit, order)))
        return
    warnings = consent.list_warnings(turn.unit, order, pending.bill, turn.customer.needs)
    turn.add_reply(notices.build_customer_prompt(turn.unit, order, warnings))
    workflow.await_proposal_answer(turn.customer, order)
