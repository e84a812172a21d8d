"""The application's shared resources, and the unit of work."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from secrets import token_urlsafe
from typing import Any

from restaurant.ordering.shop import Restaurant
from restaurant.service.response_templates import ResponseCatalog
from restaurant.service.restaurant_cache import RestaurantCache
from restaurant.storage import secrets
from restaurant.storage.database import Database, Transaction

BATCH_SIZE = 200
# Database locks are not fair: without a pause, a batch writer would starve customers' turns.
BATCH_PAUSE_SECONDS = 0.01

Clock = Callable[[], datetime]


def get_system_time() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, eq=False)
class Application:
    database: Database
    responses: ResponseCatalog
    clock: Clock = get_system_time
    _singletons: dict[type, Any] = field(default_factory=dict, init=False, repr=False)

    @contextmanager
    def begin_transaction(self) -> Iterator[UnitOfWork]:
        """Commits the block atomically. Transactions must not be nested."""
        with self.database.begin_transaction(writing=True) as tx:
            yield UnitOfWork(self, tx, self.clock())

    @contextmanager
    def begin_read(self) -> Iterator[UnitOfWork]:
        """Opens a read-only transaction, which never blocks a writer."""
        with self.database.begin_transaction(writing=False) as tx:
            yield UnitOfWork(self, tx, self.clock())

    def get_secret(self, name: str) -> str:
        """Returns the signing key `name`, created on first use. Call it outside any transaction."""
        with self.begin_transaction() as unit:
            return secrets.get_or_create_secret(unit.tx, name, token_urlsafe(32))

    def get_singleton[T](self, helper_type: type[T]) -> T:
        """Returns this process's instance of `helper_type`, such as a cache."""
        if helper_type not in self._singletons:
            self._singletons.setdefault(helper_type, helper_type())
        instance: T = self._singletons[helper_type]
        return instance


@dataclass(eq=False)
class UnitOfWork:
    """A transaction and its timestamp. Service functions take one as their first argument."""

    application: Application
    tx: Transaction
    now: datetime

    @property
    def responses(self) -> ResponseCatalog:
        return self.application.responses

    @cached_property
    def restaurants(self) -> dict[int, Restaurant]:
        return self.application.get_singleton(RestaurantCache).get_restaurants(self.tx, self.now)

    def reload_restaurants(self) -> None:
        vars(self).pop("restaurants", None)


def iterate_batches[T](rows: Sequence[T]) -> Iterator[Sequence[T]]:
    """Yields `rows` in batches, each of which the caller writes in its own transaction."""
    for start in range(0, len(rows), BATCH_SIZE):
        if start:
            time.sleep(BATCH_PAUSE_SECONDS)
        yield rows[start : start + BATCH_SIZE]
