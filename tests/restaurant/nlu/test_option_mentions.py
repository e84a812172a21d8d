from restaurant.nlu.option_mentions import find_menu_options, find_unoffered_options
from tests.restaurant.nlu.orders.helpers import GRILL
from tests.support import MENU


def test_class_name_matches_all_of_its_options():
    sauces = find_menu_options("what kind of sauce is there", GRILL)
    assert [name for name, _ in sauces] == ["mint sauce", "plum sauce"]


def test_option_is_unoffered_only_for_a_dish_without_it():
    assert find_unoffered_options("in large", MENU.dish_by_id["kunafa"], MENU) == ("large",)
    assert find_unoffered_options("in large", MENU.dish_by_id["lemonade"], MENU) == ()
