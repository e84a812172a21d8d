import pytest

from tests.restaurant.nlu.orders.helpers import (
    FRYER,
    GRILL,
    format_cart,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 goat pilaf with a coleslaw each", "3 Coleslaw; 3 Goat Pilaf"),
        ("a flatbread and a goat pilaf, each with cay", "1 Flatbread; 1 Goat Pilaf; 2 Çay"),
        ("2 goat pilaf | and 2 coleslaws each", "2 Goat Pilaf; 4 Coleslaw"),
        ("a cay each for the five of us", "5 Çay"),
        ("a flatbread and a cay each for 2 people", "2 Flatbread; 2 Çay"),
        ("one of each bread", "1 Olive Bread; 1 Sesame Bread"),
        ("4 flatbreads | half of them with capers", "2 Flatbread; 2 Flatbread (capers)"),
        ("6 cay | take half of them off", "3 Çay"),
        (
            "4 duck karahi, half of them hot and the other half mild",
            "2 Duck Karahi (hot); 2 Duck Karahi (mild)",
        ),
        ("3 ginger beers, one diet", "1 Diet Ginger Beer; 2 Ginger Beer"),
        ("olive bread and cay | 3 breads actually", "1 Çay; 3 Olive Bread"),
        ("janab 2 goat pilaf", "2 Goat Pilaf"),
    ],
)
def test_relative_quantity_is_computed(text, expected):
    assert format_cart(text, GRILL) == expected


def test_a_cheap_extra_is_not_counted_as_a_person():
    expected = format_cart("2 borek, an ayran and 6 prawn bites each", FRYER)
    assert expected == "1 Ayran; 2 Borek; 2 Prawn Bites x6"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1/2 dozen coleslaws", 6),
        ("½ a dozen coleslaws", 6),
        ("1 1/2 dozen coleslaws", 18),
        ("a dozen and a half coleslaws", 18),
        ("three and a half dozen coleslaws", 42),
        ("2 coleslaws and half a dozen coleslaws", 8),
    ],
)
def test_fractions_of_a_dozen_are_counted(text, expected):
    assert format_cart(text) == f"{expected} Coleslaw"


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ("3 coleslaws | one less coleslaw", "2 Coleslaw"),
        ("3 coleslaws | plus two", "5 Coleslaw"),
        ("8 coleslaws | half that", "4 Coleslaw"),
        ("3 coleslaws | just the one", "1 Coleslaw"),
        ("it's 30 degrees outside, large coleslaw", "1 Coleslaw (large)"),
        ("me and three friends want a flatbread each", "4 Flatbread"),
        ("we both want the flatbread", "2 Flatbread"),
        ("5 of us, everybody wants a cay", "5 Çay"),
        ("1) flatbread 2) cay", "1 Flatbread; 1 Çay"),
    ],
)
def test_a_relative_quantity_is_computed(messages, expected):
    assert format_cart(messages) == expected
