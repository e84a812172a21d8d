"""Lists, dates and option labels as the active locale writes them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import cache

from babel import Locale, dates, lists

from restaurant.text.locale import DEFAULT_LOCALE, get_locale

_OSM_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_parse_cldr_locale = cache(Locale.parse)  # Babel would parse the code again in every call.


def get_cldr_locale() -> Locale:
    return _parse_cldr_locale(get_locale().cldr)


def format_list(items: Sequence[str]) -> str:
    """For example: milk, eggs and sesame."""
    return lists.format_list(items, "standard", get_cldr_locale())


def format_alternatives(items: Sequence[str]) -> str:
    """For example: small, medium or large."""
    return lists.format_list(items, "or", get_cldr_locale())


def translate_name(name: str) -> str:
    """Translates the stored English `name` of an allergen, a food, a school or an order status.

    A name that terms.yml lacks, such as a customer's own word, is returned unchanged.
    """
    translation: str = get_locale().read_data("terms").get("names", {}).get(name, name)
    return translation


def format_names(names: Iterable[str]) -> str:
    return format_list([translate_name(name) for name in names])


def lowercase_name(name: str) -> str:
    """`str.lower` turns İ into i and a combining dot."""
    return name.replace("İ", "i").lower()


def format_language(code: str) -> str:
    """Returns the language's name for itself: Français."""
    return (Locale.parse(code).language_name or code).title()


def format_hours(hours: str) -> str:
    """Translates the weekdays and keywords of OpenStreetMap's opening_hours syntax."""
    if get_locale() is DEFAULT_LOCALE:
        return hours
    day_names = dates.get_day_names("abbreviated", locale=get_cldr_locale())
    names = {day: day_names[index] for index, day in enumerate(_OSM_WEEKDAYS)}
    return re.sub("[A-Za-z]+", lambda word: names.get(word[0]) or translate_name(word[0]), hours)


def format_day(day: date, *, today: date | None = None, with_year: bool = False) -> str:
    """For example: Sat 6 Mar. Given `today`, a near day is named relative to it: tomorrow."""
    locale, formats = get_cldr_locale(), get_locale().formats
    if today and (name := formats.relative_days.get((day - today).days)):
        return name
    return dates.format_date(day, formats.day_with_year if with_year else formats.day, locale)


def format_datetime(local: datetime, *, today: date | None = None, with_year: bool = False) -> str:
    """For example: Sat 6 Mar at 19:30. The keywords are those of `format_day`."""
    locale = get_locale()
    return locale.formats.day_and_time.format(
        day=format_day(local.date(), today=today, with_year=with_year),
        time=dates.format_time(local.time(), locale.formats.time, locale=get_cldr_locale()),
    )


def format_option_label(name: str, amount: str, half: int = 0) -> str:
    """For example: no onions. `amount` and `half` are the values of a `Choice`."""
    formats = get_locale().formats
    label = formats.option_labels[amount].format(option=name)
    return formats.half_labels[half].format(option=label) if half else label
