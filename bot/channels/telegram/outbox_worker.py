"""Delivers the outbox: sequentially within a chat, and concurrently across chats."""

import asyncio
from contextlib import suppress

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.channels.database import run_read_transaction, run_write_transaction
from bot.channels.telegram import recipients
from bot.channels.telegram.api_client import format_error, get_retry_delay, logger
from bot.channels.telegram.rendering import render_replies
from bot.channels.telegram.sender import MessageSender
from restaurant.service import outbox
from restaurant.service.application import Application
from restaurant.service.staff import linked_chats
from restaurant.storage.database import DatabaseUnavailableError
from restaurant.storage.outbox import OutboxEntry

POLL_INTERVAL_SECONDS = 0.25  # For entries from other workers, the console and periodic jobs.
MAX_UNREPORTED_FAILURES = 3  # Consecutive network errors before the owner is alerted.


class OutboxWorker:
    """Delivers at least once: an entry is removed only after Telegram has accepted it."""

    def __init__(self, application: Application, sender: MessageSender) -> None:
        self._application = application
        self._sender = sender
        self._wakeup_event = asyncio.Event()

    def wake(self) -> None:
        self._wakeup_event.set()

    async def run(self) -> None:
        tasks: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as group:
            while True:
                self._wakeup_event.clear()
                with suppress(DatabaseUnavailableError):
                    pending_recipients = await run_read_transaction(
                        self._application, outbox.list_recipients, recipients.CHANNEL
                    )
                    tasks = {name: task for name, task in tasks.items() if not task.done()}
                    for recipient in set(pending_recipients) - tasks.keys():
                        tasks[recipient] = group.create_task(self._drain_recipient(recipient))
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wakeup_event.wait(), POLL_INTERVAL_SECONDS)

    async def _drain_recipient(self, recipient: str) -> None:
        """Catches every error, so that one chat cannot cancel the tasks of the others."""
        failure_count = 0
        while True:
            try:
                # Reloaded for each attempt, because the entry may have been erased.
                entry = await run_read_transaction(
                    self._application, outbox.find_next_entry, recipient
                )
                if entry is None:
                    return
                await self._deliver_entry(entry, failure_count)
                failure_count = 0
            except Exception as error:
                logger.warning("Delivery failed and will be retried: %s", format_error(error))
                await asyncio.sleep(get_retry_delay(error, failure_count))
                failure_count += 1

    async def _deliver_entry(self, entry: OutboxEntry, failure_count: int) -> None:
        """Raises if `entry` is to be retried."""
        exchange = entry.exchange
        try:
            await self._send_parts(entry)
        except ChatMigrated as migration:
            new_id = recipients.format_staff_address(migration.new_chat_id)
            await run_write_transaction(
                self._application, linked_chats.migrate_chat, exchange.customer_id, new_id
            )
        except RetryAfter, DatabaseUnavailableError:
            raise
        except Exception as error:
            is_refusal = isinstance(error, BadRequest | Forbidden) or not isinstance(
                error, TelegramError
            )
            if not is_refusal and failure_count < MAX_UNREPORTED_FAILURES:
                raise
            reason = format_error(error)
            if await run_write_transaction(
                self._application, outbox.record_failure, exchange, reason, is_refusal=is_refusal
            ):
                raise
            logger.warning("Message %d cannot be delivered: %s", exchange.id, reason)

    async def _send_parts(self, entry: OutboxEntry) -> None:
        exchange = entry.exchange
        chat = await run_read_transaction(
            self._application, linked_chats.find_chat, exchange.customer_id
        )
        candidates = (entry.topic_id, chat.topic_id if chat else None, recipients.GENERAL_TOPIC)
        topic_ids = dict.fromkeys(topic_id for topic_id in candidates if topic_id is not None)
        parts = render_replies(exchange.replies, self._application.responses)
        for index in range(entry.parts_sent, len(parts)):
            await self._sender.send_part(
                recipients.parse_chat_id(exchange.customer_id), parts[index], *topic_ids
            )
            if index + 1 < len(parts):
                await run_write_transaction(
                    self._application, outbox.record_progress, exchange, index + 1
                )
        await run_write_transaction(self._application, outbox.mark_delivered, exchange)
