from dataclasses import replace
from decimal import Decimal

import pytest

from restaurant.ordering.geography import Location
from restaurant.ordering.shop import DeliveryZone, Payment, Tax
from restaurant.service import restaurants, stock
from restaurant.service.checkout import MAX_OPEN_ORDERS
from tests.support import PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders


@pytest.fixture
def update_shop(application, restaurant):
    def change(**rules):
        with application.begin_transaction() as unit:
            restaurants.update_shop(unit, restaurant.id, lambda shop: replace(shop, **rules))

    return change


@pytest.fixture
def update_kunafa(application, restaurant):
    def edit(**changes):
        dishes = tuple(
            replace(dish, **changes) if dish.id == "kunafa" else dish
            for dish in restaurant.menu.dishes
        )
        with application.begin_transaction() as unit:
            restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, dishes=dishes))

    return edit


def send_messages(client, *messages):
    return [client.send_message(message) for message in messages][-1]


def test_details_may_come_one_by_one(client, application, update_shop):
    update_shop(delivery=(DeliveryZone(fee=250),), country="GB")
    send_messages(client, "2 kofta wraps", "that's all")
    client.press_button("Delivery")
    send_messages(client, "Rose Cottage, Little Snoring", "Amina", "020 7946 0123")
    assert "Total: £18.50" in client.reply_text
    assert client.press_button("Confirm").placed == 1
    [order] = list_stored_orders(application)
    handover = order.handover
    assert (handover.name, handover.phone) == ("Amina", "+44 20 7946 0123")
    assert (handover.address, order.bill.total) == ("Rose Cottage, Little Snoring", 1850)


def test_details_are_remembered_for_another_day(client, clock):
    client.place_order("a kunafa")
    clock.advance(days=9)
    send_messages(client, "a lentil soup", "checkout")
    assert "Noor" in client.reply_text
    assert client.send_message("yes").placed == 2


def test_a_question_is_answered_and_checkout_resumes(client):
    send_messages(client, "a kunafa", "checkout", "how much is the lentil soup?")
    assert "£4.50" in client.reply_text
    assert "What name" in client.reply_text
    assert send_messages(client, "Noor", "020 7946 0123", "yes").placed


def test_an_incomplete_phone_number_is_asked_for_again(client):
    send_messages(client, "a kunafa", "checkout", "Noor", "07700")
    assert "valid phone number" in client.reply_text
    assert not client.send_message("yes").placed


def test_a_stated_time_payment_and_note_reach_the_order(client, application):
    send_messages(
        client,
        "a kunafa",
        PICKUP_CHECKOUT_MESSAGE,
        "at 8:30, paying by card",
        "tell the kitchen it's a gift",
    )
    assert "today at 20:30" in client.reply_text
    client.send_message("yes")
    handover = list_stored_orders(application)[0].handover
    assert (f"{handover.wanted_at:%H:%M}", handover.payment) == ("20:30", Payment.CARD)
    assert handover.note == "it's a gift"


def test_a_closed_restaurant_says_when_it_opens_and_takes_an_order_for_then(client, update_shop):
    update_shop(hours="20:00-23:00")
    send_messages(client, "a kunafa", PICKUP_CHECKOUT_MESSAGE)
    assert "opens again today at 20:00" in client.reply_text
    assert not client.send_message("yes").placed
    assert send_messages(client, "9", "yes").placed


def test_the_summary_shows_the_tax(client, update_shop):
    update_shop(tax=Tax(Decimal(10)))
    send_messages(client, "a kunafa", PICKUP_CHECKOUT_MESSAGE)
    assert "Total: £5.50, including £0.50 tax" in client.reply_text


def test_delivery_has_a_minimum_and_an_area(client, update_shop):
    update_shop(delivery=(DeliveryZone(minimum=1000, postcodes=("E1",)),))
    client.send_message("a kunafa, deliver to 4 Elm Avenue, N7 8AB, name Noor, phone 020 7946 0123")
    assert "£4.50 short" in client.reply_text
    client.send_message("a kofta wrap")
    assert "we deliver to E1" in client.reply_text
    assert send_messages(client, "9 Kiln Lane, E1 7QX", "yes").placed


def test_delivery_by_radius_asks_for_a_location_again_when_the_address_changes(client, update_shop):
    update_shop(delivery=(DeliveryZone(radius_km=2),), location=Location(51.5, 0))
    client.send_message("a kunafa, deliver to 4 Elm Avenue, name Noor, phone 020 7946 0123")
    client.send_message(location=Location(51.51, 0))
    assert "Shall I place" in client.reply_text
    client.send_message("deliver to 80 Distant Road")
    client.send_message(location=Location(52, 0))
    assert "within 2 km" in client.reply_text


def test_a_pickup_only_restaurant_says_so(client):
    client.send_message("a kunafa, deliver to 4 Elm Avenue")
    assert "doesn't deliver" in client.reply_text


def test_a_new_price_is_shown_and_needs_a_new_yes(client, application, update_kunafa):
    send_messages(client, "a kunafa", PICKUP_CHECKOUT_MESSAGE)
    update_kunafa(price=600)
    assert not client.send_message("yes").placed
    assert "£6.00" in client.reply_text
    assert client.send_message("yes").placed
    assert list_stored_orders(application)[0].bill.total == 600


