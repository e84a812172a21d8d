"""Daily revenue, a day's orders, and the order export."""

from datetime import date, timedelta
from itertools import chain

from starlette.responses import Response

from bot.console.request_context import RequestContext, create_download_response
from bot.console.routing import PageRouter, ThreadPool
from restaurant.importing.table_reader import format_csv
from restaurant.ordering.shop import Restaurant
from restaurant.service.reports import revenue

DEFAULT_PERIOD_DAYS = 30

pages = PageRouter()


@pages.get("/r/{restaurant}/takings", thread_pool=ThreadPool.LONG_RUNNING)
def show_daily_revenue(context: RequestContext, restaurant: Restaurant) -> Response:
    since, until = _parse_date_range(context, restaurant)
    with context.application.begin_read() as unit:
        days, period_revenue = revenue.compute_daily_revenue(unit, restaurant, since, until)
        orders = (
            list(revenue.list_orders_in_period(unit, restaurant, since, until))
            if since == until
            else []
        )
    return context.render_page(
        "revenue.html",
        since=since,
        until=until,
        days=days,
        period_revenue=period_revenue,
        orders=orders,
    )


@pages.get("/r/{restaurant}/orders.csv", thread_pool=ThreadPool.LONG_RUNNING)
def export_orders(context: RequestContext, restaurant: Restaurant) -> Response:
    since, until = _parse_date_range(context, restaurant)
    with context.application.begin_read() as unit:
        orders = revenue.list_orders_in_period(unit, restaurant, since, until)
        rows = (revenue.build_export_row(unit, order, restaurant) for order in orders)
        text = format_csv(chain([revenue.EXPORT_COLUMNS], rows))
    return create_download_response(text, f"orders-{since}-to-{until}.csv")


def _parse_date_range(context: RequestContext, restaurant: Restaurant) -> tuple[date, date]:
    until = context.query.get_date("until") or context.get_local_date(restaurant)
    return context.query.get_date("since") or until - timedelta(days=DEFAULT_PERIOD_DAYS - 1), until
