import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from bot.channels.web.payment_routes import create_payment_routes
from restaurant.ordering.cart import Line
from restaurant.ordering.orders import Status
from tests.fixtures.payments import BASE_URL

COMPLETED = "checkout.session.completed"


@pytest.fixture
def http(application):
    return TestClient(Starlette(routes=create_payment_routes(application)), base_url=BASE_URL)


@pytest.fixture
def send_event(http, stripe, restaurant, payment_driver):
    """Posts an event, and runs the outbox without polling. Returns the HTTP status."""

    def send_event(*args, **kwargs):
        request = stripe.build_event(*args, **kwargs)
        response = http.post(f"/webhooks/stripe/{restaurant.id}", **request)
        payment_driver.dispatcher.deliver_due_events()
        return response.status_code

    return send_event


def test_duplicate_and_reordered_events_send_one_ticket(
    payment_driver, kitchen_driver, stripe, send_event
):
    number = payment_driver.start_order()
    session = stripe.find_session(number)
    assert send_event(COMPLETED, session | {"status": "complete"}) == 204
    assert kitchen_driver.staff_messages == []  # The event is not believed over the API.

    stripe.pay_order(number)
    for event_type in (COMPLETED, "checkout.session.expired", COMPLETED):
        assert send_event(event_type, session) == 204

    assert len(kitchen_driver.staff_messages) == 1
    assert kitchen_driver.get_order(number).status == Status.PLACED


@pytest.mark.parametrize(
    ("changes", "options"),
    [
        ({}, {"secret": "whsec_other"}),
        ({}, {"age_seconds": 3600}),
        ({"amount_total": 1}, {}),
        ({"currency": "usd"}, {}),
        ({"object": None}, {}),
    ],
)
def test_an_invalid_event_is_refused(
    payment_driver, kitchen_driver, stripe, send_event, changes, options
):
    number = payment_driver.start_order()
    stripe.pay_order(number)

    assert send_event(COMPLETED, stripe.find_session(number) | changes, **options) == 400
    assert kitchen_driver.staff_messages == []


def test_unsigned_and_unrelated_requests(http, restaurant, send_event):
    assert http.post(f"/webhooks/stripe/{restaurant.id}", content=b"\xff").status_code == 400
    assert http.post(f"/webhooks/stripe/{10**30}", content=b"{}").status_code == 400
    assert send_event(COMPLETED, {"object": "checkout.session", "id": "cs_other"}) == 204
    assert http.get("/pay/unknown").status_code == http.get("/pay/%00").status_code == 404


def test_a_refund_event_records_a_refund_made_in_the_dashboard(payment_driver, stripe, send_event):
    number = payment_driver.place_paid_order("ideal")
    send_event("refund.created", stripe.create_refund(stripe.find_intent(number)["id"], 600))

    payment = payment_driver.get_payment(number)
    assert (payment.refunded, payment.target_amount) == (600, 1000)


def test_returning_from_checkout_confirms_the_payment(http, payment_driver, stripe):
    number = payment_driver.start_order(lines=[Line("kunafa", note="<b>warm</b>")])
    session = stripe.find_session(number)
    assert session["url"] in http.get(session["cancel_url"]).text

    stripe.pay_order(number)
    assert "Confirming your payment" in http.get(session["success_url"]).text
    payment_driver.dispatcher.deliver_due_events()

    page = http.get(session["success_url"]).text
    assert "Receipt for order" in page
    assert "&lt;b&gt;warm" in page
    assert "Noor" not in page


def test_the_test_page_cannot_pay_a_real_order(http, payment_driver):
    payment = payment_driver.get_payment(payment_driver.start_order())

    assert http.post(f"/pay/{payment.token}/test").status_code == 404