@pytest.mark.parametrize("change", [{"available": False}, {"id": "gone"}])
def test_an_unavailable_dish_is_removed_and_needs_a_new_yes(client, update_kunafa, change):
    send_messages(client, "a kunafa and a lentil soup", PICKUP_CHECKOUT_MESSAGE)
    update_kunafa(**change)
    assert not client.send_message("yes").placed
    assert client.cart == ["1 × Lentil Soup"]
    assert client.send_message("yes").placed


@pytest.mark.parametrize("rules", [{"paused": True}, {"hours": "09:00-19:10"}])
def test_the_rules_are_checked_again_on_confirmation(client, update_shop, rules):
    send_messages(client, "a kunafa", PICKUP_CHECKOUT_MESSAGE)
    update_shop(**rules)
    assert not client.send_message("yes").placed
    assert client.cart == ["1 × Kunafa"]


def test_an_order_is_reduced_to_the_remaining_stock(client, application, restaurant):
    send_messages(client, "3 kunafa", PICKUP_CHECKOUT_MESSAGE)
    with application.begin_transaction() as unit:
        stock.set_count(unit, restaurant, "kunafa", 2)
    assert not client.send_message("yes").placed
    assert client.cart == ["2 × Kunafa"]
    assert client.send_message("yes").placed
    with application.begin_read() as unit:
        assert stock.get_counts(unit, restaurant) == {"kunafa": 0}


def test_no_stops_the_checkout_and_keeps_the_cart(client):
    send_messages(client, "a kunafa", PICKUP_CHECKOUT_MESSAGE, "no")
    assert not client.send_message("ok").placed
    assert client.cart == ["1 × Kunafa"]


def test_an_anonymous_customer_has_a_limit_on_open_orders(dialogue, restaurant):
    stranger = ChatClient(dialogue, "web:stranger", trusted=False)
    for _ in range(MAX_OPEN_ORDERS):
        stranger.place_order("a kunafa")
    assert not send_messages(stranger, "a kunafa", PICKUP_CHECKOUT_MESSAGE, "yes").placed
    assert f"{MAX_OPEN_ORDERS} open orders" in stranger.reply_text


@pytest.mark.parametrize("parts", [("4 Elm Avenue", "E1 7QX"), ("E1 7QX", "4 Elm Avenue")])
def test_a_street_and_its_postcode_may_be_separate_messages(
    client, application, update_shop, parts
):
    update_shop(delivery=(DeliveryZone(postcodes=("E1",)),))
    send_messages(client, "a kunafa, for delivery, name Noor, phone 020 7946 0123", *parts, "yes")
    assert list_stored_orders(application)[0].handover.address == "4 Elm Avenue, E1 7QX"


def test_the_earliest_time_is_still_valid_a_few_minutes_later(client, clock):
    send_messages(client, "a kunafa in 20 minutes", PICKUP_CHECKOUT_MESSAGE)
    assert "today at 19:20" in client.reply_text
    clock.advance(minutes=3)
    assert client.send_message("yes").placed


def test_details_are_acknowledged_while_the_cart_is_below_the_minimum(client, update_shop):
    update_shop(delivery=(DeliveryZone(minimum=1000),))
    send_messages(client, "a kunafa for delivery", "name Noor, phone 020 7946 0123")
    assert "Noted for your order: the name Noor and 020 7946 0123" in client.reply_text
    assert "£4.50 short" in client.reply_text


@pytest.mark.parametrize("name", ["Kofi", "salma", "Li Wei", "Basil"])
def test_a_name_is_not_taken_for_a_request(client, name):
    send_messages(client, "a kunafa", "checkout", name, "020 7946 0123")
    assert f"For {name.title()}," in client.reply_text
    assert client.cart == ["1 × Kunafa"]


def test_a_dish_is_not_taken_for_a_name(client):
    send_messages(client, "a kunafa", "checkout", "Shakshuka")
    assert client.cart == ["1 × Kunafa", "1 × Shakshuka"]


def test_bill_is_a_name_when_a_name_was_asked_for(client):
    send_messages(client, "a kunafa", "checkout", "Bill", "020 7946 0123")
    assert "For Bill" in client.reply_text


@pytest.mark.parametrize("opening", [("a kunafa", "checkout for pickup"), ("hello",)])
@pytest.mark.parametrize(
    "details", ["Noor, +44 20 7946 012", "name Noor, phone +44 7400 12345", "Noor +44 161 496 000"]
)
def test_an_invalid_phone_number_is_asked_for_again_and_the_name_is_kept(client, opening, details):
    for message in (*opening, details):
        client.send_message(message)
    assert "doesn't look like a valid phone number" in client.reply_text
    assert "What phone number" in client.reply_text
    for message in ("+44 20 7946 0123", "a lemonade", "checkout for pickup"):
        client.send_message(message)
    assert "Noor, +44 20 7946 0123" in client.reply_text


@pytest.mark.parametrize(
    "phrase",
    ["after maghrib", "for iftar", "next week", "at 25:00", "at 7:75pm", "in 2000 minutes"],
)
def test_an_unreadable_time_is_asked_for_instead_of_defaulting_to_now(client, phrase):
    client.send_message("a kunafa")
    client.send_message(f"pickup {phrase}, I'm Li, 020 7946 0123")
    assert f"couldn't read “{phrase}”" in client.reply_text
    assert not client.send_message("yes").placed
    client.send_message("9pm")
    assert "Pickup today at 21:00" in client.reply_text
