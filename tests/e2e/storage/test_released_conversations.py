"""Conversations and buttons stored by version 0.1.0 keep their behaviour."""

import json
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.cli.bootstrap import open_application
from bot.settings import Settings
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, support, transcript
from restaurant.service.staff import commands, linked_chats
from restaurant.service.staff.order_handlers import StaffChatContext
from restaurant.storage import customers, impressions, orders, place_ratings, taste_profiles
from tests.restaurant.storage.released import RELEASED, load_sqlite_dump
from tests.support import ChatClient, list_stored_orders

PAYLOADS = json.loads((RELEASED / "payloads.json").read_bytes())
KUNAFA, SOUP = "1 × Kunafa", "1 × Lentil Soup"

# The postcondition of each button, by the name of its customer.
CUSTOMER_EFFECTS = {
    "show_menu": lambda s: "Desserts" in s.text,
    "show_category": lambda s: s.cards == ["Kunafa", "Rice Pudding"],
    "show_cart": lambda s: KUNAFA in s.text,
    "show_restaurants": lambda s: "Roma Pizza" in s.cards,
    "show_restaurants_page": lambda s: s.cards == ["Stall 7"],
    "choose_restaurant": lambda s: s.answer.restaurant == "Roma Pizza",
    "switch_restaurant": lambda s: (s.answer.restaurant, s.cart) == ("Roma Pizza", []),
    "switch_and_add": lambda s: s.cart == [KUNAFA],
    "switch_and_reorder": lambda s: s.cart == [KUNAFA],
    "add_dish": lambda s: s.cart == [KUNAFA],
    "add_quantity": lambda s: s.cart == ["1 × Lemonade", "2 × Lamb Tagine"],
    "add_options": lambda s: s.cart == ["1 × Kofta Wrap (avocado)"],
    "show_dish": lambda s: s.cards == ["Kofta Wrap (avocado)"] and not s.cart,
    "pick_dish": lambda s: s.cart == ["3 × Lamb Tagine"],
    "pick_option": lambda s: s.cart == ["2 × Grilled Sea Bass (salad)"],
    "leave_out": lambda s: "tagine" in s.text and "Lamb Tagine" not in s.text and len(s.cart) == 3,
    "set_option": lambda s: s.cart == ["1 × Fries (garlic sauce)"],
    "order_text": lambda s: s.cart == ["1 × Kofta Wrap (no onions)"],
    "order_party": lambda s: s.cart == ["3 × Kunafa"],
    "order_line": lambda s: s.cart == ["1 × Kofta Wrap", SOUP, "1 × Chicken Tagine"],
    "undo_change": lambda s: s.cart == [KUNAFA, SOUP],
    "empty_cart": lambda s: s.cart == [],
    "checkout": lambda s: "Confirm order" in s.buttons,
    "give_delivered": lambda s: s.answer.bill.delivery_fee == 200,
    "give_name": lambda s: s.customer.contact.name == "Zubaydah",
    "give_address": lambda s: s.customer.contact.address == "Mill Lane",
    "give_time": lambda s: "Confirm order" in s.buttons and "tomorrow" not in s.text,
    "drop_note": lambda s: "Confirm order" in s.buttons and "gift" not in s.text,
    # The fingerprint covers more fields now, so an unconfirmed summary is shown again.
    "confirm_order": lambda s: KUNAFA in s.text and "Confirm order" in s.buttons and not s.statuses,
    "deny": lambda s: (s.cart, s.statuses, s.answer.intent) == ([KUNAFA], [], "deny"),
    "order_status": lambda s: "#1" in s.text and KUNAFA in s.text,
    "order_details": lambda s: SOUP in s.text and KUNAFA not in s.text,
    "cancel_order": lambda s: s.statuses == [Status.PLACED] and "cancel" in s.text,
    "cancel_sure": lambda s: s.statuses == [Status.CANCELLED],
    "cancel_keep": lambda s: s.statuses == [Status.PLACED] and not s.buttons,
    "cancel_cart": lambda s: s.cart == [],
    "staff": lambda s: [request.kind for request in s.requests] == ["person"],
    "staff_words": lambda s: "song about the moon" in s.requests[0].messages[0].text,
    "staff_order": lambda s: s.requests[0].order_number == 8,
    "staff_change": lambda s: "lentil soup" in s.requests[0].messages[0].text,
    "staff_request": lambda s: "staff" in s.text and len(s.requests) == 1,
    "emergency": lambda s: s.answer.intent == "emergency" and s.answer.replies[0].urgent,
    "forget_sure": lambda s: not (s.customer and s.customer.needs.allergy_names),
    "forget_keep": lambda s: s.customer.needs.allergy_names == ("kiwi",) and not s.buttons,
    "ask_allergens": lambda s: "gluten" in s.text and "Roast Carrots" in s.cards,
    "ask_halal": lambda s: "Lentil Soup" in s.cards and "Lamb Tagine" not in s.cards,
    "keep_allergies": lambda s: s.customer.needs.allergy_names == ("sesame",),
    "remove_allergy": lambda s: s.customer.needs.allergy_names == ("kiwi",),
    "start_diet": lambda s: s.customer.needs.vegan,
    "stop_diet": lambda s: not s.customer.needs.vegan,
    "accept_food": lambda s: not s.customer.needs.avoided,
    "recommend": lambda s: s.answer.suggested,
    "recommend_more": lambda s: s.cards and "Kunafa" not in s.cards,
    "recommend_tastes": lambda s: s.palate.stated_tastes == ("sweet",),
    "recommend_cheaper": lambda s: s.cards and not any("Tagine" in card for card in s.cards),
    "forget_tastes": lambda s: not s.palate.thumbs,
    "feedback": lambda s: s.palate.thumbs == {"lamb_tagine": 1},
    "vote": lambda s: s.palate.thumbs == {"kunafa": 1},
    "vote_reason": lambda s: len(s.reasons) == 1,
    "rate_place": lambda s: "Quince" in s.text and len(s.buttons) == 5,
    "rate_stars": lambda s: s.ratings == [4],
    "order_levels": lambda s: s.levels[0] == "self_certified",
    "find_places": lambda s: s.cards == ["Medlar"],
}
STAFF_EFFECTS = {
    "desk_accept": lambda s: s.orders[11].status == "accepted" and s.orders[11].promised_at,
    "desk_call_off": lambda s: s.orders[11].status == "placed" and "/reject 11" in s.text,
    "desk_reject": lambda s: s.orders[11].status == "rejected",
    "desk_ready": lambda s: s.orders[12].status == "ready",
    "desk_cancel": lambda s: s.orders[12].status == "cancelled",
    "desk_close": lambda s: s.request_ids == [1],
    "desk_acknowledge": lambda s: s.orders[13].allergies_acknowledged,
    "desk_request": lambda s: "talk to a person" in s.text,
    "desk_ticket": lambda s: "#13" in s.text and "KIWI" in s.text,
    "desk_category": lambda s: s.buttons == ["Kunafa", "Rice Pudding"],
    "desk_mark": lambda s: not s.restaurant.menu.dish_by_id["lamb_tagine"].available,
    "desk_resume": lambda s: not s.restaurant.shop.paused,
}


