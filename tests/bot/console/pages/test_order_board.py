from dataclasses import replace
from datetime import date, timedelta

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.cart import Amount, Choice, Line
from restaurant.ordering.orders import Fulfillment, Status
from restaurant.service import order_lifecycle, restaurants, support, transcript
from restaurant.service.integrations import update_integrations
from restaurant.storage import customers
from tests.bot.console.helpers import XSS_PAYLOAD
from tests.support import store_order

BOARD = "/r/1/orders"


@pytest.fixture
def place_test_order(application, restaurant):
    def place_test_order(**changes):
        with application.begin_transaction() as unit:
            return store_order(unit, restaurant, **changes)

    return place_test_order


@pytest.fixture
def get_customer_notices(application):
    def get_customer_notices():
        with application.begin_read() as unit:
            history = transcript.list_exchanges(unit, "test:noor")
        return "\n".join(reply.text for exchange in history for reply in exchange.replies)

    return get_customer_notices


def get_status(application, order):
    with application.begin_read() as unit:
        return order_lifecycle.find_order(unit, order.number).status


def test_each_status_change_notifies_the_customer(
    staff_client, place_test_order, get_customer_notices
):
    order = place_test_order(handover=Fulfillment(True, "Noor", "+44 20 7946 0123", "4 Quince Row"))
    staff_client.submit_form(
        staff_client.open_page(BOARD).find_form("/step"), status="accepted", minutes="45"
    )
    assert "19:45" in get_customer_notices()
    for step in ("ready", "out_for_delivery", "completed"):
        board = staff_client.open_page(BOARD)
        assert step in [
            attributes.get("value") for tag, attributes in board.tags if tag == "button"
        ]
        assert staff_client.submit_form(board.find_form("/step"), status=step).is_success
    assert "No new orders" in staff_client.open_page(BOARD).text
    assert "Completed by idris" in staff_client.open_page(f"{BOARD}/{order.number}").text


def test_a_duplicate_status_change_is_rejected(staff_client, place_test_order):
    place_test_order()
    form = staff_client.open_page(BOARD).find_form("/step")
    assert staff_client.submit_form(form, status="accepted").is_success
    assert staff_client.submit_form(form, status="rejected", reason="too busy").status_code == 400


def test_staff_cannot_make_an_order_expire(application, staff_client, place_test_order):
    order = place_test_order()
    assert (
        staff_client.submit_form(
            staff_client.open_page(BOARD).find_form("/step"), status="expired"
        ).status_code
        == 400
    )
    assert get_status(application, order) is Status.PLACED


def test_an_allergy_must_be_acknowledged_before_accepting(
    application, staff_client, place_test_order
):
    order = place_test_order(allergies=("peanuts", "sesame"))
    form = staff_client.open_page(BOARD).find_form("/step")
    for seen in ([], ["peanuts"]):
        assert (
            "acknowledged" in staff_client.submit_form(form, status="accepted", allergy=seen).text
        )
    assert get_status(application, order) is Status.PLACED
    assert staff_client.submit_form(
        form, status="accepted", allergy=["peanuts", "sesame"]
    ).is_success


def test_an_allergy_stated_after_accepting_alerts_until_it_is_acknowledged(
    application, staff_client, place_test_order
):
    def has_alert():
        return any(
            "data-alert" in attributes for _, attributes in staff_client.open_page(BOARD).tags
        )

    order = place_test_order(status=Status.ACCEPTED)
    assert not has_alert()
    with application.begin_transaction() as unit:
        customer = customers.find_customer(unit.tx, order.customer_id)
        order_lifecycle.add_allergies(
            unit, replace(customer, needs=DietaryProfile(frozenset({Allergen.EGGS})))
        )
    assert has_alert()
    assert staff_client.submit_form(
        staff_client.open_page(BOARD).find_form("/allergies"), allergy="eggs"
    ).is_success
    assert not has_alert()


def test_the_ticket_has_allergies_first_and_keeps_a_note_as_text(staff_client, place_test_order):
    line = Line("kofta_wrap", 2, frozenset({Choice("onions", Amount.NONE)}), XSS_PAYLOAD)
    order = place_test_order(
        lines=[line], allergies=("milk",), handover=Fulfillment(name=XSS_PAYLOAD)
    )
    for page in (
        staff_client.open_page(f"{BOARD}/{order.number}"),
        staff_client.open_page("/r/1/board"),
    ):
        assert page.text.index("MILK") < page.text.index(f"Kofta Wrap no onions {XSS_PAYLOAD}")
        assert not [tag for tag, attributes in page.tags if "onerror" in attributes]


