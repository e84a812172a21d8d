import pytest

from restaurant.nlu.tagger import tag_spans
from restaurant.ordering.menu import Menu
from restaurant.text.locale import activate_locale, find_locale
from tests.support import make_dish

MENU = Menu(
    "GBP",
    (
        make_dish("Tea", 200, translations={"name:fr": "Thé"}),
        make_dish("Soup of the Day", 400),
        make_dish("Beef", 900, translations={"name:tr": "Et"}),
        make_dish("Chocolate Roll", 300, translations={"name:fr": "Pain au chocolat"}),
    ),
)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "remove the beef", ["beef"]),
        ("en", "I am in pain", []),
        ("en", "a pain au chocolat", ["chocolate_roll"]),
        ("fr", "un thé et un pain", ["tea", "chocolate_roll"]),
    ],
)
def test_a_common_word_does_not_name_a_dish_in_another_language(language, text, expected):
    with activate_locale(find_locale(language)):
        spans = tag_spans(text, MENU)
    assert [dish.id for span in spans if span.dishes for dish in span.dishes.items] == expected
