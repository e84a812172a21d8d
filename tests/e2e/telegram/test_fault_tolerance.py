import logging
import time
from itertools import count

import httpx
import pytest
from starlette.applications import Starlette

from bot.channels.telegram import api_client as client
from bot.channels.telegram.channel import SECRET_HEADER, WEBHOOK_PATH, TelegramChannel
from bot.cli.bootstrap import open_application
from restaurant.messages import Button, Reply
from restaurant.service import transcript
from restaurant.service.jobs import leases
from restaurant.storage import database
from tests.e2e.telegram.fake_bot_api import (
    TOKEN,
    ApiError,
    SimulatedTimeoutError,
    create_rate_limit_error,
)
from tests.e2e.telegram.helpers import TelegramUser, run_channel

EMERGENCY_MESSAGE = "my throat is swelling and I can't breathe"


def count_emergency_replies(user):
    return sum("Call emergency services now" in text for text in user.texts)


@pytest.fixture
def notify(application):
    def notify(chat_id, *replies):
        with application.begin_transaction() as unit:
            for reply in replies:
                transcript.send_notice(unit, f"telegram:{chat_id}", reply)

    return notify


@pytest.fixture
def short_timeouts(monkeypatch):
    """Shortens timeouts. List it before the fixtures that open the database or the channel."""
    monkeypatch.setattr(client, "REQUEST_TIMEOUT_SECONDS", 1.0)
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 1)


def test_messages_keep_their_order_through_every_kind_of_failure(short_timeouts, noor, api, notify):
    failures = [
        create_rate_limit_error(),
        ApiError(500, "Internal"),
        ApiError(502, "Gateway"),
        SimulatedTimeoutError(),
    ]
    api.faults["sendMessage"] += failures
    notify(noor.chat_id, *(Reply(str(number)) for number in range(5)))
    noor.wait_until_idle()
    assert not api.faults["sendMessage"]
    assert noor.texts == list("01234")


def test_a_429_is_retried_after_the_specified_delay(noor, api, notify):
    attempts = []
    api.before = lambda method, _: method == "sendMessage" and attempts.append(time.monotonic())
    api.faults["sendMessage"].append(create_rate_limit_error(seconds=1))
    notify(noor.chat_id, Reply("Hello"))
    noor.wait_until_idle()
    assert len(attempts) == 2
    assert attempts[1] - attempts[0] >= 1


def test_a_long_message_resumes_at_the_part_that_failed(noor, api, notify):
    calls = count()

    def fail_second_call(method, _):
        if method == "sendMessage" and next(calls) == 1:
            raise ApiError(500, "Internal")

    api.before = fail_second_call
    paragraphs = [letter * 4000 for letter in "abc"]
    notify(noor.chat_id, Reply("\n".join(paragraphs)))
    noor.wait_until_idle()
    assert noor.texts == paragraphs


def test_a_blocked_deleted_or_failing_chat_delays_no_other(noor, api, notify):
    api.chat_errors = {
        1: ApiError(403, "Forbidden: bot was blocked by the user"),
        2: ApiError(400, "Bad Request: chat not found"),
        3: ApiError(500, "Internal"),
    }
    for chat_id in (1, 2, 3, noor.chat_id):
        notify(chat_id, Reply("Ready"))
    api.wait_until(lambda: noor.texts == ["Ready"])
    del api.chat_errors[3]
    noor.wait_until_idle()
    assert TelegramUser(api, 3).texts == ["Ready"]


def test_the_text_is_sent_when_telegram_rejects_a_button(noor, notify):
    notify(noor.chat_id, Reply("Find us here", (Button("Map", url="http://localhost/map"),)))
    noor.wait_until_idle()
    assert noor.texts == ["Find us here"]


def test_many_chats_receive_every_message_in_order(polling, api, wait_until_idle, notify):
    for chat_id in range(1, 36):
        notify(chat_id, *map(Reply, "ab"))
    wait_until_idle()
    assert all(TelegramUser(api, chat_id).texts == list("ab") for chat_id in range(1, 36))


