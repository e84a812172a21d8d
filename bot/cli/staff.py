"""`sufra staff`: manages the Telegram chats that receive a restaurant's tickets."""

import click

from bot.cli.bootstrap import open_application
from bot.cli.options import restaurant_option
from restaurant.errors import UserFacingError
from restaurant.service import restaurants, telegram_links
from restaurant.service.staff import linked_chats


@click.group("staff")
def command() -> None:
    """Link a Telegram chat to a kitchen."""


@command.command("link")
@restaurant_option
def link_chat(restaurant: str | None) -> None:
    """Print a one-time code that links a chat."""
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        code = linked_chats.create_link_code(unit, selected_restaurant.id)
        url = telegram_links.build_staff_link(unit, code)
    click.echo(
        f"Within {linked_chats.CODE_TTL_MINUTES} minutes, send this to the bot from the chat "
        f"that should get the tickets of {selected_restaurant.name}:",
        err=True,
    )
    click.echo(f"/link {code}")
    if url:
        click.echo(f"Or open this, and choose a group: {url}", err=True)


@command.command("list")
@restaurant_option
def list_chats(restaurant: str | None) -> None:
    """List the linked chats."""
    with open_application().begin_read() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        chats = linked_chats.list_chats(unit, selected_restaurant.id)
    for number, chat in enumerate(chats, 1):
        linked_on = selected_restaurant.shop.get_local_date(chat.linked_at)
        click.echo(f"{number}. {chat.title!r}, linked on {linked_on}")
    if not chats:
        click.echo("No chat is linked. Start with `sufra staff link`.", err=True)


@command.command("unlink")
@click.argument("number", type=int)
@restaurant_option
def unlink_chat(number: int, restaurant: str | None) -> None:
    """Stop sending tickets to the chat with this NUMBER in `sufra staff list`."""
    with open_application().begin_transaction() as unit:
        chats = linked_chats.list_chats(unit, restaurants.require_restaurant(unit, restaurant).id)
        if not 0 < number <= len(chats):
            raise UserFacingError(f"There is no chat {number}. See `sufra staff list`.")
        chat = chats[number - 1]
        linked_chats.unlink_chat(unit, chat.id)
    click.echo(f"{chat.title!r} no longer gets tickets.")
