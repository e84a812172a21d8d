"""How long the maintenance jobs hold SQLite's write lock and block another writer.

Run as `python -m benchmarks.maintenance [--rows N]`.
"""

import argparse
import random
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from sqlalchemy import select

from benchmarks.reports import BATCH_SIZE, HISTORY_DAYS, seed_impressions
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.references import References
from restaurant.dialogue.state import DialogueState
from restaurant.messages import Reply
from restaurant.service.application import Application, Clock, get_system_time
from restaurant.service.jobs.scheduler import run_periodic_jobs
from restaurant.storage import heartbeats
from restaurant.storage.customers import customers
from restaurant.storage.database import Database, Transaction
from restaurant.storage.exchanges import exchanges
from restaurant.storage.unmatched_messages import misses

MAX_CALLS = 10_000


class TimedDatabase(Database):
    """Records how long each write transaction of the main thread holds the lock."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.lock_durations: list[float] = []

    @contextmanager
    def begin_transaction(self, *, writing: bool) -> Iterator[Transaction]:
        with super().begin_transaction(writing=writing) as tx:
            start = time.perf_counter()
            yield tx
        if writing and threading.current_thread() is threading.main_thread():
            self.lock_durations.append(time.perf_counter() - start)


def seed_messages(home: Path, count: int) -> Application:
    """Stores `count` impressions and messages, and a tenth as many customers and misses."""
    application, rng = seed_impressions(home, count), random.Random(0)
    replies = (Reply("Added 2 × Stew. Anything else? " * 8),)
    with application.begin_transaction() as unit:
        for start in range(0, count, BATCH_SIZE):
            exchange_rows, miss_rows, customer_rows = [], [], []
            for n in range(start, min(count, start + BATCH_SIZE)):
                at = unit.now - timedelta(days=HISTORY_DAYS * (1 - n / count))
                if n % 10 == 0:
                    customer_id = f"web:{rng.getrandbits(64):x}"
                    customer_rows.append(
                        vars(
                            Customer(
                                customer_id,
                                at,
                                conversation=DialogueState(references=References(focus="dish")),
                            )
                        )
                    )
                    miss_rows.append(
                        {"customer_id": customer_id, "kind": "x", "text": "chips", "at": at}
                    )
                key = f"{rng.getrandbits(64):x}"
                exchange_rows.append(
                    {"customer_id": customer_id, "key": key, "at": at, "replies": replies}
                )
            tables = {exchanges: exchange_rows, misses: miss_rows, customers: customer_rows}
            for table, rows in tables.items():
                unit.tx.execute(table.insert(), rows)
    application.database.close()
    return application


@contextmanager
def run_concurrent_writer(application: Application) -> Iterator[list[float]]:
    """Writes every 10 ms from another thread, and yields the list of latencies in seconds."""
    write_latencies: list[float] = []
    done = threading.Event()

    def write() -> None:
        while not done.wait(0.01):
            start = time.perf_counter()
            with application.begin_transaction() as unit:
                heartbeats.write_heartbeat(unit.tx, unit.now)
            write_latencies.append(time.perf_counter() - start)

    writer = threading.Thread(target=write)
    writer.start()
    try:
        yield write_latencies
    finally:
        done.set()
        writer.join()


def measure_expiry(seeded: Application, days: int, label: str, clock: Clock) -> None:
    database = TimedDatabase(str(seeded.database.url))
    application = replace(seeded, database=database, clock=clock)
    oldest = select(exchanges.c.at).order_by(exchanges.c.id).limit(1)
    start = time.perf_counter()
    with run_concurrent_writer(application) as write_latencies:
        for _ in range(MAX_CALLS):
            run_periodic_jobs(application, days)
            with application.begin_read() as unit:
                if unit.tx.scalar(oldest) >= unit.now - timedelta(days=days):
                    break
    lock_durations = sorted(database.lock_durations)
    print(
        f"{label}: {time.perf_counter() - start:.1f} s in {len(lock_durations):,} writes; "
        f"lock held {1e3 * lock_durations[len(lock_durations) // 2]:.0f} ms at the median and "
        f"{1e3 * lock_durations[-1]:.0f} ms at most; "
        f"another write took {1e3 * max(write_latencies):.0f} ms at most",
        flush=True,
    )
    database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    with tempfile.TemporaryDirectory() as directory:
        now = get_system_time()
        application = seed_messages(Path(directory), parser.parse_args().rows)
        one_hour_later = now + timedelta(hours=1)
        measure_expiry(application, HISTORY_DAYS, "An hour's messages", lambda: one_hour_later)
        measure_expiry(application, HISTORY_DAYS - 30, "A month's backlog", lambda: one_hour_later)


if __name__ == "__main__":
    main()
