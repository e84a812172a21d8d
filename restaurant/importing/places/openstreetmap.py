"""OpenStreetMap exports: GeoJSON and Overpass JSON, points and polygons."""

import contextlib
from collections.abc import Iterator
from datetime import date
from statistics import fmean
from typing import Any

import msgspec

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.errors import UserFacingError
from restaurant.importing.flags import read_optional_flag
from restaurant.importing.json_limits import check_json_limits
from restaurant.importing.normalization import collapse_lines, quote_text
from restaurant.importing.places.directory import (
    MAX_TEXT_LENGTH,
    DirectoryEntry,
    PlaceDirectory,
    generate_place_id,
)
from restaurant.importing.table_reader import MAX_ROWS
from restaurant.ordering.geography import Location
from restaurant.ordering.places import Place

ATTRIBUTION = "© OpenStreetMap contributors"

# "only" is everything and "yes" is some dishes. No value implies a certificate.
_STATUS_BY_HALAL_TAG = {
    "only": HalalStatus.SELF_CERTIFIED,
    "yes": HalalStatus.MUSLIM_FRIENDLY,
    "limited": HalalStatus.MUSLIM_FRIENDLY,
    "no": HalalStatus.NOT_HALAL,
}
_FOOD_AMENITIES = ("restaurant", "fast_food", "cafe", "food_court", "ice_cream")
_AREA_TAGS = (
    "street",
    "place",
    "neighbourhood",
    "quarter",
    "suburb",
    "district",
    "city",
    "postcode",
)
_ALCOHOL_KEYS = ("alcohol", "drink:alcohol")
_ALCOHOL_TAGS = (*_ALCOHOL_KEYS, "drink:beer", "drink:wine", "bar")
_LIFECYCLE_KEYS = ("disused", "abandoned", "demolished", "razed", "closed", "proposed")


class _Point(msgspec.Struct):
    lat: float
    lon: float


class _Geometry(msgspec.Struct):
    coordinates: list[Any] = []


class _Item(msgspec.Struct):
    """A GeoJSON feature, or an Overpass element."""

    type: str = ""
    id: str | int | None = None
    properties: dict[str, Any] | None = None
    tags: dict[str, Any] | None = None
    lat: float | None = None
    lon: float | None = None
    center: _Point | None = None
    geometry: _Geometry | list[_Point | None] | None = None
    nodes: list[int] = []


class _Export(msgspec.Struct):
    features: list[_Item] = []
    elements: list[_Item] = []


def parse_osm_export(text: str, filename: str, swapped: bool) -> PlaceDirectory:
    check_json_limits(text, filename, MAX_ROWS, f"{MAX_ROWS:,} features or elements")
    try:
        export = msgspec.json.decode(text, type=_Export)
    except msgspec.DecodeError as error:
        raise UserFacingError(
            f"{filename} is neither GeoJSON nor Overpass JSON: {error}."
        ) from None
    nodes = {item.id: item for item in export.elements if item.lat is not None}
    directory = PlaceDirectory()
    for item in [*export.features, *export.elements]:
        tags = _get_tags(item)
        if not tags.get("name") or not _serves_meals(tags) or _is_defunct(tags):
            continue
        if points := list(_iter_points(item, nodes)):
            centre = Location(*map(fmean, zip(*points, strict=True)))
            location = Location(*reversed(centre)) if swapped else centre
            directory.entries.append(_build_entry(item, tags, location, directory))
        else:
            directory.problems.append(f"{quote_text(tags['name'])} has no coordinates.")
    return directory


def _get_tags(item: _Item) -> dict[str, str]:
    tags = item.tags or item.properties or {}
    if isinstance(tags.get("tags"), dict):  # How osmtogeojson nests them.
        tags = tags["tags"]
    return {key: collapse_lines(str(value)) for key, value in tags.items() if value is not None}


def _serves_meals(tags: dict[str, str]) -> bool:
    """Excludes shops, since a butcher has the same Halal tag as a restaurant."""
    return tags.get("amenity") in _FOOD_AMENITIES or not (tags.get("amenity") or tags.get("shop"))


def _is_defunct(tags: dict[str, str]) -> bool:
    """A lifecycle prefix, as in `disused:amenity`, counts unless there is a current `amenity`."""
    has_prefix = any(key.endswith((":amenity", ":shop", ":cuisine")) for key in tags)
    return (
        (has_prefix and "amenity" not in tags)
        or any(tags.get(key) == "yes" for key in _LIFECYCLE_KEYS)
        or "closed" in (tags.get("operational_status"), tags.get("opening_hours"))
    )


def _iter_points(item: _Item, nodes: dict[Any, _Item]) -> Iterator[Location]:
    if item.lat is not None and item.lon is not None:
        yield Location(item.lat, item.lon)
    elif item.center:
        yield Location(item.center.lat, item.center.lon)
    elif isinstance(item.geometry, _Geometry):
        yield from set(_iter_positions(item.geometry.coordinates))
    elif item.geometry:
        yield from {Location(point.lat, point.lon) for point in item.geometry if point}
    else:
        for node in set(item.nodes) & nodes.keys():
            yield from _iter_points(nodes[node], {})


def _iter_positions(coordinates: list[Any]) -> Iterator[Location]:
    """GeoJSON puts longitude first, at any depth of lists."""
    unread = [coordinates]
    while unread:
        match unread.pop():
            case [int() | float() as longitude, int() | float() as latitude, *_]:
                yield Location(float(latitude), float(longitude))
            case list() as nested:
                unread += nested


def _build_entry(
    item: _Item, tags: dict[str, str], location: Location, directory: PlaceDirectory
) -> DirectoryEntry:
    name = tags["name"][:MAX_TEXT_LENGTH]
    osm_id = f"{item.type}/{item.id}" if item.tags else tags.get("@id") or str(item.id)
    street = " ".join(filter(None, (tags.get("addr:street"), tags.get("addr:housenumber"))))
    place = Place(
        id=osm_id if "/" in osm_id and len(osm_id) < 40 else generate_place_id(name, location),
        name=name,
        location=location,
        evidence=_parse_evidence(tags),
        cuisine=tags.get("cuisine", "").replace(";", ", ").replace("_", " ")[:MAX_TEXT_LENGTH],
        address=street[:MAX_TEXT_LENGTH],
        hours=directory.parse_hours(tags.get("opening_hours", "")),
    )
    areas = (tags.get(f"addr:{part}") for part in _AREA_TAGS)
    return DirectoryEntry(place, tuple(filter(None, areas)))


def _parse_evidence(tags: dict[str, str]) -> HalalEvidence:
    standing = _STATUS_BY_HALAL_TAG.get(tags.get("diet:halal", "").lower(), HalalStatus.UNKNOWN)
    if standing is HalalStatus.UNKNOWN and "only" in (
        tags.get("diet:vegetarian"),
        tags.get("diet:vegan"),
    ):
        standing = HalalStatus.VEGETARIAN
    drinks = {}
    for key in tags.keys() & _ALCOHOL_TAGS:
        with contextlib.suppress(UserFacingError):  # An unreadable value is unknown.
            drinks[key] = read_optional_flag(tags[key], "alcohol")
    dry = False in map(drinks.get, _ALCOHOL_KEYS)
    checked = None
    with contextlib.suppress(ValueError):
        checked = date.fromisoformat(
            tags.get("check_date:diet:halal") or tags.get("check_date", "")
        )
    return HalalEvidence(
        standing=standing,
        alcohol_on_premises=True if any(drinks.values()) else False if dry else None,
        source=ATTRIBUTION,
        checked=checked,
    )
