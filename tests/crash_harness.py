"""Runs concurrent REST customers while the server is killed repeatedly."""

import json
import multiprocessing
import random
import re
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from http.client import HTTPConnection, HTTPException
from importlib import import_module

from bot.cli.bootstrap import create_event_dispatcher, open_application
from bot.cli.server.app import create_app
from bot.cli.server.worker import WorkerServer
from restaurant.ordering.orders import ABORTED_STATUSES, UNPAID_STATUSES, Status
from restaurant.ordering.shop import Payment
from restaurant.service import integrations, order_lifecycle, restaurants, stock
from restaurant.service.application import get_system_time
from restaurant.service.jobs import event_dispatcher
from restaurant.service.payments import reconciliation
from restaurant.service.recommendations import predictions
from restaurant.service.revisions import workflow
from restaurant.storage.leases import leases
from restaurant.storage.orders import search_orders
from tests.fake_stripe import FakeStripe
from tests.fixtures.destinations import FakePrinter
from tests.fixtures.payments import enable_online_payment
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders

TOKEN = "a-token-for-tests"
MIN_STOCK, STOCK_PER_KILL = 25, 2
SCRIPT = (
    *("2 lentil soups and a kunafa", PICKUP_CHECKOUT_MESSAGE, "yes", "yes"),
    *("add a rice pudding to my order", "yes", "yes"),
)
ONLINE_SCRIPT = (SCRIPT[0], f"{PICKUP_CHECKOUT_MESSAGE}, pay online", "yes", "yes")
_MAX_MESSAGES_PER_RUN = 500
_KILL_PROBABILITY = 0.1


def send_message(connection, **message):
    """Posts `message`, and returns the text of the replies."""
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    connection.request("POST", "/webhooks/rest/webhook", json.dumps(message).encode(), headers)
    return "\n".join(reply["text"] for reply in json.load(connection.getresponse()))


def run_server(settings, agent, listener):
    from bot.engine.turn_queue import Dialogue

    application = open_application(settings)
    # Otherwise the server would be killed before its first poll, or its predecessor's lease expiry.
    event_dispatcher.POLL_INTERVAL_SECONDS = 0.02
    with application.begin_transaction() as unit:
        # The refit lease stays, or each kill would leave a training subprocess behind.
        unit.tx.execute(leases.delete().where(leases.c.name != predictions.LEASE_NAME))
    app = create_app(application, settings, Dialogue(application, agent))
    WorkerServer(app, settings).run([listener])


@dataclass
class RetryingClient:
    """Retries a message with the same id until it is answered."""

    name: str
    pays_online: bool
    sent_count: int = 0
    confirmed_orders: set = field(default_factory=set)
    revised_orders: list = field(default_factory=list)

    def send_next_message(self, connection):
        script = ONLINE_SCRIPT if self.pays_online else SCRIPT
        text = script[self.sent_count % len(script)]
        reply_text = send_message(
            connection, sender=self.name, message=text, id=str(self.sent_count)
        )
        numbers = re.findall(r"Order #(\d+) is (?:with|reserved)", reply_text)
        self.confirmed_orders.update(map(int, numbers))
        self.revised_orders += map(int, re.findall(r"#(\d+) has been changed", reply_text))
        self.sent_count += 1

    def run_order_loop(self, port, message_count=_MAX_MESSAGES_PER_RUN):
        with suppress(OSError, HTTPException), closing(_open_connection(port)) as connection:
            for _ in range(message_count):
                self.send_next_message(connection)


def _open_connection(port):
    return HTTPConnection("127.0.0.1", port, timeout=60)


def run_crash_test(settings, agent, kill_count, customer_count=12, seed=0):
    """Asserts that stored orders match confirmations, stock, tickets and payments.

    Returns their count.
    """
    stripe = FakeStripe(get_system_time)
    with FakePrinter() as printer, printer.switch_on(), stripe.serve_api():
        settings = replace(settings, api_token=TOKEN, stripe_api=stripe.url)
        _fill_caches(settings, agent)
        orders = _run_customers(settings, agent, printer, stripe, kill_count, customer_count, seed)
        kitchen_orders = [order for order in orders if order.status not in UNPAID_STATUSES]
        _assert_printed_once(kitchen_orders, printer.receive_all_jobs())
        _assert_settled(orders, stripe)
    return len(orders)


