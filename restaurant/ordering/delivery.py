"""Finds the delivery zone of an address."""

import re
from math import inf

from restaurant.ordering.customers import Contact
from restaurant.ordering.geography import Location
from restaurant.ordering.orders import Fulfillment
from restaurant.ordering.shop import DeliveryZone, Shop

_BRITISH_POSTCODE = re.compile(r"\b([A-Z]{1,2}\d[A-Z\d]?) ?(\d[A-Z]{2})\b")
_POSTCODE = re.compile(r"(?=.*\d)(?!.*[A-Z]{3})[A-Z\d]{2,7}(?:[ -][A-Z\d]{2,4})?")
_HOUSE_NUMBER = re.compile(r"^\W*\d+(?=\W+[^\W\d])")


def find_zone(shop: Shop, address: str, location: Location | None) -> DeliveryZone | None:
    """Prefers the longest matching postcode, then the smallest radius, then an unlimited zone."""
    candidates = _extract_postcode_candidates(address)
    postcode_matches = [
        (code, zone)
        for zone in shop.delivery
        for code in ("".join(_split_words(postcode)) for postcode in zone.postcodes)
        if code in candidates
    ]
    if postcode_matches:
        return max(postcode_matches, key=lambda match: len(match[0]))[1]
    if requires_location(shop, location):
        return None
    distance = shop.location.compute_distance_km(location) if shop.location and location else inf
    radii = {z: z.radius_km or inf for z in shop.delivery if z.radius_km or not z.postcodes}
    return min((z for z in radii if distance <= radii[z]), key=radii.__getitem__, default=None)


def requires_location(shop: Shop, location: Location | None) -> bool:
    """Whether `location` is missing, and an address with no listed postcode depends on it."""
    return not location and bool(shop.location) and any(zone.radius_km for zone in shop.delivery)


def estimate_zone(shop: Shop, contact: Contact | Fulfillment) -> DeliveryZone:
    """Returns the zone of `contact` or, while that is unknown, the lower bound of each term."""
    zone = find_zone(shop, contact.address, contact.location) if contact.address else None
    return zone or DeliveryZone(
        fee=min((each.fee for each in shop.delivery), default=0),
        minimum=min((each.minimum for each in shop.delivery), default=0),
        minutes=min((each.minutes for each in shop.delivery), default=0),
    )


def is_postcode(text: str) -> bool:
    """Whether `text` is only a postcode, without a street."""
    return _POSTCODE.fullmatch(text.upper()) is not None


def complete_address(address: str, answer: str) -> str:
    """Returns `answer`, joined to `address` if it supplies the missing street or postcode."""
    if is_postcode(address):
        is_complete = is_postcode(answer) or "".join(
            _split_words(address)
        ) in _extract_postcode_candidates(answer)
        return answer if is_complete or _has_postcode(answer) else f"{answer}, {address}"
    if address and is_postcode(answer) and not _has_postcode(address):
        return f"{address}, {answer}"
    return answer


def _has_postcode(address: str) -> bool:
    return _BRITISH_POSTCODE.search(address.upper()) is not None


def _split_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.upper())


def _extract_postcode_candidates(address: str) -> set[str]:
    """Returns words and word pairs, so that E1 matches "E1 6AN" and "E16AN" but not "E16 2QU"."""
    words = _split_words(_BRITISH_POSTCODE.sub(r"\1 \2", _HOUSE_NUMBER.sub("", address.upper())))
    return {*words, *map(str.__add__, words, words[1:], strict=False)}
