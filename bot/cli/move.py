import click

from bot.cli.bootstrap import open_application
from restaurant.service import backups


@click.command("move")
@click.argument("url")
def command(url: str) -> None:
    """Copy the whole installation to the empty database at URL. Stop the server first."""
    summary = backups.move_database(open_application().database, url)
    click.echo(
        f"Copied ({backups.format_summary(summary)}). "
        "Set SUFRA_DATABASE_URL to it, and start again."
    )
