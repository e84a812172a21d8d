import io
import json

import pytest
from click.testing import CliRunner

from bot.cli.main import main


@pytest.fixture
def run_sufra(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "menu.csv").write_text("Name,Price\nLeek Pie,£4\nCod,ask\n", "utf-8")
    return lambda *arguments: CliRunner().invoke(main, arguments)


def test_an_import_reports_parsed_and_invalid_rows(run_sufra):
    result = run_sufra("menu", "import", "menu.csv", "--restaurant", "Ada's")
    assert result.exit_code == 0
    assert "Dishes read: 1, priced in GBP" in result.output
    assert "Row 3: “Cod” is not imported" in result.output
    assert json.loads(run_sufra("menu", "show", "--json").stdout)["items"][0]["price"] == "4.00"


def test_creating_a_restaurant_prints_its_time_zone(run_sufra):
    created = run_sufra("menu", "import", "menu.csv", "--restaurant", "Ada's").output
    zone = json.loads(run_sufra("shop", "show", "--json").stdout)["rules"]["timezone"]
    assert f"time zone ({zone})" in created
    assert "time zone" not in run_sufra("menu", "import", "menu.csv").output


def test_a_dry_run_previews_and_changes_nothing(run_sufra):
    assert (
        "£4.00" in run_sufra("menu", "import", "menu.csv", "--restaurant", "A", "--dry-run").output
    )
    assert "no restaurant yet" in run_sufra("menu", "show").output


def test_a_mistyped_name_reports_that_it_created_a_second_restaurant(run_sufra):
    def load(name, *options):
        return run_sufra("menu", "import", "menu.csv", "--restaurant", name, *options).output

    assert "choose between" not in load("Ada's")
    assert "would update Ada's" in load("ada's", "--dry-run")
    assert "would create a new restaurant, Adas" in load("Adas", "--dry-run")
    assert "between it and Ada's. To undo that: sufra shop remove Adas" in load("Adas")


def test_a_failed_import_changes_nothing(run_sufra, tmp_path):
    run_sufra("menu", "import", "menu.csv", "--restaurant", "Ada's")
    before = run_sufra("menu", "show", "--json").stdout
    (tmp_path / "menu.csv").write_text("Name,Price\nLeek Pie,ask\n")
    assert run_sufra("menu", "import", "menu.csv").exit_code == 1
    assert run_sufra("menu", "show", "--json").stdout == before


def test_the_template_imports_in_any_currency_and_never_overwrites_a_file(run_sufra):
    assert run_sufra("menu", "template").exit_code == 0
    result = run_sufra("menu", "import", "menu.xlsx", "--restaurant", "A", "--currency", "JPY")
    assert (result.exit_code, "Please check" in result.output) == (0, False)
    assert "already exists" in run_sufra("menu", "template", "menu.csv").output


def test_an_export_imports_back_with_no_change(run_sufra):
    run_sufra("menu", "import", "menu.csv", "--restaurant", "Ada's")
    run_sufra("menu", "alias", "leek pie", "the green one")
    run_sufra("menu", "export", "out.xlsx")
    assert "Changes: none" in run_sufra("menu", "import", "out.xlsx").output


def get_prices(run_sufra):
    items = json.loads(run_sufra("menu", "show", "--json").stdout)["items"]
    return {item["name"]: item["price"] for item in items}


@pytest.fixture
def second_file(run_sufra, tmp_path):
    """Against the imported menu, it removes Leek Pie and reprices a size of Chips."""
    file = tmp_path / "menu.csv"
    file.write_text("Name,Price\nLeek Pie,£4\nChips,Small £2 / Large £3\n", "utf-8")
    run_sufra("menu", "import", "menu.csv", "--restaurant", "Ada's")
    file.write_text("Name,Price\nChips,Small £2.50 / Large £3\n", "utf-8")
    return file.name


def test_a_dry_run_shows_old_and_new_values_with_every_price(run_sufra, second_file):
    output = run_sufra("menu", "import", second_file, "--dry-run").output
    assert "Chips (Small £2.00 / Large £3.00)\n    Size, Small, price: £2.00 → £2.50" in output
    assert "Leek Pie\n    £4.00 → not on the menu" in output
    assert get_prices(run_sufra) == {"Leek Pie": "4.00", "Chips": "2.00"}


def test_without_a_terminal_a_removal_requires_the_flag_that_is_named(run_sufra, second_file):
    assert (
        "not applied without --accept removals" in run_sufra("menu", "import", second_file).output
    )
    assert get_prices(run_sufra) == {"Leek Pie": "4.00", "Chips": "2.50"}
    assert (
        "not applied" not in run_sufra("menu", "import", second_file, "--accept", "removals").output
    )
    assert get_prices(run_sufra) == {"Chips": "2.50"}


@pytest.mark.parametrize(("answer", "is_kept"), [(b"\n", True), (b"y\n", False)])
def test_a_terminal_prompts_for_consent(run_sufra, second_file, answer, is_kept):
    class FakeTerminal(io.BytesIO):
        def isatty(self):
            return True

    result = CliRunner().invoke(main, ["menu", "import", second_file], input=FakeTerminal(answer))
    assert "Removals (1): apply? [y/N]" in result.output
    assert ("Leek Pie" in get_prices(run_sufra)) is is_kept


def test_an_uncreatable_home_directory_is_reported(run_sufra, monkeypatch):
    monkeypatch.setenv("SUFRA_HOME", "menu.csv/home")
    assert "cannot be created: Not a directory. Set SUFRA_HOME" in run_sufra("orders").output


def test_any_other_file_error_reports_the_path(run_sufra):
    name = "x" * 300 + ".csv"
    assert (
        f"Error: {name} cannot be written: File name too long."
        in run_sufra("menu", "template", name).output
    )
