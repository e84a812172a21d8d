from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import product
from threading import Barrier

import pytest

from restaurant.dialogue.customer_state import Customer
from restaurant.diet.profile import DietaryProfile
from restaurant.errors import UserFacingError
from restaurant.ordering.orders import TRANSITIONS, Fulfillment, Status
from restaurant.service import order_lifecycle, stock
from tests.restaurant.service.helpers import DELIVERY
from tests.support import FRIDAY_EVENING


def add_allergy(kitchen_driver, *names):
    customer = Customer(
        "test:noor", FRIDAY_EVENING, needs=DietaryProfile(other_allergies=frozenset(names))
    )
    return kitchen_driver.call_service(order_lifecycle.add_allergies, customer)


def test_only_the_transitions_in_the_table_are_allowed(kitchen_driver):
    allowed = set()
    for before, after in product(Status, Status):
        number = kitchen_driver.place_order(status=before, handover=DELIVERY)
        try:
            kitchen_driver.advance_order(number, after, reason="Because")
            allowed.add((before, after))
        except UserFacingError:
            assert kitchen_driver.get_order(number).status == before
    assert allowed == {(before, after) for before in TRANSITIONS for after in TRANSITIONS[before]}


def test_a_pickup_never_goes_out_for_delivery(kitchen_driver):
    with pytest.raises(UserFacingError, match="can't be marked out for delivery"):
        kitchen_driver.advance_order(
            kitchen_driver.place_order(status=Status.READY), Status.OUT_FOR_DELIVERY
        )


@pytest.mark.both_databases
def test_each_status_change_is_recorded_and_notified_and_feedback_is_requested(kitchen_driver):
    number = kitchen_driver.place_order(handover=DELIVERY)
    kitchen_driver.advance_order(number, Status.ACCEPTED, minutes=35)
    kitchen_driver.advance_order(number, Status.READY, Status.OUT_FOR_DELIVERY, Status.COMPLETED)
    expected = ["with you today at 19:35", "will leave", "on its way", "complete", "How"]
    assert all(
        words in text for words, text in zip(expected, kitchen_driver.get_messages(), strict=True)
    )
    assert [
        step.by for step in kitchen_driver.call_service(order_lifecycle.list_status_changes, number)
    ] == ["customer"] + ["Idris"] * 4


def test_a_scheduled_order_is_never_promised_early(kitchen_driver):
    tomorrow = FRIDAY_EVENING + timedelta(days=1)
    number = kitchen_driver.place_order(handover=Fulfillment(wanted_at=tomorrow))
    assert kitchen_driver.advance_order(number, Status.ACCEPTED, minutes=20).promised_at == tomorrow


@pytest.mark.parametrize(
    ("status", "details"),
    [
        (Status.REJECTED, {"reason": " "}),
        (Status.CANCELLED, {"reason": "x" * 301}),
        (Status.ACCEPTED, {"minutes": 0}),
        (Status.ACCEPTED, {"minutes": 10**12}),
    ],
)
def test_a_missing_reason_or_an_out_of_range_time_is_rejected(kitchen_driver, status, details):
    with pytest.raises(UserFacingError):
        kitchen_driver.advance_order(kitchen_driver.place_order(), status, **details)
    assert kitchen_driver.get_messages() == []


@pytest.mark.both_databases
def test_an_unknown_number_is_refused_however_large(kitchen_driver):
    with pytest.raises(UserFacingError, match="no order"):
        kitchen_driver.advance_order(10**30, Status.ACCEPTED)


@pytest.mark.both_databases
def test_concurrent_aborts_release_the_stock_once(kitchen_driver, restaurant):
    kitchen_driver.call_service(stock.set_count, restaurant, "kofta_wrap", 0)
    number, start = kitchen_driver.place_order(), Barrier(6)

    def abort_order(status):
        start.wait()
        try:
            return kitchen_driver.advance_order(number, status, reason="Because")
        except UserFacingError:
            return None

    with ThreadPoolExecutor(6) as pool:
        results = list(
            pool.map(abort_order, [Status.REJECTED, Status.CANCELLED, Status.EXPIRED] * 2)
        )
    assert len(list(filter(None, results))) == len(kitchen_driver.get_messages()) == 1
    assert kitchen_driver.call_service(stock.get_counts, restaurant) == {"kofta_wrap": 2}


def test_accepting_requires_every_allergy_acknowledged_and_notifies_the_customer(kitchen_driver):
    number = kitchen_driver.place_order(allergies=("eggs", "kiwi"))
    for seen in ((), ("eggs",)):
        with pytest.raises(UserFacingError, match="acknowledged first"):
            kitchen_driver.advance_order(number, Status.ACCEPTED, acknowledged=seen)
    kitchen_driver.advance_order(number, Status.ACCEPTED, acknowledged=("eggs", "kiwi"))
    assert "acknowledged your allergy to eggs and kiwi" in kitchen_driver.get_messages()[-1]


@pytest.mark.both_databases
def test_an_allergy_added_after_accepting_blocks_the_order_until_acknowledged(kitchen_driver):
    number = kitchen_driver.place_order(allergies=("eggs",))
    kitchen_driver.advance_order(number, Status.ACCEPTED, acknowledged=["eggs"])
    assert add_allergy(kitchen_driver, "eggs") == []
    assert [order.allergies for order in add_allergy(kitchen_driver, "kiwi")] == [("eggs", "kiwi")]
    assert "ALLERGY: EGGS, KIWI" in kitchen_driver.staff_messages[-1]
    with pytest.raises(UserFacingError):
        kitchen_driver.advance_order(number, Status.READY)
    kitchen_driver.call_service(
        order_lifecycle.acknowledge_allergies, number, ["eggs", "kiwi"], by="Idris"
    )
    assert "allergy to eggs and kiwi" in kitchen_driver.get_messages()[-1]
    assert kitchen_driver.advance_order(number, Status.READY).status == Status.READY
