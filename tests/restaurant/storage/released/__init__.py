"""What version 0.1.0 (schema 0001) wrote. These files are its output: never edit them.

sqlite.sql         A backup with a row in every table and every document field set.
postgresql.sql     The same installation after `sufra move`, from pg_dump.
conversations.sql  One customer for each kind of button, stopped just before pressing it.
payloads.json      The payload of each of those buttons, and of each kind of staff button.
interfaces.json    Response keys with their placeholders, command options and JSON output keys.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).parent


def load_sqlite_dump(filename, database_file):
    database_file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(database_file)) as connection:
        connection.executescript((RELEASED / filename).read_text(encoding="utf-8"))
    return database_file
