"""Rate limits, kept in one process's memory."""

import threading
from collections import OrderedDict
from datetime import datetime, timedelta

_MAX_KEYS = 100_000


class RateLimiter:
    """Allows each key a burst of `limit`, and then `limit` per `period`."""

    def __init__(self, limit: int, period: timedelta) -> None:
        self._emission_interval, self._period = period / limit, period
        self._arrival_times: OrderedDict[str, datetime] = OrderedDict()
        self._lock = threading.Lock()

    def try_acquire(self, key: str, now: datetime) -> bool:
        with self._lock:
            arrival_time = max(self._arrival_times.get(key, now), now) + self._emission_interval
            if arrival_time - now > self._period:
                return False
            self._arrival_times[key] = arrival_time
            self._arrival_times.move_to_end(key)
            if len(self._arrival_times) > _MAX_KEYS:
                self._arrival_times.popitem(last=False)
            return True
