"""A locked, full or lost database: an apology, no half-written order, and recovery."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event

from restaurant.storage import database
from tests.support import PICKUP_CHECKOUT_MESSAGE, list_stored_orders


@pytest.fixture(autouse=True)
def short_lock_timeout(monkeypatch):
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 1)


@contextmanager
def lock_database(application, file):
    with closing(sqlite3.connect(file)) as other_connection:
        other_connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def fill_disk(application, file):
    def limit_page_count(connection, *_):
        """Causes SQLITE_FULL after the order is inserted and before the turn commits."""
        connection.execute("CREATE TABLE IF NOT EXISTS padding (data)")
        connection.execute(
            "CREATE TEMP TRIGGER filling AFTER INSERT ON exchanges "
            "BEGIN INSERT INTO padding VALUES (zeroblob(1000000)); END"
        )
        connection.execute("PRAGMA max_page_count=1")

    application.database.close()
    event.listen(application.database.engine, "connect", limit_page_count, once=True)
    yield
    application.database.close()


@contextmanager
def remove_database(application, file):
    moved_directory = file.parent.rename(file.parent.with_name("unplugged"))
    yield
    moved_directory.rename(file.parent)


def assert_recovers(client, application, outage):
    client.send_message("a kunafa")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    with outage:
        answer = client.send_message("yes")
    assert (answer.intent, answer.placed) == ("unavailable", None)
    assert "Sorry" in client.reply_text
    assert not list_stored_orders(application)
    assert client.send_message("yes").placed
    assert len(list_stored_orders(application)) == 1


@pytest.mark.parametrize("outage", [lock_database, fill_disk, remove_database])
def test_an_sqlite_outage_loses_nothing(client, application, home, outage):
    assert_recovers(client, application, outage(application, home / "sufra.db"))


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_postgresql_crash_loses_nothing(client, application, postgres):
    @contextmanager
    def stop_postgres():
        postgres.stop()
        yield
        postgres.start()

    assert_recovers(client, application, stop_postgres())
