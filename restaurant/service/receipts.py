"""A customer's receipt. It names no person, so the payment page can show it."""

from restaurant.dialogue.support import ShowOrderStatus
from restaurant.messages import Button
from restaurant.ordering.money import format_money
from restaurant.ordering.orders import Order
from restaurant.ordering.pricing import translate_bill
from restaurant.service.application import UnitOfWork
from restaurant.service.payments.settlement import get_balance
from restaurant.service.staff import tickets
from restaurant.service.staff.tickets import LabelledValues


def create_buttons(unit: UnitOfWork, order: Order) -> tuple[Button, ...]:
    command = ShowOrderStatus(order.number, asks_receipt=True)
    return (Button(unit.responses("utter_button_receipt"), command.serialize()),)


def format_heading(unit: UnitOfWork, order: Order) -> list[str]:
    restaurant = unit.restaurants[order.restaurant_id]
    rows = (
        unit.responses("utter_receipt_heading", number=order.number, restaurant=restaurant.name),
        restaurant.shop.address,
        tickets.format_time(unit, order, order.placed_at, year=True),
    )
    return [row for row in rows if row]


def format_lines(unit: UnitOfWork, order: Order) -> LabelledValues:
    bill = translate_bill(order.bill, unit.restaurants[order.restaurant_id].menu)
    return tuple((line.label, format_money(line.total, bill.currency)) for line in bill.lines)


def format_amounts(unit: UnitOfWork, order: Order) -> LabelledValues:
    return tickets.format_amounts(unit, order, get_balance(unit, order))


def format_receipt(unit: UnitOfWork, order: Order) -> str:
    blocks = (
        format_heading(unit, order),
        [f"{label}: {value}" for label, value in format_lines(unit, order)],
        [f"{label}: {value}" for label, value in format_amounts(unit, order)],
    )
    return "\n\n".join("\n".join(block) for block in blocks)
