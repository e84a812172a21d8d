"""Long polling that acknowledges an update only after its effects are committed."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import telegram

from bot.channels.telegram.api_client import MIN_BACKOFF_SECONDS, get_updates

LONG_POLL_TIMEOUT_SECONDS = 25
SCREENING_DELAY_SECONDS = 2  # Shorter than the database's timeouts.

type RawUpdate = dict[str, Any]
type Handler = Callable[[RawUpdate], Awaitable[bool]]
type Screener = Callable[[list[RawUpdate]], object]


async def poll_updates(
    api: telegram.Bot, offset: int | None, handle: Handler, screen: Screener
) -> int | None:
    """Handles one batch, and returns the offset that acknowledges its committed prefix.

    `screen` receives a chat's updates that are queued behind a failed or slow one.
    """
    updates = await get_updates(api, offset, LONG_POLL_TIMEOUT_SECONDS)
    by_chat: dict[str, list[RawUpdate]] = {}
    for update in updates:
        by_chat.setdefault(_get_chat_key(update), []).append(update)
    async with asyncio.TaskGroup() as group:
        tasks = [
            group.create_task(_handle_chat_updates(queue, handle, screen))
            for queue in by_chat.values()
        ]
    if unfinished := [update_id for task in tasks if (update_id := task.result()) is not None]:
        await asyncio.sleep(MIN_BACKOFF_SECONDS)
        return min(unfinished)
    # After an idle week ids restart at random, and an old offset would discard the lower ones.
    return int(updates[-1]["update_id"]) + 1 if updates else None


async def _handle_chat_updates(
    updates: list[RawUpdate], handle: Handler, screen: Screener
) -> int | None:
    """Handles `updates` in order until one fails, and returns that update's id."""
    loop = asyncio.get_running_loop()
    for index, update in enumerate(updates):
        queued = updates[index + 1 :]
        timer = loop.call_later(SCREENING_DELAY_SECONDS, screen, queued)
        try:
            is_committed = await handle(update)
        finally:
            timer.cancel()
        if not is_committed:
            screen(queued)
            return int(update["update_id"])
    return None


def _get_chat_key(update: RawUpdate) -> str:
    match update:
        case (
            {"message": {"chat": {"id": chat_id}}}
            | {"edited_message": {"chat": {"id": chat_id}}}
            | {"callback_query": {"message": {"chat": {"id": chat_id}}}}
        ):
            return str(chat_id)
    return ""
