"""Parses latitudes and longitudes, in decimal or degree-minute-second notation."""

import re
import unicodedata

from restaurant.errors import UserFacingError
from restaurant.ordering.geography import Location

_NUMBER_PATTERN = r"\d{1,3}(?:[.,]\d+(?:E[-+]\d\d)?)?"
_ANGLE_PATTERN = re.compile(
    rf"(?P<sign>[-+−]?)(?P<degrees>{_NUMBER_PATTERN}) ?"
    rf"(?:° ?(?:(?P<minutes>{_NUMBER_PATTERN}) ?['′’] ?(?:(?P<seconds>{_NUMBER_PATTERN}) ?"
    rf"(?:[\"”]|['′]{{2}}))?)?)?"
    r" ?(?P<side>[NSEW]?)",
    re.IGNORECASE,
)
_MAX_LOCATION_LENGTH = 100


def parse_degrees(text: str) -> float | None:
    """Accepts -2.24, 2,24° W or 2°14'33"W. Returns None for invalid `text`."""
    if not (match := _ANGLE_PATTERN.fullmatch(unicodedata.normalize("NFKC", text))):
        return None
    degrees, minutes, seconds = (
        float((match[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
    )
    if max(minutes, seconds) >= 60:
        return None
    angle = degrees + minutes / 60 + seconds / 3600
    return -angle if match["sign"] in ("-", "−") or match["side"].upper() in ("S", "W") else angle


def parse_location(text: str) -> Location:
    if (location := parse_coordinate_pair(text)) is None or not location.is_valid:
        raise UserFacingError("Give the latitude and then the longitude, such as 53.4808, -2.2426.")
    return location


def parse_coordinate_pair(text: str) -> Location | None:
    """A comma may also be a decimal separator, so exactly one split of `text` must be valid."""
    text = text.strip("()[] ") if len(text) <= _MAX_LOCATION_LENGTH else ""
    candidates = set()
    for separator in re.finditer(r" *[,;] *| +", text):
        first, second = text[: separator.start()], text[separator.end() :]
        latitude, longitude = parse_degrees(first), parse_degrees(second)
        if latitude is not None and longitude is not None and first[-1] not in "EWew":
            candidates.add(Location(latitude, longitude))
    return candidates.pop() if len(candidates) == 1 else None
