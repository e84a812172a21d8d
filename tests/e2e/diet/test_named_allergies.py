import pytest

from tests.support import make_dish


@pytest.mark.parametrize(
    ("allergy", "ingredient"),
    [
        ("chilli", "green chillies"),
        ("chillies", "chilli flakes"),
        ("chili", "green chillies"),
        ("chilli", "jalapeños"),
        ("kiwis", "kiwi"),
        ("eggplant", "aubergines"),
        ("coriander", "cilantro"),
    ],
)
def test_an_allergy_matches_other_forms_of_the_food(client, change_menu, allergy, ingredient):
    change_menu(
        dishes=(make_dish("House Salad", 500, ingredients=f"lettuce, {ingredient}", allergens=""),)
    )
    client.send_message(f"I'm allergic to {allergy}")
    replies = client.send_message("a house salad").replies
    assert any(reply.urgent and "House Salad contains" in reply.text for reply in replies)