def _fill_caches(settings, agent):
    """Imports modules and compiles grammar rules once, and not in each forked server."""
    from bot.engine.turn_queue import Dialogue

    import_module("bot.channels.printer.encoder")
    import_module("restaurant.service.payments.stripe_gateway")
    application = open_application(replace(settings, home=settings.home / "warm", database_url=""))
    with application.begin_transaction() as unit:
        enable_online_payment(unit, restaurants.create_restaurant(unit, "Warm-up", MENU))
    client = ChatClient(Dialogue(application, agent))
    for text in (*SCRIPT, *ONLINE_SCRIPT):
        client.send_message(text)
    application.database.close()


def _assert_printed_once(orders, jobs):
    """A ticket may be repeated only if it says so. A job without a cut was interrupted."""
    tickets = [
        (_parse_ticket_id(job), b"second copy" in job)
        for job in jobs
        if job.endswith(b"\x1dV\x00") and b"Noor" in job  # A cancellation has no name.
    ]
    expected = {(o.number, index) for o in orders for index in range(o.revision_number + 1)}
    assert {ticket_id for ticket_id, _ in tickets} == expected
    unmarked_ids = [ticket_id for ticket_id, is_marked in tickets if not is_marked]
    assert len(unmarked_ids) == len(set(unmarked_ids))


def _parse_ticket_id(job):
    """Returns the order number and the revision number."""
    revision = re.search(rb"Revision: (\d+)", job)
    return int(re.search(rb"Order #(\d+)", job)[1]), int(revision[1]) if revision else 0


def _assert_revised_once(orders, clients):
    """A customer's confirmed revision adds a pudding. Staff remove a soup from online orders."""
    revision_counts = Counter(number for client in clients for number in client.revised_orders)
    assert revision_counts
    for order in orders:
        lines = Counter({line.dish_id: line.quantity for line in order.bill.lines})
        puddings, soups, kunafas = lines["rice_pudding"], lines["lentil_soup"], lines["kunafa"]
        assert puddings == revision_counts[order.number]
        assert order.revision_number == puddings + 2 - soups
        assert kunafas <= 1
        assert order.bill.total == 450 * soups + 550 * kunafas + 400 * puddings


def _assert_settled(orders, stripe):
    """Each payment has one order. An accepted order has its total, and an aborted one nothing."""
    online_orders = {o.number: o for o in orders if o.handover.payment is Payment.ONLINE}
    paid_numbers = [
        int(session["client_reference_id"])
        for session in stripe.sessions.values()
        if session["payment_intent"]
    ]
    assert paid_numbers
    assert len(paid_numbers) == len(set(paid_numbers))
    assert online_orders.keys() >= set(paid_numbers)
    for number, order in online_orders.items():
        assert order.status in {Status.ACCEPTED, *ABORTED_STATUSES}
        expected_amount = order.bill.total if order.status == Status.ACCEPTED else 0
        assert stripe.get_balance(number) == (0, expected_amount)


