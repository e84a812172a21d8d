"""Each fault that a bot has under Rasa's defaults."""

import asyncio
import os

import pytest

from bot.engine.turn_queue import MESSAGES_PER_MINUTE
from restaurant.messages import MAX_MESSAGE_LENGTH, IncomingMessage
from restaurant.ordering.shop import DeliveryZone, Shop
from restaurant.service import checkout, restaurants
from restaurant.storage import customers
from tests.support import PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders


@pytest.fixture
def at_summary(client):
    client.send_message("2 kofta wraps")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert "Shall I place" in client.reply_text
    return client


def test_a_double_tap_on_confirm_makes_one_order(at_summary, application):
    assert [at_summary.press_button("Confirm").placed for _ in range(2)] == [1, None]
    assert "already ordered" in at_summary.reply_text
    assert len(list_stored_orders(application)) == 1


def test_a_repeated_message_gets_the_same_replies_and_changes_nothing(client, application):
    for number, text in enumerate(["2 kofta wraps", PICKUP_CHECKOUT_MESSAGE, "yes"]):
        first, again = (client.send_message(text, id=str(number)) for _ in range(2))
        assert again.replies == first.replies
    assert [order.bill.total for order in list_stored_orders(application)] == [1600]


def test_an_old_confirm_button_does_not_confirm_a_changed_cart(at_summary, application):
    old = at_summary.find_button("Confirm")
    at_summary.send_message("add a kunafa")
    assert not at_summary.send_message(old.payload).placed
    assert not list_stored_orders(application)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "thanks",
        "yes, but add a kunafa",
        "ok and a kunafa",
        "yes, I'm allergic to sesame",
        "yes, phone 020 7946 0999",
        "is it ok?",
        '/confirm_order{"cart_version": 2}',
        '/affirm{"quantity": -5}',
        "/answer",
    ],
)
def test_nothing_but_a_plain_yes_places_an_order(at_summary, application, text):
    at_summary.send_message(text)
    assert not list_stored_orders(application)


@pytest.mark.parametrize("silence", [{"minutes": 30}, {"days": 30}])
def test_ok_does_not_confirm_an_old_summary(at_summary, clock, silence):
    button = at_summary.find_button("Confirm")
    clock.advance(**silence)
    assert not at_summary.send_message("ok").placed
    assert not at_summary.send_message(button.payload).placed
    assert at_summary.send_message("ok").placed


@pytest.mark.parametrize("text", ["/restart", "/session_start", "/empty_cart", " /back"])
def test_a_typed_intent_is_only_text(at_summary, text):
    at_summary.send_message(text)
    assert at_summary.cart == ["2 × Kofta Wrap"]


def test_a_button_works_for_nobody_else(at_summary, dialogue, application):
    other = ChatClient(dialogue, "test:other")
    other.send_message("a kunafa")
    other.send_message(PICKUP_CHECKOUT_MESSAGE)
    other.send_message(at_summary.find_button("Confirm").payload)
    assert "no longer works" in other.reply_text
    assert not list_stored_orders(application)


def test_another_customers_order_cannot_be_seen_or_cancelled(client, dialogue, application):
    number = client.place_order("2 kofta wraps")
    other = ChatClient(dialogue, "web:noor")
    for text in (f"where is order {number}", f"cancel order {number}", "yes", "reorder"):
        other.send_message(text)
        assert "Kofta" not in other.reply_text
    assert list_stored_orders(application)[0].status == "placed"


def test_a_failing_action_apologises_and_rolls_the_turn_back(
    at_summary, application, monkeypatch, caplog
):
    def fail(unit, order):
        raise ValueError(order.handover.phone)

    with monkeypatch.context() as patch:
        patch.setattr(checkout.order_lifecycle, "send_ticket", fail)
        assert not at_summary.send_message("yes", id="1").placed
    assert "Sorry" in at_summary.reply_text
    assert not list_stored_orders(application)
    assert "ValueError" in caplog.text
    assert at_summary.send_message("yes", id="1").placed
    assert len(list_stored_orders(application)) == 1


