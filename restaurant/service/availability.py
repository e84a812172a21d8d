"""Pauses a restaurant and marks options sold out, indefinitely or until the next opening."""

from dataclasses import replace
from datetime import datetime

from restaurant.errors import UserFacingError
from restaurant.importing.normalization import normalize_text, quote_text
from restaurant.ordering.menu import Menu, Option
from restaurant.ordering.opening_hours import find_next_business_start
from restaurant.ordering.shop import Restaurant
from restaurant.service import restaurants
from restaurant.service.application import UnitOfWork
from restaurant.text.formatting import format_datetime


def get_end_time(unit: UnitOfWork, restaurant: Restaurant, until_opening: bool) -> datetime | None:
    return find_next_business_start(restaurant.shop, unit.now) if until_opening else None


def format_end_time(unit: UnitOfWork, restaurant: Restaurant, until: datetime | None) -> str:
    """For example: " until Sat 6 Mar at 11:00". Empty if `until` is None."""
    if until is None:
        return ""
    time = format_datetime(restaurant.shop.convert_to_local_time(until))
    return " " + unit.responses("utter_desk_until", time=time)


def set_paused(
    unit: UnitOfWork, restaurant_id: int, paused: bool, until: datetime | None = None
) -> Restaurant:
    return restaurants.update_shop(
        unit, restaurant_id, lambda shop: replace(shop, paused=paused, paused_until=until)
    )


def find_options(menu: Menu, name_or_id: str) -> list[Option]:
    """Returns every option with the name or id, since several groups can offer one food."""
    query = normalize_text(name_or_id)
    return [
        option
        for group in menu.option_groups
        for option in group.options
        if option.id == name_or_id or normalize_text(option.name) == query
    ]


def set_option_available(
    unit: UnitOfWork, restaurant_id: int, name: str, available: bool, until: datetime | None = None
) -> str:
    """Updates each option that `find_options` matches to `name`, and returns the first's name."""

    def change(menu: Menu) -> Menu:
        updated = {
            option: replace(option, available=available, sold_out_until=until)
            for option in find_options(menu, name)
        }
        if not updated:
            raise UserFacingError(f"No option is called {quote_text(name)}.")
        groups = (
            replace(group, options=tuple(updated.get(option, option) for option in group.options))
            for group in menu.option_groups
        )
        return replace(menu, option_groups=tuple(groups))

    return find_options(restaurants.update_menu(unit, restaurant_id, change).menu, name)[0].name
