from dataclasses import replace

import pytest

from bot.cli.server.app import create_app
from restaurant.ordering.menu import Promotion
from restaurant.ordering.orders import Status
from restaurant.service import restaurants, shop_settings, stock
from restaurant.service.payments import accounts, unpaid_orders
from tests.e2e.web.helpers import TOKEN, post_message
from tests.server import serve_app
from tests.support import PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders


@pytest.fixture
def confirm_order(client, payment_driver):
    """Confirms an online order after `messages`, and returns its number."""

    def confirm_order(*messages):
        for message in (*messages, PICKUP_CHECKOUT_MESSAGE, "I'll pay online", "yes"):
            result = client.send_message(message)
        assert result.unpaid_order, client.reply_text
        payment_driver.run_jobs()
        return result.placed

    return confirm_order


def get_button_titles(client):
    return [button.title for button in client.results[-1].replies[-1].buttons]


def test_paying_with_a_tip_and_asking_for_the_receipt(
    client, payment_driver, kitchen_driver, stripe, restaurant
):
    kitchen_driver.call_service(
        shop_settings.update_settings, restaurant.id, {"tax_percent": "10", "tax_included": "no"}
    )
    client.send_message("2 kofta wraps")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    client.press_button("Pay online")
    confirm_without_tip = client.find_button("Confirm")
    client.press_button("Tip 10%")
    assert "With a tip of £1.60: £19.20" in client.reply_text
    assert client.send_message(confirm_without_tip.payload).placed is None

    number = client.press_button("Confirm").placed
    payment_driver.run_jobs()
    for question in ("where is my order?", "checkout", "pay online", "I'll pick it up"):
        client.send_message(question)
        assert client.results[-1].replies[-1].buttons[0].url == stripe.find_session(number)["url"]

    stripe.pay_order(number)
    payment_driver.run_jobs()
    client.send_message("can I have a receipt?")
    assert client.reply_text.endswith(
        "2 × Kofta Wrap: £16.00\n\nTax: £1.60\nTotal: £17.60\nTip: £1.60\nPaid online: £19.20"
    )


def test_a_rest_reply_includes_the_link(
    application, stripe_settings, dialogue, payment_driver, monkeypatch
):
    monkeypatch.setattr(unpaid_orders, "LINK_TIMEOUT_SECONDS", 50)
    settings = replace(stripe_settings, api_token=TOKEN)
    with serve_app(create_app(application, settings, dialogue), settings) as site:
        for message in ("2 kofta wraps", f"{PICKUP_CHECKOUT_MESSAGE}, pay online", "yes"):
            replies = post_message(site, sender="till", message=message).json()

    url = payment_driver.stripe.find_session(1)["url"]
    assert replies[-1]["text"].endswith(f"Pay £16.00: {url}")


def test_typed_tips(client, payment_driver):
    client.send_message("2 kofta wraps")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    for message, expected in [
        ("add a £2.50 tip", "With a tip of £2.50"),
        ("tip 15%", "With a tip of £2.40"),
        ("add a tip of 500", "up to the price of the order"),
    ]:
        client.send_message(message)
        assert expected in client.reply_text
        assert client.cart == ["2 × Kofta Wrap"]
    for message in ("no tip", "tip 10%", "I'll pay cash"):
        client.send_message(message)
    assert "tip" not in client.reply_text
    assert "Pay by cash on handover" in client.reply_text


def test_online_payment_is_off_by_default(client):
    client.send_message("2 kofta wraps")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    client.send_message("I'll pay online")

    assert "You pay by cash or card when you get your food." in client.reply_text
    assert "Pay online" not in get_button_titles(client)


def test_required_online_payment_offers_no_other_method(
    client, payment_driver, kitchen_driver, restaurant
):
    kitchen_driver.call_service(accounts.update_terms, restaurant.id, "required", "")
    for message in ("2 kofta wraps", PICKUP_CHECKOUT_MESSAGE, "I'll pay cash"):
        client.send_message(message)

    assert len(get_button_titles(client)) == 2
    assert client.send_message("yes").unpaid_order


