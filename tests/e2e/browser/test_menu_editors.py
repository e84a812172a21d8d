import pytest
from playwright.sync_api import expect

from restaurant.ordering.pricing import price_line
from restaurant.service.auth import accounts
from tests.bot.console.helpers import create_console_app
from tests.e2e.browser.test_chat_page import PHONE_OPTIONS
from tests.e2e.browser.test_console import click_button
from tests.fixtures.deals import make_choice, make_line
from tests.server import serve_app


@pytest.fixture
def menu_page(application, settings, deal_restaurant, new_page):
    page = new_page(**PHONE_OPTIONS)
    with serve_app(create_console_app(application, settings)) as address:
        page.goto(address + accounts.create_demo_login_path(application))
        page.goto(f"{address}/console/r/{deal_restaurant.id}/menu")
        yield page


def save_form(page, button_name):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    with page.expect_navigation():
        click_button(page, button_name)


def test_a_deal_is_built_on_a_phone(application, deal_restaurant, menu_page):
    page = menu_page
    click_button(page, "Add a group of options")
    page.get_by_label("Name of the group").fill("Two sweets")
    page.get_by_label("Minimum choices").fill("2")
    page.get_by_text("A dish from the menu", exact=True).first.click()
    page.get_by_label("Dish", exact=True).first.fill("Baklava")
    page.get_by_label("Adds").first.fill("0.50")
    click_button(page, "Save the options")
    expect(page.get_by_role("alert")).to_contain_text("at least min (2)")
    expect(page.get_by_label("Dish", exact=True).first).to_have_value("Baklava")
    page.get_by_label("Maximum choices").fill("2")
    page.get_by_label("Free choices").fill("1")
    save_form(page, "Save the options")

    click_button(page, "Add a dish")
    page.get_by_label("Name", exact=True).fill("Tea Time")
    page.get_by_label("Price").fill("5")
    page.get_by_label("Two sweets").check()
    save_form(page, "Save the dish")

    with application.begin_read() as unit:
        menu = unit.restaurants[deal_restaurant.id].menu
    line = make_line("tea_time", make_choice("baklava", quantity=2))
    assert price_line(line, menu).unit_price == 550


def test_a_promotion_is_added_on_a_phone_after_an_error(menu_page):
    page = menu_page
    click_button(page, "Promotions")
    click_button(page, "Add a promotion")
    page.get_by_label("Name").fill("Side Order")
    page.get_by_label("Discount").fill("120")
    page.get_by_label("Sides", exact=True).check()
    click_button(page, "Save the promotion")
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 100")
    page.get_by_label("Discount").fill("20")
    save_form(page, "Save the promotion")
    expect(page.get_by_role("listitem").last).to_contain_text("20% off Sides")
