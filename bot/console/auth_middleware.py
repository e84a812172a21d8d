"""Checks every request's session, its access to the restaurant, and its CSRF token."""

import hmac
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from anyio import CapacityLimiter, to_thread
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from bot.console.request_context import (
    SESSION_COOKIE,
    FormFields,
    NotFoundError,
    RequestContext,
    Upload,
)
from bot.console.routing import AccessPolicy, PageRoute, ThreadPool
from bot.settings import Settings
from restaurant.errors import UserFacingError
from restaurant.service import order_lifecycle
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.auth import sessions
from restaurant.storage import help_requests
from restaurant.storage.database import DatabaseUnavailableError

MAX_REQUEST_BYTES = 20 * 2**20
MAX_PUBLIC_REQUEST_BYTES = 16 * 2**10
MAX_FIELDS = 15_000

_THREAD_COUNTS = {ThreadPool.DEFAULT: 8, ThreadPool.PASSWORD_HASHING: 2, ThreadPool.LONG_RUNNING: 1}
_TOKEN_PATTERN = re.compile(r"[\w-]{43}", re.ASCII)

# The path parameters besides `restaurant`. Each result's `restaurant_id` is checked against it.
_PATH_RESOLVERS: dict[str, Callable[[UnitOfWork, int], Any]] = {
    "order": order_lifecycle.find_order,
    "request": lambda unit, id: help_requests.find_open_request(unit.tx, id),
}


class LoginRequiredError(UserFacingError):
    pass


class ForbiddenError(UserFacingError):
    pass


_STATUS_CODES = {
    LoginRequiredError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    sessions.LoginThrottledError: 429,
    DatabaseUnavailableError: 503,
}


class AuthMiddleware:
    def __init__(self, application: Application, settings: Settings) -> None:
        self._application = application
        self._settings = settings
        self._thread_limiters = {
            pool: CapacityLimiter(count) for pool, count in _THREAD_COUNTS.items()
        }

    def create_route(self, page: PageRoute) -> Route:
        limit = (
            MAX_PUBLIC_REQUEST_BYTES if page.access is AccessPolicy.PUBLIC else MAX_REQUEST_BYTES
        )
        route = Route(
            page.path,
            partial(self._handle_request, page),
            methods=[page.method],
            max_body_size=limit,
        )
        names = route.param_convertors.keys()
        if names and not ("restaurant" in names and names <= {"restaurant", *_PATH_RESOLVERS}):
            raise TypeError(
                f"The parameters of {page.path} cannot be checked against a restaurant."
            )
        return route

    async def _handle_request(self, page: PageRoute, request: Request) -> Response:
        cookie = request.cookies.get(SESSION_COOKIE, "")
        token = cookie if _TOKEN_PATTERN.fullmatch(cookie) else sessions.generate_token()
        context = RequestContext(request, self._application, self._settings, token)
        try:
            path_objects = await to_thread.run_sync(
                _authorize_request, page, context, limiter=self._thread_limiters[ThreadPool.DEFAULT]
            )
            if page.method == "POST":
                context.form = await _parse_form(request)
                _check_csrf(context)
            handle = partial(page.handler, context, **path_objects)
            return await to_thread.run_sync(handle, limiter=self._thread_limiters[page.thread_pool])
        except UserFacingError as error:
            return _render_error(context, error)


def _authorize_request(page: PageRoute, context: RequestContext) -> dict[str, Any]:
    """Sets the account on `context`, and returns the resolved path parameters if it has access."""
    context.account = account = sessions.resume_session(context.application, context.token)
    if account is None:
        if page.access is AccessPolicy.PUBLIC:
            return {}
        raise LoginRequiredError("You have been logged out. Reload the page to log in again.")
    ids = {name: _parse_id(text) for name, text in context.request.path_params.items()}
    with context.application.begin_read() as unit:
        context.restaurants = {
            id: restaurant
            for id, restaurant in unit.restaurants.items()
            if account.is_owner or id == account.restaurant_id
        }
        if "restaurant" not in ids:
            if page.access is AccessPolicy.BY_PATH and not account.is_owner:
                raise ForbiddenError("Only an owner can do that.")
            return {}
        context.restaurant = restaurant = context.restaurants.get(ids.pop("restaurant"))
        path_objects = {name: _PATH_RESOLVERS[name](unit, id) for name, id in ids.items()}
    if restaurant is None or any(
        not each or each.restaurant_id != restaurant.id for each in path_objects.values()
    ):
        raise NotFoundError
    return {"restaurant": restaurant, **path_objects}


def _parse_id(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 15):
        raise NotFoundError
    return int(text)


async def _parse_form(request: Request) -> FormFields:
    texts, uploads = [], {}
    try:
        async with request.form(
            max_files=1, max_fields=MAX_FIELDS, max_part_size=MAX_REQUEST_BYTES
        ) as form:
            for name, value in form.multi_items():
                if isinstance(value, str):
                    texts.append((name, value.replace("\0", "")))  # PostgreSQL cannot store it.
                elif value.filename:
                    uploads[name] = Upload(value.filename, await value.read())
    except HTTPException as error:
        raise UserFacingError(f"The form could not be read: {error.detail}") from None
    return FormFields(QueryParams(texts), uploads)


def _check_csrf(context: RequestContext) -> None:
    # A sibling subdomain can set the cookie, and so the token, but not `Sec-Fetch-Site`.
    is_same_origin = context.request.headers.get("sec-fetch-site", "none") in (
        "same-origin",
        "none",
    )
    if not (
        is_same_origin
        and hmac.compare_digest(context.form.get_raw("csrf").encode(), context.csrf.encode())
    ):
        raise ForbiddenError("This form has expired. Reload the page and try again.")


def _render_error(context: RequestContext, error: UserFacingError) -> Response:
    status = _STATUS_CODES.get(type(error), 400)
    if context.is_fetch_request:
        return PlainTextResponse(str(error), status)
    if isinstance(error, LoginRequiredError):
        return context.redirect_to("/login")
    return context.render_page("error.html", status, message=str(error))
