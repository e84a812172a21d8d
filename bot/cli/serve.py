"""`sufra serve`: runs the server."""

from contextlib import closing

import click

from bot.cli.bootstrap import open_application
from bot.cli.server.startup import (
    LOOPBACK_HOST,
    create_listener,
    get_server_url,
    port_option,
    print_urls,
    run_server,
)
from bot.settings import Settings
from restaurant.service.auth.accounts import create_setup_path


@click.command("serve")
@click.option("--host", default=LOOPBACK_HOST, show_default=True, help="The address to listen on.")
@port_option
@click.option(
    "--workers",
    type=click.IntRange(1, 64),
    default=1,
    show_default=True,
    help="Processes, each with its own copy of Rasa.",
)
def command(host: str, port: int, workers: int) -> None:
    """Serve the chat page, the widget, the console and Telegram."""
    settings = Settings.from_environment()
    with create_listener(host, port) as listener:
        application = open_application(settings)
        with closing(application.database):
            with application.begin_read() as unit:
                if not unit.restaurants:
                    click.echo("No restaurant yet: start with `sufra menu import`.", err=True)
            console_path = create_setup_path(application) or "/console/"
        print_urls(settings.public_url or get_server_url(listener), console_path)
        run_server(settings, listener, workers)
