import pytest

from restaurant.diet.halal_evidence import HalalStatus
from restaurant.errors import UserFacingError
from tests.restaurant.importing.helpers import read_places

TAGS = {"amenity": "restaurant", "name": "Fig Tree", "diet:halal": "only"}
SQUARE = [[10.0, 55.0], [10.2, 55.0], [10.2, 55.2], [10.0, 55.2], [10.0, 55.0]]
CORNERS = [{"lon": lon, "lat": lat} for lon, lat in SQUARE]
NODES = [{"type": "node", "id": n, **corner} for n, corner in enumerate(CORNERS[:4])]


@pytest.mark.parametrize(
    "export",
    [
        {"features": [{"properties": TAGS, "geometry": {"coordinates": [10.1, 55.1]}}]},
        {"features": [{"properties": {"tags": TAGS}, "geometry": {"coordinates": [[SQUARE]]}}]},
        {"elements": [{"type": "node", "id": 1, "lat": 55.1, "lon": 10.1, "tags": TAGS}]},
        {
            "elements": [
                {"type": "way", "id": 1, "center": {"lat": 55.1, "lon": 10.1}, "tags": TAGS}
            ]
        },
        {"elements": [{"type": "way", "id": 1, "geometry": CORNERS, "tags": TAGS}]},
        {"elements": [{"type": "way", "id": 9, "nodes": [0, 1, 2, 3, 0], "tags": TAGS}, *NODES]},
    ],
)
def test_points_and_polygons_are_read_from_every_kind_of_export(export):
    [place] = read_places(export)
    assert place.location == pytest.approx((55.1, 10.1))
    assert place.evidence.standing == HalalStatus.SELF_CERTIFIED
    assert "OpenStreetMap contributors" in place.evidence.source


def test_a_butcher_is_not_a_restaurant():
    shop = {"lat": 1, "lon": 1, "tags": {"shop": "butcher", "name": "Cuts", "diet:halal": "only"}}
    with pytest.raises(UserFacingError, match="holds no restaurant"):
        read_places({"elements": [shop]})


@pytest.mark.parametrize(
    "tags",
    [
        {"disused:amenity": "restaurant"},
        {"was:amenity": "fast_food"},
        {"construction:amenity": "cafe"},
        {"abandoned:shop": "butcher"},
        {"amenity": "restaurant", "disused": "yes"},
    ],
)
def test_a_defunct_feature_is_not_listed(tags):
    defunct = {"name": "Quince", "diet:halal": "only", **tags}
    converted = {**TAGS, "was:amenity": "bank"}
    elements = [{"lat": 1, "lon": 1, "tags": tags} for tags in (defunct, converted)]
    assert [place.name for place in read_places({"elements": elements})] == ["Fig Tree"]
