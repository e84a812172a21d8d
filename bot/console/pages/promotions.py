"""Listing, editing and removing a menu's promotions."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from starlette.responses import Response

from bot.console.concurrent_edits import compute_versions, merge_edits
from bot.console.food_fields import parse_money_field
from bot.console.request_context import FormFields, NotFoundError, RequestContext
from bot.console.routing import PageRouter
from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing.menu_validation import list_dangling_references, validate_promotion
from restaurant.importing.price_parser import parse_number
from restaurant.ordering.menu import Menu, Promotion
from restaurant.ordering.shop import Restaurant
from restaurant.service import restaurants

_NEW_PROMOTION = Promotion(name="")

pages = PageRouter()


@pages.get("/r/{restaurant}/promotions")
def list_promotions(context: RequestContext, restaurant: Restaurant) -> Response:
    dishes = restaurant.menu.dish_by_id
    return context.render_page(
        "promotions.html",
        today=context.get_local_date(restaurant),
        dish_names_by_promotion={
            promotion.name: [dishes[id].name for id in promotion.items if id in dishes]
            for promotion in restaurant.menu.promotions
        },
    )


@pages.get("/r/{restaurant}/promotion")
def show_promotion_form(context: RequestContext, restaurant: Restaurant) -> Response:
    promotion = _get_promotion(restaurant.menu, context.query)
    # Categories match in any letter case. A checkbox's value keeps the promotion's spelling.
    spellings = (*filter(None, restaurant.menu.categories), *promotion.categories)
    return context.render_page(
        "promotion.html",
        promotion=promotion,
        categories={category.casefold(): category for category in spellings}.values(),
        versions=compute_versions(_get_promotion_fields(promotion)),
    )


@pages.post("/r/{restaurant}/promotion")
def save_promotion(context: RequestContext, restaurant: Restaurant) -> Response:
    form = context.form

    def change(menu: Menu) -> Menu:
        old = _get_promotion(menu, form)
        submitted = _read_promotion_fields(form, menu.currency)
        new = _build_promotion(merge_edits(form, _get_promotion_fields(old), submitted))
        _validate_targets(menu, old, new)
        promotions = {each.name: each for each in menu.promotions} | {old.name: new}
        return replace(menu, promotions=tuple(promotions.values()))

    with context.application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, change)
    return context.redirect_to(f"/r/{restaurant.id}/promotions", "The promotion is saved.")


@pages.post("/r/{restaurant}/promotion/remove")
def remove_promotion(context: RequestContext, restaurant: Restaurant) -> Response:
    def change(menu: Menu) -> Menu:
        removed = _get_promotion(menu, context.form)
        return replace(menu, promotions=tuple(p for p in menu.promotions if p is not removed))

    with context.application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, change)
    return context.redirect_to(f"/r/{restaurant.id}/promotions", "The promotion is removed.")


def _get_promotion(menu: Menu, fields: FormFields) -> Promotion:
    """The `id` field is the stored name, or empty for a new promotion."""
    for promotion in (_NEW_PROMOTION, *menu.promotions):
        if promotion.name == fields.get_raw("id"):
            return promotion
    raise NotFoundError("That promotion has been renamed or removed.")


def _get_promotion_fields(promotion: Promotion) -> dict[str, Any]:
    """Returns the stored values in the representation that `_read_promotion_fields` produces."""
    fields = vars(promotion) | {
        "items": dict.fromkeys(promotion.items),
        "categories": dict.fromkeys(promotion.categories),
    }
    fields["discount"] = fields.pop("percent"), fields.pop("amount")
    return fields


def _read_promotion_fields(form: FormFields, currency: str) -> dict[str, Any]:
    return {
        **{name: form.get_text(name) for name in ("name", "code", "hours")},
        **{name: dict.fromkeys(form.get_list(name)) for name in ("items", "categories")},
        "discount": _read_discount(form, currency),
        "minimum": parse_money_field("Minimum order", form.get_text("minimum") or "0", currency),
        "expires": form.get_date("expires"),
        "once_per_customer": "once_per_customer" in form,
    }


def _read_discount(form: FormFields, currency: str) -> tuple[Decimal, int]:
    """Returns `percent` and `amount`, which merge as one field because only one may be set."""
    text = form.get_text("discount")
    if form.get_text("unit") == "amount":
        discount = Decimal(0), parse_money_field("Discount", text, currency)
    else:
        with prefix_errors("Discount"):
            discount = parse_number(text.removesuffix("%").replace(",", ".")), 0
    if not any(discount):
        raise UserFacingError("The discount must be above zero.")
    return discount


def _build_promotion(fields: dict[str, Any]) -> Promotion:
    values = fields.copy()
    values.update({name: tuple(fields[name]) for name in ("items", "categories")})
    percent, amount = values.pop("discount")
    return validate_promotion(Promotion(percent=percent, amount=amount, **values))


def _validate_targets(menu: Menu, old: Promotion, new: Promotion) -> None:
    """Refuses a newly selected dish or category that was removed while the form was open."""
    added = replace(
        new,
        items=tuple(id for id in new.items if id not in old.items),
        categories=tuple(name for name in new.categories if name not in old.categories),
    )
    if problems := list_dangling_references(Menu(menu.currency, menu.dishes, promotions=(added,))):
        raise UserFacingError(problems[0])
