import pytest

from restaurant.errors import UserFacingError
from restaurant.importing.coordinates import parse_location


@pytest.mark.parametrize(
    "text",
    [
        "53.4808,-2.2426",
        "(53.4808 −2.2426)",
        "53.4808° N, 2.2426° W",
        "53,4808; -2,2426",
        "53,4808, -2,2426",
        "53°28'50.9\"N 2°14'33.4\"W",
        "53° 28′ 51″ N, 2° 14′ 33″ W",
    ],
)
def test_location_parses_in_map_notations(text):
    assert parse_location(text) == pytest.approx((53.4808, -2.2426), abs=2e-4)


@pytest.mark.parametrize(
    "text", ["53.48", "53,4,2", "153, 2", "2.24° W, 53.48° N", "53°75'N 2°14'W", "Manchester"]
)
def test_ambiguous_or_invalid_location_raises(text):
    with pytest.raises(UserFacingError, match="latitude and then the longitude"):
        parse_location(text)
