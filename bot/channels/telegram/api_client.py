"""Creates the Bot API client, classifies its errors and redacts the token from them."""

import asyncio
import logging
import re
import warnings
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

import telegram
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from bot.settings import Settings

MAX_BEST_EFFORT_ATTEMPTS = 3
REQUEST_TIMEOUT_SECONDS = 10.0
MIN_BACKOFF_SECONDS = 1.0
MAX_BACKOFF_SECONDS = 30.0
UPDATE_TYPES = ("message", "edited_message", "callback_query")
_TOKEN_PATTERN = re.compile(r"\d+(:|%3A)[\w-]+", re.IGNORECASE)

logger = logging.getLogger(__package__)


class _CancellableRequest(HTTPXRequest):
    """httpx can swallow a cancellation, and a TaskGroup would then wait for that task forever."""

    async def do_request(self, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        try:
            return await super().do_request(*args, **kwargs)
        finally:
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError


def create_client(settings: Settings) -> telegram.Bot:
    # These loggers emit URLs, which contain the token, and updates, which contain addresses.
    for library in ("httpx", "httpcore", "telegram"):
        logging.getLogger(library).setLevel(logging.CRITICAL + 1)
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # See `get_updates`.
    request = _CancellableRequest(
        read_timeout=REQUEST_TIMEOUT_SECONDS, connect_timeout=REQUEST_TIMEOUT_SECONDS
    )
    return telegram.Bot(
        settings.telegram_token,
        base_url=settings.telegram_api,
        request=request,
        get_updates_request=request,
    )


async def get_updates(
    api: telegram.Bot, offset: int | None, timeout_seconds: int
) -> list[dict[str, Any]]:
    """Returns unparsed updates: `Bot.get_updates` fails the whole batch if one is malformed."""
    query = {"offset": offset, "timeout": timeout_seconds, "allowed_updates": UPDATE_TYPES}
    updates: list[dict[str, Any]] = await api.do_api_request(
        "getUpdates", query, read_timeout=timeout_seconds + REQUEST_TIMEOUT_SECONDS
    )
    return updates


def format_error(error: Exception) -> str:
    """Returns the type and message of `error`, with any bot token redacted."""
    return f"{type(error).__name__}: {_TOKEN_PATTERN.sub('<token>', str(error))[:200]}"


def get_retry_delay(error: Exception, failure_count: int) -> float:
    """Returns the delay in seconds that `error` specifies, or else an exponential backoff."""
    if isinstance(error, RetryAfter):
        delay = error.retry_after
        return delay.total_seconds() if isinstance(delay, timedelta) else delay
    return min(MIN_BACKOFF_SECONDS * 2.0 ** min(failure_count, 16), MAX_BACKOFF_SECONDS)


def is_transient(error: TelegramError) -> bool:
    """Returns whether a retry may succeed. `BadRequest` is a `NetworkError`, but is permanent."""
    return isinstance(error, RetryAfter | NetworkError) and not isinstance(error, BadRequest)


async def call_best_effort(call: Callable[[], Awaitable[object]]) -> bool:
    """Awaits `call`, retrying on transient errors, and returns whether it succeeded."""
    for failure_count in range(MAX_BEST_EFFORT_ATTEMPTS):
        try:
            await call()
            return True
        except TelegramError as error:
            if not is_transient(error):
                logger.info("Telegram rejected a call: %s", format_error(error))
                break
            await asyncio.sleep(get_retry_delay(error, failure_count))
    return False
