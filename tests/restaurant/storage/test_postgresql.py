"""PostgreSQL's URL spellings and encodings, and a server that hangs with its connections open."""

import asyncio
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import func, insert, select

from bot.cli.bootstrap import open_application
from bot.engine import turn_queue as dialogue_module
from bot.settings import Settings
from restaurant.errors import UserFacingError
from restaurant.messages import IncomingMessage
from restaurant.service import restaurants
from restaurant.storage import database
from restaurant.storage.database import DatabaseTimeoutError
from restaurant.storage.prepared_statement import PreparedStatement
from restaurant.storage.secrets import secrets
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, list_stored_orders

ROWS = [{"name": name, "value": ""} for name in "ab"]


@pytest.fixture
def database_url(postgres):
    return postgres.create_database()


@pytest.fixture
def short_timeouts(application, monkeypatch):
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 2)  # The shortest `connect_timeout`.
    monkeypatch.setattr(database, "CALL_TIMEOUT_SECONDS", 1)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg2", "postgresql+psycopg"])
def test_every_url_scheme_opens_the_same_database(scheme, restaurant, database_url, home):
    application = open_application(Settings(home, database_url.replace("postgresql", scheme, 1)))
    with closing(application.database), application.begin_read() as unit:
        assert unit.restaurants[restaurant.id].name == restaurant.name


def test_an_sql_ascii_database_stores_any_text(postgres, home):
    application = open_application(Settings(home, postgres.create_database("SQL_ASCII")))
    with closing(application.database):
        with application.begin_transaction() as unit:
            restaurants.create_restaurant(unit, "دار الزيتون 🌿", MENU)
        with application.begin_read() as unit:
            assert unit.restaurants[1].name == "دار الزيتون 🌿"


def test_an_encoding_without_unicode_is_refused(postgres, home):
    with pytest.raises(UserFacingError, match=r"LATIN1.*--encoding=UTF8"):
        open_application(Settings(home, postgres.create_database("LATIN1")))


def raise_error(tx):
    raise ValueError


@pytest.mark.usefixtures("short_timeouts")
@pytest.mark.parametrize(
    "call",
    [
        pytest.param(lambda tx: tx.scalar(select(1)), id="statement"),
        pytest.param(lambda tx: tx.execute(insert(secrets), ROWS), id="executemany"),
        pytest.param(lambda tx: tx.scalar(select(1).execution_options(yield_per=1)), id="stream"),
        pytest.param(lambda tx: PreparedStatement(select(1)).fetch_value(tx, {}), id="prepared"),
        pytest.param(raise_error, id="rollback"),
        pytest.param(lambda tx: None, id="commit"),
    ],
)
def test_a_call_to_a_hung_server_times_out(call, application, postgres):
    def run_transaction(stack):
        with application.begin_transaction() as unit:
            unit.tx.scalar(select(1))
            stack.enter_context(postgres.suspend())
            call(unit.tx)

    with ExitStack() as stack, pytest.raises(DatabaseTimeoutError):
        run_transaction(stack)
    with application.begin_read() as unit:
        assert unit.tx.execute(select(secrets)).all() == []


@pytest.mark.usefixtures("short_timeouts")
def test_connecting_to_a_hung_server_times_out(application, postgres):
    application.database.close()
    with postgres.suspend(), pytest.raises(DatabaseTimeoutError), application.begin_read():
        pass


@pytest.mark.usefixtures("short_timeouts")
def test_a_bulk_transaction_outlasts_the_call_timeout(application):
    with application.database.begin_transaction(writing=True, is_bulk=True) as tx:
        assert tx.execute(select(func.pg_sleep(1.2))).one()


def test_a_hung_server_delays_no_emergency_and_times_a_queue_out_once(
    client, dialogue, application, postgres, monkeypatch, caplog
):
    async def send_messages():
        messages = [
            IncomingMessage(client.id, "yes"),
            *(IncomingMessage(f"test:{n}", "hi") for n in range(20)),
        ]
        queued = [asyncio.create_task(dialogue.handle_message(message)) for message in messages]
        await asyncio.sleep(0)
        emergency = await dialogue.handle_message(
            IncomingMessage("test:idris", "my son can't breathe")
        )
        assert not any(task.done() for task in queued)
        return emergency, await asyncio.gather(*queued)

    client.send_message("a kunafa")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    with monkeypatch.context() as patch, postgres.suspend():
        patch.setattr(database, "CALL_TIMEOUT_SECONDS", 3)
        patch.setattr(dialogue_module, "EMERGENCY_TIMEOUT_SECONDS", 0.01)
        emergency, answers = asyncio.run(send_messages())
    assert "ambulance" in emergency.replies[0].text
    assert {answer.intent for answer in answers} == {"unavailable"}
    assert caplog.text.count("The database is unavailable") == 1
    assert client.send_message("yes").placed
    assert len(list_stored_orders(application)) == 1
