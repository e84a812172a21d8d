from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from restaurant.ordering.money import format_money
from restaurant.text.formatting import (
    format_datetime,
    format_day,
    format_hours,
    format_names,
    format_option_label,
    lowercase_name,
)
from restaurant.text.locale import (
    DEFAULT_LOCALE,
    activate_locale,
    find_locale,
)

SATURDAY_NIGHT = datetime(2027, 3, 6, 0, 30, tzinfo=ZoneInfo("Asia/Jakarta"))


@pytest.mark.parametrize(
    ("keywords", "expected"),
    [
        ({}, "Sat 6 Mar at 00:30"),
        ({"with_year": True}, "Sat 6 Mar 2027 at 00:30"),
        ({"today": date(2027, 3, 6)}, "today at 00:30"),
        ({"today": date(2027, 3, 5)}, "tomorrow at 00:30"),
        ({"today": date(2027, 3, 7)}, "Sat 6 Mar at 00:30"),
    ],
)
def test_format_datetime_keeps_the_time_zone_of_its_argument(keywords, expected):
    assert format_datetime(SATURDAY_NIGHT, **keywords) == expected


def test_the_active_locale_sets_day_names_and_the_word_order_of_option_labels():
    formats = replace(DEFAULT_LOCALE.formats, option_labels={"none": "{option} olmasın"})
    with activate_locale(replace(DEFAULT_LOCALE, cldr="tr", formats=formats)):
        assert format_day(SATURDAY_NIGHT.date()) == "Cmt 6 Mar"
        assert format_option_label("soğan", "none") == "soğan olmasın"


def test_money_hours_and_names_follow_the_locale():
    with activate_locale(find_locale("fr")):
        assert format_money(1250, "EUR") == "12,50\xa0€"
        assert format_hours("Mo-Fr 11:00-22:00; Su off") == "lun.-ven. 11:00-22:00; dim. fermé"
        assert format_names(["tree nuts", "kiwi"]) == "fruits à coque et kiwi"


def test_dotted_capital_i_is_lowercased_without_a_combining_dot():
    assert lowercase_name("İçecek") == "içecek"
