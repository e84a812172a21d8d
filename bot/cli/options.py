"""Shared options, in their own module so that no command imports another's dependencies."""

from pathlib import Path

import click

INPUT_PATH = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT_PATH = click.Path(dir_okay=False, path_type=Path)

restaurant_option = click.option(
    "--restaurant", metavar="NAME", help="Needed only where there are several."
)
