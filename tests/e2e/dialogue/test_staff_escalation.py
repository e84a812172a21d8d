"""What the bot cannot settle by itself, and giving up an order without losing anything else."""

import pytest

from tests.support import list_stored_orders


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("I asked for couscous and you sent salad", "complaint"),
        ("I ordered a large lemonade but got a small", "complaint"),
        ("sorry, we'll be 20 minutes late", "person"),
        ("I'll be there in 5 minutes", "person"),
        ("my sister will collect it", "person"),
    ],
)
def test_an_incident_with_a_placed_order_reaches_the_staff(client, get_staff_messages, text, kind):
    number = client.place_order("a kunafa")
    client.send_message(text)
    assert get_staff_messages() == [(kind, number, text)]
    assert not client.cart


def test_a_callback_request_is_not_parsed_as_a_phone_number_only(client, get_staff_messages):
    client.send_message("could somebody ring me on 020 7946 0123")
    assert get_staff_messages() == [("person", None, "could somebody ring me on 020 7946 0123")]


def test_a_reported_delay_does_not_block_a_new_order(client, get_staff_messages):
    client.send_message("I'm running late, can I get a kunafa")
    assert client.cart == ["1 × Kunafa"]
    assert not get_staff_messages()


def test_praise_is_not_a_complaint(client, get_staff_messages):
    client.place_order("a kunafa")
    client.send_message("the kunafa you sent was delicious")
    assert not get_staff_messages()


def test_a_typed_yes_sends_a_change_of_payment_to_the_staff(client, get_staff_messages):
    number = client.place_order("a kunafa")
    client.send_message("I'll pay by card")
    client.send_message("yes please")
    assert get_staff_messages() == [("change", number, "I'll pay by card")]
    client.send_message("a lentil soup and check out")
    assert "Pay by cash or card" in client.reply_text


@pytest.mark.parametrize(
    "question", ["is there wifi?", "do you accept gift cards", "could we reserve a table at 8pm"]
)
def test_an_unanswerable_question_gets_an_offer_to_ask_the_staff(
    client, get_staff_messages, question
):
    client.send_message(question)
    assert client.reply_text.startswith("Sorry, I have no information about")
    assert not get_staff_messages()
    client.send_message("yes")
    assert get_staff_messages() == [("person", None, question)]


@pytest.mark.parametrize(
    "text", ["forget it", "oh forget it, I don't need anything", "forget this"]
)
def test_abandoning_an_order_never_erases_an_allergy(client, text):
    for message in ("I'm allergic to sesame", "a kunafa", text, "yes", "what are my allergies"):
        assert not client.send_message(message).placed
    assert "allergy to sesame" in client.reply_text


def test_a_cancellation_request_does_not_confirm_erasure(client):
    for message in ("I'm allergic to sesame", "forget me", "cancel my order"):
        client.send_message(message)
    client.send_message("what are my allergies")
    assert "allergy to sesame" in client.reply_text


def test_the_status_of_an_order_mentions_an_unordered_cart(client):
    client.place_order("a kunafa")
    client.send_message("a lentil soup")
    client.send_message("where is my order")
    assert "not ordered: 1 × Lentil Soup" in client.reply_text


def test_how_long_can_be_asked_before_ordering(client):
    client.send_message("how long will it be?")
    assert "about 20 minutes" in client.reply_text


def test_going_back_shows_the_menu_and_keeps_the_cart(client):
    client.send_message("a kunafa")
    client.send_message("go back")
    assert "Desserts" in client.reply_text
    assert client.cart == ["1 × Kunafa"]


@pytest.mark.parametrize("subject", ["do you cater for weddings?", "is the kofta wrap halal?"])
def test_the_message_after_a_promise_to_forward_it_reaches_staff(
    client, get_staff_messages, subject
):
    client.send_message("can I talk to a person")
    assert "I'll pass that on" in client.reply_text
    client.send_message(subject)
    assert get_staff_messages()[-1] == ("person", None, subject)


def test_an_allergy_that_the_bot_asks_for_reaches_the_open_order(client, application):
    client.place_order("a kunafa")
    client.send_message("does the kitchen know about my allergy?")
    client.send_message("sesame")
    assert list_stored_orders(application)[0].allergies == ("sesame",)
