"""Renders replies as Telegram messages, within limits that the library does not check.

No message has a parse mode, so there is nothing to escape and all text is displayed verbatim.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from msgspec import structs
from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    KeyboardButton,
    MessageEntity,
    ReplyKeyboardMarkup,
)
from telegram.constants import InlineKeyboardMarkupLimit, MediaGroupLimit, MessageLimit

from restaurant.messages import Button, Card, Reply
from restaurant.service.response_templates import ResponseCatalog

MAX_ROW_WIDTH = 34  # Approximate characters per button row on a phone.
MAX_TITLE_LENGTH = 64
CHECK_MARK = "✅ "

type Keyboard = InlineKeyboardMarkup | ReplyKeyboardMarkup
type KeyboardRow = tuple[InlineKeyboardButton, ...]


@dataclass(frozen=True)
class TextPart:
    text: str
    keyboard: Keyboard | None = None
    entities: tuple[MessageEntity, ...] = ()


@dataclass(frozen=True)
class PhotosPart:
    captions: dict[str, str]  # By the name of the stored photo.


type MessagePart = TextPart | PhotosPart


def render_replies(replies: Sequence[Reply], responses: ResponseCatalog) -> list[MessagePart]:
    """Returns the message parts. They are deterministic, so a delivery can resume at an index."""
    return [part for reply in _merge_replies(replies) for part in _render_reply(reply, responses)]


def mark_selected_vote(keyboard: InlineKeyboardMarkup, payload: str) -> InlineKeyboardMarkup:
    """Returns `keyboard` with a check mark moved to the button with `payload`, within its row."""

    def mark_button(button: InlineKeyboardButton) -> InlineKeyboardButton:
        prefix = CHECK_MARK if button.callback_data == payload else ""
        title = prefix + button.text.removeprefix(CHECK_MARK)
        return InlineKeyboardButton(title, button.url, button.callback_data)

    return InlineKeyboardMarkup(
        [
            [mark_button(button) for button in row]
            if any(button.callback_data == payload for button in row)
            else row
            for row in keyboard.inline_keyboard
        ]
    )


def count_utf16_units(text: str) -> int:
    """Returns the length of `text` in UTF-16 code units, which Telegram's limits use."""
    return len(text.encode("utf-16-le")) // 2


def _merge_replies(replies: Sequence[Reply]) -> list[Reply]:
    """Prepends each plain text reply to the next, since a chat allows one message per second."""
    merged: list[Reply] = []
    for reply in replies:
        if merged and merged[-1] == Reply(merged[-1].text) and not reply.urgent:
            reply = structs.replace(reply, text=f"{merged.pop().text}\n\n{reply.text}")
        merged.append(reply)
    return merged


def _render_reply(reply: Reply, responses: ResponseCatalog) -> Iterator[MessagePart]:
    photo_cards = [card for card in reply.cards if card.photo][: MediaGroupLimit.MAX_MEDIA_LENGTH]
    if photo_cards:
        yield PhotosPart({card.photo: _truncate_title(card.title) for card in photo_cards})

    texts = [TextPart(chunk) for chunk in _split_text(reply.flatten_cards().text)] or [
        TextPart("…")
    ]
    if reply.urgent:
        first_line = texts[0].text.partition("\n")[0]
        bold = MessageEntity(MessageEntity.BOLD, 0, count_utf16_units(first_line))
        texts[0] = replace(texts[0], entities=(bold,))
    # A message has one keyboard, and only a reply keyboard can request a phone or a location.
    keyboards: list[Keyboard] = [
        *_build_inline_keyboards(reply),
        *_build_share_keyboard(reply.buttons),
    ]
    if keyboards:
        texts[-1] = replace(texts[-1], keyboard=keyboards[0])
    yield from texts
    for keyboard in keyboards[1:]:
        is_share_keyboard = isinstance(keyboard, ReplyKeyboardMarkup)
        yield TextPart(responses("utter_telegram_share") if is_share_keyboard else "…", keyboard)


def _split_text(text: str) -> Iterator[str]:
    """Yields chunks within the length limit, split at a newline if possible, or else a space."""
    limit = MessageLimit.MAX_TEXT_LENGTH
    while text := text.strip():
        chunk = text[:limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")
        if len(chunk) < len(text):
            chunk = chunk.rpartition("\n")[0] or chunk.rpartition(" ")[0] or chunk
        yield chunk
        text = text[len(chunk) :]


def _build_inline_keyboards(reply: Reply) -> Iterator[InlineKeyboardMarkup]:
    rows: list[KeyboardRow] = []
    for row in [*filter(None, map(_build_card_row, reply.cards)), *_pack_rows(reply.buttons)]:
        if sum(map(len, rows)) + len(row) > InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER:
            yield InlineKeyboardMarkup(rows)
            rows = []
        rows.append(row)
    if rows:
        yield InlineKeyboardMarkup(rows)


def _build_card_row(card: Card) -> KeyboardRow:
    """Returns the buttons of `card`. The first names the dish, and the rest use short titles."""
    buttons = [button for button in card.buttons if not button.shares]
    return tuple(
        _build_inline_button(
            button, button.short_title if index and button.short_title else button.title
        )
        for index, button in enumerate(buttons[: InlineKeyboardMarkupLimit.BUTTONS_PER_ROW])
    )


def _pack_rows(buttons: Sequence[Button]) -> Iterator[KeyboardRow]:
    """Groups `buttons` into rows. Widths in a row are equal, so only short titles share one."""
    rows: list[list[Button]] = []
    for button in (button for button in buttons if not button.shares):
        if rows and _fits_in_row([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return (tuple(_build_inline_button(button, button.title) for button in row) for row in rows)


def _fits_in_row(row: list[Button]) -> bool:
    impression_ids = {button.press and button.press.arguments.get("impression") for button in row}
    if any(impression_ids):  # `mark_selected_vote` requires each vote pair to have its own row.
        return len(impression_ids) == 1 and len(row) == 2
    return len(row) <= 3 and max(len(button.title) for button in row) * len(row) <= MAX_ROW_WIDTH


def _build_inline_button(button: Button, title: str) -> InlineKeyboardButton:
    """Returns a button whose callback data is a token, which always fits the 64-byte limit."""
    return InlineKeyboardButton(_truncate_title(title), button.url or None, button.payload or None)


def _build_share_keyboard(buttons: Sequence[Button]) -> Iterator[ReplyKeyboardMarkup]:
    rows = [
        [
            KeyboardButton(
                button.title, button.shares == "phone" or None, button.shares == "location" or None
            )
        ]
        for button in buttons
        if button.shares
    ]
    if rows:
        yield ReplyKeyboardMarkup(rows, resize_keyboard=True, one_time_keyboard=True)


def _truncate_title(title: str) -> str:
    return title if len(title) <= MAX_TITLE_LENGTH else title[: MAX_TITLE_LENGTH - 1] + "…"
