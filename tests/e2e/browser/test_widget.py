import random
import string
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from starlette.responses import HTMLResponse

from bot.cli.server.app import create_app
from bot.widget_snippet import WIDGET_URL, render_widget_snippet
from restaurant.ordering.orders import Status
from restaurant.service import restaurants
from tests.e2e.web.helpers import advance_order, get_order_lines, notify_customer, parse_customer_id
from tests.server import serve_app
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE

MARKDOWN = [
    "2*3*4 and __init__ and `code` and ~~gone~~",
    "![photo](https://other.example/x.png) [tap](javascript:alert(1)) [a]: b",
    "<b>bold</b> <https://other.example> &amp; &#42; &copy \\* \\",
    "https://other.example HTTP://other.example mailto:a@other.example",
    "# heading\n> quote\n- item\n+ item\n1. item\n2) item\ntitle\n===\n---\na | b\n:- | -:",
]


@pytest.fixture
def page(page, widget_bundle):
    """The browser checks the bundle from npm against the snippet's integrity hash."""
    headers = {"Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript; charset=utf-8"}
    page.route(WIDGET_URL, lambda route: route.fulfill(body=widget_bundle, headers=headers))
    return page


def open_widget(page, address):
    page.goto(address)
    page.locator(".rw-launcher").click()
    expect(page.locator(".rw-response").first).to_be_visible()


def send_text(page, text):
    page.locator(".rw-new-message").fill(text)
    page.keyboard.press("Enter")


def test_a_complete_order_from_a_restaurants_own_site(
    page, application, settings, dialogue, restaurant
):
    with application.begin_transaction() as unit:
        second = restaurants.create_restaurant(unit, "Second Helpings", MENU)

    async def serve_restaurant_site(scope, receive, send):
        if scope["type"] == "http":
            await HTMLResponse(f"<body>{render_widget_snippet(site, second)}")(scope, receive, send)

    with serve_app(serve_restaurant_site) as origin:
        settings = replace(settings, allowed_origins=(origin,))
        with serve_app(create_app(application, settings, dialogue), settings) as site:
            open_widget(page, origin)
            conversation = page.locator(".rw-messages-container")
            expect(conversation).to_contain_text("Welcome to Second Helpings")
            send_text(page, "show me the desserts")
            page.locator(".rw-reply", has_text="Add Kunafa").click()
            send_text(page, PICKUP_CHECKOUT_MESSAGE)
            page.locator(".rw-reply", has_text="Confirm order").click()
            expect(conversation).to_contain_text("Order #1")
            assert get_order_lines(application) == [["1 × Kunafa"]]

            page.goto("about:blank")
            advance_order(application, 1, Status.ACCEPTED, minutes=25)
            page.goto(origin)
            expect(page.locator(".rw-response").last).to_contain_text("accepted")


def test_a_site_that_is_not_allowed_gets_no_conversation(
    page, application, settings, dialogue, restaurant
):
    async def other_site(scope, receive, send):
        if scope["type"] == "http":
            snippet = render_widget_snippet(site, restaurant)
            await HTMLResponse(f"<body>{snippet}")(scope, receive, send)

    with (
        serve_app(create_app(application, settings, dialogue), settings) as site,
        serve_app(other_site) as origin,
    ):
        with page.expect_console_message(
            lambda line: line.type == "error" and "socket.io" in line.text
        ):
            page.goto(origin)
        expect(page.locator(".rw-response")).to_have_count(0)


def test_markdown_is_displayed_verbatim(page, application, settings, dialogue, restaurant):
    rng = random.Random(1)
    fragments = [*string.punctuation, "a", "1", "http", "amp", "a a", "a\n"]
    texts = MARKDOWN + ["".join(rng.choices(fragments, k=12)).strip() for _ in range(100)]

    with serve_app(create_app(application, settings, dialogue), settings) as site:
        open_widget(page, f"{site}/widget")
        session_id = page.evaluate("JSON.parse(localStorage.chat_session).session_id")
        notify_customer(application, parse_customer_id(session_id), "\n\n".join(texts))
        displayed = page.locator(".rw-markdown").nth(1)

        assert displayed.locator("p").first.inner_text() == texts[0]
        assert displayed.locator("p").all_inner_texts() == texts
        expect(displayed.locator(":not(p)")).to_have_count(0)
