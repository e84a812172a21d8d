import pytest

from restaurant.dialogue.menu import DishAspect
from restaurant.nlu.dish_questions import split_dish_question
from tests.support import MENU


@pytest.mark.parametrize(
    ("text", "aspect", "detail"),
    [
        ("how much is the kunafa?", DishAspect.PRICE, ""),
        ("is the avocado free?", DishAspect.PRICE, ""),
        ("how much do I get with the soup", DishAspect.PORTION, ""),
        ("what cheese is in the kunafa", DishAspect.KIND, "cheese"),
        ("is rice included with the stew", DishAspect.CONTENT, "rice"),
        ("do you have rice", DishAspect.STOCK, ""),
        ("tell me about the shakshuka", DishAspect.OVERVIEW, ""),
    ],
)
def test_split_dish_question(text, aspect, detail):
    question = split_dish_question(text, MENU)
    assert (question.aspect, question.detail) == (aspect, detail)
