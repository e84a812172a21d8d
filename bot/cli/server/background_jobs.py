"""Runs periodic background jobs in every worker."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class BackgroundJob:
    """Calls `run` every `interval_seconds`, even after it raises."""

    name: str
    run: Callable[[], Awaitable[object]]
    interval_seconds: float
    # Returns the current error of a job that never returns and retries internally.
    problem: Callable[[], str | None] = lambda: None
    _has_raised: bool = False

    @property
    def is_failing(self) -> bool:
        return self._has_raised or self.problem() is not None

    async def run_forever(self) -> None:
        while True:
            try:
                await self.run()
            except Exception:
                if not self._has_raised:  # Consecutive failures are logged once.
                    logger.exception("The %s job failed, and will be retried.", self.name)
                self._has_raised = True
            else:
                if self._has_raised:
                    logger.info("The %s job has recovered.", self.name)
                self._has_raised = False
            await asyncio.sleep(self.interval_seconds)


@asynccontextmanager
async def run_jobs(jobs: list[BackgroundJob]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job.run_forever()) for job in jobs]
        yield
        for task in tasks:
            task.cancel()
