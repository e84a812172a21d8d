"""Leases, which assign a job to one of the workers that share the database."""

import secrets
from datetime import timedelta

from restaurant.service.application import Application
from restaurant.storage import leases as stored

DEFAULT_TTL = timedelta(seconds=15)


class _Worker:
    def __init__(self) -> None:
        self.id = secrets.token_hex(8)


def acquire_lease(application: Application, name: str, ttl: timedelta = DEFAULT_TTL) -> bool:
    """Returns whether this worker holds the lease `name`. Calling again within `ttl` renews it."""
    with application.begin_transaction() as unit:
        worker = application.get_singleton(_Worker)
        return stored.acquire_lease(unit.tx, name, worker.id, unit.now, unit.now + ttl)


def release_lease(application: Application, name: str) -> None:
    """Releases the lease `name` before it expires."""
    with application.begin_transaction() as unit:
        stored.release_lease(unit.tx, name, application.get_singleton(_Worker).id)
