import pytest

from restaurant.diet.allergens import Allergen
from restaurant.errors import UserFacingError
from restaurant.importing.flags import read_optional_flag
from tests.restaurant.importing.helpers import parse_csv_menu


@pytest.mark.parametrize(
    ("expected", "cells"),
    [
        (True, ["Yes", "✓", "Served", "serves alcohol", "Beer & wine", "Yes (beer only)", "BYOB"]),
        (False, ["No", "Not served", "no alcohol", "Alcohol-free", "not available", "none", "dry"]),
        (False, ["Doesn't serve alcohol", "No - not sold", "non-alcoholic", "unlicensed"]),
        (None, ["", "N/A", "n.a.", "?", "-", "unknown", "not known", "Not stated", "no data"]),
    ],
)
def test_a_cell_is_yes_no_or_unknown(expected, cells):
    assert {cell: read_optional_flag(cell, "alcohol") for cell in cells} == dict.fromkeys(
        cells, expected
    )


@pytest.mark.parametrize(
    "cell",
    ["not alcohol-free", "free alcohol", "no beer", "yes, not served", "not on Fridays", "no pork"],
)
def test_partial_or_contradictory_cell_raises(cell):
    with pytest.raises(UserFacingError, match="neither yes nor no"):
        read_optional_flag(cell, "alcohol")


@pytest.mark.parametrize(
    ("heading", "cell", "expected"),
    [
        ("Available", "Not in stock", False),
        ("Available", "currently unavailable", False),
        ("Available", "No longer served", False),
        ("Available", "unknown", True),
        ("Sold out", "not sold out", True),
        ("Sold out", "N/A", True),
        ("Sold out", "yes", False),
    ],
)
def test_a_menu_reads_negated_availability(heading, cell, expected):
    imported = parse_csv_menu(
        f"Name,Price,{heading}\nFattoush,5.00,{cell}\nKibbeh,6.00,no\nFul,4.00,yes\n"
    )
    assert imported.menu.dishes[0].available is expected


@pytest.mark.parametrize(
    ("cell", "is_cleared"),
    [("Gluten-free", True), ("not present", True), ("milk free", False), ("not available", False)],
)
def test_an_allergen_column_is_cleared_only_by_its_own_negation(cell, is_cleared):
    imported = parse_csv_menu(f"Name,Price,Gluten,Milk,Sesame\nFattoush,5.00,{cell},no,no\n")
    assert imported.menu.dishes[0].may_contain == (set() if is_cleared else {Allergen.GLUTEN})
