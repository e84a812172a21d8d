"""Editing one group of options: its limits, and each option's dish, prices and availability."""

from collections import Counter
from dataclasses import replace
from typing import Any
from urllib.parse import unquote, urlencode

from starlette.responses import Response

from bot.console.concurrent_edits import compute_versions, merge_edits
from bot.console.food_fields import (
    list_editor_languages,
    parse_food_fields,
    parse_money_field,
    parse_translation_fields,
)
from bot.console.request_context import FormFields, NotFoundError, RequestContext
from bot.console.routing import PageRouter
from restaurant.diet.allergens import Allergen
from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing.normalization import normalize_text
from restaurant.ordering.cart import MAX_QUANTITY
from restaurant.ordering.menu import Menu, Option, OptionGroup
from restaurant.ordering.shop import Restaurant
from restaurant.service import menus, restaurants

_NEW_GROUP = OptionGroup(id="", name="", options=())
_NEW_OPTION = Option(id="", name="")
_BLANK_ROW_COUNT = 3
_MAX_SIZE_INPUTS = 3000  # Keeps a form of `MAX_OPTIONS` rows below `MAX_FIELDS`.

pages = PageRouter()


@pages.get("/r/{restaurant}/options")
def show_group_form(context: RequestContext, restaurant: Restaurant) -> Response:
    menu = restaurant.menu
    group = _get_group(menu, context.query)
    return context.render_page(
        "options.html",
        group=group,
        rows=_list_rows(menu, group),
        dish_references=_get_dish_references(menu),
        versions=compute_versions(_get_group_fields(group)),
        allergens=list(Allergen),
        list_editor_languages=list_editor_languages,
        max_quantity=MAX_QUANTITY,
    )


@pages.post("/r/{restaurant}/options")
def save_group(context: RequestContext, restaurant: Restaurant) -> Response:
    form = context.form
    with context.application.begin_transaction() as unit:
        menu = restaurants.lock_restaurant(unit, restaurant.id).menu
        group = _get_group(menu, form)
        current, submitted = _get_group_fields(group), _read_group_fields(form, menu)
        # An option that was removed since the form was opened has no `available` field.
        fields = merge_edits(form, current, {k: v for k, v in submitted.items() if k in current})
        group = menus.save_group(unit, restaurant.id, _apply_group_fields(group, fields))
    page = f"options?{urlencode({'id': group.id})}" if "add_more" in form else "menu"
    return context.redirect_to(f"/r/{restaurant.id}/{page}", f"{group.name} is saved.")


@pages.post("/r/{restaurant}/options/remove")
def remove_group(context: RequestContext, restaurant: Restaurant) -> Response:
    group = _get_group(restaurant.menu, context.form)
    with context.application.begin_transaction() as unit:
        menus.remove_group(unit, restaurant.id, group.id)
    return context.redirect_to(f"/r/{restaurant.id}/menu", f"{group.name} is off the menu.")


def _get_group(menu: Menu, fields: FormFields) -> OptionGroup:
    if group := ({"": _NEW_GROUP} | menu.group_by_id).get(fields.get_raw("id")):
        return group
    raise NotFoundError("Those options are no longer on the menu.")


