"""Small talk beside an order."""

import pytest


@pytest.mark.parametrize(
    "text",
    [
        "a lentil soup because my boss is a nightmare",
        "a lentil soup too, last time it blew my socks off",
        "and a lentil soup, I've got a sore throat from singing",
        "and a lentil soup, you're a star",
        "I'm choking for a snack, a lentil soup please",
        "my brother has just turned up so add a lentil soup",
        "I'm nuts about your lentil soup, one of those too",
        "your lentil soup is to die for, add one",
    ],
)
def test_a_remark_is_no_note_complaint_or_warning(client, text):
    client.send_message("a kunafa")
    result = client.send_message(text)
    assert (client.cart, result.warnings) == (["1 × Kunafa", "1 × Lentil Soup"], [])


@pytest.mark.parametrize(
    "text", ["make that two, my flatmate just got home", "double that, sister's joining"]
)
def test_an_edit_beside_a_remark_is_applied(client, text):
    client.send_message("a kunafa")
    client.send_message(text)
    assert client.cart == ["2 × Kunafa"]


def test_nuts_as_a_figure_of_speech_is_no_allergen(client):
    client.send_message("my dust allergy is driving me nuts")
    assert not client.send_message("a kunafa").warnings


def test_a_statement_about_the_preparation_is_kept(client):
    client.send_message("a kofta wrap, it has to be well done")
    assert "well done" in client.cart[0]


def test_a_request_to_text_is_a_note_for_the_order(client):
    client.send_message("a kunafa")
    result = client.send_message("the twins are asleep so please text, don't call")
    assert not result.warnings
    assert client.reply_text == "Noted for your order: please text, don't call."


@pytest.mark.parametrize(
    "text", ["he's fallen asleep on the sofa", "she's not feeling hungry", "my niece just woke up"]
)
def test_an_everyday_state_is_no_emergency(client, text):
    assert not client.send_message(text).warnings


@pytest.mark.parametrize(
    "text",
    [
        "she is gasping for a breath",
        "he fell asleep after the wrap and I can't wake him",
        "I was dying for a kunafa and now my lips are swelling",
        "a lemonade, my son is choking",
    ],
)
def test_a_reaction_beside_an_idiom_or_an_order_is_an_emergency(client, text):
    assert client.send_message(text).intent == "emergency"


@pytest.mark.parametrize(
    "text",
    [
        "kunafa 🔥🙏",
        "the kunafa was lovely last time so I'll have that",
        "nearly fell over at the prices across the road. kunafa please",
    ],
)
def test_an_order_beside_an_opinion_is_not_feedback(client, text):
    assert client.send_message(text).intent == "order"
    assert client.cart == ["1 × Kunafa"]


def test_a_complaint_does_not_lose_the_order_after_it(client):
    client.send_message("last order was cold, anyway can I get a kunafa")
    assert "staff" in client.reply_text
    assert client.cart == ["1 × Kunafa"]
