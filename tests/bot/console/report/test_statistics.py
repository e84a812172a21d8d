import random
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from scipy.stats import binomtest

from restaurant.errors import UserFacingError
from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from restaurant.service.reports.feedback import build_feedback_report
from restaurant.service.reports.models import VoteCounts
from restaurant.service.reports.taste_map import build_taste_map
from restaurant.storage import reports, unmatched_messages
from tests.bot.console.helpers import build_impression, build_votes, insert_impressions
from tests.support import FRIDAY_EVENING, MENU, store_order


@pytest.fixture
def build_report(application):
    def build_report(*arguments, **options):
        with application.begin_read() as unit:
            return build_feedback_report(unit, *arguments, **options)

    return build_report


@pytest.fixture
def seoul_restaurant(application, restaurant):
    with application.begin_transaction() as unit:
        menu = replace(MENU, currency="KRW")
        return restaurants.create_restaurant(unit, "Seoul Table", menu, Shop(timezone="Asia/Seoul"))


def random_rows(places, count):
    rng = random.Random(7)
    for _ in range(count):
        kind = rng.choice(["suggestion"] * 3 + ["eaten", "place"])
        ordered = kind != "place" and rng.random() < 0.2
        yield build_impression(
            rng.choice(places),
            rng.choice(MENU.dishes).id,
            kind=kind,
            method={"eaten": None, "place": "nearby"}.get(kind, rng.choice(["taste", "lufm"])),
            channel=rng.choice(["web", "telegram"]),
            meal=rng.choice(["breakfast", "dinner"]),
            shown_at=FRIDAY_EVENING - timedelta(minutes=rng.randrange(25 * 24 * 60)),
            vote=rng.choice([1, 1, -1, None]),
            added=ordered or rng.random() < 0.2,
            order_number=9000 if ordered else None,
            revenue=rng.randrange(1, 2000) if ordered and kind == "suggestion" else 0,
        )


def assert_counts(breakdown_row, rows, currencies):
    for vote_counts, is_eaten in ((breakdown_row.suggested, False), (breakdown_row.eaten, True)):
        cast = [row["vote"] for row in rows if (row["kind"] == "eaten") == is_eaten]
        assert (vote_counts.up, vote_counts.down) == (cast.count(1), cast.count(-1))
    if currencies:
        suggestions, revenue = [row for row in rows if row["kind"] == "suggestion"], Counter()
        for row in suggestions:
            revenue[currencies[row["restaurant_id"]]] += row["revenue"]
        assert breakdown_row.funnel.shown == len(suggestions)
        assert breakdown_row.funnel.added == sum(row["added"] for row in suggestions)
        assert breakdown_row.funnel.ordered == sum(
            row["order_number"] is not None for row in suggestions
        )
        assert breakdown_row.funnel.revenue == +revenue


@pytest.mark.parametrize("filtered", [False, True])
@pytest.mark.both_databases
def test_every_aggregate_equals_a_row_by_row_count(
    application, restaurant, seoul_restaurant, build_report, monkeypatch, filtered
):
    monkeypatch.setattr(reports, "BATCH_SIZE", 400)
    rows = list(random_rows([restaurant, seoul_restaurant], 3000))
    insert_impressions(application, rows)
    currencies = {restaurant.id: "GBP", seoul_restaurant.id: "KRW"}
    zone = ZoneInfo("Asia/Seoul" if filtered else "UTC")
    for row in rows:
        row["day"] = row["shown_at"].astimezone(zone).date().isoformat()
    if filtered:
        result = build_report(seoul_restaurant, date(2027, 2, 10), date(2027, 2, 20))
        rows = [r for r in rows if r["restaurant_id"] == seoul_restaurant.id]
        rows = [r for r in rows if "2027-02-10" <= r["day"] <= "2027-02-20"]
    else:
        result = build_report()

    assert result.up == sum(row["vote"] == 1 for row in rows) > 100
    assert result.down == sum(row["vote"] == -1 for row in rows)
    assert_counts(result.total, rows, currencies)
    for by in ("method", "meal", "channel", "restaurant"):
        column = "restaurant_id" if by == "restaurant" else by
        assert {t.id for t in result.breakdowns[by]} == {str(r[column]) for r in rows if r[column]}
        for breakdown_row in result.breakdowns[by]:
            assert_counts(
                breakdown_row, [r for r in rows if str(r[column]) == breakdown_row.id], currencies
            )
    for by in ("dish", "place"):
        matching_rows = {}
        for row in rows:
            if (row["kind"] == "place") == (by == "place"):
                matching_rows.setdefault((row["restaurant_id"], row["subject_id"]), []).append(row)
        for breakdown_row in result.breakdowns[by]:
            assert_counts(
                breakdown_row,
                matching_rows.pop((breakdown_row.restaurant_id, breakdown_row.id)),
                currencies,
            )
        assert not matching_rows
    assert [period.id for period in result.trend] == sorted({row["day"] for row in rows})
    for period in result.trend:
        assert_counts(period, [row for row in rows if row["day"] == period.id], None)


@pytest.mark.parametrize(("up", "down"), [(0, 1), (1, 0), (5, 5), (23, 2), (400, 913)])
def test_the_interval_is_wilsons(up, down):
    expected = binomtest(up, up + down).proportion_ci(method="wilson")
    assert VoteCounts(up, down).interval == pytest.approx(tuple(expected))


