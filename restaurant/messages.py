"""The messages that a channel and the bot exchange."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Protocol

from msgspec import Struct, structs

from restaurant.ordering.geography import Location
from restaurant.ordering.pricing import Bill
from restaurant.text.locale import DEFAULT_LANGUAGE

MAX_MESSAGE_LENGTH = 2000


@dataclass(frozen=True)
class SerializedCommand:
    """A command as buttons store it. It is created by code, never from a customer's text."""

    intent: str
    arguments: dict[str, Any] = field(default_factory=dict)


class Button(Struct, frozen=True):
    title: str  # Unambiguous without its card: "Add Falafel Wrap".
    press: SerializedCommand | None = None
    short_title: str = ""  # Shown inside a card: "Add".
    url: str = ""
    shares: Literal["location", "phone"] | None = None
    payload: str = ""  # An opaque token for `press`, assigned when the reply is stored.


class Card(Struct, frozen=True):
    """A dish, a restaurant or a place."""

    title: str
    price: str = ""
    detail: str = ""
    tags: tuple[str, ...] = ()
    photo: str = ""
    buttons: tuple[Button, ...] = ()

    @property
    def text_line(self) -> str:
        heading = " · ".join(filter(None, (self.title, self.price, *self.tags)))
        return f"• {heading} — {self.detail}" if self.detail else f"• {heading}"


class Reply(Struct, frozen=True):
    """All text is plain. A channel that renders markup must escape it."""

    text: str
    buttons: tuple[Button, ...] = ()
    cards: tuple[Card, ...] = ()
    urgent: bool = False  # An allergy warning or an emergency.

    def flatten_cards(self) -> Reply:
        """Returns this reply with its cards as text, for channels without cards."""
        if not self.cards:
            return self
        return structs.replace(
            self,
            text="\n".join([self.text, *(card.text_line for card in self.cards)]),
            buttons=(*(button for card in self.cards for button in card.buttons), *self.buttons),
            cards=(),
        )

    def to_rasa_message(self) -> dict[str, Any]:
        """Rasa's buttons can only send a payload, so links become text."""
        flat = self.flatten_cards()
        links = [f"{button.title}: {button.url}" for button in flat.buttons if button.url]
        message: dict[str, Any] = {"text": "\n".join([flat.text, *links])}
        if buttons := [{"title": b.title, "payload": b.payload} for b in flat.buttons if b.payload]:
            message["buttons"] = buttons
        return message


@dataclass(frozen=True)
class IncomingMessage:
    customer_id: str  # "<channel>:<id>", authenticated by the channel.
    text: str = ""  # Typed text, or a button's payload.
    id: str | None = None  # The idempotency key: a duplicate gets the original's replies.
    # For a channel's own controls, such as Telegram's /cart.
    press: SerializedCommand | None = None
    location: Location | None = None
    phone: str | None = None
    restaurant: str | None = None  # The name or id of the restaurant that a link pointed at.
    table: str | None = None  # The table code in that link, not yet verified.
    sent_at: datetime | None = None  # For a channel that queues messages during an outage.
    language: str = ""  # The BCP 47 tag of the customer's Telegram client or browser.
    trusted: bool = False  # The terminal and holders of the API token are not rate-limited.
    requests_bill: bool = False  # Whether the result is to include the priced cart.
    is_emergency_answered: bool = False  # The channel has already delivered the emergency reply.


@dataclass(frozen=True)
class SuggestedItem:
    item: str
    method: str


@dataclass
class TurnResult:
    """A turn's replies, and its structured results."""

    intent: str = ""
    replies: list[Reply] = field(default_factory=list)
    restaurant: str = ""
    bill: Bill | None = None  # The cart after this turn, if asked for and a restaurant is chosen.
    unclear: list[str] = field(default_factory=list)
    suggested: list[SuggestedItem] = field(default_factory=list)
    verdict: str | None = None
    warnings: list[str] = field(default_factory=list)
    placed: int | None = None
    language: str = DEFAULT_LANGUAGE
    unpaid_order: int | None = None  # Its payment link follows as a notice.
    exchange_id: int | None = None  # None if nothing was stored: the message may be sent again.
    should_retry: bool = False  # The turn is not stored yet, because the database is unavailable.


@dataclass(frozen=True)
class Exchange:
    """One transcript entry: a turn, or an unsolicited notice."""

    id: int
    customer_id: str
    at: datetime
    said: str | None  # The message's text or the button's title. None for a notice.
    replies: tuple[Reply, ...]


class Bot(Protocol):
    """The dialogue's interface for channels. It answers every message and never raises."""

    async def handle_message(self, message: IncomingMessage) -> TurnResult: ...

    def screen_emergency(self, message: IncomingMessage) -> TurnResult | None:
        """Returns the emergency reply if `message` needs one, without using the database."""
