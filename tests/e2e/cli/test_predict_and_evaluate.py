import csv
import re

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli.main import main
from tests.recommender.meals.synthetic_data import CLUSTER_FOODS, generate_choices

MEALS = ("breakfast", "lunch", "dinner")
SMALL_LOG = [
    ("ali", "Harira", "lunch", 0),
    ("bea", "Harira", "lunch", 0),
    ("bea", "Kofta", "lunch", 1),
]


def label_rows(log):
    rows = zip(log.users, log.foods, log.meals, log.days, strict=True)
    return [(f"user {user}", f"food, {food}", MEALS[meal], day) for user, food, meal, day in rows]


@pytest.fixture
def run_sufra(tmp_path):
    def save_table(name, header, rows):
        with (tmp_path / name).open("w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        return tmp_path / name

    def run_command(command, history, *options, queries=None):
        arguments = [
            command,
            save_table("log.csv", ("user", "food", "meal", "day"), history),
            *options,
        ]
        if queries is not None:
            arguments += ["--for", save_table("queries.csv", ("user", "meal"), queries)]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return run_command


def test_predict_prints_ranked_new_foods_for_each_query(run_sufra):
    history, queries = (
        label_rows(generate_choices(users=60)),
        [("user 6", "dinner"), ("user 2", "lunch")],
    )
    result = run_sufra("predict", history, "--top", 3, "--new-only", queries=queries)
    header, *rows = csv.reader(result.stdout.splitlines())
    assert header == ["user", "meal", "rank", "food"]
    assert [tuple(row[:3]) for row in rows] == [(*q, rank) for q in queries for rank in "123"]
    assert {row[3] for row in rows[:3]} <= {f"food, {food}" for food in CLUSTER_FOODS[1, 2]}
    assert {(u, f, m) for u, m, _, f in rows}.isdisjoint(row[:3] for row in history)


def test_an_unknown_user_or_meal_gets_popular_foods_and_a_note(run_sufra):
    result = run_sufra("predict", SMALL_LOG, "--top", 1, queries=[("cy", "Lunch"), ("cy", "iftar")])
    assert result.stdout == "user,meal,rank,food\ncy,Lunch,1,Harira\ncy,iftar,1,Harira\n"
    assert "no meal “iftar”" in result.stderr
    assert "None of the users" in result.stderr


def test_a_formula_is_printed_as_text_but_a_phone_number_is_unchanged(run_sufra):
    result = run_sufra("predict", [("+4470", "=1+1", "tea", 0)], queries=[("+4470", "tea")])
    assert result.stdout.splitlines()[1] == "+4470,tea,1,'=1+1"


def test_an_invalid_scheduler_address_is_an_error(run_sufra):
    pytest.importorskip("distributed")
    result = run_sufra(
        "predict", SMALL_LOG, "--scheduler", "pigeon://127.0.0.1", queries=[("ali", "lunch")]
    )
    assert (result.exit_code, result.stdout) == (1, "")
    assert "No Dask scheduler answers at pigeon://127.0.0.1" in result.stderr


def test_evaluate_prints_every_protocol_and_the_papers_experiments(run_sufra, tmp_path):
    result = run_sufra(
        "evaluate", label_rows(generate_choices(users=40)), "--plots", tmp_path / "plots"
    )
    tables = [
        {
            name.strip(): cells.split("|")
            for name, cells in re.findall(r"(?m)^\|(.+?)\|(.+)\|", part)
        }
        for part in result.stdout.split("## ")[1:]
    ]
    served, new_foods, sizes, list_sizes, tests, next_meal = tables
    assert float(served["the chat"][0]) > float(served["best sellers"][0]) + 0.2
    assert {"taste graph, as printed", "taste graph, repaired"} <= served.keys()
    for table in new_foods, next_meal:
        assert float(table["blend"][2]) > 1.5 * float(table["popular"][2]) > 0
    assert len(sizes["lufm"]) == len(sizes["nufm"]) == 5
    assert "lufm without non-negativity" in list_sizes
    assert float(tests["lufm against ppmi"][2]) < 0.001
    assert [Image.open(path).format for path in (tmp_path / "plots").iterdir()] == ["PNG"] * 4


def test_evaluate_reports_a_log_without_returning_users(run_sufra):
    result = run_sufra("evaluate", SMALL_LOG[:2], "--protocol", "next-meal")
    assert result.exit_code == 1
    assert "no user with more than one day" in result.stderr
    both = run_sufra("evaluate", SMALL_LOG[:2])
    assert "next-meal is left out" in both.stderr
    assert "## new-foods" in both.stdout