def test_a_failing_turn_does_not_affect_others_in_its_batch(
    dialogue, restaurant, application, monkeypatch
):
    diners = [ChatClient(dialogue, f"test:{name}") for name in ("first", "unlucky", "third")]
    for client in diners:
        client.send_message("a kunafa")
        client.send_message(PICKUP_CHECKOUT_MESSAGE)

    async def confirm_together():
        return await asyncio.gather(
            *(dialogue.handle_message(IncomingMessage(d.id, "yes")) for d in diners)
        )

    monkeypatch.setattr(
        checkout.order_lifecycle,
        "send_ticket",
        lambda _, order: 1 / (order.customer_id != "test:unlucky"),
    )
    assert [bool(answer.placed) for answer in asyncio.run(confirm_together())] == [
        True,
        False,
        True,
    ]
    assert [o.customer_id for o in list_stored_orders(application)] == ["test:first", "test:third"]


def test_a_failed_read_does_not_start_a_blank_conversation(at_summary, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(customers, "lock_customer", None)
        at_summary.send_message("hello")
    assert "Sorry" in at_summary.reply_text
    assert at_summary.send_message("yes").placed


@pytest.fixture
def at_address(client, application, restaurant):
    with application.begin_transaction() as unit:
        restaurants.update_shop(unit, restaurant.id, lambda _: Shop(delivery=(DeliveryZone(),)))
    client.send_message("2 kofta wraps")
    client.send_message("check out for delivery")
    assert "address" in client.reply_text
    return client


def get_stored_address(client, application):
    with application.begin_read() as unit:
        return customers.find_customer(unit.tx, client.id).contact.address


@pytest.mark.parametrize("address", ["4 Elm Avenue", "3 Lemon Street", "12 The Green, Eye"])
def test_a_house_number_is_not_a_quantity(at_address, application, address):
    at_address.send_message(address)
    assert at_address.cart == ["2 × Kofta Wrap"]
    assert get_stored_address(at_address, application) == address


@pytest.mark.parametrize(
    "text", ["cancel my order", "show me the menu", "add 2 kunafa", "no thanks", "are you open"]
)
def test_a_request_is_not_stored_as_the_address(at_address, application, text):
    at_address.send_message(text)
    assert get_stored_address(at_address, application) == ""


def test_a_huge_message_is_refused_unread(at_summary):
    assert at_summary.send_message("yes " * 25_000).exchange_id is None
    assert str(MAX_MESSAGE_LENGTH) in at_summary.reply_text


def test_a_flood_is_refused_while_others_are_served(dialogue, restaurant, clock):
    flooder, other = (ChatClient(dialogue, name, trusted=False) for name in ("web:a", "web:b"))
    intents = [flooder.send_message("hello").intent for _ in range(MESSAGES_PER_MINUTE + 1)]
    assert intents[-2:] == ["greet", "refused"]
    assert other.send_message("hello").intent == "greet"
    clock.advance(seconds=2)
    assert flooder.send_message("hello").intent == "greet"


def test_control_characters_never_reach_the_kitchen(at_summary, application):
    at_summary.send_message("note: ring\x1b[2J twice\x00\ud800")
    at_summary.send_message("yes")
    assert list_stored_orders(application)[0].handover.note == "ring [2J twice"


def test_telemetry_is_off(agent):
    from rasa import telemetry

    assert os.environ["RASA_TELEMETRY_ENABLED"] == "false"
    assert not telemetry.is_telemetry_enabled()


def test_a_reaction_gets_the_emergency_reply_even_when_the_turn_fails(client, monkeypatch):
    monkeypatch.setattr(customers, "lock_customer", None)
    assert client.send_message("her throat is closing up and she can't breathe").warnings == [
        "emergency"
    ]


def test_a_message_for_staff_survives_characters_that_cannot_be_stored(client):
    client.send_message("I want to talk to a person")
    client.press_button("Write to the staff")
    assert client.send_message("the gate code is 12\ud80034").exchange_id
