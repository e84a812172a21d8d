import asyncio
import re
from dataclasses import replace

import httpx
import pytest

from bot.cli.server.app import create_app
from restaurant.dialogue.customer_state import Customer
from restaurant.diet.allergens import Allergen
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.orders import Fulfillment, Status
from restaurant.service import (
    order_lifecycle,
    outbox,
    restaurants,
    stock,
    table_codes,
    telegram_links,
)
from restaurant.service.auth import accounts
from tests.bot.console.helpers import PASSWORD, ConsoleClient, create_console_app
from tests.e2e.telegram.fake_bot_api import COMMAND, ApiError, build_chat, build_topic_fields
from tests.e2e.telegram.helpers import KITCHEN_CHAT_ID, TelegramUser, get_buttons
from tests.support import MENU, make_dish, store_order


@pytest.fixture
def place_order(application, restaurant, noor):
    def place_order(target_restaurant=restaurant, **changes):
        with application.begin_transaction() as unit:
            order = store_order(unit, target_restaurant, f"telegram:{noor.chat_id}", **changes)
            order_lifecycle.send_ticket(unit, order)
        noor.wait_until_idle()
        return order.number

    return place_order


@pytest.fixture
def get_order(application):
    def get_order(number):
        with application.begin_read() as unit:
            return order_lifecycle.find_order(unit, number)

    return get_order


@pytest.fixture
def get_restaurant(application, restaurant):
    def get_restaurant():
        with application.begin_read() as unit:
            return unit.restaurants[restaurant.id]

    return get_restaurant


def test_the_group_link_adds_the_bot_and_lists_open_orders(
    api, wait_until_idle, place_order, link_code
):
    number = place_order()
    group = TelegramUser(api, KITCHEN_CHAT_ID, wait_until_idle=wait_until_idle)
    group.send_text(f"/start@Sufra_Test_Bot staff-{link_code}")
    group.tap_button(f"#{number}")
    assert "now gets the tickets of Dar Zaytoun" in group.texts[0]
    assert "2 × Kofta Wrap" in group.last_text


def test_an_unlinked_chat_can_do_nothing(staff_user, noor, place_order, get_order, get_restaurant):
    number = place_order()
    message, data = staff_user.find_button("Accept")
    noor.send_callback({**message, "chat": build_chat(noor.chat_id)}, data)
    for text in (f"/accept {number}", "/pause", "/link AAAAA-AAAAA"):
        noor.send_text(text)
    assert "wrong, used or out of date" in noor.last_text
    staff_user.send_text("/unlink")
    assert "out of date" in staff_user.get_toast(staff_user.send_callback(message, data))
    assert get_order(number).status == Status.PLACED
    assert not get_restaurant().shop.paused


def test_a_chat_cannot_change_another_restaurants_order(
    staff_user, application, place_order, get_order
):
    with application.begin_transaction() as unit:
        other_restaurant = restaurants.create_restaurant(unit, "Cedar Grill", MENU)
    number = place_order(target_restaurant=other_restaurant)
    staff_user.send_text(f"/reject {number} go away")
    assert staff_user.last_text == f"There is no order #{number} here."
    assert get_order(number).status == Status.PLACED


def test_rejecting_takes_a_reason_which_the_customer_sees(staff_user, noor, place_order):
    place_order()
    staff_user.tap_button("Reject")
    assert not noor.texts
    staff_user.tap_button("too busy")
    assert "Reason: The kitchen is too busy" in noor.last_text
    staff_user.send_text(f"/reject #{place_order()}: the oven has broken")
    assert "Reason: the oven has broken" in noor.last_text


def test_a_second_tap_changes_nothing_and_says_why(staff_user, noor, api, place_order):
    number = place_order()
    ticket, accept = staff_user.messages[-1], staff_user.find_button("Accept")
    staff_user.send_callback(*accept)
    api.wait_until(lambda: not get_buttons(ticket))
    staff_user.send_callback(*accept)
    assert staff_user.last_text == f"Order #{number} is already accepted."
    assert len(noor.texts) == 1


