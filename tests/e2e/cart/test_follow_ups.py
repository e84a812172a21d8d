"""Messages that make sense only after the turn before them."""

import pytest

from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from tests.restaurant.nlu.orders.helpers import GRILL
from tests.support import ChatClient


def send_and_get_cart(client, *messages):
    for message in messages:
        client.send_message(message)
    return client.cart


@pytest.mark.parametrize("removal", ["take it off then", "ok remove that", "I don't want it"])
def test_a_pronoun_is_the_option_just_asked_about(client, removal):
    cart = send_and_get_cart(client, "a kofta wrap with avocado", "is the avocado vegan?", removal)
    assert cart == ["1 × Kofta Wrap"]


def test_it_is_the_dish_again_once_the_dish_is_named(client):
    asking = ("is the avocado vegan?", "is the wrap halal?")
    assert send_and_get_cart(client, "a kofta wrap with avocado", *asking, "remove it") == []


@pytest.mark.parametrize(
    "reply", ["yes, and a kunafa", "go on then plus a kunafa", "yep, kunafa too"]
)
def test_a_yes_to_an_offer_counts_when_more_follows(client, reply):
    assert send_and_get_cart(client, "how much is the shakshuka?", reply) == [
        "1 × Shakshuka",
        "1 × Kunafa",
    ]


def test_an_ok_before_another_question_does_not_accept_the_offer(client):
    assert (
        send_and_get_cart(client, "how much is the shakshuka?", "ok and how much is the kunafa")
        == []
    )


def test_asking_whether_something_can_be_left_out_orders_nothing_until_a_yes(client):
    assert send_and_get_cart(client, "can you do the kofta wrap without tomato?") == []
    assert "usual recipe" in client.reply_text
    assert send_and_get_cart(client, "yes") == ["1 × Kofta Wrap (“without tomato”)"]


def test_a_quantity_accepts_a_modified_dish_with_its_modifiers(client):
    cart = send_and_get_cart(client, "can you do the kofta wrap without tomato?", "I'll have two")
    assert cart == ["2 × Kofta Wrap (“without tomato”)"]


def test_a_quantity_does_not_accept_an_offer_to_remove_a_dish(client):
    cart = send_and_get_cart(client, "a kunafa", "ok just a rice pudding then", "I'll have two")
    assert "1 × Kunafa" in cart


def test_a_pronoun_can_be_replaced_by_another_option(client):
    messages = ("a kofta wrap with avocado", "is the avocado vegan?", "swap it for cheese")
    (line,) = send_and_get_cart(client, *messages)
    assert line.startswith("1 × Kofta Wrap")
    assert "avocado" not in line
    assert "cheese" in line


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("you forgot a kunafa", ["2 × Kunafa"]),
        ("hey you didn't add the lemonade", ["1 × Kunafa", "1 × Lemonade"]),
        ("I think you've missed out the 2 lemonades", ["1 × Kunafa", "2 × Lemonade"]),
    ],
)
def test_a_reported_omission_is_added(client, message, expected):
    assert send_and_get_cart(client, "a kunafa", message) == expected


def test_each_asks_how_many_people_there_are(client):
    assert send_and_get_cart(client, "a lemonade each") == []
    assert send_and_get_cart(client, "there are 4 of us") == ["4 × Lemonade"]


def test_a_modifier_that_matches_two_dishes_can_apply_to_both(client):
    cart = send_and_get_cart(client, "a lamb tagine and a lentil soup", "no salt", "both")
    assert cart == ["1 × Lamb Tagine (“no salt”)", "1 × Lentil Soup (“no salt”)"]


def test_a_queued_draft_is_acknowledged(client):
    send_and_get_cart(client, "a sea bass", "and a tagine")
    assert "“tagine” down too" in client.reply_text


@pytest.fixture
def grill_client(dialogue, application):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Ember", GRILL, Shop(timezone="Europe/London"))
    return ChatClient(dialogue)


def test_an_option_question_is_repeated_and_then_discarded_with_a_notice(grill_client):
    send_and_get_cart(grill_client, "a smash burger with sauce", "a goat pilaf")
    assert "still open" in grill_client.reply_text
    grill_client.send_message("checkout")
    assert "left out “sauce”" in grill_client.reply_text


def test_an_option_question_survives_an_interruption_and_closes_when_answered(grill_client):
    send_and_get_cart(grill_client, "a smash burger with sauce", "when do you close?")
    option_name = grill_client.results[-1].replies[-1].buttons[0].title.partition(" (")[0]
    (line,) = send_and_get_cart(grill_client, option_name)
    assert option_name.lower() in line.lower()
    grill_client.send_message("checkout")
    assert "left out" not in grill_client.reply_text


def test_a_category_on_its_own_is_shown(client):
    assert client.send_message("desserts").intent == "show_menu"
    assert send_and_get_cart(client, "the cheaper one") == ["1 × Rice Pudding"]


def test_a_bare_multiplier_is_the_new_quantity(client):
    assert send_and_get_cart(client, "a kunafa", "x3") == ["3 × Kunafa"]


def test_describing_a_past_meal_does_not_reorder_it(client):
    client.place_order("a kunafa")
    assert send_and_get_cart(client, "I had a kunafa yesterday") == []


def test_optional_extras_can_be_chosen_with_buttons(client):
    client.send_message("a kofta wrap")
    client.press_button("Extras")
    client.press_button("avocado")
    assert client.cart == ["1 × Kofta Wrap (avocado)"]


def test_a_plural_reference_orders_the_listed_dishes(client):
    client.send_message("what desserts are there?")
    client.send_message("both of them please")
    assert client.cart == ["1 × Kunafa", "1 × Rice Pudding"]


def test_a_pronoun_can_refer_to_the_option_just_asked_about(client):
    client.send_message("how much is avocado?")
    client.send_message("a kofta wrap with that")
    assert client.cart == ["1 × Kofta Wrap (avocado)"]


def test_an_edit_is_applied_despite_the_remark_beside_it(client):
    client.send_message("a kunafa")
    client.send_message("make that three, the neighbours dropped round")
    assert client.cart == ["3 × Kunafa"]


def test_an_unclear_mention_of_a_line_gets_buttons(client):
    client.send_message("a kunafa")
    client.send_message("4 kunafas would be better")
    client.press_button("Make it 4")
    assert client.cart == ["4 × Kunafa"]


@pytest.mark.parametrize(
    "text", ["do you have kunafa? if so 2 please", "how much is the kunafa and can I get 2"]
)
def test_a_count_after_a_question_orders_its_subject(client, text):
    assert send_and_get_cart(client, text) == ["2 × Kunafa"]


def test_a_pronoun_after_a_superlative_is_the_first_dish(client):
    cart = send_and_get_cart(client, "what's your cheapest dessert?", "I'll take it")
    assert cart == ["1 × Rice Pudding"]


@pytest.mark.parametrize(("reply", "quantity"), [("yes, one thanks", 1), ("yeah 3 please", 3)])
def test_a_yes_with_a_number_accepts_an_offered_dish(client, reply, quantity):
    client.send_message("have you got kunafa?")
    (line,) = client.send_message(reply).bill.lines
    assert (line.dish_id, line.quantity) == ("kunafa", quantity)


@pytest.mark.parametrize("text", ["same again", "same again for my brother"])
def test_same_again_repeats_the_last_line_of_a_cart(client, text):
    client.send_message("a kunafa")
    (line,) = client.send_message(text).bill.lines
    assert (line.dish_id, line.quantity) == ("kunafa", 2)
