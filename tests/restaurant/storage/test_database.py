import sqlite3
import threading

from restaurant.storage.database import Database


def test_opening_a_new_file_waits_for_another_writer(tmp_path):
    database = Database(tmp_path / "sufra.db")
    writer = sqlite3.connect(tmp_path / "sufra.db", isolation_level=None, check_same_thread=False)
    writer.execute("BEGIN IMMEDIATE")
    threading.Timer(0.1, writer.close).start()

    with database.begin_transaction(writing=False) as tx:
        assert tx.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    database.close()
