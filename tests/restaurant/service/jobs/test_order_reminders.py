from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import event

from restaurant.ordering.orders import Fulfillment, Status
from restaurant.service import restaurants, stock
from restaurant.service.jobs.scheduler import run_periodic_jobs
from tests.support import FRIDAY_EVENING

SATURDAY = FRIDAY_EVENING + timedelta(hours=5)


@pytest.fixture
def advance_clock(application, clock, kitchen_driver):
    """Lets minutes pass, and returns the clock times at which staff were told anything."""

    def advance_clock(minutes, step=1):
        notified_at = []
        for _ in range(minutes // step):
            clock.advance(minutes=step)
            before = len(kitchen_driver.staff_messages)
            run_periodic_jobs(application, 30)
            notified_at += [f"{clock.now:%H:%M}"] * (len(kitchen_driver.staff_messages) - before)
        return notified_at

    return advance_clock


def change_shop(kitchen_driver, **rules):
    kitchen_driver.call_service(
        restaurants.update_shop, kitchen_driver.restaurant.id, lambda s: replace(s, **rules)
    )


@pytest.mark.both_databases
def test_an_unanswered_order_gets_reminders_then_expires_with_an_apology(
    kitchen_driver, restaurant, advance_clock
):
    kitchen_driver.call_service(stock.set_count, restaurant, "kofta_wrap", 0)
    change_shop(kitchen_driver, phone="020 7946 0000")
    number = kitchen_driver.place_order()
    assert advance_clock(29) == ["19:05", "19:10", "19:15", "19:20", "19:25"]
    assert kitchen_driver.get_messages() == []
    assert advance_clock(10) == ["19:30"]
    assert kitchen_driver.get_order(number).status == Status.EXPIRED
    (apology,) = kitchen_driver.get_messages()
    assert "sorry" in apology
    assert "020 7946 0000" in apology
    assert kitchen_driver.call_service(stock.get_counts, restaurant) == {"kofta_wrap": 2}


def test_a_short_answer_timeout_still_gets_a_reminder(kitchen_driver, advance_clock):
    change_shop(kitchen_driver, answer_minutes=4)
    kitchen_driver.place_order()
    assert advance_clock(6) == ["19:02", "19:04"]


def test_accepted_and_sample_orders_get_no_reminder(kitchen_driver, advance_clock):
    kitchen_driver.advance_order(kitchen_driver.place_order(), Status.ACCEPTED)
    sample = kitchen_driver.place_order(sample=True)
    assert advance_clock(120, step=10) == []
    assert kitchen_driver.get_order(sample).status == Status.PLACED


@pytest.mark.parametrize(
    ("due_offset", "expected"),
    [
        ({"hours": 13}, ["12:10", "12:20", "12:30", "12:40"]),
        ({"hours": 11, "minutes": 20}, ["11:00", "11:10", "11:20", "11:30"]),
    ],
    ids=["expires when cooking must start", "staff get their time after opening"],
)
def test_an_order_for_tomorrow_does_not_expire_overnight(
    kitchen_driver, advance_clock, due_offset, expected
):
    change_shop(kitchen_driver, hours="11:00-22:00")
    number = kitchen_driver.place_order(
        handover=Fulfillment(wanted_at=SATURDAY + timedelta(**due_offset))
    )
    assert advance_clock(19 * 60, step=10) == expected
    assert kitchen_driver.get_order(number).status == Status.EXPIRED


def test_a_scheduled_order_gets_one_reminder_at_its_preparation_start(
    kitchen_driver, advance_clock
):
    number = kitchen_driver.place_order(
        handover=Fulfillment(wanted_at=FRIDAY_EVENING + timedelta(hours=3))
    )
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    assert advance_clock(240, step=10) == ["21:40"]
    assert "time to start" in kitchen_driver.staff_messages[-1]


def test_reminders_of_an_unacknowledged_allergy_end_after_the_window(kitchen_driver, advance_clock):
    kitchen_driver.place_order(
        status=Status.ACCEPTED, allergies=("eggs",), promised_at=FRIDAY_EVENING
    )
    assert advance_clock(180, step=20) == ["19:20", "19:40"]


def test_the_jobs_query_count_is_independent_of_the_order_count(
    kitchen_driver, application, advance_clock
):
    def count_queries():
        calls = []

        def record_call(*call):
            calls.append(call)

        event.listen(application.database.engine, "before_cursor_execute", record_call)
        run_periodic_jobs(application, 30)
        event.remove(application.database.engine, "before_cursor_execute", record_call)
        return len(calls)

    advance_clock(1)
    idle = count_queries()
    for _ in range(5):
        kitchen_driver.place_order()
    advance_clock(6)
    assert count_queries() == idle
