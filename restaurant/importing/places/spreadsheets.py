"""Parses a directory of restaurants from a spreadsheet."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing.coordinates import parse_coordinate_pair, parse_degrees
from restaurant.importing.dates import AmbiguousDateError, is_day_first, parse_datetime
from restaurant.importing.flags import is_unknown, read_optional_flag
from restaurant.importing.halal_evidence import update_evidence
from restaurant.importing.keywords import look_up_keyword
from restaurant.importing.normalization import collapse_lines, normalize_text, quote_text
from restaurant.importing.places.directory import (
    MAX_TEXT_LENGTH,
    DirectoryEntry,
    PlaceDirectory,
    generate_place_id,
)
from restaurant.importing.table_reader import read_table
from restaurant.ordering.geography import Location
from restaurant.ordering.places import HALAL_LEVELS, Place

_COLUMNS = {
    "name": (
        "restaurant name",
        "name",
        "restaurant",
        "business name",
        "place name",
        "place",
        "title",
        "업체명",
    ),
    "latitude": ("lat", "y", "위도"),
    "longitude": ("lng", "lon", "long", "x", "경도"),
    "coordinates": (
        "coords",
        "lat long",
        "lat lng",
        "lat lon",
        "latlng",
        "latitude longitude",
        "gps",
        "location",
    ),
    "standing": (
        *(
            "halal standing",
            "halal status",
            "halal level",
            "halal",
            "halal cert",
            "halal certified",
        ),
        *("class", "level", "standing", "status"),
    ),
    "certifier": ("certified by", "certification body"),
    "certificate": ("certificate number",),
    "expires": ("expiry", "expiry date", "valid until"),
    "checked": ("date checked", "last checked", "verified", "updated", "date"),
    "source": (),
    "alcohol": ("serves alcohol", "alcohol served", "alcohol on premises"),
    "cuisine": ("cuisines", "food", "type of food"),
    "address": ("full address", "street address", "street", "주소"),
    "district": ("neighbourhood", "neighborhood", "suburb", "area"),
    "city": ("town", "region"),
    "postcode": ("post code", "postal code", "zip", "zip code"),
    "hours": ("opening hours", "opening times", "영업시간"),
    "closed": ("days closed", "closed on", "휴무일"),
}
_STATUS_BY_LABEL = {
    "only": HalalStatus.SELF_CERTIFIED,
    # The Korea Tourism Organization's four classes.
    "할랄 공식 인증": HalalStatus.CERTIFIED,
    "무슬림 자가 인증": HalalStatus.SELF_CERTIFIED,
    "무슬림 프렌들리": HalalStatus.MUSLIM_FRIENDLY,
    "포크프리": HalalStatus.PORK_FREE,
}
# These say nothing about the food, so the standing of the whole file applies.
_NEUTRAL_LABELS = {"unknown", "unverified", "active", "valid", "current", "open", "operational"}
_POSTCODE_PATTERN = re.compile(
    r"\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4,6})\b"
)
_DATE_FIELDS = ("expires", "checked")
_SITE_COLUMNS = "latitude or coordinates or address or district or city or postcode"
_NEVER_CLOSED = ("연중무휴", "없음")


def parse_places_spreadsheet(
    data: bytes, filename: str, swapped: bool, default: HalalEvidence
) -> PlaceDirectory:
    """`default` has the standing and certifier of the rows that state none."""
    directory = PlaceDirectory()
    records = read_table(data, filename, _COLUMNS, ("name", _SITE_COLUMNS))
    _normalize_dates([record.values for record in records])
    for row, values in records:
        cells = {column: collapse_lines(text)[:MAX_TEXT_LENGTH] for column, text in values.items()}
        try:
            evidence = _parse_evidence(cells, filename, default)
            directory.entries.append(_build_entry(cells, evidence, swapped, directory))
        except UserFacingError as error:
            directory.problems.append(f"{row}: {error}")
    return directory


def _normalize_dates(rows: list[dict[str, str]]) -> None:
    """Rewrites dates as ISO 8601. Ambiguous ones stay unchanged, and fail validation later."""
    dated = [(row, column) for row in rows for column in _DATE_FIELDS if row[column]]
    with suppress(AmbiguousDateError):
        day_first = is_day_first(row[column] for row, column in dated)
        for row, column in dated:
            row[column] = _convert_to_iso_date(row[column], day_first)


@lru_cache(maxsize=4096)
def _convert_to_iso_date(text: str, day_first: bool) -> str:
    with suppress(UserFacingError):
        if re.fullmatch(r"\d{5}|\d\d?\W\d\d?\W\d{2,4}", text):
            return parse_datetime(text, day_first=day_first)[0].date().isoformat()
    return text


def _build_entry(
    cells: dict[str, str], evidence: HalalEvidence, swapped: bool, directory: PlaceDirectory
) -> DirectoryEntry:
    if not cells["name"]:
        raise UserFacingError("It has no name.")
    if re.search(r"[^\W\d]{3}", cells["coordinates"]):  # "Location" may head addresses.
        cells = cells | {"address": cells["address"] or cells["coordinates"], "coordinates": ""}
    named = (cells["district"], cells["city"], cells["postcode"])
    areas = tuple(filter(None, (*named, *_split_address(cells["address"]))))
    location = _parse_location(cells, swapped)
    if not (location or areas):
        raise UserFacingError("It has neither coordinates nor an address.")
    hours = cells["hours"]
    if hours and cells["closed"] not in _NEVER_CLOSED and not _is_absent(cells["closed"]):
        hours += f"; {cells['closed']} off"
    place = Place(
        id=generate_place_id(cells["name"], location, " ".join([cells["address"], *named])),
        name=cells["name"],
        location=location,
        evidence=evidence,
        cuisine=cells["cuisine"].replace("_", " "),
        address=cells["address"] or ("" if location else ", ".join(areas)),
        hours=directory.parse_hours(hours, is_typed=True),
    )
    return DirectoryEntry(place, areas)


def _parse_location(cells: dict[str, str], swapped: bool) -> Location | None:
    location: Location | None
    if not (is_unknown(cells["latitude"]) and is_unknown(cells["longitude"])):
        location = Location(*(_parse_coordinate(cells[axis], axis) for axis in Location._fields))
    elif is_unknown(text := cells["coordinates"]):
        return None
    elif not (location := parse_coordinate_pair(text)):
        raise UserFacingError(f"{quote_text(text)} is not a latitude and a longitude.")
    return Location(*reversed(location)) if swapped else location


def _parse_coordinate(text: str, column: str) -> float:
    if (degrees := parse_degrees(text)) is None:
        raise UserFacingError(f"The {column}, {quote_text(text)}, is not in degrees.")
    return degrees


def _parse_evidence(cells: dict[str, str], filename: str, default: HalalEvidence) -> HalalEvidence:
    standing = _read_standing(cells["standing"], default.standing)
    names = ("certifier", "certificate", *_DATE_FIELDS)
    facts = {name: cells[name] for name in names if not _is_absent(cells[name], "certified")}
    if standing is HalalStatus.CERTIFIED and _is_negation(cells["certifier"], "certified"):
        raise UserFacingError(
            f"It is certified, but its certifier is {quote_text(cells['certifier'])}."
        )
    if standing is HalalStatus.CERTIFIED:
        facts.setdefault("certifier", default.certifier)
    evidence = update_evidence(HalalEvidence(), {**facts, "source": cells["source"] or filename})
    with prefix_errors("Alcohol"):
        alcohol = read_optional_flag(cells["alcohol"], "alcohol")
    return replace(evidence, standing=standing, alcohol_on_premises=alcohol)


def _read_standing(text: str, default: HalalStatus) -> HalalStatus:
    if is_unknown(text) or normalize_text(text) in _NEUTRAL_LABELS:
        return default
    if "pending" in normalize_text(text):
        return HalalStatus.UNKNOWN
    if standing := _STATUS_BY_LABEL.get(normalize_text(text)) or look_up_keyword("standings", text):
        return HalalStatus(standing)
    try:
        is_halal = read_optional_flag(text, "certified")
    except UserFacingError:
        raise UserFacingError(
            f"{quote_text(text)} is not one of {', '.join(HalalStatus)}."
        ) from None
    if is_halal:  # A bare "yes" does not cover every dish.
        return default if default in HALAL_LEVELS else HalalStatus.MUSLIM_FRIENDLY
    # "Not certified" says nothing about the food.
    is_undecided = re.search("certif|verif", normalize_text(text))
    return HalalStatus.UNKNOWN if is_undecided else HalalStatus.NOT_HALAL


def _is_absent(text: str, subject: str = "") -> bool:
    return is_unknown(text) or _is_negation(text, subject)


def _is_negation(text: str, subject: str) -> bool:
    try:
        return read_optional_flag(text, subject) is False
    except UserFacingError:
        return False


def _split_address(address: str) -> list[str]:
    """Returns the streets, towns and postcodes of `address`, without house numbers or states."""
    parts = address.split() if re.search("[가-힣]", address) else address.split(",")
    postcodes = _POSTCODE_PATTERN.findall(re.sub(r"^[\d-]+ ", "", address))
    names = (_POSTCODE_PATTERN.sub("", part).strip() for part in parts)
    noise = r"^\d[\d/-]*[A-Za-z]?\s|\s\d+\w?$|(?:^|(?<=[a-z]) )[A-Z]{2,3}$"
    return [*(re.sub(noise, "", name).strip() for name in names), *postcodes]
