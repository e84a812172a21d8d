"""`sufra account`: manages console accounts."""

import click

from bot.cli.bootstrap import open_application
from restaurant.service import restaurants
from restaurant.service.auth import accounts, sessions
from restaurant.service.auth.accounts import HashedPassword


@click.group()
def command() -> None:
    """Manage who can log in to the console."""


@command.command("list")
def list_accounts() -> None:
    """List the accounts."""
    with open_application().begin_read() as unit:
        for account in accounts.list_accounts(unit):
            if account.restaurant_id is None:
                click.echo(f"{account.name}\towner")
            else:
                click.echo(
                    f"{account.name}\tstaff at {unit.restaurants[account.restaurant_id].name}"
                )


@command.command("add")
@click.argument("name")
@click.option("--restaurant", help="The one restaurant that this member of staff may see.")
@click.option("--owner", is_flag=True, help="May see every restaurant, and manage accounts.")
def add_account(name: str, restaurant: str | None, owner: bool) -> None:
    """Add an account, asking for its password."""
    if owner == (restaurant is not None):
        raise click.UsageError("Give either --restaurant or --owner.")
    password = _prompt_for_password()
    with open_application().begin_transaction() as unit:
        restaurant_id = None if owner else restaurants.require_restaurant(unit, restaurant).id
        account = accounts.create_account(unit, name, password, restaurant_id)
    click.echo(f"{account.name} can now log in.")


@command.command("reset")
@click.argument("name")
def reset_password(name: str) -> None:
    """Set a new password, and log the account out everywhere."""
    application = open_application()
    with application.begin_read() as unit:
        account = accounts.require_account(unit, name)
    password = _prompt_for_password()
    with application.begin_transaction() as unit:
        accounts.set_password(unit, account, password)
    click.echo(f"{account.name} has a new password.")


@command.command("logout")
@click.argument("name")
def revoke_sessions(name: str) -> None:
    """Log an account out on every device."""
    with open_application().begin_transaction() as unit:
        account = accounts.require_account(unit, name)
        sessions.revoke_sessions(unit, account)
    click.echo(f"{account.name} is logged out everywhere.")


@command.command("remove")
@click.argument("name")
def remove_account(name: str) -> None:
    """Remove an account."""
    with open_application().begin_transaction() as unit:
        account = accounts.require_account(unit, name)
        accounts.delete_account(unit, account)
    click.echo(f"{account.name} is removed.")


def _prompt_for_password() -> HashedPassword:
    """Prompts for a password and hashes it. An option would be saved in the shell's history."""
    text = click.prompt("New password", hide_input=True, confirmation_prompt=True, err=True)
    return HashedPassword.from_plaintext(text)
