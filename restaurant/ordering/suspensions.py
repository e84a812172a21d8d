"""Ends the pauses and sold-out marks that have an end time."""

from dataclasses import replace
from datetime import datetime

from restaurant.ordering.menu import Food, Menu
from restaurant.ordering.shop import Restaurant


def find_next_expiry(restaurant: Restaurant) -> datetime | None:
    """Returns the earliest time at which `end_expired_suspensions` changes `restaurant`."""
    return min(
        filter(None, [restaurant.shop.paused_until, *_list_ends(restaurant.menu)]), default=None
    )


def end_expired_suspensions(restaurant: Restaurant, now: datetime) -> Restaurant:
    """An unchanged menu keeps its identity."""
    shop, menu = restaurant.shop, restaurant.menu

    def restore[F: Food](food: F) -> F:
        has_ended = food.sold_out_until and food.sold_out_until <= now
        return replace(food, available=True) if has_ended else food

    if shop.paused_until and shop.paused_until <= now:
        shop = replace(shop, paused=False)
    if any(end <= now for end in _list_ends(menu)):
        groups = (replace(g, options=tuple(map(restore, g.options))) for g in menu.option_groups)
        menu = replace(menu, dishes=tuple(map(restore, menu.dishes)), option_groups=tuple(groups))
    return replace(restaurant, shop=shop, menu=menu)


def _list_ends(menu: Menu) -> list[datetime]:
    options = (option for group in menu.option_groups for option in group.options)
    return [food.sold_out_until for food in (*menu.dishes, *options) if food.sold_out_until]