def _list_rows(menu: Menu, group: OptionGroup) -> list[tuple[Option, dict[str, str]]]:
    """Returns each option, with a label for each id that its `prices` has or could have."""
    options = group.options + (_NEW_OPTION,) * _BLANK_ROW_COUNT
    names = {option.id: option.name for each in menu.option_groups for option in each.options}
    dish_ids = [dish.id for dish in menu.dishes_by_group.get(group.id, ())]
    deal_ids = [deal_id for id in dish_ids for deal_id in menu.deal_ids_by_dish.get(id, ())]
    shared_sizes = _list_sizes(menu, dish_ids + deal_ids, group)
    rows = []
    for option in options:
        sizes = _list_sizes(menu, [option.item] if option.item else [], group) + shared_sizes
        labels = {size.id: size.name for size in sizes[: _MAX_SIZE_INPUTS // len(options)]}
        for id in option.prices:
            labels.setdefault(id, names.get(id, f"{id} (not on the menu)"))
        rows.append((option, labels))
    return rows


def _list_sizes(menu: Menu, dish_ids: list[str], edited_group: OptionGroup) -> list[Option]:
    """Returns the options, except dishes, of the other single-choice groups of `dish_ids`."""
    sizes = {
        option.id: option
        for dish_id in dish_ids
        for group in menu.get_option_groups(menu.dish_by_id[dish_id])
        if group.max_count == 1 and group is not edited_group
        for option in group.options
        if not option.item
    }
    return list(sizes.values())


def _get_dish_references(menu: Menu) -> dict[str, str]:
    """Maps each dish id to text that `find_dish` resolves: the name, or the id if ambiguous."""
    name_counts = Counter(normalize_text(dish.name) for dish in menu.dishes)
    return {
        dish.id: dish.name
        if name_counts[normalize_text(dish.name)] == 1 and dish.name not in menu.dish_by_id
        else dish.id
        for dish in menu.dishes
    }


def _get_group_fields(group: OptionGroup) -> dict[str, Any]:
    """Returns the stored values in the representation that `_read_group_fields` produces."""
    return {
        "name": group.name,
        "translations": group.translations,
        "min": group.min_count,
        "max": group.max_count,
        "free": group.free,
        "halves": group.halves,
        **_split_availability(group.options),
    }


def _read_group_fields(form: FormFields, menu: Menu) -> dict[str, Any]:
    options = (_read_option(row, menu) for row in form.get_rows("option"))
    return {
        "name": form.get_text("name"),
        "translations": parse_translation_fields(form),
        "min": form.get_integer("min") or 0,
        "max": form.get_integer("max"),
        "free": form.get_integer("free") or 0,
        "halves": "halves" in form,
        **_split_availability(tuple(filter(None, options))),
    }


def _split_availability(options: tuple[Option, ...]) -> dict[str, Any]:
    """Makes each saved option's `available` a field, because staff change it during service."""
    return {
        "options": tuple(replace(each, available=True) if each.id else each for each in options),
        **{f"available.{each.id}": each.available for each in options if each.id},
    }


def _apply_group_fields(group: OptionGroup, fields: dict[str, Any]) -> OptionGroup:
    end_times = {option.id: option.sold_out_until for option in group.options}
    options = tuple(
        replace(
            option,
            available=fields.get(f"available.{option.id}", option.available),
            sold_out_until=end_times.get(option.id),
        )
        for option in fields["options"]
    )
    values = {name: fields[name] for name in ("name", "translations", "free", "halves")}
    return replace(group, options=options, **values).replace_limits(fields["min"], fields["max"])


def _read_option(row: FormFields, menu: Menu) -> Option | None:
    """Returns None for a blank row, and for a saved option whose name was cleared."""
    name, dish_reference = row.get_text("name"), row.get_text("item")
    if row.get_raw("id") and not name:
        return None
    with prefix_errors(name or "New option"):
        dish = menus.find_dish(menu, dish_reference) if dish_reference else None
        option = Option(
            id=row.get_raw("id"),
            item=dish.id if dish else "",
            default="default" in row,
            available="sold_out" not in row,
            prices=_read_size_prices(row, menu.currency),
            **parse_food_fields(row, row.get_text("price") or "0", menu.currency),
        )
    if name or dish:
        return replace(option, name=name or dish.name) if dish else option
    if option != _NEW_OPTION:
        raise UserFacingError("A new option has a price or other details, but no name.")
    return None


def _read_size_prices(row: FormFields, currency: str) -> dict[str, int]:
    """Reads the non-empty inputs named `prices.<URL-encoded option id>`."""
    return {
        unquote(key.removeprefix("prices.")): parse_money_field("Price by size", text, currency)
        for key in row.values
        if key.startswith("prices.") and (text := row.get_text(key))
    }
