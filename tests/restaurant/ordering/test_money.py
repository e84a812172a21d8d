from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from babel import numbers

from bot.cli.bootstrap import open_application
from restaurant.errors import UserFacingError
from restaurant.ordering.money import Currency, format_money, to_decimal, to_minor_units
from restaurant.ordering.orders import Fulfillment
from restaurant.ordering.shop import DeliveryZone, Shop
from restaurant.service import menu_import, restaurants, shop_settings
from restaurant.storage import order_totals, orders
from tests.support import MENU, store_order


@pytest.mark.parametrize("amount", ["0.001", "1e-999999999", f"1.{'0' * 40}1", "1e12", "NaN"])
def test_an_amount_that_needs_rounding_or_is_out_of_range_is_rejected(amount):
    with pytest.raises(UserFacingError):
        to_minor_units(Decimal(amount), "GBP")


def test_trailing_zeros_are_not_decimals():
    assert [to_minor_units(Decimal("4.5000"), code) for code in ("GBP", "KWD")] == [450, 4500]


@pytest.mark.parametrize(
    ("currency", "expected"),
    [("GBP", "£1,234.50"), ("JPY", "¥123,450"), ("IDR/0", "IDR123,450"), ("IDR/2", "IDR1,234.50")],
)
def test_an_amount_is_printed_with_the_decimals_of_its_exponent(currency, expected):
    assert format_money(123450, Currency(currency)) == expected


def test_amounts_at_different_exponents_are_not_summed():
    totals = Counter([Currency("IDR/0"), Currency("IDR/2"), Currency("IDR/2")])
    assert {currency.exponent: count for currency, count in totals.items()} == {0: 1, 2: 2}
    assert Currency("IDR/0") != Currency("IDR/2")


@pytest.mark.both_databases
@pytest.mark.parametrize("code", [None, "IDR"])
def test_a_babel_upgrade_changes_no_stored_amount(application, settings, monkeypatch, code):
    monkeypatch.setattr(numbers, "get_currency_precision", lambda code: 0)
    with application.begin_transaction() as unit:
        shop = Shop(delivery=(DeliveryZone(fee=5000),))
        restaurant = restaurants.create_restaurant(
            unit, "Warung", replace(MENU, currency="IDR"), shop
        )
        store_order(unit, restaurant, handover=Fulfillment(delivered=True))

    monkeypatch.setattr(numbers, "get_currency_precision", lambda code: 2)
    upgraded = open_application(settings)
    with closing(upgraded.database), upgraded.begin_read() as unit:
        restaurant = unit.restaurants[restaurant.id]
        [order] = orders.search_orders(unit.tx)
        [sums] = order_totals.sum_orders(
            unit.tx, restaurant.id, order.placed_at, order.placed_at + timedelta(1)
        )
    assert shop_settings.format_settings(restaurant)["delivery_fee"] == "5000"
    assert format_money(order.bill.total, order.bill.currency) == "IDR6,600"
    assert format_money(sums.total, sums.currency) == "IDR6,600"
    for filename, content in [
        ("menu.csv", b"Name,Price\nSatay,25000\n"),
        ("menu.json", b'{"currency": "idr", "items": [{"name": "Satay", "price": 25000}]}'),
    ]:
        menu = menu_import.read_menu_file(
            content, filename, code, default_currency=restaurant.menu.currency
        ).menu
        assert (menu.currency.exponent, menu.dishes[0].price) == (0, 25000)


@pytest.mark.parametrize(
    ("amount", "currency", "minor", "shown"),
    [("80", "JPY", 80, "¥80"), ("1.250", "KWD", 1250, "KWD1.250"), ("8.5", "GBP", 850, "£8.50")],
)
def test_each_currency_has_its_own_decimals(amount, currency, minor, shown):
    assert to_minor_units(Decimal(amount), currency) == minor
    assert to_decimal(minor, currency) == Decimal(amount)
    assert format_money(minor, currency) == shown


@pytest.mark.parametrize("amount", ["80.5", "NaN", "1e30"])
def test_an_invalid_price_is_rejected_and_never_rounded(amount):
    with pytest.raises(UserFacingError):
        to_minor_units(Decimal(amount), "JPY")
