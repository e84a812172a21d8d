from dataclasses import replace

from playwright.sync_api import expect

from bot.cli.server.app import create_app
from restaurant.service import restaurants
from restaurant.service.auth import accounts
from tests.e2e.browser.test_chat_page import PHONE_OPTIONS, open_chat, press_button, send_text
from tests.e2e.browser.test_console import click_button
from tests.server import serve_app
from tests.support import list_stored_orders


def test_an_order_from_a_table_code_is_changed_by_staff_and_by_its_customer(
    application, settings, dialogue, restaurant, new_page
):
    with application.begin_transaction() as unit:
        restaurants.update_shop(unit, restaurant.id, lambda shop: replace(shop, table_count=12))
    staff, customer = new_page(**PHONE_OPTIONS), new_page(**PHONE_OPTIONS)
    with serve_app(create_app(application, settings, dialogue), settings) as address:
        staff.goto(address + accounts.create_demo_login_path(application))
        staff.goto(f"{address}/console/r/1/tables")
        link = staff.get_by_role("link", name="The QR code of table 5").get_attribute("href")
        open_chat(customer, link)
        for message in ("a kofta wrap and check out", "yes"):
            send_text(customer, message)

        staff.goto(f"{address}/console/r/1/orders/1/edit")
        staff.get_by_label("Dish to add").select_option(label="Grilled Sea Bass")
        click_button(staff, "Add the dish")
        staff.get_by_role("combobox", name="side").select_option(label="salad")
        staff.get_by_role("spinbutton", name="Kofta Wrap").fill("0")
        click_button(staff, "Send the change")
        expect(staff.get_by_text("Waiting for the customer to agree")).to_be_visible()
        expect(customer.get_by_role("log")).to_contain_text("contains or may contain fish")
        press_button(customer, "Accept the change")
        expect(staff.get_by_text("Waiting for the customer to agree")).to_be_hidden()
        click_button(staff, "Accept")
        expect(customer.get_by_role("log")).to_contain_text("has accepted order #1")

        send_text(customer, "add a lemonade")
        press_button(customer, "Ask them to change #1")
        staff.reload()
        click_button(staff, "Accept the change")
        expect(customer.get_by_text("has been changed")).to_have_count(2)
    [order] = list_stored_orders(application)
    assert (order.handover.table, order.bill.total, order.revision_number) == (5, 1800, 2)
