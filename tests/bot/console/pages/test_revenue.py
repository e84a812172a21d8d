import csv
from datetime import UTC, date, datetime, timedelta

import pytest

from restaurant.ordering.cart import Line
from restaurant.ordering.orders import Fulfillment, Status
from restaurant.ordering.pricing import Bill, PricedLine
from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from restaurant.service.reports import revenue
from tests.support import MENU, store_order

DAY = timedelta(days=1)
COMPLETED = {"status": Status.COMPLETED}


def make_utc_time(*parts):
    return datetime(2027, *parts, tzinfo=UTC)


@pytest.fixture
def orders(application, restaurant, other_restaurant):
    with application.begin_transaction() as unit:
        store_order(unit, restaurant, placed_at=make_utc_time(6, 1, 22, 59), **COMPLETED)
        # Past midnight in London, though not in UTC.
        store_order(
            unit,
            restaurant,
            lines=[Line("kunafa")],
            placed_at=make_utc_time(6, 1, 23, 1),
            **COMPLETED,
        )
        store_order(unit, restaurant, placed_at=make_utc_time(6, 2, 12), status=Status.REJECTED)
        store_order(unit, restaurant, placed_at=make_utc_time(6, 2, 13))
        store_order(unit, other_restaurant, placed_at=make_utc_time(6, 2, 13), **COMPLETED)


def read_export(client, query=""):
    return list(
        csv.DictReader(
            client.get(f"/r/1/orders.csv?{query}").content.decode("utf-8-sig").splitlines()
        )
    )


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("zone", "day", "half_hours"),
    [
        ("Europe/London", date(2027, 3, 28), 46),
        ("Europe/London", date(2027, 10, 31), 50),
        ("America/Havana", date(2027, 3, 14), 46),  # This day has no midnight,
        ("America/Havana", date(2027, 11, 7), 50),  # and this one has two.
        ("Australia/Lord_Howe", date(2027, 4, 4), 49),
        ("Asia/Kathmandu", date(2027, 6, 1), 48),
    ],
)
def test_day_boundaries_follow_daylight_saving_time(application, zone, day, half_hours):
    start = make_utc_time(day.month, day.day) - timedelta(days=1)
    with application.begin_transaction() as unit:
        restaurant = restaurants.create_restaurant(unit, "Far Away", MENU, Shop(timezone=zone))
        for n in range(3 * 48):
            store_order(unit, restaurant, placed_at=start + n * timedelta(minutes=30), **COMPLETED)
        days, period_revenue = revenue.compute_daily_revenue(
            unit, restaurant, day - 2 * DAY, day + 2 * DAY
        )
    assert (days[day].completed, period_revenue.completed) == (half_hours, 3 * 48)


@pytest.mark.both_databases
def test_tax_and_fees_are_summed_per_currency(application, restaurant):
    lines = (PricedLine("pie", "Pie", 2, 500),)
    bills = [Bill("GBP", lines, 250, 100, False), Bill("GBP", lines, 0, 90), Bill("EUR", lines, 30)]
    with application.begin_transaction() as unit:
        for bill in bills:
            store_order(unit, restaurant, bill=bill, **COMPLETED)
        store_order(unit, restaurant, bill=bills[0], status=Status.CANCELLED)
        _, period_revenue = revenue.compute_daily_revenue(
            unit, restaurant, unit.now.date(), unit.now.date()
        )
    assert period_revenue.total == {"GBP": 2350, "EUR": 1030}
    assert (period_revenue.tax, period_revenue.delivery_fees) == (
        {"GBP": 190, "EUR": 0},
        {"GBP": 250, "EUR": 30},
    )
    assert {type(amount) for amount in period_revenue.total.values()} == {int}


def test_revenue_counts_completed_orders_by_local_date(staff_client, orders):
    text = staff_client.open_page("/r/1/takings?since=2027-06-01&until=2027-06-02").text
    assert "Wed 2 Jun £5.50 1 £0.00 £0.00 1 1" in text
    assert "Tue 1 Jun £16.00 1 £0.00 £0.00 0 0" in text
    assert "Total £21.50 2" in text


def test_one_day_lists_its_orders(staff_client, orders):
    text = staff_client.open_page("/r/1/takings?since=2027-06-02&until=2027-06-02").text
    assert "#2 00:01 £5.50 Completed" in text
    assert "#1" not in text


def test_the_export_has_every_order_of_those_days(staff_client, orders):
    rows = read_export(staff_client, "since=2027-06-02&until=2027-06-30")
    assert [(row["placed"], row["status"], row["total"]) for row in rows] == [
        ("2027-06-02 00:01", "completed", "5.50"),
        ("2027-06-02 13:00", "rejected", "16.00"),
        ("2027-06-02 14:00", "placed", "16.00"),
    ]


def test_formulas_are_escaped_in_the_export(application, restaurant, staff_client):
    fulfillment = Fulfillment(name="=1+1", phone="+44 20 7946 0123", note='@x, "ليمون"')
    with application.begin_transaction() as unit:
        store_order(unit, restaurant, handover=fulfillment)
    (row,) = read_export(staff_client)
    assert (row["name"], row["phone"], row["note"]) == (
        "'=1+1",
        "'+44 20 7946 0123",
        '\'@x, "ليمون"',
    )


def test_sample_orders_are_marked(application, restaurant, staff_client):
    with application.begin_transaction() as unit:
        store_order(unit, restaurant, sample=True, **COMPLETED)
    assert "Sample data" in staff_client.open_page("/r/1/takings").text
    assert read_export(staff_client)[0]["sample"] == "yes"


def test_a_period_past_the_limit_is_rejected(staff_client):
    assert "at most 366 days" in staff_client.get("/r/1/takings?since=1990-01-01").text
