import pytest


def suggested(answer):
    return {suggestion.item for suggestion in answer.suggested}


@pytest.mark.parametrize(
    ("wish", "dishes"),
    [
        ("recommend something without caffeine", {"apple_juice"}),
        ("suggest a cold drink", {"cold_brew", "apple_juice"}),
        ("suggest a hot drink", {"cortado", "long_black"}),
    ],
)
def test_drinks_are_filtered_by_kind(client, wish, dishes):
    assert suggested(client.send_message(wish)) == dishes


def test_which_one_chooses_from_the_shown_list(client):
    client.send_message("show me the cold drinks")
    assert suggested(client.send_message("which one is best")) == {"cold_brew", "apple_juice"}


def test_a_new_ranking_replaces_the_old_one_and_keeps_the_category(client):
    client.send_message("what's the cheapest wrap")
    dish_ids = suggested(client.send_message("and the most popular?"))
    assert dish_ids == {"falafel_wrap", "chicken_wrap", "halloumi_wrap"}
    assert "cheapest" not in client.reply_text
    assert "too few orders" in client.reply_text


def test_a_diet_refines_the_suggestions_for_a_party(client):
    client.send_message("suggest something for 3 people")
    cards = client.send_message("one of us is vegetarian").replies[-1].cards
    (main,) = (card for card in cards if "For a guest (vegetarian)" in card.detail)
    assert main.title in ("1 × Falafel Wrap", "1 × Halloumi Wrap")
    assert "for 3" in client.reply_text


def test_a_list_is_limited_to_the_kind_of_dish(client):
    client.send_message("which pastries don't have egg")
    assert [row for row in client.reply_text.splitlines() if "•" in row] == [
        "• Walnut Danish · £3.20"
    ]


def test_a_partner_is_named_as_the_customer_named_it(client):
    client.send_message("what goes well with coffee")
    assert "with the coffee" in client.reply_text
