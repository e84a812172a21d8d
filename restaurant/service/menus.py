"""Edits a menu's dishes and option groups."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from recommender.taste.estimation import estimate_tastes
from restaurant.errors import UserFacingError
from restaurant.importing import field_validation
from restaurant.importing.menu_validation import validate_dish_removal
from restaurant.importing.normalization import IdGenerator, normalize_text, quote_text
from restaurant.importing.option_ids import deduplicate_option_ids
from restaurant.importing.translations import select_translations
from restaurant.ordering.menu import Dish, Menu, OptionGroup
from restaurant.ordering.shop import Restaurant
from restaurant.service import photos, restaurants, stock
from restaurant.service.application import UnitOfWork
from restaurant.text.formatting import format_alternatives


def find_dish(menu: Menu, name_or_id: str) -> Dish:
    """Matches an id, name or alias exactly, ignoring case and punctuation."""
    if name_or_id in menu.dish_by_id:
        return menu.dish_by_id[name_or_id]
    query = normalize_text(name_or_id)
    matches = [dish for dish in menu.dishes if normalize_text(dish.name) == query] or [
        dish for dish in menu.dishes if query in map(normalize_text, dish.aliases)
    ]
    if len(matches) == 1:
        return matches[0]
    problem = (
        f"{'Several dishes are' if matches else 'No dish is'} called {quote_text(name_or_id)}."
    )
    candidates = matches or [dish for dish in menu.dishes if query in normalize_text(dish.name)]
    choices = format_alternatives([f"{dish.id} ({dish.name})" for dish in candidates[:5]])
    raise UserFacingError(f"{problem} Did you mean {choices}?" if candidates else problem)


def save_dish(unit: UnitOfWork, restaurant_id: int, dish: Dish) -> Dish:
    """Replaces the dish with `dish.id`, or adds it. An empty id is generated."""
    dish = fill_tastes(field_validation.validate_dish(dish))

    def change(menu: Menu) -> Menu:
        nonlocal dish
        dish = replace(dish, id=dish.id or IdGenerator(menu.dish_by_id).generate_id(dish.name))
        if not menu.group_by_id.keys() >= set(dish.option_groups):
            raise UserFacingError("One of those option groups is no longer on the menu.")
        if dish.id not in menu.dish_by_id and len(menu.dishes) >= field_validation.MAX_DISHES:
            raise UserFacingError(
                f"A menu can have at most {field_validation.MAX_DISHES:,} dishes."
            )
        dish = _normalize_dish(dish, menu)
        dishes = tuple((menu.dish_by_id | {dish.id: dish}).values())
        return deduplicate_option_ids(replace(menu, dishes=dishes), [])

    return update_and_prune_menu(unit, restaurant_id, change).menu.dish_by_id[dish.id]


def remove_dish(unit: UnitOfWork, restaurant_id: int, dish_id: str) -> None:
    def change(menu: Menu) -> Menu:
        removed_dish = _require_dish(menu, dish_id)
        validate_dish_removal(menu, removed_dish)
        return replace(menu, dishes=tuple(dish for dish in menu.dishes if dish is not removed_dish))

    update_and_prune_menu(unit, restaurant_id, change)


def set_available(
    unit: UnitOfWork,
    restaurant_id: int,
    dish_id: str,
    available: bool,
    until: datetime | None = None,
) -> Dish:
    """`until` ends a sold-out mark. Making a dish available also drops a stock count of 0."""
    dish = _edit_dish(
        unit,
        restaurant_id,
        dish_id,
        lambda dish: replace(dish, available=available, sold_out_until=until),
    )
    restaurant = unit.restaurants[restaurant_id]
    if available and dish_id in stock.find_out_of_stock(unit, restaurant):
        stock.set_count(unit, restaurant, dish_id, None)
    return dish


def add_alias(unit: UnitOfWork, restaurant_id: int, dish_id: str, alias: str) -> Dish:
    if not normalize_text(alias):
        raise UserFacingError("An alias needs at least one word.")
    for other in unit.restaurants[restaurant_id].menu.dishes:
        if other.id != dish_id and normalize_text(other.name) == normalize_text(alias):
            raise UserFacingError(f"{quote_text(alias)} is already the name of another dish.")
    return _edit_dish(
        unit, restaurant_id, dish_id, lambda d: replace(d, aliases=(*d.aliases, alias))
    )


def remove_alias(unit: UnitOfWork, restaurant_id: int, dish_id: str, alias: str) -> Dish:
    def drop_alias(dish: Dish) -> Dish:
        others = tuple(
            known for known in dish.aliases if normalize_text(known) != normalize_text(alias)
        )
        if others == dish.aliases:
            raise UserFacingError(f"{dish.name} has no alias {quote_text(alias)}.")
        return replace(dish, aliases=others)

    return _edit_dish(unit, restaurant_id, dish_id, drop_alias)


def save_group(unit: UnitOfWork, restaurant_id: int, group: OptionGroup) -> OptionGroup:
    """As `save_dish`, for a group and its options."""

    def change(menu: Menu) -> Menu:
        nonlocal group
        group_id = group.id or IdGenerator(menu.group_by_id).generate_id(group.name)
        group = field_validation.validate_group(replace(group, id=group_id))
        groups = tuple((menu.group_by_id | {group.id: group}).values())
        return deduplicate_option_ids(replace(menu, option_groups=groups), [])

    return restaurants.update_menu(unit, restaurant_id, change).menu.group_by_id[group.id]


def remove_group(unit: UnitOfWork, restaurant_id: int, group_id: str) -> None:
    """Also removes `group_id` from every dish."""

    def change(menu: Menu) -> Menu:
        dishes = tuple(
            replace(dish, option_groups=tuple(g for g in dish.option_groups if g != group_id))
            for dish in menu.dishes
        )
        groups = tuple(group for group in menu.option_groups if group.id != group_id)
        return replace(menu, dishes=dishes, option_groups=groups)

    restaurants.update_menu(unit, restaurant_id, change)


def _edit_dish(
    unit: UnitOfWork, restaurant_id: int, dish_id: str, edit: Callable[[Dish], Dish]
) -> Dish:
    def change(menu: Menu) -> Menu:
        dish = field_validation.validate_dish(edit(_require_dish(menu, dish_id)))
        return replace(menu, dishes=tuple((menu.dish_by_id | {dish_id: dish}).values()))

    return restaurants.update_menu(unit, restaurant_id, change).menu.dish_by_id[dish_id]


def update_and_prune_menu(
    unit: UnitOfWork, restaurant_id: int, change: Callable[[Menu], Menu]
) -> Restaurant:
    """Applies `change`, and deletes the stock counts and photos that are no longer used."""
    previous_dishes = unit.restaurants[restaurant_id].menu.dishes
    restaurant = restaurants.update_menu(unit, restaurant_id, change)
    photos.delete_unused_photos(unit, previous_dishes)
    for dish_id in stock.get_counts(unit, restaurant).keys() - restaurant.menu.dish_by_id.keys():
        stock.set_count(unit, restaurant, dish_id, None)
    return restaurant


def _normalize_dish(dish: Dish, menu: Menu) -> Dish:
    """Requires a new name to be unique, and reuses the menu's spelling of a new category."""
    old = menu.dish_by_id.get(dish.id)
    name = normalize_text(dish.name)
    category = normalize_text(dish.category)
    if not old or normalize_text(old.name) != name:
        for other in menu.dishes:
            if normalize_text(other.name) == name:
                raise UserFacingError(
                    f"{quote_text(other.name)} is already the name of another dish."
                )
    if not category or (old and normalize_text(old.category) == category):
        return dish
    stale = select_translations(old.translations, ["category"]).items() if old else ()
    dish = replace(dish, translations=dict(t for t in dish.translations.items() if t not in stale))
    known = (known for known in menu.categories if normalize_text(known) == category)
    return replace(dish, category=next(known, dish.category))


def _require_dish(menu: Menu, dish_id: str) -> Dish:
    if dish_id not in menu.dish_by_id:
        raise UserFacingError("That dish is no longer on the menu.")
    return menu.dish_by_id[dish_id]


def fill_tastes(dish: Dish) -> Dish:
    """Keeps tastes that the owner entered, and recomputes estimated ones."""
    if dish.tastes and not dish.tastes_estimated:
        return replace(dish, tastes=field_validation.normalize_tastes(dish.tastes))
    estimate = estimate_tastes(dish.name, dish.description, dish.category, dish.ingredients)
    shares = field_validation.normalize_tastes(estimate) if estimate else None
    return replace(dish, tastes=shares, tastes_estimated=shares is not None)
