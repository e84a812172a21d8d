"""Entry points for customers and staff: QR codes, the widget's snippet and Telegram chats."""

from urllib.parse import urlsplit

import segno
from starlette.responses import Response

from bot.console.request_context import NotFoundError, RequestContext
from bot.console.routing import PageRouter, ThreadPool
from bot.widget_snippet import render_widget_snippet
from restaurant.ordering.shop import Restaurant
from restaurant.service import table_codes, telegram_links
from restaurant.service.staff import linked_chats

pages = PageRouter()


@pages.get("/r/{restaurant}/share")
def show_chat_links(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_read() as unit:
        telegram = telegram_links.build_customer_link(unit, restaurant.id)
    return context.render_page(
        "share.html",
        chat=f"{context.base_url}/?restaurant={restaurant.id}",
        is_local=urlsplit(context.base_url).hostname in ("localhost", "127.0.0.1", "::1"),
        telegram=telegram,
        snippet=render_widget_snippet(context.base_url, restaurant),
        qr_code=_render_qr_code,
    )


@pages.get("/r/{restaurant}/tables", thread_pool=ThreadPool.LONG_RUNNING)
def show_table_codes(context: RequestContext, restaurant: Restaurant) -> Response:
    """A printable sheet of QR codes, one a table, for the web chat or for Telegram."""
    is_telegram = "telegram" in context.query
    with context.application.begin_transaction() as unit:
        links = [
            telegram_links.build_customer_link(unit, restaurant.id, code)
            if is_telegram
            else f"{context.base_url}/?restaurant={restaurant.id}&table={code}"
            for code in table_codes.create_codes(unit, restaurant)
        ]
    return context.render_page(
        "tables.html", links=links, is_telegram=is_telegram, qr_code=_render_qr_code
    )


@pages.post("/r/{restaurant}/tables/revoke")
def revoke_table_codes(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_transaction() as unit:
        table_codes.revoke_codes(unit, restaurant)
    return context.redirect_to(f"/r/{restaurant.id}/share", "Print the new table codes.")


@pages.get("/r/{restaurant}/staff")
def list_staff_chats(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_read() as unit:
        chats = linked_chats.list_chats(unit, restaurant.id)
    return context.render_page("staff.html", chats=chats, code=None)


@pages.post("/r/{restaurant}/staff")
def create_link_code(context: RequestContext, restaurant: Restaurant) -> Response:
    """Only the code's digest is stored, so this is the one page that can show it."""
    with context.application.begin_transaction() as unit:
        code = linked_chats.create_link_code(unit, restaurant.id)
        link = telegram_links.build_staff_link(unit, code)
        chats = linked_chats.list_chats(unit, restaurant.id)
    values = {
        "code": code,
        "link": link,
        "minutes": linked_chats.CODE_TTL_MINUTES,
        "qr_code": _render_qr_code,
    }
    return context.render_page("staff.html", chats=chats, **values)


@pages.post("/r/{restaurant}/staff/unlink")
def unlink_staff_chat(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_transaction() as unit:
        chats = {chat.id: chat for chat in linked_chats.list_chats(unit, restaurant.id)}
        if not (chat := chats.get(context.form.get_raw("chat"))):
            raise NotFoundError("That chat is not linked to this restaurant.")
        linked_chats.unlink_chat(unit, chat.id)
    return context.redirect_to(f"/r/{restaurant.id}/staff", f"{chat.title} no longer gets tickets.")


def _render_qr_code(link: str) -> str:
    """Returns a data URI. The code is black on white in any theme, as scanners require."""
    return segno.make_qr(link, error="m").png_data_uri(scale=16, light="white")
