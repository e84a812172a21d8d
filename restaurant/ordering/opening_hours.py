"""Opening hours, and the times for which a shop takes orders."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum
from functools import lru_cache
from zoneinfo import ZoneInfo

from opening_hours import (  # type: ignore[attr-defined]  # Its stubs leave out the errors.
    OpeningHours,
    ParserError,
    State,
    UnknownCountryError,
)

from restaurant.errors import UserFacingError
from restaurant.ordering.shop import Shop

_DAY = timedelta(days=1)
_BUSINESS_DAY_OFFSET = timedelta(hours=6)
_SEARCH_WINDOW = timedelta(days=60)
# Keeps the earliest offered time valid while the customer confirms.
_CONFIRMATION_MARGIN = timedelta(minutes=5)


class SchedulingIssue(Enum):
    CLOSED = "closed"
    CLOSING = "closing"  # Open, but for less than the preparation time.
    TOO_SOON = "too_soon"
    TOO_FAR = "too_far"


@dataclass(frozen=True)
class Shift:
    """In UTC, so that arithmetic is correct across daylight saving transitions."""

    opens: datetime
    closes: datetime


@lru_cache(maxsize=256)
def _parse_schedule(hours: str, zone: str, country: str) -> OpeningHours:
    # The library rejects a country without holiday data, such as SA, even if `hours` needs none.
    holiday_country = country if country and ("PH" in hours or "SH" in hours) else None
    return OpeningHours(hours, timezone=ZoneInfo(zone), country=holiday_country)


def validate_hours(shop: Shop) -> None:
    try:
        _parse_schedule(shop.hours, shop.timezone, shop.country)
    except ParserError:
        raise UserFacingError(
            f"{shop.hours!r} cannot be read as opening hours. Write them as: Mo-Fr 11:00-22:00."
        ) from None
    except UnknownCountryError:
        raise UserFacingError(
            f"No public holidays are known for the country {shop.country!r}."
        ) from None


def list_shifts(shop: Shop, start: datetime, end: datetime) -> list[Shift]:
    """Returns the open intervals, clipped to `start` and `end`."""
    shifts: list[Shift] = []
    schedule = _parse_schedule(shop.hours, shop.timezone, shop.country)
    for since, until, state, _ in schedule.intervals(
        shop.convert_to_local_time(start), shop.convert_to_local_time(end)
    ):
        if state == State.OPEN:
            opens, closes = since.astimezone(UTC), (until or end).astimezone(UTC)
            if shifts and shifts[-1].closes == opens:
                opens = shifts.pop().opens
            shifts.append(Shift(opens, closes))
    return shifts


def find_shift(shop: Shop, timestamp: datetime) -> Shift | None:
    """Returns the shift that contains `timestamp`, ends inclusive, clipped to a day each way."""
    shifts = list_shifts(shop, timestamp - _DAY, timestamp + _DAY)
    return next((shift for shift in shifts if shift.opens <= timestamp <= shift.closes), None)


def is_open(shop: Shop, timestamp: datetime) -> bool:
    shift = find_shift(shop, timestamp)
    return shift is not None and timestamp < shift.closes


def is_within_hours(hours: str, shop: Shop, timestamp: datetime) -> bool:
    """Evaluates a dish's or a promotion's `hours` in the time zone of `shop`. Empty is always."""
    if not hours:
        return True
    schedule = _parse_schedule(hours, shop.timezone, shop.country)
    return bool(schedule.is_open(shop.convert_to_local_time(timestamp)))


def find_next_opening(shop: Shop, timestamp: datetime) -> datetime | None:
    shifts = list_shifts(shop, timestamp - _DAY, timestamp + _SEARCH_WINDOW)
    return next((shift.opens for shift in shifts if shift.opens > timestamp), None)


def find_next_business_start(shop: Shop, timestamp: datetime) -> datetime:
    """Returns the next opening or, for a shop without one, the start of the next business day."""
    day = (shop.convert_to_local_time(timestamp) - _BUSINESS_DAY_OFFSET).date() + _DAY
    start = datetime.combine(day, time(), ZoneInfo(shop.timezone)) + _BUSINESS_DAY_OFFSET
    return find_next_opening(shop, timestamp) or start.astimezone(UTC)


def find_scheduling_issue(
    shop: Shop, now: datetime, wanted_at: datetime | None, travel_minutes: int = 0
) -> SchedulingIssue | None:
    """Returns why no order is possible at `wanted_at`, where None means as soon as possible."""
    ready_at = now + timedelta(minutes=shop.preparation_minutes)
    arrives_at = ready_at + timedelta(minutes=travel_minutes)
    if wanted_at is not None and wanted_at < max(now, arrives_at - _CONFIRMATION_MARGIN):
        return SchedulingIssue.TOO_SOON
    shift = find_shift(shop, wanted_at or now)
    if shift is None:
        return SchedulingIssue.CLOSED
    if ready_at > shift.closes:
        return SchedulingIssue.CLOSING
    if wanted_at is None:
        return None
    days_ahead = (_get_business_day(shop, shift, wanted_at) - shop.get_local_date(now)).days
    return SchedulingIssue.TOO_FAR if days_ahead > shop.advance_days else None


def _get_business_day(shop: Shop, shift: Shift, timestamp: datetime) -> date:
    """Times after midnight belong to the previous day's shift, also in a 24-hour shop."""
    never_closes = shift.closes - shift.opens >= _DAY
    return shop.convert_to_local_time(
        timestamp - _BUSINESS_DAY_OFFSET if never_closes else shift.opens
    ).date()
