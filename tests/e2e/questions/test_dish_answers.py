import pytest


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("what does a cortado cost", "Cortado is £2.80 (small) or £3.50 (large)."),
        ("price of a large oat cortado?", "Cortado (large, oat milk) is £3.90."),
        ("how much are 3 shawarmas", "3 × Shawarma come to £22.50."),
        ("how much are the dolma and the shawarma", "Together, these are £12.00"),
        ("is almond milk extra?", "Almond milk costs £0.40 extra."),
        ("is decaf free", "Decaf costs nothing extra."),
        ("have you got decaf?", "Yes, you can have decaf with Cortado and Long Black"),
        ("do you have coconut milk", "Sorry, I can't find “coconut milk”"),
        ("do you have dolma", "Yes, we have Dolma"),
        ("do you have an iced cortado", "The nearest on the menu is Cortado"),
        ("does the cold brew come in large", "The menu doesn't offer large for Cold Brew"),
        ("how many dolma do you get", "The menu says of Dolma: “Six pieces”"),
        ("how big is the shawarma", "Shawarma comes in one size, and the menu doesn't say"),
        ("is the goat curry boneless?", "The menu doesn't tell me that about Goat Curry"),
        ("is the goat curry spicy?", "Goat Curry is probably spicy"),
        ("does the goat curry come with chips", "The menu doesn't say that Goat Curry comes with"),
        ("what cheese is in the chicken wrap", "Chicken Wrap has cheddar."),
        ("what meat is in the shawarma", "Shawarma has lamb."),
        ("has the chicken wrap got mustard in it", "Chicken Wrap contains mustard"),
    ],
)
def test_the_answer_comes_first(client, question, opening):
    client.send_message(question)
    assert client.reply_text.startswith(opening)
    assert client.cart == []


def test_a_size_refers_to_the_pending_draft(client):
    client.send_message("a long black")
    client.send_message("how much is the large")
    assert client.reply_text.startswith("Long Black (large) is £3.10")


def test_two_sizes_are_compared_by_their_prices(client):
    client.send_message("what's in a cortado")
    client.send_message("what's the price difference between small and large")
    assert client.reply_text.startswith("Cortado is £2.80 (small) or £3.50 (large).")


def test_a_definite_name_refers_to_the_dish_in_the_cart(client):
    client.send_message("a halloumi wrap")
    assert client.send_message("does the wrap have sesame").warnings == []
    assert client.send_message("do the wraps have sesame").warnings == ["sesame"]


def test_accepting_an_offer_keeps_the_options_asked_about(client):
    client.send_message("how much is a large almond cortado")
    client.send_message("fine, I'll have three")
    assert client.cart == ["3 × Cortado (large, almond milk)"]


def test_only_a_dish_with_sizes_is_listed_from_a_price(client):
    client.send_message("any hot drinks?")
    assert "Cortado · from £2.80" in client.reply_text
    client.send_message("show me the cold drinks")
    assert "Cold Brew · £3.50" in client.reply_text


def test_a_category_typed_while_browsing_is_shown(client):
    client.send_message("menu")
    client.send_message("wraps")
    assert "• Shawarma" in client.reply_text
    assert client.cart == []


@pytest.mark.parametrize(
    "messages",
    [
        ["a shawarma", "a dolma"],
        ["how much are the shawarma and the dolma?", "what's in the second one?"],
    ],
)
def test_both_overrides_the_dish_in_focus(client, messages):
    for message in [*messages, "how much are they both?"]:
        client.send_message(message)
    assert "Shawarma" in client.reply_text
    assert "Dolma" in client.reply_text
