import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from bot.cli.server.app import create_app
from restaurant.ordering.geography import Location
from restaurant.ordering.orders import Status
from restaurant.ordering.shop import DeliveryZone
from restaurant.service import photos, restaurants
from tests.e2e.web.helpers import advance_order, get_order_lines
from tests.server import serve_app
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, make_dish

PHONE_OPTIONS = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
MARKUP_TEXT = "<img src=x onerror=alert(1)> & *Chips*"


@pytest.fixture
def site(application, settings, dialogue, restaurant):
    with serve_app(create_app(application, settings, dialogue), settings) as address:
        yield address


def open_chat(page, address):
    page.goto(address)
    expect(page.locator(".replies").first).to_be_visible()


def wait_for_reply(page):
    expect(page.locator(".sending")).to_have_count(0)


def submit_text(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    page.keyboard.press("Enter")


def send_text(page, text):
    submit_text(page, text)
    wait_for_reply(page)


def press_button(page, name):
    page.get_by_role("button", name=name).last.click()
    wait_for_reply(page)


def get_last_reply(page):
    return page.locator(".replies").last


def test_a_complete_order_from_the_menu_to_a_status_notice(page, site, application):
    open_chat(page, site)
    send_text(page, "show me the desserts")
    press_button(page, "Add Kunafa")
    send_text(page, "a kofta wrap with avocado")
    press_button(page, "One more Kunafa")
    expect(page.locator("#cart")).to_contain_text(re.compile("avocado.*Total£20.50"))
    page.locator("#cart").get_by_role("button", name="Checkout").click()
    send_text(page, "Noor")
    send_text(page, "+44 20 7946 0123")
    page.get_by_role("button", name="Confirm order").last.dblclick()

    expect(page.get_by_role("log")).to_contain_text("Order #1")
    expect(page.locator("#cart")).to_contain_text("Nothing on the cloth")
    assert get_order_lines(application) == [["2 × Kunafa", "1 × Kofta Wrap (avocado)"]]

    advance_order(application, 1, Status.ACCEPTED, minutes=25)
    expect(page.locator(".notice")).to_contain_text(["accepted"])
    page.goto("about:blank")
    advance_order(application, 1, Status.READY)
    open_chat(page, site)
    expect(page.locator(".notice")).to_contain_text(["accepted", "ready"])
    advance_order(application, 1, Status.COMPLETED)
    expect(get_last_reply(page)).to_contain_text("How was your meal?")
    expect(page.locator(".notice", has_text="accepted")).to_have_count(1)


def test_history_cart_and_votes_survive_a_reload_and_are_isolated_per_visitor(new_page, site):
    page, other_page = new_page(), new_page()
    open_chat(page, site)
    send_text(page, "two kunafa")
    press_button(page, "Suggest")
    up, down = (page.get_by_role("button", name=thumb).first for thumb in "👍👎")
    up.click()
    expect(up).to_have_attribute("aria-pressed", "true")
    down.click()
    expect(up).to_have_attribute("aria-pressed", "false")
    said = page.locator(".said p").all_inner_texts()

    page.reload()
    expect(page.locator(".said p")).to_have_text(said)
    expect(down).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#cart")).to_contain_text("£11.00")
    open_chat(other_page, site)
    expect(other_page.locator("body")).not_to_contain_text("Kunafa")


def test_erasure_clears_the_transcript(page, site):
    open_chat(page, site)
    send_text(page, "two kunafa")
    send_text(page, "forget me")
    press_button(page, "Yes, forget me")

    expect(get_last_reply(page)).to_contain_text("erased")
    expect(page.locator("body")).not_to_contain_text("kunafa", ignore_case=True)


def test_a_message_whose_response_was_lost_is_resent_and_applied_once(page, site):
    sent = []

    def drop_first_response(browser_side):
        server_side = browser_side.connect_to_server()

        def forward_to_server(packet):
            sent.extend([packet] * ("a kunafa" in packet))
            server_side.send(packet)

        def forward_to_browser(packet):
            if len(sent) == 1 and "Kunafa" in packet and '"exchanges"' not in packet:
                browser_side.close()
            else:
                browser_side.send(packet)

        browser_side.on_message(forward_to_server)
        server_side.on_message(forward_to_browser)

    page.route_web_socket(re.compile("socket.io"), drop_first_response)
    open_chat(page, site)
    send_text(page, "a kunafa")

    assert len(sent) == 2
    expect(page.locator(".said p")).to_have_text(["a kunafa"])
    expect(page.locator(".total")).to_contain_text("£5.50")


def test_queued_messages_are_sent_on_reconnection_unless_stale(
    page, application, settings, dialogue, restaurant
):
    with serve_app(create_app(application, settings, dialogue), settings) as site:
        open_chat(page, site)
    expect(page.get_by_role("status")).to_contain_text("Reconnecting")
    page.clock.set_system_time("2027-03-05T19:00:00Z")
    submit_text(page, "a shakshuka")
    page.clock.set_system_time("2027-03-05T20:00:00Z")
    submit_text(page, "a kunafa")

    port = int(site.rpartition(":")[2])
    with serve_app(create_app(application, settings, dialogue), settings, port):
        expect(page.locator("#cart h3")).to_have_text(["Kunafa"])
        expect(page.get_by_role("status")).to_be_empty()
        press_button(page, "Send again")
        expect(page.locator("#cart h3")).to_have_text(["Kunafa", "Shakshuka"])


def test_on_a_phone_the_cart_is_a_sheet_and_nothing_overflows(new_page, site):
    page = new_page(**PHONE_OPTIONS, color_scheme="dark")
    open_chat(page, site)
    send_text(page, "x" * 300)
    send_text(page, "show me the mains")
    press_button(page, "Add Lamb Tagine")
    assert page.locator("#scroller").evaluate("area => area.scrollWidth <= area.clientWidth")
    expect(page.locator("#cart")).to_be_hidden()

    press_button(page, "View cart")
    press_button(page, "One more Lamb Tagine")
    expect(page.get_by_role("dialog")).to_contain_text("Total£26.00")
    press_button(page, "One fewer Lamb Tagine")
    press_button(page, "Remove Lamb Tagine")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("button", name="View cart")).to_be_hidden()


