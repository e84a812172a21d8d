import pytest

from tests.restaurant.nlu.orders.helpers import (
    CANTEEN,
    format_cart,
    parse_messages,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a maple piccolo", "1 Piccolo (maple syrup)"),
        ("a piccolo with smoked maple", "1 Piccolo (smoked maple syrup)"),
        ("a piccolo with smoked maple syrup | no maple", "1 Piccolo"),
    ],
)
def test_the_shortest_fitting_option_is_chosen(text, expected):
    assert format_cart(text, CANTEEN) == expected


def test_unrelated_options_that_share_a_word_are_asked_about():
    [issue] = parse_messages("a piccolo with syrup", CANTEEN).issues
    assert len(issue.options) == 3
