"""Editing one dish."""

from typing import Any

from starlette.responses import Response

from bot.console.concurrent_edits import compute_versions, merge_edits
from bot.console.food_fields import list_editor_languages, parse_food_fields
from bot.console.request_context import FormFields, NotFoundError, RequestContext
from bot.console.routing import PageRouter
from restaurant.diet.allergens import Allergen
from restaurant.errors import UserFacingError
from restaurant.ordering.menu import NUTRIENTS, TASTES, DietTag, Dish, Meal, Menu
from restaurant.ordering.shop import Restaurant
from restaurant.service import availability, menus, photos, restaurants, stock
from restaurant.service.menu_conflicts import find_dish_tag_conflicts

_NEW_DISH = Dish(id="", name="")
_FORM_CHOICES = {
    "allergens": list(Allergen),
    "meals": list(Meal),
    "diets": list(DietTag),
    "nutrients": NUTRIENTS,
    "list_editor_languages": list_editor_languages,
}

pages = PageRouter()


@pages.get("/r/{restaurant}/dish")
def show_dish_form(context: RequestContext, restaurant: Restaurant) -> Response:
    dish = _get_dish(restaurant.menu, context.query)
    with context.application.begin_read() as unit:
        portions = stock.get_counts(unit, restaurant).get(dish.id)
    tastes = dict(zip(TASTES, _get_slider_positions(dish), strict=True))
    versions = compute_versions(_get_dish_fields(dish, portions))
    values = {"portions": portions, "tastes": tastes, "versions": versions}
    conflicts = find_dish_tag_conflicts(restaurant.menu, dish)
    return context.render_page(
        "dish.html", dish=dish, conflicts=conflicts, **values, **_FORM_CHOICES
    )


@pages.post("/r/{restaurant}/dish")
def save_dish(context: RequestContext, restaurant: Restaurant) -> Response:
    form, upload = context.form, context.form.uploads.get("photo")
    jpeg = photos.convert_to_jpeg(upload.data) if upload else None
    with context.application.begin_transaction() as unit:
        menu = restaurants.lock_restaurant(unit, restaurant.id).menu
        dish = _get_dish(menu, form)
        current = _get_dish_fields(dish, stock.get_counts(unit, restaurant).get(dish.id))
        submitted = _read_dish_fields(form, menu)
        if jpeg or "no_photo" in form:
            submitted["photo"] = photos.store_photo(unit, jpeg) if jpeg else ""
        fields = merge_edits(form, current, submitted)
        portions = fields.pop("portions")
        dish = _apply_dish_fields(dish, fields, estimate_tastes="estimate" in form)
        dish = menus.save_dish(unit, restaurant.id, dish)
        if portions != current["portions"]:
            stock.set_count(unit, restaurant, dish.id, portions)
    return context.redirect_to(f"/r/{restaurant.id}/menu", f"{dish.name} is saved.")


@pages.post("/r/{restaurant}/dish/available")
def set_available(context: RequestContext, restaurant: Restaurant) -> Response:
    available = "available" in context.form
    with context.application.begin_transaction() as unit:
        out_of_stock = stock.find_out_of_stock(unit, restaurant)
        until = availability.get_end_time(unit, restaurant, "until_opening" in context.form)
        dish = menus.set_available(
            unit, restaurant.id, context.form.get_raw("id"), available, until
        )
    ending = availability.format_end_time(unit, restaurant, dish.sold_out_until)
    notice = f"{dish.name} is {'back on' if available else 'sold out'}{ending}."
    if available and dish.id in out_of_stock:
        notice += f" {unit.responses('utter_desk_count_dropped')}"
    return context.redirect_back(f"/r/{restaurant.id}/menu", notice)


@pages.post("/r/{restaurant}/option/available")
def set_option_available(context: RequestContext, restaurant: Restaurant) -> Response:
    available, name = "available" in context.form, context.form.get_text("option")
    with context.application.begin_transaction() as unit:
        until = availability.get_end_time(unit, restaurant, "until_opening" in context.form)
        name = availability.set_option_available(unit, restaurant.id, name, available, until)
    ending = availability.format_end_time(unit, restaurant, until)
    notice = f"{name} is back on." if available else f"{name} is sold out{ending}."
    return context.redirect_back(f"/r/{restaurant.id}/menu", notice)


@pages.post("/r/{restaurant}/dish/remove")
def remove_dish(context: RequestContext, restaurant: Restaurant) -> Response:
    dish = _get_dish(restaurant.menu, context.form)
    with context.application.begin_transaction() as unit:
        menus.remove_dish(unit, restaurant.id, dish.id)
    return context.redirect_to(f"/r/{restaurant.id}/menu", f"{dish.name} is off the menu.")


def _get_dish(menu: Menu, fields: FormFields) -> Dish:
    if dish := ({"": _NEW_DISH} | menu.dish_by_id).get(fields.get_raw("id")):
        return dish
    raise NotFoundError("That dish is no longer on the menu.")


def _get_dish_fields(dish: Dish, portions: int | None) -> dict[str, Any]:
    """Returns the stored values in the representation that `_read_dish_fields` produces."""
    return vars(dish) | {
        "meals": frozenset(dish.meals),
        "option_groups": dict.fromkeys(dish.option_groups),
        "tastes": _get_slider_positions(dish),
        "portions": portions,
    }


def _read_dish_fields(form: FormFields, menu: Menu) -> dict[str, Any]:
    return parse_food_fields(form, form.get_text("price"), menu.currency) | {
        "category": form.get_text("category"),
        "description": form.get_text("description"),
        "hours": form.get_text("hours"),
        "diets": tuple(tag for tag in DietTag if tag.value in form.get_list("diets")),
        "nutrition": {
            name: _parse_number(form.get_text(name)) for name in NUTRIENTS if form.get_text(name)
        },
        "meals": frozenset(meal for meal in Meal if meal.value in form.get_list("meals")),
        "option_groups": dict.fromkeys(form.get_list("groups")),
        "tastes": tuple(form.get_integer(taste) or 0 for taste in TASTES),
        "portions": form.get_integer("portions"),
    }


def _apply_dish_fields(dish: Dish, fields: dict[str, Any], *, estimate_tastes: bool) -> Dish:
    sliders, group_ids = fields["tastes"], fields["option_groups"]
    ordered_ids = dict.fromkeys([*dish.option_groups, *group_ids])  # Existing groups come first.
    converted: dict[str, Any] = {
        "meals": tuple(meal for meal in Meal if meal in fields["meals"]),
        "option_groups": tuple(id for id in ordered_ids if id in group_ids),
        "tastes": None if estimate_tastes else dish.tastes,
    }
    if not estimate_tastes and sliders != _get_slider_positions(dish):
        converted |= {"tastes": sliders if any(sliders) else None, "tastes_estimated": False}
    return Dish(**fields | converted)


def _get_slider_positions(dish: Dish) -> tuple[int, ...]:
    return tuple(round(100 * share) for share in dish.tastes or [0] * len(TASTES))


def _parse_number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise UserFacingError(f"{text[:20]!r} is not a number.") from None
