"""Answering questions about the restaurant itself."""

from actions.base import register_action
from actions.presenters.shop import describe_topic
from actions.staff_handoff import create_staff_button, offer_staff
from actions.turn import TurnContext
from restaurant.dialogue.menu import AskShop, ShopTopic
from restaurant.dialogue.support import ShowOrderStatus
from restaurant.messages import Reply
from restaurant.text.formatting import format_alternatives


@register_action("action_describe_shop")
def describe_shop(turn: TurnContext, question: AskShop) -> None:
    staff_button = create_staff_button(turn, question.staff_message)
    if question.asks_details_purpose:
        turn.add_response("utter_why_details")
    elif question.unrecorded_topics:
        names = [turn.render_response(f"utter_topic_{each}") for each in question.unrecorded_topics]
        apology = turn.render_response(
            "utter_do_not_know_about", matters=format_alternatives(names)
        )
        offer_staff(turn, apology, staff_button)
    elif ShopTopic.WAIT in question.topics and turn.find_order_under_discussion():
        turn.enqueue_commands(ShowOrderStatus())
    elif question.topics:
        turn.add_reply(Reply("\n".join(describe_topic(turn, t, question) for t in question.topics)))
    elif not turn.has_pending_details:
        offer_staff(turn, turn.render_response("utter_do_not_know"), staff_button)
