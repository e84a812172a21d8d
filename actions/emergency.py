"""Replies to a message that may describe an allergic reaction in progress."""

from contextlib import suppress
from datetime import timedelta

from actions.base import register_action
from actions.turn import TurnContext
from restaurant.dialogue.needs import GiveCaution, ReportEmergency, StateNeeds
from restaurant.errors import UserFacingError
from restaurant.service import order_lifecycle, support
from restaurant.service.dietary_profiles import update_profile

_MAX_ORDER_AGE = timedelta(hours=12)  # An older order is unlikely to be the cause.


@register_action("action_emergency", resumes_checkout=False)
def report_emergency(turn: TurnContext, command: ReportEmergency) -> None:
    """Adds any stated allergies to the profile, but never removes one or changes a diet."""
    turn.result.warnings.append("emergency")
    if not turn.message.is_emergency_answered:
        turn.add_response("utter_emergency", urgent=True)
    if command.allergies:
        turn.customer.needs = update_profile(turn.customer.needs, StateNeeds(command.allergies))
        order_lifecycle.add_allergies(turn.unit, turn.customer)
    with suppress(UserFacingError):  # A limit on support requests must not roll back the reply.
        _alert_staff(turn, command.text)


@register_action("action_caution")
def give_caution(turn: TurnContext, command: GiveCaution) -> None:
    turn.result.warnings.append("emergency")
    button = turn.create_button("utter_button_emergency", ReportEmergency(command.text))
    turn.add_response("utter_caution", button, urgent=True)


def _alert_staff(turn: TurnContext, message: str) -> None:
    unit, customer = turn.unit, turn.customer
    order = next(iter(order_lifecycle.list_recent_orders(unit, customer.id)), None)
    if order and unit.now - order.placed_at < _MAX_ORDER_AGE:
        text = turn.render_response("utter_emergency_for_staff", text=message)
        support.open_request(unit, customer, order.restaurant_id, "complaint", text, order.number)
        turn.add_response("utter_emergency_staff_told")
