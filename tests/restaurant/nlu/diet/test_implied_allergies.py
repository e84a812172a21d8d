import pytest

from restaurant.diet.allergens import get_allergy_names
from restaurant.nlu.diet.implied_allergies import infer_allergies
from tests.support import MENU


@pytest.mark.parametrize(
    ("text", "names", "rest"),
    [
        ("crab had me on a drip, but fish is no problem", "crustaceans", ""),
        ("I can have milk, it's tahini that floors me", "sesame", ""),
        ("she outgrew soya, but is still allergic to lupin", "", ""),
        ("papaya does awful things to my tongue", "papaya", ""),
        ("two lemonades. Mustard is poison to him", "mustard", "two lemonades"),
        ("is there celery in it? It shuts my airway", "celery", "is there celery in it?"),
        ("we're both allergic to soya and one of us to lupin", "lupin", ""),
        ("I'm allergic to soya, egg fried rice please", "", "egg fried rice please"),
        ("I'm no longer allergic to soya, milk was the problem", "", ""),
    ],
)
def test_infer_allergies_returns_foods_and_remaining_requests(text, names, rest):
    inferred = infer_allergies(text, MENU)
    assert ", ".join(get_allergy_names(inferred.allergies)) == names
    assert inferred.rest == rest
