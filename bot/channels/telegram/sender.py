"""Sends rendered message parts through the Bot API."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial

import telegram
from telegram import InputMediaPhoto, ReplyKeyboardRemove
from telegram.error import BadRequest

from bot.channels.telegram.api_client import call_best_effort, format_error, logger
from bot.channels.telegram.rate_limiter import RateLimiter
from bot.channels.telegram.recipients import GENERAL_TOPIC, is_group
from bot.channels.telegram.rendering import MessagePart, PhotosPart, TextPart, render_replies
from restaurant.messages import Reply
from restaurant.service import photos
from restaurant.service.application import Application

# The Bot API has no error codes beyond the status, so only the description distinguishes these.
_TOPIC_ERROR = re.compile("topic|thread", re.IGNORECASE)
_CHAT_ERROR = re.compile("topic|thread|chat|rights|peer|channel", re.IGNORECASE)


class MessageSender:
    def __init__(self, application: Application, api: telegram.Bot) -> None:
        self._application = application
        self._api = api
        self._rate_limiter = RateLimiter()
        self._file_ids: dict[str, str] = {}  # Of uploaded photos, by photo name.

    async def send_part(
        self, chat_id: int, part: MessagePart, topic_id: int, *fallback_topic_ids: int
    ) -> None:
        """Sends `part`, falling back to the next topic, or to text without buttons or photos.

        Raises BadRequest if no fallback is left.
        """
        await self._rate_limiter.acquire_slot(chat_id)
        try:
            if isinstance(part, PhotosPart):
                await self._send_photos(chat_id, part)
            else:
                await self._send_text(chat_id, part, topic_id)
        except BadRequest as error:
            logger.warning("Telegram rejected a message: %s", format_error(error))
            if isinstance(part, PhotosPart):
                self._file_ids.clear()
            elif fallback_topic_ids and _TOPIC_ERROR.search(error.message):
                await self.send_part(chat_id, part, *fallback_topic_ids)
            elif part != TextPart(part.text) and not _CHAT_ERROR.search(error.message):
                await self.send_part(chat_id, TextPart(part.text), topic_id, *fallback_topic_ids)
            else:
                raise

    async def send_without_outbox(
        self, chat_id: int, replies: Sequence[Reply], topic_id: int = GENERAL_TOPIC
    ) -> bool:
        """Sends `replies` without storing them, and returns whether all were delivered."""
        results = [
            await call_best_effort(partial(self.send_part, chat_id, part, topic_id))
            for part in render_replies(replies, self._application.responses)
        ]
        return all(results)

    async def _send_text(self, chat_id: int, part: TextPart, topic_id: int) -> None:
        # A reply keyboard stays visible until a later message removes it.
        default_markup = None if is_group(chat_id) else ReplyKeyboardRemove()
        await self._api.send_message(
            chat_id,
            part.text,
            message_thread_id=topic_id or None,
            entities=part.entities or None,
            reply_markup=part.keyboard or default_markup,
            disable_web_page_preview=True,
        )

    async def _send_photos(self, chat_id: int, part: PhotosPart) -> None:
        files = await asyncio.to_thread(self._load_photos, part)
        sent_messages: Sequence[telegram.Message] = ()
        if len(files) == 1:
            ((name, file),) = files.items()
            sent_messages = [await self._api.send_photo(chat_id, file, part.captions[name])]
        elif files:
            album = [InputMediaPhoto(file, part.captions[name]) for name, file in files.items()]
            sent_messages = await self._api.send_media_group(chat_id, album)
        for name, message in zip(files, sent_messages, strict=False):
            if message.photo:
                self._file_ids[name] = message.photo[-1].file_id

    def _load_photos(self, part: PhotosPart) -> dict[str, str | bytes]:
        """Returns the file id or bytes of each photo in `part` that has not been deleted."""
        with self._application.begin_read() as unit:
            files = {
                name: self._file_ids.get(name) or photos.load_photo(unit, name)
                for name in part.captions
            }
        return {name: file for name, file in files.items() if file}
