"""Registers the webhook, and checks that Telegram still delivers to it."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta

import telegram
from telegram.error import BadRequest, TelegramError

from bot.channels.telegram.api_client import UPDATE_TYPES, format_error, logger
from restaurant.service.application import Clock

CHECK_INTERVAL_SECONDS = 20.0
MAX_ERROR_AGE = timedelta(minutes=2)  # getWebhookInfo still reports an error after recovery.


class WebhookError(TelegramError):
    """Updates do not reach the webhook. The message is for the owner."""


@dataclass(frozen=True)
class Webhook:
    api: telegram.Bot
    url: str
    secret: str
    clock: Clock

    async def register(self) -> bool:
        """Sets the webhook. Returns False if Telegram rejects `url`."""
        try:
            await self.api.set_webhook(
                self.url, allowed_updates=UPDATE_TYPES, secret_token=self.secret
            )
        except BadRequest as error:
            logger.warning(
                "Telegram rejected the webhook; falling back to polling: %s", format_error(error)
            )
            return False
        logger.info("Receiving Telegram's webhook as @%s", self.api.username)
        return True

    async def wait_and_check(self) -> None:
        """Raises WebhookError if updates do not arrive."""
        await asyncio.sleep(CHECK_INTERVAL_SECONDS)
        info = await self.api.get_webhook_info()
        if info.url != self.url:
            raise WebhookError(
                "Another program removed or replaced the webhook. Registering again."
            )
        is_recent = info.last_error_date and self.clock() - info.last_error_date < MAX_ERROR_AGE
        if is_recent and info.pending_update_count:
            raise WebhookError(f"Telegram cannot deliver to {self.url}: {info.last_error_message}")
