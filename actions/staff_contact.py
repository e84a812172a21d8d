"""Requests for a person, complaints, and further messages for staff."""

from datetime import timedelta

from actions.base import register_action
from actions.staff_handoff import forward_to_staff
from actions.turn import TurnContext
from restaurant.dialogue.questions import AnswerQuestion, Question
from restaurant.dialogue.restaurants import AskRestaurant
from restaurant.dialogue.support import (
    AwaitStaffMessage,
    AwaitStaffRemark,
    Complain,
    ContactStaff,
    MessageForStaff,
)
from restaurant.errors import UserFacingError
from restaurant.messages import Reply
from restaurant.ordering.orders import OPEN_STATUSES, Order
from restaurant.service import order_lifecycle, support

# Within this time, a message for staff is linked to the latest order, even if that is finished.
RELATED_ORDER_WINDOW = timedelta(days=2)


@register_action("action_talk_to_person", resumes_checkout=False)
def contact_staff(turn: TurnContext, command: ContactStaff) -> None:
    order = _find_related_order(turn, command.order, turn.customer.cart.restaurant_id)
    if command.request:
        turn.state.push_question(AwaitStaffMessage(command.request))
        turn.add_response("utter_staff_what_to_say")
    elif command.change and not (order and order.number == command.order):
        turn.add_response("utter_status_not_yours", number=command.order)
    elif command.change:
        turn.state.checkout.clear_preferences()  # They were not for the next order.
        forward_to_staff(turn, "change", command.change, order)
    elif not (order or turn.selected_restaurant):
        turn.enqueue_commands(AskRestaurant(command.serialize()))
    elif command.words:
        forward_to_staff(turn, "person", command.words, order, "utter_staff_told_message")
    else:
        forward_to_staff(turn, "person", command.opening, order)


@register_action("action_complain", resumes_checkout=False)
def forward_complaint(turn: TurnContext, command: Complain) -> None:
    order = _find_related_order(turn, command.order, *turn.restaurants)
    if order or turn.selected_restaurant:
        forward_to_staff(turn, "complaint", command.words, order)
    else:
        turn.enqueue_commands(AskRestaurant(command.serialize()))


@register_action("action_write_to_staff")
def write_to_staff(turn: TurnContext, answer: AnswerQuestion[Question, MessageForStaff]) -> None:
    turn.pending.clear()  # The whole message is for staff, whatever dishes it names.
    question, message = answer.question, answer.value
    request_id = question.request if isinstance(question, AwaitStaffMessage) else None
    request = max(
        support.list_customer_requests(turn.unit, turn.customer.id),
        key=lambda request: (request.id == request_id, request.active_at, request.id),
        default=None,
    )
    if request is None:
        turn.enqueue_commands(ContactStaff(message.text))
        return
    try:
        support.add_customer_message(turn.unit, request, message.text)
    except UserFacingError as error:
        turn.add_reply(Reply(str(error)))
        return
    turn.add_response("utter_staff_passed_on")
    is_reply = request_id or not request.messages or request.messages[-1].staff_name
    if message.bot_request and not is_reply:  # Ordering continues until staff respond.
        turn.enqueue_commands(message.bot_request)
    elif not message.is_sign_off:
        turn.state.push_question(AwaitStaffRemark())


def _find_related_order(
    turn: TurnContext, number: int | None, *restaurant_ids: int | None
) -> Order | None:
    """Returns the customer's order `number`, or else a current one at one of `restaurant_ids`."""
    if order := order_lifecycle.find_customer_order(turn.unit, turn.customer.id, number or 0):
        return order
    for order in order_lifecycle.list_recent_orders(turn.unit, turn.customer.id):
        is_recent = turn.now - order.placed_at < RELATED_ORDER_WINDOW
        if (is_recent or order.status in OPEN_STATUSES) and order.restaurant_id in restaurant_ids:
            return order
    return None
