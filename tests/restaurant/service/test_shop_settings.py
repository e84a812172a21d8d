from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.opening_hours import is_open
from restaurant.ordering.shop import DeliveryZone, Payment, Tax
from restaurant.service import restaurants, shop_settings

pytestmark = pytest.mark.both_databases


@pytest.fixture
def unit(application, restaurant):
    with application.begin_transaction() as unit:
        yield unit


def test_settings_round_trip_through_their_text_form(unit, restaurant):
    words = {
        "timezone": "seoul",
        "country": "UK",
        "phone": "0161 496 0000",
        "preparation_minutes": "25 min",
        "location": "53.48, -2.24",
        "delivery_fee": "£2.50",
        "delivery_radius_km": "2 miles",
        "delivery_postcodes": "m1, M4 5jw",
        "tax_percent": "8.875%",
        "tax_included": "no",
        "payments": "cash only",
    }
    changed = shop_settings.update_settings(unit, restaurant.id, words)
    shop = changed.shop
    assert (shop.timezone, shop.country, shop.phone) == ("Asia/Seoul", "GB", "+44 161 496 0000")
    assert shop.delivery == (DeliveryZone(250, 0, 3.219, ("M1", "M4 5JW")),)
    assert (shop.tax, shop.payments) == (Tax(Decimal("8.875"), False), (Payment.CASH,))
    assert (
        shop_settings.update_settings(
            unit, restaurant.id, shop_settings.format_settings(changed)
        ).shop
        == shop
    )


def test_a_days_hours_do_not_truncate_the_previous_nights_shift(unit, restaurant):
    hours = "Mo-Su 17:00-02:00; Fr 14:30-02:00; Mo off"
    shop = shop_settings.update_settings(unit, restaurant.id, {"hours": hours}).shop
    for day, hour, expected in [(5, 1, True), (5, 15, True), (8, 1, True), (8, 18, False)]:
        assert is_open(shop, datetime(2027, 3, day, hour, tzinfo=UTC)) is expected


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hours": "whenever"}, "cannot be read as opening hours"),
        ({"hours": "10:00-20:00; PH off"}, "need the shop's country"),
        ({"timezone": "../etc"}, "not a time zone"),
        ({"preparation_minutes": "-5"}, "whole number"),
        ({"pickup": "no"}, "needs pickup or delivery"),
        ({"delivery_radius_km": "3"}, "needs the shop's location"),
        ({"delivery_fee": "1.999"}, "Delivery fee"),
        ({"delivery_postcodes": "M1 M2"}, "commas"),
        ({"tax_percent": "120"}, "0 to 100"),
        ({"payments": "cash, gold"}, "cash and card"),
        ({"location": "153, 2"}, "latitude"),
    ],
)
def test_an_invalid_setting_is_named_and_changes_nothing(unit, restaurant, changes, cause):
    with pytest.raises(UserFacingError, match=cause):
        shop_settings.update_settings(unit, restaurant.id, {"cuisine": "Moroccan", **changes})
    assert unit.restaurants[restaurant.id].shop == restaurant.shop


def test_evidence_is_amended_field_by_field_and_can_be_cleared(unit, restaurant):
    first = {"standing": "Certified", "certifier": "A Board", "stunned": "no", "source": "wall"}
    shop_settings.update_evidence(unit, restaurant.id, first)
    halal = shop_settings.update_evidence(
        unit, restaurant.id, {"expires": "3rd May 2030", "stunned": ""}
    ).menu.halal
    assert (halal.certifier, halal.expires, halal.stunned) == ("A Board", date(2030, 5, 3), None)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"standing": "certified"}, "certifier"),
        ({"standing": "halal"}, "not one of"),
        ({"expires": "03/05/2030"}, "either of two dates"),
        ({"shared_fryers": "sometimes"}, "neither yes nor no"),
    ],
)
def test_vague_evidence_is_refused(unit, restaurant, changes, cause):
    with pytest.raises(UserFacingError, match=cause):
        shop_settings.update_evidence(unit, restaurant.id, changes)


@pytest.mark.parametrize("turn_on", [{"delivery": "yes"}, {"delivery_minimum": "0"}])
def test_delivery_terms_survive_while_delivery_is_off(unit, restaurant, turn_on):
    terms = {"delivery_fee": "2.50", "delivery_postcodes": "M1"}
    for changes in (terms, {"delivery": "no"}, {"cuisine": "Levantine"}):
        shop = shop_settings.update_settings(unit, restaurant.id, changes).shop
    assert shop.delivery == ()
    shop = shop_settings.update_settings(unit, restaurant.id, turn_on).shop
    assert shop.delivery == (DeliveryZone(fee=250, postcodes=("M1",)),)


def test_a_suspended_delivery_fee_is_not_reused_in_another_currency(unit, restaurant):
    terms = {"delivery": "no", "delivery_fee": "2.50", "delivery_postcodes": "M1"}
    shop_settings.update_settings(unit, restaurant.id, terms)
    restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, currency="JPY"))
    shop_settings.update_settings(unit, restaurant.id, {"cuisine": "Levantine"})
    with pytest.raises(UserFacingError, match="GBP"):
        shop_settings.update_settings(unit, restaurant.id, {"delivery": "yes"})
    shop = shop_settings.update_settings(unit, restaurant.id, {"delivery_fee": "400"}).shop
    assert shop.delivery == (DeliveryZone(fee=400, postcodes=("M1",)),)
