"""Links staff chats to a restaurant, and sends them notices."""

import hashlib
import re
import secrets
from datetime import timedelta

from msgspec import structs

from restaurant.messages import Reply
from restaurant.service import transcript
from restaurant.service.application import UnitOfWork
from restaurant.storage import staff as stored
from restaurant.storage.staff import StaffChat

CODE_TTL_MINUTES = 15
MAX_FAILED_ATTEMPTS = 5  # From one chat within CODE_TTL_MINUTES.
_CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None can be misread as another.
# Telegram makes "/pause" tappable, except after a letter or digit, as in "1/2" and URL paths.
_COMMAND_SLASH = re.compile(r"(?<![A-Za-z0-9/])/(?![/ ])")


def create_link_code(unit: UnitOfWork, restaurant_id: int) -> str:
    """Returns a single-use code for "/link <code>", valid for CODE_TTL_MINUTES."""
    code = "-".join("".join(secrets.choice(_CODE_ALPHABET) for _ in range(5)) for _ in range(2))
    stored.add_code(unit.tx, _hash_code(code), restaurant_id, unit.now)
    return code


def is_throttled(unit: UnitOfWork, chat_id: str) -> bool:
    delete_expired_codes(unit)
    return stored.count_failures(unit.tx, chat_id) >= MAX_FAILED_ATTEMPTS


def link_chat(
    unit: UnitOfWork, chat_id: str, title: str, code: str, topic_id: int | None = None
) -> StaffChat | None:
    """Returns None if `code` is invalid. Replaces any earlier link of `chat_id`."""
    if is_throttled(unit, chat_id):
        return None
    restaurant_id = stored.consume_code(unit.tx, _hash_code(code))
    if restaurant_id is None:
        stored.add_failure(unit.tx, chat_id, unit.now)
        return None
    if find_chat(unit, chat_id):
        unlink_chat(unit, chat_id)
    chat = StaffChat(chat_id, restaurant_id, title, unit.now, topic_id)
    stored.add_chat(unit.tx, chat)
    return chat


def unlink_chat(unit: UnitOfWork, chat_id: str) -> None:
    stored.delete_chat(unit.tx, chat_id)


def migrate_chat(unit: UnitOfWork, old_id: str, new_id: str) -> None:
    """Moves the link, buttons and unsent tickets of `old_id` to `new_id`."""
    stored.rename_chat(unit.tx, old_id, new_id)


def find_chat(unit: UnitOfWork, chat_id: str) -> StaffChat | None:
    return stored.find_chat(unit.tx, chat_id)


def list_chats(unit: UnitOfWork, restaurant_id: int) -> list[StaffChat]:
    return stored.list_chats(unit.tx, restaurant_id)


def delete_expired_codes(unit: UnitOfWork) -> None:
    stored.delete_codes_and_failures(unit.tx, unit.now - timedelta(minutes=CODE_TTL_MINUTES))


def notify_chat(unit: UnitOfWork, chat: StaffChat, notice: Reply, *, about: str | None) -> None:
    """`about` is the id of the customer whose data `notice` holds, so that erasure deletes it."""
    if about:  # A tap on a customer's "/unlink" would run it as staff.
        notice = structs.replace(notice, text=_COMMAND_SLASH.sub("/\N{WORD JOINER}", notice.text))
    exchange = transcript.send_notice(unit, chat.id, notice)
    if about:
        stored.add_notice(unit.tx, exchange.id, about)


def notify_staff(unit: UnitOfWork, restaurant_id: int, notice: Reply, *, about: str | None) -> None:
    for chat in list_chats(unit, restaurant_id):
        notify_chat(unit, chat, notice, about=about)


def _hash_code(code: str) -> str:
    return hashlib.sha256(re.sub("[^A-Z0-9]", "", code.upper()).encode()).hexdigest()
