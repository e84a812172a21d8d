"""Sticky Socket.IO sessions for workers that share one port.

A client that starts by long polling, as the stock widget does, makes many requests, and any worker
may get each. A session's id therefore names its owning worker, and the others relay its requests
as ASGI messages over that worker's Unix socket.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from secrets import token_hex, token_urlsafe

import msgspec
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_WORKER_ID_PATTERN = re.compile(rb"(?:^|&)sid=([0-9a-f]{8})-")
_RELAYED_SCOPE_KEYS = ("type", "method", "path", "query_string", "headers", "client")


class SessionRelay:
    def __init__(self, app: ASGIApp, directory: Path) -> None:
        """`directory` must be accessible only to this server's workers."""
        self._app = app
        self._socket_directory = directory
        self._worker_id = token_hex(4)

    def generate_session_id(self) -> str:
        return f"{self._worker_id}-{token_urlsafe(16)}"

    @asynccontextmanager
    async def listen(self) -> AsyncIterator[None]:
        async with await asyncio.start_unix_server(
            self._handle_connection, self._socket_directory / self._worker_id
        ):
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = await self._connect_to_owner(scope)
        if connection is None:
            await self._app(scope, receive, send)
            return
        with closing(connection):
            await connection.send({key: scope[key] for key in _RELAYED_SCOPE_KEYS if key in scope})
            forwarding = asyncio.create_task(_forward_messages(receive, connection))
            try:
                while message := await connection.receive():
                    await send(message)
                if forwarding.done():
                    forwarding.result()  # Raises if the body was too large.
            finally:
                forwarding.cancel()

    async def _connect_to_owner(self, scope: Scope) -> _WorkerConnection | None:
        """Connects to the session's worker. Returns None if that is this worker, or has exited."""
        match = _WORKER_ID_PATTERN.search(scope["query_string"])
        if match and (worker_id := match[1].decode()) != self._worker_id:
            with suppress(OSError):
                return _WorkerConnection(
                    *await asyncio.open_unix_connection(self._socket_directory / worker_id)
                )
        return None

    async def _handle_connection(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        with closing(_WorkerConnection(reader, writer)) as connection, suppress(ConnectionError):
            if scope := await connection.receive():

                async def receive() -> Message:
                    return await connection.receive() or {"type": f"{scope['type']}.disconnect"}

                await self._app(scope, receive, connection.send)


class _WorkerConnection:
    """ASGI messages between two workers, each preceded by its length."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer

    async def send(self, message: Message) -> None:
        encoded = msgspec.msgpack.encode(message)
        self._writer.write(len(encoded).to_bytes(4, "big") + encoded)
        await self._writer.drain()

    async def receive(self) -> Message | None:
        """Returns the next message, or None if the peer has disconnected."""
        try:
            length = int.from_bytes(await self._reader.readexactly(4), "big")
            return msgspec.msgpack.decode(await self._reader.readexactly(length), type=dict)
        except asyncio.IncompleteReadError, ConnectionError:
            return None

    def close(self) -> None:
        self._writer.close()


async def _forward_messages(receive: Receive, connection: _WorkerConnection) -> None:
    """Forwards until the client disconnects or exceeds a limit, then closes `connection`."""
    with closing(connection), suppress(ConnectionError):
        while not (message := await receive())["type"].endswith(".disconnect"):
            await connection.send(message)
