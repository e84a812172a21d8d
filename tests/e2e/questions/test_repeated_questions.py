import pytest


@pytest.mark.parametrize(
    "follow_up", ["and the dolma?", "and the dolma", "what about dolma", "ok, dolma?"]
)
@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("how much is the shawarma", "Dolma is £4.50."),
        ("what's in the shawarma", "Dolma is made with"),
        ("does the shawarma have sesame", "The restaurant declares Dolma free of sesame"),
    ],
)
def test_a_follow_up_repeats_the_question(client, question, opening, follow_up):
    client.send_message(question)
    client.send_message(follow_up)
    assert client.reply_text.startswith(opening)
    assert client.cart == []


def test_a_count_orders_and_ends_the_questions(client):
    client.send_message("how much is the shawarma")
    client.send_message("and a dolma")
    client.send_message("and the scone")
    assert client.cart == ["1 × Dolma", "1 × Fruit Scone"]


def test_a_follow_up_orders_nothing_during_checkout(client):
    for message in ("a dolma", "check out", "any nuts in the scone?"):
        client.send_message(message)
    assert client.send_message("and the danish?").warnings == ["tree_nuts"]
    assert client.cart == ["1 × Dolma"]


def test_options_accumulate_over_follow_ups(client):
    for message in ("how much is a cortado", "and a large?", "with oat milk?"):
        client.send_message(message)
    assert client.reply_text.startswith("Cortado (large, oat milk) is £3.90")


def test_a_follow_up_may_name_another_food_for_the_same_dish(client):
    client.send_message("does the shawarma have onion")
    client.send_message("and garlic?")
    assert "Shawarma don't mention garlic" in client.reply_text


def test_a_whole_question_is_not_a_follow_up(client):
    client.send_message("which milks are there")
    client.send_message("is oat milk extra?")
    assert client.reply_text.startswith("Oat milk costs £0.40")
