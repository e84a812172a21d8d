"""Stock, suitability, tickets and taste history see the dishes inside a deal."""

import pytest

from restaurant.dialogue.cart import AddDish
from restaurant.diet.dietary_checks import Suitability, check_vegetarian_diet
from restaurant.ordering.cart import Amount, Choice
from restaurant.ordering.orders import Status
from restaurant.service import menus, order_lifecycle, stock
from restaurant.service.diet import get_composition
from restaurant.service.staff import tickets
from restaurant.storage import taste_profiles
from tests.fixtures.deals import DEAL_MENU, make_choice, make_choices
from tests.support import PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders


@pytest.fixture
def client(dialogue, deal_restaurant):
    return ChatClient(dialogue)


def add_line(client, dish_id, *choices, quantity=1):
    command = AddDish(dish_id, (), quantity, make_choices(choices))
    return client.send_message(press=command.serialize())


def test_an_order_reserves_and_releases_the_stock_of_its_parts(
    client, application, deal_restaurant
):
    with application.begin_transaction() as unit:
        stock.set_count(unit, deal_restaurant, "rice", 5)
    add_line(client, "sharing_tray", Choice("rice", quantity=2), "hummus", quantity=3)
    assert client.cart == ["2 × Sharing Tray (2 × Rice, Hummus)"]
    assert "Rice is down to the last 5" in client.reply_text
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    client.send_message("yes")
    [order] = list_stored_orders(application)
    with application.begin_transaction() as unit:
        assert stock.get_counts(unit, deal_restaurant) == {"rice": 1}
        assert "2 × Rice, Hummus" in tickets.build_ticket(unit, order).text
        with taste_profiles.edit_profile(
            unit.tx, client.id, order.restaurant_id, unit.now
        ) as profile:
            assert {entry[0] for entry in profile.recent} == {"sharing_tray", "rice", "hummus"}
        order_lifecycle.change_status(
            unit, order.number, Status.REJECTED, by="Idris", reason="Busy"
        )
        assert stock.get_counts(unit, deal_restaurant) == {"rice": 5}


def test_checkout_removes_a_deal_whose_default_side_ran_out(client, application, deal_restaurant):
    add_line(client, "lunch_box", "kofta")
    with application.begin_transaction() as unit:
        stock.set_count(unit, deal_restaurant, "rice", 0)
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert "Rice has just sold out" in client.reply_text
    assert client.cart == []


def test_a_deal_with_an_unfillable_slot_is_unavailable(application, deal_restaurant):
    with application.begin_transaction() as unit:
        stock.set_count(unit, deal_restaurant, "rice", 0)
        menus.set_available(unit, deal_restaurant.id, "hummus", False)
        unavailable = stock.find_unavailable(unit, unit.restaurants[deal_restaurant.id])
    assert unavailable == {"rice", "menemen", "lunch_box", "sharing_tray"}


def test_a_sold_out_option_is_refused(client):
    add_line(client, "pide", "small", "artichoke")
    assert "Artichoke is sold out" in client.reply_text
    assert not any("Artichoke" in label for label in client.cart)


def test_allergens_of_parts_and_of_their_defaults_are_warned_of(client):
    client.send_message("I'm allergic to milk and sesame")
    plain_kofta = make_choice("kofta", Choice("yoghurt", Amount.NONE))
    assert not add_line(client, "lunch_box", plain_kofta).warnings
    assert set(add_line(client, "lunch_box", "kofta", "hummus").warnings) == {"milk", "sesame"}


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ([], Suitability.UNSURE),
        (["kofta"], Suitability.NO),
        ([make_choice("pide", "small")], Suitability.YES),
    ],
)
def test_a_deals_diet_is_that_of_its_parts_once_all_are_known(choices, expected):
    deal = DEAL_MENU.dish_by_id["lunch_box"]
    composition = get_composition(DEAL_MENU, deal, make_choices(choices))
    assert check_vegetarian_diet(composition, vegan=False).suitability is expected


def test_a_dish_is_sold_and_listed_only_within_its_hours(client, clock):
    client.send_message("a menemen please")
    assert "only served 07:00-11:00" in client.reply_text
    assert client.cart == []
    for message in ("show me the mains", "what do you recommend?"):
        client.send_message(message)
        assert "Menemen" not in client.reply_text
    clock.now = clock.now.replace(hour=10, minute=55)
    client.send_message("a menemen please")
    assert client.cart == ["1 × Menemen"]
    clock.advance(minutes=10)
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert "I took it out" in client.reply_text
    assert client.cart == []


def test_a_reorder_judges_a_deal_by_its_parts(client):
    add_line(client, "lunch_box", make_choice("pide", "small"))
    add_line(client, "lunch_box", "kofta")
    for message in (PICKUP_CHECKOUT_MESSAGE, "yes", "I'm vegetarian", "same as last time"):
        client.send_message(message)
    assert client.cart == ["1 × Lunch Box (Pide (Small), Rice)"]
