from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.opening_hours import (
    SchedulingIssue,
    find_next_opening,
    find_scheduling_issue,
    is_open,
    validate_hours,
)
from restaurant.ordering.shop import Shop

FRIDAY, SATURDAY, SUNDAY = "2027-03-05", "2027-03-06", "2027-03-07"


def make_timestamp(day, time, zone="UTC"):
    return datetime.fromisoformat(f"{day} {time}").replace(tzinfo=ZoneInfo(zone))


@pytest.mark.parametrize(
    ("advance_days", "due_at", "problem"),
    [
        (0, make_timestamp(SATURDAY, "01:00"), None),
        (0, make_timestamp(SATURDAY, "19:00"), SchedulingIssue.TOO_FAR),
        (0, make_timestamp(SATURDAY, "03:00"), SchedulingIssue.CLOSED),
        (0, make_timestamp(FRIDAY, "19:10"), SchedulingIssue.TOO_SOON),
        (1, make_timestamp(SUNDAY, "01:30"), None),
        (1, make_timestamp(SUNDAY, "19:00"), SchedulingIssue.TOO_FAR),
    ],
)
def test_the_hours_after_midnight_belong_to_the_evening_before(advance_days, due_at, problem):
    shop = Shop(hours="Mo-Su 18:00-02:00", advance_days=advance_days)
    assert find_scheduling_issue(shop, make_timestamp(FRIDAY, "19:00"), due_at) == problem


@pytest.mark.parametrize(
    ("time", "problem"),
    [("22:30", None), ("22:37", SchedulingIssue.CLOSING), ("23:01", SchedulingIssue.CLOSED)],
)
def test_an_order_for_now_must_be_ready_by_closing_time(time, problem):
    shop = Shop(hours="11:00-23:00", preparation_minutes=30)
    assert find_scheduling_issue(shop, make_timestamp(FRIDAY, time), None) == problem


def test_a_shop_that_never_closes_takes_orders_across_midnight():
    now = make_timestamp(FRIDAY, "23:50")
    assert find_scheduling_issue(Shop(), now, None) is None
    assert find_scheduling_issue(Shop(), now, make_timestamp(SATURDAY, "00:45")) is None
    assert (
        find_scheduling_issue(Shop(), now, make_timestamp(SATURDAY, "13:00"))
        == SchedulingIssue.TOO_FAR
    )


def test_hours_are_evaluated_in_the_restaurants_time_zone():
    seoul = Shop(timezone="Asia/Seoul", hours="11:00-22:00")
    assert is_open(seoul, make_timestamp(FRIDAY, "02:30"))
    assert not is_open(seoul, make_timestamp(FRIDAY, "14:00"))


def test_opening_time_follows_daylight_saving_time():
    london = Shop(timezone="Europe/London", hours="12:00-22:00")
    assert not is_open(london, make_timestamp("2027-03-27", "11:30"))
    assert is_open(london, make_timestamp("2027-03-28", "11:30"))


def test_a_split_shift_is_closed_in_between():
    shop = Shop(hours="11:30-14:30,17:30-22:00")
    assert not is_open(shop, make_timestamp(FRIDAY, "15:00"))
    assert find_next_opening(shop, make_timestamp(FRIDAY, "15:00")) == make_timestamp(
        FRIDAY, "17:30"
    )


def test_country_without_holiday_data_has_opening_hours():
    assert is_open(Shop(hours="11:00-22:00", country="SA"), make_timestamp(FRIDAY, "13:00"))


@pytest.mark.parametrize("closure", ["PH off", "Dec 25 off"])
def test_holidays_are_closed(closure):
    shop = Shop(hours=f"11:00-22:00; {closure}", country="GB")
    assert not is_open(shop, make_timestamp("2026-12-25", "13:00"))
    assert is_open(shop, make_timestamp("2026-12-23", "13:00"))


def test_invalid_hours_are_rejected_with_an_example():
    with pytest.raises(UserFacingError, match="Mo-Fr 11:00-22:00"):
        validate_hours(Shop(hours="whenever"))
