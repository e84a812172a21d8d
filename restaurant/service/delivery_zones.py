"""Parses, formats and updates a shop's delivery zones, whether delivery is on or off."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from restaurant.errors import UserFacingError
from restaurant.importing.normalization import collapse_lines, deduplicate_texts, quote_text
from restaurant.importing.price_parser import parse_number
from restaurant.ordering.money import to_decimal
from restaurant.ordering.shop import DeliveryZone, Shop, SuspendedDelivery

MAX_ZONES = 20
MAX_RADIUS_KM = 200
MAX_POSTCODES = 1000
_KM_PER_MILE = 1.609344


def format_zones(shop: Shop, currency: str) -> list[dict[str, str]]:
    """Returns the settings of each zone as text, or those of the default zone if there is none."""
    zones = [_drop_foreign_amounts(entry, currency) for entry in _list_entries(shop, currency)]
    return [
        {
            "zone": zone.name,
            "fee": str(to_decimal(zone.fee, currency)),
            "minimum": str(to_decimal(zone.minimum, currency)),
            "radius_km": f"{zone.radius_km:g}" if zone.radius_km else "",
            "postcodes": ", ".join(zone.postcodes),
            "minutes": str(zone.minutes),
        }
        for zone in zones or [DeliveryZone()]
    ]


def update_zone(
    shop: Shop, details: Mapping[str, Any], currency: str, *, is_delivering: bool
) -> Shop:
    """Applies `details` to the zone `details["zone"]`, which may be new, or else to the first."""
    entries, terms = _list_entries(shop, currency), dict(details)
    if details or (is_delivering and not entries):
        name = terms.pop("zone", "") or (entries[0].terms if entries else DeliveryZone()).name
        index = _find_index([entry.terms for entry in entries], name)
        if index is None:
            index = len(entries)
            entries.append(SuspendedDelivery(DeliveryZone(name=name), currency))
        _require_amounts(entries[index], terms, currency)
        entries[index] = SuspendedDelivery(replace(entries[index].terms, **terms), currency)
    _validate_zones([entry.terms for entry in entries])
    if not is_delivering:
        return replace(shop, delivery=(), suspended_delivery=tuple(entries))
    for entry in entries:
        _require_amounts(entry, {}, currency)
    return replace(shop, delivery=tuple(entry.terms for entry in entries), suspended_delivery=())


def remove_zone(shop: Shop, name: str) -> Shop:
    """Removing the last zone turns delivery off."""
    zones = shop.delivery or [entry.terms for entry in shop.suspended_delivery]
    if (index := _find_index(zones, name)) is None:
        raise UserFacingError(f"There is no delivery zone called {quote_text(name)}.")
    return replace(
        shop,
        delivery=shop.delivery[:index] + shop.delivery[index + 1 :],
        suspended_delivery=shop.suspended_delivery[:index] + shop.suspended_delivery[index + 1 :],
    )


def parse_radius(text: str) -> float | None:
    if not text:
        return None
    number = re.sub(r" ?(km|mi|miles?)$", "", text.lower())
    km = float(parse_number(number)) * (_KM_PER_MILE if "mi" in text.lower() else 1)
    if not 0.01 <= km <= MAX_RADIUS_KM:
        raise UserFacingError(f"Give a distance of up to {MAX_RADIUS_KM} km.")
    return round(km, 3)


def parse_postcodes(text: str) -> tuple[str, ...]:
    codes = deduplicate_texts(collapse_lines(code).upper() for code in re.split(r"[,;\n]", text))
    for code in codes:
        # "E1 6AN" is one postcode, and "E1 E2" is two without their comma.
        if not re.fullmatch(r"[A-Z\d]{2,8}(?:-[A-Z\d]{2,4}| \d[A-Z\d]{0,2}| [A-Z]{2})?", code):
            raise UserFacingError(
                f"{quote_text(code)} is not one postcode. Put commas between them."
            )
    if len(codes) > MAX_POSTCODES:
        raise UserFacingError(f"There can be at most {MAX_POSTCODES:,}.")
    return codes


def _list_entries(shop: Shop, currency: str) -> list[SuspendedDelivery]:
    """Returns every zone with the currency of its amounts."""
    return [*shop.suspended_delivery, *(SuspendedDelivery(z, currency) for z in shop.delivery)]


def _find_index(zones: Sequence[DeliveryZone], name: str) -> int | None:
    return next((i for i, z in enumerate(zones) if z.name.casefold() == name.casefold()), None)


def _drop_foreign_amounts(entry: SuspendedDelivery, currency: str) -> DeliveryZone:
    """Amounts in another currency become 0."""
    return entry.terms if entry.currency == currency else replace(entry.terms, fee=0, minimum=0)


def _require_amounts(entry: SuspendedDelivery, terms: Mapping[str, Any], currency: str) -> None:
    """Raises unless `terms` replace each amount of `entry` that is not in `currency`."""
    for name in ("fee", "minimum"):
        if entry.currency != currency and getattr(entry.terms, name) and name not in terms:
            raise UserFacingError(
                f"The delivery {name} was set in {entry.currency}. Give it in {currency}, "
                f"for the zone {quote_text(entry.terms.name)}."
            )


def _validate_zones(zones: Sequence[DeliveryZone]) -> None:
    """No two zones may have the same limit, since only one of them could apply."""
    if len(zones) > MAX_ZONES:
        raise UserFacingError(f"There can be at most {MAX_ZONES} delivery zones.")
    owners: dict[str, str] = {}
    for zone in zones:
        limits = [code.replace(" ", "") for code in zone.postcodes]
        limits += [f"{zone.radius_km:g} km"] if zone.radius_km else []
        for limit in limits or ["every address"]:
            if (owner := owners.setdefault(limit, zone.name)) != zone.name:
                names = f"{quote_text(owner)} and {quote_text(zone.name)}"
                raise UserFacingError(f"The delivery zones {names} both cover {limit}.")