def test_polling_recovers_from_failures_and_logs_no_token(
    api, make_channel, wait_until_idle, caplog
):
    caplog.set_level(logging.DEBUG)
    api.faults["getMe"].append(ApiError(502, "Gateway"))
    api.faults["getUpdates"] += [ApiError(409, "Conflict"), ApiError(502, "Gateway")]
    api.faults["setMyCommands"].append(ApiError(404, "Not Found"))
    noor = TelegramUser(api, wait_until_idle=wait_until_idle)
    with run_channel(make_channel()):
        noor.send_text("hello, my number is +44 20 7946 0123")
    assert noor.texts
    assert "Another program" in caplog.text
    assert "<token>" in caplog.text
    assert TOKEN.partition(":")[2] not in caplog.text
    assert "7946 0123" not in caplog.text


def test_a_wrong_token_is_reported_without_being_quoted(api, make_channel, caplog):
    channel = make_channel(telegram_token="123:a-mistyped-secret")
    with run_channel(channel):
        assert "SUFRA_TELEGRAM_TOKEN" in api.wait_until(lambda: channel.problem)
    assert "mistyped" not in caplog.text


def test_ids_that_restart_lower_are_still_handled(noor, api):
    noor.send_text("/start")
    api.abort_poll()  # An empty poll, of which an idle week has many.
    api.wait_until(lambda: "offset" not in api.get_calls("getUpdates")[-1])
    api.update_ids = count(7)
    noor.send_text("/help")
    assert "what I can do" in noor.last_text


def test_an_update_stays_unacknowledged_while_the_database_is_down(
    short_timeouts, api, make_channel, application, wait_until_idle
):
    noor = TelegramUser(api)
    with run_channel(make_channel()):
        api.wait_until(lambda: api.get_calls("setMyCommands") and api.get_calls("getUpdates"))
        with application.begin_transaction():
            update = noor.send_text("2 kofta wraps")
            api.wait_until(lambda: len(api.get_calls("getUpdates")) > 2)
            assert api.pending == [update]
        wait_until_idle()
    assert len(noor.texts) == 2
    assert "no need to send it again" in noor.texts[0]
    assert "2 × Kofta Wrap" in noor.texts[1]


@pytest.mark.parametrize("earlier", [[], ["2 kofta wraps"]])
def test_an_emergency_during_an_outage_is_answered_once_and_stored_in_order(
    short_timeouts, api, make_channel, application, wait_until_idle, earlier
):
    noor, texts = TelegramUser(api), [*earlier, EMERGENCY_MESSAGE, "show my cart"]
    with run_channel(make_channel()):
        api.wait_until(lambda: api.get_calls("setMyCommands") and api.get_calls("getUpdates"))
        with application.begin_transaction():
            with api.changed:
                updates = [noor.send_text(text) for text in texts]
            api.wait_until(lambda: len(api.get_calls("getUpdates")) > 2)
            assert count_emergency_replies(noor) == 1
            assert api.pending == updates
        wait_until_idle()
    assert count_emergency_replies(noor) == 1
    with application.begin_read() as unit:
        exchanges = transcript.list_exchanges(unit, f"telegram:{noor.chat_id}")
    assert [exchange.said for exchange in exchanges] == texts


def test_an_undelivered_emergency_reply_is_sent_after_the_outage(
    short_timeouts, api, make_channel, application, wait_until_idle
):
    noor = TelegramUser(api)
    api.faults["sendMessage"] += [ApiError(500, "Internal")] * 3
    with run_channel(make_channel()):
        api.wait_until(lambda: api.get_calls("setMyCommands") and api.get_calls("getUpdates"))
        with application.begin_transaction():
            noor.send_text(EMERGENCY_MESSAGE)
            api.wait_until(lambda: not api.faults["sendMessage"])
        wait_until_idle()
    assert count_emergency_replies(noor) == 1


