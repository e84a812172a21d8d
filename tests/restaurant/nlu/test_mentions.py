from restaurant.nlu.mentions import (
    find_categories,
    find_dish_mentions,
    find_group_names,
    find_missing_dishes,
)
from restaurant.ordering.cart import Choice
from tests.restaurant.nlu.orders.helpers import GRILL


def get_names(mentions):
    return [[dish.name for dish in mention.dishes] for mention in mentions]


def test_mention_has_candidates_and_choices():
    mentions = find_dish_mentions("is the bread or a flatbread with capers better?", GRILL)
    assert get_names(mentions) == [["Sesame Bread", "Olive Bread"], ["Flatbread"]]
    assert mentions[1].choices == {Choice("capers")}


def test_ingredient_does_not_match_a_dish_named_after_it():
    mentions = find_dish_mentions("is there sesame in the dolma", GRILL)
    assert get_names(mentions) == [["Dolma (4 pcs)"]]


def test_dish_with_another_meat_is_missing():
    text = "is the pork pilaf halal"
    assert not find_dish_mentions(text, GRILL)
    assert [mention.text for mention in find_missing_dishes(text, GRILL)] == ["pork pilaf"]


def test_categories_and_option_groups_are_found():
    assert find_categories("which drinks and burgers are there", GRILL) == ["Drinks", "Burgers"]
    assert find_group_names("what sizes are there", GRILL) == ["sizes"]
