"""Routes for the chat page, the widget's demo page, photos and static files."""

from html import escape
from pathlib import Path
from secrets import token_urlsafe

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from bot.channels.database import run_read_transaction
from bot.channels.web.chat_page_strings import serialize_page_strings
from bot.settings import Settings
from bot.widget_snippet import render_widget_snippet
from restaurant.service import photos, restaurants
from restaurant.service.application import Application

STATIC_DIRECTORY = Path(__file__).parents[2] / "static"
_HEADERS = {
    "Cache-Control": "no-cache",  # Revalidated on each use, so an upgrade applies immediately.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_CHAT_CSP = (
    "script-src 'self'; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'"
)
# The widget writes its own styles, icons and font into the page.
_WIDGET_CSP = "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:"


class _StaticFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


def create_page_routes(application: Application, settings: Settings) -> list[BaseRoute]:
    chat_html = (Path(__file__).parent / "chat.html").read_text("utf-8")
    chat_html = chat_html.format(languages=serialize_page_strings())
    widget_html = (Path(__file__).parent / "widget.html").read_text("utf-8")
    frame_ancestors = " ".join(["'self'", *sorted(settings.origins)])

    def create_page_response(html: str, sources: str) -> Response:
        policy = (
            f"default-src 'none'; base-uri 'none'; form-action 'none'; connect-src 'self'; "
            f"frame-ancestors {frame_ancestors}; {sources}"
        )
        return HTMLResponse(html, headers={**_HEADERS, "Content-Security-Policy": policy})

    async def get_chat_page(request: Request) -> Response:
        return create_page_response(chat_html, _CHAT_CSP)

    async def get_widget_page(request: Request) -> Response:
        name = request.query_params.get("restaurant", "")
        restaurant = await run_read_transaction(application, restaurants.find_restaurant, name)
        base_url = settings.public_url or str(request.base_url).rstrip("/")
        nonce = token_urlsafe()
        html = widget_html.format(
            source=escape(render_widget_snippet(base_url, restaurant)),
            snippet=render_widget_snippet("/", restaurant).replace(
                "<script", f'<script nonce="{nonce}"'
            ),
        )
        return create_page_response(html, f"script-src 'nonce-{nonce}'; {_WIDGET_CSP}")

    async def get_photo(request: Request) -> Response:
        jpeg = await run_read_transaction(
            application, photos.load_photo, request.path_params["name"]
        )
        if jpeg is None:
            raise HTTPException(404)
        headers = {**_HEADERS, "Cache-Control": "public, max-age=31536000, immutable"}
        return Response(jpeg, headers=headers, media_type="image/jpeg")

    return [
        Route("/", get_chat_page),
        Route("/widget", get_widget_page),
        Route("/photos/{name}", get_photo),
        Mount("/static", _StaticFiles(directory=STATIC_DIRECTORY)),
    ]
