from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from restaurant.diet.profile import DietaryProfile
from restaurant.errors import UserFacingError
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Promotion
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, privacy, restaurants, stock
from restaurant.service.revisions import workflow
from restaurant.storage import customers
from tests.fixtures.kitchen import NOOR
from tests.support import FRIDAY_EVENING


@pytest.fixture
def edit_order(kitchen_driver):
    def edit_order(number, *lines, wanted_at=None, version=None):
        order = kitchen_driver.get_order(number)
        version = order.version if version is None else version
        return kitchen_driver.call_service(
            workflow.submit_by_staff, order, version, lines, wanted_at, by="Idris"
        )

    return edit_order


@pytest.fixture
def update_menu(kitchen_driver, restaurant):
    return lambda change: kitchen_driver.call_service(
        restaurants.update_menu, restaurant.id, change
    )


@pytest.mark.parametrize(
    ("replacement", "needs", "warning"),
    [
        (Line("lentil_soup"), DietaryProfile(), None),
        (Line("kofta_wrap", 3), DietaryProfile(), "New total: £24.00 (was £16.00)"),
        (Line("baba_ghanoush"), DietaryProfile(), "contains or may contain sesame"),
        (Line("daily_stew"), DietaryProfile(), "may not suit"),
        (Line("chicken_tagine"), DietaryProfile(halal_only=True), "may not suit"),
    ],
)
def test_only_a_higher_price_or_a_dietary_risk_needs_consent(
    kitchen_driver, edit_order, replacement, needs, warning
):
    number = kitchen_driver.place_order()
    with kitchen_driver.application.begin_transaction() as unit:
        customer = customers.find_customer(unit.tx, NOOR)
        customers.save_customer(unit.tx, replace(customer, needs=needs))
    order = edit_order(number, replacement)
    assert order.bill.list_lines() == (Line("kofta_wrap", 2) if warning else replacement,)
    assert (warning or "has been changed") in kitchen_driver.get_messages()[-1]


def test_staff_cannot_accept_their_own_proposal(kitchen_driver, edit_order):
    order = edit_order(kitchen_driver.place_order(), Line("kunafa"))
    with pytest.raises(UserFacingError):
        kitchen_driver.call_service(
            workflow.answer_by_staff, order, order.version, is_accepted=True, by="customer"
        )


def test_a_proposal_is_refused_if_its_stock_was_sold_since(kitchen_driver, restaurant, edit_order):
    order = edit_order(kitchen_driver.place_order(), Line("kunafa"))
    kitchen_driver.call_service(stock.set_count, restaurant, "kunafa", 0)
    with pytest.raises(UserFacingError, match="sold out"):
        kitchen_driver.call_service(
            workflow.answer_by_customer, order, order.version, is_accepted=True
        )


def test_the_second_of_two_edits_of_one_version_is_refused(kitchen_driver, edit_order):
    number = kitchen_driver.place_order()
    edit_order(number, Line("kofta_wrap"), version=0)
    with pytest.raises(UserFacingError, match="changed in the meantime"):
        edit_order(number, Line("lentil_soup"), version=0)


def test_a_ticket_accepts_only_the_revision_that_it_shows(kitchen_driver, edit_order):
    number = edit_order(kitchen_driver.place_order(), Line("kofta_wrap")).number
    with pytest.raises(UserFacingError, match="changed in the meantime"):
        kitchen_driver.advance_order(number, Status.ACCEPTED)
    assert kitchen_driver.advance_order(number, Status.ACCEPTED, revision_number=1).promised_at


def test_a_new_time_becomes_the_promised_time(kitchen_driver, edit_order):
    number, later = kitchen_driver.place_order(), FRIDAY_EVENING + timedelta(hours=1)
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    assert edit_order(number, Line("kofta_wrap", 2), wanted_at=later).promised_at == later


def test_a_finished_order_cannot_be_edited(kitchen_driver, edit_order):
    number = kitchen_driver.place_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED, Status.READY, Status.COMPLETED)
    with pytest.raises(UserFacingError, match="no longer"):
        edit_order(number, Line("kofta_wrap"))


def test_ordered_lines_keep_their_price_after_a_menu_change(
    kitchen_driver, edit_order, update_menu
):
    number = kitchen_driver.place_order(lines=[Line("kofta_wrap", 2), Line("kunafa")])
    update_menu(
        lambda menu: replace(
            menu, dishes=tuple(replace(d, price=9900) for d in menu.dishes if d.id != "kunafa")
        )
    )
    assert edit_order(number, Line("kofta_wrap"), Line("kunafa")).bill.total == 800 + 550


def test_a_discount_follows_its_minimum(kitchen_driver, edit_order, update_menu):
    promotions = (
        Promotion(name="Big", percent=Decimal(10), minimum=2000),
        Promotion(name="Code", amount=900, code="X1"),
    )
    update_menu(lambda menu: replace(menu, promotions=promotions))
    number = kitchen_driver.place_order(lines=[Line("kofta_wrap", 4)])
    assert edit_order(number, Line("kofta_wrap", 3)).bill.total == 2160
    assert "Wrap\nDiscount: −£2.40 (Big)\nNew total" in kitchen_driver.get_messages()[-1]
    assert edit_order(number, Line("kofta_wrap", 2)).bill.discount is None
    assert "Wrap\nDiscount: £0.00\nNew total" in kitchen_driver.get_messages()[-1]


def test_erasure_deletes_the_revisions(kitchen_driver, edit_order):
    number = edit_order(kitchen_driver.place_order(), Line("kofta_wrap")).number
    kitchen_driver.call_service(privacy.erase_customer, NOOR)
    assert "Noor" not in repr(kitchen_driver.call_service(order_lifecycle.find_order, number))


@pytest.mark.parametrize(("quantity", "expected_balance"), [(1, 800), (3, 1600)])
def test_an_online_payment_follows_a_lower_total_and_never_grows(
    kitchen_driver, payment_driver, stripe, edit_order, quantity, expected_balance
):
    number = payment_driver.place_paid_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()
    order = edit_order(number, Line("kofta_wrap", quantity))
    if order.pending_revision:
        kitchen_driver.call_service(
            workflow.answer_by_customer, order, order.version, is_accepted=True
        )
    payment_driver.run_jobs()
    assert kitchen_driver.get_order(number).bill.total == 800 * quantity
    assert stripe.get_balance(number) == (0, expected_balance)
