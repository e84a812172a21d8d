"""`sufra menu`: import, show and export menus."""

import shlex
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from bot.cli.bootstrap import open_application
from bot.cli.files import read_file_with_limit
from bot.cli.menu_changes import print_changes, print_withheld, prompt_for_consent
from bot.cli.options import INPUT_PATH, OUTPUT_PATH, restaurant_option
from restaurant.errors import UserFacingError
from restaurant.importing import menu_export
from restaurant.importing.menu_spreadsheet import SpreadsheetOptions
from restaurant.importing.merging.changes import Consent
from restaurant.importing.merging.formatting import format_prices, format_value
from restaurant.importing.option_ids import is_price_group
from restaurant.importing.option_rules import format_rule
from restaurant.importing.parse_result import MenuParseResult
from restaurant.importing.price_cells import PriceUnit
from restaurant.ordering.menu import Dish, Menu, OptionGroup
from restaurant.ordering.money import format_money, parse_currency_code
from restaurant.service import menu_import, menus, restaurants

_MAX_LISTED_NAMES = 15
_MAX_DIAGNOSTICS = 100
_SERIALIZERS: dict[str, Callable[[Menu, str], str | bytes]] = {
    ".json": menu_export.export_json,
    ".csv": menu_export.export_csv,
    ".xlsx": menu_export.export_xlsx,
}


@click.group("menu")
def command() -> None:
    """Import, show and export menus."""


@command.command("import")
@click.argument("file", type=INPUT_PATH)
@click.option("--restaurant", metavar="NAME", help="Created if it is new.")
@click.option("--currency", metavar="CODE", help="Such as GBP, if the file does not say.")
@click.option(
    "--price-unit",
    type=click.Choice(PriceUnit, case_sensitive=False),
    help="What a spreadsheet's prices count, if its heading does not say.",
)
@click.option("--allergen-codes", metavar="LEGEND", default="", help='Such as "a=gluten, 7=none".')
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and change nothing.")
@click.option(
    "--accept",
    type=click.Choice([*map(str, Consent), "all"]),
    multiple=True,
    help="Apply this kind of change without a prompt. Can be repeated.",
)
def import_menu(
    file: Path,
    restaurant: str | None,
    currency: str | None,
    price_unit: PriceUnit | None,
    allergen_codes: str,
    dry_run: bool,
    accept: tuple[str, ...],
) -> None:
    """Read a menu from a JSON, CSV or xlsx FILE. Importing again merges its changes."""
    accepted = frozenset(Consent if "all" in accept else map(Consent, accept))
    application = open_application()
    with application.begin_read() as unit:
        if restaurant is None and not unit.restaurants:
            raise click.UsageError("Give the restaurant's name with --restaurant.")
        name = restaurants.require_restaurant(unit, None).name if restaurant is None else restaurant
        existing_restaurant = restaurants.find_restaurant(unit, name)
        other_names = (
            [] if existing_restaurant else [other.name for other in unit.restaurants.values()]
        )
    data = read_file_with_limit(file)
    current_currency = existing_restaurant.menu.currency if existing_restaurant else None
    options = SpreadsheetOptions(price_unit, allergen_codes)
    parse_result = menu_import.read_menu_file(
        data, file.name, currency, default_currency=current_currency, options=options
    )
    with application.begin_read() as unit:
        outcome = menu_import.preview_import(unit, name, parse_result)
    if not outcome.is_new:
        print_changes(outcome)
    elif dry_run:
        _print_menu(outcome.menu)
    if dry_run:
        with application.begin_read() as unit:
            outcome = menu_import.preview_import(unit, name, parse_result, accepted)
    else:
        if sys.stdin.isatty():
            accepted = prompt_for_consent(outcome, accepted)
        with application.begin_transaction() as unit:
            outcome = menu_import.import_menu(
                unit, name, parse_result, accepted, outcome.compute_digest()
            )
            zone = restaurants.require_restaurant(unit, name).shop.timezone
    _print_import_result(parse_result, outcome)
    print_withheld(outcome, accepted)
    if dry_run:
        effect = "create a new restaurant," if outcome.is_new else "update"
        click.echo(f"This would {effect} {outcome.name}. It was a dry run, so nothing has changed.")
    elif outcome.is_new:
        click.echo(
            f"Created {outcome.name}. It is always open, for pickup, in this machine's time zone "
            f"({zone}).\nChange these with `sufra shop set`, such as --zone Europe/London."
        )
    else:
        click.echo(f"Updated {outcome.name}.")
    if other_names and not dry_run:
        undo_command = shlex.join(["sufra", "shop", "remove", outcome.name])
        click.echo(
            f"Customers now choose between it and {_format_truncated_list(other_names)}. To undo "
            f"that: {undo_command}"
        )


@command.command("show")
@restaurant_option
@click.option("--json", "as_json", is_flag=True, help="In the format that import reads.")
def show_menu(restaurant: str | None, as_json: bool) -> None:
    """Print a menu."""
    if as_json:
        click.echo(menu_export.export_json(*_record_export(restaurant)).encode(), nl=False)
    else:
        with open_application().begin_read() as unit:
            _print_menu(restaurants.require_restaurant(unit, restaurant).menu)


