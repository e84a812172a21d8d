from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.channels.telegram.rendering import CHECK_MARK
from restaurant.ordering.shop import DeliveryZone
from restaurant.service import menus, order_lifecycle, photos, restaurants, telegram_links
from restaurant.storage import customers
from tests.e2e.telegram.fake_bot_api import build_chat
from tests.e2e.telegram.helpers import TelegramUser, get_buttons
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, make_dish

FILE = {"file_id": "f", "file_unique_id": "u"}
PICTURE = {**FILE, "width": 9, "height": 9}


def get_cart(application, user):
    with application.begin_read() as unit:
        lines = customers.find_customer(unit.tx, f"telegram:{user.chat_id}").cart.lines
    return [(line.dish_id, line.quantity) for line in lines]


def list_orders(application, restaurant):
    with application.begin_read() as unit:
        return order_lifecycle.list_open_orders(unit, restaurant.id)


def test_every_listed_command_is_answered(noor, api):
    noor.send_text("2 kofta wraps")
    expected = {
        "menu": "Mains",
        "cart": "2 × Kofta Wrap",
        "orders": "hasn't been ordered",
        "language": "Which language",
        "help": "what I can do",
        "forget": "can't be undone",
    }
    listed = api.wait_until(lambda: api.get_calls("setMyCommands"))[0]["commands"]
    assert [command["command"] for command in listed] == list(expected)
    for command, words in expected.items():
        noor.send_text(f"/{command}")
        assert words in str(noor.messages[-1])


def test_a_typed_intent_is_only_an_unknown_command(noor, application, restaurant):
    for text in ("2 kofta wraps", PICKUP_CHECKOUT_MESSAGE, '/confirm_order{"cart_version": 2}'):
        noor.send_text(text)
    assert not list_orders(application, restaurant)


def test_the_deep_link_opens_its_restaurant(noor, api, application):
    with application.begin_transaction() as unit:
        second = restaurants.create_restaurant(unit, "Cedar Grill", MENU)

    def link():
        with application.begin_read() as unit:
            return telegram_links.build_customer_link(unit, second.id)

    address, _, payload = api.wait_until(link).partition("?start=")
    noor.send_text(f"/start {payload}")
    assert address == "https://t.me/sufra_test_bot"
    assert "Welcome to Cedar Grill" in noor.last_text


@pytest.mark.parametrize("name", ["Chef_s *Hot* <Wings> & Rice", "매콤한닭갈비와치즈볶" * 4])
def test_a_name_with_special_characters_is_preserved_and_its_button_works(
    noor, application, restaurant, name
):
    only = replace(make_dish(name, 900), id="special")
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, dishes=(only,)))
    noor.send_text("/menu")
    assert name in noor.last_text
    noor.tap_button(name)
    assert get_cart(application, noor) == [("special", 1)]


def test_photos_are_uploaded_once_and_then_sent_by_id(noor, application, restaurant):
    with application.begin_transaction() as unit:
        for dish_id, colour in (("kunafa", "orange"), ("rice_pudding", "white")):
            Image.new("RGB", (9, 9), colour).save(file := BytesIO(), "JPEG")
            dish_with_photo = replace(
                MENU.dish_by_id[dish_id], photo=photos.store_photo(unit, file.getvalue())
            )
            menus.save_dish(unit, restaurant.id, dish_with_photo)
    noor.send_text("show me the desserts")
    noor.send_text("show me the desserts")
    sent = [(m["caption"], m["uploaded"]) for m in noor.messages if "photo" in m]
    assert sent == [(name, new) for new in (True, False) for name in ("Kunafa", "Rice Pudding")]


def test_a_number_and_a_location_can_be_shared_by_button(noor, application, restaurant):
    nearby = {"pickup": False, "delivery": (DeliveryZone(radius_km=3),), "location": (51.5, -0.1)}
    with application.begin_transaction() as unit:
        restaurants.update_shop(unit, restaurant.id, lambda shop: replace(shop, **nearby))
    noor.send_text("2 kofta wraps")
    noor.send_text("checkout, my name is Noor, deliver to 14 Orchard Road")
    shared = {
        "request_contact": {
            "contact": {"phone_number": "442079460123", "first_name": "N", "user_id": noor.chat_id}
        },
        "request_location": {"location": {"latitude": 51.51, "longitude": -0.1}},
    }
    for _ in range(2):
        (button,) = noor.messages[-1]["markup"]["keyboard"][0]
        noor.send_message(**next(shared[kind] for kind in shared if button.get(kind)))
    noor.tap_button("Confirm")
    (order,) = list_orders(application, restaurant)
    assert order.handover.phone.replace(" ", "") == "+442079460123"
    assert order.handover.location == (51.51, -0.1)


