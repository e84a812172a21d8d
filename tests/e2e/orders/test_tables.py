from dataclasses import replace

import pytest

from restaurant.messages import SerializedCommand
from restaurant.ordering.orders import Status
from restaurant.service import restaurants, table_codes
from restaurant.service.reports import revenue
from tests.support import PICKUP_CHECKOUT_MESSAGE


@pytest.fixture(autouse=True)
def table_code(kitchen_driver, restaurant):
    """The code of table 5."""
    restaurant = kitchen_driver.call_service(
        restaurants.update_shop, restaurant.id, lambda shop: replace(shop, table_count=8)
    )
    return kitchen_driver.call_service(table_codes.create_codes, restaurant)[4]


def open_link(client, code):
    client.send_message(press=SerializedCommand("greet"), restaurant="1", table=code)


def order_at_table(client, code):
    open_link(client, code)
    client.send_message("a kunafa and check out")
    assert "Table 5, as soon as" in client.reply_text
    return client.send_message("yes").placed


def test_an_order_carries_its_table_and_needs_no_contact_details(
    client, table_code, kitchen_driver
):
    order = kitchen_driver.advance_order(
        order_at_table(client, table_code), Status.ACCEPTED, Status.READY
    )
    assert (order.handover.table, order.handover.phone) == (5, "")
    assert "Table 5, as soon as possible" in kitchen_driver.staff_messages[0]
    assert "on its way to you" in kitchen_driver.get_messages()[-1]
    assert "table 5" in kitchen_driver.call_service(
        revenue.build_export_row, order, kitchen_driver.restaurant
    )


@pytest.mark.parametrize(("answer", "expected"), [("yes", "Table 5,"), ("no", "phone number")])
def test_the_next_order_asks_about_the_table(client, table_code, answer, expected):
    order_at_table(client, table_code)
    client.send_message("2 turkish coffees and check out")
    assert "Is this order for table 5?" in client.reply_text
    client.send_message(answer)
    assert expected in client.reply_text


@pytest.mark.parametrize(("minutes", "is_asked"), [(45, True), (200, False)])
def test_an_unused_scan_expires(client, table_code, clock, minutes, is_asked):
    open_link(client, table_code)
    clock.advance(minutes=minutes)
    client.send_message("a kunafa and check out")
    assert "Table 5," not in client.reply_text
    assert ("for table 5?" in client.reply_text) is is_asked


def test_pickup_replaces_the_table(client, table_code, kitchen_driver):
    open_link(client, table_code)
    client.send_message("a kunafa")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert kitchen_driver.get_order(client.send_message("yes").placed).handover.table is None


@pytest.mark.parametrize("table", [None, "5", "5-", "5-é", "6-{signature}", "9-{signature}"])
def test_a_link_without_a_valid_table_clears_the_table(client, table_code, table):
    open_link(client, table_code)
    open_link(client, table and table.format(signature=table_code.partition("-")[2]))
    assert ("can't tell which table" in client.reply_text) is bool(table)
    client.send_message("a kunafa and check out")
    assert "phone number" in client.reply_text


def test_a_revoked_code_is_refused(client, table_code, kitchen_driver, restaurant):
    kitchen_driver.call_service(table_codes.revoke_codes, restaurant)
    kitchen_driver.call_service(table_codes.create_codes, restaurant)
    open_link(client, table_code)
    assert "can't tell which table" in client.reply_text
