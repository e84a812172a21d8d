"""`sufra demo`: serves sample restaurants from a separate home directory."""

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
from restaurant.service.auth.accounts import create_demo_login_path
from restaurant.service.demo import seed_food_court
from restaurant.service.payments.accounts import enable_demo_payments


@click.command("demo")
@port_option
def command(port: int) -> None:
    """Serve a fictional food court, to try Sufra out."""
    production = Settings.from_environment()
    # New settings, so that the demo cannot use the production database or Telegram bot.
    settings = Settings(
        production.home / "demo",
        api_token=production.api_token,
        stripe_api=production.stripe_api,
        allowed_origins=production.allowed_origins,
    )
    with create_listener(LOOPBACK_HOST, port) as listener:
        application = open_application(settings)
        with closing(application.database):
            seed_food_court(application)
            enable_demo_payments(application, get_server_url(listener))
            console_path = create_demo_login_path(application)
        click.echo(f"The demo keeps its data in {settings.home}.", err=True)
        print_urls(get_server_url(listener), console_path)
        run_server(settings, listener)
