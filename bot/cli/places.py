from pathlib import Path

import click

from bot.cli.bootstrap import open_application
from bot.cli.files import read_file_with_limit
from bot.cli.options import INPUT_PATH
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.ordering.places import LEVELS
from restaurant.service.diet import format_halal_status
from restaurant.service.places.directory import import_directory, read_directory

_MAX_PROBLEMS_LISTED = 20


@click.group("places")
def command() -> None:
    """Import a directory of restaurants."""


@command.command("import")
@click.argument("file", type=INPUT_PATH)
@click.option("--swap-coordinates", is_flag=True, help="Latitude and longitude are swapped in it.")
@click.option("--standing", default="", help="Of the rows that state none, such as certified.")
@click.option("--certifier", metavar="NAME", default="", help="Of certified rows that name none.")
def import_places(file: Path, swap_coordinates: bool, standing: str, certifier: str) -> None:
    """Read CSV, xlsx, or OpenStreetMap GeoJSON or Overpass JSON.

    Importing a FILE of the same name again replaces its places, and keeps their ratings.
    """
    data = read_file_with_limit(file)
    directory = read_directory(
        data, file.name, swapped=swap_coordinates, standing=standing, certifier=certifier
    )
    application = open_application()
    standing_counts = import_directory(application, file.name, directory)
    first_place = directory.entries[0].place
    click.echo(
        f"Read {standing_counts.total():,} places. {first_place.name} is at {first_place.map_url}"
    )
    for status, count in standing_counts.most_common():
        label = format_halal_status(
            application.responses, HalalEvidence(status), application.clock().date()
        )
        click.echo(f"  {label}: {count:,}" + ("" if status in LEVELS else ", never listed"))
    if standing_counts.keys() == {HalalStatus.UNKNOWN}:
        click.echo("If the whole list has one standing, import it again with --standing.")
    if directory.invalid_hours_count:
        click.echo(
            f"Hours that could not be read, shown as unknown: {directory.invalid_hours_count:,}"
        )
    for warning in directory.warnings:
        click.echo(warning)
    if directory.problems:
        click.echo(f"Left out: {len(directory.problems):,}")
        click.echo(
            "\n".join(f"  {problem}" for problem in directory.problems[:_MAX_PROBLEMS_LISTED])
        )
