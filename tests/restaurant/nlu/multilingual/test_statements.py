"""Sentences are model-written and model-labelled."""

import pytest

from restaurant.nlu.multilingual.screening import screen_languages


@pytest.mark.parametrize(
    "text", ["saya alergi jengkol", "allergique aux noix et au fenouil", "我对花生过敏"]
)
def test_unrecognised_food_is_reported(text):
    assert screen_languages(text).statements.has_unknown_food


@pytest.mark.parametrize(
    "text",
    ["ما عندي أي حساسية", "nggak ada alergi kok", "keine Nussallergie", "मुझे कोई एलर्जी नहीं है"],
)
def test_denial_states_no_allergy(text):
    statements = screen_languages(text).statements
    assert statements.denied is not None
    assert (statements.allergies, statements.has_unknown_food) == (set(), False)


@pytest.mark.parametrize(
    ("text", "expected_diets", "expected_avoided"),
    [
        ("ما آكل إلا حلال", {"halal_only"}, set()),
        ("je ne mange pas de viande non halal", {"halal_only"}, set()),
        ("할랄 음식만 먹어요", {"halal_only"}, set()),
        ("ich bin Vegetarierin", {"vegetarian"}, set()),
        ("saya ga bisa makan babi", set(), {"pork"}),
        ("nada de cerdo por favor", set(), {"pork"}),
        ("ist das Fleisch nur halal?", set(), set()),
    ],
)
def test_diet_is_read(text, expected_diets, expected_avoided):
    statements = screen_languages(text).statements
    assert (statements.diets, statements.avoided) == (expected_diets, expected_avoided)
    assert not statements.allergies
