"""The card, price, title and add button of a dish."""

from actions.turn import TurnContext
from restaurant.dialogue.cart import AddDish
from restaurant.messages import Button, Card
from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.menu import Dish
from restaurant.ordering.opening_hours import is_within_hours
from restaurant.ordering.price_ranges import compute_minimum_price, find_unselected_price_groups
from restaurant.ordering.pricing import price_line


def create_dish_card(
    turn: TurnContext, dish: Dish, *extra_buttons: Button, detail: str | None = None
) -> Card:
    is_on_time = is_within_hours(dish.hours, turn.restaurant.shop, turn.order_time)
    tag = "utter_tag_sold_out" if is_on_time else "utter_tag_outside_hours"
    is_on_sale = dish.available and is_on_time
    return Card(
        title=dish.local_name,
        price=format_line_price(turn, Line(dish.id)),
        detail=dish.local_description if detail is None else detail,
        tags=() if is_on_sale else (turn.render_response(tag),),
        photo=dish.photo,
        buttons=(create_add_button(turn, dish), *extra_buttons) if is_on_sale else extra_buttons,
    )


def format_line_price(turn: TurnContext, line: Line) -> str:
    """Returns "£3.90", or "from £3.10" if an option that changes the price is unselected."""
    price = turn.format_money(compute_minimum_price(line, turn.menu) * line.quantity)
    is_minimum = find_unselected_price_groups(line, turn.menu)
    return turn.render_response("utter_price_from", price=price) if is_minimum else price


def format_line_title(turn: TurnContext, line: Line) -> str:
    """For example: Latte (Large, oat milk)."""
    priced = price_line(line, turn.menu)
    return f"{priced.name} ({', '.join(priced.options)})" if priced.options else priced.name


def create_add_button(
    turn: TurnContext, dish: Dish, choices: frozenset[Choice] = frozenset(), quantity: int = 1
) -> Button:
    name = dish.local_name if quantity == 1 else f"{quantity} × {dish.local_name}"
    command = AddDish(dish.id, (), quantity, choices, restaurant=turn.restaurant.id)
    title = turn.render_response("utter_button_add_named", dish=name)
    return Button(title, command.serialize(), turn.render_response("utter_button_add"))
