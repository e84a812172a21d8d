"""Delays outgoing messages to comply with Telegram's rate limits."""

import asyncio
import time
from collections import deque
from typing import NamedTuple

from bot.channels.telegram.recipients import is_group


class RateLimit(NamedTuple):
    messages: int
    seconds: float


# Below the limit of 30 per second, and evenly spaced: bursts of 30 caused 429 responses.
GLOBAL_LIMIT = RateLimit(5, 0.2)
CHAT_LIMIT = RateLimit(3, 3.0)  # One per second on average. Telegram permits short bursts.
GROUP_LIMIT = RateLimit(20, 60.0)
SAFETY_FACTOR = 1.1  # Network jitter can shorten the interval between two messages.


class RateLimiter:
    def __init__(self) -> None:
        self._global_timestamps: deque[float] = deque(maxlen=GLOBAL_LIMIT.messages)
        self._timestamps_by_chat: dict[int, deque[float]] = {}  # Least recently used first.

    async def acquire_slot(self, chat_id: int) -> None:
        while (delay := self.try_acquire_slot(chat_id, time.monotonic())) > 0:
            await asyncio.sleep(delay)

    def try_acquire_slot(self, chat_id: int, now: float) -> float:
        """Records one message and returns 0, or returns the seconds to wait before retrying."""
        chat_timestamps = self._timestamps_by_chat.get(chat_id) or deque(
            maxlen=GROUP_LIMIT.messages
        )
        windows = [(GLOBAL_LIMIT, self._global_timestamps), (CHAT_LIMIT, chat_timestamps)]
        if is_group(chat_id):
            windows.append((GROUP_LIMIT, chat_timestamps))
        delay = max(_get_next_slot_time(limit, timestamps) for limit, timestamps in windows) - now
        if delay > 0:
            return delay
        self._global_timestamps.append(now)
        chat_timestamps.append(now)
        self._timestamps_by_chat.pop(chat_id, None)
        self._timestamps_by_chat[chat_id] = chat_timestamps
        self._evict_idle_chats(now)
        return 0

    def _evict_idle_chats(self, now: float) -> None:
        while (
            self._timestamps_by_chat[oldest_chat_id := next(iter(self._timestamps_by_chat))][-1]
            < now - 2 * GROUP_LIMIT.seconds
        ):
            del self._timestamps_by_chat[oldest_chat_id]


def _get_next_slot_time(limit: RateLimit, timestamps: deque[float]) -> float:
    is_full = len(timestamps) >= limit.messages
    return timestamps[-limit.messages] + limit.seconds * SAFETY_FACTOR if is_full else float("-inf")
