from dataclasses import replace

import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, order_status_undo, restaurants
from restaurant.service.reports import revenue
from restaurant.service.staff import tickets
from restaurant.service.web_state import load_web_state
from restaurant.storage import erasure
from tests.support import PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders


@pytest.fixture
def client(dialogue, deal_restaurant):
    return ChatClient(dialogue)


def change_status(application, number, *statuses):
    with application.begin_transaction() as unit:
        for status in statuses:
            order_lifecycle.change_status(unit, number, status, by="Idris", reason="Busy")


@pytest.mark.parametrize(
    "messages",
    [
        ["3 hummus with code merhaba4"],
        ["Merhaba4", "3 hummus"],
        ["hello, I've got a voucher: MERHABA4. 3 hummus please"],
        ["use MERHABA4 and give me 3 hummus"],
        ["a hummus", "does MERHABA4 work on hummus?", "make it 3"],
        ["3 hummus", "checkout", "MERHABA4"],
        ["3 hummus", "checkout with promo code merhaba4"],
        ["3 hummus", f"{PICKUP_CHECKOUT_MESSAGE}, coupon MERHABA4"],
        ["3 hummus", PICKUP_CHECKOUT_MESSAGE, "yes, but apply MERHABA4 first"],
        ["3 hummus", PICKUP_CHECKOUT_MESSAGE, "yes MERHABA4"],
    ],
)
def test_a_code_is_read_at_any_time_and_as_nothing_else(client, messages):
    for message in messages:
        result = client.send_message(message)
        assert (result.unclear, result.placed) == ([], None), client.reply_text
    assert (client.cart, result.bill.total) == (["3 × Hummus"], 500)
    assert "For MERHABA4" not in client.reply_text


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("promo code FREEBIE", "don't recognise the code “FREEBIE”"),
        ("try rice99", "don't recognise the code “rice99”"),
        ("OPEN2019", "has expired"),
        ("MERHABA4", "Add £3.00 more"),
        ("code honey", "covers nothing"),
    ],
)
def test_a_code_without_effect_is_explained(client, message, expected):
    client.send_message("a hummus")
    assert client.send_message(message).bill.total == 300
    assert expected in client.reply_text


@pytest.mark.parametrize("message", ["a baklava with extra honey", "a baklava. Door code GATE12"])
def test_ordinary_words_and_other_codes_are_not_promotion_codes(client, message):
    assert client.send_message(message).bill.total == 350
    assert "recognise the code" not in client.reply_text


def test_a_code_can_be_removed(client):
    assert client.send_message("a baklava, code HONEY").bill.total == 297
    assert client.send_message("remove the code").bill.total == 350


@pytest.mark.parametrize("message", ["any offers?", "do you have any discount codes?"])
def test_offers_name_current_promotions_and_no_code(client, message):
    client.send_message(message)
    assert "Feast: 10% off your order, when you spend £30.00 or more." in client.reply_text
    for hidden in ("early bird", "merhaba", "honey", "newcomer", "launch"):
        assert hidden not in client.reply_text.lower()


def test_the_discount_is_on_the_cart_summary_ticket_and_takings(
    client, application, deal_restaurant
):
    client.send_message("10 hummus")
    assert "£27.00, after £3.00 off with Feast" in client.reply_text
    with application.begin_read() as unit:
        assert load_web_state(unit, client.id).bill.total == 2700
    for message in ("show my cart", PICKUP_CHECKOUT_MESSAGE):
        client.send_message(message)
        assert "Feast — −£3.00" in client.reply_text
    number = client.send_message("yes").placed
    change_status(application, number, Status.ACCEPTED, Status.READY, Status.COMPLETED)
    [order] = list_stored_orders(application)
    with application.begin_read() as unit:
        assert "Discount: −£3.00 (Feast)" in tickets.build_ticket(unit, order).text
        today = unit.now.date()
        _, takings = revenue.compute_daily_revenue(unit, deal_restaurant, today, today)
    assert (sum(takings.total.values()), sum(takings.discounts.values())) == (2700, 300)


def test_a_promotion_that_ends_after_the_summary_needs_new_consent(
    client, application, deal_restaurant
):
    client.send_message("10 hummus")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, deal_restaurant.id, lambda m: replace(m, promotions=()))
    assert not client.send_message("yes").placed
    assert "Total: £30.00" in client.reply_text


@pytest.mark.both_databases
def test_a_single_use_code_is_held_by_id_and_phone_until_the_order_is_aborted(
    client, dialogue, application
):
    first = client.place_order("3 hummus, code MERHABA4")
    client.send_message("3 hummus, code MERHABA4")
    assert "used already" in client.reply_text
    other = ChatClient(dialogue, "test:other")
    assert other.send_message("3 hummus, code MERHABA4").bill.total == 500
    assert other.send_message(PICKUP_CHECKOUT_MESSAGE).bill.total == 900
    assert "used already" in other.reply_text

    change_status(application, first, Status.REJECTED)
    other.send_message("checkout")
    other.send_message("yes")
    assert [order.bill.total for order in list_stored_orders(application)] == [500, 500]
    with application.begin_transaction() as unit, pytest.raises(UserFacingError, match="promotion"):
        order_status_undo.undo_status_change(unit, first, 2, by="Idris")


def test_erasure_deletes_the_redemption_and_keeps_the_discount(client, application):
    client.place_order("3 hummus, code MERHABA4")
    with application.begin_transaction() as unit:
        erasure.erase_customer(unit.tx, client.id)
    client.place_order("3 hummus, code MERHABA4")
    assert [order.bill.discount_amount for order in list_stored_orders(application)] == [400, 400]
