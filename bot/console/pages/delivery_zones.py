"""A shop's delivery zones, each in a form of its own."""

from starlette.responses import Response

from bot.console.concurrent_edits import compute_versions, merge_edits
from bot.console.request_context import RequestContext
from bot.console.routing import PageRouter
from restaurant.errors import UserFacingError
from restaurant.ordering.shop import Restaurant
from restaurant.service import delivery_zones, restaurants, shop_settings

_FIELDS = ("zone", "fee", "minimum", "radius_km", "postcodes", "minutes")
_EMPTY_ZONE = dict.fromkeys(_FIELDS, "")

pages = PageRouter()


@pages.get("/r/{restaurant}/zones")
def show_zones(context: RequestContext, restaurant: Restaurant) -> Response:
    zones = [*_list_zones(restaurant), _EMPTY_ZONE]
    return context.render_page("zones.html", zones=zones, compute_versions=compute_versions)


@pages.post("/r/{restaurant}/zones")
def save_zone(context: RequestContext, restaurant: Restaurant) -> Response:
    submitted = {name: context.form.get_text(name) for name in _FIELDS}
    name = " ".join(submitted["zone"].split())
    if not name:
        raise UserFacingError("A delivery zone needs a name.")
    with context.application.begin_transaction() as unit:
        restaurant = restaurants.lock_restaurant(unit, restaurant.id)
        zones = {zone["zone"].casefold(): zone for zone in _list_zones(restaurant)}
        if "is_new" in context.form and name.casefold() in zones:
            raise UserFacingError(f"There is already a delivery zone called {name!r}.")
        merged = merge_edits(context.form, zones.get(name.casefold(), submitted), submitted)
        changes = {f"delivery_{field}": text for field, text in merged.items()}
        if restaurant.shop.suspended_delivery:
            changes["delivery"] = "no"
        shop_settings.update_settings(unit, restaurant.id, changes)
    return context.redirect_to(f"/r/{restaurant.id}/zones", f"The zone {name} is saved.")


@pages.post("/r/{restaurant}/zones/remove")
def remove_zone(context: RequestContext, restaurant: Restaurant) -> Response:
    name = context.form.get_text("zone")
    with context.application.begin_transaction() as unit:
        shop_settings.update_settings(unit, restaurant.id, {"removed_zone": name})
    return context.redirect_to(f"/r/{restaurant.id}/zones", f"The zone {name} is removed.")


def _list_zones(restaurant: Restaurant) -> list[dict[str, str]]:
    shop = restaurant.shop
    has_zones = shop.delivery or shop.suspended_delivery
    return delivery_zones.format_zones(shop, restaurant.menu.currency) if has_zones else []
