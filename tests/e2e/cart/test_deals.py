from dataclasses import replace
from decimal import Decimal

import pytest

from restaurant.ordering.menu import Promotion
from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from tests.deal_menu import DEAL_SHOP


@pytest.fixture
def restaurant(application):
    with application.begin_transaction() as unit:
        return restaurants.create_restaurant(unit, "Cluck & Crust", DEAL_SHOP, Shop())


def test_buttons_and_text_fill_a_deal_and_show_the_missing_count(client):
    client.send_message("a family bucket with fries")
    assert "Choose 2 more (sides)" in client.reply_text
    assert "Corn" not in client.reply_text
    client.press_button("Fries")
    assert "Choose 1 more (sides)" in client.reply_text
    client.send_message("beans and a tango")
    client.send_message("what drinks are there?")
    client.press_button("Add Diet Cola")
    assert client.cart == ["1 × Family Bucket (2 × Fries, BBQ Beans, Diet Cola, Tango)"]


def test_buttons_answer_for_the_dishes_inside_a_deal(client):
    client.send_message("a pizza duo with two large pizzas")
    client.press_button("Margherita")
    client.press_button("Pepperoni")
    client.send_message("a movie night with a medium margherita, a pepperoni and a coke")
    assert "Which size for the Pepperoni Pizza in the Movie Night" in client.reply_text
    client.press_button("Large")
    assert client.cart == [
        "1 × Pizza Duo (Margherita (Large), Pepperoni Pizza (Large))",
        "1 × Movie Night (Margherita (Medium), Pepperoni Pizza (Large), Cola)",
    ]


def test_a_refusal_gives_the_alternatives_or_the_limit(client):
    client.send_message("a tower meal with corn and a coke")
    assert "Corn Cob is sold out" in client.reply_text
    assert "Coleslaw or BBQ Beans" in client.reply_text
    client.send_message("wings with 4 garlic dips")
    assert "takes up to 3 (dips)" in client.reply_text


def test_a_cheaper_deal_is_offered_once_and_its_button_converts_the_cart(client):
    client.send_message("a tower burger with no mayo, fries and a coke")
    assert "save £1.80" in client.reply_text
    client.send_message("and a cookie")
    assert "save" not in client.reply_text
    client.press_button("Switch to Tower Meal")
    client.press_button("Switch to Tower Meal")
    assert client.cart == ["1 × Cookie", "1 × Tower Meal (Tower Burger (no Mayo), Fries, Cola)"]


def test_questions_about_a_deal_see_its_parts(client):
    client.send_message("how much is the tower meal with rice and a large coke?")
    assert "is £8.40" in client.reply_text
    assert "doesn't offer" not in client.reply_text
    client.send_message("yes")
    assert client.cart == ["1 × Tower Meal (Tower Burger, Spicy Rice, Cola (Large))"]
    client.send_message("what comes with it?")
    assert "Side: Fries (standard), Spicy Rice (+£0.50)" in client.reply_text
    client.send_message("a wrap meal")
    client.send_message("what do I get with it?")
    assert "Wrap Meal is" in client.reply_text


def test_a_pronoun_orders_the_deal_that_was_asked_about(client):
    client.send_message("what's in the wrap meal?")
    client.send_message("I'll have one of those with rice and a tango")
    assert client.cart == ["1 × Wrap Meal (Spicy Rice, Tango)"]


def test_no_deal_is_offered_that_would_lose_a_larger_discount(client, application, restaurant):
    promotion = Promotion(name="Burger week", percent=Decimal(50), categories=("Burgers",))
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda m: replace(m, promotions=(promotion,)))
    assert client.send_message("a tower burger, fries and a coke").bill.total == 655
    assert "Tower Meal" not in client.reply_text
