"""The feedback report as a page and as downloads, and turning a missed phrase into an alias."""

from urllib.parse import urlencode

from rapidfuzz import fuzz, process, utils
from starlette.responses import Response

from bot.console.report.formats import render_report
from bot.console.report.html import build_template_context
from bot.console.request_context import NotFoundError, RequestContext, create_download_response
from bot.console.routing import PageRouter, ThreadPool
from restaurant.errors import UserFacingError
from restaurant.ordering.menu import Menu
from restaurant.ordering.shop import Restaurant
from restaurant.service import menus
from restaurant.service.reports.feedback import build_feedback_report

_MIN_MATCH_SCORE = 80  # Out of 100.
_DOWNLOAD_FORMATS = ("html", "csv", "json")

pages = PageRouter()


@pages.get("/feedback", thread_pool=ThreadPool.LONG_RUNNING)
@pages.get("/r/{restaurant}/feedback", thread_pool=ThreadPool.LONG_RUNNING)
def show_feedback_report(context: RequestContext, restaurant: Restaurant | None = None) -> Response:
    query = context.query
    since, until = query.get_date("since"), query.get_date("until")
    dates = urlencode({"since": since or "", "until": until or ""})
    if restaurant is None and (restaurant_id := query.get_integer("restaurant")):
        return context.redirect_to(f"/r/{restaurant_id}/feedback?{dates}")
    format = query.get_text("format")
    if format and format not in _DOWNLOAD_FORMATS:
        raise NotFoundError("The report can be downloaded as html, csv or json.")

    with context.application.begin_read() as unit:
        report = build_feedback_report(unit, restaurant, since, until)
        if format:
            return create_download_response(
                render_report(unit, report, format), f"feedback.{format}"
            )
        values = build_template_context(unit, report)
    return context.render_page(
        "report/page.html", dates=dates, guess_dish_name=_guess_dish_name, **values
    )


@pages.post("/r/{restaurant}/aliases")
def add_alias(context: RequestContext, restaurant: Restaurant) -> Response:
    phrase, dish_name = context.form.get_text("phrase"), context.form.get_text("dish")
    if not dish_name:
        raise UserFacingError("Choose the dish that customers mean.")
    dish = menus.find_dish(restaurant.menu, dish_name)
    with context.application.begin_transaction() as unit:
        menus.add_alias(unit, restaurant.id, dish.id, phrase)
    notice = f"“{phrase}” now means {dish.name}."
    return context.redirect_back(f"/r/{restaurant.id}/feedback", notice)


def _guess_dish_name(phrase: str, menu: Menu) -> str:
    """Returns the name most similar to `phrase`, or "" if none reaches `_MIN_MATCH_SCORE`."""
    match = process.extractOne(
        phrase,
        [dish.name for dish in menu.dishes],
        scorer=fuzz.WRatio,
        processor=utils.default_process,
        score_cutoff=_MIN_MATCH_SCORE,
    )
    return match[0] if match else ""
