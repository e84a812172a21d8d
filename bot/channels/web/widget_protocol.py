"""The schema and serializer of the Rasa widget's Socket.IO messages."""

import re
from typing import Any

import msgspec

from bot.channels.web.field_types import Coordinates, Identifier
from restaurant.messages import IncomingMessage, Reply, SerializedCommand
from restaurant.ordering.geography import Location

# Markup is encoded as entities, since the widget's Markdown ignores some backslash escapes.
_MARKUP_PATTERN = re.compile(
    r"""
      [\\`*_\[\]<~|]
    | &(?=\S)                     # An entity.
    | :(?=//) | (?<=mailto):      # A URL, which would become a link.
    | ^[#>+=:-]                   # A heading, a quotation, a list, a rule or a table.
    | ^\d+[.)](?!\S)              # A numbered list.
    """,
    re.VERBOSE | re.IGNORECASE,
)


class CustomData(msgspec.Struct):
    restaurant: Identifier | int | None = None
    location: Coordinates | None = None


class Utterance(msgspec.Struct, rename="camel"):
    message: str | None = None
    custom_data: CustomData | None = None

    def to_incoming_message(self, customer_id: str, *, first: bool) -> IncomingMessage:
        """Converts the utterance. Each one names the snippet's restaurant, used only if `first`."""
        data = self.custom_data or CustomData()
        return IncomingMessage(
            customer_id,
            self.message or "",
            # The widget sends an empty message when it is first opened.
            press=None if self.message or data.location else SerializedCommand("greet"),
            location=data.location and Location(*data.location),
            restaurant=str(data.restaurant) if first and data.restaurant else None,
        )


def serialize_widget_reply(reply: Reply) -> dict[str, Any]:
    """Returns only `text` and `buttons`: the widget ignores a message with any other key."""
    flattened = reply.flatten_cards()
    message: dict[str, Any] = {"text": escape_markdown(flattened.text)}
    buttons = [
        {"title": button.title, "payload": button.payload}
        if button.payload
        else {"title": button.title, "type": "web_url", "url": button.url}
        for button in flattened.buttons
        if button.payload or button.url.startswith(("https://", "http://"))
    ]
    return message | {"buttons": buttons} if buttons else message


def escape_markdown(text: str) -> str:
    """Escapes Markdown in `text`, and strips each line, since indentation renders as code."""
    return "\n".join(
        _MARKUP_PATTERN.sub(_encode_html_entity, line.strip()) for line in text.splitlines()
    )


def _encode_html_entity(markup: re.Match[str]) -> str:
    return f"{markup[0][:-1]}&#{ord(markup[0][-1])};"
