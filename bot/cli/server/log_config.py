"""Configures logging to standard error, without secrets or customers' text."""

import logging
import traceback
from typing import Any, override
from urllib.parse import urlsplit

from bot.settings import Settings
from restaurant.storage.database import DatabaseUnavailableError

_PROJECT_PACKAGES = ("actions", "bot", "recommender", "restaurant")


class RedactingFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s")
        password = urlsplit(settings.database_url).password
        self._secrets = [s for s in (settings.api_token, settings.telegram_token, password) if s]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have cached an unredacted traceback.
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "<secret>")
        return line

    @override
    def formatException(self, ei: Any) -> str:
        """Returns each chained error's traceback and type. Messages may contain personal data."""
        error, tracebacks = ei[1], {}
        while error is not None and id(error) not in tracebacks:
            is_safe = isinstance(error, DatabaseUnavailableError | OSError | ImportError)
            frames = "".join(traceback.format_tb(error.__traceback__))
            tracebacks[id(error)] = (
                frames + type(error).__name__ + (f": {error}" if is_safe else "")
            )
            error = error.__cause__ or error.__context__
        return "\nCaused by:\n".join(tracebacks.values())


def configure_logging(settings: Settings) -> None:
    """Limits libraries to WARNING: at lower levels they log messages, and URLs with tokens."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(settings))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in _PROJECT_PACKAGES:
        logging.getLogger(package).setLevel(logging.INFO)
