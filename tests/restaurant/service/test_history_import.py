import pytest
from click.testing import CliRunner

from bot.cli.main import main
from restaurant.errors import UserFacingError
from restaurant.importing.order_history import parse_order_history
from restaurant.service.recommendations import predictions
from restaurant.storage import dish_choices

SHEET = """Order No,Date,Phone,Item,Qty,Status
1,25/03/2026 19:10,020 7946 0001,Lamb Tagine,2,paid
1,25/03/2026 19:10,020 7946 0001,Kunafa,1,paid
2,25/03/2026 20:00,020 7946 0002,lamb tagine,1,paid
1,02/04/2026 08:30,020 7946 0001,Shakshuka,1,paid
2,02/04/2026 12:15,020 7946 0003,Lamb Tagine,1,refunded
3,02/04/2026 19:00,020 7946 0003,Lamb Tajine Royale,1,paid
"""


@pytest.fixture
def run_import(restaurant, database_url, tmp_path):
    def run_import(sheet, *options):
        (tmp_path / "orders.csv").write_text(sheet)
        arguments = ["history", "import", str(tmp_path / "orders.csv"), *options]
        return CliRunner(env={"SUFRA_DATABASE_URL": database_url}).invoke(main, arguments).output

    return run_import


def parse_sheet(restaurant, *rows, header="customer;dish;date"):
    past = parse_order_history("\n".join([header, *rows]).encode(), "orders.csv", restaurant, None)
    return [(c.dish_id, c.meal.value, c.day.isoformat()) for c in past.choices]


@pytest.mark.both_databases
def test_imported_orders_train_the_recommender_and_count_once(
    run_import, application, restaurant, get_suggestions
):
    output = run_import(SHEET)
    assert "Orders read: 3, from 2026-03-25 to 2026-04-02" in output
    assert "Lamb Tajine Royale (1)" in output
    assert "New orders: 0" in run_import(SHEET.replace(",", ";").replace("020 7946 ", "207946"))
    with application.begin_read() as unit:
        assert dish_choices.get_popularity(unit.tx, restaurant.id) == {
            "dinner": {"lamb_tagine": 2, "kunafa": 1},
            "breakfast": {"shakshuka": 1},
        }
        assert len(predictions.get_predictor(unit, restaurant.id).dish_ids) == 3
        assert "7946" not in str(dish_choices.list_recent_choices(unit.tx, restaurant.id, 10))
    assert next(iter(get_suggestions())) == "lamb_tagine"


@pytest.mark.parametrize(
    "written",
    [
        "2026-07-14 12:30",
        "2026-07-14T11:30:00Z",
        "14.07.26 12:30",
        "7/14/2026 12:30 PM",
        "Tue, 14 Jul 2026 12:30",
        "46217.52",
        "1784028600",
    ],
)
def test_a_timestamp_is_parsed_in_each_format(restaurant, written):
    assert parse_sheet(restaurant, f"a;Kunafa;{written}") == [("kunafa", "lunch", "2026-07-14")]


def test_a_cell_may_list_dishes_with_counts_and_options(restaurant):
    chosen = parse_sheet(restaurant, "a;2 x Kunafa, Lemonade (large);2026-07-14")
    assert [dish_id for dish_id, _, _ in chosen] == ["kunafa", "lemonade"]


def test_a_meal_column_overrides_the_time(restaurant):
    chosen = parse_sheet(
        restaurant, "a;Kunafa;2026-07-14;19.30;Snack", header="user;food;day;time;meal"
    )
    assert chosen == [("kunafa", "snack", "2026-07-14")]


def test_an_ambiguous_date_is_not_guessed(run_import):
    sheet = "customer,dish,date\na,Kunafa,03/04/2026\n"
    assert "--day-first or --month-first" in run_import(sheet)
    assert "from 2026-03-04" in run_import(sheet, "--month-first")


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        (["a;Kunafa;2026-07-14", "a;Kunafa;soon"], "Row 3: “soon” is not a date"),
        (["a;Kunafa;14 July"], "has no year"),
        (["a;Kunafa;"], "the date is missing"),
        ([";Kunafa;2026-07-14"], "a customer or order column"),
    ],
)
def test_an_invalid_sheet_is_rejected_with_its_cause(restaurant, rows, complaint):
    with pytest.raises(UserFacingError, match=complaint):
        parse_sheet(restaurant, *rows)
