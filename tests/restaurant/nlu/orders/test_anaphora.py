import pytest

from restaurant.dialogue.drafts import IssueKind
from restaurant.nlu.mentions import find_dish_mentions
from tests.restaurant.nlu.orders.helpers import DINER, format_cart, parse_messages


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("root beer and brisket | no ice", "1 Brisket; 1 Root Beer (“no ice”)"),
        ("brisket and root beer | less salt", "1 Brisket (“less salt”); 1 Root Beer"),
        ("brisket and a root beer, not too spicy", "1 Brisket (“not too spicy”); 1 Root Beer"),
        ("brisket | corndog | no salt", "1 Brisket; 1 Corndog (“no salt”)"),
        (
            "cortado and root beer | no ice in either",
            "1 Cortado (“no ice”); 1 Root Beer (“no ice”)",
        ),
        ("2 double originals with kraut, 3 corndogs", "2 Original Dog (double, kraut); 3 Corndog"),
        ("2 cortados | make hers toffee", "1 Cortado; 1 Cortado (toffee)"),
        ("cortado | two sugars", "1 Cortado (“with two sugars”)"),
    ],
)
def test_modifier_applies_to_the_plausible_dish(text, expected):
    assert format_cart(text, DINER) == expected


@pytest.mark.parametrize(
    "text",
    [
        "brisket and a corndog | no salt",
        "a single spicy dog | a single original dog | make mine a double",
        "a single spicy dog | a single original dog | make my son's a double",
        "brisket and cheesecake | a root beer instead",
    ],
)
def test_a_change_that_suits_two_dishes_is_asked_about(text):
    assert [issue.kind for issue in parse_messages(text, DINER).issues] == [IssueKind.WHICH_LINE]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a waffle | the cheaper one", "1 Butter Waffle"),
        ("a waffle | just the plain one", "1 Butter Waffle"),
        ("a waffle | the non pecan one", "1 Butter Waffle"),
        ("a dog | the turkey one | the bigger one", "1 Spicy Dog (double)"),
        ("spicy dog | normal", "1 Spicy Dog (single)"),
        ("original | large one", "1 Original Dog (double)"),
    ],
)
def test_answer_selects_a_candidate_by_description(text, expected):
    assert format_cart(text, DINER) == expected


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("a single original dog, no poppy seeds", "no poppy seeds"),
        ("a single spicy dog, plain", "plain"),
        ("corndog, no salad no mustard", "no salad; no mustard"),
        ("corndog | no salad", "no salad"),
        ("corndog, only onion", "only onion"),
        ("single spicy dog, just meat and onion", "just meat and onion"),
        ("brisket, less salt and oil", "less salt and oil"),
    ],
)
def test_a_note_keeps_the_customers_words_together(text, note):
    assert [line.note for line in parse_messages(text, DINER).lines] == [note]


def test_a_category_covers_dishes_without_its_word_in_their_names():
    (mention,) = find_dish_mentions("which of the dogs have mustard?", DINER)
    assert [dish.name for dish in mention.dishes] == ["Original Dog", "Spicy Dog", "Corndog"]


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ("a flatbread with capers and a cay | no capers, remove them", "1 Flatbread; 1 Çay"),
        ("a flatbread with capers | the capers are horrible, remove those", "1 Flatbread"),
        ("a flatbread and a cay | the flatbread can wait, take it off", "1 Çay"),
        ("a flatbread and a cay | change it to thin crust", "1 Flatbread (thin crust); 1 Çay"),
        (
            "a flatbread with capers | a smash burger | actually no capers",
            "1 Flatbread; 1 Smash Burger",
        ),
        ("2 coleslaws and a cay | one more of each", "2 Çay; 3 Coleslaw"),
    ],
)
def test_an_edit_is_applied_to_its_antecedent(messages, expected):
    assert format_cart(messages) == expected
