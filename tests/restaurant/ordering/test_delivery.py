import pytest

from restaurant.ordering.customers import Contact
from restaurant.ordering.delivery import estimate_zone, find_zone, requires_location
from restaurant.ordering.geography import Location
from restaurant.ordering.shop import DeliveryZone, Shop


@pytest.mark.parametrize(
    ("address", "served"),
    [
        ("4 Elm Avenue, e1 7qx", True),
        ("4 Elm Avenue E17QX", True),
        ("4 Elm Avenue, E17 2QU", False),
        ("4 Elm Avenue, N7 8AB", True),
        ("4 Elm Avenue, N7 9ZZ", False),
        ("Birkevej 4, 2200 København", True),
        ("2200 Sunset Boulevard", False),
        ("4 Elm Avenue", False),
    ],
)
def test_a_postcode_or_its_district_must_match_exactly(address, served):
    shop = Shop(delivery=(DeliveryZone(postcodes=("E1", "N7 8AB", "2200")),))
    assert bool(find_zone(shop, address, None)) is served


@pytest.mark.parametrize(
    ("location", "served"),
    [(Location(60.0, 10.05), True), (Location(60.05, 10.0), False), (None, None)],
)
def test_a_radius_uses_great_circle_distance_and_requires_a_location(location, served):
    shop = Shop(delivery=(DeliveryZone(radius_km=3),), location=Location(60.0, 10.0))
    assert bool(find_zone(shop, "4 Elm Avenue", location)) is bool(served)
    assert requires_location(shop, location) is (served is None)


ZONES = (
    DeliveryZone(fee=900, minimum=3000, name="Elsewhere"),
    DeliveryZone(fee=400, minimum=1000, radius_km=8, name="Outer"),
    DeliveryZone(fee=200, minimum=1500, radius_km=3, postcodes=("E1",), name="Inner"),
    DeliveryZone(fee=100, minimum=2000, postcodes=("E1 7QX",), name="Campus"),
)
ZONED_SHOP = Shop(delivery=ZONES, location=Location(60.0, 10.0))


@pytest.mark.parametrize(
    ("address", "latitude", "expected"),
    [
        ("4 Elm Avenue, E1 7QX", 60.0, "Campus"),
        ("4 Elm Avenue, E1 2AB", 61.0, "Inner"),
        ("4 Elm Avenue", 60.02, "Inner"),
        ("4 Elm Avenue", 60.05, "Outer"),
        ("4 Elm Avenue", 61.0, "Elsewhere"),
    ],
)
def test_the_most_specific_zone_applies(address, latitude, expected):
    assert find_zone(ZONED_SHOP, address, Location(latitude, 10.0)).name == expected


def test_an_unknown_zone_is_estimated_by_lower_bounds():
    estimate = estimate_zone(ZONED_SHOP, Contact(address="4 Elm Avenue"))
    assert (estimate.fee, estimate.minimum) == (100, 1000)
