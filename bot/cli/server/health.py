"""/health: reports whether this worker can accept an order."""

import asyncio
import logging
from time import monotonic

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from bot.cli.server.background_jobs import BackgroundJob
from bot.model_status import ModelStatus
from restaurant.errors import UserFacingError
from restaurant.service import order_events, outbox
from restaurant.service.application import Application
from restaurant.storage import heartbeats

# The endpoint is public and each check writes to the database, so the result is cached.
CACHE_TTL_SECONDS = 0.25

logger = logging.getLogger(__name__)


class HealthCheck:
    def __init__(self, application: Application, jobs: list[BackgroundJob]) -> None:
        self._application = application
        self._jobs = jobs
        self._lock = asyncio.Lock()
        self._cache_expires_at = 0.0
        self._is_writable = True
        self._failing_destinations: list[str] = []

    async def get_status(self, request: Request) -> Response:
        """Returns 503 if the database is not writable. A failing job gives 200 and "degraded"."""
        async with self._lock:
            if monotonic() >= self._cache_expires_at:
                self._is_writable = await asyncio.to_thread(self._can_write)
                self._cache_expires_at = monotonic() + CACHE_TTL_SECONDS
        failing = [job.name for job in self._jobs if job.is_failing]
        failing += [name for name in self._failing_destinations if name not in failing]
        if self._application.get_singleton(ModelStatus).is_encoder_missing:
            failing.append("encoder")
        if self._is_writable:
            code, status = 200, "degraded" if failing else "ok"
        else:
            code, status, failing = 503, "down", ["database", *failing]
        return JSONResponse(
            {"status": status, "failing": failing}, code, {"Cache-Control": "no-store"}
        )

    def _can_write(self) -> bool:
        """Returns whether a write succeeds. A read would succeed on a locked or full database."""
        try:
            with self._application.begin_transaction() as unit:
                heartbeats.write_heartbeat(unit.tx, unit.now)
                names = {str(queue.destination) for queue in order_events.list_failing_queues(unit)}
                if outbox.has_failures(unit):
                    names.add("telegram")
                self._failing_destinations = sorted(names)
        except UserFacingError as error:
            logger.warning("%s", error)
            return False
        return True
