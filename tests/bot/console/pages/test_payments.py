import csv
import io
from contextlib import closing

import pytest

from restaurant.ordering.orders import Fulfillment, Status
from restaurant.ordering.shop import Payment
from restaurant.service import backups, shop_settings
from restaurant.storage import payments
from restaurant.storage.database import Database
from tests.bot.console.helpers import create_console_app
from tests.fake_stripe import OTHER_ACCOUNT_KEY, SECRET_KEY, WEBHOOK_SECRET


@pytest.fixture
def console_app(application, stripe_settings):
    return create_console_app(application, stripe_settings)


@pytest.fixture
def path(restaurant):
    return f"/r/{restaurant.id}/payments"


def test_keys_are_verified_and_never_shown(owner_client, path, reload_restaurant, caplog):
    assert owner_client.post(path, mode="optional").text == "Save a Stripe secret key first."
    for invalid_key in ("pk_test_public", "sk_test_revoked", "demo"):
        response = owner_client.post(f"{path}/keys", secret_key=invalid_key)
        assert response.status_code == 400
        assert invalid_key not in response.text

    assert owner_client.post(f"{path}/keys", secret_key=SECRET_KEY).status_code == 204
    assert owner_client.post(f"{path}/keys", webhook_secret=WEBHOOK_SECRET).status_code == 204
    assert owner_client.post(path, mode="required", tips="0, x").status_code == 400
    assert owner_client.post(path, mode="required", tips="15%, 10").status_code == 204

    shop, page = reload_restaurant().shop, owner_client.get(path).text
    assert (shop.online_payment, shop.tip_percents) == ("required", (10, 15))
    assert "A test key is saved" in page
    assert "test mode" in owner_client.get(path.replace("payments", "orders")).text
    assert "forTheDouble" not in page + caplog.text


def test_only_an_owner_changes_the_keys(staff_client, path):
    assert staff_client.post(f"{path}/keys", secret_key=SECRET_KEY).status_code == 403
    assert staff_client.post(f"{path}/keys/remove").status_code == 403


def test_the_keys_stay_until_every_payment_has_settled(
    owner_client, path, payment_driver, kitchen_driver
):
    number = payment_driver.place_paid_order("ideal")
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    response = owner_client.post(f"{path}/keys", secret_key=OTHER_ACCOUNT_KEY)
    assert "another Stripe account" in response.text
    assert "still needs the keys" in owner_client.post(f"{path}/keys/remove").text

    payment_driver.run_jobs()
    assert owner_client.post(f"{path}/keys/remove").status_code == 204


def test_a_backup_omits_the_keys_and_a_move_keeps_them(
    application, owner_client, restaurant, payment_driver, tmp_path
):
    backups.create_backup(application.database, tmp_path / "backup.db")
    assert b"forTheDouble" not in (tmp_path / "backup.db").read_bytes()

    backups.move_database(application.database, f"sqlite:///{tmp_path}/moved.db")
    with closing(Database(tmp_path / "moved.db")) as db, db.begin_transaction(writing=False) as tx:
        assert payments.find_account(tx, restaurant.id).secret_key == SECRET_KEY

    backups.restore_backup(application.database, tmp_path / "backup.db", replacing=True)
    assert "cannot pay online" in owner_client.open_page(f"/r/{restaurant.id}/orders").text


def test_a_partial_refund_happens_once(
    staff_client, restaurant, payment_driver, kitchen_driver, stripe
):
    number = payment_driver.place_paid_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()
    form = staff_client.open_page(f"/r/{restaurant.id}/orders/{number}").find_form("/refund")

    amounts = ("16.01", "0", "-1", "lots", "", "4.50", "4.50")
    statuses = [staff_client.submit_form(form, amount=amount).status_code for amount in amounts]
    payment_driver.run_jobs()

    assert statuses == [400, 400, 400, 400, 400, 204, 400]
    assert stripe.get_balance(number) == (0, 1150)
    assert kitchen_driver.get_messages()[-1].startswith("£4.50 of order #1 is being refunded")


def test_takings_are_split_by_method_and_net_of_refunds(
    staff_client, restaurant, payment_driver, kitchen_driver
):
    base_path = f"/r/{restaurant.id}"
    online = payment_driver.place_paid_order(tip=200)
    cash = kitchen_driver.place_order(handover=Fulfillment(payment=Payment.CASH))
    card, unrecorded = kitchen_driver.place_order(), kitchen_driver.place_order()
    payment_driver.start_order()
    for number in (online, cash, card, unrecorded):
        kitchen_driver.advance_order(number, Status.ACCEPTED, Status.READY)
        paid_by = "card" if number == card else ""
        staff_client.post(f"{base_path}/orders/{number}/step", status="completed", paid_by=paid_by)
    payment_driver.run_jobs()
    staff_client.post(f"{base_path}/orders/{online}/refund", amount="5", refundable="1800")
    payment_driver.run_jobs()

    text = staff_client.open_page(f"{base_path}/takings").text
    assert "Takings £61.00 Completed orders 4" in text
    assert (
        "Cash £16.00 Card £16.00 Online £13.00 On handover, method not recorded £16.00 "
        "Tips, included above £2.00 Refunds, already deducted £5.00"
    ) in text
    rows = list(csv.DictReader(io.StringIO(staff_client.get(f"{base_path}/orders.csv").text)))
    assert [row["paid_by"] for row in rows] == ["", "cash", "card", ""]
    assert [rows[0][name] for name in ("tip", "paid_online", "refunded")] == [
        "2.00",
        "18.00",
        "5.00",
    ]


@pytest.mark.parametrize(
    ("refund", "expected_tax", "expected_tips"), [("5", "£3.00", "£2.00"), ("21", "£0.00", "£1.00")]
)
def test_a_refund_reduces_the_tax_in_proportion_and_then_the_tip(
    staff_client, restaurant, payment_driver, kitchen_driver, refund, expected_tax, expected_tips
):
    changes = {"tax_percent": "25", "tax_included": "no"}
    kitchen_driver.call_service(shop_settings.update_settings, restaurant.id, changes)
    number = payment_driver.place_paid_order(tip=200)  # £16, £4 of tax and the tip.
    kitchen_driver.advance_order(number, Status.ACCEPTED, Status.READY, Status.COMPLETED)
    path = f"/r/{restaurant.id}/orders/{number}/refund"
    staff_client.post(path, amount=refund, refundable="2200")
    payment_driver.run_jobs()

    text = staff_client.open_page(f"/r/{restaurant.id}/takings").text
    assert f"Tax in the takings {expected_tax}" in text
    assert f"Tips, included above {expected_tips}" in text


def test_a_refund_is_refused_without_keys(
    owner_client, restaurant, path, payment_driver, kitchen_driver
):
    number = payment_driver.place_paid_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED, Status.READY, Status.COMPLETED)
    payment_driver.run_jobs()
    assert owner_client.post(f"{path}/keys/remove").status_code == 204

    refund_path = f"/r/{restaurant.id}/orders/{number}/refund"
    assert "keys" in owner_client.post(refund_path, amount="5", refundable="1600").text
    assert not any("refunded" in text for text in kitchen_driver.get_messages())
