import pytest

from restaurant.dialogue.diet_queries import DietCriteria, KitchenTopic
from restaurant.diet.allergens import Allergen
from restaurant.nlu.diet.questions import (
    Scope,
    parse_diet_question,
    split_container_and_content,
    strip_food_name,
)
from tests.support import MENU

SESAME = DietCriteria(allergens=frozenset({Allergen.SESAME}))
HALAL = DietCriteria(halal=True)


@pytest.mark.parametrize(
    ("text", "scope", "criteria", "subject"),
    [
        ("is there sesame in the lentil soup?", Scope.DISHES, SESAME, ""),
        ("is it sesame free", Scope.REFERENCE, SESAME, ""),
        ("which dishes have sesame", Scope.MENU, SESAME, ""),
        ("is my order halal", Scope.CART, HALAL, "order"),
        ("is this place halal", Scope.RESTAURANT, HALAL, ""),
        ("hi, is toad in the hole halal?", Scope.FOOD, HALAL, "toad in the hole"),
        ("the label says oats, lard. is it halal?", Scope.LABEL, HALAL, "oats, lard"),
    ],
)
def test_question_is_parsed_into_scope_criteria_and_subject(text, scope, criteria, subject):
    question = parse_diet_question(text, MENU)
    assert (question.scope, question.criteria, question.subject) == (scope, criteria, subject)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("do you use separate utensils?", (KitchenTopic.SHARED_EQUIPMENT,)),
        ("is the fryer shared?", (KitchenTopic.SHARED_FRYER, KitchenTopic.SHARED_EQUIPMENT)),
        ("are the chips halal?", ()),
    ],
)
def test_fryer_topic_requires_a_question_about_sharing(text, expected):
    assert parse_diet_question(text, MENU).topics == expected


@pytest.mark.parametrize(
    "text",
    ["does stew have any wine in it?", "is there wine in stew", "is stew made with some wine?"],
)
def test_container_and_content_are_found_in_either_order(text):
    container, content = split_container_and_content(text)
    assert (container.strip(), strip_food_name(content)) == ("stew", "wine")


@pytest.mark.parametrize("text", ["is your meat truly halal?", "are you guys properly halal"])
def test_a_question_about_the_restaurants_meat_is_not_about_an_ingredient(text):
    assert parse_diet_question(text, MENU).scope is Scope.RESTAURANT
