"""Calendar days and periods in a restaurant's time zone."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from restaurant.errors import UserFacingError

VALID_YEARS = range(1900, 3000)
MAX_TREND_POINTS = 27  # Above this count, the next longer unit is used.

_PERIOD_STARTS: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(days=day.weekday()),
    "month": lambda day: day.replace(day=1),
    "year": lambda day: day.replace(month=1, day=1),
}


def validate_day(day: date) -> date:
    if day.year not in VALID_YEARS:
        raise UserFacingError(
            f"{day} is not between the years {VALID_YEARS[0]} and {VALID_YEARS[-1]}."
        )
    return day


def validate_period(since: date | None, until: date | None) -> None:
    if since and until and since > until:
        raise UserFacingError(f"The first day, {since}, is after the last, {until}.")
    for day in filter(None, (since, until)):
        validate_day(day)


def get_day_start(day: date, zone: str) -> datetime:
    return datetime.combine(day, time(), ZoneInfo(zone))


def get_period_bounds(
    since: date | None, until: date | None, zone: str
) -> tuple[datetime | None, datetime | None]:
    """Returns the start of `since` and the end of `until`, in the time zone `zone`."""
    validate_period(since, until)
    return (
        get_day_start(since, zone) if since else None,
        get_day_start(until + timedelta(days=1), zone) if until else None,
    )


def list_days(first: date, last: date) -> list[date]:
    return [first + timedelta(days=n) for n in range((last - first).days + 1)]


def choose_trend_periods(first: date, last: date) -> tuple[str, list[date]]:
    """Returns the shortest unit within `MAX_TREND_POINTS`, and each period's first day."""
    days = list_days(first, last)
    starts = {unit: sorted(set(map(start, days))) for unit, start in _PERIOD_STARTS.items()}
    unit = next((unit for unit in starts if len(starts[unit]) <= MAX_TREND_POINTS), "year")
    return unit, starts[unit]
