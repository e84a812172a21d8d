import pytest


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much is a large lemonade?", "Lemonade (large) is £4.00"),
        ("what's in the shakshuka", "eggs, tomato and peppers"),
        ("what goes into the daily stew?", "hasn't listed the ingredients"),
        ("how much are the tagines", "Lamb Tagine · £13.00"),
        ("what sizes do you have", "small or large (+£1.00)"),
        ("do you have avocado?", "avocado with Kofta Wrap, for £1.50 extra"),
        ("do you have lasagne?", "can't find “lasagne”"),
    ],
)
def test_a_question_is_answered_and_orders_nothing(client, question, answer):
    client.send_message(question)
    assert answer in client.reply_text
    assert client.cart == []


def test_a_pronoun_refers_to_the_dish_in_focus(client):
    client.send_message("a lemonade")
    client.send_message("what's in the kunafa?")
    client.send_message("and how much is it?")
    assert "Kunafa is £5.50" in client.reply_text
    client.send_message("great, I'll take three")
    assert client.cart == ["1 × Lemonade", "3 × Kunafa"]


def test_yes_accepts_the_offered_dish(client):
    client.send_message("do you have a large lemonade?")
    client.send_message("yes please")
    assert client.cart == ["1 × Lemonade (large)"]


def test_a_number_accepts_the_offered_dish(client):
    client.send_message("do you have kunafa?")
    client.send_message("great, 4")
    assert client.cart == ["4 × Kunafa"]


def test_one_message_may_order_and_ask(client):
    client.send_message("2 lentil soups, and how much is the kunafa?")
    assert client.cart == ["2 × Lentil Soup"]
    assert "Kunafa is £5.50" in client.reply_text


def test_options_are_selected_on_the_card_and_added_with_the_dish(client):
    client.send_message("tell me about the kofta wrap")
    for title in ("avocado", "harissa", "✓ harissa"):
        client.press_button(title)
    assert "£9.50" in client.reply_text
    client.press_button("Add Kofta Wrap")
    assert client.cart == ["1 × Kofta Wrap (avocado)"]


@pytest.mark.parametrize(
    ("question", "dish"),
    [
        ("what sweets do you have?", "Kunafa"),
        ("show me the beverages", "Turkish Coffee"),
        ("which appetizers are there", "Lentil Soup"),
    ],
)
def test_a_category_matches_its_synonyms(client, question, dish):
    client.send_message(question)
    assert dish in client.reply_text
    assert "Tagine" not in client.reply_text


@pytest.mark.parametrize(
    "question",
    [
        "regarding lemonade, what sizes do you have?",
        "kofta wrap?? is that halal",
        "the kunafa, does it have nuts",
    ],
)
def test_a_preamble_to_a_question_orders_nothing(client, question):
    client.send_message(question)
    assert client.cart == []


def test_a_bare_name_is_ordered_if_the_question_is_about_another_dish(client):
    client.send_message("lentil soup, and how much is the kunafa?")
    assert client.cart == ["1 × Lentil Soup"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("your least expensive main?", "kofta_wrap"),
        ("which starter costs the most", "baba_ghanoush"),
    ],
)
def test_a_superlative_ranks_dishes_by_price(client, text, expected):
    assert client.send_message(text).suggested[0].item == expected


def test_the_price_of_that_after_several_dishes_includes_the_total(client):
    client.send_message("a kunafa and a lentil soup")
    client.send_message("how much is that")
    assert "£10.00" in client.reply_text


def test_a_comparison_of_sizes_gives_both_prices(client):
    client.send_message("how much more is a large lemonade than a small?")
    assert "£3.00 (small) or £4.00 (large)" in client.reply_text