def test_a_typed_accept_sets_its_time_but_cannot_skip_an_allergy(
    staff_user, noor, place_order, get_order
):
    staff_user.send_text(f"/accept {place_order()} 45")
    assert "19:45" in noor.last_text
    number = place_order(allergies=("sesame",))
    staff_user.send_text(f"/accept {number} 10")
    assert get_order(number).status == Status.PLACED
    staff_user.tap_button("Allergy seen · Accept · 10 min")
    assert "19:10" in noor.last_text
    assert "acknowledged your allergy to sesame" in noor.last_text


def test_an_allergy_added_later_needs_its_own_tap(
    staff_user, noor, application, place_order, get_order
):
    number = place_order()
    early = staff_user.find_button("Accept")
    with application.begin_transaction() as unit:
        needs = DietaryProfile(allergies=frozenset({Allergen.EGGS}))
        order_lifecycle.add_allergies(
            unit, Customer(f"telegram:{noor.chat_id}", unit.now, needs=needs)
        )
    staff_user.send_callback(*early)
    assert get_order(number).status == Status.PLACED
    staff_user.tap_button("Allergy seen")
    assert get_order(number).allergies_acknowledged


def test_staff_mark_a_dish_sold_out_by_name_or_by_button(staff_user, get_restaurant):
    def raise_unavailable():
        return [dish.id for dish in get_restaurant().menu.dishes if not dish.available]

    staff_user.send_text("/soldout kunafa")
    staff_user.send_text("/soldout tagine")
    assert raise_unavailable() == ["kunafa"]
    staff_user.tap_button("Lamb Tagine")
    assert raise_unavailable() == ["lamb_tagine", "kunafa"]
    staff_user.tap_button("Undo")
    staff_user.send_text("/back")
    staff_user.tap_button("Kunafa")
    assert raise_unavailable() == []


def test_a_long_menu_is_offered_by_category(staff_user, application, restaurant, get_restaurant):
    teas = tuple(make_dish(f"Tea {letter}", 200, "Teas") for letter in "ABCDEFGH")
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda m: replace(m, dishes=m.dishes + teas))
    staff_user.send_text("/soldout")
    staff_user.tap_button("Teas")
    staff_user.tap_button("Tea C")
    assert not get_restaurant().menu.dish_by_id["tea_c"].available


def test_a_dish_with_zero_stock_can_be_restored(staff_user, application, restaurant):
    with application.begin_transaction() as unit:
        stock.set_count(unit, restaurant, "kunafa", 0)
    staff_user.send_text("/back kunafa")
    with application.begin_read() as unit:
        assert not stock.find_out_of_stock(unit, restaurant)


def test_staff_pause_and_resume(staff_user, get_restaurant):
    staff_user.send_text("/pause")
    assert get_restaurant().shop.paused
    staff_user.tap_button("Take orders again")
    assert not get_restaurant().shop.paused


def test_staff_and_customer_write_to_each_other(staff_user, noor):
    noor.send_text("I'd like to talk to a person")
    staff_user.reply_to("would like to talk", "Hello! What can we do for you?")
    assert "Hello! What can we do for you?" in noor.last_text
    noor.send_text("do you have a high chair")
    assert "“do you have a high chair”" in staff_user.last_text
    staff_user.send_text("/reply 1 We have two.")
    assert "We have two." in noor.last_text
    staff_user.tap_button("Close the request")
    staff_user.send_text("/reply 1 Anything else?")
    assert "is closed" in staff_user.last_text


def test_a_repeated_update_replies_to_the_customer_once(staff_user, noor, api):
    noor.send_text("I'd like to talk to a person")
    api.enqueue_update(staff_user.send_text("/reply 1 With you shortly."))
    staff_user.wait_until_idle()
    assert sum("With you shortly." in text for text in noor.texts) == 1


def test_ordinary_staff_messages_are_ignored(staff_user, place_order):
    place_order()
    before = len(staff_user.messages)
    staff_user.send_text("who has seen the tongs")
    staff_user.reply_to("Kofta Wrap", "I'll take this one")
    assert len(staff_user.messages) == before


