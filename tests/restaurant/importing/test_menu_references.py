import io

import openpyxl
import pytest

from restaurant.ordering.menu import Promotion
from restaurant.service.menu_import import read_menu_file
from tests.restaurant.importing.helpers import build_xlsx, parse_csv_menu


def test_cells_refer_to_dishes_and_sizes_by_name():
    result = parse_csv_menu("""
        Category,Name,Price,Options,Option of,Is dish,Discount,On dishes
        Mains,Leek Pie,S 4 / L 6,Extras
        Mains,Pie Deal,9,Main
        ,regular,,,Extras
        ,large,S 0.50 / L 0.90,,Extras
        ,,,,Main,leek pie
        ,,,,Main,Flan
        Offers,Pie day,,,,,£1 off,Leek Pie
    """)
    extras, main = (result.menu.group_by_id[key].options for key in ("extras", "main"))
    assert [option.prices for option in extras] == [{}, {"small": 50, "large": 90}]
    assert [(option.item, option.available) for option in main] == [("leek_pie", True), ("", False)]
    assert result.menu.promotions == (Promotion(name="Pie day", amount=100, items=("leek_pie",)),)
    assert ["is called “Flan”" in problem for problem in result.problems] == [True]


def test_a_cell_formatted_as_a_percentage_is_not_an_amount():
    rows = [
        ["Category", "Name", "Price", "Discount"],
        ["Mains", "Pie", 4],
        ["Promotions", "Tenth", None, 0.1],
    ]
    workbook = openpyxl.load_workbook(io.BytesIO(build_xlsx(Menu=rows)))
    workbook.active["D3"].number_format = "0%"
    workbook.save(file := io.BytesIO())
    [promotion] = read_menu_file(file.getvalue(), "menu.xlsx", "GBP").menu.promotions
    assert (promotion.percent, promotion.amount) == (10, 0)


@pytest.mark.parametrize(("heading", "cell"), [("Minimum", "25"), ("Code", "EID10")])
def test_a_promotion_with_an_unread_condition_is_left_out(heading, cell):
    result = parse_csv_menu(f"""
        Category,Name,Price,Discount,{heading}
        Mains,Leek Pie,4
        Promotions,Feast,,10%,{cell}
    """)
    assert result.menu.promotions == ()
    assert [f"“{heading}”" in problem for problem in result.problems] == [True]
