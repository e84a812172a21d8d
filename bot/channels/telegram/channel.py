"""The Telegram channel. Any worker handles webhook requests; the lease holder polls and sends."""

import asyncio
import hmac
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from telegram.error import Conflict, EndPointNotFound, InvalidToken, TelegramError

from bot.channels.database import run_write_transaction
from bot.channels.telegram.api_client import create_client, format_error, get_retry_delay, logger
from bot.channels.telegram.outbox_worker import OutboxWorker
from bot.channels.telegram.polling import poll_updates
from bot.channels.telegram.recipients import CHANNEL
from bot.channels.telegram.sender import MessageSender
from bot.channels.telegram.slash_commands import publish_commands
from bot.channels.telegram.update_handler import UpdateHandler
from bot.channels.telegram.webhook import Webhook, WebhookError
from bot.settings import Settings
from restaurant.messages import Bot
from restaurant.service import outbox, telegram_links
from restaurant.service.application import Application
from restaurant.service.jobs import leases
from restaurant.storage.database import DatabaseUnavailableError

WEBHOOK_PATH = "/webhooks/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LEASE_NAME = "telegram"
LEASE_RENEWAL_INTERVAL_SECONDS = 3.0
HEARTBEAT_INTERVAL = timedelta(seconds=15)


class TelegramChannel:
    def __init__(self, application: Application, bot: Bot, settings: Settings) -> None:
        self._application = application
        self._api = create_client(settings)
        sender = MessageSender(application, self._api)
        self._outbox_worker = OutboxWorker(application, sender)
        self._handler = UpdateHandler(application, bot, self._api, sender)
        self._secret = application.get_secret("telegram_webhook")
        url = settings.public_url and settings.public_url + WEBHOOK_PATH
        self._webhook = Webhook(self._api, url, self._secret, application.clock) if url else None
        self._failure_count = 0
        self._last_heartbeat: datetime | None = None
        self._is_connected = False
        self._is_database_available = True
        self._lease_deadline = application.clock()
        self.problem: str | None = None  # Why updates are not arriving, for /health.
        webhook = Route(WEBHOOK_PATH, self._handle_webhook, methods=["POST"])
        self.routes = [webhook] if self._webhook else []

    async def run(self) -> None:
        """Runs until cancelled. Retries after a `TelegramError`, and raises any other error."""
        try:
            await self._connect()
            while True:
                if await self._renew_lease():
                    await self._run_while_leased()
                await asyncio.sleep(LEASE_RENEWAL_INTERVAL_SECONDS)
        finally:
            await self._handler.close()
            self._is_connected = False
            await self._api.shutdown()
            with suppress(DatabaseUnavailableError):
                await asyncio.to_thread(leases.release_lease, self._application, LEASE_NAME)

    async def _connect(self) -> None:
        while not self._is_connected:
            try:
                await self._api.initialize()
                self._is_connected, self._failure_count, self.problem = True, 0, None
            except TelegramError as error:
                await self._wait_before_retry(error)

    async def _run_while_leased(self) -> None:
        async with asyncio.TaskGroup() as group:
            receiver = group.create_task(self._receive_updates())
            jobs = (self._outbox_worker.run(), self._register_commands())
            tasks = [group.create_task(job) for job in jobs]
            while await self._renew_lease():
                await asyncio.sleep(LEASE_RENEWAL_INTERVAL_SECONDS)
            for task in tasks:
                task.cancel()
            # Emergencies must be received throughout an outage. If another worker has acquired the
            # lease, its polling causes a conflict, which sets `problem`.
            while not self._is_database_available and self.problem is None:
                await asyncio.sleep(LEASE_RENEWAL_INTERVAL_SECONDS)
                await self._renew_lease()
            receiver.cancel()
        self.problem = None

    async def _renew_lease(self) -> bool:
        """Returns whether this worker holds the lease. During an outage, it lasts for its TTL."""
        requested_at = self._application.clock()
        try:
            is_held = await asyncio.to_thread(leases.acquire_lease, self._application, LEASE_NAME)
            self._lease_deadline = requested_at + leases.DEFAULT_TTL if is_held else requested_at
            self._is_database_available = True
        except DatabaseUnavailableError:
            self._is_database_available = False
        return self._application.clock() < self._lease_deadline

    async def _register_commands(self) -> None:
        await run_write_transaction(
            self._application, telegram_links.save_username, self._api.username
        )
        await publish_commands(self._api, self._application.responses)

    async def _receive_updates(self) -> None:
        """Registers or deletes the webhook again after any failure, in case it was changed."""
        offset = None
        while True:
            try:
                if self._webhook and await self._webhook.register():
                    while True:
                        await self._webhook.wait_and_check()
                        await self._record_success()
                await self._api.delete_webhook()
                logger.info("Polling Telegram as @%s", self._api.username)
                while True:
                    offset = await poll_updates(
                        self._api, offset, self._handle_update, self._handler.answer_emergencies
                    )
                    await self._record_success()
            except TelegramError as error:
                await self._wait_before_retry(error)

    async def _record_success(self) -> None:
        self._failure_count, self.problem = 0, None
        now = self._application.clock()
        if self._last_heartbeat is None or now - self._last_heartbeat >= HEARTBEAT_INTERVAL:
            with suppress(DatabaseUnavailableError):
                await run_write_transaction(self._application, outbox.record_heartbeat, CHANNEL)
                self._last_heartbeat = now

    async def _wait_before_retry(self, error: TelegramError) -> None:
        match error:
            case InvalidToken() | EndPointNotFound():
                problem = "Telegram rejects the token. Check SUFRA_TELEGRAM_TOKEN."
            case Conflict():
                problem = (
                    "Another program is polling with this token. Stop it, or change the token."
                )
            case WebhookError():
                problem = error.message
            case _:
                problem = f"Telegram cannot be reached. {format_error(error)}"
        self.problem = problem
        logger.warning("%s", problem)
        await asyncio.sleep(get_retry_delay(error, self._failure_count))
        self._failure_count += 1

    async def _handle_update(self, update: dict[str, Any]) -> bool:
        is_committed = await self._handler.handle_update(update)
        self._outbox_worker.wake()
        return is_committed

    async def _handle_webhook(self, request: Request) -> Response:
        """Handles one update. Telegram redelivers it after any status other than 2xx."""
        received_secret = request.headers.get(SECRET_HEADER, "")
        if not hmac.compare_digest(received_secret.encode(), self._secret.encode()):
            return Response(status_code=403)
        try:
            update = msgspec.json.decode(await request.body(), type=dict[str, Any])
        except msgspec.DecodeError:
            return Response(status_code=400)
        is_committed = self._is_connected and await self._handle_update(update)
        return Response(status_code=200 if is_committed else 503)
