"""Finds, creates, updates and removes restaurants."""

from collections.abc import Callable

from tzlocal import get_localzone_name

from restaurant.errors import UserFacingError
from restaurant.importing.menu_validation import validate_menu
from restaurant.ordering.menu import Menu
from restaurant.ordering.orders import Status
from restaurant.ordering.shop import Restaurant, Shop
from restaurant.service import photos
from restaurant.service.application import UnitOfWork
from restaurant.storage import erasure, reports, staff
from restaurant.storage import restaurants as stored
from restaurant.text.formatting import format_alternatives

MAX_NAME_LENGTH = 80


def find_restaurant(unit: UnitOfWork, name_or_id: str) -> Restaurant | None:
    """A name matches case-insensitively, and takes precedence over an id."""
    query = " ".join(name_or_id.split()).casefold()
    restaurants = unit.restaurants.values()
    name_match = next((r for r in restaurants if r.name.casefold() == query), None)
    return name_match or next((r for r in restaurants if str(r.id) == query), None)


def require_restaurant(unit: UnitOfWork, name: str | None) -> Restaurant:
    """Returns the restaurant `name` or, if `name` is None, the only restaurant."""
    restaurants = list(unit.restaurants.values())
    if not restaurants:
        raise UserFacingError("There is no restaurant yet. Start with `sufra menu import`.")
    if name is None and len(restaurants) == 1:
        return restaurants[0]
    if name is not None and (restaurant := find_restaurant(unit, name)):
        return restaurant
    problem = "Name a restaurant" if name is None else f"There is no restaurant called {name!r}"
    raise UserFacingError(
        f"{problem}. Choose {format_alternatives([r.name for r in restaurants])}."
    )


def create_restaurant(
    unit: UnitOfWork, name: str, menu: Menu, shop: Shop | None = None
) -> Restaurant:
    """The default `shop` is always open, in the local time zone, for pickup and without tax."""
    shop = shop or Shop(timezone=get_localzone_name() or "UTC")
    return _reload_restaurant(
        unit, stored.add_restaurant(unit.tx, _validate_name(unit, name), shop, menu)
    )


def rename_restaurant(unit: UnitOfWork, restaurant_id: int, name: str) -> Restaurant:
    stored.rename_restaurant(unit.tx, restaurant_id, _validate_name(unit, name, restaurant_id))
    return _reload_restaurant(unit, restaurant_id)


def lock_restaurant(unit: UnitOfWork, restaurant_id: int) -> Restaurant:
    """Returns the latest state, which no other editor can change until `unit` commits."""
    stored.lock_restaurant(unit.tx, restaurant_id)
    return _reload_restaurant(unit, restaurant_id)


def update_shop(unit: UnitOfWork, restaurant_id: int, change: Callable[[Shop], Shop]) -> Restaurant:
    """Applies `change` to the latest settings under a lock, so that no update is lost."""
    stored.save_shop(unit.tx, restaurant_id, change(lock_restaurant(unit, restaurant_id).shop))
    return _reload_restaurant(unit, restaurant_id)


def update_menu(unit: UnitOfWork, restaurant_id: int, change: Callable[[Menu], Menu]) -> Restaurant:
    """As `update_shop`, for the menu."""
    menu = validate_menu(change(lock_restaurant(unit, restaurant_id).menu))
    stored.save_menu(unit.tx, restaurant_id, menu)
    return _reload_restaurant(unit, restaurant_id)


def remove_restaurant(unit: UnitOfWork, restaurant: Restaurant) -> None:
    """Also deletes its menu, accounts, staff chats and recommendation data."""
    if reports.has_order(unit.tx, restaurant.id, list(Status)):
        raise UserFacingError(
            f"{restaurant.name} has had orders, whose records need it. "
            "`sufra shop pause` stops it from taking more."
        )
    for chat in staff.list_chats(unit.tx, restaurant.id):
        staff.delete_chat(unit.tx, chat.id)
    erasure.erase_restaurant(unit.tx, restaurant.id)
    unit.reload_restaurants()
    photos.delete_unused_photos(unit, restaurant.menu.dishes)


def _validate_name(unit: UnitOfWork, name: str, own_id: int | None = None) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise UserFacingError(f"A restaurant's name needs 1 to {MAX_NAME_LENGTH} characters.")
    others = (r for r in unit.restaurants.values() if r.id != own_id)
    if any(r.name.casefold() == name.casefold() for r in others):
        raise UserFacingError(f"There is already a restaurant called {name!r}.")
    return name


def _reload_restaurant(unit: UnitOfWork, restaurant_id: int) -> Restaurant:
    unit.reload_restaurants()
    return unit.restaurants[restaurant_id]