@pytest.mark.both_databases
def test_revenue_keeps_the_currency_in_which_it_was_earned(application, restaurant, build_report):
    with application.begin_transaction() as unit:
        in_pounds = store_order(unit, restaurant)
        moved = restaurants.update_menu(unit, restaurant.id, lambda m: replace(m, currency="EUR"))
        in_euros = store_order(unit, moved)
    insert_impressions(
        application,
        [
            build_impression(restaurant, order_number=in_pounds.number, revenue=800),
            build_impression(restaurant, order_number=in_euros.number, revenue=950),
        ],
    )
    assert build_report().total.funnel.revenue == {"GBP": 800, "EUR": 950}


@pytest.mark.both_databases
def test_the_trend_follows_daylight_saving_time(application, restaurant, build_report):
    times = [(27, 23, 59), (28, 0, 0), (28, 22, 59), (28, 23, 0)]
    timestamps = [datetime(2027, 3, *time, tzinfo=UTC) for time in times]
    insert_impressions(
        application,
        [build_impression(restaurant, vote=1, shown_at=timestamp) for timestamp in timestamps],
    )
    assert [period.suggested.up for period in build_report().trend] == [1, 2, 1]
    assert build_report(restaurant, date(2027, 3, 28), date(2027, 3, 28)).up == 2


@pytest.mark.parametrize(
    ("days", "unit"), [(0, "day"), (100, "week"), (700, "month"), (4000, "year")]
)
def test_a_long_trend_uses_a_longer_unit(application, restaurant, build_report, days, unit):
    timestamps = (FRIDAY_EVENING, FRIDAY_EVENING - timedelta(days=days))
    insert_impressions(
        application,
        [build_impression(restaurant, vote=1, shown_at=timestamp) for timestamp in timestamps],
    )
    result = build_report()
    assert (result.trend_unit, sum(period.suggested.up for period in result.trend)) == (unit, 2)


def test_dates_in_the_wrong_order_are_rejected(build_report):
    with pytest.raises(UserFacingError, match="is after the last"):
        build_report(since=date(2027, 3, 2), until=date(2027, 3, 1))


@pytest.mark.both_databases
def test_only_dishes_that_many_customers_dislike_need_attention(
    application, restaurant, build_report
):
    eaten = {"kind": "eaten", "method": None}
    insert_impressions(
        application,
        build_votes(restaurant, "lemonade", down=1)
        + build_votes(restaurant, "shakshuka", down=12, customer_id="web:grudge")
        + build_votes(restaurant, "lentil_soup", up=40, down=12)
        + build_votes(restaurant, "kofta_wrap", down=3)
        + build_votes(restaurant, "daily_stew", up=30)
        + build_votes(restaurant, "daily_stew", up=2, down=18, **eaten),
    )
    actual = [(d.dish.name, d.kind, d.customers.down) for d in build_report().needs_attention]
    assert actual == [("Daily Stew", "eaten", 18), ("Kofta Wrap", "suggestion", 3)]


@pytest.mark.both_databases
def test_a_dislike_lists_its_own_reasons_with_the_commonest_first(
    application, restaurant, other_restaurant, build_report
):
    reasons = ["cold", "Too sweet", "too sweet", None]
    rows = [
        r | {"reason": reason}
        for r, reason in zip(build_votes(restaurant, "kunafa", down=4), reasons, strict=True)
    ]
    insert_impressions(
        application, rows + build_votes(other_restaurant, "kunafa", down=1, reason="burnt")
    )
    (dislike,) = build_report().needs_attention
    assert [(text.lower(), times) for text, times in dislike.reasons] == [
        ("too sweet", 2),
        ("cold", 1),
    ]


def test_a_deleted_dish_keeps_its_votes(application, restaurant, build_report):
    insert_impressions(
        application, build_votes(restaurant, "gone", up=2, subject_name="Quince Stew")
    )
    assert [(d.name, d.suggested.up) for d in build_report().breakdowns["dish"]] == [
        ("Quince Stew", 2)
    ]


@pytest.mark.both_databases
def test_phrases_are_ranked_by_how_many_customers_said_them(
    application, restaurant, other_restaurant, build_report
):
    phrase_counts = [("a", "sushi")] * 5 + [("b", "Mansaf"), ("c", "mansaf")]
    with application.begin_transaction() as unit:
        for customer, text in phrase_counts:
            unmatched_messages.add_miss(
                unit.tx, customer, restaurant.id, "not_on_menu", text, unit.now
            )
        unmatched_messages.add_miss(
            unit.tx, "a", restaurant.id, "not_understood", "wibble", unit.now
        )
        unmatched_messages.add_miss(
            unit.tx, "a", other_restaurant.id, "not_on_menu", "ramen", unit.now
        )
    result = build_report(restaurant)
    ranked = [(m.text.lower(), m.customers, m.times) for m in result.not_on_menu]
    assert ranked == [("mansaf", 2, 2), ("sushi", 1, 5)]
    assert [missed_phrases.text for missed_phrases in result.not_understood] == ["wibble"]


def test_the_taste_map_axes_are_labelled_by_their_loadings(application, restaurant):
    with application.begin_read() as unit:
        taste_map = build_taste_map(unit, restaurant)
    x_positions = {dish.id: x for dish, (x, _) in taste_map.dishes}
    sweet_end = 1 if taste_map.x_axis.high[0] == "sweet" else 0
    assert "sweet" in (taste_map.x_axis.low[0], taste_map.x_axis.high[0])
    assert x_positions["rice_pudding"] == pytest.approx(sweet_end)
    assert x_positions["grilled_sea_bass"] == pytest.approx(1 - sweet_end)
    assert taste_map.omitted_count == 1
    assert taste_map.edges
