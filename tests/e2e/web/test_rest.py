from dataclasses import replace

import httpx
import pytest

from bot.channels.web.rate_limits import MAX_REQUEST_BYTES
from bot.cli.server.app import create_app
from restaurant.storage import customers
from tests.e2e.web.helpers import TOKEN, parse_customer_id, post_message
from tests.server import serve_app
from tests.support import PICKUP_CHECKOUT_MESSAGE


def get_cart(application, customer_id):
    with application.begin_read() as unit:
        customer = customers.find_customer(unit.tx, customer_id)
    return [(line.dish_id, line.quantity) for line in customer.cart.lines] if customer else []


def post_bytes(site, body):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    return httpx.post(f"{site}/webhooks/rest/webhook", content=body, headers=headers)


def test_replies_come_in_rasas_format_and_their_buttons_can_be_pressed(site, application):
    post_message(site, sender="till", message="two kunafa")
    summary = post_message(site, sender="till", message=PICKUP_CHECKOUT_MESSAGE).json()[-1]

    assert summary.keys() == {"recipient_id", "text", "buttons"}
    assert summary["recipient_id"] == "till"
    assert "£11.00" in summary["text"]
    assert get_cart(application, "rest:till") == [("kunafa", 2)]
    post_message(site, sender="till", message=summary["buttons"][0]["payload"])
    assert get_cart(application, "rest:till") == []


def test_a_retry_with_the_same_id_is_answered_again_but_applied_once(site, application):
    first, retry_response = (
        post_message(site, sender=7, message="a kunafa", id="m1").json() for _ in range(2)
    )

    assert first == retry_response
    assert get_cart(application, "rest:7") == [("kunafa", 1)]


@pytest.mark.parametrize("token", ["wrong", TOKEN[:-1], TOKEN + "x"])
def test_a_wrong_token_changes_nothing(site, application, token):
    response = post_message(site, token, sender="till", message="a kunafa")

    assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert get_cart(application, "rest:till") == []


def test_a_missing_or_malformed_authorization_is_rejected(site):
    for headers in ({}, {"Authorization": TOKEN}, {"Authorization": b"Bearer \xff"}):
        assert httpx.post(f"{site}/webhooks/rest/webhook", headers=headers).status_code == 401


def test_without_a_token_the_channel_is_disabled(application, settings, dialogue):
    with serve_app(create_app(application, replace(settings, api_token=""), dialogue)) as site:
        response = httpx.post(f"{site}/webhooks/rest/webhook", headers={"Authorization": "Bearer"})

    assert response.status_code == 404
    assert "SUFRA_API_TOKEN" in response.text


def test_a_sender_cannot_name_a_web_customer(site, connect):
    visitor = connect().join_as_widget()
    visitor.send_widget_message("a kunafa")
    customer_id = parse_customer_id(visitor.session_id)

    for sender in (customer_id, customer_id.removeprefix("web:"), visitor.session_id):
        assert "Kunafa" not in post_message(site, sender=sender, message="show my cart").text


def test_a_malformed_request_gets_a_specific_error(site):
    for body, expected_error in [
        (b"sender=a", "malformed"),
        (b'{"message": "hi"}', "sender"),
        (b'{"sender": "", "message": "hi"}', "sender"),
        (b'{"sender": "a\\u0000", "message": "hi"}', "sender"),
        (b'{"sender": "a", "message": ["hi"]}', "message"),
        (b'{"sender": "a", "message": "\xff"}', "cannot be read"),
        (b'{"sender": "a", "location": [91, 0]}', "location"),
        (b'{"sender": "a", "metadata": ' + b"[" * 50_000, "cannot be read"),
    ]:
        response = post_bytes(site, body)
        assert (response.status_code, expected_error in response.json()["error"]) == (400, True), (
            body[:50]
        )


def test_an_oversized_body_is_rejected_with_or_without_content_length(site):
    body = b" " * (MAX_REQUEST_BYTES + 1)

    assert post_bytes(site, body).status_code == 413
    assert post_bytes(site, iter([body])).status_code == 413
    assert post_message(site, sender="till", message="hello").status_code == 200
