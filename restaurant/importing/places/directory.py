"""The contents of a directory file, independent of its format."""

import hashlib
from dataclasses import dataclass, field
from functools import lru_cache

from opening_hours import validate

from restaurant.errors import UserFacingError
from restaurant.importing.normalization import normalize_text
from restaurant.importing.opening_hours import parse_opening_hours
from restaurant.ordering.geography import Location
from restaurant.ordering.places import Place

MAX_TEXT_LENGTH = 200


@dataclass(frozen=True)
class DirectoryEntry:
    place: Place
    areas: tuple[str, ...]  # Its street, district, town and postcode.


@dataclass
class PlaceDirectory:
    entries: list[DirectoryEntry] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # Each names a row that was left out.
    warnings: list[str] = field(default_factory=list)
    invalid_hours_count: int = 0

    def parse_hours(self, text: str, *, is_typed: bool = False) -> str:
        """Returns "" for invalid `text`, and counts it in `invalid_hours_count`."""
        hours = _normalize_hours(text, is_typed) if text else ""
        self.invalid_hours_count += bool(text and not hours)
        return hours


@lru_cache(maxsize=4096)
def _normalize_hours(text: str, is_typed: bool) -> str:
    """Unless `is_typed`, valid OpenStreetMap syntax is returned unchanged."""
    if len(text) > 2 * MAX_TEXT_LENGTH:
        return ""
    if not is_typed and validate(text):
        return text
    try:
        hours = parse_opening_hours(text)
    except UserFacingError:
        return ""
    return hours if validate(hours) else ""


def generate_place_id(name: str, location: Location | None, areas: str = "") -> str:
    """Returns a deterministic id for a place that has none. `areas` replace its `location`."""
    site = "{:.4f} {:.4f}".format(*location) if location else normalize_text(areas)
    identity = f"{normalize_text(name)} {site}"
    return hashlib.blake2b(identity.encode(), digest_size=8).hexdigest()
