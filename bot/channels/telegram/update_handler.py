"""Handles one Telegram update, idempotently."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import replace
from datetime import timedelta
from functools import partial

import telegram
from telegram import CallbackQuery, Message, Update, User
from telegram.constants import ChatType

from bot.channels.database import run_read_transaction, run_write_transaction
from bot.channels.telegram import recipients, staff_updates
from bot.channels.telegram.api_client import call_best_effort, logger
from bot.channels.telegram.polling import RawUpdate
from bot.channels.telegram.rendering import mark_selected_vote
from bot.channels.telegram.sender import MessageSender
from bot.channels.telegram.slash_commands import CUSTOMER_COMMANDS, SlashCommand, parse_command
from restaurant.messages import Bot, Button, IncomingMessage, Reply, SerializedCommand
from restaurant.ordering.geography import Location
from restaurant.service import transcript
from restaurant.service.application import Application
from restaurant.service.rate_limiter import RateLimiter
from restaurant.service.staff import linked_chats
from restaurant.service.telegram_links import TABLE_SEPARATOR
from restaurant.storage.database import DatabaseUnavailableError

MAX_DIRECT_REPLIES_PER_MINUTE = 10
# The intents of the staff buttons that remove their message's keyboard.
_SINGLE_USE_BUTTONS = ("step", "acknowledge", "close", "revision")


class UpdateHandler:
    def __init__(
        self, application: Application, bot: Bot, api: telegram.Bot, sender: MessageSender
    ) -> None:
        self._application = application
        self._bot = bot
        self._api = api
        self._sender = sender
        self._rate_limiter = RateLimiter(MAX_DIRECT_REPLIES_PER_MINUTE, timedelta(minutes=1))
        self._background_tasks: set[asyncio.Task[bool]] = set()
        self._delay_notified_chats: set[int] = set()
        self._pending_rejections: set[int] = set()
        # The emergency replies to uncommitted messages, by chat id and message id.
        self._emergency_deliveries: dict[tuple[int, int], asyncio.Task[bool]] = {}

    async def handle_update(self, data: RawUpdate) -> bool:
        """Returns True if the update is committed or skipped, and False if it must be retried."""
        chat = message = user = None
        try:
            update = Update.de_json(data, self._api)
            chat, message = update.effective_chat, update.effective_message
            user = update.effective_user
            await self._dispatch_update(update)
        except DatabaseUnavailableError:
            is_emergency = self._answer_emergency(data)
            is_private = chat is not None and chat.type == ChatType.PRIVATE
            if (
                chat
                and is_private
                and not is_emergency
                and chat.id not in self._delay_notified_chats
            ):
                self._delay_notified_chats.add(chat.id)
                apology = self._create_reply("utter_telegram_delayed", user)
                self._create_background_task(self._sender.send_without_outbox(chat.id, [apology]))
            return False
        except Exception:
            logger.exception("An update could not be handled, and was skipped")
            if chat:
                apology = self._create_reply("utter_telegram_failed", user)
                topic_id = recipients.get_topic_id(message)
                self._create_background_task(
                    self._sender.send_without_outbox(chat.id, [apology], topic_id)
                )
        if chat:
            self._delay_notified_chats.discard(chat.id)
        if message:
            self._emergency_deliveries.pop((message.chat_id, message.message_id), None)
        return True

    def answer_emergencies(self, updates: list[RawUpdate]) -> None:
        for update in updates:
            self._answer_emergency(update)

    def _answer_emergency(self, update: RawUpdate) -> bool:
        """Returns whether `update` reports an emergency. The first call for it sends the reply."""
        match update.get("message"):
            case {
                "chat": {"id": int(chat_id), "type": ChatType.PRIVATE},
                "message_id": int(message_id),
                "text": str(text),
            }:
                incoming = IncomingMessage(recipients.format_customer_id(chat_id), text)
                result = self._bot.screen_emergency(incoming)
                if result and (chat_id, message_id) not in self._emergency_deliveries:
                    self._emergency_deliveries[chat_id, message_id] = self._create_background_task(
                        self._sender.send_without_outbox(chat_id, result.replies)
                    )
                return result is not None
        return False

    async def close(self) -> None:
        for task in self._background_tasks:
            task.cancel()
        await asyncio.gather(*self._background_tasks, return_exceptions=True)

    async def _dispatch_update(self, update: Update) -> None:
        # Update ids restart after an idle week, so they are not unique on their own.
        if query := update.callback_query:
            await self._handle_callback_query(query, f"{update.update_id}/{query.id}")
        elif message := update.message:
            await self._handle_message(message, f"{update.update_id}/{message.message_id}")
        # A live location is edited continually, but has no text.
        elif (edit := update.edited_message) and edit.text and edit.chat.type == ChatType.PRIVATE:
            incoming = IncomingMessage(
                recipients.format_customer_id(edit.chat_id), id=f"edit/{update.update_id}"
            )
            await self._send_direct_reply(
                incoming, self._create_reply("utter_telegram_edited", edit.from_user)
            )

    async def _handle_message(self, message: Message, key: str) -> None:
        staff_message = IncomingMessage(recipients.format_staff_address(message.chat_id), id=key)
        if message.migrate_to_chat_id:
            new_id = recipients.format_staff_address(message.migrate_to_chat_id)
            await run_write_transaction(
                self._application, linked_chats.migrate_chat, staff_message.customer_id, new_id
            )
            return
        command = parse_command(message.text)
        if command and command.addressee and not command.is_for(self._api.username):
            return
        operation = None
        if command or message.reply_to_message:
            operation = await run_read_transaction(
                self._application, staff_updates.create_message_operation, message, command
            )
        if operation:
            await self._execute_once(staff_message, operation, recipients.get_topic_id(message))
        elif message.chat.type == ChatType.PRIVATE:
            await self._handle_customer_message(message, command, key)
        elif command and (command.addressee or command.name in ("start", *CUSTOMER_COMMANDS)):
            title = self._render_text("utter_telegram_private_button", message.from_user)
            link = Button(title, url=self._api.link)
            reply = self._create_reply("utter_telegram_private_only", message.from_user, link)
            await self._send_direct_reply(staff_message, reply, recipients.get_topic_id(message))

    async def _handle_customer_message(
        self, message: Message, command: SlashCommand | None, key: str
    ) -> None:
        customer_id = recipients.format_customer_id(message.chat_id)
        delivery = self._emergency_deliveries.get((message.chat_id, message.message_id))
        is_answered = bool(delivery and delivery.done() and delivery.result())
        base_message = IncomingMessage(
            customer_id,
            id=key,
            sent_at=message.date,
            language=_get_language_tag(message.from_user),
            is_emergency_answered=is_answered,
        )
        if incoming := _build_incoming_message(base_message, message, command):
            await self._run_turn(incoming)
        elif message.effective_attachment:
            album_message = replace(base_message, id=message.media_group_id or key)
            await self._send_direct_reply(
                album_message, self._create_reply("utter_telegram_text_only", message.from_user)
            )

    async def _handle_callback_query(self, query: CallbackQuery, key: str) -> None:
        try:
            is_current = await self._execute_callback(query, key)
        except Exception:
            alert = self._render_text("utter_telegram_tap_failed", query.from_user)
            self._schedule_best_effort(partial(query.answer, alert, show_alert=True))
            raise
        toast = None if is_current else self._render_text("utter_telegram_stale", query.from_user)
        self._schedule_best_effort(partial(query.answer, toast))

    async def _execute_callback(self, query: CallbackQuery, key: str) -> bool:
        """Runs the button's command. Returns False if the button is stale."""
        payload = query.data or ""
        if query.message is None or not transcript.is_payload(payload):
            return False
        chat = query.message.chat
        keyboard = query.message.reply_markup if isinstance(query.message, Message) else None

        if press := await self._resolve_payload(recipients.format_staff_address(chat.id), payload):
            operation = staff_updates.create_button_operation(chat.id, query.from_user, press)
            update = IncomingMessage(recipients.format_staff_address(chat.id), id=key)
            is_done = await self._execute_once(
                update, operation, recipients.get_topic_id(query.message)
            )
            if is_done and keyboard and press.intent in _SINGLE_USE_BUTTONS:
                self._schedule_best_effort(partial(query.edit_message_reply_markup, None))
            return True

        if chat.type != ChatType.PRIVATE:
            return False
        customer_id = recipients.format_customer_id(chat.id)
        press = await self._resolve_payload(customer_id, payload)
        is_stored = await self._run_turn(IncomingMessage(customer_id, payload, key))
        if is_stored and keyboard and press and press.intent == "vote":
            marked_keyboard = mark_selected_vote(keyboard, payload)
            if marked_keyboard != keyboard:
                self._schedule_best_effort(
                    partial(query.edit_message_reply_markup, marked_keyboard)
                )
        return press is not None

    async def _resolve_payload(self, recipient: str, payload: str) -> SerializedCommand | None:
        button = await run_read_transaction(
            self._application, transcript.find_button, recipient, payload
        )
        return button.press if button else None

    async def _run_turn(self, incoming: IncomingMessage) -> bool:
        """Returns whether the turn was stored, in which case its replies are in the outbox."""
        result = await self._bot.handle_message(incoming)
        if result.should_retry:
            raise DatabaseUnavailableError
        chat_id = recipients.parse_chat_id(incoming.customer_id)
        should_notify = chat_id not in self._pending_rejections or result.intent == "emergency"
        if result.exchange_id is None and should_notify:
            self._pending_rejections.add(chat_id)  # At most one rejection in flight per chat.
            task = self._create_background_task(
                self._sender.send_without_outbox(chat_id, result.replies)
            )
            task.add_done_callback(lambda _: self._pending_rejections.discard(chat_id))
        return result.exchange_id is not None

    async def _send_direct_reply(
        self, update: IncomingMessage, reply: Reply, topic_id: int = recipients.GENERAL_TOPIC
    ) -> None:
        """Sends a rate-limited `reply` to an update that bypasses the dialogue and its limit."""
        if self._rate_limiter.try_acquire(update.customer_id, self._application.clock()):
            await self._execute_once(
                update, staff_updates.create_reply_operation(update.customer_id, reply), topic_id
            )

    async def _execute_once(
        self, update: IncomingMessage, operation: staff_updates.StaffOperation, topic_id: int
    ) -> bool:
        return await asyncio.to_thread(
            staff_updates.execute_once, self._application, update, operation, topic_id
        )

    def _render_text(self, response: str, user: User | None) -> str:
        return self._application.responses.render_for_client(_get_language_tag(user), response)

    def _create_reply(self, response: str, user: User | None, *buttons: Button) -> Reply:
        return Reply(self._render_text(response, user), buttons)

    def _schedule_best_effort(self, call: Callable[[], Awaitable[object]]) -> None:
        self._create_background_task(call_best_effort(call))

    def _create_background_task(self, job: Coroutine[None, None, bool]) -> asyncio.Task[bool]:
        """Runs `job` in the background, so that a slow call for one chat delays no other."""
        task = asyncio.create_task(job)
        self._background_tasks.add(task)
        task.add_done_callback(self._background_tasks.discard)
        return task


def _get_language_tag(user: User | None) -> str:
    return (user and user.language_code) or ""


def _build_incoming_message(
    base_message: IncomingMessage, message: Message, command: SlashCommand | None
) -> IncomingMessage | None:
    if command and command.name == "start":
        restaurant, _, table = command.argument.partition(TABLE_SEPARATOR)
        press = SerializedCommand("greet")
        return replace(
            base_message, press=press, restaurant=restaurant or None, table=table or None
        )
    if command:
        return replace(
            base_message, press=CUSTOMER_COMMANDS.get(command.name, CUSTOMER_COMMANDS["help"])
        )
    if location := message.location:
        return replace(base_message, location=Location(location.latitude, location.longitude))
    if contact := message.contact:
        # An account's own number is international, but some clients omit the plus.
        is_own = contact.user_id == message.chat_id
        number = "+" + contact.phone_number.lstrip("+") if is_own else contact.phone_number
        return replace(base_message, phone=number)
    return replace(base_message, text=message.text) if message.text else None