def _advance_online_orders(application, stripe, rng, since):
    """Acts as customers and staff, and leaves the calls to Stripe in the outbox.

    Skips the orders before `since`. Returns its next value, so that the cost of a kill is constant.
    """
    choices = {
        Status.PLACED: [Status.ACCEPTED, Status.ACCEPTED, Status.REJECTED],
        Status.ACCEPTED: [None, None, None, Status.CANCELLED],
    }
    with application.begin_read() as unit:
        recent_orders = search_orders(unit.tx, since=since)
        orders = [order for order in recent_orders if order.handover.payment is Payment.ONLINE]
    for order in orders:
        with application.begin_transaction() as unit:
            if order.status in choices and not order.revisions and rng.random() < 0.5:
                lines = [replace(line, quantity=1) for line in order.bill.list_lines()]
                order = workflow.submit_by_staff(unit, order, 0, lines, None, by="Idris")
            if status := rng.choice(choices.get(order.status, [None])):
                order_lifecycle.change_status(
                    unit,
                    order.number,
                    status,
                    by="Idris",
                    reason="Test",
                    revision_number=order.revision_number,
                )
            session = stripe.find_session(order.number)
            if session and session["status"] == "open":
                stripe.pay_order(order.number, rng.choice(["card", "ideal"]))
            reconciliation.poll_payment(unit, order.number)
    application.database.close()  # A connection must not be shared across a fork.
    unsettled = (o for o in orders if o.status in {Status.AWAITING_PAYMENT, Status.PLACED})
    return min((order.placed_at for order in (*unsettled, *orders[-1:])), default=since)


def _kill_during_request(server, rng, method, path):
    """The request still takes effect, so the server dies without knowing its outcome."""
    if method == "POST" and rng.random() < _KILL_PROBABILITY:
        server.kill()


def _run_customers(settings, agent, printer, stripe, kill_count, customer_count, seed):
    rng, since = random.Random(seed), None
    initial_stock = max(MIN_STOCK, STOCK_PER_KILL * kill_count)
    application = open_application(settings)
    with application.begin_transaction() as unit:
        restaurant = restaurants.create_restaurant(unit, "Dar Zaytoun", MENU)
        for dish_id in ("kunafa", "rice_pudding"):
            stock.set_count(unit, restaurant, dish_id, initial_stock)
        integrations.update_integrations(unit, restaurant.id, {"printer": printer.address})
        enable_online_payment(unit, restaurant)
    application.database.close()  # A connection must not be shared across a fork.
    clients = [
        RetryingClient(f"customer{number}", number % 2 == 1) for number in range(customer_count)
    ]

    for run_index in range(kill_count + 1):
        # Forked from a process that has Rasa loaded, so that restarts are fast.
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port, arguments = listener.getsockname()[1], (settings, agent, listener)
            server = multiprocessing.get_context("fork").Process(target=run_server, args=arguments)
            server.start()
        with ThreadPoolExecutor(customer_count) as pool:
            try:
                with closing(_open_connection(port)) as probe:
                    send_message(probe, sender="probe", message="a kunafa")
                if run_index == kill_count:  # The last run answers the unconfirmed messages.
                    list(
                        pool.map(
                            lambda client, p=port: client.run_order_loop(p, len(SCRIPT)), clients
                        )
                    )
                else:
                    stripe.before_request = partial(_kill_during_request, server, rng)
                    for client in clients:
                        pool.submit(client.run_order_loop, port)
                    time.sleep(rng.uniform(0.02, 0.4))
            finally:
                stripe.before_request = lambda method, path: None
                server.kill()
                server.join()
        since = _advance_online_orders(application, stripe, rng, since)

    # A later time, at which the last server's lease and any backoff have expired.
    later_application = replace(application, clock=lambda: datetime.now(UTC) + timedelta(minutes=5))
    dispatcher = create_event_dispatcher(later_application, settings)
    for _ in range(3):  # To pay, to authorise, and to accept or reject.
        dispatcher.deliver_due_events()
        _advance_online_orders(later_application, stripe, rng, since)
    dispatcher.deliver_due_events()
    orders = list_stored_orders(application)
    confirmed = Counter(
        (f"rest:{c.name}", number) for c in clients for number in c.confirmed_orders
    )
    assert Counter((order.customer_id, order.number) for order in orders) == confirmed
    _assert_revised_once(orders, clients)
    sold = Counter()
    for order in orders:
        if order.status not in ABORTED_STATUSES:
            sold.update({line.dish_id: line.quantity for line in order.bill.lines})
    with application.begin_read() as unit:
        for dish_id, remaining_stock in stock.get_counts(unit, restaurant).items():
            assert 0 <= remaining_stock == initial_stock - sold[dish_id]
    application.database.close()
    return orders
