"""From /start to a completed, rated order, on a real server that is killed at every step."""

import gc
import multiprocessing
import os
import re
import signal
import socket
from itertools import groupby

import pytest
from sqlalchemy import event, select

from bot.channels.telegram.rendering import CHECK_MARK
from bot.cli.bootstrap import open_application
from bot.cli.server.app import create_app
from bot.cli.server.worker import WorkerServer
from bot.engine.turn_queue import Dialogue
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, stock
from restaurant.service.jobs import leases
from restaurant.storage import exchanges, orders
from restaurant.storage.impressions import impressions
from tests.e2e.telegram.fake_bot_api import SimulatedTimeoutError
from tests.e2e.telegram.helpers import KITCHEN_CHAT_ID, TelegramUser, get_buttons, is_idle

# Each step, with the messages that the customer and the staff must receive exactly once.
ORDER_STEPS = [
    ("chef", "send_text", "/link {code}", [], ["now gets the tickets", "Nothing is open"]),
    ("noor", "send_text", "/start", ["Welcome to Dar Zaytoun"], []),
    ("noor", "send_text", "I'm allergic to peanuts", ["peanuts"], []),
    ("noor", "send_text", "2 chicken tagines", ["2 × Chicken Tagine"], []),
    ("noor", "send_text", "checkout, my name is Noor, phone +44 20 7946 0123", ["£22.00"], []),
    ("noor", "tap_button", "Confirm", ["is with Dar Zaytoun"], ["ALLERGY: PEANUTS"]),
    ("chef", "tap_button", "Allergy seen", ["acknowledged your allergy"], [": accepted"]),
    ("chef", "tap_button", "Ready", ["ready to collect"], [": ready"]),
    ("chef", "tap_button", "Completed", ["is complete", "Chicken Tagine"], [": completed"]),
    ("noor", "tap_button", "👍", ["(?i)thank|glad"], []),
]


def run_server(settings, clock, agent, crash_before_commit):
    gc.freeze()  # Otherwise a collection would copy all of Rasa's pages from the parent.
    application = open_application(settings, clock)
    add_exchange = exchanges.add_exchange

    def add_exchange_and_mark(connection, *arguments):
        connection.info["should_crash"] = True
        return add_exchange(connection, *arguments)

    def crash_if_marked(connection):
        if connection.info.get("should_crash"):
            os.kill(os.getpid(), signal.SIGKILL)

    if crash_before_commit:
        exchanges.add_exchange = add_exchange_and_mark  # In the forked process only.
        event.listen(application.database.engine, "commit", crash_if_marked)
    app = create_app(application, settings, Dialogue(application, agent))
    WorkerServer(app, settings).run([socket.create_server(("127.0.0.1", 0))])


class ServerController:
    """Forks servers from this process, which has Rasa loaded, so that restarts are fast."""

    def __init__(self, api, application, settings, agent):
        self.api, self.application, self.settings, self.agent = api, application, settings, agent
        self.process, self.kill_count = None, 0

    def start(self, crash_before_commit=False):
        clock = self.application.clock
        clock.now += leases.DEFAULT_TTL  # Expires the killed server's lease.
        self.application.database.close()  # A connection must not be shared across a fork.
        arguments = (self.settings, clock, self.agent, crash_before_commit)
        self.process = multiprocessing.get_context("fork").Process(
            target=run_server, args=arguments
        )
        self.process.start()

    def wait_for_exit(self):
        self.api.wait_until(lambda: self.process.exitcode is not None)
        assert self.process.exitcode == -signal.SIGKILL
        self.api.before = self.api.after = lambda method, fields: None
        self.kill_count += 1

    def kill(self):
        self.process.kill()
        raise SimulatedTimeoutError

    def deliver_with_crashes(self, update):
        """Kills the server at each of the three points between an update and its last reply."""
        api, pending = self.api, [update]

        self.wait_for_exit()  # It was started to crash before its next commit.
        assert api.pending == pending

        def kill_before_acknowledgement(method, fields):
            if method == "sendMessage":
                raise SimulatedTimeoutError
            if method == "getUpdates" and "offset" in fields:
                self.kill()

        api.before = kill_before_acknowledgement
        self.start()
        self.wait_for_exit()
        assert api.pending == pending

        api.after = lambda method, _: method == "sendMessage" and self.kill()
        self.start()
        self.wait_for_exit()

        api.pending = pending  # Redelivered, even if it was acknowledged.
        self.start(crash_before_commit=True)
        api.wait_until(lambda: is_idle(api, self.application) and self.is_shown(update))

    def is_shown(self, update):
        query = update.get("callback_query")
        if query is None:
            return True
        chat = self.api.messages[query["message"]["chat"]["id"]]
        tapped = [b for m in chat for b in get_buttons(m) if b["callback_data"] == query["data"]]
        is_marked = all(b["text"].startswith(CHECK_MARK) for b in tapped if "👍" in b["text"])
        return is_marked and self.api.queries[query["id"]] is not None


@pytest.fixture
def servers(api, application, telegram_settings, agent):
    servers = ServerController(api, application, telegram_settings, agent)
    yield servers
    if servers.process:
        servers.process.kill()
        servers.process.join()


def test_an_order_survives_a_kill_at_every_step(servers, api, application, restaurant, link_code):
    with application.begin_transaction() as unit:
        stock.set_count(unit, restaurant, "chicken_tagine", 5)
    users = {"noor": TelegramUser(api), "chef": TelegramUser(api, KITCHEN_CHAT_ID, "Idris")}
    servers.start(crash_before_commit=True)

    for user_name, method_name, text_template, *expected in ORDER_STEPS:
        message_counts = [len(user.texts) for user in users.values()]
        servers.deliver_with_crashes(
            getattr(users[user_name], method_name)(text_template.format(code=link_code))
        )
        for user, start, patterns in zip(users.values(), message_counts, expected, strict=True):
            # A message accepted just before the kill is sent again immediately.
            received = [text for text, _ in groupby(user.texts[start:])]
            assert len(received) == len(patterns), (text_template, received)
            assert all(map(re.search, patterns, received, strict=False)), (text_template, received)

    assert servers.kill_count == 3 * len(ORDER_STEPS)
    with application.begin_read() as unit:
        (order,) = orders.search_orders(unit.tx)
        assert [line.label for line in order.bill.lines] == ["2 × Chicken Tagine"]
        steps = [step.status for step in order_lifecycle.list_status_changes(unit, order.number)]
        assert steps == [Status.PLACED, Status.ACCEPTED, Status.READY, Status.COMPLETED]
        assert stock.get_counts(unit, restaurant) == {"chicken_tagine": 3}
        votes = select(impressions.c.vote).where(impressions.c.kind == "eaten")
        assert unit.tx.execute(votes).scalars().all() == [1]
