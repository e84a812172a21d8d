import pytest

from restaurant.errors import UserFacingError
from restaurant.importing.price_parser import parse_amount, parse_prices


@pytest.mark.parametrize(
    ("text", "currency", "minor"),
    [
        ("4.5", "GBP", 450),
        ("£ 4.50", "GBP", 450),
        ("GBP 4.50", "GBP", 450),
        ("4.50 each", "GBP", 450),
        ("75p", "GBP", 75),
        ("4.50E+00", "GBP", 450),
        ("Free", "GBP", 0),
        ("4,50 €", "EUR", 450),
        ("4€50", "EUR", 450),
        ("7,-", "EUR", 700),
        ("1.250,00", "EUR", 125000),
        ("1 250,00", "EUR", 125000),
        ("1'250.50", "CHF", 125050),
        ("Rs. 1,200/-", "INR", 120000),
        ("Rp 25.000", "IDR", 25000),
        ("25k", "IDR", 25000),
        ("1,200円", "JPY", 1200),
        ("8,000원", "KRW", 8000),
        ("1.250", "KWD", 1250),
        ("٤٫٥٠", "AED", 450),
    ],
)
def test_amounts_parse_in_regional_notations(text, currency, minor):
    assert parse_amount(text, currency) == minor


@pytest.mark.parametrize(
    "text",
    [
        *("market price", "10-12", "from 5", "2 for 5.00", "-5", "(5.00)", "5+", "10%", "5?"),
        *("1.250", "4.5.6", "4.999", "2027-03-04", "3/4/2027", "12:30", "#DIV/0!", "110 229"),
        "was 9.00 now 7.00",
        "9" * 40,
    ],
)
def test_ambiguous_price_raises(text):
    with pytest.raises(UserFacingError):
        parse_prices(text, "EUR")


def test_decimal_separator_resolves_an_ambiguous_number():
    assert parse_amount("1.250", "EUR", decimal_separator=",") == 125000
    assert parse_amount("1.250", "EUR", decimal_separator=".") == 125


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cup 3.50 Bowl 5", [("Cup", 350), ("Bowl", 500)]),
        ("£4 (half) / £7 (whole)", [("half", 400), ("whole", 700)]),
        ("Small: 5, Large: 7", [("Small", 500), ("Large", 700)]),
        ('10" 8.99 | 12" 10.99', [('10"', 899), ('12"', 1099)]),
        ("6 wings £5 / 12 wings £9", [("6 wings", 500), ("12 wings", 900)]),
        ("4.50\n6.50", [("", 450), ("", 650)]),
        ("£30/kg", [("per kg", 3000)]),
    ],
)
def test_prices_in_one_cell_keep_their_labels(text, expected):
    assert parse_prices(text, "GBP") == expected
