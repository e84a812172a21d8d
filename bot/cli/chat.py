import sys
from contextlib import suppress

import click

from bot.channels import terminal
from bot.cli.bootstrap import create_dialogue, create_event_dispatcher, open_application
from bot.cli.server.log_config import configure_logging
from bot.settings import Settings
from restaurant.messages import IncomingMessage, TurnResult
from restaurant.service import restaurants
from restaurant.service.payments.unpaid_orders import wait_for_link
from restaurant.service.recommendations.predictions import refit_stale_models
from restaurant.storage.database import DatabaseUnavailableError


@click.command("chat")
@click.option("--restaurant", help="The restaurant to start in.")
@click.option("--json", "as_json", is_flag=True, help="Read and write one JSON object a line.")
def command(restaurant: str | None, as_json: bool) -> None:
    """Talk to the bot in the terminal."""
    settings = Settings.from_environment()
    configure_logging(settings)
    application = open_application(settings)
    if restaurant:
        with application.begin_read() as unit:
            restaurants.require_restaurant(unit, restaurant)
    refit_stale_models(application)
    dialogue = create_dialogue(application)

    def answer_message(message: IncomingMessage) -> TurnResult:
        result = dialogue.answer(message)
        if result.unpaid_order:
            result.replies += wait_for_link(application, result.unpaid_order)
        return result

    dispatcher = create_event_dispatcher(application, settings)
    with dispatcher.run_in_background():
        if as_json:
            terminal.run_json_session(answer_message, sys.stdin.buffer, restaurant)
        else:
            terminal.run_interactive_session(answer_message, restaurant)
        with suppress(DatabaseUnavailableError):  # The events stay queued.
            dispatcher.deliver_due_events()
