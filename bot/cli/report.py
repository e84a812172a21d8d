"""`sufra report`: prints the feedback report."""

from datetime import datetime

import click

from bot.cli.bootstrap import open_application
from bot.console.report.formats import FORMATS, render_report
from restaurant.service import restaurants
from restaurant.service.reports.feedback import build_feedback_report

_DATE_TYPE = click.DateTime(["%Y-%m-%d"])


@click.group()
def command() -> None:
    """Report on customers' thumbs."""


@command.command("feedback")
@click.option("--format", type=click.Choice(FORMATS), default="text", show_default=True)
@click.option("--restaurant", help="Only this restaurant.")
@click.option("--since", type=_DATE_TYPE, help="The first day.")
@click.option("--until", type=_DATE_TYPE, help="The last day.")
def print_feedback_report(
    format: str, restaurant: str | None, since: datetime | None, until: datetime | None
) -> None:
    """Thumbs on suggestions and on meals, and what to do about them."""
    with open_application().begin_read() as unit:
        selected_restaurant = (
            None if restaurant is None else restaurants.require_restaurant(unit, restaurant)
        )
        days = (day.date() if day else None for day in (since, until))
        text = render_report(unit, build_feedback_report(unit, selected_restaurant, *days), format)
    click.echo(text.encode(), nl=False)  # As bytes: these files are UTF-8 in any locale.
