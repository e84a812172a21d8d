import pytest

from restaurant.nlu.diet.labels import find_label
from restaurant.nlu.diet.question_intents import match_diet_intent


@pytest.mark.parametrize(
    "text",
    [
        "a pizza with ham, olives, onions, peppers, mushrooms and cheese",
        "can i get a gluten free wrap?",
        "could i please get a latte with lactose free milk?",
        "what ingredients are in the soup",
        "any halal places near here?",
    ],
)
def test_other_requests_do_not_match_a_diet_intent(text):
    assert match_diet_intent(text) is None
    assert not find_label(text)
