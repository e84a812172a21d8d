"""Submits, answers and applies revisions. Every `order` argument must be locked.

A change names the `Order.version` that its author saw, so a stale one is refused. Locks are taken
in the order customer, order, restaurant, stock.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from restaurant.dialogue.amendments import AmendmentQuestion, AnswerProposal
from restaurant.dialogue.customer_state import Customer
from restaurant.errors import UserFacingError
from restaurant.ordering.cart import Line
from restaurant.ordering.line_validation import validate_line
from restaurant.ordering.orders import CUSTOMER_ACTOR, Order, Revision, RevisionState, Status
from restaurant.ordering.pricing import Bill, is_on_menu, translate_bill
from restaurant.ordering.repricing import has_contents, reprice_order, subtract_lines
from restaurant.service import (
    checkout,
    feedback,
    order_lifecycle,
    promotions,
    stock,
    turn_lifecycle,
)
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_customer_language, activate_restaurant_language
from restaurant.service.payments import settlement
from restaurant.service.revisions import consent, notices
from restaurant.storage import customers, orders, redemptions
from restaurant.storage.erasure import ERASED_ID_PREFIX


def validate_version(unit: UnitOfWork, order: Order, version: int) -> None:
    """Raises unless `order` is at `version`, and can still be changed."""
    has_same_currency = order.bill.currency == unit.restaurants[order.restaurant_id].menu.currency
    if not (has_same_currency and order.is_revisable):
        raise UserFacingError(unit.responses("utter_revision_closed", number=order.number))
    if order.version != version:
        raise UserFacingError(unit.responses("utter_revision_stale", number=order.number))


def submit_by_customer(unit: UnitOfWork, order: Order, quote: checkout.Quote) -> Order:
    """Applies `quote`, or requests it if `order` is accepted. The caller notifies the customer."""
    if has_contents(order, quote.bill, quote.handover):
        return answer_by_customer(unit, order, order.version, is_accepted=False)  # A withdrawal.
    state = RevisionState.APPLIED if order.status == Status.PLACED else RevisionState.REQUESTED
    return _add_revision(unit, order, Revision(quote.bill, quote.handover, unit.now, state=state))


def submit_by_staff(
    unit: UnitOfWork,
    shown: Order,
    version: int,
    lines: Iterable[Line],
    wanted_at: datetime | None,
    *,
    by: str,
    reason: str = "",
) -> Order:
    """Locks `shown`, and applies the change, or proposes it if it needs the customer's consent."""
    if shown.customer_id.startswith(ERASED_ID_PREFIX):
        raise UserFacingError(unit.responses("utter_revision_closed", number=shown.number))
    customer = turn_lifecycle.begin_turn(unit, shown.customer_id)
    order = order_lifecycle.lock_order(unit, shown.number)
    validate_version(unit, order, version)
    if order.requested_contents is not order:
        raise UserFacingError("Accept or decline the customer's request first.")
    handover = replace(order.handover, wanted_at=wanted_at or order.handover.wanted_at)
    bill = reprice_order(order, lines, handover, unit.restaurants[order.restaurant_id])
    if not bill.lines:
        raise UserFacingError("An order needs a dish. Reject or cancel it instead.")
    if has_contents(order, bill, handover):
        raise UserFacingError("Nothing was changed.")
    with activate_customer_language(unit, order.customer_id):
        warnings = consent.list_warnings(unit, order, bill, customer.needs)
    needs_consent = warnings or bill.total > order.bill.total
    state = RevisionState.PROPOSED if needs_consent else RevisionState.APPLIED
    order = _add_revision(unit, order, Revision(bill, handover, unit.now, by, state, reason))
    if needs_consent:
        await_proposal_answer(customer, order)
        customers.save_customer(unit.tx, customer)
    notices.notify_customer(unit, order, warnings)
    return order


def await_proposal_answer(customer: Customer, order: Order) -> None:
    """Lets a typed yes or no answer `order`'s proposal, unless it could answer something else."""
    state = customer.conversation
    if not (state.open_question or state.amendment or state.checkout.is_active):
        yes, no = (AnswerProposal(order.number, order.version, each) for each in (True, False))
        state.push_question(AmendmentQuestion(yes.serialize(), no.serialize()))


