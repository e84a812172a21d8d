"""Orders that follow a remark, and questions about the answers to an open question."""

import pytest


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Had the kunafa last week and it was superb! Could I have three this time", "3 × Kunafa"),
        ("the kunafa was a little dry last time but no matter, 2 kunafa please", "2 × Kunafa"),
        ("the bread was stale last week. I'll try the kofta wrap this time", "1 × Kofta Wrap"),
    ],
)
def test_an_order_after_an_anecdote_is_added(client, message, expected):
    client.send_message(message)
    assert client.cart == [expected]


@pytest.mark.parametrize("reply", ["fab 2 boxes pls", "smashing, two portions then"])
def test_a_quantity_after_a_remark_orders_the_dish_in_focus(client, reply):
    client.send_message("do you sell kunafa?")
    client.send_message(reply)
    assert client.cart == ["2 × Kunafa"]


@pytest.mark.parametrize(
    "message",
    [
        "we paid for 4 kunafa but only got 3",
        "our kunafa was missing, can we have it please",
        "the kunafa was great, I'd give it a 9",
    ],
)
def test_a_number_or_pronoun_in_a_complaint_or_rating_orders_nothing(client, message):
    client.send_message(message)
    assert client.cart == []


@pytest.mark.parametrize("question", ["what are my options?", "um what have you got", "like what"])
def test_a_question_about_choices_lists_the_required_options(client, question):
    client.send_message("a grilled sea bass")
    client.send_message(question)
    assert "couscous" in client.reply_text
    client.send_message("salad")
    assert client.cart == ["1 × Grilled Sea Bass (salad)"]
