import sys
from collections.abc import Iterable

import click
import msgspec

from bot.cli.bootstrap import open_application
from restaurant.ordering.money import format_money
from restaurant.ordering.orders import OPEN_STATUSES, Order
from restaurant.ordering.shop import Restaurant
from restaurant.service import restaurants
from restaurant.service.order_export import format_method, serialize_order
from restaurant.service.payments.settlement import get_balance
from restaurant.service.staff.tickets import format_status
from restaurant.storage import orders


@click.command("orders")
@click.option("--restaurant", help="Only this restaurant's orders.")
@click.option("--open", "only_open", is_flag=True, help="Only orders that are not yet finished.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON array.")
def command(restaurant: str | None, only_open: bool, as_json: bool) -> None:
    """List stored orders, oldest first."""
    with open_application().begin_read() as unit:
        matching_orders = orders.search_orders(
            unit.tx,
            restaurant_id=restaurants.require_restaurant(unit, restaurant).id
            if restaurant
            else None,
            statuses=OPEN_STATUSES if only_open else None,
        )
        rows = ((order, unit.restaurants[order.restaurant_id]) for order in matching_orders)
        if as_json:
            _print_json(serialize_order(o, get_balance(unit, o), r) for o, r in rows)
        else:
            _print_text(rows)


def _print_text(rows: Iterable[tuple[Order, Restaurant]]) -> None:
    order = None
    for order, restaurant in rows:
        fulfillment = order.handover
        heading = (
            f"#{order.number}",
            f"{restaurant.shop.convert_to_local_time(order.placed_at):%Y-%m-%d %H:%M}",
            restaurant.name,
            format_status(order.status),
            format_money(order.bill.total, order.bill.currency),
            "(sample data)" if order.sample else "",
        )
        click.secho("  ".join(filter(None, heading)), bold=True)
        method = format_method(fulfillment)
        if fulfillment.wanted_at:
            method += f" at {restaurant.shop.convert_to_local_time(fulfillment.wanted_at):%a %H:%M}"
        lines = [f"ALLERGIES: {', '.join(order.allergies)}"] if order.allergies else []
        lines += [line.label for line in order.bill.lines]
        details = (
            method,
            fulfillment.name,
            fulfillment.phone,
            fulfillment.address,
            fulfillment.note,
        )
        click.echo("\n".join(f"  {row}" for row in [*lines, ", ".join(filter(None, details))]))
    if order is None:
        click.echo("No orders yet.", err=True)


def _print_json(values: Iterable[object]) -> None:
    """Streams `values` as a JSON array, in constant memory."""
    output = sys.stdout.buffer
    output.write(b"[")
    for index, value in enumerate(values):
        output.write(b",\n" * bool(index) + msgspec.json.encode(value))
    output.write(b"]\n")
