"""A PostgreSQL connection on which every call has a timeout."""

from typing import Any

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout, _WaitTimeout


class ServerTimeoutError(psycopg.OperationalError, TimeoutError):
    """Callers catch it as the built-in `TimeoutError`, and need not import psycopg."""


class TimeoutConnection(psycopg.Connection[Any]):
    """The timeout is on the client, since a hung server enforces no `statement_timeout`."""

    timeout: float  # In seconds, for each call.

    @classmethod
    def open(cls, timeout: float, parameters: dict[str, Any]) -> TimeoutConnection:
        try:
            connection = cls.connect(**parameters)
        except ConnectionTimeout as error:
            raise ServerTimeoutError(str(error)) from None
        connection.timeout = timeout
        return connection

    def wait[T](self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        """psycopg runs every statement, fetch, commit and rollback through this method."""
        try:
            return super().wait(gen, interval, timeout or self.timeout)
        except _WaitTimeout:
            self.close()  # A late response must not be read as the next statement's.
            raise ServerTimeoutError(f"no response in {self.timeout} seconds") from None
