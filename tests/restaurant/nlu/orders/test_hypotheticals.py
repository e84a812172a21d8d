import pytest

from tests.restaurant.nlu.orders.helpers import DINER, format_cart


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("perhaps a cortado later", ""),
        ("we had brisket and a corndog on sunday, it was good", ""),
        ("brisket now, and next time the cheesecake", "1 Brisket"),
        ("i usually get the corndog but i'll have brisket", "1 Brisket"),
        ("i tried the brisket before, i'll have it again", "1 Brisket"),
        ("the brisket that i had yesterday please", "1 Brisket"),
        ("a brisket for later", "1 Brisket"),
    ],
)
def test_a_past_or_future_meal_is_not_ordered(text, expected):
    assert format_cart(text, DINER) == expected
