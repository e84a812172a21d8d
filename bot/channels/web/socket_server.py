"""A Socket.IO server that restricts origins, and connections per network."""

import logging
from typing import Any

import socketio

from bot.channels.web.rate_limits import MAX_REQUEST_BYTES, NetworkRateLimiter, get_network_key
from bot.settings import Settings


class RestrictedSocketServer(socketio.AsyncServer):  # type: ignore[misc]
    """Counts connections at the Engine.IO layer, since they use memory before any event."""

    def __init__(self, settings: Settings, limits: NetworkRateLimiter) -> None:
        self._origins = settings.origins
        self._limits = limits
        self._networks: dict[str, str] = {}
        super().__init__(
            async_mode="asgi",
            async_handlers=False,  # One connection's messages are answered in order.
            cors_allowed_origins=self._allows_origin,
            cors_credentials=False,
            max_http_buffer_size=MAX_REQUEST_BYTES,
            logger=logging.getLogger("socketio"),
            engineio_logger=logging.getLogger("engineio"),
        )

    def get_network(self, sid: str) -> str:
        return _get_client_network(self.get_environ(sid))

    def _allows_origin(self, origin: str | None, environ: dict[str, Any]) -> bool:
        """Accepts a listed origin or the request's own host, since a proxy may terminate TLS."""
        is_same_host = (origin or "").partition("://")[2] == environ.get("HTTP_HOST")
        return is_same_host or not self._origins.isdisjoint({origin, "*"})

    async def _handle_eio_connect(self, eio_sid: str, environ: dict[str, Any]) -> Any:
        network = _get_client_network(environ)
        if not self._limits.acquire_connection(network):
            return "Too many connections from your network."
        self._networks[eio_sid] = network
        return await super()._handle_eio_connect(eio_sid, environ)

    async def _handle_eio_disconnect(self, eio_sid: str, reason: str) -> None:
        if (network := self._networks.pop(eio_sid, None)) is not None:
            self._limits.release_connection(network)
        await super()._handle_eio_disconnect(eio_sid, reason)


def _get_client_network(environ: dict[str, Any]) -> str:
    """Returns the client's network key. uvicorn has applied a trusted proxy's headers."""
    return get_network_key(environ["asgi.scope"]["client"][0])
