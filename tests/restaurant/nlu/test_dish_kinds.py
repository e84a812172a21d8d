import pytest

from restaurant.nlu.dish_kinds import find_dish_ids_of_kind, find_dish_kind
from tests.support import MENU


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("any hot drinks?", {"turkish_coffee"}),
        ("which desserts", {"kunafa", "rice_pudding"}),
        ("seafood", {"grilled_sea_bass"}),
        ("booze", set()),
        ("zorblax", set(MENU.dish_by_id)),
    ],
)
def test_a_generic_term_selects_its_dishes(text, expected):
    assert set(find_dish_ids_of_kind(text, MENU)) == expected


def test_a_term_next_to_another_food_is_no_kind():
    assert find_dish_kind("do you have Seafood?", MENU) == "Seafood"
    assert find_dish_kind("seafood with olives", MENU) == ""
