import pytest

from restaurant.dialogue.drafts import IssueKind
from tests.restaurant.nlu.orders.helpers import format_cart, parse_messages


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 goat pilafs, one spicy", "1 Goat Pilaf; 1 Goat Pilaf (“spicy”)"),
        ("goat pilaf without raisins", "1 Goat Pilaf (“without raisins”)"),
        (
            "smash burger, no gherkins, cut into quarters",
            "1 Smash Burger (“no gherkins; cut into quarters”)",
        ),
        ("smash burger well done", "1 Smash Burger (“well done”)"),
        ("duck karahi, not too spicy", "1 Duck Karahi (“not too spicy”)"),
        ("dolma. tell the chef it's for Ida's 5th", "1 Dolma (4 pcs) (“it's for Ida's 5th”)"),
        ("flat white, 2 pumps of maple", "1 Flat White (maple syrup, “2 pumps of maple”)"),
        ("flatbread, mint sauce on the side", "1 Flatbread (mint sauce, “mint sauce on the side”)"),
    ],
)
def test_other_requests_become_notes(text, expected):
    assert format_cart(text) == expected


def test_an_extra_that_is_not_offered_is_flagged():
    parse = parse_messages("a smash burger with pineapple")
    assert parse.lines[0].note == "with pineapple"
    assert parse.issues[0].kind == IssueKind.NOT_AN_OPTION
