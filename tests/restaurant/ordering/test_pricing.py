from decimal import Decimal

import pytest

from restaurant.ordering.cart import Amount, Choice, Line
from restaurant.ordering.menu import Menu
from restaurant.ordering.pricing import make_bill
from restaurant.ordering.shop import Restaurant, Shop, Tax
from tests.support import MENU, make_dish

BANQUET = Menu("GBP", (make_dish("Banquet", 30000),))


def build_bill(lines, menu=MENU, delivery_fee=0, **rules):
    return make_bill(lines, Restaurant(1, "Any", Shop(**rules), menu), delivery_fee=delivery_fee)


def test_included_tax_is_a_share_of_the_price_and_not_a_percentage_of_it():
    charged = build_bill([Line("banquet")], BANQUET, tax=Tax(Decimal(20)))
    assert (charged.total, charged.tax) == (30000, 5000)


def test_added_tax_goes_on_top_and_rounds_half_up():
    charged = build_bill([Line("turkish_coffee")], tax=Tax(Decimal("8.2"), included=False))
    assert (charged.tax, charged.total) == (21, 271)


def test_an_extra_is_charged_for_every_portion():
    assert build_bill([Line("kofta_wrap", 2, frozenset({Choice("avocado")}))]).total == 1900


def test_leaving_an_option_out_is_free():
    charged = build_bill([Line("kofta_wrap", 1, frozenset({Choice("avocado", Amount.NONE)}))])
    assert (charged.total, charged.lines[0].label) == (800, "1 × Kofta Wrap (no avocado)")


@pytest.mark.parametrize(("delivered", "total"), [(True, 1050), (False, 800)])
def test_the_delivery_fee_is_charged_only_for_delivery(delivered, total):
    assert build_bill([Line("kofta_wrap")], delivery_fee=250 * delivered).total == total