def test_a_thumb_shows_the_vote_and_can_be_changed(noor, api):
    noor.send_text("recommend something sweet")
    suggestions = noor.messages[-1]

    def get_marked_titles():
        return [b["text"][2] for b in get_buttons(suggestions) if b["text"].startswith(CHECK_MARK)]

    for thumb in "👍👎":
        data = next(b["callback_data"] for b in get_buttons(suggestions) if thumb in b["text"])
        noor.send_callback({**suggestions, "reply_markup": suggestions["markup"]}, data)
        api.wait_until(lambda thumb=thumb: get_marked_titles() == [thumb])


def test_a_repeated_or_edited_update_orders_nothing_twice(noor, api, application):
    update = noor.send_text("2 kofta wraps")
    api.wait_until(lambda: "offset" in api.get_calls("getUpdates")[-1])
    api.enqueue_update(update)
    noor.push_update(edited_message={**update["message"], "text": "3 kofta wraps"})
    assert get_cart(application, noor) == [("kofta_wrap", 2)]
    assert len(noor.texts) == 2
    assert "only act on new messages" in noor.last_text


def test_a_double_tap_on_confirm_makes_one_order(noor, api, application, restaurant):
    noor.send_text("2 kofta wraps")
    noor.send_text(PICKUP_CHECKOUT_MESSAGE)
    with api.changed:
        taps = [TelegramUser(api).tap_button("Confirm") for _ in range(2)]
    noor.wait_until_idle()
    assert [noor.get_toast(tap) for tap in taps] == ["", ""]
    assert len(list_orders(application, restaurant)) == 1


def test_a_foreign_or_unknown_button_is_reported_as_stale(noor, api, application):
    noor.send_text("show me the desserts")
    message, data = noor.find_button("Kunafa")
    other = TelegramUser(api, 777, wait_until_idle=noor.wait_until_idle)
    assert "out of date" in other.get_toast(
        other.send_callback({**message, "chat": build_chat(777)}, data)
    )
    assert "out of date" in noor.get_toast(noor.send_callback(message, "2 kofta wraps"))
    assert get_cart(application, noor) == get_cart(application, other) == []


def test_stickers_voice_and_albums_get_one_reply_each(noor):
    kind = {"type": "regular", "is_animated": False, "is_video": False}
    noor.send_message(sticker={**PICTURE, **kind})
    noor.send_message(voice={**FILE, "duration": 3})
    for _ in range(3):
        noor.send_message(photo=[PICTURE], media_group_id="album")
    assert len(noor.texts) == 3
    assert all("please type" in text for text in noor.texts)


def test_a_group_chat_cannot_order(api, polling, wait_until_idle, application):
    group = TelegramUser(api, -55, wait_until_idle=wait_until_idle)
    for text in ("2 kofta wraps", "/menu@another_bot", "/weather", "/menu"):
        group.send_text(text)
    assert group.texts == ["I take orders in a private chat, so that your details stay yours."]
    with application.begin_read() as unit:
        assert customers.find_customer(unit.tx, "telegram:-55") is None


def test_a_rejected_message_is_answered_although_nothing_is_stored(noor, api):
    noor.send_text("wrap " * 500)
    assert "2,000" in api.wait_until(lambda: noor.texts)[0].replace("2000", "2,000")


def test_a_malformed_update_blocks_no_other(noor, api):
    with api.changed:
        api.push_update(message={"text": "no id, date or chat"})
        api.push_update(callback_query=["not even an object"])
        api.push_update(some_future_kind={})
        TelegramUser(api).send_text("/start")
    noor.wait_until_idle()
    assert "Welcome" in noor.last_text


def test_an_expired_yes_requires_a_new_confirmation(noor, clock, application, restaurant):
    clock.advance(hours=3)
    for message in ("2 kofta wraps", PICKUP_CHECKOUT_MESSAGE, "yes"):
        noor.send_text(message)
    assert "only just reached me" in noor.last_text
    assert not list_orders(application, restaurant)
    noor.send_message(text="yes", date=int(clock.now.timestamp()))
    assert len(list_orders(application, restaurant)) == 1


def test_a_tap_and_a_yes_queued_together_place_no_order(noor, clock, application, restaurant):
    noor.send_text("2 kofta wraps")
    noor.send_text(PICKUP_CHECKOUT_MESSAGE)
    clock.advance(hours=1)
    noor.tap_button("Confirm")
    noor.send_text("yes")
    assert not list_orders(application, restaurant)


def test_an_emergency_is_answered_during_a_flood(noor, api):
    with api.changed:
        for _ in range(5):
            api.push_update(message=noor.build_message(text="x" * 2001))
        api.push_update(message=noor.build_message(text="my throat is swelling " + "x" * 2001))
    api.wait_until(lambda: any("emergency" in text.lower() for text in noor.texts), seconds=20)


def test_a_conversation_starts_in_the_language_of_the_client(noor):
    sender = {"from": noor.user | {"language_code": "fr-BE"}}
    noor.send_message(text="/start", **sender)
    assert "vous souhaite la bienvenue" in noor.last_text
    noor.send_message(photo=[PICTURE], **sender)
    assert "Je ne peux ni regarder" in noor.last_text
