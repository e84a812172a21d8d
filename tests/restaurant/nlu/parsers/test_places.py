import pytest

from restaurant.diet.halal_evidence import HalalStatus
from restaurant.nlu.parsers.places import add_filters, find_rating, is_search_filter
from restaurant.ordering.places import PlaceQuery


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Self-certified is fine", {"levels": (HalalStatus.SELF_CERTIFIED,)}),
        ("certified, not muslim friendly", {"levels": (HalalStatus.CERTIFIED,)}),
        ("somewhere that doesn't serve alcohol", {"no_alcohol": True}),
        ("open right now", {"open_now": True}),
        ("open at 9 tomorrow", {}),
        ("Nepalese food", {"cuisine": "nepal"}),
        ("within 2km", {"within_km": 2}),
        ("within a mile", {"within_km": 1.609}),
        ("half a kilometre away", {"within_km": 0.5}),
        ("a ten minute drive", {"within_km": 5}),
        ("walking distance", {"within_km": 1.2}),
        ("within 900 miles", {}),
    ],
)
def test_filters_are_parsed(text, expected):
    assert add_filters(PlaceQuery(), text) == PlaceQuery(**expected)


def test_an_order_of_levels_is_no_filter():
    assert is_search_filter("certified only")
    assert not is_search_filter("certified then vegetarian")


@pytest.mark.parametrize(
    ("text", "expected"),
    [("4/5", 4), ("three out of five", 3), ("⭐⭐", 2), ("rate the first one", None)],
)
def test_a_rating_is_parsed(text, expected):
    assert find_rating(text) == expected
