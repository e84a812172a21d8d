"""What happens before and after the commands of every message."""

from collections.abc import Iterator

from actions.expiry import remove_expired
from actions.restaurants import enter_restaurant
from actions.seating import apply_linked_table, expire_table
from actions.turn import TurnContext
from restaurant.dialogue.amendments import ReviewAmendment
from restaurant.dialogue.cart import AskClarification, ChooseOption
from restaurant.dialogue.checkout import ResumeCheckout
from restaurant.dialogue.commands import Command
from restaurant.messages import Reply
from restaurant.ordering.shop import Restaurant
from restaurant.service import restaurants


def start_turn(turn: TurnContext) -> None:
    turn.state.drop_interruptible_questions()
    if len(turn.restaurants) == 1 and turn.selected_restaurant is None:
        turn.customer.cart = turn.customer.cart.switch_restaurant(next(iter(turn.restaurants)))


def refresh_order(turn: TurnContext) -> list[Reply]:
    """Removes the parts of the order that have become invalid, and returns a notice for each."""
    question = turn.open_option_question
    turn.state.remove_question(ChooseOption)
    if question:  # Cart questions return to the top of the stack.
        turn.state.push_question(question)
    expire_table(turn)
    return remove_expired(turn)


def follow_link(turn: TurnContext) -> Restaurant | None:
    """Enters the restaurant that the message's link names. Returns it if a cart prevents that."""
    name = turn.message.restaurant
    linked = restaurants.find_restaurant(turn.unit, name) if name else None
    if linked is None:
        return None
    if linked is not turn.selected_restaurant and not turn.customer.cart.lines:
        enter_restaurant(turn, linked)
    apply_linked_table(turn, linked)
    return None if linked is turn.selected_restaurant else linked


def get_closing_commands(turn: TurnContext) -> Iterator[Command]:
    """Lazy, since asking about a pending draft postpones the checkout."""
    if not turn.open_option_question:
        turn.state.remove_question(ChooseOption)
    if turn.has_open_cart_question:
        yield AskClarification()
    if turn.resumes_checkout and not turn.state.open_question:
        if turn.state.amendment:
            yield ReviewAmendment()
        elif turn.state.checkout.is_active:
            yield ResumeCheckout()
