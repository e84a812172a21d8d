from restaurant.ordering.shop import Payment
from tests.e2e.telegram.helpers import get_buttons
from tests.support import PICKUP_CHECKOUT_MESSAGE, list_stored_orders


def test_paying_online_without_a_public_url(noor, staff_user, payment_driver, stripe):
    noor.send_text("2 kofta wraps")
    noor.send_text(PICKUP_CHECKOUT_MESSAGE)
    for title in ("Pay online", "Tip 10%", "Confirm"):
        noor.tap_button(title)
    payment_driver.run_jobs()
    noor.wait_until_idle()
    session = stripe.find_session(1)
    assert get_buttons(noor.messages[-1])[0] == {"text": "Pay £17.60", "url": session["url"]}
    assert session["success_url"].startswith("https://t.me/")
    assert not any("Order #1" in text for text in staff_user.texts)

    stripe.pay_order(1)
    payment_driver.run_jobs()
    noor.wait_until_idle()
    assert "£17.60 is held on your card" in noor.last_text
    staff_user.tap_button("Accept")
    payment_driver.run_jobs()
    noor.tap_button("Receipt")

    assert stripe.get_balance(1) == (0, 1760)
    assert noor.last_text.endswith("Paid online: £17.60")


def test_staff_record_how_an_order_was_paid(noor, staff_user, application):
    for text in ("2 kofta wraps", PICKUP_CHECKOUT_MESSAGE, "yes"):
        noor.send_text(text)
    for title in ("Accept", "Ready", "Completed", "Paid by card"):
        staff_user.tap_button(title)

    assert list_stored_orders(application)[0].paid_by is Payment.CARD
