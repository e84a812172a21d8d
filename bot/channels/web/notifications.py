"""Delivers notices to web customers. Each worker polls the outbox for its own connections."""

from collections.abc import Awaitable, Callable
from time import monotonic

from bot.channels.database import run_read_transaction, run_write_transaction
from restaurant.messages import Exchange
from restaurant.service import web_state
from restaurant.service.application import Application

POLL_INTERVAL_SECONDS = 0.5
# A sent notice stays in the outbox this long, for a customer's other tabs on other workers.
RETENTION_SECONDS = 3 * POLL_INTERVAL_SECONDS


class NotificationDispatcher:
    def __init__(
        self, application: Application, send: Callable[[Exchange], Awaitable[bool]]
    ) -> None:
        """`send` returns whether the customer was still connected."""
        self._application = application
        self._send = send
        self._sent_at: dict[int, float] = {}

    async def deliver_notifications(self, customer_ids: list[str]) -> None:
        if customer_ids:
            pending_notices = await run_read_transaction(
                self._application, web_state.list_pending_notices, customer_ids
            )
            for notice in pending_notices:
                if notice.id not in self._sent_at and await self._send(notice):
                    self._sent_at[notice.id] = monotonic()
        await self.mark_delivered(after_seconds=RETENTION_SECONDS)

    async def mark_delivered(self, after_seconds: float) -> None:
        exchange_ids = [
            exchange_id
            for exchange_id, sent_at in self._sent_at.items()
            if monotonic() - sent_at >= after_seconds
        ]
        if exchange_ids:
            await run_write_transaction(self._application, web_state.mark_delivered, exchange_ids)
        for exchange_id in exchange_ids:
            self._sent_at.pop(exchange_id, None)
