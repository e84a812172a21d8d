import pytest

from restaurant.diet.profile import DietaryProfile
from restaurant.errors import UserFacingError
from restaurant.ordering.orders import Fulfillment, Status
from restaurant.service import (
    feedback,
    order_lifecycle,
    order_status_undo,
    privacy,
    stock,
    transcript,
)
from restaurant.service.jobs import order_reminders
from restaurant.service.staff import commands
from restaurant.service.staff.linked_chats import find_chat
from restaurant.service.staff.order_handlers import StaffChatContext
from restaurant.storage import customers, place_ratings, taste_profiles
from tests.fixtures.kitchen import NOOR, STAFF_CHAT

FORWARD_STEPS = [Status.ACCEPTED, Status.READY, Status.OUT_FOR_DELIVERY, Status.COMPLETED]


def undo_latest_step(kitchen_driver, number):
    step_count = len(kitchen_driver.call_service(order_lifecycle.list_status_changes, number))
    return kitchen_driver.call_service(
        order_status_undo.undo_status_change, number, step_count, by="Salma"
    )


@pytest.mark.both_databases
def test_undo_restores_each_earlier_state_and_notifies_customer_and_staff(kitchen_driver):
    number = kitchen_driver.place_order(handover=Fulfillment(delivered=True), allergies=("eggs",))
    earlier_orders = []
    for status in FORWARD_STEPS:
        earlier_orders.append(kitchen_driver.get_order(number))
        kitchen_driver.advance_order(number, status, acknowledged=["eggs"])
    for expected in reversed(earlier_orders):
        undo_latest_step(kitchen_driver, number)
        assert kitchen_driver.get_order(number) == expected
        assert kitchen_driver.get_messages()[-1].startswith("Correction")
        assert "undone (Salma)" in kitchen_driver.staff_messages[-1]
    assert "waiting to be accepted" in kitchen_driver.get_messages()[-1]
    assert "not yet acknowledged your allergy" in kitchen_driver.get_messages()[-1]
    assert len(kitchen_driver.call_service(order_lifecycle.list_status_changes, number)) == 9
    with pytest.raises(UserFacingError, match="no step"):
        undo_latest_step(kitchen_driver, number)


def test_a_repeated_undo_request_reverts_only_one_step(kitchen_driver):
    number = kitchen_driver.place_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED, Status.READY)
    kitchen_driver.call_service(order_status_undo.undo_status_change, number, 3, by="Salma")
    with pytest.raises(UserFacingError, match="has changed"):
        kitchen_driver.call_service(order_status_undo.undo_status_change, number, 3, by="Salma")
    assert kitchen_driver.get_order(number).status == Status.ACCEPTED


@pytest.mark.both_databases
def test_undoing_a_rejection_reserves_stock_and_restores_the_food_history(
    kitchen_driver, restaurant
):
    def get_ordered_counts():
        return kitchen_driver.call_service(
            lambda unit: taste_profiles.load_profile(unit.tx, NOOR, restaurant.id).ordered
        )

    kitchen_driver.call_service(stock.set_count, restaurant, "kofta_wrap", 1)
    number = kitchen_driver.place_order()
    kitchen_driver.call_service(feedback.record_order, kitchen_driver.get_order(number))
    expected = get_ordered_counts()
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    undo_latest_step(kitchen_driver, number)
    assert kitchen_driver.call_service(stock.get_counts, restaurant) == {"kofta_wrap": 1}
    assert get_ordered_counts() == expected


def test_a_cancellation_is_final_once_its_portions_are_sold(kitchen_driver, restaurant):
    number = kitchen_driver.place_order()
    kitchen_driver.advance_order(number, Status.CANCELLED)
    kitchen_driver.call_service(stock.set_count, restaurant, "kofta_wrap", 1)
    with pytest.raises(UserFacingError, match="Kofta Wrap"):
        undo_latest_step(kitchen_driver, number)
    assert kitchen_driver.get_order(number).status == Status.CANCELLED


def test_a_rejection_is_final_once_the_customer_has_ordered_again(kitchen_driver):
    number = kitchen_driver.place_order()
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    kitchen_driver.place_order()
    with pytest.raises(UserFacingError, match="order #2"):
        undo_latest_step(kitchen_driver, number)


def test_a_reopened_order_gets_an_allergy_stated_while_it_was_closed(kitchen_driver):
    number = kitchen_driver.place_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED, Status.CANCELLED)
    with kitchen_driver.application.begin_transaction() as unit:
        customer = customers.lock_customer(unit.tx, NOOR, unit.now)
        customer.needs = DietaryProfile(other_allergies=frozenset({"kiwi"}))
        customers.save_customer(unit.tx, customer)
    undo_latest_step(kitchen_driver, number)
    assert "ALLERGY: KIWI" in kitchen_driver.staff_messages[-1]
    with pytest.raises(UserFacingError, match="acknowledged first"):
        kitchen_driver.advance_order(number, Status.READY)


@pytest.mark.both_databases
def test_undoing_a_completion_removes_the_visit(kitchen_driver):
    number = kitchen_driver.place_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED, Status.READY, Status.COMPLETED)
    undo_latest_step(kitchen_driver, number)
    assert (
        kitchen_driver.call_service(lambda unit: place_ratings.list_customer_ratings(unit.tx, NOOR))
        == []
    )


def test_an_order_is_not_reopened_after_its_customer_was_erased(kitchen_driver):
    number = kitchen_driver.place_order(allergies=("eggs",))
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    kitchen_driver.call_service(privacy.erase_customer, NOOR)
    with pytest.raises(UserFacingError, match="erased"):
        undo_latest_step(kitchen_driver, number)


def test_only_a_recent_step_by_staff_can_be_undone(kitchen_driver, clock):
    withdrawn, expired, accepted = (kitchen_driver.place_order(f"test:{name}") for name in "abc")
    kitchen_driver.call_service(
        order_lifecycle.cancel_by_customer, kitchen_driver.get_order(withdrawn)
    )
    kitchen_driver.advance_order(expired, Status.EXPIRED)
    kitchen_driver.advance_order(accepted, Status.ACCEPTED)
    assert [
        recent.order.number
        for recent in kitchen_driver.call_service(order_status_undo.list_undoable_changes, 1)
    ] == [accepted]
    clock.advance(minutes=11)
    for number in (withdrawn, expired, accepted):
        with pytest.raises(UserFacingError, match="no step"):
            undo_latest_step(kitchen_driver, number)


def test_undoing_an_acceptance_restarts_the_answer_timeout(kitchen_driver, clock):
    number = kitchen_driver.place_order()
    clock.advance(minutes=29)
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    clock.advance(minutes=2)
    undo_latest_step(kitchen_driver, number)
    for minutes, expected in ((29, Status.PLACED), (1, Status.EXPIRED)):
        clock.advance(minutes=minutes)
        order_reminders.process_pending_orders(kitchen_driver.application)
        assert kitchen_driver.get_order(number).status == expected


def test_the_staff_chat_notice_of_a_step_has_an_undo_button(kitchen_driver):
    number = kitchen_driver.place_order()
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    with kitchen_driver.application.begin_transaction() as unit:
        [button] = transcript.list_exchanges(unit, STAFF_CHAT)[-1].replies[0].buttons
        desk = StaffChatContext(unit, find_chat(unit, STAFF_CHAT), "Salma")
        commands.BUTTONS[button.press.intent](desk, **button.press.arguments)
    assert kitchen_driver.get_order(number).status == Status.PLACED
