import pytest

from restaurant.diet.allergens import get_allergy_names
from restaurant.search.food_lists import find_allergens
from restaurant.search.kitchen_notes import remove_refusals


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("no onions or eggs, add peanuts", ("peanuts",)),
        ("peanut sauce please, I'm allergic to sesame and milk", ("peanuts",)),
        ("allergic to sesame. Peanut sauce please", ("peanuts",)),
        ("extra peanuts, allergic to latex", ("peanuts",)),
        ("egg and soya allergy, mustard on the side", ("mustard",)),
        ("add peanuts, he has an allergy", ("peanuts",)),
        ("allergy - sesame", ()),
        ("soya allergy and mustard too", ()),
        ("she can't eat eggs", ()),
        ("any sesame will put me in hospital", ()),
        ("gluten and dairy free", ()),
    ],
)
def test_only_requested_allergens_remain(note, expected):
    assert get_allergy_names(find_allergens(remove_refusals(note))) == expected
