from pathlib import Path

import click

from bot.cli.bootstrap import open_application
from bot.cli.options import INPUT_PATH
from restaurant.service import backups


@click.command("restore")
@click.argument("file", type=INPUT_PATH)
@click.option("--replace", is_flag=True, help="Discard all that the installation holds now.")
def command(file: Path, replace: bool) -> None:
    """Bring back a FILE that `sufra backup` made. Stop the server first."""
    summary = backups.restore_backup(open_application().database, file, replacing=replace)
    click.echo(f"Restored ({backups.format_summary(summary)}).")
