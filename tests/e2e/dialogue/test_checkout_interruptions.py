"""Notes, changes of mind, and answers that could belong to another question."""

import pytest

from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, support
from tests.support import PICKUP_CHECKOUT_MESSAGE, list_stored_orders


@pytest.fixture
def at_summary(client):
    client.send_message("a kunafa")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    return client


def test_a_second_note_joins_the_first(at_summary, application):
    for message in ("note: it's a gift", "please don't ring the bell", "yes"):
        at_summary.send_message(message)
    assert list_stored_orders(application)[0].handover.note == "it's a gift; don't ring the bell"


def test_a_note_can_be_removed_by_text_or_by_button(at_summary):
    for take_off in (
        lambda: at_summary.send_message("remove the note"),
        lambda: at_summary.press_button("Remove"),
    ):
        at_summary.send_message("note: it's a gift")
        take_off()
        assert "Shall I place" in at_summary.reply_text
        assert "gift" not in at_summary.reply_text


def test_a_note_that_is_too_long_is_rejected_and_not_truncated(at_summary):
    at_summary.send_message("note: " + "up the stairs, " * 25)
    assert "shorten" in at_summary.reply_text
    assert "stairs" not in at_summary.reply_text


def test_an_abandoned_order_leaves_no_time_or_note_behind(at_summary):
    for message in ("at 9pm", "note: a gift", "cancel my order", "a lentil soup", "checkout"):
        at_summary.send_message(message)
    assert "as soon as" in at_summary.reply_text
    assert "gift" not in at_summary.reply_text


def test_swapping_the_only_dish_keeps_the_time(at_summary):
    for message in ("at 9pm", "remove the kunafa", "a lentil soup", "checkout"):
        at_summary.send_message(message)
    assert "today at 21:00" in at_summary.reply_text


def test_the_button_that_empties_a_cart_works_only_on_that_cart(client):
    for message in ("a kunafa", "can I cancel my order?", "a lentil soup"):
        client.send_message(message)
    client.press_button("Yes, empty")
    assert len(client.cart) == 2
    client.send_message("can I cancel my order?")
    client.press_button("Yes, empty")
    assert not client.cart


def test_a_note_after_placing_reaches_that_order_and_not_the_next(client, kitchen_driver):
    number = client.place_order("a kunafa")
    client.send_message("tell the kitchen it's a gift")
    client.send_message("yes")
    assert kitchen_driver.get_order(number).handover.note == "it's a gift"
    client.send_message("a lentil soup and check out")
    assert "gift" not in client.reply_text


def test_a_new_time_after_placing_applies_only_on_consent(client, kitchen_driver):
    number = client.place_order("a kunafa")
    client.send_message("I'll pick it up at 9pm instead")
    assert kitchen_driver.get_order(number).handover.wanted_at is None
    client.press_button("Confirm the change")
    assert kitchen_driver.get_order(number).handover.wanted_at.hour == 21
    client.send_message("a lentil soup and check out")
    assert "as soon as" in client.reply_text


def test_a_time_in_a_question_about_an_order_is_not_kept_for_the_next(client):
    client.place_order("a kunafa")
    client.send_message("where is my order, it was due at 9pm")
    client.send_message("a lentil soup and check out")
    assert "as soon as" in client.reply_text


def test_a_word_of_thanks_for_a_notice_does_not_place_a_waiting_order(client, application):
    first = client.place_order("a kunafa")
    client.send_message("a lentil soup and check out")
    with application.begin_transaction() as unit:
        order_lifecycle.change_status(unit, first, Status.ACCEPTED, by="Idris")
    assert not client.send_message("great").placed
    assert client.send_message("yes").placed


def test_a_yes_that_went_to_the_staff_brings_the_summary_back(at_summary, application, restaurant):
    for message in ("I want to talk to a person", "do you have candles", "checkout"):
        at_summary.send_message(message)
    with application.begin_transaction() as unit:
        support.add_staff_reply(unit, restaurant.id, 1, "We do.", by="Idris")
    assert not at_summary.send_message("yes").placed
    assert "Shall I place" in at_summary.reply_text
    assert at_summary.send_message("yes").placed
