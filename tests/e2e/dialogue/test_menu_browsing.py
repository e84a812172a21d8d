import pytest

from actions.menu import DISHES_PER_PAGE
from restaurant.messages import SerializedCommand
from restaurant.ordering.menu import Menu
from restaurant.service import restaurants
from tests.support import ChatClient, make_dish

NOODLES = Menu(
    "JPY",
    (
        make_dish("Udon", 900, "Noodles"),
        *(make_dish(f"Bento {letter}", 1200, "Lunches") for letter in "ABCDEFGHIJ"),
    ),
)


@pytest.fixture
def food_court(application, restaurant):
    with application.begin_transaction() as unit:
        return restaurants.create_restaurant(unit, "Paper Lantern", NOODLES)


def test_the_menu_is_browsed_by_buttons(client):
    client.send_message("hello")
    client.press_button("Menu")
    client.press_button("Desserts")
    assert "Kunafa · £5.50" in client.reply_text
    client.press_button("Add Kunafa")
    assert client.cart == ["1 × Kunafa"]


def test_a_long_category_is_paged_by_typing_or_by_button(client, food_court):
    client.send_message("paper lantern")
    first = client.send_message("show me the lunches").replies[0].cards
    assert len(first) == DISHES_PER_PAGE
    for turn_the_page in (lambda: client.send_message("more"), lambda: client.press_button("More")):
        assert [card.title for card in turn_the_page().replies[0].cards] == ["Bento I", "Bento J"]


def test_a_dish_that_only_one_restaurant_serves_chooses_it(client, food_court):
    assert client.send_message("two udon please").restaurant == "Paper Lantern"
    assert client.cart == ["2 × Udon"]


def test_one_message_can_choose_the_restaurant_and_reach_the_summary(client, food_court):
    client.send_message("an udon for pickup, name Noor, phone 020 7946 0123")
    assert client.send_message("yes").placed


def test_a_request_waits_until_a_restaurant_is_chosen(client, food_court):
    client.send_message("are you open?")
    assert "Where would you like" in client.reply_text
    client.press_button("Dar Zaytoun")
    assert "Dar Zaytoun is open" in client.reply_text


def test_a_cart_is_only_dropped_for_another_restaurant_on_request(client, food_court):
    client.send_message("a kunafa")
    client.send_message("an udon from Paper Lantern")
    assert client.cart == ["1 × Kunafa"]
    client.press_button("Move to Paper Lantern")
    assert client.cart == ["1 × Udon"]


def test_a_link_opens_its_restaurant_without_tying_the_customer_to_it(client, food_court):
    assert (
        client.send_message(press=SerializedCommand("greet"), restaurant="paper lantern").restaurant
        == "Paper Lantern"
    )
    assert client.send_message("dar zaytoun").restaurant == "Dar Zaytoun"


def test_an_installation_without_a_menu_says_so(dialogue):
    early = ChatClient(dialogue)
    early.send_message("show me the menu")
    assert "no menu here yet" in early.reply_text


@pytest.mark.parametrize(
    "text", ["who designed the eiffel tower", "book me a squash court", "is my laptop insured"]
)
def test_unrelated_requests_are_declined_with_what_the_bot_can_do(client, text):
    assert client.send_message(text).intent in ("out_of_scope", "nlu_fallback")
    assert "Halal" in client.reply_text


def test_a_restaurants_name_inside_a_dish_or_an_address_does_not_choose_it(client, application):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "The Lentil", NOODLES)
    for message in ("Dar Zaytoun", "a lentil soup", "my address is 4 Lentil Lane"):
        assert client.send_message(message).restaurant == "Dar Zaytoun"
        assert "Shall I empty" not in client.reply_text
    assert client.cart == ["1 × Lentil Soup"]


def test_a_request_that_was_abandoned_is_not_run_later(client, food_court):
    for message in ("Dar Zaytoun", "a kunafa", "2 udon from Paper Lantern"):
        client.send_message(message)
    client.press_button("Keep my cart")
    client.place_order("a lentil soup")
    assert client.send_message("Paper Lantern").restaurant == "Paper Lantern"
    assert not client.cart


def test_a_later_page_of_a_removed_category_leads_to_the_menu(client, restaurant):
    client.send_message(press=SerializedCommand("show_menu", {"category": "Specials", "start": 8}))
    assert "Mains" in client.reply_text


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("zaytoun", "Dar Zaytoun"),
        ("the lantern", "Paper Lantern"),
        ("what can I get from lantern", "Paper Lantern"),
        ("copper moon please", "Copper Moon Noodles"),
        ("do you use paper bags", ""),
        ("noodles", ""),
    ],
)
def test_a_distinctive_part_of_a_name_chooses_its_restaurant(
    client, application, food_court, text, chosen
):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Copper Moon Noodles", NOODLES)
    assert client.send_message(text).restaurant == chosen


@pytest.mark.parametrize("request_", ["show me the desserts", "how much is the kunafa"])
def test_a_shown_dish_carries_a_caution_for_an_allergic_customer(client, request_):
    client.send_message("I have a nut allergy")
    cards = [card for reply in client.send_message(request_).replies for card in reply.cards]
    cautioned = [card.title for card in cards if "Contains tree nuts" in card.detail]
    assert cautioned == ["Kunafa"]


@pytest.mark.parametrize("reply", ["yes", "ok", "yes, switch", "yes please empty it"])
def test_a_typed_yes_switches_restaurant(client, food_court, reply):
    client.send_message("a kunafa")
    client.send_message("switch to Paper Lantern")
    assert client.send_message(reply).restaurant == "Paper Lantern"
    assert client.cart == []


@pytest.mark.parametrize("reply", ["no", "great, thanks"])
def test_the_cart_is_kept_without_consent_to_switch(client, food_court, reply):
    client.send_message("a kunafa")
    client.send_message("switch to Paper Lantern")
    assert client.send_message(reply).restaurant == "Dar Zaytoun"
    assert client.cart == ["1 × Kunafa"]
    assert "phone" not in client.reply_text


def test_switching_restaurant_reports_the_held_dishes(client, food_court):
    client.send_message("a sea bass")
    client.send_message("switch to Paper Lantern")
    assert "left out “sea bass”" in client.reply_text


@pytest.mark.parametrize(
    "message",
    [
        "switch to Paper Lantern",
        "take me to Paper Lantern",
        "I want to order from Paper Lantern instead",
    ],
)
def test_a_request_to_switch_restaurant_ends_with_its_menu(client, food_court, message):
    client.send_message("a kunafa")
    client.send_message(message)
    replies = client.send_message("yes").replies
    assert [button.press.intent for button in replies[-1].buttons][:2] == ["show_menu"] * 2
