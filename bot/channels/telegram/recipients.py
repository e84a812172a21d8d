"""Converts between Telegram chat ids and the recipient ids of the transcript and the outbox.

An owner's private chat can be both a staff chat and a customer. The two roles have separate
transcripts, so neither can press the other's buttons or erase the other's messages.
"""

from telegram import Message

CHANNEL = "telegram"
GENERAL_TOPIC = 0  # A forum's General topic, or a chat without topics.


def format_customer_id(chat_id: int) -> str:
    return f"{CHANNEL}:{chat_id}"


def format_staff_address(chat_id: int) -> str:
    return f"{CHANNEL}:staff:{chat_id}"


def parse_chat_id(recipient: str) -> int:
    return int(recipient.rpartition(":")[2])


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def get_topic_id(message: object) -> int:
    """Returns the forum topic. sendMessage rejects the thread id of a reply outside a topic."""
    if isinstance(message, Message) and message.is_topic_message:
        return message.message_thread_id or GENERAL_TOPIC
    return GENERAL_TOPIC
