import random
from contextlib import suppress
from dataclasses import replace

import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.cart import Line
from restaurant.ordering.orders import Status
from restaurant.ordering.pricing import make_bill
from restaurant.service import order_lifecycle, order_status_undo, restaurants, stock
from restaurant.service.jobs.order_reminders import process_pending_orders
from restaurant.service.order_events import list_failing_queues
from restaurant.service.payments import refunds, settlement
from restaurant.service.staff import tickets

HOLDING_METHOD, IMMEDIATE_METHOD = "card", "ideal"
BOTH_METHODS = pytest.mark.parametrize("method", [HOLDING_METHOD, IMMEDIATE_METHOD])


@pytest.fixture
def refund_order(kitchen_driver, payment_driver):
    def refund_order(number, amount):
        shown = str(payment_driver.get_payment(number).target_amount)
        kitchen_driver.call_service(
            refunds.refund_order, number, amount, shown_refundable=shown, by="Idris"
        )
        payment_driver.run_jobs()

    return refund_order


@pytest.fixture
def change_total(kitchen_driver, payment_driver, restaurant):
    """Applies a bill of `wrap_count` wraps at £8 each, and returns the ticket's amounts."""

    def change_total(number, wrap_count):
        bill = make_bill([Line("kofta_wrap", wrap_count)], restaurant)
        order = replace(kitchen_driver.get_order(number), bill=bill)
        kitchen_driver.call_service(settlement.apply_total_change, order)
        payment_driver.run_jobs()
        return dict(kitchen_driver.call_service(tickets.build_ticket, order).amounts)

    return change_total


@pytest.mark.both_databases
def test_the_kitchen_sees_an_order_once_authorised_and_acceptance_captures(
    payment_driver, kitchen_driver, stripe
):
    number = payment_driver.start_order(tip=150)
    payment_driver.run_jobs(minutes=10)
    process_pending_orders(payment_driver.application)
    assert kitchen_driver.staff_messages == []

    stripe.pay_order(number)
    payment_driver.run_jobs()
    process_pending_orders(payment_driver.application)
    [ticket] = kitchen_driver.staff_messages
    assert ticket.endswith("Total: £16.00\nTip: £1.50\nPaid online: £17.50")
    assert stripe.get_balance(number) == (1750, 0)

    kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()
    assert stripe.get_balance(number) == (0, 1750)
    request_count = len(stripe.requests)
    payment_driver.run_jobs(days=1)
    assert len(stripe.requests) == request_count


def test_no_transaction_is_open_during_a_request(
    application, payment_driver, kitchen_driver, stripe, refund_order
):
    def acquire_write_lock(method, path):
        with application.begin_transaction():
            locked_paths.append(path)

    locked_paths, stripe.before_request = [], acquire_write_lock
    number = payment_driver.place_paid_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()
    refund_order(number, 100)

    assert stripe.get_balance(number) == (0, 1500)
    assert locked_paths == [path for _, path in stripe.requests]


@BOTH_METHODS
@pytest.mark.parametrize(
    "statuses", [[Status.REJECTED], [Status.EXPIRED], [Status.ACCEPTED, Status.CANCELLED]]
)
def test_an_aborted_order_keeps_no_money(payment_driver, kitchen_driver, stripe, method, statuses):
    number = payment_driver.place_paid_order(method, tip=200)
    for status in statuses:
        kitchen_driver.advance_order(number, status, reason="Too busy")
        payment_driver.run_jobs()

    assert stripe.get_balance(number) == (0, 0)
    assert "paid online goes back to you" in kitchen_driver.get_messages()[-1]
    step_count = len(kitchen_driver.call_service(order_lifecycle.list_status_changes, number))
    with pytest.raises(UserFacingError):
        kitchen_driver.call_service(
            order_status_undo.undo_status_change, number, step_count, by="Idris"
        )


@pytest.mark.parametrize("is_down", [False, True])
def test_a_timeout_frees_the_stock_even_if_stripe_is_down(
    payment_driver, kitchen_driver, stripe, restaurant, is_down
):
    kitchen_driver.call_service(stock.set_count, restaurant, "kofta_wrap", 2)
    number = payment_driver.start_order()
    stripe.is_down = is_down
    payment_driver.run_jobs(minutes=15)

    assert kitchen_driver.get_order(number).status == Status.ABANDONED
    assert kitchen_driver.call_service(stock.get_counts, restaurant) == {"kofta_wrap": 2}
    stripe.is_down = False
    payment_driver.run_jobs()
    assert stripe.find_session(number)["status"] == "expired"
    assert kitchen_driver.staff_messages == []


