"""Connections and transactions, on SQLite or PostgreSQL."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Insert,
    Table,
    create_engine,
    exc,
    make_url,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.pool import QueuePool

from restaurant.errors import UserFacingError
from restaurant.storage.prepared_statement import PreparedStatement

LOCK_TIMEOUT_SECONDS = 5
# Above LOCK_TIMEOUT_SECONDS, so that a lock wait is not taken for a hang.
CALL_TIMEOUT_SECONDS = 10
BULK_CALL_TIMEOUT_SECONDS = 1800
_WAL_RETRY_SECONDS = 0.01
_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_BEGIN_READ = (
    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; "
    "SET LOCAL idle_in_transaction_session_timeout = 0"  # A reader locks no row, and may stream.
)
_OTHER_CLIENTS = text(
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name "
    "LIKE 'sufra %' AND application_name <> current_setting('application_name')"
)

Transaction = Connection


class DatabaseUnavailableError(UserFacingError):
    """The database is locked, full or unreachable. The transaction is not partly applied."""


class DatabaseTimeoutError(DatabaseUnavailableError):
    """The server did not respond, so the next call will probably time out too."""


class Database:
    def __init__(self, url: str | Path) -> None:
        """A `Path` names an SQLite file, whatever characters it contains."""
        self.url = _parse_url(url)
        self._file: _SqliteFile | None = None
        if self.url.get_backend_name() == "sqlite" and self.url.database:
            self._file = _SqliteFile(Path(self.url.database).absolute())
        elif self.url.get_backend_name() != "postgresql":
            raise UserFacingError(
                "The database URL must name an SQLite file or a PostgreSQL database."
            )
        self._client_name = f"sufra {secrets.token_hex(4)}"
        self.engine = create_engine(
            self.url,
            creator=self._file.connect if self._file else self._connect_postgresql,
            poolclass=QueuePool,
            pool_use_lifo=True,
            pool_timeout=CALL_TIMEOUT_SECONDS,
            max_overflow=40,
            hide_parameters=True,  # Errors reach the log, and parameters hold addresses.
        )

    @property
    def is_sqlite(self) -> bool:
        return self._file is not None

    @contextmanager
    def begin_transaction(self, *, writing: bool, is_bulk: bool = False) -> Iterator[Transaction]:
        """Commits, durably, if the block ends without an exception. A reader sees one snapshot.

        `is_bulk` raises the timeout of each call, for statements that rewrite whole tables.
        """
        if self._file and self._file.was_replaced():
            self.engine.dispose()
        write_lock = self._file.acquire_write_lock() if self._file and writing else nullcontext()
        with write_lock, _translate_database_errors(), self.engine.begin() as connection:
            if self._file:
                # A writer that starts as a reader fails at once, without waiting for the lock.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            else:
                driver: Any = connection.connection.driver_connection
                driver.timeout = BULK_CALL_TIMEOUT_SECONDS if is_bulk else CALL_TIMEOUT_SECONDS
                if not writing:
                    connection.exec_driver_sql(_BEGIN_READ)
            yield connection

    def has_other_clients(self) -> bool:
        """Whether another `Database`, such as a running server's, has a connection open."""
        if self._file:
            self.close()
            return self._file.is_open_elsewhere()
        with self.begin_transaction(writing=False) as tx:
            return tx.scalar(_OTHER_CLIENTS) is not None

    def close(self) -> None:
        self.engine.dispose()

    def _connect_postgresql(self) -> object:
        from restaurant.storage.postgresql import TimeoutConnection  # psycopg is slow to import.

        _, parameters = self.engine.dialect.create_connect_args(self.url)
        overrides = {
            "application_name": self._client_name,
            "client_encoding": "utf8",  # An SQL_ASCII database would otherwise return bytes.
            "connect_timeout": LOCK_TIMEOUT_SECONDS,
            # The server releases the row locks of a client that timed out or lost its network.
            "options": f"-c lock_timeout={LOCK_TIMEOUT_SECONDS}s "
            "-c idle_in_transaction_session_timeout=60s",
        }
        return TimeoutConnection.open(CALL_TIMEOUT_SECONDS, {**parameters, **overrides})


