"""The menu overview, its export, and its upload with a preview."""

import base64

from starlette.responses import Response

from bot.console.request_context import RequestContext, Upload, create_download_response
from bot.console.routing import AccessPolicy, PageRouter, ThreadPool
from restaurant.errors import UserFacingError
from restaurant.importing import menu_export
from restaurant.importing.menu_spreadsheet import SpreadsheetOptions
from restaurant.importing.menu_validation import list_dangling_references
from restaurant.importing.merging.changes import Consent
from restaurant.importing.merging.formatting import format_prices
from restaurant.importing.normalization import normalize_text
from restaurant.importing.parse_result import MenuParseResult
from restaurant.importing.price_cells import PriceUnit
from restaurant.ordering.menu import Dish
from restaurant.ordering.shop import Restaurant
from restaurant.service import menu_import, restaurants, stock
from restaurant.service.application import UnitOfWork
from restaurant.service.menu_conflicts import find_diet_tag_conflicts, find_halal_conflicts

MAX_UPLOAD_MEGABYTES = 10
MAX_LISTED_DISHES = 300  # Dishes on one page. The search finds the rest.

pages = PageRouter()


@pages.get("/r/{restaurant}/menu")
def show_menu(context: RequestContext, restaurant: Restaurant) -> Response:
    menu, search_text = restaurant.menu, normalize_text(context.query.get_text("find"))
    only_undeclared = "undeclared" in context.query
    matches = [
        dish
        for dish in menu.dishes
        if not (only_undeclared and dish.allergens is not None)
        and (not search_text or search_text in normalize_text(f"{dish.name} {dish.category}"))
    ]
    categories: dict[str, list[Dish]] = {}
    for dish in matches[:MAX_LISTED_DISHES]:
        categories.setdefault(dish.category, []).append(dish)
    with context.application.begin_read() as unit:
        portions = stock.get_counts(unit, restaurant)
    return context.render_page(
        "menu.html",
        categories=categories,
        dangling_references=list_dangling_references(menu),
        unlisted_count=max(0, len(matches) - MAX_LISTED_DISHES),
        portions=portions,
        conflicts=[
            *find_halal_conflicts(menu, context.get_local_date(restaurant)),
            *find_diet_tag_conflicts(menu),
        ],
    )


@pages.get("/r/{restaurant}/menu.json", thread_pool=ThreadPool.LONG_RUNNING)
def export_json(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_transaction() as unit:
        export_id = menu_import.record_export(unit, restaurant)
    return create_download_response(
        menu_export.export_json(restaurant.menu, export_id), "menu.json"
    )


@pages.get("/r/{restaurant}/menu.xlsx", thread_pool=ThreadPool.LONG_RUNNING)
def export_workbook(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_transaction() as unit:
        export_id = menu_import.record_export(unit, restaurant)
    return create_download_response(
        menu_export.export_xlsx(restaurant.menu, export_id), "menu.xlsx"
    )


@pages.get("/template.xlsx", AccessPolicy.ANY_ACCOUNT, ThreadPool.LONG_RUNNING)
def download_template(context: RequestContext) -> Response:
    currencies = (restaurant.menu.currency for restaurant in context.restaurants.values())
    return create_download_response(
        menu_export.export_xlsx(menu_export.create_template_menu(next(currencies, "GBP"))),
        "template.xlsx",
    )


@pages.get("/new")
@pages.get("/r/{restaurant}/upload")
def show_upload_form(context: RequestContext, restaurant: Restaurant | None = None) -> Response:
    return context.render_page("upload.html", error="", megabytes=MAX_UPLOAD_MEGABYTES)


@pages.post("/new", thread_pool=ThreadPool.LONG_RUNNING)
@pages.post("/r/{restaurant}/upload", thread_pool=ThreadPool.LONG_RUNNING)
def preview_import(context: RequestContext, restaurant: Restaurant | None = None) -> Response:
    """Stores nothing. The preview's form carries the file back, so any worker can finish."""
    try:
        if not (upload := context.form.uploads.get("file")):
            raise UserFacingError("Choose a menu file.")
        return _render_preview(context, upload, _parse_upload(context, upload))
    except UserFacingError as error:
        return context.render_page(
            "upload.html", 400, error=str(error), megabytes=MAX_UPLOAD_MEGABYTES
        )


@pages.post("/new/import", thread_pool=ThreadPool.LONG_RUNNING)
@pages.post("/r/{restaurant}/upload/import", thread_pool=ThreadPool.LONG_RUNNING)
def import_menu(context: RequestContext, restaurant: Restaurant | None = None) -> Response:
    try:
        upload = Upload(
            context.form.get_text("filename"), base64.b64decode(context.form.get_text("content"))
        )
    except ValueError:
        raise UserFacingError("The file did not arrive whole. Upload it again.") from None
    parse_result = _parse_upload(context, upload)
    accepted = frozenset(kind for kind in Consent if kind in context.form.get_list("accept"))
    digest = context.form.get_text("digest")
    try:
        with context.application.begin_transaction() as unit:
            outcome = menu_import.import_menu(
                unit, _get_restaurant_name(context, unit), parse_result, accepted, digest
            )
            saved = restaurants.require_restaurant(unit, outcome.name)
    except menu_import.StalePreviewError as error:
        return _render_preview(context, upload, parse_result, f"{error} Check the changes again.")
    notice = "The menu is saved, and can be ordered now."
    if count := sum(change.consent not in (None, *accepted) for change in outcome.changes):
        notice += f" Changes that you did not accept were not applied: {count:,}."
    return context.redirect_to(f"/r/{saved.id}/{'start' if outcome.is_new else 'menu'}", notice)


def _render_preview(
    context: RequestContext, upload: Upload, parse_result: MenuParseResult, error: str = ""
) -> Response:
    with context.application.begin_read() as unit:
        outcome = menu_import.preview_import(
            unit, _get_restaurant_name(context, unit), parse_result
        )
    return context.render_page(
        "preview.html",
        409 if error else 200,
        error=error,
        parse_result=parse_result,
        outcome=outcome,
        format_prices=format_prices,
        filename=upload.filename,
        content=base64.b64encode(upload.data).decode(),
        max_listed_dishes=MAX_LISTED_DISHES,
    )


def _parse_upload(context: RequestContext, upload: Upload) -> MenuParseResult:
    if len(upload.data) > MAX_UPLOAD_MEGABYTES * 2**20:
        raise UserFacingError(f"A menu file may be up to {MAX_UPLOAD_MEGABYTES} MB.")
    current_currency = context.restaurant.menu.currency if context.restaurant else None
    currency = context.form.get_text("currency") or None
    unit = next((each for each in PriceUnit if each == context.form.get_text("price_unit")), None)
    options = SpreadsheetOptions(unit, context.form.get_text("allergen_codes"))
    return menu_import.read_menu_file(
        upload.data, upload.filename, currency, default_currency=current_currency, options=options
    )


def _get_restaurant_name(context: RequestContext, unit: UnitOfWork) -> str:
    """Only the URL path can name an existing restaurant, so a new one never replaces a menu."""
    if context.restaurant:
        return context.restaurant.name
    name = context.form.get_text("name")
    if not name:
        raise UserFacingError("Give the restaurant's name.")
    if existing := restaurants.find_restaurant(unit, name):
        raise UserFacingError(f"That names {existing.name}. Upload to it from its own menu page.")
    return name
