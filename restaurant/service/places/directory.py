"""Importing a directory of places."""

from collections import Counter, defaultdict
from dataclasses import replace
from statistics import median

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.errors import UserFacingError
from restaurant.importing.halal_evidence import update_evidence
from restaurant.importing.normalization import normalize_text, quote_text
from restaurant.importing.places.directory import DirectoryEntry, PlaceDirectory
from restaurant.importing.places.openstreetmap import parse_osm_export
from restaurant.importing.places.spreadsheets import parse_places_spreadsheet
from restaurant.importing.table_reader import decode_text
from restaurant.ordering.geography import Location
from restaurant.ordering.places import LEVELS, Place
from restaurant.service.application import Application, UnitOfWork, iterate_batches
from restaurant.storage import places


def read_directory(
    data: bytes, filename: str, *, swapped: bool = False, standing: str = "", certifier: str = ""
) -> PlaceDirectory:
    """`standing` and `certifier` apply to the rows of a spreadsheet that state none."""
    default = update_evidence(HalalEvidence(), {"standing": standing, "certifier": certifier})
    if data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{"):
        if standing or certifier:
            raise UserFacingError("OpenStreetMap data has its own tags, and takes no standing.")
        directory = parse_osm_export(decode_text(data, filename), filename, swapped)
    else:
        directory = parse_places_spreadsheet(data, filename, swapped, default)
    invalid = {
        place: place.location
        for entry in directory.entries
        if (place := entry.place).location and not place.location.is_valid
    }
    transposed = [p for p, location in invalid.items() if Location(*reversed(location)).is_valid]
    if 2 * len(transposed) > len(directory.entries):
        first = transposed[0]
        raise UserFacingError(
            f"In {filename}, latitude and longitude are swapped: {quote_text(first.name)} "
            "would be at "
            f"latitude {invalid[first].latitude:g}, and none is over 90. Import it "
            f"{'without' if swapped else 'with'} --swap-coordinates."
        )
    directory.problems += [
        f"{quote_text(place.name)} has impossible coordinates." for place in invalid
    ]
    directory.entries = [entry for entry in directory.entries if entry.place not in invalid]
    if not directory.entries:
        raise UserFacingError(
            " ".join([f"{filename} holds no restaurant.", *directory.problems[:3]])
        )
    return directory


def import_directory(
    application: Application, name: str, directory: PlaceDirectory
) -> Counter[HalalStatus]:
    """Replaces the directory `name`. A place without evidence contributes only its areas.

    Readers see the old directory until the new one is complete, also after an interruption.
    """
    with application.begin_transaction() as unit:
        generation = places.create_generation(unit.tx, name)
    _delete_obsolete_rows(application)
    with application.begin_read() as unit:
        places_by_id = {
            entry.place.id: _add_evidence_source(unit, entry.place) for entry in directory.entries
        }
        stored_ids = places.list_place_ids(unit.tx)
    # A place without evidence is stored only to supersede its listing, in whichever directory.
    rows = [
        (place, get_keywords(place))
        for place in places_by_id.values()
        if place.evidence.standing in LEVELS or place.id in stored_ids
    ]
    for batch in iterate_batches(rows):
        with application.begin_transaction() as unit:
            places.upsert_places(unit.tx, generation, batch)
    memberships = {
        (name, entry.place.id)
        for entry in directory.entries
        if not entry.place.location
        for name in _list_area_names(entry)
    }
    for pairs in iterate_batches(list(memberships)):
        with application.begin_transaction() as unit:
            places.add_area_members(unit.tx, generation, pairs)
    for centres in iterate_batches(list(_compute_area_centres(directory.entries).items())):
        with application.begin_transaction() as unit:
            places.add_areas(unit.tx, generation, dict(centres))
    with application.begin_transaction() as unit:
        if not places.publish_generation(unit.tx, name, generation):
            raise UserFacingError(f"This import was cancelled by a newer import of {name}.")
    _delete_obsolete_rows(application)
    return Counter(place.evidence.standing for place in places_by_id.values())


def _delete_obsolete_rows(application: Application) -> None:
    for table in (places.places, places.areas, places.area_members):
        with application.begin_read() as unit:
            keys = places.find_obsolete_keys(unit.tx, table)
        for batch in iterate_batches(keys):
            with application.begin_transaction() as unit:
                places.delete_rows(unit.tx, table, batch)


def get_keywords(place: Place) -> str:
    return normalize_text(f"{place.cuisine} {place.name}")


def _add_evidence_source(unit: UnitOfWork, place: Place) -> Place:
    """Appends the import date to the source of undated evidence, so that its age is shown."""
    if place.evidence.checked:
        return place
    source = f"{place.evidence.source}, imported {unit.now:%Y-%m-%d}"
    return replace(place, evidence=replace(place.evidence, source=source))


def _list_area_names(entry: DirectoryEntry) -> set[str]:
    """Includes the district of a British postcode: "m14" for "M14 5TP"."""
    names = set()
    for area in entry.areas:
        words = normalize_text(area).split()
        is_british_postcode = len(words) == 2 and not any(map(str.isalpha, words))
        names |= {" ".join(words), *words[:is_british_postcode]}
    return names - {""}


def _compute_area_centres(entries: list[DirectoryEntry]) -> dict[str, Location]:
    """Uses the location nearest the median, since two towns may have a street of one name."""
    locations_by_area = defaultdict(list)
    for entry in entries:
        if entry.place.location:
            for name in _list_area_names(entry):
                locations_by_area[name].append(entry.place.location)
    return {
        name: min(
            locations, key=Location(*map(median, zip(*locations, strict=True))).compute_distance_km
        )
        for name, locations in locations_by_area.items()
    }
