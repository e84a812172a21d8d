"""The `sufra` command."""

import os
from importlib import import_module
from typing import Any

import click

from restaurant.errors import UserFacingError

# Read when numpy loads. The matrices are small, and idle BLAS threads busy-wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Each is `command` in the module of that name, imported lazily to reduce startup time.
COMMANDS = {
    "demo": "Serve a fictional food court, to try Sufra out.",
    "serve": "Serve the chat page, the widget, the console and Telegram.",
    "chat": "Talk to the bot in the terminal.",
    "menu": "Import, show and export menus.",
    "shop": "Set hours, delivery, tax, stock and Halal evidence.",
    "orders": "List stored orders.",
    "staff": "Link a Telegram chat to a kitchen.",
    "account": "Manage who can log in to the console.",
    "report": "Report on customers' thumbs.",
    "halal": "Judge an ingredient, a dish or a label.",
    "places": "Import a directory of restaurants.",
    "history": "Import past orders, so that suggestions start warm.",
    "graph": "Export a menu's taste graph.",
    "predict": "Predict foods from a log of choices.",
    "evaluate": "Compare the recommenders on a log of choices.",
    "backup": "Save the whole installation to one file.",
    "restore": "Bring back a backup.",
    "move": "Copy the installation to another database.",
}


class LazyCommandGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"bot.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserFacingError as error:
            raise click.ClickException(str(error)) from None
        except OSError as error:
            if error.filename is None:  # For example a broken pipe, which click handles.
                raise
            raise click.ClickException(f"{error.filename}: {error.strerror}.") from None


@click.group("sufra", cls=LazyCommandGroup)
@click.version_option(package_name="sufra")
def main() -> None:
    """Sufra takes food orders by chat."""
