"""Parses and updates a shop's settings and Halal evidence, for the CLI and the console."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Any
from zoneinfo import available_timezones

from babel import Locale

from restaurant.errors import UserFacingError
from restaurant.importing import halal_evidence
from restaurant.importing.coordinates import parse_location
from restaurant.importing.field_validation import MAX_NAME_LENGTH, parse_boolean
from restaurant.importing.normalization import (
    collapse_lines,
    normalize_text,
    quote_text,
)
from restaurant.importing.opening_hours import parse_opening_hours
from restaurant.importing.price_parser import parse_amount, parse_number
from restaurant.ordering.geography import Location
from restaurant.ordering.opening_hours import validate_hours
from restaurant.ordering.phone_numbers import normalize_phone_number
from restaurant.ordering.shop import (
    HANDOVER_PAYMENTS,
    Payment,
    Restaurant,
    Shop,
)
from restaurant.service import delivery_zones, restaurants
from restaurant.service.application import UnitOfWork
from restaurant.text.formatting import format_alternatives
from restaurant.text.locale import list_languages, match_language

MAX_TABLES = 300


def format_settings(restaurant: Restaurant) -> dict[str, str]:
    """Returns every setting by name, as text that `update_settings` parses to the same value."""
    shop, currency = restaurant.shop, restaurant.menu.currency
    first_zone = delivery_zones.format_zones(shop, currency)[0]
    return {
        "hours": shop.hours,
        "timezone": shop.timezone,
        "country": shop.country,
        "language": shop.language,
        "preparation_minutes": str(shop.preparation_minutes),
        "advance_days": str(shop.advance_days),
        "answer_minutes": str(shop.answer_minutes),
        "slot_limit": str(shop.slot_limit),
        "slot_minutes": str(shop.slot_minutes),
        "paused": _format_boolean(shop.paused),
        "pickup": _format_boolean(shop.pickup),
        "delivery": _format_boolean(bool(shop.delivery)),
        **{f"delivery_{name}": text for name, text in first_zone.items()},
        "table_count": str(shop.table_count),
        "tax_percent": str(shop.tax.percent),
        "tax_included": _format_boolean(shop.tax.included),
        "payments": ", ".join(shop.payments),
        "cuisine": shop.cuisine,
        "address": shop.address,
        "phone": shop.phone,
        "location": ", ".join(map(str, shop.location or ())),
    }


def format_evidence(restaurant: Restaurant) -> dict[str, str]:
    """As `format_settings`, for `update_evidence`. What is not recorded is empty."""
    recorded = halal_evidence.serialize_evidence(restaurant.menu.halal)
    values = {name: recorded.get(name, "") for name in halal_evidence.EVIDENCE_FIELDS}
    return {name: _format_boolean(v) if isinstance(v, bool) else v for name, v in values.items()}


def update_settings(unit: UnitOfWork, restaurant_id: int, changes: Mapping[str, str]) -> Restaurant:
    """Applies `changes` atomically. A delivery setting enables delivery, unless they disable it."""
    currency = unit.restaurants[restaurant_id].menu.currency
    return restaurants.update_shop(
        unit, restaurant_id, lambda shop: _validate_shop(_apply_changes(shop, changes, currency))
    )


def update_evidence(unit: UnitOfWork, restaurant_id: int, changes: Mapping[str, str]) -> Restaurant:
    return restaurants.update_menu(
        unit,
        restaurant_id,
        lambda menu: replace(menu, halal=halal_evidence.update_evidence(menu.halal, changes)),
    )


def _apply_changes(shop: Shop, changes: Mapping[str, str], currency: str) -> Shop:
    parsers: dict[str, Callable[[str], Any]] = _PARSERS | {
        "delivery_fee": lambda text: parse_amount(text or "0", currency),
        "delivery_minimum": lambda text: parse_amount(text or "0", currency),
        "phone": lambda text: _parse_phone(text, values.get("country", shop.country)),
    }
    values: dict[str, Any] = {}
    for name in sorted(changes):  # So the country is known before the phone is read.
        try:
            values[name] = parsers[name](changes[name].strip())
        except UserFacingError as error:
            raise UserFacingError(f"{name.replace('_', ' ').capitalize()}: {error}") from None

    def pop_prefixed(prefix: str) -> dict[str, Any]:
        names = [name for name in values if name.startswith(prefix)]
        return {name.removeprefix(prefix): values.pop(name) for name in names}

    tax, details = pop_prefixed("tax_"), pop_prefixed("delivery_")
    if name := values.pop("removed_zone", ""):
        shop = delivery_zones.remove_zone(shop, name)
    is_delivering = values.pop("delivery", bool(details or shop.delivery))
    shop = delivery_zones.update_zone(shop, details, currency, is_delivering=is_delivering)
    return replace(shop, **values, tax=replace(shop.tax, **tax))


def _validate_shop(shop: Shop) -> Shop:
    validate_hours(shop)
    if timedelta(days=1) % timedelta(minutes=shop.slot_minutes):
        raise UserFacingError("Slot minutes must divide a day evenly, as 10, 15, 30 and 60 do.")
    if re.search(r"\bPH\b", shop.hours) and not shop.country:
        raise UserFacingError("Hours that name public holidays need the shop's country.")
    if not shop.pickup and not shop.delivery:
        raise UserFacingError("A shop needs pickup or delivery. To stop taking orders, pause it.")
    if any(zone.radius_km for zone in shop.delivery) and not shop.location:
        raise UserFacingError("Delivery by radius needs the shop's location.")
    return shop


def _format_boolean(flag: bool) -> str:
    return "yes" if flag else "no"


def _make_integer_parser(minimum: int, maximum: int, unit: str) -> Callable[[str], int]:
    def parse_integer(text: str) -> int:
        match = re.fullmatch(rf"(\d{{1,6}}) ?(?:{unit[:3]}s?|{unit})?", text.lower())
        if not match or not minimum <= int(match[1]) <= maximum:
            raise UserFacingError(f"Give a whole number of {unit} from {minimum} to {maximum}.")
        return int(match[1])

    return parse_integer


def _parse_short_text(text: str) -> str:
    if len(text) > MAX_NAME_LENGTH:
        raise UserFacingError(f"It can have at most {MAX_NAME_LENGTH} characters.")
    return collapse_lines(text)


def _parse_timezone(text: str) -> str:
    """Accepts a zone's full name, or only its city."""
    zones = sorted(available_timezones() - {"localtime"}, key=lambda z: (z.count("/") != 1, z))
    query = text.lower().replace(" ", "_")
    matches = [z for z in zones if z.lower() == query] or [
        z for z in zones if z.lower().endswith(f"/{query}") and not z.startswith("Etc/")
    ]
    if not matches:
        raise UserFacingError(
            f"{quote_text(text)} is not a time zone. Use one such as Europe/London."
        )
    return matches[0]


