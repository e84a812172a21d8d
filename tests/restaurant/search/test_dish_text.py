import pytest

from restaurant.ordering.menu import Menu
from restaurant.search.dish_text import find_ingredients, find_listed_dishes
from tests.support import MENU, make_dish

SHOP_MENU = Menu("GBP", (*MENU.dishes, make_dish("Fish and Chips", 900)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("kunafa", [["Kunafa"]]),
        ("the kunnafa today", [["Kunafa"]]),
        ("tagine", [["Chicken Tagine", "Lamb Tagine"]]),
        ("soup, and lemonade", [["Lentil Soup"], ["Lemonade"]]),
        ("fish and chips and kunafa", [["Fish and Chips"], ["Kunafa"]]),
        ("chicken wrap", []),
        ("", []),
    ],
)
def test_find_listed_dishes(text, expected):
    matches = find_listed_dishes(text, SHOP_MENU)
    assert [[dish.name for dish in dishes] for dishes in matches] == expected


@pytest.mark.parametrize(
    ("food", "expected"), [("cheese", ["cheddar"]), ("fish", ["cod"]), ("beef", [])]
)
def test_find_ingredients_includes_kinds_of_the_food(food, expected):
    assert find_ingredients(make_dish("Pie", 800, "Mains", "cod, cheddar, peas"), food) == expected
