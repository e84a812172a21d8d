import pytest

from restaurant.errors import UserFacingError
from tests.restaurant.importing.helpers import parse_csv_menu

SHEET = 'Name,Price,Allergens\nPie,4.00,"a, h, 2"\nTart,3.00,c\n'
EXPECTED = {"Pie": {"gluten", "molluscs"}, "Tart": {"eggs"}}


def get_allergens(result):
    return {dish.name: dish.allergens for dish in result.menu.dishes}


def test_codes_without_a_legend_declare_nothing():
    result = parse_csv_menu(SHEET)
    assert get_allergens(result) == {"Pie": None, "Tart": None}
    assert "codes “2, a, c, h”" in result.problems[0]


@pytest.mark.parametrize(
    "legend",
    [
        '"Allergens: A = wheat, rye, C = eggs, H = molluscs, 2 = preservative"',
        "a) Gluten\nc) Eier\nh) Weichtiere\n2) mit Farbstoff",
        "A,Gluten\nC,Eggs\nH,Molluscs\n2,Colouring",
    ],
)
def test_the_legend_in_the_file_is_used(legend):
    result = parse_csv_menu(SHEET + legend)
    assert (get_allergens(result), result.problems) == (EXPECTED, ())


def test_a_code_that_the_owners_legend_lacks_leaves_the_dish_undeclared():
    assert (
        get_allergens(parse_csv_menu(SHEET, allergen_legend="a=gluten c=eggs h=molluscs 2=none"))
        == EXPECTED
    )
    pie = parse_csv_menu(SHEET, allergen_legend="a=gluten, c=eggs").menu.dishes[0]
    assert (pie.allergens, pie.may_contain) == (None, {"gluten"})


@pytest.mark.parametrize("legend", ["gluten, eggs", "a=glutton"])
def test_an_invalid_legend_is_refused(legend):
    with pytest.raises(UserFacingError, match="code"):
        parse_csv_menu(SHEET, allergen_legend=legend)


def test_codes_after_names_are_read_but_a_count_is_kept():
    sheet = 'Name,Price\n"Pie (1,7)",4\n"Tart (1, 3)",3\nCustard (7),2'
    result = parse_csv_menu(sheet, allergen_legend="1=gluten, 3=eggs, 7=milk")
    assert get_allergens(result) == {
        "Pie": {"gluten", "milk"},
        "Tart": {"gluten", "eggs"},
        "Custard": {"milk"},
    }
    counted = parse_csv_menu("Name,Price\nWings (7),4\nPie,3", allergen_legend="7=milk")
    assert get_allergens(counted) == {"Wings (7)": None, "Pie": None}
