"""One request to the console, as a page's handler sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any
from urllib.parse import quote, unquote

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from bot.console.templating import render_template
from bot.model_status import ModelStatus
from bot.settings import Settings
from restaurant.errors import UserFacingError
from restaurant.ordering.shop import Restaurant
from restaurant.service.application import Application
from restaurant.service.auth.accounts import Account, hash_token
from restaurant.service.auth.sessions import SESSION_TTL
from restaurant.service.reports.periods import validate_day

ROOT_PATH = "/console"
SESSION_COOKIE = "sufra_console"
FLASH_COOKIE = "sufra_notice"
_MAX_FLASH_LENGTH = 300  # Encoded, it still fits a cookie.
_MEDIA_TYPES = {
    "csv": "text/csv",
    "html": "text/html",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class NotFoundError(UserFacingError):
    """Also raised for another restaurant's resource, so that its existence is not revealed."""

    def __init__(self, message: str = "There is no such page here.") -> None:
        super().__init__(message)


@dataclass(frozen=True)
class Upload:
    filename: str
    data: bytes


@dataclass(frozen=True)
class FormFields:
    """A submitted form, or a query string."""

    values: QueryParams = field(default_factory=QueryParams)
    uploads: Mapping[str, Upload] = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def get_raw(self, name: str) -> str:
        return self.values.get(name, "")

    def get_text(self, name: str) -> str:
        return self.get_raw(name).strip()

    def get_list(self, name: str) -> list[str]:
        return [value.strip() for value in self.values.getlist(name)]

    def get_rows(self, name: str) -> list[FormFields]:
        """Groups fields such as `<name>.0.price` by row, and strips their prefixes."""
        rows: dict[str, list[tuple[str, str]]] = {}
        for key, value in self.values.multi_items():
            match key.split(".", 2):
                case [prefix, row, rest] if prefix == name:
                    rows.setdefault(row, []).append((rest, value))
        return [FormFields(QueryParams(row)) for row in rows.values()]

    def get_integer(self, name: str) -> int | None:
        text = self.get_text(name)
        if text and not (text.isdecimal() and len(text) <= 9):
            raise UserFacingError(f"{text[:20]!r} is not a whole number.")
        return int(text) if text else None

    def get_date(self, name: str) -> date | None:
        text = self.get_text(name)
        try:
            return validate_day(date.fromisoformat(text)) if text else None
        except ValueError:
            raise UserFacingError(f"{text[:20]!r} is not a date. Write it as 2027-03-05.") from None


@dataclass
class RequestContext:
    request: Request
    application: Application
    settings: Settings
    token: str  # From the cookie. `csrf` derives from it, even before a login.
    account: Account | None = None
    restaurants: dict[int, Restaurant] = field(default_factory=dict)  # Those the account may see.
    restaurant: Restaurant | None = None  # From the URL path.
    form: FormFields = field(default_factory=FormFields)

    @property
    def is_encoder_missing(self) -> bool:
        return self.application.get_singleton(ModelStatus).is_encoder_missing

    @property
    def query(self) -> FormFields:
        return FormFields(self.request.query_params)

    @property
    def user(self) -> Account:
        assert self.account is not None, "`account` is None, which only a public page allows."
        return self.account

    @property
    def csrf(self) -> str:
        return hash_token(f"csrf:{self.token}")

    @property
    def client_address(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def base_url(self) -> str:
        """The public URL of this server."""
        url = self.request.url
        return self.settings.public_url or f"{url.scheme}://{url.netloc}"

    @property
    def is_fetch_request(self) -> bool:
        """Whether console.js sent it, in which case an error is shown inside the form."""
        return self.request.headers.get("x-requested-with") == "fetch"

    def get_local_date(self, restaurant: Restaurant) -> date:
        return restaurant.shop.get_local_date(self.application.clock())

    def render_page(self, template: str, status: int = 200, /, **values: Any) -> Response:
        notice = unquote(self.request.cookies.get(FLASH_COOKIE, ""))
        html = render_template(
            template, context=self, restaurant=self.restaurant, notice=notice, **values
        )
        response = HTMLResponse(html, status)
        if notice:
            self._set_cookie(response, FLASH_COOKIE, "", seconds=0)
        # A cross-site POST has no cookie. Setting a new one would end the user's session.
        if self.request.method == "GET":
            self.set_session_cookie(response, self.token)
        return response

    def redirect_to(self, path: str, notice: str = "") -> Response:
        """Redirects to `path` under the console, where `notice` is shown once."""
        if self.is_fetch_request:
            return self._set_flash_message(
                notice, Response(None, 204, {"Location": ROOT_PATH + path})
            )
        return self._set_flash_message(notice, RedirectResponse(ROOT_PATH + path, 303))

    def redirect_back(self, path: str, notice: str = "") -> Response:
        """Reloads the form's page or, without JavaScript, redirects to `path`."""
        if self.is_fetch_request:
            return self._set_flash_message(notice, Response(None, 204))
        return self.redirect_to(path, notice)

    def set_session_cookie(self, response: Response, token: str) -> Response:
        self._set_cookie(response, SESSION_COOKIE, token, int(SESSION_TTL.total_seconds()))
        return response

    def _set_flash_message(self, notice: str, response: Response) -> Response:
        if notice:
            self._set_cookie(response, FLASH_COOKIE, quote(notice[:_MAX_FLASH_LENGTH]), seconds=60)
        return response

    def _set_cookie(self, response: Response, name: str, value: str, seconds: int) -> None:
        secure = self.request.url.scheme == "https" or self.base_url.startswith("https:")
        response.set_cookie(
            name, value, seconds, path=ROOT_PATH, secure=secure, httponly=True, samesite="lax"
        )


def create_download_response(content: str | bytes, filename: str) -> Response:
    """`filename` is not escaped, so it must not contain user input."""
    extension = filename.rpartition(".")[2]
    if extension == "csv" and isinstance(content, str):
        content = content.encode("utf-8-sig")  # Without a BOM, Excel does not read it as UTF-8.
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(content, media_type=_MEDIA_TYPES[extension], headers=headers)
