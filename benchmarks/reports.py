"""The feedback report's CPU time by impression count.

Run as `python -m benchmarks.reports [--smallest N]`.
"""

import argparse
import random
import tempfile
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from statistics import fmean

from benchmarks.measurement import measure_cpu_seconds
from bot.cli.bootstrap import open_application
from bot.console.report.formats import render_report
from bot.settings import Settings
from restaurant.ordering.menu import Dish, Meal, Menu
from restaurant.service import restaurants
from restaurant.service.application import Application
from restaurant.service.reports.feedback import build_feedback_report
from restaurant.storage.impressions import impressions

DISH_COUNT, CUSTOMER_COUNT, HISTORY_DAYS = 200, 20_000, 365
BATCH_SIZE = 20_000
ROUND_COUNT = 2
METHODS = ("taste", "alternative", "lufm", "usual", "popular")


def seed_impressions(home: Path, count: int) -> Application:
    """Stores `count` impressions over a year. 20% have a vote, and 5% of dishes are disliked."""
    application, rng = open_application(Settings(home)), random.Random(0)
    dishes = [Dish(id=f"dish_{n}", name=f"Stew {n}", price=900) for n in range(DISH_COUNT)]
    dishes = [replace(dish, tastes=_generate_tastes(rng)) for dish in dishes]
    meals = [meal.value for meal in Meal]
    with application.begin_transaction() as unit:
        restaurant = restaurants.create_restaurant(unit, "Benchmark", Menu("GBP", tuple(dishes)))

        def generate_impression(n: int) -> dict[str, object]:
            dish, is_eaten, sample = rng.randrange(DISH_COUNT), rng.random() < 0.1, rng.random()
            liked = rng.random() < (0.8 if dish % 20 else 0.3)
            vote = (1 if liked else -1) if rng.random() < 0.2 else None
            return {
                "customer_id": f"web:{n * CUSTOMER_COUNT // count}",
                "channel": rng.choice(("web", "telegram")),
                "restaurant_id": restaurant.id,
                "kind": "eaten" if is_eaten else "suggestion",
                "subject_id": dishes[dish].id,
                "subject_name": dishes[dish].name,
                "method": None if is_eaten else rng.choice(METHODS),
                "rank": 1,
                "meal": rng.choice(meals),
                "shown_at": unit.now - timedelta(days=HISTORY_DAYS * (1 - n / count)),
                "vote": vote,
                "reason": "too salty" if vote == -1 and sample < 0.3 else None,
                "added": sample < 0.15,
                "order_number": n if sample < 0.1 else None,
                "revenue": 900 if sample < 0.1 and not is_eaten else 0,
            }

        for start in range(0, count, BATCH_SIZE):
            rows = map(generate_impression, range(start, min(count, start + BATCH_SIZE)))
            unit.tx.execute(impressions.insert(), list(rows))
    return application


def _generate_tastes(rng: random.Random) -> tuple[float, ...]:
    weights = [rng.random() for _ in range(6)]
    return tuple(weight / sum(weights) for weight in weights)


def make_report(application: Application) -> None:
    with application.begin_read() as unit:
        render_report(unit, build_feedback_report(unit), "html")


def measure_report_seconds(application: Application, count: int) -> float:
    """Returns the mean CPU time of `count` reports."""
    return fmean(measure_cpu_seconds(make_report, application) for _ in range(count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--smallest", type=int, default=30_000)
    smallest = parser.parse_args().smallest
    with tempfile.TemporaryDirectory() as directory:
        small, large = (
            seed_impressions(Path(directory, str(n)), n) for n in (smallest, 10 * smallest)
        )
        make_report(small)  # Loads the libraries and templates.
        # Runs are interleaved and of similar duration, so both sizes see the same system noise.
        rounds = [
            (measure_report_seconds(small, 10), measure_report_seconds(large, 1))
            for _ in range(ROUND_COUNT)
        ]
        small_seconds, large_seconds = map(min, zip(*rounds, strict=True))
        print(f"{smallest:>9,} impressions: {small_seconds:.2f} s of CPU")
        print(f"{10 * smallest:>9,} impressions: {large_seconds:.2f} s of CPU")
        print(
            f"10 times the data took {large_seconds / small_seconds:.1f} times as long", flush=True
        )


if __name__ == "__main__":
    main()
