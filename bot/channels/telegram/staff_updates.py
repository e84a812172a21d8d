"""Handles updates from staff chats, and link requests. Every function blocks."""

from collections.abc import Callable

from telegram import InlineKeyboardMarkup, Message, User

from bot.channels.telegram import recipients
from bot.channels.telegram.slash_commands import SlashCommand
from restaurant.errors import UserFacingError
from restaurant.messages import IncomingMessage, Reply, SerializedCommand
from restaurant.service import outbox, transcript
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.languages import activate_restaurant_language
from restaurant.service.staff import commands, linked_chats, order_handlers
from restaurant.service.staff.order_handlers import StaffChatContext
from restaurant.service.telegram_links import STAFF_PREFIX
from restaurant.storage.database import DatabaseUnavailableError

type StaffOperation = Callable[[UnitOfWork], None]


def create_message_operation(
    unit: UnitOfWork, message: Message, command: SlashCommand | None
) -> StaffOperation | None:
    """Returns the operation that `message` requests, or None if it is not a staff message."""
    address = recipients.format_staff_address(message.chat_id)
    user_name = _get_user_name(message.from_user)
    if command and (code := _parse_link_code(command)) is not None:
        title = message.chat.title or user_name
        topic_id = recipients.get_topic_id(message)
        return lambda unit: commands.handle_link_command(
            unit, address, title, code, by=user_name, topic_id=topic_id
        )
    if linked_chats.find_chat(unit, address) is None:
        return None
    if command:
        # In a private chat, the other commands are the customer's.
        fallback = order_handlers.show_help if recipients.is_group(message.chat_id) else None
        handler = commands.COMMANDS.get(command.name, fallback)
        return handler and _bind_staff_context(address, user_name, handler, command.argument)
    quoted = message.reply_to_message
    if quoted and (request_id := _find_help_request_id(unit, address, quoted.reply_markup)):
        return _bind_staff_context(
            address, user_name, order_handlers.answer_request, request_id, message.text or ""
        )
    return None


def create_button_operation(chat_id: int, user: User, press: SerializedCommand) -> StaffOperation:
    handler = commands.BUTTONS[press.intent]
    return _bind_staff_context(
        recipients.format_staff_address(chat_id), _get_user_name(user), handler, **press.arguments
    )


def execute_once(
    application: Application, update: IncomingMessage, operation: StaffOperation, topic_id: int
) -> bool:
    """Runs `operation` unless `update` is a duplicate. If rejected, replies and returns False."""

    def commit_operation(operation: StaffOperation) -> None:
        with application.begin_transaction() as unit:
            if not transcript.find_duplicate_exchange(unit, update):
                with outbox.route_to_topic(unit, update.customer_id, topic_id):
                    operation(unit)
                transcript.record_turn(unit, update, "", ())

    try:
        commit_operation(operation)
    except DatabaseUnavailableError:
        raise
    except UserFacingError as error:
        commit_operation(create_reply_operation(update.customer_id, Reply(str(error))))
        return False
    return True


def create_reply_operation(recipient: str, reply: Reply) -> StaffOperation:
    def send_reply(unit: UnitOfWork) -> None:
        transcript.send_notice(unit, recipient, reply)

    return send_reply


def _bind_staff_context(
    address: str, user_name: str, handler: Callable[..., None], *args: object, **kwargs: object
) -> StaffOperation:
    def operation(unit: UnitOfWork) -> None:
        chat = linked_chats.find_chat(unit, address)
        if chat is None:
            raise UserFacingError(unit.responses("utter_desk_unlinked"))
        with activate_restaurant_language(unit, chat.restaurant_id):
            handler(StaffChatContext(unit, chat, user_name), *args, **kwargs)

    return operation


def _parse_link_code(command: SlashCommand) -> str | None:
    if command.name == "start" and command.argument.startswith(STAFF_PREFIX):
        return command.argument.removeprefix(STAFF_PREFIX)
    return command.argument if command.name == "link" else None


def _find_help_request_id(
    unit: UnitOfWork, address: str, keyboard: InlineKeyboardMarkup | None
) -> int | None:
    """Returns the help request id from the close button of a quoted message's `keyboard`."""
    for row in keyboard.inline_keyboard if keyboard else ():
        button = transcript.find_button(unit, address, str(row[-1].callback_data))
        if button and button.press and button.press.intent == "close":
            return int(button.press.arguments["request"])
    return None


def _get_user_name(user: User | None) -> str:
    return user.full_name if user else "staff"