def test_keyboard_focus_is_preserved_and_a_warning_is_an_alert(page, site):
    open_chat(page, site)
    expect(page.get_by_role("textbox", name="Message")).to_be_focused()
    expect(page.get_by_role("log")).to_have_attribute("aria-live", "polite")
    send_text(page, "I'm allergic to sesame")
    send_text(page, "a baba ghanoush")
    expect(page.get_by_role("alert").last).to_contain_text("sesame")

    for key in ("Tab", "Tab", "Tab", "Enter"):  # Past Send and Remove.
        page.keyboard.press(key)
    expect(page.locator(".total")).to_contain_text("£10.00")
    expect(page.get_by_role("button", name="One more Baba Ghanoush")).to_be_focused()


def test_a_link_opens_its_restaurant_whose_text_is_escaped(page, site, application):
    with application.begin_transaction() as unit:
        menu = replace(MENU, dishes=(make_dish(MARKUP_TEXT, 300, description=MARKUP_TEXT),))
        restaurants.create_restaurant(unit, "<b>Fish</b> Bar", menu)
    open_chat(page, f"{site}/?restaurant=<b>fish</b> bar")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Fish</b> Bar")
    page.get_by_role("navigation").get_by_role("button", name="Menu").click()
    press_button(page, "Add <img")

    expect(page.locator(".card h3").last).to_have_text(MARKUP_TEXT)
    expect(page.locator("#cart h3")).to_have_text(MARKUP_TEXT)
    expect(page.locator(".table :is(img, b)")).to_have_count(0)


def test_a_photo_replaces_the_placeholder_unless_it_is_missing(page, site, application):
    Image.new("RGB", (40, 30), "orange").save(jpeg := BytesIO(), "JPEG")
    with application.begin_transaction() as unit:
        stored = photos.store_photo(unit, jpeg.getvalue())
        dishes = (
            make_dish("Soup", 300, photo=stored),
            make_dish("Bread", 100, photo="deleted.jpg"),
        )
        restaurants.update_menu(unit, 1, lambda menu: replace(menu, dishes=dishes))
    open_chat(page, site)
    press_button(page, "Menu")

    expect(page.locator(".card", has_text="Soup").locator("img")).to_have_js_property(
        "naturalWidth", 40
    )
    expect(page.locator(".card img")).to_have_count(1)
    expect(page.locator(".card .plate")).to_have_count(2)


def test_a_shared_location_determines_whether_an_address_is_in_range(new_page, site, application):
    with application.begin_transaction() as unit:
        rules = {"delivery": (DeliveryZone(radius_km=3),), "location": Location(51.5, -0.1)}
        restaurants.update_shop(unit, 1, lambda shop: replace(shop, **rules))
    page = new_page(geolocation={"latitude": 51.51, "longitude": -0.1}, permissions=["geolocation"])
    open_chat(page, site)
    send_text(page, "a kunafa")
    send_text(page, PICKUP_CHECKOUT_MESSAGE.replace("for pickup", "for delivery to 9 Quince Row"))
    expect(page.get_by_role("button", name="Confirm order")).to_have_count(0)
    get_last_reply(page).get_by_role("button", name="location").click()

    expect(page.get_by_role("button", name="Confirm order")).to_be_visible()


def test_the_header_fits_a_narrow_screen(new_page, application, site):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "The Old Marrakesh Grill and Tea House", MENU)
    page = new_page(**PHONE_OPTIONS | {"viewport": {"width": 320, "height": 568}})
    open_chat(page, site)
    send_text(page, "The Old Marrakesh Grill and Tea House")
    send_text(page, "12 lamb tagines")
    expect(page.locator("#cart-open")).to_contain_text("156.00")

    for element in page.locator("header.cloth :is(h1, button):visible").all():
        expect(element).to_be_in_viewport(ratio=1)
        assert element.evaluate("element => element.scrollWidth <= element.clientWidth")


def test_the_page_starts_in_the_browser_language_and_follows_the_conversation(new_page, site):
    page = new_page(**PHONE_OPTIONS | {"viewport": {"width": 320, "height": 640}}, locale="fr-CA")
    root = page.locator("html")
    open_chat(page, site)
    expect(page.get_by_role("button", name="Envoyer")).to_be_visible()
    send_text(page, "I would like to order two kofta wraps with no onions")
    expect(root).to_have_attribute("lang", "en")

    page.get_by_role("combobox", name="Language").select_option("ar")
    expect(root).to_have_attribute("dir", "rtl")
    page.get_by_role("button", name="عرض السلة").click()
    expect(page.locator("#cart li bdi").first).to_have_text("Kofta Wrap")
    expect(page.locator("#cart li")).not_to_contain_text("no onions")
    page.reload()
    expect(root).to_have_attribute("lang", "ar")
    assert page.locator(".cloth").evaluate("header => header.scrollWidth") == 320
