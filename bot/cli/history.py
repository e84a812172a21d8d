"""`sufra history`: import past orders."""

from collections import Counter
from pathlib import Path

import click

from bot.cli.bootstrap import open_application
from bot.cli.files import read_file_with_limit
from bot.cli.options import INPUT_PATH, restaurant_option
from restaurant.errors import UserFacingError
from restaurant.service import restaurants
from restaurant.service.history_import import import_history

_MAX_UNKNOWN_LISTED = 20


@click.group("history")
def command() -> None:
    """Import past orders, so that suggestions start warm."""


@command.command("import")
@click.argument("file", type=INPUT_PATH)
@restaurant_option
@click.option(
    "--day-first/--month-first",
    default=None,
    help="How to read 03/04/2026, if no date in the file settles it.",
)
def import_history_file(file: Path, restaurant: str | None, day_first: bool | None) -> None:
    """Read past orders from a CSV or xlsx FILE. Importing again adds only what is new.

    It needs a row for each dish ordered, with the dish, the date, and the customer or the order's
    number. A time or a meal makes the suggestions better.
    """
    application = open_application()
    with application.begin_read() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
    data = read_file_with_limit(file)
    result = import_history(application, selected_restaurant, data, file.name, day_first)
    history = result.past
    if history.unknown_dishes:
        click.echo("Not on the menu, so left out. Add any that are as aliases, and import again:")
        for name, row_count in history.unknown_dishes.most_common(_MAX_UNKNOWN_LISTED):
            click.echo(f"  {name} ({row_count:,})")
        if (omitted_count := len(history.unknown_dishes) - _MAX_UNKNOWN_LISTED) > 0:
            click.echo(f"  and {omitted_count:,} more")
    if not history.choices:
        raise UserFacingError(
            f"{file.name} has no order of any dish on {selected_restaurant.name}'s menu."
        )
    days = sorted({choice.day for choice in history.choices})
    meals = Counter(choice.meal.value for choice in history.choices)
    order_count = len({choice.order for choice in history.choices})
    statistics = {
        "Orders read": f"{order_count:,}, from {days[0]} to {days[-1]}",
        "Customers": f"{len({choice.customer for choice in history.choices}):,}",
        "Dishes ordered": ", ".join(
            f"{count:,} at {meal}" for meal, count in sorted(meals.items())
        ),
        "Rows without a time or a meal, taken for dinner": history.untimed_count
        and f"{history.untimed_count:,}",
        "Rows cancelled or refunded": history.cancelled_count and f"{history.cancelled_count:,}",
        "New orders": f"{len({choice.order_key for choice in result.added}):,}",
    }
    click.echo("\n".join(f"{label}: {value}" for label, value in statistics.items() if value))
    click.echo(f"The suggestions at {selected_restaurant.name} are refitted.")