@pytest.fixture(scope="module")
def migrated_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("migrated")
    load_sqlite_dump("conversations.sql", home / "sufra.db")
    open_application(Settings(home)).database.close()
    return home


@pytest.fixture
def application(migrated_home, settings, clock):
    shutil.copytree(migrated_home, settings.home)
    application = open_application(settings, clock)
    with closing(application.database):
        yield application


def list_button_titles(replies):
    return [button.title for reply in replies for button in reply.buttons]


def read_customer_state(unit, client):
    tx, answer = unit.tx, client.results[-1]
    shown = impressions.impressions
    rows = tx.execute(shown.select().where(shown.c.customer_id == client.id))
    return SimpleNamespace(
        answer=answer,
        text=client.reply_text,
        cart=client.cart,
        cards=[card.title for reply in answer.replies for card in reply.cards],
        buttons=list_button_titles(answer.replies),
        customer=customers.find_customer(tx, client.id),
        statuses=[order.status for order in orders.list_recent_orders(tx, client.id, 5)],
        requests=support.list_customer_requests(unit, client.id),
        palate=taste_profiles.load_profile(tx, client.id, 1),
        reasons=[row.reason for row in rows if row.reason],
        ratings=[opinion.rating for opinion in place_ratings.list_customer_ratings(tx, client.id)],
        levels=place_ratings.get_level_order(tx, client.id),
    )


