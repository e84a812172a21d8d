"""The table of a customer who eats in. It registers no action."""

from datetime import timedelta

from msgspec import structs

from actions.turn import TurnContext
from restaurant.dialogue.checkout import Seating, TableQuestion
from restaurant.messages import Button
from restaurant.ordering.shop import Restaurant
from restaurant.service import table_codes

# A scan applies to one order within TABLE_TTL. Any other order within SEATING_TTL asks first.
TABLE_TTL = timedelta(minutes=30)
SEATING_TTL = timedelta(hours=3)


def apply_linked_table(turn: TurnContext, restaurant: Restaurant) -> None:
    """A link to `restaurant` without a valid table clears the table."""
    code = turn.message.table
    table = table_codes.find_table(turn.unit, restaurant, code) if code else None
    turn.state.seating = Seating(restaurant.id, table, turn.now) if table else None
    turn.state.checkout.set_table(table if restaurant is turn.selected_restaurant else None)


def confirm_table(turn: TurnContext, *, is_at_table: bool) -> None:
    seating = turn.state.seating
    if is_at_table and seating and seating.restaurant_id == turn.restaurant.id:
        turn.state.seating = structs.replace(seating, confirmed_at=turn.now)
        turn.state.checkout.set_table(seating.table)
    else:
        turn.state.seating = None
        turn.state.checkout.set_table(None)


def expire_table(turn: TurnContext) -> None:
    if not (seating := turn.state.seating):
        return
    if turn.now - seating.confirmed_at > TABLE_TTL:
        turn.state.checkout.set_table(None)
    if turn.now - seating.confirmed_at > SEATING_TTL:
        turn.state.seating = None


def report_table(turn: TurnContext) -> None:
    if table := turn.state.checkout.preferences.table:
        turn.add_response("utter_table_noted", create_leave_button(turn), table=table)
    else:
        turn.add_response("utter_table_unknown")


def ask_table(turn: TurnContext, seating: Seating) -> None:
    question = TableQuestion()
    stay = Button(turn.render_response("utter_table", table=seating.table), question.on_yes)
    turn.add_response("utter_ask_table", stay, create_leave_button(turn), table=seating.table)
    turn.state.push_question(question)


def create_leave_button(turn: TurnContext) -> Button:
    return Button(turn.render_response("utter_button_not_at_table"), TableQuestion().on_no)