@BOTH_METHODS
def test_a_payment_that_races_with_the_timeout_is_returned(
    payment_driver, kitchen_driver, stripe, method
):
    number = payment_driver.start_order()
    stripe.before_request = lambda _, path: "expire" in path and stripe.pay_order(number, method)
    payment_driver.run_jobs(minutes=15)
    payment_driver.run_jobs()

    assert stripe.find_intent(number)
    assert stripe.get_balance(number) == (0, 0)
    assert "paid online goes back to you" in kitchen_driver.get_messages()[-1]
    assert kitchen_driver.staff_messages == []


@pytest.mark.parametrize(("minutes", "expected"), [(16, Status.PLACED), (90, Status.ABANDONED)])
def test_a_payment_found_after_an_outage(payment_driver, kitchen_driver, stripe, minutes, expected):
    number = payment_driver.start_order()
    stripe.pay_order(number)
    payment_driver.run_jobs(minutes=minutes)

    assert kitchen_driver.get_order(number).status == expected
    assert stripe.get_balance(number) == (1600 if expected == Status.PLACED else 0, 0)


def test_a_delayed_method_that_succeeds_after_the_timeout_is_refunded(payment_driver, stripe):
    number = payment_driver.start_order()
    intent = stripe.pay_order(number, IMMEDIATE_METHOD, status="processing", amount_received=0)
    payment_driver.run_jobs(minutes=15)
    intent.update(status="succeeded", amount_received=1600)
    payment_driver.run_jobs(hours=1)

    assert [refund["amount"] for refund in stripe.refunds] == [1600]


@pytest.mark.parametrize("overrides", [{"amount": 100}, {"currency": "usd"}])
def test_another_amount_or_currency_is_returned(payment_driver, kitchen_driver, stripe, overrides):
    number = payment_driver.start_order()
    stripe.pay_order(number, **overrides)
    payment_driver.run_jobs()

    assert kitchen_driver.get_order(number).status == Status.ABANDONED
    assert stripe.get_balance(number) == (0, 0)


def test_lost_responses_repeat_nothing(payment_driver, kitchen_driver, stripe, refund_order):
    stripe.lost_responses = ["/sessions", "/capture", "/refunds"]
    number = payment_driver.start_order()
    payment_driver.run_jobs()
    stripe.pay_order(number)
    payment_driver.run_jobs()
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()
    refund_order(number, 300)

    assert stripe.lost_responses == []
    assert (len(stripe.sessions), len(stripe.refunds)) == (1, 1)
    assert stripe.get_balance(number) == (0, 1300)
    assert kitchen_driver.call_service(list_failing_queues) == []


def test_a_rejection_during_an_outage_is_released_afterwards(
    payment_driver, kitchen_driver, stripe
):
    number = payment_driver.place_paid_order()
    stripe.is_down = True
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    payment_driver.run_jobs(hours=1)
    [queue] = kitchen_driver.call_service(list_failing_queues)
    assert "Stripe is unavailable" in queue.error

    stripe.is_down = False
    payment_driver.run_jobs()
    assert stripe.get_balance(number) == (0, 0)


def test_an_order_is_abandoned_if_no_session_can_be_created(payment_driver, kitchen_driver, stripe):
    stripe.is_down = True
    number = payment_driver.start_order()
    for _ in range(4):
        payment_driver.run_jobs(seconds=10)

    assert kitchen_driver.get_order(number).status == Status.ABANDONED
    assert "online payment didn't work" in kitchen_driver.get_messages()[0]
    assert kitchen_driver.call_service(list_failing_queues) == []


def test_an_expired_authorisation_makes_the_total_due_on_handover(
    payment_driver, kitchen_driver, stripe
):
    number = payment_driver.place_paid_order(tip=100)
    stripe.find_intent(number).update(status="canceled", amount_capturable=0)
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()

    assert kitchen_driver.staff_messages[-1].endswith("Total to pay: £16.00")
    assert "£16.00 is due on handover" in kitchen_driver.get_messages()[-1]


@BOTH_METHODS
def test_a_total_can_fall_and_rise_again_before_acceptance(
    payment_driver, kitchen_driver, stripe, change_total, method
):
    number = payment_driver.place_paid_order(method, lines=[Line("kofta_wrap", 3)])
    change_total(number, 1)
    assert "Total to pay" not in change_total(number, 2)
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()

    assert stripe.get_balance(number) == (0, 1600)
    assert len(stripe.refunds) == (method == IMMEDIATE_METHOD)


def test_after_acceptance_a_lower_total_is_refunded_and_a_higher_one_is_due(
    payment_driver, kitchen_driver, stripe, change_total
):
    number = payment_driver.place_paid_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()

    assert change_total(number, 1)["Refunded"] == "£8.00"
    assert change_total(number, 3) == {
        "Total": "£24.00",
        "Paid online": "£16.00",
        "Refunded": "£8.00",
        "Total to pay": "£16.00",
    }
    assert stripe.get_balance(number) == (0, 800)


