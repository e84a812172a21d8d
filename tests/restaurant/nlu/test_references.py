import pytest

from restaurant.nlu.references import find_elliptical_subject, resolve_items
from tests.support import MENU


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the second one", ["b"]),
        ("the last one", ["c"]),
        ("all of them", ["a", "b", "c"]),
        ("the ninth one", []),
        ("a kunafa", None),
    ],
)
def test_resolve_items(text, expected):
    assert resolve_items(text, ["a", "b", "c"], MENU) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("and the soup?", "the soup"),
        ("ok, what about the kunafa", "the kunafa"),
        ("and\nthe soup", "the soup"),
        ("and a soup", ""),
        ("and the soup please", ""),
        ("what about something sweet?", ""),
        ("and is the soup hot?", ""),
    ],
)
def test_find_elliptical_subject(text, expected):
    assert find_elliptical_subject(text, MENU) == expected
