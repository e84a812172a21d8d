import json

import pytest
from click.testing import CliRunner
from standardwebhooks import Webhook

from bot.cli.main import main
from restaurant.ordering.cart import Line
from restaurant.ordering.orders import Status
from restaurant.service.order_events import list_failing_queues
from restaurant.service.revisions import workflow


def run_json_command(*arguments):
    return json.loads(CliRunner().invoke(main, [*arguments, "--json"]).stdout)


@pytest.fixture(autouse=True)
def verifier(restaurant, webhook):
    assert CliRunner().invoke(main, ["shop", "set", "--webhook", webhook.url]).exit_code == 0
    return Webhook(run_json_command("shop", "show")["webhook_secret"])


def test_each_event_is_signed_and_holds_the_exported_order(
    kitchen_driver, webhook, verifier, deliver_events
):
    kitchen_driver.advance_order(kitchen_driver.place_order(), Status.ACCEPTED)
    deliver_events()
    placed, accepted = (verifier.verify(body, headers) for _, headers, body in webhook.requests)
    assert (placed["type"], placed["data"]["status"]) == ("order.placed", "placed")
    assert (accepted["type"], [accepted["data"]]) == (
        "order.status_changed",
        run_json_command("orders"),
    )


@pytest.mark.parametrize("status_code", [307, 500])
def test_a_failure_is_retried_with_the_same_id_and_no_redirect(
    kitchen_driver, webhook, deliver_events, clock, status_code
):
    kitchen_driver.place_order()
    webhook.status_code = status_code
    deliver_events()
    [failure] = kitchen_driver.call_service(list_failing_queues)
    assert failure.error == f"HTTP status {status_code}"
    webhook.status_code = 200
    for _ in range(2):
        clock.advance(minutes=5)
        deliver_events()
    first, second = (
        (path, headers["webhook-id"], body) for path, headers, body in webhook.requests
    )
    assert first == second


def test_each_event_holds_the_amounts_paid_and_due_at_its_time(
    kitchen_driver, payment_driver, webhook
):
    webhook.status_code = 503  # Delays every event until the order is cancelled.
    order = kitchen_driver.get_order(payment_driver.place_paid_order(tip=100))
    lines = [Line("kofta_wrap", 3)]
    order = kitchen_driver.call_service(workflow.submit_by_staff, order, 0, lines, None, by="Idris")
    kitchen_driver.call_service(workflow.answer_by_customer, order, order.version, is_accepted=True)
    [revised] = run_json_command("orders")
    kitchen_driver.advance_order(order.number, Status.ACCEPTED, revision_number=1)
    payment_driver.run_jobs()
    kitchen_driver.advance_order(order.number, Status.CANCELLED)
    webhook.status_code, webhook.requests = 204, []
    payment_driver.run_jobs(minutes=5)

    exported = [json.loads(body)["data"] for _, _, body in webhook.requests]
    assert [(each["paid_online"], each["refunded"], each["amount_due"]) for each in exported] == [
        ("17.00", "0.00", "0.00"),
        ("17.00", "0.00", "8.00"),
        ("17.00", "0.00", "8.00"),
        ("17.00", "17.00", "0.00"),
    ]
    assert exported[1] == revised
