"""How a reply to a summary or an offer is classified."""

from datetime import timedelta

import pytest

from tests.support import PICKUP_CHECKOUT_MESSAGE


@pytest.fixture
def send_answer(client):
    client.send_message("two large lemonades")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    return client.send_message


@pytest.mark.parametrize(
    "text",
    [
        "that suits us",
        "brilliant, yes please",
        "yep, you have got it all right",
        "everything there looks accurate",
        "no, it's all fine, send it",
        "let me check. Yes, that's all correct",
        "yes, two large lemonades",
        "yes the lemonades, thanks",
        "yes, for pickup",
        "great, see you shortly",
        "yes, be there in 10",
        "yep, have a nice evening",
        "yes, as quick as you can",
    ],
)
def test_a_yes_places_the_order(send_answer, text):
    assert send_answer(text).placed


@pytest.mark.parametrize(
    "text",
    [
        "yes, three large lemonades",
        "yes, two small lemonades",
        "yes, a lemonade",
        "yes and two large lemonades",
        "yes, no lemonades",
        "yes, and a kunafa",
        "looks right, is it fresh",
        "that's probably right",
        "yes if it won't take long",
        "great, I'll ask my wife",
        "let me check",
        "yes, I'm coeliac",
        "yes, at 9pm",
        "correct, ring when outside",
        "yes, remove it",
        "yeah no",
        "see you",
        "that doesn't suit us",
    ],
)
def test_a_change_a_question_or_a_doubt_places_nothing(send_answer, text):
    assert not send_answer(text).placed


def test_restating_part_of_the_cart_places_nothing(client):
    client.send_message("a kunafa and a lentil soup")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert not client.send_message("yes, the kunafa").placed


def test_a_yes_after_a_pause_places_the_order(send_answer):
    assert not send_answer("hang on, let me ask my wife").placed
    assert send_answer("yes go ahead").placed


def test_a_late_yes_places_nothing_in_any_wording(send_answer, clock):
    assert not send_answer("that suits us", sent_at=clock() - timedelta(minutes=10)).placed


@pytest.mark.parametrize(
    ("text", "expected"),
    [("sure, sounds lovely", ["1 × Kunafa"]), ("no, it's fine", []), ("I'm okay thanks", [])],
)
def test_an_offer_is_accepted_only_by_a_yes(client, text, expected):
    client.send_message("how much is the kunafa?")
    client.send_message(text)
    assert client.cart == expected


@pytest.mark.parametrize("text", ["all of them", "yes all of them please"])
def test_all_of_them_adds_the_listed_dishes(client, text):
    client.send_message("a kunafa")
    client.send_message("what starters do you have")
    client.send_message(text)
    assert client.cart == ["1 × Kunafa", "1 × Lentil Soup", "1 × Baba Ghanoush"]


def test_all_of_them_without_a_list_keeps_the_cart(client):
    client.send_message("a kunafa")
    client.send_message("all of them")
    assert client.cart == ["1 × Kunafa"]


def test_a_cancellation_with_a_reason_empties_the_cart(client, send_answer):
    assert not send_answer("my lift has arrived, cancel").placed
    assert client.cart == []