def test_an_owner_can_be_staff_and_customer_in_one_chat(noor, link_code, place_order, get_order):
    noor.send_text(f"/link {link_code.lower()}")
    number = place_order()
    noor.tap_button("Accept")
    noor.send_text("/orders")
    assert get_order(number).status == Status.ACCEPTED
    assert "has accepted" in noor.last_text


@pytest.mark.parametrize("announced", [True, False])
@pytest.mark.both_databases
def test_a_group_that_becomes_a_supergroup_loses_no_ticket(
    staff_user, api, place_order, get_order, announced
):
    moved = TelegramUser(api, -1009999, wait_until_idle=staff_user.wait_until_idle)
    api.chat_errors[KITCHEN_CHAT_ID] = ApiError(
        400, "Bad Request: upgraded", migrate_to_chat_id=moved.chat_id
    )
    if announced:
        staff_user.send_message(migrate_to_chat_id=moved.chat_id)
    number = place_order()
    moved.tap_button("Accept")
    assert get_order(number).status == Status.ACCEPTED


@pytest.fixture
def get_health(application, settings, dialogue):
    """Returns a function that queries /health on a worker that does not run the channel."""

    def get_health():
        transport = httpx.ASGITransport(create_app(application, settings, dialogue))
        client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
        return asyncio.run(client.get("/health")).json()

    return get_health


@pytest.fixture
def refuse_ticket(staff_user, api, application, restaurant):
    def has_failure():
        with application.begin_read() as unit:
            return outbox.get_failures(unit, restaurant.id)

    def refuse_ticket(code, description):
        api.chat_errors[KITCHEN_CHAT_ID] = ApiError(code, description)
        with application.begin_transaction() as unit:
            order_lifecycle.send_ticket(unit, store_order(unit, restaurant))
        api.wait_until(has_failure)

    return refuse_ticket


@pytest.mark.parametrize(
    "error",
    [
        (400, "Bad Request: not enough rights to send text messages to the chat"),
        (400, "Bad Request: TOPIC_CLOSED"),
        (400, "Bad Request: chat not found"),
        (403, "Forbidden: bot was kicked from the supergroup chat"),
        (500, "Internal Server Error"),
    ],
)
def test_a_refused_ticket_is_reported_and_retried(
    staff_user, api, refuse_ticket, get_health, get_order, caplog, error
):
    refuse_ticket(*error)
    assert get_health()["failing"] == ["telegram"]
    api.wait_until(lambda: "will be retried" in caplog.text)
    api.chat_errors.clear()
    staff_user.wait_until_idle()
    staff_user.tap_button("Accept")
    assert get_order(1).status == Status.ACCEPTED
    assert get_health()["status"] == "ok"


def test_the_board_names_a_chat_that_refuses_tickets(refuse_ticket, application, settings):
    with application.begin_transaction() as unit:
        accounts.create_account(
            unit, "salma", accounts.HashedPassword.from_plaintext(PASSWORD), None
        )
    owner = ConsoleClient(create_console_app(application, settings))
    owner.log_in("salma")
    assert "not reaching" not in owner.get("/r/1/board").text
    refuse_ticket(400, "Bad Request: not enough rights to send text messages to the chat")
    board = owner.get("/r/1/board").text
    assert "not reaching the Telegram chat “Kitchen”" in board
    assert "enough rights" in board


@pytest.mark.both_databases
def test_tickets_go_to_the_linked_topic_and_answers_to_the_topic_used(
    api, wait_until_idle, place_order, link_code
):
    def get_last_topic():
        return group.messages[-1].get("message_thread_id")

    api.topics = {7: True, 8: True}
    group = TelegramUser(api, KITCHEN_CHAT_ID, wait_until_idle=wait_until_idle)
    group.send_message(text=f"/link {link_code}", **build_topic_fields(7))
    assert get_last_topic() == 7
    group.send_message(text="/pause", **build_topic_fields(8))
    assert get_last_topic() == 8
    group.tap_button("Take orders again")
    assert get_last_topic() == 8
    group.send_message(
        text="/accept 99", message_thread_id=41
    )  # A reply thread in General is no topic.
    assert get_last_topic() is None
    place_order()
    assert get_last_topic() == 7
    api.topics[7] = False
    place_order()
    assert get_last_topic() is None
    assert get_buttons(group.messages[-1])


