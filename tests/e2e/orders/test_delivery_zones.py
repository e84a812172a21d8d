from dataclasses import replace
from datetime import timedelta

import pytest

from restaurant.ordering.orders import Status
from restaurant.ordering.shop import DeliveryZone
from restaurant.service import restaurants
from tests.support import FRIDAY_EVENING

ZONES = (
    DeliveryZone(fee=200, minimum=1000, postcodes=("E1",), minutes=10, name="Near"),
    DeliveryZone(fee=500, minimum=2000, postcodes=("N7",), minutes=40, name="Far"),
)
CONTACT = "my name is Noor, phone +44 20 7946 0123"


@pytest.fixture(autouse=True)
def zones(kitchen_driver, restaurant):
    kitchen_driver.call_service(
        restaurants.update_shop, restaurant.id, lambda shop: replace(shop, delivery=ZONES)
    )


def test_the_fee_minimum_and_time_follow_the_address(client, kitchen_driver):
    client.send_message("a lamb tagine")
    client.send_message(f"deliver to 4 Elm Avenue, E1 7QX, {CONTACT}")
    assert "Total: £15.00" in client.reply_text
    assert "about 30 minutes" in client.reply_text
    client.send_message("deliver to 9 Oak Road, N7 8AB")
    assert "starts at £20.00, so you're £7.00 short" in client.reply_text
    client.send_message("add a kofta wrap")
    assert "Total: £26.00" in client.reply_text
    order = kitchen_driver.advance_order(client.send_message("yes").placed, Status.ACCEPTED)
    assert (order.handover.zone, order.bill.delivery_fee) == ("Far", 500)
    assert order.promised_at == FRIDAY_EVENING + timedelta(minutes=60)


def test_a_requested_time_must_allow_for_the_travel_time(client):
    client.send_message("2 lamb tagines")
    client.send_message(f"deliver to 9 Oak Road, N7 8AB at 7:30pm, {CONTACT}")
    assert "20:00" in client.reply_text
    assert not client.send_message("yes").placed


def test_a_question_is_answered_for_its_postcode_or_else_for_every_zone(client):
    client.send_message("how much is delivery?")
    assert all(fee in client.reply_text for fee in ("£2.00", "£5.00"))
    client.send_message("do you deliver to N7?")
    assert "£5.00" in client.reply_text
    assert "£2.00" not in client.reply_text
