import pytest

from restaurant.dialogue.menu import ShopTopic, UnrecordedTopic
from restaurant.nlu.shop_questions import find_topics, is_shop_question
from restaurant.ordering.menu import Menu
from tests.support import MENU, make_dish


@pytest.mark.parametrize(
    ("text", "topics", "expected"),
    [
        ("when do you close, and is cash ok?", ShopTopic, (ShopTopic.HOURS, ShopTopic.PAYMENT)),
        ("can I pre-order?", ShopTopic, (ShopTopic.AHEAD,)),
        ("is there Wi-Fi", UnrecordedTopic, (UnrecordedTopic.WIFI,)),
        ("do you deliver to Park Road", UnrecordedTopic, ()),
    ],
)
def test_find_topics(text, topics, expected):
    assert find_topics(text, topics) == expected


def test_topic_in_a_dish_name_is_not_a_shop_question():
    assert is_shop_question("any deals?", MENU)
    assert not is_shop_question("any deals?", Menu("GBP", (make_dish("Meal Deal", 900),)))
