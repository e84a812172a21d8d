"""The Socket.IO channel: Rasa's events for the widget, and custom ones for the chat page."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from bot.channels.database import run_read_transaction
from bot.channels.web.chat_page_protocol import (
    Json,
    PageMessage,
    serialize_conversation,
    serialize_exchange,
    serialize_reply,
    serialize_session,
)
from bot.channels.web.identities import Identity, IdentitySigner
from bot.channels.web.notifications import NotificationDispatcher
from bot.channels.web.rate_limits import NetworkRateLimiter
from bot.channels.web.socket_server import RestrictedSocketServer
from bot.channels.web.widget_protocol import Utterance, serialize_widget_reply
from bot.settings import Settings
from restaurant.errors import UserFacingError
from restaurant.messages import Bot, Exchange, Reply
from restaurant.service.application import Application

CLOSE_TIMEOUT_SECONDS = 1


class _RateLimitError(Exception):
    pass


@dataclass
class _ClientSession:
    identity: Identity
    is_chat_page: bool
    has_sent_message: bool = False


class SocketChannel:
    def __init__(self, application: Application, bot: Bot, settings: Settings) -> None:
        self._application = application
        self._bot = bot
        self._identities = IdentitySigner(application.get_secret("web identities"))
        self._limits = NetworkRateLimiter(application.clock)
        self._notifications = NotificationDispatcher(application, self._send_notification)
        self._sessions: dict[str, _ClientSession] = {}  # By Socket.IO sid.
        self._in_flight_count = 0
        self._is_closing = False
        self.server = RestrictedSocketServer(settings, self._limits)
        self.server.on("disconnect", lambda sid, _reason: self._sessions.pop(sid, None))
        self._register_handler("session_request", self._confirm_session)
        self._register_handler("user_uttered", self._handle_widget_message)
        self._register_handler("page_opened", self._handle_page_open)
        self._register_handler("page_uttered", self._handle_page_message)

    async def deliver_notifications(self) -> None:
        customer_ids = {client.identity.customer_id for client in self._sessions.values()}
        await self._notifications.deliver_notifications(list(customer_ids))

    async def close(self) -> None:
        """Waits for in-flight turns, then disconnects the clients, so that they reconnect."""
        self._is_closing = True
        while self._in_flight_count:
            await asyncio.sleep(0.02)
        if self.server.eio.sockets:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.server.eio.disconnect(), CLOSE_TIMEOUT_SECONDS)
        await self.server.shutdown()
        with suppress(UserFacingError):  # At worst, a notice is sent twice.
            await self._notifications.mark_delivered(after_seconds=0)

    def _register_handler(
        self, event: str, handle: Callable[[str, Json], Awaitable[Json | None]]
    ) -> None:
        async def handle_event(sid: str, data: object = None, *_extra_args: object) -> Json | None:
            self._in_flight_count += 1
            try:
                if self._is_closing:  # Otherwise a busy server would never finish draining.
                    raise UserFacingError
                if not self._limits.allow_event(self.server.get_network(sid)):
                    raise _RateLimitError
                return await handle(sid, msgspec.convert(data or {}, Json))
            except _RateLimitError:
                response = "utter_web_too_busy"
            except msgspec.ValidationError, UnicodeError:
                response = "utter_web_unreadable"
            except UserFacingError:
                response = "utter_web_unavailable"
            finally:
                self._in_flight_count -= 1
            language = str(data.get("language", "")) if isinstance(data, dict) else ""
            apology = Reply(self._application.responses.render_for_client(language, response))
            if event.startswith("page_"):
                return {"refused": apology.text}
            await self._emit_replies(sid, [apology])
            return None

        self.server.on(event, handle_event)

    def _identify_client(self, sid: str, data: Json, *, is_chat_page: bool) -> _ClientSession:
        """Returns the session of `sid`, creating it if needed. Ignores an unsigned session id."""
        client = self._sessions.get(sid)
        identity = self._identities.verify_session_id(data.get("session_id"))
        if client and identity in (None, client.identity):
            return client
        if not identity and not self._limits.allow_identity(self.server.get_network(sid)):
            raise _RateLimitError
        self._sessions[sid] = _ClientSession(
            identity or self._identities.issue_identity(), is_chat_page
        )
        return self._sessions[sid]

    async def _confirm_session(self, sid: str, data: Json) -> None:
        identity = self._identify_client(sid, data, is_chat_page=False).identity
        await self.server.emit("session_confirm", identity.session_id, to=sid)

    async def _handle_widget_message(self, sid: str, data: Json) -> None:
        utterance = msgspec.convert(data, Utterance)
        client = self._identify_client(sid, data, is_chat_page=False)
        message = utterance.to_incoming_message(
            client.identity.customer_id, first=not client.has_sent_message
        )
        client.has_sent_message = True
        await self._emit_replies(sid, (await self._bot.handle_message(message)).replies)

    async def _handle_page_open(self, sid: str, data: Json) -> Json:
        identity = self._identify_client(sid, data, is_chat_page=True).identity
        payload = await run_read_transaction(
            self._application, serialize_conversation, identity.customer_id
        )
        return payload | {"session_id": identity.session_id}

    async def _handle_page_message(self, sid: str, data: Json) -> Json:
        message = msgspec.convert(data, PageMessage)
        customer_id = self._identify_client(sid, data, is_chat_page=True).identity.customer_id
        result = await self._bot.handle_message(message.to_incoming_message(customer_id))
        payload: Json = {
            "id": result.exchange_id,
            "replies": list(map(serialize_reply, result.replies)),
        }
        if result.exchange_id is None:
            return payload  # Nothing was stored, and a read could wait for a database timeout.
        with suppress(UserFacingError):  # The turn is committed, so its replies must be sent.
            payload["visit"] = await run_read_transaction(
                self._application, serialize_session, customer_id
            )
        return payload

    async def _emit_replies(self, sid: str, replies: Iterable[Reply]) -> None:
        for reply in replies:
            await self.server.emit("bot_uttered", serialize_widget_reply(reply), to=sid)

    async def _send_notification(self, notice: Exchange) -> bool:
        connections = [
            (sid, client.is_chat_page)
            for sid, client in self._sessions.items()
            if client.identity.customer_id == notice.customer_id
        ]
        for sid, is_chat_page in connections:
            if is_chat_page:
                await self.server.emit("page_notice", serialize_exchange(notice), to=sid)
            else:
                await self._emit_replies(sid, notice.replies)
        return bool(connections)