def test_an_emergency_is_answered_in_an_outage_that_outlasts_the_lease(
    short_timeouts, api, make_channel, application, clock, wait_until_idle
):
    noor = TelegramUser(api)
    with run_channel(make_channel()):
        api.wait_until(lambda: api.get_calls("setMyCommands") and api.get_calls("getUpdates"))
        with application.begin_transaction():
            clock.now += leases.DEFAULT_TTL
            noor.send_text("2 kofta wraps")
            api.wait_until(lambda: len(api.get_calls("getUpdates")) > 2, seconds=20)
            noor.send_text(EMERGENCY_MESSAGE)
            api.wait_until(lambda: count_emergency_replies(noor), seconds=20)
        wait_until_idle()
    assert count_emergency_replies(noor) == 1
    assert "2 × Kofta Wrap" in noor.last_text


@pytest.mark.both_databases
def test_one_worker_polls_and_another_takes_over(
    api, make_channel, dialogue, telegram_settings, clock, wait_until_idle
):
    noor, other_application = (
        TelegramUser(api, wait_until_idle=wait_until_idle),
        open_application(telegram_settings, clock),
    )
    first = run_channel(make_channel())
    first.__enter__()
    noor.send_text("/start")
    with run_channel(TelegramChannel(other_application, dialogue, telegram_settings)):
        api.wait_until(lambda: len(api.get_calls("getMe")) == 2)
        noor.send_text("/cart")
        assert len(api.get_calls("deleteWebhook")) == 1
        first.__exit__(None, None, None)
        noor.send_text("/help")
    other_application.database.close()
    assert len(api.get_calls("deleteWebhook")) == 2
    assert len(noor.texts) == 3


def test_the_webhook_accepts_updates_only_with_its_secret(api, make_channel, wait_until_idle):
    channel, noor = make_channel(public_url="https://sufra.example"), TelegramUser(api)
    transport = httpx.ASGITransport(Starlette(routes=channel.routes))
    web = httpx.AsyncClient(transport=transport, base_url="https://sufra.example")
    update = {"update_id": 1, "message": noor.build_message(text="2 kofta wraps")}
    with run_channel(channel) as run:
        webhook = api.wait_until(lambda: api.webhook)

        def post(secret, **body):
            return run(
                web.post(webhook["url"], headers={SECRET_HEADER: secret}, **body)
            ).status_code

        assert webhook["url"] == "https://sufra.example" + WEBHOOK_PATH
        assert [post(guess, json=update) for guess in ("", "guess", b"\xff")] == [403] * 3
        assert post(webhook["secret"], content=b"[not json") == 400
        assert not noor.texts
        assert [post(webhook["secret"], json=update) for _ in range(2)] == [200, 200]
        wait_until_idle()
    assert len(noor.texts) == 1
    assert not api.get_calls("getUpdates")


def test_a_rejected_webhook_falls_back_to_polling(api, make_channel, wait_until_idle):
    noor = TelegramUser(api, wait_until_idle=wait_until_idle)
    with run_channel(make_channel(public_url="http://sufra.example")):
        noor.send_text("/start")
    assert "Welcome" in noor.last_text


@pytest.mark.parametrize("replacement", [None, {"url": "https://other.example/hook"}])
def test_a_removed_or_replaced_webhook_is_reported_and_restored(
    api, make_channel, caplog, replacement
):
    with run_channel(make_channel(public_url="https://sufra.example")):
        expected = api.wait_until(lambda: api.webhook)
        api.webhook = replacement
        api.wait_until(lambda: api.webhook == expected)
    assert "removed or replaced" in caplog.text


def test_a_webhook_that_telegram_cannot_reach_is_reported(api, make_channel, clock):
    channel = make_channel(public_url="https://sufra.example")
    api.webhook_status = {
        "pending_update_count": 3,
        "last_error_date": int(clock().timestamp()),
        "last_error_message": "Connection timed out",
    }
    with run_channel(channel):
        assert "Connection timed out" in api.wait_until(lambda: channel.problem)
        api.webhook_status["pending_update_count"] = 0
        api.wait_until(lambda: channel.problem is None)


def test_polling_resumes_after_another_program_sets_a_webhook(noor, api, caplog):
    noor.send_text("/start")
    api.webhook = {"url": "https://other.example/hook"}
    noor.send_text("/help")
    assert "what I can do" in noor.last_text
    assert "Another program" in caplog.text
