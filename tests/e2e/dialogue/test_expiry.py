"""What a customer has asked for survives a session timeout, or is reported as expired."""

from dataclasses import replace

import pytest

from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE


@pytest.fixture
def restaurant(application):
    with application.begin_transaction() as unit:
        shop = Shop(timezone="Europe/London", advance_days=1)
        return restaurants.create_restaurant(unit, "Dar Zaytoun", MENU, shop)


def test_held_dishes_survive_the_timeout(client, clock):
    client.send_message("two sea bass")
    clock.advance(hours=3)
    client.send_message("couscous")
    assert client.cart == ["2 × Grilled Sea Bass (couscous)"]


def test_checkout_details_survive_the_timeout(client, clock):
    client.send_message("a kunafa")
    client.send_message(f"{PICKUP_CHECKOUT_MESSAGE}, at 11pm, paying by cash, note: side gate")
    summary = client.reply_text
    assert "23:00" in summary
    clock.advance(hours=3)
    client.send_message("checkout")
    assert client.reply_text == summary


@pytest.mark.parametrize("time", ["at 9pm", "for tomorrow"])
def test_a_time_that_passed_during_the_timeout_is_reported(client, clock, time):
    client.send_message(f"a kunafa {time}")
    assert "Noted" in client.reply_text
    clock.advance(days=3)
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert "has passed" in client.reply_text
    assert client.send_message("yes").placed


@pytest.mark.parametrize(
    ("order", "expected"), [("a sea bass", "“sea bass”"), ("a kunafa", "menu has changed")]
)
def test_a_dish_deleted_from_the_menu_is_reported(client, application, restaurant, order, expected):
    client.send_message(order)
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda m: replace(m, dishes=m.dishes[:3]))
    client.send_message("a kofta wrap")
    assert expected in client.reply_text
    client.send_message("a lamb tagine")
    assert expected not in client.reply_text