@command.command("export")
@click.argument("file", type=OUTPUT_PATH)
@restaurant_option
def export_menu(file: Path, restaurant: str | None) -> None:
    """Write a menu to a .json, .csv or .xlsx FILE that imports back unchanged."""
    _write_menu(file, *_record_export(restaurant))


@command.command("template")
@click.argument("file", type=OUTPUT_PATH, default="menu.xlsx")
@click.option("--currency", metavar="CODE", default=menu_export.NO_CURRENCY, help="Such as GBP.")
def write_template(file: Path, currency: str) -> None:
    """Write an example menu to fill in, to FILE or else to menu.xlsx."""
    if file.exists():
        raise UserFacingError(f"{file} already exists. Specify another file.")
    _write_menu(file, menu_export.create_template_menu(parse_currency_code(currency)))


@command.command("alias")
@click.argument("dish")
@click.argument("words")
@restaurant_option
@click.option("--remove", is_flag=True, help="Take the alias away.")
def edit_alias(dish: str, words: str, restaurant: str | None, remove: bool) -> None:
    """Let customers order a DISH by other WORDS."""
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        update_aliases = menus.remove_alias if remove else menus.add_alias
        updated_dish = update_aliases(
            unit, selected_restaurant.id, menus.find_dish(selected_restaurant.menu, dish).id, words
        )
    click.echo(
        f"{updated_dish.name} is also called: {', '.join(updated_dish.aliases) or 'nothing else'}"
    )


def _write_menu(file: Path, menu: Menu, export_id: str = "") -> None:
    if (serialize := _SERIALIZERS.get(file.suffix.lower())) is None:
        raise UserFacingError("The file's name must end in .xlsx, .csv or .json.")
    content = serialize(menu, export_id)
    try:
        file.write_bytes(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise UserFacingError(f"{file} cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {file}.")


def _record_export(name: str | None) -> tuple[Menu, str]:
    with open_application().begin_transaction() as unit:
        restaurant = restaurants.require_restaurant(unit, name)
        return restaurant.menu, menu_import.record_export(unit, restaurant)


def _print_menu(menu: Menu) -> None:
    lines = []
    width = min(50, max((len(dish.name) for dish in menu.dishes), default=0))
    for category, dishes in menu.categories.items():
        lines.append(click.style(category or "No category", bold=True))
        for dish in dishes:
            price = format_prices(menu, dish)
            lines.append(
                f"  {dish.name:<{width}}  {price:>9}  {_format_dish_details(dish)}".rstrip()
            )
            groups = (group for group in menu.get_option_groups(dish) if not is_price_group(group))
            lines += [f"      {_format_option_group(group, menu.currency)}" for group in groups]
        lines.append("")
    for promotion in menu.promotions:
        lines.append(f"{promotion.name}: {format_value('promotion', promotion, menu.currency)}")
    click.echo("\n".join(lines))


def _format_dish_details(dish: Dish) -> str:
    messages = [] if dish.available else ["sold out"]
    messages += filter(None, (dish.hours, *(tag.replace("_", " ") for tag in dish.diets)))
    if dish.allergens is not None:
        messages.append(", ".join(a.label for a in sorted(dish.allergens)) or "no allergens")
    if dish.may_contain:
        messages.append("may contain " + ", ".join(a.label for a in sorted(dish.may_contain)))
    return "; ".join(messages)


def _format_option_group(group: OptionGroup, currency: str) -> str:
    options = [
        option.name + (f" +{format_money(option.price, currency)}" if option.price else "")
        for option in group.options
    ]
    return f"{group.name} ({format_rule(group)}): {_format_truncated_list(options)}"


def _print_import_result(
    parse_result: MenuParseResult, outcome: menu_import.MenuImportResult
) -> None:
    menu = outcome.menu
    dishes = parse_result.menu.dishes
    categories = [category for category in parse_result.menu.categories if category]
    prices = f"priced in {menu.currency}" if parse_result.has_prices else "without prices"
    click.echo(f"Dishes read: {len(dishes):,}, {prices}.")
    statistics = {
        "Categories": _format_truncated_list(categories),
        "With options": sum(bool(dish.option_groups) for dish in menu.dishes),
        "Sold out": _format_truncated_list(
            [dish.name for dish in menu.dishes if not dish.available]
        ),
        "Allergens not declared": sum(dish.allergens is None for dish in menu.dishes),
        "Tastes estimated": sum(dish.tastes_estimated for dish in menu.dishes),
    }
    for label, value in statistics.items():
        if value:
            click.echo(f"{label}: {value}")
    _print_diagnostics("Notes", parse_result.notes)
    _print_diagnostics("Please check", outcome.problems)
    _print_diagnostics("Halal and diet conflicts", outcome.conflicts)


def _print_diagnostics(title: str, messages: Sequence[str]) -> None:
    if messages:
        click.secho(f"{title}:", bold=True)
        click.echo("\n".join(f"  {message}" for message in messages[:_MAX_DIAGNOSTICS]))
    if len(messages) > _MAX_DIAGNOSTICS:
        click.echo(f"  and {len(messages) - _MAX_DIAGNOSTICS:,} more")


def _format_truncated_list(names: Sequence[str]) -> str:
    suffix = (
        f" and {len(names) - _MAX_LISTED_NAMES:,} more" if len(names) > _MAX_LISTED_NAMES else ""
    )
    return ", ".join(names[:_MAX_LISTED_NAMES]) + suffix
