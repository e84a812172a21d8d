"""Delivers order events at least once: in order within a queue, concurrently across queues."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from restaurant.errors import UserFacingError
from restaurant.ordering.order_events import Destination, OrderEvent
from restaurant.service.application import Application
from restaurant.service.jobs import leases
from restaurant.service.payments.reconciliation import poll_payments
from restaurant.storage import order_events
from restaurant.storage.database import DatabaseUnavailableError

POLL_INTERVAL_SECONDS = 0.5
MAX_THREADS_PER_DESTINATION = 32
MAX_BACKOFF_SECONDS = {Destination.PRINTER: 5, Destination.WEBHOOK: 120, Destination.PAYMENT: 120}
_LEASE_NAME = "order_events"

# Called outside any transaction. To have the event retried, it raises `UserFacingError`, whose
# message is shown to staff.
type EventHandler = Callable[[Application, OrderEvent], None]

logger = logging.getLogger(__name__)


class EventDispatcher:
    """Every process may run one. Only the holder of the lease delivers."""

    def __init__(
        self, application: Application, handlers: Mapping[Destination, EventHandler]
    ) -> None:
        self._application = application
        self._handlers = handlers
        self._executors = {
            destination: ThreadPoolExecutor(MAX_THREADS_PER_DESTINATION, destination)
            for destination in Destination
        }
        self._tasks: dict[str, Future[None]] = {}
        self._lock = threading.Lock()
        self._stop_event = threading.Event()

    def deliver_due_events(self) -> None:
        """Blocks until each queue that is due now is empty, or has failed once."""
        due_by = self._application.clock()
        while tasks := self._start_tasks(due_by):
            for task in wait(tasks, POLL_INTERVAL_SECONDS).done:
                task.result()

    @contextmanager
    def run_in_background(self) -> Iterator[None]:
        """Polls during the block. On exit, waits for the attempts that are in flight."""
        poller = threading.Thread(target=self._poll_queues, name="order_events", daemon=True)
        poller.start()
        try:
            yield
        finally:
            self._stop_event.set()
            poller.join()
            for executor in self._executors.values():
                executor.shutdown()
            if self._tasks:
                with suppress(DatabaseUnavailableError):
                    leases.release_lease(self._application, _LEASE_NAME)

    def _poll_queues(self) -> None:
        while not self._stop_event.wait(POLL_INTERVAL_SECONDS):
            try:
                with suppress(DatabaseUnavailableError):
                    poll_payments(self._application)
                    self._start_tasks(self._application.clock())
            except Exception:
                logger.exception("Polling the order events failed, and will be retried.")

    def _start_tasks(self, due_by: datetime) -> list[Future[None]]:
        """Returns the task of each due queue. An event in flight is due, which renews the lease."""
        with self._lock:
            with self._application.begin_read() as unit:
                queues = order_events.get_due_queues(unit.tx, due_by)
            if not queues or not leases.acquire_lease(self._application, _LEASE_NAME):
                return []
            self._tasks = {queue: task for queue, task in self._tasks.items() if not task.done()}
            for queue, destination in queues.items():
                if queue not in self._tasks:
                    executor = self._executors[destination]
                    self._tasks[queue] = executor.submit(self._drain_queue, queue)
            return [self._tasks[queue] for queue in queues]

    def _drain_queue(self, queue: str) -> None:
        while not self._stop_event.is_set() and leases.acquire_lease(
            self._application, _LEASE_NAME
        ):
            with self._application.begin_transaction() as unit:
                event = order_events.begin_attempt(unit.tx, queue, unit.now)
            if event is None:
                return
            error = self._call_handler(event)
            with self._application.begin_transaction() as unit:
                if error is None:
                    order_events.delete_event(unit.tx, event.id)
                else:
                    due_at = unit.now + _compute_backoff(event)
                    order_events.record_failure(unit.tx, event.id, error, due_at)

    def _call_handler(self, event: OrderEvent) -> str | None:
        """Returns the error message, if any. Only an event's first failure is logged."""
        try:
            self._handlers[event.destination](self._application, event)
        except Exception as error:
            is_expected = isinstance(error, UserFacingError)
            message = str(error) if is_expected else f"Internal error ({type(error).__name__})."
            if not event.failure_count:
                logger.warning(
                    "The %s event of order %d failed, and will be retried: %s",
                    event.destination,
                    event.order.number,
                    message,
                    exc_info=not is_expected,
                )
            return message
        return None


def _compute_backoff(event: OrderEvent) -> timedelta:
    return timedelta(seconds=min(2**event.failure_count, MAX_BACKOFF_SECONDS[event.destination]))
