import pytest

from restaurant.ordering.menu import Menu
from tests.restaurant.nlu.orders.helpers import DINER, format_cart, make_dishes

NOODLE_BAR = Menu("GBP", make_dishes("Pad Thai, Iced Tea, Oat Cookie, Bibimbap"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [("a pad thia", "1 Pad Thai"), ("an oak cookie", "1 Oat Cookie"), ("a bibim", "1 Bibimbap")],
)
def test_a_word_is_corrected_by_its_neighbor_or_completed(text, expected):
    assert format_cart(text, NOODLE_BAR) == expected


def test_typo_is_corrected_even_if_its_stem_is_a_word():
    assert format_cart("2 chesse cakes", DINER) == "2 Cheesecake"
