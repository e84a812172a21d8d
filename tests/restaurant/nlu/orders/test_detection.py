import pytest

from restaurant.nlu.orders.detection import is_plain_order, split_requests
from tests.restaurant.nlu.orders.helpers import GRILL


@pytest.mark.parametrize(
    "parts",
    [
        ["2 dolma", "how much is the coleslaw?"],
        ["what is in the goat pilaf", "I'll take a coleslaw"],
        ["a flatbread with capers", "check out"],
    ],
)
def test_an_order_is_split_from_a_question_or_checkout(parts):
    assert split_requests(" and ".join(parts), GRILL) == parts


def test_a_list_of_dishes_is_one_request():
    assert split_requests("2 dolma, and a cay. thanks", GRILL) == ["2 dolma, and a cay. thanks"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 dolma no capers", True),
        ("long day. anyway, i'll have a nice flat white", True),
        ("can you add some maple to that?", True),
        ("dolma?", False),
        ("how much is the dolma", False),
        ("the dolma was soggy", False),
        ("i didn't like the dolma", False),
        ("i want something like the dolma", False),
        ("i want a dolma recipe", False),
        ("not a fan of the dolma", False),
        ("the dolma isn't for me", False),
        ("you forgot the dolma", False),
        ("cancel my order with the dolma", False),
        ("set me to diet", False),
    ],
)
def test_only_an_unambiguous_edit_is_a_plain_order(text, expected):
    assert is_plain_order(text, GRILL) is expected