def test_a_capture_below_the_minimum_becomes_a_capture_and_a_refund(
    payment_driver, kitchen_driver, stripe, refund_order
):
    number = payment_driver.place_paid_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    refund_order(number, 1590)

    assert stripe.get_balance(number) == (0, 10)


def test_a_refund_in_the_dashboard_is_not_repeated(payment_driver, kitchen_driver, stripe):
    number = payment_driver.place_paid_order(IMMEDIATE_METHOD)
    stripe.create_refund(stripe.find_intent(number)["id"], 600)
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    payment_driver.run_jobs()

    assert [refund["amount"] for refund in stripe.refunds] == [600, 1000]


def test_a_failed_refund_is_reported_and_not_retried(payment_driver, kitchen_driver, stripe):
    number = payment_driver.place_paid_order(IMMEDIATE_METHOD)
    stripe.refund_status = "pending"
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    payment_driver.run_jobs()
    stripe.refunds[0]["status"] = "failed"
    for _ in range(2):
        payment_driver.run_jobs(hours=1)

    assert len(stripe.refunds) == 1
    assert sum("A refund of £16.00 failed" in text for text in kitchen_driver.staff_messages) == 1


def test_a_refused_refund_is_reported_once(payment_driver, kitchen_driver, stripe):
    number = payment_driver.place_paid_order(IMMEDIATE_METHOD)
    stripe.find_intent(number)["is_disputed"] = True
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    for _ in range(2):
        payment_driver.run_jobs(hours=1)

    assert sum("charged back" in text for text in kitchen_driver.staff_messages) == 1


@pytest.mark.parametrize(
    ("currency", "price", "expected_amount"),
    [
        ("JPY/0", 1200, 1200),
        ("HUF/0", 1200, 120_000),
        ("HUF/2", 120_050, 120_050),
        ("ISK/0", 1200, 120_000),
        ("IDR/0", 45_000, 4_500_000),
        ("MGA/2", 120_050, 1200),
        ("KWD/3", 1255, 1250),
    ],
)
def test_amounts_use_stripes_minor_units(
    payment_driver, kitchen_driver, stripe, restaurant, currency, price, expected_amount
):
    dish = replace(restaurant.menu.dish_by_id["kunafa"], price=price)
    menu = replace(restaurant.menu, currency=currency, dishes=(dish,))
    kitchen_driver.call_service(restaurants.update_menu, restaurant.id, lambda _: menu)
    number = payment_driver.place_paid_order(lines=[Line("kunafa")])
    order = kitchen_driver.advance_order(number, Status.ACCEPTED)
    payment_driver.run_jobs()

    assert stripe.get_balance(number) == (0, expected_amount)
    assert kitchen_driver.call_service(settlement.get_balance, order).due == 0
    assert not payment_driver.get_payment(number).needs_settlement


@pytest.mark.parametrize("seed", range(4))
def test_random_events_and_faults_settle_at_what_the_customer_was_told(
    payment_driver, kitchen_driver, stripe, refund_order, change_total, seed
):
    rng = random.Random(seed)
    number = payment_driver.start_order(tip=100)
    stripe.pay_order(number, rng.choice([HOLDING_METHOD, IMMEDIATE_METHOD]))
    payment_driver.run_jobs()
    for _ in range(8):
        stripe.is_down = rng.random() < 0.3
        stripe.lost_responses = rng.sample(["/capture", "/cancel", "/refunds"], rng.randrange(3))
        order = kitchen_driver.get_order(number)
        with suppress(UserFacingError):
            if (draw := rng.random()) < 0.4:
                refund_order(number, rng.randrange(1, 500))
            elif order.next_statuses and draw < 0.7:
                change_total(number, rng.randint(1, 3))
            elif order.next_statuses:
                status = order.next_statuses[0 if rng.random() < 0.7 else -1]
                kitchen_driver.advance_order(number, status, reason="Test")
    stripe.is_down, stripe.lost_responses = False, []
    if kitchen_driver.get_order(number).status == Status.PLACED:
        kitchen_driver.advance_order(number, Status.ACCEPTED)
    for _ in range(2):
        payment_driver.run_jobs(minutes=3)

    payment = payment_driver.get_payment(number)
    assert stripe.get_balance(number) == (0, payment.paid_amount - payment.returned_amount)
    assert (payment.poll_at, payment.problem) == (None, "")
    assert kitchen_driver.call_service(list_failing_queues) == []