def _parse_country(text: str) -> str:
    countries: dict[str, str] = {
        code: name for code, name in Locale("en").territories.items() if code.isalpha()
    }
    codes = {
        normalize_text(word): code for code, name in countries.items() for word in (code, name)
    }
    codes |= {"": "", "uk": "GB", "usa": "US", "uae": "AE", "turkey": "TR"}
    if normalize_text(text) not in codes:
        raise UserFacingError(f"{quote_text(text)} is not a country. Use a code such as GB or US.")
    return codes[normalize_text(text)]


def _parse_phone(text: str, country: str) -> str:
    phone = normalize_phone_number(text, country)
    if text and not phone:
        raise UserFacingError(
            f"{quote_text(text)} is not a phone number. Start with + and the country's code."
        )
    return phone


def _parse_location(text: str) -> Location | None:
    return parse_location(text) if text else None


def _parse_percent(text: str) -> Decimal:
    percent = parse_number(text.removesuffix("%").replace(",", ".") or "0")
    if percent > 100:
        raise UserFacingError("Give a percentage from 0 to 100.")
    return percent


def _parse_payments(text: str) -> tuple[Payment, ...]:
    words = set(normalize_text(text).split()) - {"and", "or", "only"}
    payments = tuple(payment for payment in HANDOVER_PAYMENTS if payment.value in words)
    if not payments or len(payments) < len(words):
        raise UserFacingError("Say cash, card, or cash and card.")
    return payments


def _parse_language(text: str) -> str:
    if language := match_language(text):
        return language
    raise UserFacingError(f"{text!r} is not {format_alternatives(list_languages())}.")


_PARSERS: dict[str, Callable[[str], Any]] = {
    "hours": parse_opening_hours,
    "timezone": _parse_timezone,
    "country": _parse_country,
    "language": _parse_language,
    "preparation_minutes": _make_integer_parser(0, 1440, "minutes"),
    "advance_days": _make_integer_parser(0, 60, "days"),
    "answer_minutes": _make_integer_parser(2, 1440, "minutes"),
    "slot_limit": lambda text: _make_integer_parser(0, 1000, "orders")(text or "0"),
    "slot_minutes": _make_integer_parser(5, 240, "minutes"),
    "paused": parse_boolean,
    "pickup": parse_boolean,
    "delivery": parse_boolean,
    "delivery_zone": _parse_short_text,
    "delivery_radius_km": delivery_zones.parse_radius,
    "delivery_postcodes": delivery_zones.parse_postcodes,
    "delivery_minutes": lambda text: _make_integer_parser(0, 240, "minutes")(text or "0"),
    "removed_zone": _parse_short_text,
    "table_count": lambda text: _make_integer_parser(0, MAX_TABLES, "tables")(text or "0"),
    "tax_percent": _parse_percent,
    "tax_included": parse_boolean,
    "payments": _parse_payments,
    "cuisine": _parse_short_text,
    "address": _parse_short_text,
    "location": _parse_location,
}