def test_an_order_past_its_promised_time_is_marked_late(staff_client, place_test_order, clock):
    place_test_order()
    staff_client.submit_form(staff_client.open_page(BOARD).find_form("/step"), status="accepted")
    assert "Late" not in staff_client.open_page(BOARD).text
    clock.advance(minutes=21)
    assert "Late" in staff_client.open_page(BOARD).text


def test_a_sample_order_is_marked_and_does_not_alert(staff_client, place_test_order):
    place_test_order(sample=True)
    board = staff_client.open_page(BOARD)
    assert "#1 Sample" in board.text
    assert not any("data-alert" in attributes for _, attributes in board.tags)


def test_a_help_request_is_answered_and_closed(
    application, restaurant, staff_client, get_customer_notices
):
    with application.begin_transaction() as unit:
        customer = customers.lock_customer(unit.tx, "test:noor", unit.now)
        support.open_request(unit, customer, restaurant.id, "person", "Is there a high chair?")
    board = staff_client.open_page(BOARD)
    assert "Is there a high chair?" in board.text
    staff_client.submit_form(board.find_form("/reply"), text="We have two.")
    assert "We have two." in get_customer_notices()
    staff_client.submit_form(board.find_form("/close"))
    assert "high chair" not in staff_client.open_page(BOARD).text


def test_ordering_is_paused_and_resumed(staff_client, reload_restaurant):
    staff_client.submit_form(staff_client.open_page(BOARD).find_form("/pause"), paused="yes")
    assert "Ordering is paused" in staff_client.open_page(BOARD).text
    staff_client.submit_form(staff_client.open_page(BOARD).find_form("/pause"))
    assert not reload_restaurant().shop.paused


@pytest.mark.parametrize(
    ("expires", "warning"),
    [
        (date(2027, 9, 1), None),
        (date(2027, 3, 5), "expires on 5 Mar"),
        (date(2027, 3, 4), "expired on"),
    ],
)
def test_the_board_warns_before_a_certificate_expires(
    application, restaurant, staff_client, expires, warning
):
    evidence = HalalEvidence(HalalStatus.CERTIFIED, "A certifier", expires=expires)
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, halal=evidence))
    text = staff_client.open_page(BOARD).text
    assert warning in text if warning else "certificate" not in text


def test_undoing_a_cancellation_restores_the_order_and_its_request(
    application, restaurant, staff_client, place_test_order
):
    order = place_test_order(status=Status.PLACED)
    staff_client.submit_form(staff_client.open_page(BOARD).find_form("/step"), status="accepted")
    with application.begin_transaction() as unit:
        customer = customers.find_customer(unit.tx, order.customer_id)
        support.open_request(unit, customer, restaurant.id, "cancellation", "", order.number)
    staff_client.submit_form(staff_client.open_page(BOARD).find_form("/step"), status="cancelled")
    board = staff_client.open_page(BOARD)
    assert "#1 Cancelled by idris" in board.text
    assert staff_client.submit_form(board.find_form("/undo")).is_success
    assert get_status(application, order) is Status.ACCEPTED
    assert "Asks to cancel" in staff_client.open_page(BOARD).text
    assert "Back to accepted by idris" in staff_client.open_page(f"{BOARD}/{order.number}").text


def test_a_ticket_shows_absolute_dates(staff_client, place_test_order, clock):
    order = place_test_order(handover=Fulfillment(wanted_at=clock.now + timedelta(days=1)))
    text = staff_client.open_page(f"{BOARD}/{order.number}").text
    assert "Placed Fri 5 Mar 2027 at 19:00" in text
    assert "for Sat 6 Mar at 19:00" in text


def test_a_long_request_shows_its_first_message(application, restaurant, staff_client):
    with application.begin_transaction() as unit:
        customer = customers.lock_customer(unit.tx, "test:noor", unit.now)
        request = support.open_request(unit, customer, restaurant.id, "complaint", "A hair")
        for _ in range(9):
            support.add_staff_reply(unit, restaurant.id, request.id, "Sorry", by="idris")
    assert "A hair" in staff_client.open_page(BOARD).text


def test_a_pause_can_end_at_the_next_opening(staff_client):
    staff_client.submit_form(staff_client.open_page(BOARD).find_form("/pause"), until_opening="yes")
    assert "Ordering is paused until Sat 06:00" in staff_client.open_page(BOARD).text


def test_the_board_reports_a_printer_that_is_off(
    owner_client, kitchen_driver, other_restaurant, offline_printer, deliver_events
):
    kitchen_driver.call_service(update_integrations, 1, {"printer": offline_printer.address})
    kitchen_driver.place_order()
    deliver_events()
    expected = "The printer is not responding (Connection refused). Tickets waiting: 1."
    assert expected in owner_client.open_page("/r/1/orders").text
    assert "printer" not in owner_client.open_page(f"/r/{other_restaurant.id}/orders").text
