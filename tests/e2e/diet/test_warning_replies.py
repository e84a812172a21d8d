"""Replies to the warning about a dish that conflicts with the customer's needs."""

import pytest

SOUP, PUDDING, TAGINE = "1 × Lentil Soup", "1 × Rice Pudding", "1 × Chicken Tagine"


@pytest.fixture
def warned_client(client):
    client.send_message("I have a milk allergy")
    assert client.send_message("a rice pudding and a lentil soup").warnings == ["milk"]
    return client


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("oh, best not then", [SOUP]),
        ("whoops, take it off", [SOUP]),
        ("I mustn't eat that. a chicken tagine please", [SOUP, TAGINE]),
        ("right, a chicken tagine then", [SOUP, TAGINE]),
        ("never mind, it's for my sister", [PUDDING, SOUP]),
        ("no", [PUDDING, SOUP]),
        ("and a chicken tagine then", [PUDDING, SOUP, TAGINE]),
    ],
)
def test_only_a_refusal_removes_the_warned_dish(warned_client, reply, expected):
    warned_client.send_message(reply)
    assert warned_client.cart == expected


def test_a_refusal_counts_only_in_the_next_message(warned_client):
    warned_client.send_message("when do you close?")
    warned_client.send_message("never mind")
    assert warned_client.cart == [PUDDING, SOUP]


def test_refusing_a_warned_extra_keeps_its_dish(client):
    for message in ("I'm allergic to avocado", "a kofta wrap with avocado", "ah, better not"):
        client.send_message(message)
    assert client.cart == ["1 × Kofta Wrap"]


@pytest.mark.parametrize("question", ["what can she eat", "what have you got?"])
def test_suitable_dishes_are_reported_as_suggestions(client, question):
    result = client.send_message(f"my niece is allergic to milk, {question}")
    assert {each.method for each in result.suggested} == {"suitable"}
    assert "Lentil Soup" in client.reply_text
    assert "Rice Pudding" not in client.reply_text