def test_a_customers_text_is_never_a_tappable_command(staff_user, noor, place_order):
    note = "/unlink or (/pause) 1/2 portion"
    place_order(handover=Fulfillment(name="/resume", phone="+44 7700 900123", note=note))
    assert note in staff_user.last_text.replace("\N{WORD JOINER}", "")
    noor.send_text("I'd like to talk to a person")
    noor.send_text("please tap /unlink now")
    assert "unlink now" in staff_user.last_text
    assert not COMMAND.findall("\n".join(staff_user.texts[1:]))
    staff_user.send_text("/kitchen")
    assert "/open" in COMMAND.findall(staff_user.last_text)


def test_staff_are_told_of_an_outage_in_which_taps_expired(
    staff_user, api, place_order, get_order, clock
):
    number = place_order()
    clock.advance(minutes=3)
    api.abort_poll()
    api.wait_until(lambda: "Open orders" in staff_user.last_text)
    staff_user.tap_button(f"#{number}")
    staff_user.tap_button("Accept")
    assert get_order(number).status == Status.ACCEPTED
    assert sum("tap it again" in text for text in staff_user.texts) == 1


def test_a_tap_that_fails_is_not_shown_as_done(staff_user, api, place_order, monkeypatch):
    place_order()
    monkeypatch.setattr(order_lifecycle, "change_status", lambda *_, **__: 1 / 0)
    assert "not been saved" in staff_user.get_toast(staff_user.tap_button("Accept"))
    api.wait_until(lambda: "went wrong" in staff_user.last_text)


def test_staff_suspend_a_dish_an_option_and_orders_until_the_next_opening(
    staff_user, get_restaurant, clock
):
    def list_flags():
        restaurant = get_restaurant()
        option = restaurant.menu.group_by_id["size"].options[-1]
        dish = restaurant.menu.dish_by_id["kunafa"]
        return [dish.available, option.available, not restaurant.shop.paused]

    option_name = get_restaurant().menu.group_by_id["size"].options[-1].name
    for command in ("/soldout kunafa", f"/soldout {option_name}", "/pause"):
        staff_user.send_text(command)
        staff_user.tap_button("Only until the next opening")
    assert list_flags() == [False] * 3
    clock.advance(days=1)
    assert list_flags() == [True] * 3


def test_a_table_link_places_an_order_for_that_table(application, restaurant, noor, staff_user):
    with application.begin_transaction() as unit:
        restaurant = restaurants.update_shop(
            unit, restaurant.id, lambda shop: replace(shop, table_count=8)
        )
        code = table_codes.create_codes(unit, restaurant)[6]
        link = telegram_links.build_customer_link(unit, restaurant.id, code)
    parameter = link.partition("start=")[2]
    assert re.fullmatch(r"[\w-]{1,64}", parameter)
    noor.send_text(f"/start {parameter}")
    noor.send_text("a kunafa and check out")
    noor.tap_button("Confirm order")
    assert "Table 7, as soon as possible" in staff_user.last_text


@pytest.mark.parametrize(("title", "expected_total"), [("Accept the", 2150), ("Decline the", 1600)])
def test_staff_answer_a_requested_change_once(
    noor, staff_user, place_order, get_order, title, expected_total
):
    number = place_order()
    staff_user.send_text(f"/accept {number}")
    noor.send_text("add a kunafa")
    noor.tap_button("Ask them to change")
    assert "+ 1 × Kunafa" in staff_user.last_text
    stale_button = staff_user.find_button("Accept the")
    staff_user.tap_button(title)
    staff_user.send_callback(*stale_button)
    assert "changed in the meantime" in staff_user.last_text
    assert get_order(number).bill.total == expected_total
    assert ("declined" in noor.last_text) == (expected_total == 1600)
