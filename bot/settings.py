"""Reads the settings from environment variables."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from restaurant.errors import UserFacingError

_PACKAGED_PROJECT = Path(__file__).parent / "rasa_project"
# A wheel carries a copy of the Rasa project; a checkout has it at the top level.
RASA_PROJECT = _PACKAGED_PROJECT if _PACKAGED_PROJECT.is_dir() else Path(__file__).parent.parent

_ORIGIN_PATTERN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", re.ASCII)
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


@dataclass(frozen=True)
class Settings:
    home: Path
    database_url: str = field(default="", repr=False)
    api_token: str = field(default="", repr=False)
    telegram_token: str = field(default="", repr=False)
    telegram_api: str = "https://api.telegram.org/bot"
    stripe_api: str = "https://api.stripe.com"
    public_url: str = ""
    allowed_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ("127.0.0.1", "::1")
    message_days: int = 30
    encoder_directory: Path | None = None

    @property
    def origins(self) -> frozenset[str]:
        """The origins that may embed the widget or frame the chat page."""
        return frozenset(filter(None, (self.public_url, *self.allowed_origins)))

    @classmethod
    def from_environment(cls) -> Settings:
        public_url = _read_variable("PUBLIC_URL")
        encoder_directory = _read_variable("ENCODER_DIRECTORY")
        return cls(
            home=Path(_read_variable("HOME") or platformdirs.user_data_dir("sufra"))
            .expanduser()
            .absolute(),
            database_url=_read_variable("DATABASE_URL"),
            api_token=_read_variable("API_TOKEN"),
            telegram_token=_read_variable("TELEGRAM_TOKEN"),
            telegram_api=_read_variable("TELEGRAM_API") or cls.telegram_api,
            stripe_api=_read_variable("STRIPE_API").rstrip("/") or cls.stripe_api,
            public_url=public_url and _normalize_origin(public_url, "PUBLIC_URL"),
            allowed_origins=tuple(
                origin if origin == "*" else _normalize_origin(origin, "ALLOWED_ORIGINS")
                for origin in _read_list("ALLOWED_ORIGINS")
            ),
            trusted_proxies=_read_list("TRUSTED_PROXIES") or cls.trusted_proxies,
            message_days=_read_days("MESSAGE_DAYS") or cls.message_days,
            encoder_directory=Path(encoder_directory).expanduser() if encoder_directory else None,
        )


def _read_variable(name: str) -> str:
    return os.environ.get(f"SUFRA_{name}", "").strip()


def _read_list(name: str) -> tuple[str, ...]:
    return tuple(_read_variable(name).replace(",", " ").split())


def _read_days(name: str) -> int | None:
    days = _read_variable(name)
    if days and not re.fullmatch("[1-9][0-9]{0,3}", days):
        raise UserFacingError(
            f"SUFRA_{name} must be a whole number of days from 1 to 9999, not {days!r}."
        )
    return int(days) if days else None


def _normalize_origin(url: str, name: str) -> str:
    """Returns `url` in lower case, without a trailing slash or a default port."""
    if not (parts := _ORIGIN_PATTERN.fullmatch(url.lower())):
        raise UserFacingError(
            f"SUFRA_{name} takes a site's address without a path, such as https://example.com, "
            f"not {url!r}."
        )
    scheme, host, port = parts.groups("")
    return f"{scheme}://{host}{port if port != _DEFAULT_PORTS[scheme] else ''}"
