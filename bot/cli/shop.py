"""`sufra shop`: manages a shop's settings, stock and Halal evidence."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import click

from bot.cli.bootstrap import open_application
from bot.cli.options import restaurant_option
from bot.cli.shop_formatting import (
    format_evidence,
    format_rules,
    format_stock,
    format_weekly_hours,
    list_zones,
)
from restaurant.service import (
    availability,
    integrations,
    menus,
    restaurants,
    shop_settings,
    stock,
)

# The flag, metavar and help text of each setting.
_RULE_OPTIONS = {
    "hours": ("--hours", "TEXT", "Such as 'Mon-Fri 11am-10pm, Sat 12pm-2am', or OSM's syntax."),
    "timezone": ("--zone", "ZONE", "Such as Europe/London."),
    "country": ("--country", "CODE", "For public holidays and local phone numbers."),
    "language": ("--language", "CODE", "Of tickets, staff chats and new conversations."),
    "preparation_minutes": ("--preparation", "MINUTES", "How long an order takes to make."),
    "advance_days": ("--advance-days", "DAYS", "How far ahead to take orders; 0 is today only."),
    "answer_minutes": ("--answer-time", "MINUTES", "After this, an unanswered order expires."),
    "slot_limit": ("--slot-limit", "ORDERS", "The most orders due in one slot; 0 is no limit."),
    "slot_minutes": ("--slot-minutes", "MINUTES", "The length of a time slot."),
    "pickup": ("--pickup", "yes|no", "Whether customers can collect."),
    "delivery": ("--delivery", "yes|no", "Any --delivery-* option also turns it on."),
    "delivery_zone": (
        "--delivery-zone",
        "NAME",
        "Which to add or change; by default the first.",
    ),
    "delivery_fee": ("--delivery-fee", "AMOUNT", "Added to a delivered order."),
    "delivery_minimum": ("--delivery-minimum", "AMOUNT", "The least that is delivered."),
    "delivery_radius_km": ("--delivery-radius", "KM", "Around the shop's location."),
    "delivery_postcodes": ("--delivery-postcodes", "LIST", "Whole or districts: 'M1, M4 5JW'."),
    "delivery_minutes": ("--delivery-time", "MINUTES", "The travel time, after preparation."),
    "removed_zone": ("--remove-delivery-zone", "NAME", "Removing the last turns delivery off."),
    "table_count": ("--tables", "COUNT", "How many tables get a QR code, for eating in."),
    "tax_percent": ("--tax", "PERCENT", "The rate of tax."),
    "tax_included": ("--tax-included", "yes|no", "Whether the menu's prices hold it already."),
    "payments": ("--payments", "LIST", "On handover: cash, card or 'cash, card'."),
    "cuisine": ("--cuisine", "TEXT", "Shown beside the name."),
    "address": ("--address", "TEXT", "Where customers collect."),
    "phone": ("--phone", "NUMBER", "Where customers can ring."),
    "location": ("--location", "LAT,LON", "Such as 53.4808,-2.2426."),
}
_INTEGRATION_OPTIONS = {
    "printer": ("--printer", "HOST:PORT", "An ESC/POS network printer for tickets."),
    "paper_width": ("--paper-width", "58|80", "The printer's paper, in millimetres."),
    "webhook": ("--webhook", "URL", "Receives each order and status change as signed JSON."),
}
_EVIDENCE_OPTIONS = {
    "standing": (
        "--standing",
        "KIND",
        "certified, self-certified, muslim-friendly, pork-free, vegetarian, not-halal or unknown.",
    ),
    "certifier": ("--certifier", "NAME", "Who issued the certificate for the whole menu."),
    "certificate": ("--certificate", "NUMBER", "The certificate's number."),
    "expires": ("--expires", "DATE", "Its last valid day, such as 2030-12-31."),
    "slaughter": ("--slaughter", "TEXT", "The method, such as 'by hand'."),
    "stunned": ("--stunned", "yes|no", "Whether animals are stunned first."),
    "pork_on_premises": ("--pork", "yes|no", "Whether there is pork on the premises."),
    "alcohol_on_premises": ("--alcohol", "yes|no", "Whether there is alcohol on the premises."),
    "shared_fryers": ("--shared-fryers", "yes|no", "Whether fryers also cook non-Halal food."),
    "source": ("--source", "TEXT", "Where this evidence comes from."),
    "checked": ("--checked", "DATE", "When it was last checked."),
}


_until_opening_option = click.option(
    "--until-opening", is_flag=True, help="End it at the next opening."
)


def _add_options(table: Mapping[str, tuple[str, str, str]]) -> Callable[[Any], Any]:
    def decorate(function: Any) -> Any:
        for name, (flag, metavar, help_text) in reversed(list(table.items())):
            function = click.option(flag, name, metavar=metavar, help=help_text)(function)
        return function

    return decorate


@click.group("shop")
def command() -> None:
    """Set hours, delivery, tax, stock and Halal evidence."""


@command.command("show")
@restaurant_option
@click.option("--json", "as_json", is_flag=True, help="As one JSON object, for scripts.")
def show_shop(restaurant: str | None, as_json: bool) -> None:
    """Print the rules, the stock and the Halal evidence."""
    with open_application().begin_read() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        if as_json:
            document = {
                "name": selected_restaurant.name,
                "currency": selected_restaurant.menu.currency,
                "rules": shop_settings.format_settings(selected_restaurant),
                "delivery_zones": list_zones(selected_restaurant),
                **integrations.format_integrations(selected_restaurant.shop),
                "webhook_secret": integrations.find_webhook_secret(unit, selected_restaurant.id),
                "halal": shop_settings.format_evidence(selected_restaurant),
                "stock": stock.get_counts(unit, selected_restaurant),
                "sold_out": [
                    dish.id for dish in selected_restaurant.menu.dishes if not dish.available
                ],
            }
            click.echo(json.dumps(document, indent=2))
        else:
            parts = (
                format_rules(selected_restaurant),
                format_weekly_hours(unit, selected_restaurant),
                format_stock(unit, selected_restaurant),
                format_evidence(unit, selected_restaurant),
            )
            click.echo("\n\n".join(parts))


@command.command("set")
@restaurant_option
@_add_options(_RULE_OPTIONS | _INTEGRATION_OPTIONS)
def set_rules(restaurant: str | None, **options: str | None) -> None:
    """Change any of the rules. An empty value clears one."""
    if not (changes := _filter_provided_options(options)):
        raise click.UsageError("Say what to set, such as --hours 'daily 11am-10pm'.")
    integration_changes = {n: changes.pop(n) for n in _INTEGRATION_OPTIONS if n in changes}
    with open_application().begin_transaction() as unit:
        restaurant_id = restaurants.require_restaurant(unit, restaurant).id
        integrations.update_integrations(unit, restaurant_id, integration_changes)
        updated_restaurant = shop_settings.update_settings(unit, restaurant_id, changes)
    click.echo(format_rules(updated_restaurant))
    if changes.keys() & {"hours", "timezone", "country"}:
        click.echo(f"\n{format_weekly_hours(unit, updated_restaurant)}")


@command.command("halal")
@restaurant_option
@_add_options(_EVIDENCE_OPTIONS)
def set_halal_evidence(restaurant: str | None, **options: str | None) -> None:
    """Record Halal evidence. An empty value means "not recorded"."""
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        if changes := _filter_provided_options(options):
            selected_restaurant = shop_settings.update_evidence(
                unit, selected_restaurant.id, changes
            )
    click.echo(format_evidence(unit, selected_restaurant))


@command.command("pause")
@restaurant_option
@_until_opening_option
def pause_ordering(restaurant: str | None, until_opening: bool) -> None:
    """Stop taking orders."""
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        until = availability.get_end_time(unit, selected_restaurant, until_opening)
        availability.set_paused(unit, selected_restaurant.id, True, until)
    ending = availability.format_end_time(unit, selected_restaurant, until)
    click.echo(f"{selected_restaurant.name} is paused{ending}. `sufra shop resume` undoes it.")


@command.command("resume")
@restaurant_option
def resume_ordering(restaurant: str | None) -> None:
    """Take orders again."""
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        availability.set_paused(unit, selected_restaurant.id, False)
    click.echo(f"{selected_restaurant.name} takes orders again, within its hours.")


@command.command("sold-out")
@click.argument("dishes", metavar="DISH...", nargs=-1, required=True)
@restaurant_option
@click.option("--undo", is_flag=True, help="Put them back on sale.")
@click.option("--option", "are_options", is_flag=True, help="They are options, such as a topping.")
@_until_opening_option
def mark_sold_out(
    dishes: tuple[str, ...],
    restaurant: str | None,
    undo: bool,
    are_options: bool,
    until_opening: bool,
) -> None:
    """Mark dishes as sold out, by name or id."""
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        until = availability.get_end_time(unit, selected_restaurant, until_opening)
        for name in dishes:
            if are_options:
                availability.set_option_available(unit, selected_restaurant.id, name, undo, until)
            else:
                dish_id = menus.find_dish(selected_restaurant.menu, name).id
                menus.set_available(unit, selected_restaurant.id, dish_id, undo, until)
        summary = format_stock(unit, unit.restaurants[selected_restaurant.id])
    click.echo(summary)


@command.command("stock")
@click.argument("dish")
@click.argument("portions")
@restaurant_option
def set_stock(dish: str, portions: str, restaurant: str | None) -> None:
    """Say how many PORTIONS of a DISH are left, or "off" to stop counting them."""
    count = None if portions.lower() == "off" else click.INT(portions)
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        stock.set_count(
            unit, selected_restaurant, menus.find_dish(selected_restaurant.menu, dish).id, count
        )
        summary = format_stock(unit, selected_restaurant)
    click.echo(summary)


@command.command("rename")
@click.argument("name")
@restaurant_option
def rename_restaurant(name: str, restaurant: str | None) -> None:
    """Give the restaurant another NAME. Its links and QR codes go on working."""
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        renamed = restaurants.rename_restaurant(unit, selected_restaurant.id, name)
    click.echo(f"{selected_restaurant.name} is now called {renamed.name}.")


@command.command("remove")
@click.argument("restaurant")
@click.confirmation_option(prompt="Its menu, settings and staff accounts will be lost. Go on?")
def delete_restaurant(restaurant: str) -> None:
    """Remove a RESTAURANT that has had no orders."""
    with open_application().begin_transaction() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
        restaurants.remove_restaurant(unit, selected_restaurant)
    click.echo(f"Removed {selected_restaurant.name}.")


def _filter_provided_options(options: Mapping[str, str | None]) -> dict[str, str]:
    return {name: text for name, text in options.items() if text is not None}
