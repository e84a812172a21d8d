import pytest

from restaurant.nlu.recommendations.opinions import parse_opinions
from tests.support import MENU


def summarize_opinions(text):
    return [(o.vote, *(ids[0] for ids in o.dishes), *o.indices) for o in parse_opinions(text, MENU)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("👍🏾", [(1,)]),
        ("kunafa 👎", [(-1, "kunafa")]),
        ("neither of them", [(-1,)]),
        ("the shakshuka wasn't very good", [(-1, "shakshuka")]),
        ("the shakshuka was not bad", [(1, "shakshuka")]),
        ("we loved the kunafa and the lemonade", [(1, "kunafa", "lemonade")]),
        ("loved the kunafa but not the lemonade", [(1, "kunafa"), (-1, "lemonade")]),
        ("kunafa was great, the lemonade was too sour", [(1, "kunafa"), (-1, "lemonade")]),
        ("👍 the first, 👎 the last", [(1, 0), (-1, -1)]),
        ("I don't like sour food", []),
        ("something like the kunafa", []),
        ("is the kunafa any good", []),
    ],
)
def test_votes_and_subjects_are_parsed(text, expected):
    assert summarize_opinions(text) == expected


def test_a_fault_is_kept_as_the_reason():
    assert parse_opinions("The kunafa was too sweet", MENU)[0].reason == "The kunafa was too sweet"
    assert parse_opinions("I hated the kunafa", MENU)[0].reason == ""
