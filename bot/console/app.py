"""The console as an ASGI application."""

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.console.auth_middleware import AuthMiddleware
from bot.console.pages import (
    accounts,
    chat_links,
    delivery_zones,
    dish_editor,
    feedback,
    login,
    menu,
    onboarding,
    option_editor,
    order_board,
    order_editor,
    payments,
    promotions,
    revenue,
    shop_settings,
)
from bot.console.templating import STATIC_DIRECTORY
from bot.settings import Settings
from restaurant.service.application import Application

_PAGE_MODULES = (
    login,
    onboarding,
    order_board,
    order_editor,
    menu,
    dish_editor,
    option_editor,
    promotions,
    feedback,
    revenue,
    shop_settings,
    delivery_zones,
    payments,
    chat_links,
    accounts,
)
PAGES = [page for module in _PAGE_MODULES for page in module.pages]

_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # The setup link carries its token.
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # Pages hold customers' addresses, and tablets are shared.
}


def create_console(application: Application, settings: Settings) -> Starlette:
    """To be mounted at /console, beside the chat's /static and /photos."""
    middleware = AuthMiddleware(application, settings)
    return Starlette(
        routes=[
            *map(middleware.create_route, PAGES),
            Mount("/static", StaticFiles(directory=STATIC_DIRECTORY)),
        ],
        middleware=[Middleware(_add_security_headers)],
    )


def _add_security_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped_app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SECURITY_HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped_app
