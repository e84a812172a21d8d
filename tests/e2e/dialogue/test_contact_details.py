"""Contact details in realistic phrasings, and text that must not be stored as one."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from restaurant.ordering.shop import DeliveryZone, Shop
from restaurant.service import restaurants
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, list_stored_orders

CONTACT = "Noor 020 7946 0123"


@pytest.fixture(autouse=True)
def enable_delivery(application, restaurant):
    rules = {"delivery": (DeliveryZone(fee=200, minimum=1000),), "advance_days": 2}
    with application.begin_transaction() as unit:
        restaurants.update_shop(unit, restaurant.id, lambda shop: replace(shop, **rules))


def get_last_reply(client, *messages):
    for message in messages:
        client.send_message(message)
    return client.reply_text


@pytest.fixture
def at_address(client):
    assert "address" in get_last_reply(client, f"a lamb tagine for delivery, {CONTACT}")
    return client


@pytest.fixture
def at_summary(at_address):
    assert "Shall I place" in get_last_reply(at_address, "40 Kiln Road, CB7 4AA")
    return at_address


@pytest.mark.parametrize("text", ["fair enough", "I'm only up the road", "does it have nuts"])
def test_a_remark_is_not_delivered_to(at_address, text):
    assert "What's the delivery address" in get_last_reply(at_address, text, "checkout")


@pytest.mark.parametrize("text", ["oh I'll just come and grab it", "my son can fetch it"])
def test_the_address_question_can_be_answered_with_pickup(at_address, text):
    assert "Pickup as soon as" in get_last_reply(at_address, text)
    assert len(at_address.results[-1].replies) == 1


def test_the_question_waits_for_a_customer_who_asks_for_a_moment(at_address):
    assert get_last_reply(at_address, "hold on, let me ask my flatmate") == "Take your time."
    assert "Delivery to Wren Cottage, Ely," in get_last_reply(at_address, "Wren Cottage, Ely")


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("yes", "to 9 brookmead"), ("no", "What's the delivery"), ("4 Elm Road", "to 4 Elm Road")],
)
def test_an_uncertain_address_is_verified_first(at_address, answer, expected):
    assert "Is “9 brookmead” the address" in get_last_reply(at_address, "9 brookmead")
    assert expected in get_last_reply(at_address, answer)
    assert not at_address.results[-1].placed


def test_an_uncertain_name_is_verified_first(client):
    assert "under the name “Brown”?" in get_last_reply(client, "a kunafa for pickup", "Brown")
    assert "For Brown," in get_last_reply(client, "yes", "020 7946 0123")


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("whoops, 42 Kiln Road", "to 42 Kiln Road, CB7 4AA"),
        ("it's 42, not 40", "to 42 Kiln Road, CB7 4AA"),
        ("Nour not Noor", "For Nour,"),
        ("gave you the wrong number, it's 020 7946 0999", "020 7946 0999"),
        ("nobody is home until 9pm", "today at 21:00"),
        ("could we make it 9.15", "today at 21:15"),
        ("thinking about it I'd sooner collect", "Pickup as soon as"),
    ],
)
def test_a_correction_gets_the_new_summary_and_nothing_else(at_summary, text, row):
    assert row in get_last_reply(at_summary, text)
    assert len(at_summary.results[-1].replies) == 1
    assert at_summary.send_message("yes").placed


def test_a_dish_beside_a_detail_is_still_ordered(at_summary):
    assert "today at 21:00" in get_last_reply(at_summary, "add a kunafa for 9pm")
    assert "1 × Kunafa" in at_summary.cart


@pytest.mark.parametrize(
    "messages",
    [
        ["a lamb tagine delivered to 4 Elm Road E1 7QX, Idris, 020 7946 0123"],
        ["a lamb tagine delivered to 4 Elm Road E1 7QX, Idris", CONTACT.replace("Noor", "Idris")],
    ],
)
def test_a_name_after_an_address_is_no_part_of_it(client, messages):
    assert "E1 7QX, as soon as it's ready\nFor Idris," in get_last_reply(client, *messages)


@pytest.mark.parametrize("messages", [["Idris Bello"], ["it's for Idris"], ["Idris", "yes"]])
def test_a_name_may_come_before_it_is_asked_for(client, messages):
    assert "the name Idris" in get_last_reply(client, "a kunafa", *messages)


def test_a_day_needs_a_time_before_it_can_be_ordered_for(client):
    assert "What time" in get_last_reply(
        client, "a kunafa for tomorrow evening", PICKUP_CHECKOUT_MESSAGE
    )
    assert not client.send_message("yes").placed
    assert "tomorrow at 20:00" in get_last_reply(client, "8")
    assert "tomorrow at 21:30" in get_last_reply(client, "make it 9:30")


def test_a_day_too_far_ahead_is_refused_at_once(client):
    assert "up to 2 days ahead" in get_last_reply(client, "can I order for Thursday?")


def test_the_customer_is_told_why_a_detail_is_needed(client):
    reply = get_last_reply(client, "a kunafa for pickup", "what do you want my number for?")
    assert "in case there's a problem" in reply
    assert "What name" in reply


@pytest.mark.parametrize(("answer", "expected"), [("yes", "like to add?"), ("no", "pick it up")])
def test_the_offer_to_add_something_can_be_answered(client, answer, expected):
    assert expected in get_last_reply(client, "a kunafa for delivery", answer)
    assert "short" not in client.reply_text


def test_a_total_can_be_asked_for_with_delivery(client):
    assert "£15.00" in get_last_reply(client, "a lamb tagine", "how much is it including delivery")


def test_a_name_and_number_given_for_a_cart_start_checkout(client):
    client.send_message("a kunafa")
    client.send_message("Noor, +44 20 7946 0123")
    assert client.reply_text == "Pickup or delivery?"
    client.send_message("pickup")
    assert client.send_message("yes").placed


@pytest.mark.parametrize("address", ["6 Fish Close LS6 3AG", "11 Bleeding Heart Yard, EC1N 8SJ"])
@pytest.mark.parametrize("name", ["Ahmed Khan", "Heather Rush"])
def test_names_and_addresses_raise_no_safety_warning(client, address, name):
    for message in ("two kofta wraps for delivery", address, name, "+44 20 7946 0123"):
        assert not client.send_message(message).warnings
    assert address in client.reply_text
    assert "llerg" not in client.reply_text


def test_a_reaction_beside_an_address_is_still_detected(client):
    client.send_message("two kofta wraps for delivery")
    client.send_message("4 Elm Road, LS6 3AG. He's slumped and gone grey")
    assert client.reply_text.startswith("🚨 Call emergency services now")


def test_a_symptom_is_not_taken_for_a_name(client):
    client.send_message("two kofta wraps for pickup")
    assert client.send_message("I'm suffocating").warnings == ["emergency"]


def test_a_number_beside_the_request_to_check_out_is_a_phone_number(client):
    reply = get_last_reply(client, "a kunafa", "check out, pickup, Idris, 7700 900123")
    assert "For Idris, 7700 900123" in reply


def test_a_time_given_before_the_restaurant_is_in_its_time_zone(client, application, restaurant):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Harbour Grill", MENU, Shop(timezone="Asia/Tokyo"))
    get_last_reply(client, "pickup at 11am", "Harbour Grill", "a kunafa", CONTACT, "yes")
    assert list_stored_orders(application)[0].handover.wanted_at == datetime(
        2027, 3, 6, 2, tzinfo=UTC
    )


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["right, checkout. Idris 020 7946 0123"], "Idris"),
        (["that's it ta. Idris 020 7946 0123"], "Idris"),
        (["checkout", "Mrs. Khan. Our phone is 020 7946 0123"], "Mrs. Khan"),
        (["checkout for Idris", "020 7946 0123"], "Idris"),
        (["checkout", "Min", "020 7946 0123"], "Min"),
        (["checkout", "Leila 🌸", "020 7946 0123"], "Leila"),
    ],
)
def test_a_name_is_read_beside_other_words_and_emoji(client, messages, expected):
    for message in ("a kunafa", "I'll collect", *messages):
        client.send_message(message)
    assert f"For {expected}, 020" in client.reply_text


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        (", be there in 35", "today at 19:35"),
        (", I'll be there about 9", "today at 21:00"),
        (", pick up in 40", "today at 19:40"),
        (" for eight thirty tonight", "today at 20:30"),
        (", could we do eight forty five", "today at 20:45"),
        (" half nine this evening", "today at 21:30"),
        (" for twenty to nine please", "today at 20:40"),
        (" tomorrow at 2 for pickup", "tomorrow at 14:00"),
        (" half an hour from now", "today at 19:30"),
        (" in forty five minutes", "today at 19:45"),
    ],
)
def test_a_spoken_time_is_no_quantity(client, phrase, expected):
    client.send_message(f"2 kunafa{phrase}")
    assert client.cart == ["2 × Kunafa"]
    client.send_message("checkout for pickup, name Noor, phone +44 20 7946 0123")
    assert expected in client.reply_text


def test_a_ten_digit_number_is_a_phone_number_before_checkout(client):
    client.send_message("This is Priya at 202-555-0150, I'd like a kunafa for pickup")
    assert "For Priya, 202" in client.reply_text


@pytest.mark.parametrize(
    ("message", "expected_name"),
    [
        ("Baba, 020 7946 0123", "Baba"),
        ("Will, 020 7946 0123", "Will"),
        ("Farida, her number is 020 7946 0123", "Farida"),
        ("Imran is collecting, you can reach him on 020 7946 0123", "Imran"),
        ("it's for my sister Huda, she's on 020 7946 0123", "Huda"),
    ],
)
def test_the_name_beside_a_phone_number_is_stored(client, message, expected_name):
    reply = get_last_reply(client, "a lamb tagine for pickup", "checkout", message)
    assert f"For {expected_name}, 020 7946 0123" in reply
    assert client.cart == ["1 × Lamb Tagine"]
    assert client.results[-1].warnings == []