def test_abandonment_frees_the_stock_slot_and_code_and_restores_the_cart(
    client, dialogue, confirm_order, payment_driver, kitchen_driver, restaurant
):
    promotion = Promotion(name="Welcome", amount=200, code="HELLO", once_per_customer=True)
    call_service = kitchen_driver.call_service
    call_service(
        restaurants.update_menu, restaurant.id, lambda menu: replace(menu, promotions=(promotion,))
    )
    call_service(stock.set_count, restaurant, "kofta_wrap", 2)
    call_service(shop_settings.update_settings, restaurant.id, {"slot_limit": "1"})
    confirm_order("2 kofta wraps, no onions", "use code HELLO")
    other_client = ChatClient(dialogue, "test:sami")
    other_client.send_message("a kofta wrap and a kunafa")
    other_client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert other_client.cart == ["1 × Kunafa"]
    assert other_client.send_message("no").placed is None
    assert not any("Confirm" in b.title for b in other_client.results[-2].replies[-1].buttons)

    client.send_message("cancel my order")
    assert "back in your cart" in client.reply_text
    client.press_button("Check out")
    order = kitchen_driver.get_order(client.press_button("Confirm").placed)

    assert (order.status, order.bill.total) == (Status.PLACED, 1400)
    assert [line.label for line in order.bill.lines] == ["2 × Kofta Wrap (no onions)"]


def test_a_timeout_does_not_overwrite_a_new_cart(client, confirm_order, payment_driver):
    confirm_order("2 kofta wraps")
    client.send_message("a kunafa")
    payment_driver.run_jobs(minutes=15)
    client.send_message("show my cart")

    assert client.cart == ["1 × Kunafa"]


def test_switching_to_cash_closes_the_payment_link(
    client, confirm_order, payment_driver, stripe, application
):
    number = confirm_order("2 kofta wraps")
    client.send_message("actually I'll pay cash")
    assert "Pay by cash on handover" in client.reply_text
    client.send_message("yes")
    payment_driver.run_jobs()

    assert [o.status for o in list_stored_orders(application)] == [Status.ABANDONED, Status.PLACED]
    assert stripe.find_session(number)["status"] == "expired"


def test_an_allergy_stated_while_paying_is_on_the_first_ticket(
    client, confirm_order, payment_driver, kitchen_driver, stripe
):
    number = confirm_order("a lentil soup")
    client.send_message("I'm allergic to sesame")
    stripe.pay_order(number)
    payment_driver.run_jobs()

    [ticket] = kitchen_driver.staff_messages
    assert "ALLERGY: SESAME" in ticket


def test_erasure_returns_a_payment_in_progress(client, confirm_order, payment_driver, stripe):
    number = confirm_order("a lentil soup")
    stripe.pay_order(number, "ideal")
    client.send_message("forget my data")
    client.send_message("yes")
    payment_driver.run_jobs()

    assert stripe.get_balance(number) == (0, 0)


def test_adding_to_a_paid_order_leaves_the_difference_due(
    client, confirm_order, payment_driver, kitchen_driver, stripe
):
    number = confirm_order("2 kofta wraps")
    stripe.pay_order(number)
    payment_driver.run_jobs()
    client.send_message("add a kunafa to my order")
    client.send_message("yes")
    assert client.reply_text.count("£5.50 is left to pay on handover") == 1

    kitchen_driver.advance_order(number, Status.ACCEPTED, revision_number=1)
    payment_driver.run_jobs()
    assert stripe.get_balance(number) == (0, 1600)
    assert any("Total to pay: £5.50" in text for text in kitchen_driver.staff_messages)


def test_notices_are_in_each_recipients_language(client, payment_driver, kitchen_driver, stripe):
    for message in (
        "Bonjour, je voudrais deux kunafa s'il vous plaît",
        "Je valide, je m'appelle Noor, mon numéro est le +44 20 7946 0123",
        "je vais payer en ligne",
        "ajoutez un pourboire de 1,50",
        "oui",
    ):
        number = client.send_message(message).placed
    payment_driver.run_jobs()
    stripe.pay_order(number)
    payment_driver.run_jobs()

    link, confirmation = kitchen_driver.get_messages()[-2:]
    assert link.startswith("Voici le lien")
    assert "sur votre carte" in confirmation
    assert kitchen_driver.staff_messages[0].endswith("Paid online: £12.50")
