"""`sufra predict`: predicts the foods that users will choose, from a log of their choices."""

import csv
import re
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from bot.cli.files import read_file_with_limit
from bot.cli.options import INPUT_PATH
from restaurant.errors import UserFacingError
from restaurant.importing.normalization import quote_text
from restaurant.importing.table_reader import escape_formula

if TYPE_CHECKING:
    from recommender.meals.dataset import Choices
    from restaurant.importing.choice_log import ChoiceLog

MODEL_NAMES = ("lufm", "nufm", "ppmi", "popular", "blend")
_UNKNOWN_USER = -1


@click.command("predict")
@click.argument("history", type=INPUT_PATH)
@click.option("--for", "queries", type=INPUT_PATH, required=True, help="A table of user and meal.")
@click.option("--model", type=click.Choice(MODEL_NAMES), default="blend", show_default=True)
@click.option(
    "--top", type=click.IntRange(min=1), default=10, show_default=True, help="Foods for each query."
)
@click.option("--new-only", is_flag=True, help="Leave out what the user has had at that meal.")
@click.option("--scheduler", metavar="ADDRESS", help="Share the work out on this Dask cluster.")
def command(
    history: Path, queries: Path, model: str, top: int, new_only: bool, scheduler: str | None
) -> None:
    """Predict foods from HISTORY, a CSV, gzipped CSV or xlsx table of user, food, meal and day.

    Prints CSV with user, meal, rank and food. An unknown user gets the meal's popular foods.
    """
    from restaurant.importing.choice_log import MAX_LOG_BYTES, read_queries

    labels = list(
        dict.fromkeys(read_queries(read_file_with_limit(queries, MAX_LOG_BYTES), queries.name))
    )
    log = load_log(history)
    rankings = _predict_foods(log, labels, model, top, new_only, scheduler)
    foods = [_escape_cell(food) for food in log.foods.labels]
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")  # Regardless of the locale.
    output = csv.writer(sys.stdout, lineterminator="\n")
    output.writerow(["user", "meal", "rank", "food"])
    for (user, meal), ranking in zip(labels, rankings, strict=True):
        query = _escape_cell(user), _escape_cell(meal)
        output.writerows((*query, rank, foods[food]) for rank, food in enumerate(ranking, 1))


def load_log(path: Path) -> ChoiceLog:
    from restaurant.importing.choice_log import MAX_LOG_BYTES, read_log

    log = read_log(read_file_with_limit(path, MAX_LOG_BYTES), path.name)
    if log.note:
        click.echo(log.note, err=True)
    return log


def build_choices(log: ChoiceLog, extra_meal_count: int = 0) -> Choices:
    from recommender.meals.dataset import Choices

    users, foods, meals, days = log.columns
    meal_count = len(log.meals.labels) + extra_meal_count
    return Choices(users, foods, meals, days, len(log.foods.labels), meal_count)


def _predict_foods(
    log: ChoiceLog,
    labels: list[tuple[str, str]],
    model: str,
    top: int,
    new_only: bool,
    scheduler: str | None,
) -> list[list[int]]:
    from recommender.meals.batch_prediction import ClusterError, connect_cluster, recommend_all
    from recommender.meals.splitting import Task
    from recommender.meals.training import MODELS

    other_meal = len(log.meals.labels)
    queries = [
        (log.users.find_index(user, _UNKNOWN_USER), log.meals.find_index(meal, other_meal))
        for user, meal in labels
    ]
    unknown_meals = [
        meal for _, meal in labels if log.meals.find_index(meal, other_meal) == other_meal
    ]
    if unknown_meals:
        click.echo(
            f"The history has no meal {quote_text(unknown_meals[0])}; all meals are used.", err=True
        )
    if queries and all(user == _UNKNOWN_USER for user, _ in queries):
        click.echo("None of the users is in the history, so all get popular foods.", err=True)
    choices = build_choices(log, extra_meal_count=bool(unknown_meals))
    try:
        with connect_cluster(scheduler) as cluster:  # An invalid address fails before fitting.
            fitted_model = MODELS[model](choices, Task.from_new_only(new_only))
            rankings = recommend_all(
                fitted_model, choices, queries, top, new_only=new_only, cluster=cluster
            )
    except ClusterError as error:
        raise UserFacingError(str(error)) from None
    return [rankings[query] for query in queries]


def _escape_cell(text: str) -> object:
    """Escapes a formula. A signed number, such as a phone number, is returned unchanged."""
    return text if re.fullmatch(r"[+-][\d .]+", text) else escape_formula(text)
