"""LUFM's fit time against implicit's ALS, and each meal model's time and peak memory.

    python -m benchmarks.lufm                  a generated log, a fiftieth of the paper's size
    python -m benchmarks.lufm HISTORY          a log as for `sufra predict`
    python -m benchmarks.lufm --paper-size     the full generated log; takes several minutes

Needs the `bench` dependency group. Times are CPU seconds on one thread.
"""

import argparse
import os
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measurement import get_peak_rss_bytes, measure_cpu_seconds, run_in_subprocess
from bot.cli.predict import MODEL_NAMES, build_choices, load_log
from recommender.meals.batch_prediction import recommend_all
from recommender.meals.dataset import Choices
from recommender.meals.lufm import LufmSettings
from recommender.meals.lufm_solver import fit_lufm
from recommender.meals.splitting import Task
from recommender.meals.training import MODELS

# From table 2 of the paper.
USER_COUNT, FOOD_COUNT, MEAL_COUNT, CHOICE_COUNT = 9_873, 953_296, 6, 5_411_275
QUERY_COUNT = 300

ChoicesLoader = Callable[[], Choices]


def generate_choices(scale_divisor: int) -> Choices:
    """Returns distinct choices with long-tailed food frequencies and every food present."""
    users, foods, size = (n // scale_divisor for n in (USER_COUNT, FOOD_COUNT, CHOICE_COUNT))
    rng = np.random.default_rng(0)
    sample_count = size * 3 // 2
    activity = rng.lognormal(0, 1, users)
    user = rng.choice(users, sample_count, p=activity / activity.sum())
    food = (foods * rng.random(sample_count) ** 4).astype(np.intp)
    food = np.where(food < foods // 2, food - food % 20 + user % 20, food)  # 20 user clusters.
    food[:foods] = rng.permutation(foods)
    is_typical = rng.random(sample_count) < 0.6
    meal = np.where(is_typical, food // 20, rng.integers(0, MEAL_COUNT, sample_count)) % MEAL_COUNT
    log = Choices(user, food, meal, rng.integers(0, 180, sample_count), foods, MEAL_COUNT)
    return log.select_rows(np.sort(np.unique(log.triple_ids, return_index=True)[1])[:size])


def load_choices(path: Path) -> Choices:
    return build_choices(load_log(path))


def compare_with_als(load: ChoicesLoader) -> None:
    """Prints both fit times, indexing included. The rows of ALS are (user, meal) pairs."""
    from implicit.cpu.als import AlternatingLeastSquares
    from scipy import sparse

    choices, settings = load(), LufmSettings()
    print(
        f"{choices.user_count:,} users, {choices.food_count:,} foods, {choices.meal_count} meals, "
        f"{len(choices):,} choices; {settings.factors} factors, {settings.passes} passes"
    )

    def fit_als() -> None:
        ones = np.ones(len(choices), np.float32)
        AlternatingLeastSquares(
            factors=settings.factors,
            regularization=settings.penalty,
            alpha=1 + settings.confidence,
            iterations=settings.passes,
            num_threads=1,
            random_state=0,
        ).fit(sparse.csr_matrix((ones, (choices.user_meal_ids, choices.foods))).sign(), False)

    fit_lufm(choices.select_rows(np.arange(1)), replace(settings, passes=1))  # Loads the kernel.
    rounds = [
        (measure_cpu_seconds(fit_lufm, replace(choices), settings), measure_cpu_seconds(fit_als))
        for _ in range(3 if len(choices) < 1_000_000 else 1)
    ]
    lufm, als = np.min(rounds, axis=0)
    print(f"LUFM {lufm:.2f} s, implicit ALS {als:.2f} s: ratio {lufm / als:.2f} (target 0.5)\n")


def measure_model(load: ChoicesLoader, name: str) -> None:
    choices = load()
    start = time.process_time()
    model = MODELS[name](choices, Task.NEW_FOODS)
    fit_seconds = time.process_time() - start
    rows = np.random.default_rng(0).integers(len(choices), size=QUERY_COUNT)
    queries = set(zip(choices.users[rows].tolist(), choices.meals[rows].tolist(), strict=True))
    recommend = partial(recommend_all, model, choices, top_k=10, new_only=True)
    recommend([(0, 0)])  # Builds the model's indexes.
    query_seconds = measure_cpu_seconds(recommend, queries) / len(queries)
    print(
        f"{name:8} tune and fit {fit_seconds:6.1f} s, query {query_seconds * 1000:6.2f} ms, "
        f"peak {get_peak_rss_bytes() / 1e9:.2f} GB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    logs = parser.add_mutually_exclusive_group()
    logs.add_argument("history", nargs="?", type=Path)
    logs.add_argument("--paper-size", action="store_true")
    options = parser.parse_args()
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    load = (
        partial(load_choices, options.history)
        if options.history
        else partial(generate_choices, 1 if options.paper_size else 50)
    )
    run_in_subprocess(compare_with_als, load)
    for name in MODEL_NAMES:
        run_in_subprocess(measure_model, load, name)


if __name__ == "__main__":
    main()
