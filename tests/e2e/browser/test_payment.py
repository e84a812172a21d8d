from playwright.sync_api import expect

from bot.cli.server.app import create_app
from restaurant.service.payments.accounts import enable_demo_payments
from tests.e2e.browser.test_chat_page import PHONE_OPTIONS, open_chat, press_button, send_text
from tests.server import serve_app
from tests.support import PICKUP_CHECKOUT_MESSAGE


def test_paying_on_the_demos_test_page(application, settings, dialogue, restaurant, new_page):
    chat = new_page(**PHONE_OPTIONS)
    with serve_app(create_app(application, settings, dialogue), settings) as address:
        enable_demo_payments(application, address)
        open_chat(chat, address)
        send_text(chat, "2 kofta wraps")
        send_text(chat, PICKUP_CHECKOUT_MESSAGE)
        for title in ("Pay online", "Tip 10%", "Confirm"):
            press_button(chat, title)
        with chat.expect_popup() as popup:
            chat.get_by_role("link", name="Pay £17.60").click()
        payment_page = popup.value
        expect(payment_page.get_by_role("note")).to_contain_text("TEST PAYMENT")
        payment_page.get_by_role("button", name="Pay £17.60").click()

        expect(payment_page.get_by_role("article")).to_contain_text("Paid online£17.60")
        expect(chat.locator(".replies").last).to_contain_text("£17.60 is held on your card")
