"""A place to eat, from a directory or with a menu here, and a search for one."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from opening_hours import OpeningHours, State

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.ordering.geography import Location

HALAL_LEVELS = (HalalStatus.CERTIFIED, HalalStatus.SELF_CERTIFIED, HalalStatus.MUSLIM_FRIENDLY)
# The last two are not Halal, and are listed only for those who ask.
LEVELS = (*HALAL_LEVELS, HalalStatus.PORK_FREE, HalalStatus.VEGETARIAN)
MAX_RADIUS_KM = 50.0


@dataclass(frozen=True)
class Place:
    id: str
    name: str
    location: Location | None  # None if its directory has only an address.
    evidence: HalalEvidence
    cuisine: str = ""
    address: str = ""
    hours: str = ""  # In opening_hours syntax. Empty if unknown.
    restaurant_id: int | None = None  # Set if it can be ordered from.

    @property
    def map_url(self) -> str:
        if not self.location:
            query = urlencode({"query": self.address or self.name})
            return f"https://www.openstreetmap.org/search?{query}"
        latitude, longitude = (f"{degrees:.5f}" for degrees in self.location)
        return f"https://www.openstreetmap.org/?mlat={latitude}&mlon={longitude}&zoom=18"

    def is_open(self, timestamp: datetime) -> bool | None:
        """Uses the time zone at `location`. Returns None if it or the hours are unknown."""
        if not (self.hours and self.location):
            return None
        # The library takes only a ZoneInfo.
        state, _ = _parse_schedule(self.hours, self.location).state(
            timestamp.astimezone(ZoneInfo("UTC"))
        )
        return None if state == State.UNKNOWN else state == State.OPEN


@dataclass(frozen=True)
class Area:
    name: str  # Empty for a location that the customer shared.
    location: Location | None  # None if only places without coordinates are in it.


@dataclass(frozen=True)
class PlaceQuery:
    levels: tuple[HalalStatus, ...] = ()  # Empty: the customer's own, or else the Halal ones.
    no_alcohol: bool = False
    open_now: bool = False
    cuisine: str = ""
    within_km: float = MAX_RADIUS_KM


@lru_cache(maxsize=1024)
def _parse_schedule(hours: str, location: Location) -> OpeningHours:
    return OpeningHours(hours, coords=location)


def make_place_id(restaurant_id: int) -> str:
    return f"restaurant/{restaurant_id}"
