"""Formats a shop's settings, hours, stock and Halal evidence for the terminal."""

from collections.abc import Mapping
from datetime import timedelta

import click

from restaurant.ordering import opening_hours
from restaurant.ordering.menu import Food
from restaurant.ordering.shop import Restaurant
from restaurant.service import (
    availability,
    delivery_zones,
    integrations,
    shop_settings,
    stock,
)
from restaurant.service.application import UnitOfWork
from restaurant.service.diet import format_halal_status
from restaurant.service.menu_conflicts import find_halal_conflicts


def format_rules(restaurant: Restaurant) -> str:
    rules = shop_settings.format_settings(restaurant)
    rules = {name: text for name, text in rules.items() if not name.startswith("delivery_")}
    rules |= integrations.format_integrations(restaurant.shop)
    tables = {f"{restaurant.name}, in {restaurant.menu.currency}": rules}
    tables |= {f"Delivery zone {zone.pop('zone')}": zone for zone in list_zones(restaurant)}
    return "\n\n".join(_format_table(title, _format_labels(rows)) for title, rows in tables.items())


def list_zones(restaurant: Restaurant) -> list[dict[str, str]]:
    shop = restaurant.shop
    return delivery_zones.format_zones(shop, restaurant.menu.currency) if shop.delivery else []


def format_weekly_hours(unit: UnitOfWork, restaurant: Restaurant) -> str:
    """Formats the next seven days' opening hours, so that a parsing error is visible."""
    shop = restaurant.shop
    days: dict[str, str] = {}
    week_end = unit.now + timedelta(days=7)
    # The extra week prevents the last shift from being truncated.
    for shift in opening_hours.list_shifts(shop, unit.now, week_end + timedelta(days=7)):
        opens = shop.convert_to_local_time(shift.opens)
        closes = shop.convert_to_local_time(shift.closes)
        if opens.date() >= shop.get_local_date(week_end):
            break
        until = f"{closes:%a %H:%M}" if closes - opens >= timedelta(days=1) else f"{closes:%H:%M}"
        span = f"{'now' if shift.opens <= unit.now else format(opens, '%H:%M')} to {until}"
        day = f"{opens:%a %d %b}"
        days[day] = f"{days[day]}, {span}" if day in days else span
    if shop.hours == "24/7":
        days = {"Every day": "all day"}
    return _format_table("Open in the next seven days", days or {"Never": "check the hours"})


def format_stock(unit: UnitOfWork, restaurant: Restaurant) -> str:
    def describe_sold_out(food: Food) -> str:
        return f"sold out{availability.format_end_time(unit, restaurant, food.sold_out_until)}"

    counts = stock.get_counts(unit, restaurant)
    rows = {
        dish.name: f"{counts[dish.id]} left" if dish.available else describe_sold_out(dish)
        for dish in restaurant.menu.dishes
        if dish.id in counts or not dish.available
    }
    options = (option for group in restaurant.menu.option_groups for option in group.options)
    rows |= {f"{o.name} (option)": describe_sold_out(o) for o in options if not o.available}
    return _format_table("Stock", rows or {"Everything": "on sale"})


def format_evidence(unit: UnitOfWork, restaurant: Restaurant) -> str:
    today = restaurant.shop.get_local_date(unit.now)
    status_row = {
        "Customers see": format_halal_status(unit.responses, restaurant.menu.halal, today)
    }
    table = _format_table(
        "Halal evidence", _format_labels(shop_settings.format_evidence(restaurant)) | status_row
    )
    return "\n".join(
        [table, *(f"! {conflict}" for conflict in find_halal_conflicts(restaurant.menu, today))]
    )


def _format_labels(values: Mapping[str, str]) -> dict[str, str]:
    return {name.replace("_", " ").capitalize(): text for name, text in values.items() if text}


def _format_table(title: str, rows: Mapping[str, str]) -> str:
    lines = (f"  {label:<22} {text}".rstrip() for label, text in rows.items())
    return "\n".join([click.style(title, bold=True), *lines])
