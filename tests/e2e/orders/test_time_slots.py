import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, shop_settings
from tests.support import PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders


@pytest.fixture
def configure_shop(application, restaurant, clock):
    clock.now = clock.now.replace(hour=19, minute=0)

    def update_settings(**changes):
        with application.begin_transaction() as unit:
            shop_settings.update_settings(unit, restaurant.id, {"slot_limit": "1", **changes})

    return update_settings


def start_checkout(dialogue, name):
    client = ChatClient(dialogue, f"test:{name}")
    client.send_message("a kunafa")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    return client


def test_a_full_slot_offers_the_next_free_one(configure_shop, dialogue, application):
    configure_shop()
    first = start_checkout(dialogue, "first").send_message("yes").placed
    for expected in ("19:30", "19:45"):
        client = start_checkout(dialogue, expected)
        assert f"next free slot is today at {expected}" in client.reply_text
        assert not client.send_message("yes").placed
        assert client.send_message("yes").placed
        assert f"{list_stored_orders(application)[-1].handover.wanted_at:%H:%M}" == expected
    with application.begin_transaction() as unit:
        order_lifecycle.change_status(unit, first, Status.REJECTED, by="Idris", reason="Busy")
    assert start_checkout(dialogue, "last").send_message("yes").placed


@pytest.mark.parametrize("messages", [["no", "9pm"], ["make it 9pm"], ["9pm"], ["no, at 9pm"]])
def test_another_time_can_be_given_instead(configure_shop, dialogue, messages):
    configure_shop()
    start_checkout(dialogue, "first").send_message("yes")
    client = start_checkout(dialogue, "second")
    for message in messages:
        client.send_message(message)
    assert "Pickup today at 21:00" in client.reply_text
    assert client.cart == ["1 × Kunafa"]


@pytest.mark.parametrize(
    ("days", "expected"), [("0", "from that time on"), ("1", "tomorrow at 12:00")]
)
def test_only_slots_that_can_be_ordered_for_are_offered(configure_shop, dialogue, days, expected):
    configure_shop(hours="12:00-19:25", advance_days=days)
    start_checkout(dialogue, "first").send_message("yes")
    assert expected in start_checkout(dialogue, "second").reply_text


def test_a_slot_length_must_divide_a_day(configure_shop):
    with pytest.raises(UserFacingError, match="divide a day"):
        configure_shop(slot_minutes="7")
