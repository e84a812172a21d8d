"""Finding places near a customer, in IRSH's order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import inf

import numpy as np

from recommender import place_ranking
from restaurant.importing.normalization import normalize_text
from restaurant.ordering.geography import Location
from restaurant.ordering.opening_hours import is_open
from restaurant.ordering.places import (
    HALAL_LEVELS,
    MAX_RADIUS_KM,
    Area,
    Place,
    PlaceQuery,
    make_place_id,
)
from restaurant.service.application import UnitOfWork
from restaurant.service.places.directory import get_keywords
from restaurant.storage import place_ratings, places

CANDIDATE_COUNT = 60  # The number of nearest places that collaborative filtering ranks.
_SEARCH_RADII_KM = (0.5, 1.5, 4.0, 12.0)
_DUPLICATE_DISTANCE_KM = 0.15
_UNLOCATED_DISTANCE_KM = 1.5  # Ranks a place that is only known to be in the named area.
_DISLIKE_THRESHOLD = 2
_MAX_TEXT_WORDS = 40
_MAX_AREA_WORDS = 4
_MIN_AREA_LENGTH = 2


@dataclass(frozen=True)
class NearbyPlace:
    place: Place
    distance_km: float | None  # None for a place without coordinates.
    expected_rating: float | None = None  # From similar customers, where they have rated it.

    @property
    def ranking_km(self) -> float:
        return _UNLOCATED_DISTANCE_KM if self.distance_km is None else self.distance_km


def has_places(unit: UnitOfWork) -> bool:
    return bool(_list_hosted_places(unit)) or not places.is_empty(unit.tx)


def has_unlocated_places(unit: UnitOfWork) -> bool:
    return places.has_unlocated_places(unit.tx)


def find_places(unit: UnitOfWork, place_ids: Iterable[str]) -> list[Place]:
    """Skips unknown and repeated ids."""
    hosted = {place.id: place for place in _list_hosted_places(unit)}
    results = (hosted.get(i) or places.find_place(unit.tx, i) for i in dict.fromkeys(place_ids))
    return [place for place in results if place]


def geocode_text(unit: UnitOfWork, text: str) -> Area | None:
    """Returns the longest street, district or postcode in `text` that a directory has."""
    words = normalize_text(text).split()[:_MAX_TEXT_WORDS]
    phrases = {
        " ".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, _MAX_AREA_WORDS + 1)
    }
    locations = places.find_areas(unit.tx, {p for p in phrases if len(p) >= _MIN_AREA_LENGTH})
    name = max(locations, key=len, default="")
    return Area(name.title(), locations[name]) if name else None


def is_open_now(unit: UnitOfWork, place: Place) -> bool | None:
    if place.restaurant_id is None:
        return place.is_open(unit.now)
    return is_open(unit.restaurants[place.restaurant_id].shop, unit.now)


def find_nearby_places(
    unit: UnitOfWork, customer_id: str, area: Area, query: PlaceQuery, count: int
) -> list[NearbyPlace]:
    order = place_ratings.get_level_order(unit.tx, customer_id)
    query = replace(query, levels=query.levels or order or HALAL_LEVELS)
    own_ratings = place_ratings.list_customer_ratings(unit.tx, customer_id)
    disliked_ids = {r.place_id for r in own_ratings if r.rating and r.rating <= _DISLIKE_THRESHOLD}
    limit = CANDIDATE_COUNT if own_ratings else count
    candidates = _find_nearest_places(unit, area.location, query, limit) if area.location else []
    candidates += islice(_find_unlocated_places(unit, area, query), limit)
    # A place that the customer rated low is offered only when there is nothing else.
    candidates = [each for each in candidates if each.place.id not in disliked_ids] or candidates
    if not candidates:
        return []
    scores, ratings = _compute_peer_scores(unit, own_ratings, [c.place.id for c in candidates])
    levels = [candidate.place.evidence.standing for candidate in candidates]
    level_ranks = np.array([order.index(s) if s in order else len(order) for s in levels], float)
    distances = np.array([candidate.ranking_km for candidate in candidates])
    indices = place_ranking.rank_places(scores, distances, level_ranks, count)
    return [replace(candidates[index], expected_rating=ratings[index]) for index in indices]


def _find_unlocated_places(
    unit: UnitOfWork, area: Area, query: PlaceQuery
) -> Iterator[NearbyPlace]:
    """Yields none if `query` limits the distance, which is unknown."""
    if area.name and query.within_km >= MAX_RADIUS_KM:
        name, cuisine = normalize_text(area.name), normalize_text(query.cuisine)
        for place in places.find_places_in_area(unit.tx, name, cuisine):
            if _matches_filters(unit, place, query):
                yield NearbyPlace(place, None)


def _matches_filters(unit: UnitOfWork, place: Place, query: PlaceQuery) -> bool:
    return (
        place.evidence.get_status_on(unit.now.date()) in query.levels
        and not (query.no_alcohol and place.evidence.alcohol_on_premises is not False)
        and not (query.open_now and not is_open_now(unit, place))
    )


def _find_nearest_places(
    unit: UnitOfWork, origin: Location, query: PlaceQuery, count: int
) -> list[NearbyPlace]:
    """Widens the radius in steps, so that the cost does not grow with the directory."""
    cuisine = normalize_text(query.cuisine)
    hosted = [place for place in _list_hosted_places(unit) if cuisine in get_keywords(place)]

    def filter_places(candidates: Iterable[Place], radius_km: float) -> Iterator[NearbyPlace]:
        for place in candidates:
            distance = origin.compute_distance_km(place.location) if place.location else inf
            if distance <= radius_km and _matches_filters(unit, place, query):
                yield NearbyPlace(place, distance)

    for radius_km in (*(km for km in _SEARCH_RADII_KM if km < query.within_km), query.within_km):
        listed = places.find_places_near(unit.tx, origin, radius_km, query.levels, cuisine)
        distinct = filter_places((p for p in listed if _is_distinct_place(p, hosted)), radius_km)
        results = [*filter_places(hosted, radius_km), *islice(distinct, count)]
        if len(results) >= count:
            break
    return sorted(results, key=lambda result: result.ranking_km)[:count]


def _list_hosted_places(unit: UnitOfWork) -> list[Place]:
    return [
        Place(
            id=make_place_id(restaurant.id),
            name=restaurant.name,
            location=shop.location,
            evidence=restaurant.menu.halal,
            cuisine=shop.cuisine,
            address=shop.address,
            hours=shop.hours,
            restaurant_id=restaurant.id,
        )
        for restaurant in unit.restaurants.values()
        if (shop := restaurant.shop).location
    ]


def _is_distinct_place(place: Place, hosted: list[Place]) -> bool:
    """Returns False if `place` is a directory's duplicate of one of `hosted`."""
    return not any(
        place.location
        and other.location
        and place.location.compute_distance_km(other.location) < _DUPLICATE_DISTANCE_KM
        and normalize_text(place.name) == normalize_text(other.name)
        for other in hosted
    )


