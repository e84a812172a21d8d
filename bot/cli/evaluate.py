"""`sufra evaluate`: compare the chat's suggestions and the meal models on a log of choices."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.options import INPUT_PATH
from bot.cli.predict import build_choices, load_log
from restaurant.errors import UserFacingError

if TYPE_CHECKING:
    from recommender.meals.experiments import Curves
    from recommender.meals.splitting import Split
    from restaurant.service.recommendations.evaluation import Replay

PROTOCOLS = ("served", "new-foods", "next-meal")
_SKIP_CAUSES = {
    "served": "has no user with more than one day, or only one user",
    "new-foods": "has too few choices",
    "next-meal": "has no user with more than one day",
}


@click.command("evaluate")
@click.argument("history", type=INPUT_PATH)
@click.option("--protocol", type=click.Choice(PROTOCOLS), help="Run only this one.")
@click.option(
    "--paper/--no-paper",
    default=True,
    show_default=True,
    help="With new-foods, repeat the paper's sweeps and t-tests.",
)
@click.option(
    "--plots",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also draw the results, as PNG files in this directory.",
)
@click.option(
    "--sample",
    type=click.IntRange(min=1),
    default=10_000,
    show_default=True,
    help="Score at most this many hidden baskets.",
)
@click.option("--seed", type=click.IntRange(min=0), default=0, help="Hide and sample differently.")
def command(
    history: Path, protocol: str | None, paper: bool, plots: Path | None, sample: int, seed: int
) -> None:
    """Hide a fifth of HISTORY, and print as Markdown tables how well each model finds it.

    HISTORY is as for `sufra predict`. served asks the chat's ranking for three dishes before each
    return visit of the hidden users. new-foods hides random foods from users' meals, as the LUFM
    paper does. next-meal hides the last days of each user who came back.
    """
    log = load_log(history)
    choices = build_choices(log)

    from recommender.meals.experiments import create_test_split
    from recommender.meals.splitting import Task
    from restaurant.service.recommendations.evaluation import create_replay

    names = [protocol] if protocol else PROTOCOLS
    replay = create_replay(choices, log.foods.labels, sample, seed) if "served" in names else None
    splits = {t.value: create_test_split(choices, t, sample, seed) for t in Task if t in names}
    prepared = {"served": replay, **splits}
    for name in [name for name in names if prepared[name] is None]:
        cause = _SKIP_CAUSES[name]
        if not any(prepared.values()):
            raise UserFacingError(f"{history.name} {cause}, so nothing can be hidden.")
        _print_progress(f"{name} is left out: {history.name} {cause}.")
    if plots:
        try:
            plots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserFacingError(
                f"Cannot create the directory {plots}: {error.strerror}."
            ) from None
    if replay:
        _report_served(replay)
    for split in filter(None, splits.values()):
        _report_models(split, plots)
        if paper and split.task.new_only:
            _report_paper(split, plots)


def _report_served(replay: Replay) -> None:
    from restaurant.service.recommendations.evaluation import BEST_SELLERS, measure_precisions

    _print_progress("served: the chat's ranking and its baselines")
    precisions = measure_precisions(replay)
    rows = []
    for name, values in precisions.items():
        row: list[object] = [name]
        for value, baseline in zip(values, precisions[BEST_SELLERS], strict=True):
            row += value, f"{value / baseline:.2f}" if baseline else "undefined"
        rows.append(row)
    _print_table(
        f"served: {len(replay.menu.dishes):,} dishes, {len(replay.visits):,} visits hidden",
        ["Method", "Precision@3", "× best sellers", "New dishes only", "× best sellers"],
        rows,
    )


def _report_models(split: Split, plots: Path | None) -> None:
    from recommender.meals.experiments import TOP_K, compare_models
    from recommender.meals.plots import plot_bars

    evaluations = compare_models(split, _print_progress)
    task = split.task
    if split.train.food_count <= TOP_K:
        _print_progress(
            f"Every food fits in a list of {TOP_K}, so only NDCG tells the models apart."
        )
    _print_table(
        f"{task.value}: {len(split.train):,} choices known, {len(split.baskets):,} baskets hidden",
        ["Model", *(f"{metric}@{TOP_K}" for metric in ("Precision", "Recall", "F1", "NDCG"))],
        ([name, o.precision, o.recall, o.f1, o.ndcg] for name, o in evaluations.items()),
    )
    if plots:
        scores = {name: o.f1 if task.new_only else o.ndcg for name, o in evaluations.items()}
        label = f"{'F1' if task.new_only else 'NDCG'}@{TOP_K}, {task.value}"
        plot_bars(scores, label, plots / f"{task.value}.png")


def _report_paper(split: Split, plots: Path | None) -> None:
    from recommender.meals import experiments

    results = experiments.reproduce_paper(split, _print_progress)
    top_k, size = experiments.MODEL_SIZE_TOP_K, experiments.DEFAULT_MODEL_SIZE
    _report_curves(results.by_model_size, "factors or neighbours", f"F1@{top_k}", plots)
    _report_curves(results.by_list_size, "list size", f"F1 at {size} factors or neighbours", plots)
    _print_table(
        f"Paired t-tests on each user's F1@{experiments.TOP_K}",
        ["Models", "First's mean", "Second's mean", "p"],
        (
            [
                f"{test.first} against {test.second}",
                test.first_mean,
                test.second_mean,
                "undefined" if test.p_value is None else f"{test.p_value:.2g}",
            ]
            for test in results.tests
        ),
    )


def _report_curves(curves: Curves, parameter: str, metric: str, plots: Path | None) -> None:
    from recommender.meals.plots import plot_curves

    _print_table(
        f"{metric}, by {parameter}",
        ["Model", *map(str, curves["lufm"])],
        ([name, *curve.values()] for name, curve in curves.items()),
    )
    if plots:
        path = plots / f"{parameter.replace(' ', '-')}.png"
        plot_curves(curves, parameter.capitalize(), metric, path)


def _print_table(title: str, headings: list[str], rows: Iterable[Sequence[object]]) -> None:
    body = [[f"{c:.4f}" if isinstance(c, float) else str(c) for c in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(headings, *body, strict=True)]
    click.echo(f"## {title}\n")
    for line in headings, ["-" * width for width in widths], *body:
        click.echo(f"| {' | '.join(map(str.ljust, line, widths, strict=True))} |")
    click.echo()


def _print_progress(message: str) -> None:
    click.echo(message, err=True)
