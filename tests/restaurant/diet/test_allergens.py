import pytest

from restaurant.diet.allergens import Allergen, parse_allergens


@pytest.mark.parametrize(
    ("text", "allergens", "unrecognized"),
    [
        ("Contains: Dairy, wheat; SOY", "milk gluten soya", []),
        ("tree_nuts & eggs", "tree_nuts eggs", []),
        ("nuts", "peanuts tree_nuts", []),
        ("milk egg", "milk eggs", []),
        ("none", "", []),
        ("sesame, gluten free, kiwi", "sesame", ["gluten free", "kiwi"]),
    ],
)
def test_parse_allergens_returns_matches_and_unrecognized_parts(text, allergens, unrecognized):
    assert parse_allergens(text) == (set(map(Allergen, allergens.split())), unrecognized)