def _parse_url(url: str | Path) -> URL:
    if isinstance(url, Path):
        return URL.create("sqlite", database=str(url))
    try:
        parsed = make_url(url)
    except exc.ArgumentError, ValueError:
        raise UserFacingError("The database URL is not an SQLAlchemy URL.") from None
    is_postgresql = parsed.get_backend_name() in ("postgres", "postgresql")
    return parsed.set(drivername="postgresql+psycopg") if is_postgresql else parsed


class _SqliteFile:
    """Detects a deleted or replaced file, to which SQLite would keep writing."""

    def __init__(self, path: Path) -> None:
        self._path, self._write_lock = path, threading.Lock()
        try:
            if not path.exists():
                path.touch(mode=0o600)
        except OSError as error:
            raise UserFacingError(
                f"The database {path} cannot be made: {error.strerror}."
            ) from None
        self._inode = path.stat().st_ino

    @contextmanager
    def acquire_write_lock(self) -> Iterator[None]:
        """Queues this process's writers, which SQLite's sleep-and-retry wait would starve."""
        if not self._write_lock.acquire(timeout=LOCK_TIMEOUT_SECONDS):
            raise DatabaseUnavailableError("The database is unavailable: it is busy.")
        try:
            yield
        finally:
            self._write_lock.release()

    def was_replaced(self) -> bool:
        try:
            before, self._inode = self._inode, self._path.stat().st_ino
        except OSError as error:
            raise DatabaseUnavailableError(
                f"The database is unavailable: {error.strerror}"
            ) from None
        return before != self._inode

    def is_open_elsewhere(self) -> bool:
        """In WAL mode an idle connection holds a shared lock, which blocks an exclusive one."""
        with _translate_database_errors(), closing(self.connect()) as connection:
            try:
                connection.executescript(
                    "PRAGMA busy_timeout=500; PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE"
                )
            except sqlite3.OperationalError:
                return True
        return False

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw",  # Never recreates a deleted file.
            uri=True,
            timeout=LOCK_TIMEOUT_SECONDS,
            isolation_level=None,  # `begin_transaction` issues BEGIN itself.
            check_same_thread=False,
        )
        _enable_write_ahead_log(connection)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection


def _enable_write_ahead_log(connection: sqlite3.Connection) -> None:
    """On a new file this upgrades a read lock, for which SQLite ignores the busy timeout."""
    deadline = time.monotonic() + LOCK_TIMEOUT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(_WAL_RETRY_SECONDS)


@contextmanager
def _translate_database_errors() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError, exc.DataError:
        raise  # A programming error, which a retry would not fix.
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.DatabaseError) as error:
        cause = getattr(error, "orig", error)
        error_type = (
            DatabaseTimeoutError if isinstance(cause, TimeoutError) else DatabaseUnavailableError
        )
        summary = str(cause).partition("\n")[0]
        raise error_type(f"The database is unavailable: {summary}") from error


def upsert_row(
    tx: Transaction,
    table: Table,
    row: Mapping[str, object],
    *,
    changes: Mapping[str, object] | None = None,
    where: ColumnElement[bool] | None = None,
) -> bool:
    """Inserts `row`, or applies `changes` (by default, `row`) to the row with its primary key.

    Returns False if that row exists and does not satisfy `where`.
    """
    changes = changes or {k: v for k, v in row.items() if k not in table.primary_key.columns}
    statement = _build_insert(tx.dialect.name, table).values(dict(row))
    statement = statement.on_conflict_do_update(
        index_elements=table.primary_key, set_=changes, where=where
    )
    return tx.execute(statement.execution_options(preserve_rowcount=True)).rowcount == 1


def insert_if_absent(tx: Transaction, table: Table, row: Mapping[str, object]) -> None:
    _prepare_insert_if_absent(tx.dialect.name, table).execute(tx, row)


@cache
def _prepare_insert_if_absent(dialect_name: str, table: Table) -> PreparedStatement:
    return PreparedStatement(_build_insert(dialect_name, table).on_conflict_do_nothing().inline())


def insert_row(tx: Transaction, statement: Insert, row: Mapping[str, object]) -> int:
    """Returns the generated primary key. RETURNING would need SQLite 3.35."""
    primary_key = tx.execute(statement, row).inserted_primary_key
    assert primary_key is not None
    return int(primary_key[0])


def _build_insert(dialect_name: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect_name == "sqlite" else postgresql.insert(table)
