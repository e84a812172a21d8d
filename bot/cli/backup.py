from pathlib import Path

import click

from bot.cli.bootstrap import open_application
from bot.cli.options import OUTPUT_PATH
from restaurant.service import backups


@click.command("backup")
@click.argument("file", type=OUTPUT_PATH)
def command(file: Path) -> None:
    """Save the whole installation to a new FILE. The server can keep running."""
    summary = backups.create_backup(open_application().database, file)
    click.echo(f"Saved to {file} ({backups.format_summary(summary)}). It holds customers' details.")
