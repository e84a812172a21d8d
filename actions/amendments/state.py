"""Begins and ends an amendment. It registers no action."""

from datetime import timedelta

from actions.turn import TurnContext
from restaurant.dialogue.amendments import Amendment
from restaurant.dialogue.cart import ChooseOption, EditHistory
from restaurant.dialogue.checkout import CheckoutState, Preferences
from restaurant.ordering.customers import Contact
from restaurant.ordering.orders import Order
from restaurant.ordering.pricing import is_on_menu

AMENDMENT_TTL = timedelta(minutes=15)


def begin_amendment(turn: TurnContext, order: Order) -> Amendment:
    """Returns the amendment of `order`, which replaces that of any other order."""
    if turn.state.amendment and turn.state.amendment.order == order.number:
        return turn.state.amendment
    discard_amendment(turn)
    contents, stored = order.requested_contents, turn.customer.contact
    handover = contents.handover
    destination = handover if handover.delivered else stored
    preferences = Preferences(
        handover.delivered, handover.wanted_at, note=handover.note, table=handover.table
    )
    turn.state.checkout.abandon_checkout()
    turn.state.cart.history = EditHistory()
    turn.state.amendment = Amendment(
        order.number,
        order.version,
        tuple(line for line in contents.bill.list_lines() if is_on_menu(line, turn.menu)),
        CheckoutState(preferences=preferences),
        Contact(handover.name, handover.phone, destination.address, destination.location),
        order.allergies,
        turn.now,
    )
    return turn.state.amendment


def end_amendment(turn: TurnContext) -> None:
    """Also drops the questions and the undo history, which would now apply to the cart."""
    turn.state.amendment, turn.state.cart.history = None, EditHistory()
    turn.state.set_pending_drafts(())
    turn.state.remove_question(ChooseOption)


def discard_amendment(turn: TurnContext) -> None:
    """Ends any amendment, and tells the customer that its order is unchanged."""
    if amendment := turn.state.amendment:
        end_amendment(turn)
        turn.add_response("utter_revision_kept", number=amendment.order)


def expire_amendment(turn: TurnContext) -> str:
    """Returns a notice if the amendment has expired."""
    amendment = turn.state.amendment
    if not (amendment and turn.now - amendment.updated_at > AMENDMENT_TTL):
        return ""
    end_amendment(turn)
    return turn.render_response("utter_revision_kept", number=amendment.order)
