"""Per-worker rate limits for each network address. The dialogue also limits each customer.

An address may be a whole office or a mobile network, so the limits are far above one person's use.
"""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network

from restaurant.service.application import Clock
from restaurant.service.rate_limiter import RateLimiter

MAX_REQUEST_BYTES = 128 * 1024
MAX_OPEN_CONNECTIONS = 200
MAX_CONNECTIONS_PER_MINUTE = 300
MAX_EVENTS_PER_MINUTE = 1200
MAX_IDENTITIES_PER_HOUR = 300


def get_network_key(address: str) -> str:
    """Returns `address`, or for IPv6 its /64 prefix, which is allocated to one subscriber."""
    with suppress(ValueError):
        ipv6 = IPv6Address(address)
        return str(ipv6.ipv4_mapped or IPv6Network((int(ipv6), 64), strict=False))
    return address


class NetworkRateLimiter:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._identities = RateLimiter(MAX_IDENTITIES_PER_HOUR, timedelta(hours=1))
        self._events = RateLimiter(MAX_EVENTS_PER_MINUTE, timedelta(minutes=1))
        self._connections = RateLimiter(MAX_CONNECTIONS_PER_MINUTE, timedelta(minutes=1))
        self._open_connection_counts = Counter[str]()

    def allow_identity(self, network: str) -> bool:
        return self._identities.try_acquire(network, self._clock())

    def allow_event(self, network: str) -> bool:
        return self._events.try_acquire(network, self._clock())

    def acquire_connection(self, network: str) -> bool:
        is_below_limit = self._open_connection_counts[network] < MAX_OPEN_CONNECTIONS
        if is_allowed := is_below_limit and self._connections.try_acquire(network, self._clock()):
            self._open_connection_counts[network] += 1
        return is_allowed

    def release_connection(self, network: str) -> None:
        self._open_connection_counts[network] -= 1
        if not self._open_connection_counts[network]:
            del self._open_connection_counts[network]
