"""Coordinates and distances."""

from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple

EARTH_RADIUS_KM = 6371.0088
KM_PER_DEGREE = radians(EARTH_RADIUS_KM)


class Location(NamedTuple):
    latitude: float
    longitude: float

    @property
    def is_valid(self) -> bool:
        return abs(self.latitude) <= 90 and abs(self.longitude) <= 180

    def compute_distance_km(self, other: Location) -> float:
        """Great-circle distance, by the haversine formula."""
        north, other_north = radians(self.latitude), radians(other.latitude)
        eastward = radians(other.longitude - self.longitude)
        haversine = (
            sin((other_north - north) / 2) ** 2
            + cos(north) * cos(other_north) * sin(eastward / 2) ** 2
        )
        return 2 * EARTH_RADIUS_KM * asin(min(1.0, sqrt(haversine)))
