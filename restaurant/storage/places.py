"""The directory of places, and the names by which customers say where they are.

Each import writes a generation of rows in many short transactions, and publishes it in one.
Readers see, for each id or name, the row of the newest published generation.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing
from math import cos, floor, radians
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    exists,
    insert,
    select,
    update,
)

from restaurant.diet.halal_evidence import HalalStatus
from restaurant.ordering.geography import KM_PER_DEGREE, Location
from restaurant.ordering.places import LEVELS, Place
from restaurant.storage.column_types import Document, metadata
from restaurant.storage.database import Transaction, insert_row

_BANDS_PER_DEGREE = 100  # Bands of latitude let an ordinary index answer "near here".

generations = Table(
    "place_generations",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("directory", Text, nullable=False),
    Column("is_published", Boolean, nullable=False),
)
places = Table(
    "places",
    metadata,
    Column("id", Text, primary_key=True),
    Column("generation", Integer, primary_key=True),
    Column("band", Integer),
    Column("latitude", Float),
    Column("longitude", Float),
    Column("standing", Text, nullable=False),
    Column("keywords", Text, nullable=False),
    Column("place", Document(Place), nullable=False),
    Index("ix_places_band_longitude", "band", "longitude"),
)
areas = Table(
    "areas",
    metadata,
    Column("name", Text, primary_key=True),
    Column("generation", Integer, primary_key=True),
    Column("latitude", Float, nullable=False),
    Column("longitude", Float, nullable=False),
)
area_members = Table(  # The areas of the places that have no coordinates.
    "area_members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("generation", Integer, primary_key=True),
    Column("area", Text, nullable=False),
    Column("place_id", Text, nullable=False),
    Index("ix_area_members_area", "area"),
)
_c = places.c
_m = area_members.c
_g = generations.c
_PUBLISHED = select(_g.id).where(_g.is_published)


def _build_superseded_filter(table: Table) -> Any:
    key, _ = table.primary_key
    newer = table.alias().c
    return exists().where(
        newer[key.name] == key,
        newer.generation > table.c.generation,
        newer.generation.in_(_PUBLISHED),
    )


def _build_current_filter(table: Table) -> Any:
    return table.c.generation.in_(_PUBLISHED) & ~_build_superseded_filter(table)


# A row without evidence only hides an older row that has the same id.
_IS_LISTED = _build_current_filter(places) & _c.standing.in_([level.value for level in LEVELS])
_IS_CURRENT_AREA = _build_current_filter(areas)


def create_generation(tx: Transaction, directory: str) -> int:
    """Cancels any unfinished import of `directory`."""
    row = {"directory": directory, "is_published": False}
    generation = insert_row(tx, insert(generations), row)
    is_unfinished = (_g.directory == directory) & ~_g.is_published
    tx.execute(delete(generations).where(is_unfinished, _g.id < generation))
    return generation


def publish_generation(tx: Transaction, directory: str, generation: int) -> bool:
    """Replaces the older generations of `directory`. False if `generation` was cancelled."""
    change = update(generations).where(_g.id == generation).values(is_published=True)
    if not tx.execute(change).rowcount:
        return False
    tx.execute(delete(generations).where(_g.directory == directory, _g.id < generation))
    return True


def find_obsolete_keys(tx: Transaction, table: Table) -> list[tuple[str, int]]:
    """The primary keys of the rows of `table` that are superseded or have no generation."""
    is_obsolete = table.c.generation.not_in(select(_g.id)) | _build_superseded_filter(table)
    rows = tx.execute(select(*table.primary_key).where(is_obsolete))
    return [(row[0], row.generation) for row in rows]


def delete_rows(tx: Transaction, table: Table, keys: Sequence[tuple[str, int]]) -> None:
    key, generation = table.primary_key
    statement = delete(table).where(key == bindparam("key"), generation == bindparam("number"))
    tx.execute(statement, [{"key": name, "number": number} for name, number in keys])


def list_place_ids(tx: Transaction) -> set[str]:
    return set(tx.scalars(select(_c.id)))


def upsert_places(tx: Transaction, generation: int, entries: Sequence[tuple[Place, str]]) -> None:
    """`entries` pairs each place with its keywords."""
    rows = [
        {
            "id": place.id,
            "generation": generation,
            "band": place.location and _get_latitude_band(place.location.latitude),
            "latitude": place.location and place.location.latitude,
            "longitude": place.location and place.location.longitude,
            "standing": place.evidence.standing.value,
            "keywords": keywords,
            "place": place,
        }
        for place, keywords in entries
    ]
    tx.execute(insert(places), rows)


def add_areas(tx: Transaction, generation: int, centres: Mapping[str, Location]) -> None:
    rows = [{"name": name, **centre._asdict()} for name, centre in centres.items()]
    tx.execute(insert(areas).values(generation=generation), rows)


def add_area_members(tx: Transaction, generation: int, pairs: Sequence[tuple[str, str]]) -> None:
    """Each of `pairs` is an area's name and a place's id."""
    rows = [{"id": f"{key} {area}", "area": area, "place_id": key} for area, key in pairs]
    tx.execute(insert(area_members).values(generation=generation), rows)


def find_areas(tx: Transaction, names: Collection[str]) -> dict[str, Location | None]:
    """An area has no centre if none of its places has coordinates."""
    unlocated = select(_m.area).where(_m.area.in_(names), _m.generation.in_(_PUBLISHED)).distinct()
    rows = tx.execute(select(areas).where(areas.c.name.in_(names), _IS_CURRENT_AREA))
    centres = {row.name: Location(row.latitude, row.longitude) for row in rows}
    return dict.fromkeys(tx.scalars(unlocated)) | centres


def has_unlocated_places(tx: Transaction) -> bool:
    return (
        tx.execute(select(_c.id).where(_c.band.is_(None), _IS_LISTED).limit(1)).first() is not None
    )


def find_places_in_area(tx: Transaction, area: str, keyword: str) -> Iterator[Place]:
    """Yields only places without coordinates."""
    is_member = (_m.place_id == _c.id) & (_m.generation == _c.generation) & (_m.area == area)
    query = select(_c.place).where(
        _IS_LISTED, is_member, _c.keywords.contains(keyword, autoescape=True)
    )
    with closing(tx.execute(query.order_by(_c.keywords, _c.id))) as rows:
        yield from rows.scalars()


def is_empty(tx: Transaction) -> bool:
    return tx.execute(select(_c.id).where(_IS_LISTED).limit(1)).first() is None


def find_place(tx: Transaction, place_id: str) -> Place | None:
    place: Place | None = tx.scalar(select(_c.place).where(_c.id == place_id, _IS_LISTED))
    return place


def find_places_near(
    tx: Transaction, centre: Location, km: float, standings: Collection[HalalStatus], keyword: str
) -> Iterator[Place]:
    """Yields the places in the bounding box of `centre` and `km`, roughly nearest first."""
    north = km / KM_PER_DEGREE
    longitude_scale = max(cos(radians(min(90, abs(centre.latitude) + north))), 0.01)
    east, latitude, longitude = north / longitude_scale, *centre
    bands = range(_get_latitude_band(latitude - north), _get_latitude_band(latitude + north) + 1)
    # Near the antimeridian, the bounding box wraps around.
    for longitude_offset in (
        0,
        *[-360] * (longitude + east > 180),
        *[360] * (longitude - east < -180),
    ):
        dx = (_c.longitude - (longitude + longitude_offset)) * longitude_scale
        dy = _c.latitude - latitude
        query = select(_c.place).where(
            _IS_LISTED,
            _c.band.in_(bands),
            _c.longitude.between(
                longitude + longitude_offset - east, longitude + longitude_offset + east
            ),
            _c.standing.in_([standing.value for standing in standings]),
        )
        if keyword:
            query = query.where(_c.keywords.contains(keyword, autoescape=True))
        with closing(tx.execute(query.order_by(dx * dx + dy * dy))) as rows:
            yield from rows.scalars()


def _get_latitude_band(latitude: float) -> int:
    return floor(latitude * _BANDS_PER_DEGREE)
