import pytest

from restaurant.errors import UserFacingError
from restaurant.importing.price_cells import PriceUnit
from tests.restaurant.importing.helpers import get_prices, parse_csv_menu


@pytest.mark.parametrize(
    ("unused", "used"),
    [
        ("Dine-in price", "Takeaway price"),
        ("Price 2025", "Price 2026"),
        ("Current price", "New price"),
    ],
)
def test_second_plausible_price_column_is_reported(unused, used):
    result = parse_csv_menu(f"Name,{unused},{used}\nLeek Pie,5,4.5\nPlum Tart,4,3")
    assert get_prices(result) == {"Leek Pie": 450, "Plum Tart": 300}
    assert f"from “{used}”, and not from “{unused}”" in result.problems[0]


def test_unknown_heading_among_sizes_becomes_a_size_with_a_warning():
    result = parse_csv_menu("Name,Wee,Medium,Large\nChips,1.50,2.50,3.50\nPeas,0.50,1.00,1.20")
    assert get_prices(result)["Chips"] == {"Wee": 150, "Medium": 250, "Large": 350}
    assert "“Wee” is taken for a size" in result.problems[0]


def test_zero_price_is_skipped_unless_written_as_free():
    result = parse_csv_menu("Name,Price\nOpen Item,0\nTap Water,free\nPie,4")
    assert get_prices(result) == {"Tap Water": 0, "Pie": 400}
    assert "“Open Item” is not imported" in result.problems[0]


def test_prices_are_scaled_only_by_a_thousands_heading():
    assert get_prices(parse_csv_menu("Name,Price (thousands)\nSoto,18.5", "IDR")) == {
        "Soto": 18_500
    }
    with pytest.raises(UserFacingError, match="in thousands"):
        parse_csv_menu("Name,Price\nSoto,18", "IDR")


CENTS_SHEET = "name,price,options\nSalad,330,Extras: egg +50\nNoodles,750\nBeer,170"


def test_prices_that_look_like_cents_are_refused():
    with pytest.raises(UserFacingError, match=r"like cents: “Salad” would cost €330.00 and not"):
        parse_csv_menu(CENTS_SHEET, "EUR")


@pytest.mark.parametrize(
    ("currency", "unit", "scale"),
    [("EUR", PriceUnit.CENTS, 1), ("EUR", PriceUnit.WHOLE, 100), ("INR", None, 100)],
)
def test_price_unit_applies_to_dishes_and_options(currency, unit, scale):
    menu = parse_csv_menu(CENTS_SHEET, currency, price_unit=unit).menu
    assert menu.dishes[0].price == 330 * scale
    assert menu.option_groups[0].options[0].price == 50 * scale


@pytest.mark.parametrize(
    ("cell", "currency"), [("₡3500", "CRC"), ("Q3500", "GTQ"), ("3500 ֏", "AMD")]
)
def test_a_currency_symbol_is_not_part_of_the_name(cell, currency):
    assert get_prices(parse_csv_menu(f"Name,Price\nCasado,{cell}", currency)) == {"Casado": 350_000}
