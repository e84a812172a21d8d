"""Fits a restaurant's meal predictions to its orders, and stores them for every worker."""

import os
import subprocess
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from restaurant.ordering.menu import TASTES, Meal, Menu
from restaurant.storage import dish_choices, restaurants
from restaurant.storage.database import Database

if TYPE_CHECKING:
    from recommender.meals.blend import Blend

MAX_CHOICES = 200_000  # The latest ones, so that a fit's time and memory are bounded.
FIT_TIMEOUT_SECONDS = 600
MEAL_INDEX = {meal.value: index for index, meal in enumerate(Meal)}

StoredFit = tuple[tuple[str, ...], bytes]  # The dish id of each food index, and the blend.


def refit_model(database: Database, restaurant_id: int) -> None:
    """Blocks, but holds no transaction while it fits."""
    with database.begin_transaction(writing=False) as tx:
        revision = dish_choices.get_revision(tx, restaurant_id)
        rows = dish_choices.list_recent_choices(tx, restaurant_id, MAX_CHOICES)
        menu = restaurants.load_menu(tx, restaurant_id)
    dish_ids, blend = fit_model(rows, menu)
    fit: StoredFit = (dish_ids, blend.to_bytes())
    with database.begin_transaction(writing=True) as tx:
        dish_choices.save_model(tx, restaurant_id, revision, msgspec.msgpack.encode(fit))


def fit_model(
    rows: Iterable[tuple[str, str, str, int]], menu: Menu
) -> tuple[tuple[str, ...], Blend]:
    """Returns each food's dish id and a blend, for `rows` of customer, dish, meal and day."""
    from recommender.meals.dataset import Choices
    from recommender.meals.splitting import Task
    from recommender.meals.training import fit_blend  # Imports numba.

    users: dict[str, int] = {}
    foods: dict[str, int] = {}
    numbered = [
        (
            users.setdefault(customer_id, len(users)),
            foods.setdefault(dish, len(foods)),
            MEAL_INDEX[m],
            day,
        )
        for customer_id, dish, m, day in rows
    ]
    tastes = np.full((len(foods), len(TASTES)), np.nan, np.float32)
    for dish in menu.dishes:
        if dish.tastes and dish.id in foods:
            tastes[foods[dish.id]] = dish.tastes
    choices = Choices.of(numbered, len(foods), len(Meal))
    return tuple(foods), fit_blend(choices, [Task.NEXT_MEAL], tastes)


def refit_in_subprocess(database: Database, restaurant_id: int) -> None:
    """Runs `refit_model` in a subprocess, since a thread would contend with turns for the GIL."""
    subprocess.run(
        [sys.executable, "-m", __name__, str(restaurant_id)],
        input=database.url.render_as_string(hide_password=False).encode(),  # Arguments are public.
        env={**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
        timeout=FIT_TIMEOUT_SECONDS,
        check=True,
    )


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    refit_model(Database(sys.stdin.buffer.read().decode()), int(sys.argv[1]))
