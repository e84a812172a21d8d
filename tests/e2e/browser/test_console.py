import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bot.cli.server.app import create_app
from restaurant.ordering.orders import Status
from restaurant.service import menus, order_lifecycle, restaurants, support
from restaurant.service.auth import accounts
from restaurant.storage import customers, unmatched_messages
from tests.bot.console.helpers import PASSWORD, build_votes, create_console_app, insert_impressions
from tests.e2e.browser.test_chat_page import PHONE_OPTIONS, open_chat, press_button, send_text
from tests.server import serve_app
from tests.support import PICKUP_CHECKOUT_MESSAGE, list_stored_orders, store_order

SHEET = """\
Dish;Price;Section;Ingredients;Allergens
Chicken Tagine;£11,00;Mains;chicken, olives, lemon;none
Lentil Soup;£4,50;Starters;lentils, carrot;celery
Rice Pudding;£4,00;Desserts;rice, milk, sugar;milk
"""
COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
"""


@pytest.fixture
def open_console(application, settings, restaurant):
    """Opens a console page, logged in, on a server without the chat."""
    with serve_app(create_console_app(application, settings)) as address:

        def open_console(page, path):
            page.goto(address + accounts.create_demo_login_path(application))
            page.goto(f"{address}/console{path}")

        yield open_console


def click_button(page, name):
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).click()


def test_from_an_empty_installation_to_a_vote_in_the_report(
    application, settings, dialogue, new_page
):
    owner, customer = new_page(), new_page()
    with serve_app(create_app(application, settings, dialogue), settings) as address:
        owner.goto(address + accounts.create_setup_path(application))
        owner.get_by_label("Name").fill("Salma")
        for box in owner.get_by_label("Password").all():
            box.fill(PASSWORD)
        click_button(owner, "Create the owner")

        click_button(owner, "Upload a menu")
        owner.get_by_label("Restaurant's name").fill("Bayt Salma")
        sheet = {"name": "menu.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
        owner.get_by_label("Menu file").set_input_files(sheet)
        click_button(owner, "Preview")
        expect(owner.get_by_role("row", name="Lentil Soup")).to_contain_text("£4.50")
        click_button(owner, "Save this menu")
        chat = owner.get_by_role("link", name="Open the chat page").get_attribute("href")
        click_button(owner, "Open the order board")

        open_chat(customer, address + chat)
        send_text(customer, "recommend a dessert")
        press_button(customer, "👍 Rice Pudding")
        for message in ("two rice puddings", PICKUP_CHECKOUT_MESSAGE, "yes"):
            send_text(customer, message)

        new_orders = owner.get_by_role("region", name="New")
        expect(new_orders).to_contain_text(re.compile(r"2 ×\s+Rice Pudding"))
        click_button(owner, "Accept")
        expect(owner.get_by_role("region", name="Cooking")).to_contain_text("#1")
        expect(customer.get_by_role("log")).to_contain_text("accepted")

        click_button(owner, "Feedback")
        expect(owner.get_by_role("img", name="1 thumbs up and 0 down")).to_be_visible()
        row = owner.get_by_role("region", name="By dish").get_by_role("row", name="Rice Pudding")
        expect(row).to_contain_text("1 up, 0 down")
        expect(row).to_contain_text("£8.00")


def test_a_new_order_alerts_and_preserves_a_typed_reply(
    application, restaurant, open_console, page
):
    with application.begin_transaction() as unit:
        customer = customers.lock_customer(unit.tx, "web:asker", unit.now)
        request = support.open_request(unit, customer, restaurant.id, "person", "Hello?")
    page.add_init_script(COUNT_TONES)
    open_console(page, "/r/1/orders")
    click_button(page, "Turn the sound on")
    page.get_by_label("Reply").fill("One mom")
    before = page.evaluate("tones")

    with application.begin_transaction() as unit:
        store_order(unit, restaurant, allergies=("sesame",))
        support.add_customer_message(unit, request, "Anybody there?")
    expect(page).to_have_title(re.compile(r"^\(1\)"))
    assert page.evaluate("tones") > before
    expect(page.get_by_text("Anybody there?")).to_be_visible()
    expect(page.get_by_label("Reply")).to_have_value("One mom")

    click_button(page, "Send")
    expect(page.get_by_text("demo: One mom")).to_be_visible()
    expect(page.get_by_label("Reply")).to_have_value("")
    page.get_by_label("Allergy seen: sesame").check()
    click_button(page, "Accept")
    expect(page).to_have_title(re.compile("^Orders"))
    expect(page.get_by_role("button", name="Sound is on")).to_be_visible()


def store_orders(application, restaurant, count):
    with application.begin_transaction() as unit:
        for index in range(count):
            store_order(unit, restaurant, f"test:{index}")


def get_statuses(application):
    return [order.status for order in list_stored_orders(application)]


def get_center(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("moved_by", ["first tap", "another device"])
def test_a_tap_on_an_order_that_has_just_moved_is_ignored(
    application, restaurant, open_console, new_page, moved_by
):
    store_orders(application, restaurant, 2)
    page = new_page(**PHONE_OPTIONS)
    page.clock.install()
    # Pause first: advancing the clock during a poll times it out, and the notice moves the cards.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    open_console(page, "/r/1/orders")
    first_order = page.get_by_role("region", name="New").get_by_label("Order 1")
    position = get_center(first_order.get_by_role("button", name="Accept"))
    if moved_by == "first tap":
        page.touchscreen.tap(*position)
    else:
        with application.begin_transaction() as unit:
            order_lifecycle.change_status(unit, 1, Status.ACCEPTED, by="Idris")
        while first_order.count():
            page.clock.run_for(100)
    expect(first_order).to_have_count(0)
    page.touchscreen.tap(*get_center(page.get_by_role("button", name="Accept")))

    page.clock.resume()
    click_button(page, "Undo")
    expect(first_order).to_be_visible()
    assert get_statuses(application) == [Status.PLACED, Status.PLACED]


def test_a_double_tap_on_sold_out_does_not_restore_the_dish(open_console, page):
    page.clock.install()
    open_console(page, "/r/1/menu?find=kunafa")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    with page.expect_event("load"):
        click_button(page, "Mark sold out")
    methods = []
    page.on("request", lambda request: methods.append(request.method))
    page.mouse.click(*get_center(page.get_by_role("button", name="Back on")))
    page.reload()
    assert "POST" not in methods


def test_the_board_warns_when_polling_fails(application, restaurant, open_console, page):
    store_orders(application, restaurant, 8)
    open_console(page, "/r/1/orders")
    page.get_by_label("Order 8").scroll_into_view_if_needed()
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("New orders are not showing")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_rejected_form_preserves_its_input(open_console, page):
    open_console(page, "/r/1/dish?id=kunafa")
    page.get_by_label("Description", exact=True).fill("Warm, with pistachios")
    page.get_by_label("Price").fill("5.555")
    click_button(page, "Save the dish")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_label("Description", exact=True)).to_have_value("Warm, with pistachios")
    page.get_by_label("Price").fill("5.55")
    click_button(page, "Save the dish")
    expect(page.get_by_role("status")).to_have_text("Kunafa is saved.")


def test_no_page_is_wider_than_a_phone(application, restaurant, open_console, new_page):
    insert_impressions(
        application, build_votes(restaurant, "kunafa", up=3, down=9, reason="x" * 200)
    )
    insert_impressions(
        application, build_votes(restaurant, "x" * 80, up=1200, added=True, revenue=10**9)
    )
    with application.begin_transaction() as unit:
        restaurants.rename_restaurant(unit, restaurant.id, "The Original Olive Tree " * 3)
        for dish in restaurant.menu.dishes:
            long_name = f"{dish.name} with Saffron Rice, Grilled Vegetables and Garlic Sauce"
            menus.save_dish(unit, restaurant.id, replace(dish, name=long_name))
        unmatched_messages.add_miss(
            unit.tx, "web:1", restaurant.id, "not_on_menu", "x" * 200, unit.now
        )
        store_order(unit, restaurant, allergies=("tree nuts",))
    page = new_page(**PHONE_OPTIONS)
    open_console(page, "/r/1/start")
    paths = "orders orders/1 menu dish options?id=size upload feedback takings settings halal staff share"
    for path in [*paths.split(), "../../accounts"]:
        assert page.goto(re.sub("/r/1/.*", f"/r/1/{path}", page.url)).ok
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
