"""Offers to add a dish, which need consent."""

from dataclasses import replace

from actions.base import register_action
from actions.presenters.suitability.warnings import warn_of_conflicts
from actions.turn import TurnContext
from restaurant.dialogue.cart import (
    AddDish,
    OfferAcceptance,
    OfferDish,
    OfferOrder,
)
from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import AnswerQuestion
from restaurant.dialogue.serialization import deserialize_command
from restaurant.ordering.pricing import price_line


@register_action("action_offer_order")
def offer_order(turn: TurnContext, offer: OfferOrder) -> None:
    command: Command = offer.request
    if line := offer.line:
        command = AddDish(
            line.dish_id, (), line.quantity, line.choices, line.note, restaurant=turn.restaurant.id
        )
        turn.references.focus = line.dish_id
        turn.add_response("utter_can_be_asked_for", dish=price_line(line, turn.menu).label)
        warn_of_conflicts(turn, [line])
    response = "utter_would_you_like_it" if line else "utter_add_after_all"
    turn.add_response(response, turn.create_button("utter_button_add", command))
    turn.state.push_question(OfferDish(command.serialize()))


@register_action("action_take_offer")
def accept_offer(turn: TurnContext, answer: AnswerQuestion[OfferDish, OfferAcceptance]) -> None:
    offered = answer.question.on_yes
    if quantity := answer.value.quantity:
        offered = replace(offered, arguments={**offered.arguments, "quantity": quantity})
    turn.enqueue_commands(deserialize_command(offered))