def answer_by_staff(
    unit: UnitOfWork, order: Order, version: int, *, is_accepted: bool, by: str
) -> Order:
    order = _answer_revision(unit, order, version, RevisionState.REQUESTED, is_accepted, by)
    notices.notify_customer(unit, order, [])
    return order


def answer_by_customer(unit: UnitOfWork, order: Order, version: int, *, is_accepted: bool) -> Order:
    """The caller notifies the customer."""
    return _answer_revision(
        unit, order, version, RevisionState.PROPOSED, is_accepted, CUSTOMER_ACTOR
    )


def validate_stock(unit: UnitOfWork, order: Order, bill: Bill, wanted_at: datetime | None) -> None:
    """Raises if a dish or an option that `bill` adds to `order` is unavailable."""
    restaurant = unit.restaurants[order.restaurant_id]
    menu = restaurant.menu
    lines = [line for line in bill.list_lines() if is_on_menu(line, menu)]
    for dish_id, count in stock.find_shortages(unit, restaurant, lines, wanted_at, order).items():
        name = menu.dish_by_id[dish_id].local_name
        response = "utter_only_left" if count else "utter_sold_out"
        raise UserFacingError(unit.responses(response, dish=name, left=count))
    for line in subtract_lines(bill, order.bill):
        if not is_on_menu(added := line.to_line(), menu) or validate_line(added, menu):
            raise UserFacingError(unit.responses("utter_sold_out", dish=line.label))


def _answer_revision(
    unit: UnitOfWork,
    order: Order,
    version: int,
    acceptable_state: RevisionState,
    is_accepted: bool,
    by: str,
) -> Order:
    """Either side may decline a revision, but only the one that it awaits may accept it."""
    pending = order.pending_revision
    if (
        not pending
        or order.version != version
        or (is_accepted and pending.state != acceptable_state)
    ):
        response = "utter_revision_stale" if order.is_revisable else "utter_revision_closed"
        raise UserFacingError(unit.responses(response, number=order.number))
    state = RevisionState.APPLIED if is_accepted else RevisionState.DECLINED
    answered = replace(pending, state=state, answered_by=by)
    return _save_revisions(unit, order, (*order.revisions[:-1], answered))


def _add_revision(unit: UnitOfWork, order: Order, revision: Revision) -> Order:
    *earlier, latest = order.revisions or [Revision(order.bill, order.handover, order.placed_at)]
    with activate_restaurant_language(unit, order.restaurant_id):
        bill = translate_bill(revision.bill, unit.restaurants[order.restaurant_id].menu)
    if latest.is_unanswered:
        latest = replace(latest, state=RevisionState.SUPERSEDED)
    return _save_revisions(unit, order, (*earlier, latest, replace(revision, bill=bill)))


def _save_revisions(unit: UnitOfWork, order: Order, revisions: tuple[Revision, ...]) -> Order:
    """Puts the last of `revisions` into effect if it is applied, and notifies the staff chats."""
    latest = revisions[-1]
    if latest.state is not RevisionState.DECLINED:
        checkout.lock_shared_limits(unit, unit.restaurants[order.restaurant_id])
        validate_stock(unit, order, latest.bill, latest.handover.wanted_at)
    order = replace(order, revisions=revisions)
    if latest.state is RevisionState.APPLIED:
        order = _apply_revision(unit, order, latest)
    orders.save_order(unit.tx, order)
    with activate_restaurant_language(unit, order.restaurant_id):
        notices.notify_staff(unit, order, latest)
    return order


def _apply_revision(unit: UnitOfWork, previous: Order, revision: Revision) -> Order:
    old, new = previous.handover, revision.handover
    order = replace(previous, bill=revision.bill, handover=new)
    if order.promised_at and new.wanted_at != old.wanted_at:
        promised_at = new.wanted_at or order_lifecycle.compute_promised_time(unit, order, None)
        order = replace(order, promised_at=promised_at)
    elif order.promised_at and not new.wanted_at:
        delay = timedelta(minutes=new.travel_minutes - old.travel_minutes)
        order = replace(order, promised_at=order.promised_at + delay)
    if not order.sample:
        stock.release_stock(unit, previous)
        stock.reserve_stock(unit, order)
        feedback.record_aborted_order(unit, previous)
        feedback.record_order(unit, order)
    redemptions.delete_redemption(unit.tx, order.number)
    promotions.record_redemption(unit, order)
    settlement.apply_total_change(unit, order)
    return order