def test_every_stored_button_has_an_expected_effect():
    assert CUSTOMER_EFFECTS.keys() | STAFF_EFFECTS.keys() == PAYLOADS.keys()


@pytest.mark.parametrize("name", CUSTOMER_EFFECTS)
def test_a_released_customer_button_has_its_effect(name, dialogue, application):
    client = ChatClient(dialogue, f"test:{name}")
    assert client.send_message(PAYLOADS[name]).intent not in ("stale_button", "failed")
    with application.begin_read() as unit:
        assert CUSTOMER_EFFECTS[name](read_customer_state(unit, client)), client.reply_text


@pytest.mark.parametrize("name", STAFF_EFFECTS)
def test_a_released_staff_button_has_its_effect(name, application):
    chat_id = "telegram:staff:-2" if name == "desk_resume" else "telegram:staff:-1"
    with application.begin_transaction() as unit:
        chat = linked_chats.find_chat(unit, chat_id)
        press = transcript.find_button(unit, chat_id, PAYLOADS[name]).press
        commands.BUTTONS[press.intent](StaffChatContext(unit, chat, "Idris"), **press.arguments)
    with application.begin_read() as unit:
        replies = transcript.list_exchanges(unit, chat_id, 1)[0].replies
        state = SimpleNamespace(
            text=replies[0].text,
            buttons=list_button_titles(replies),
            orders={number: order_lifecycle.find_order(unit, number) for number in (11, 12, 13)},
            request_ids=[request.id for request in support.list_open_requests(unit, 1)],
            restaurant=unit.restaurants[chat.restaurant_id],
        )
    assert STAFF_EFFECTS[name](state), state.text


def test_released_pending_drafts_are_still_clarified(dialogue):
    client = ChatClient(dialogue, "test:held_dishes")
    client.send_message("lamb")
    client.send_message("salad")
    assert client.cart == [KUNAFA, "3 × Lamb Tagine", "2 × Grilled Sea Bass (salad)"]


def test_released_checkout_details_reach_the_order(dialogue, application):
    client = ChatClient(dialogue, "test:checkout_details")
    client.send_message("12 Mill Lane, E1 6AN")
    assert client.send_message("yes").placed, client.reply_text
    handover = list_stored_orders(application)[-1].handover
    assert (handover.delivered, handover.name, handover.payment) == (True, "Noor", "card")
    assert (handover.wanted_at.hour, handover.note) == (21, "it's a gift")


def test_a_released_summary_can_be_confirmed_by_typing(dialogue, application):
    client = ChatClient(dialogue, "test:summary")
    assert (
        client.send_message("yes").placed or client.send_message("yes").placed
    )  # The summary may be shown again.
    assert [line.label for line in list_stored_orders(application)[-1].bill.lines] == [KUNAFA]


@pytest.mark.parametrize(
    ("name", "answer", "expected"),
    [
        ("give_name", "yes", "Zubaydah"),
        ("give_address", "yes", "Mill Lane"),
        ("give_time", "7pm", "tomorrow at 19:00"),
    ],
)
def test_a_released_detail_question_can_be_answered_by_typing(dialogue, name, answer, expected):
    client = ChatClient(dialogue, f"test:{name}")
    client.send_message(answer)
    assert expected in client.reply_text