def _compute_peer_scores(
    unit: UnitOfWork, own: list[place_ratings.PlaceRating], place_ids: list[str]
) -> tuple[place_ranking.Floats, list[float | None]]:
    """Returns the score and expected rating of each of `place_ids`, given the ratings `own`."""
    visited_ids = [rating.place_id for rating in own]
    peers = own and place_ratings.list_peer_ratings(unit.tx, own[0].customer_id, visited_ids)
    if not peers:
        return np.zeros(len(place_ids)), [None] * len(place_ids)
    records = [*own, *peers]
    rows = {key: row for row, key in enumerate(dict.fromkeys(r.customer_id for r in records))}
    all_place_ids = dict.fromkeys([*place_ids, *(record.place_id for record in records)])
    columns = {place_id: column for column, place_id in enumerate(all_place_ids)}
    shape = len(rows), len(columns)
    matrix = place_ranking.Interactions(np.zeros(shape), np.full(shape, np.nan))
    for customer_id, place_id, visits, rating in records:
        cell = rows[customer_id], columns[place_id]
        matrix.visits[cell], matrix.ratings[cell] = visits, rating or np.nan
    rated_ids = {r.place_id for r in peers if r.rating} - {r.place_id for r in own if r.rating}
    predicted = zip(place_ids, place_ranking.predict_ratings(matrix, 0), strict=False)
    ratings = [float(rating) if place_id in rated_ids else None for place_id, rating in predicted]
    return place_ranking.score_places(matrix, 0)[: len(place_ids)], ratings
