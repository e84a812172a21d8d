"""A REST turn's latency while the server imports a menu, refits a model and renders reports.

The restaurant has 2,000 dishes and 50,000 orders. Each import changes one of its prices.
"""

import random
import re
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count, cycle
from pathlib import Path

import httpx
import numpy as np

from benchmarks import workload
from benchmarks.measurement import measure_elapsed_ms
from bot.cli.bootstrap import open_application
from bot.settings import Settings
from restaurant.importing.menu_export import export_csv
from restaurant.ordering.menu import Menu
from restaurant.service.application import Application
from restaurant.service.jobs.model_training import refit_in_subprocess
from restaurant.storage.dish_choices import DishChoice, add_choices
from tests.crash_harness import send_message

SCALE = workload.SCALES[-1]
PHASE_SECONDS = 6

type Task = Callable[[], object]


def seed_choices(application: Application, menu: Menu) -> None:
    rng, today = random.Random(0), application.clock().toordinal()
    rows = [
        DishChoice(f"past{n}", dish.id, f"past:{n // 10}", "dinner", today - n % 10)
        for n, dish in enumerate(rng.choices(menu.dishes, k=workload.PAST_ORDER_COUNT * SCALE))
    ]
    with application.begin_transaction() as unit:
        add_choices(unit.tx, 1, rows)


def generate_uploads(menu: Menu) -> Iterator[bytes]:
    """Alternates between two files, which are built first so as not to delay the client."""
    first, *others = menu.dishes
    menus = (replace(menu, dishes=(replace(first, price=p), *others)) for p in (100, 200))
    return cycle([export_csv(each).encode() for each in menus])


def import_menu(console: httpx.Client, data: bytes) -> None:
    form = parse_hidden_fields(console.get("r/1/upload").text)
    preview = console.post("r/1/upload", data=form, files={"file": ("menu.csv", data)})
    console.post("r/1/upload/import", data=parse_hidden_fields(preview.text))


def parse_hidden_fields(html: str) -> dict[str, str]:
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html))


def run_turns(port: int, menu: Menu) -> Iterator[float]:
    """Yields the milliseconds of each turn of an endless series of conversations."""
    with workload.open_connection(port) as connection:

        def send(number: int, text: str) -> None:
            send_message(connection, sender=str(number), message=text)

        for number in count():
            for text in workload.generate_conversation(menu, number).values():
                yield measure_elapsed_ms(send, number, text)


def measure_phase(turns: Iterator[float], tasks: Sequence[Task]) -> list[float]:
    """Repeats each of `tasks` for `PHASE_SECONDS`, and takes turns until all have finished."""
    deadline = time.monotonic() + PHASE_SECONDS

    def repeat_task(task: Task) -> None:
        while time.monotonic() < deadline:
            task()

    with ThreadPoolExecutor() as pool:
        futures, latencies = [pool.submit(repeat_task, task) for task in tasks], []
        while time.monotonic() < deadline or not all(future.done() for future in futures):
            latencies.append(next(turns))
        for future in futures:
            future.result()
    return latencies


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(Path(home))
        counts = (workload.DISH_COUNT * SCALE, workload.PAST_ORDER_COUNT * SCALE)
        menu = workload.seed_restaurant(settings, *counts)
        application, uploads = open_application(settings), generate_uploads(menu)
        seed_choices(application, menu)
        with (
            workload.run_server(settings) as port,
            workload.open_console(settings, port) as console,
        ):
            tasks: dict[str, Task] = {
                "report": lambda: [console.get(f"r/1/{page}") for page in ("takings", "feedback")],
                "refit": lambda: refit_in_subprocess(application.database, 1),
                "import": lambda: import_menu(console, next(uploads)),
            }
            phases = {"idle": [], **{k: [v] for k, v in tasks.items()}, "all": [*tasks.values()]}
            turns, idle_p99 = run_turns(port, menu), 0.0
            measure_phase(turns, [])  # Fills the caches.
            print(f"{'ms':8}{'turns':>7}{'median':>8}{'p99':>8}{'max':>8}  p99 against idle")
            for name, phase_tasks in phases.items():
                latencies = measure_phase(turns, phase_tasks)
                p50, p99, maximum = np.percentile(latencies, (50, 99, 100))
                idle_p99 = idle_p99 or p99
                row = f"{name:8}{len(latencies):7}{p50:8.1f}{p99:8.1f}{maximum:8.0f}"
                print(f"{row}{p99 / idle_p99:7.1f}", flush=True)


if __name__ == "__main__":
    main()
