"""Throughput in turns per second on PostgreSQL, with one worker and with two."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.workload import (
    DISH_COUNT,
    generate_conversation,
    open_connection,
    run_server,
    seed_restaurant,
)
from bot.settings import Settings
from tests.crash_harness import send_message
from tests.postgres import find_postgres, run_postgres

CLIENT_COUNT, CONVERSATION_COUNT = 16, 96
_STARTUP_DELAY_SECONDS = 10


def measure_throughput(url: str, workers: int) -> float:
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(Path(home), url)
        menu = seed_restaurant(settings, DISH_COUNT, 0)
        with run_server(settings, workers) as port, ThreadPoolExecutor(CLIENT_COUNT) as pool:

            def run_conversation(number: int) -> int:
                with open_connection(port) as connection:
                    texts = generate_conversation(menu, number).values()
                    return len(
                        [send_message(connection, sender=str(number), message=t) for t in texts]
                    )

            time.sleep(_STARTUP_DELAY_SECONDS)  # One worker has answered; the other may be loading.
            sum(pool.map(run_conversation, range(-2 * CLIENT_COUNT, 0)))
            start_time = time.perf_counter()
            turn_count = sum(pool.map(run_conversation, range(CONVERSATION_COUNT)))
            return turn_count / (time.perf_counter() - start_time)


def main() -> None:
    if not (programs := find_postgres()):
        print("Skipped: PostgreSQL is not installed.")
        return
    with run_postgres(programs) as postgres:
        one, two = (measure_throughput(postgres.create_database(), workers) for workers in (1, 2))
    print(
        f"Two workers take {two / one:.2f} times the turns of one: {two:.0f}/s against {one:.0f}/s"
    )


if __name__ == "__main__":
    main()
