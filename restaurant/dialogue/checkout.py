"""Commands, questions and state for checkout."""

from datetime import date, datetime
from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct, structs

from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import Question, YesNoQuestion
from restaurant.messages import SerializedCommand
from restaurant.ordering.payments import Tip
from restaurant.ordering.shop import Payment, Shop


class DayPart(StrEnum):
    MORNING = auto()
    AFTERNOON = auto()
    EVENING = auto()
    NIGHT = auto()


class ExactTime(Struct, frozen=True, tag="exact"):
    at: datetime


class RequestedDay(Struct, frozen=True, tag="day"):
    """The day of an order whose time has not been given yet."""

    day: date
    part: DayPart | None = None  # The morning makes "at 8" 08:00.


class UnresolvedTime(Struct, frozen=True, tag="unresolved"):
    """Awaits the restaurant's clock. It reaches an action only if it is no valid time."""

    phrase: str


type TimeValue = Literal["asap"] | ExactTime | RequestedDay | UnresolvedTime
type Detail = Literal["address", "phone", "name", "time", "delivery_location"]


class StartCheckout(Command, tag="checkout"):
    pass


class ResumeCheckout(Command, tag="resume_checkout"):
    pass


class GiveDetails(Command, tag="give_details"):
    delivered: bool | None = None
    name: str = ""
    phone: str = ""
    address: str = ""
    time: TimeValue | None = None
    payment: Payment | None = None
    note: str = ""
    drops_note: bool = False
    is_at_table: bool | None = None  # The table of `Seating`.
    is_uncertain: bool = False  # The customer must confirm `name` or `address` first.
    detail_to_ask: Detail | None = None  # Named without a value: "change my address".
    words: str = ""  # For staff, if the details concern a placed order. Empty on a button.
    tip: Tip | None = None


class ConfirmOrder(Command, tag="confirm_order"):
    """Consents to one summary, and to no other quote."""

    cart_version: int
    fingerprint: str
    shown_at: datetime
    is_typed: bool = False


class Share(Command, tag="share"):
    """The message has a location or a phone number instead of text."""

    requires_restaurant = False


class SummaryQuestion(Question, tag="confirmation"):
    answer_type = ConfirmOrder

    cart_version: int
    fingerprint: str
    shown_at: datetime


class DetailReply(Struct, frozen=True):
    """With neither field, it rejects the value that was to be confirmed."""

    details: GiveDetails | None = None
    is_pause: bool = False


class DetailQuestion(Question, tag="detail"):
    answer_type = DetailReply

    detail: Detail
    proposed: str = ""  # An uncertain name or address, which a yes confirms.


class SlotOffer(YesNoQuestion, tag="time_slot"):
    """Whether to take the next free time slot."""


class TableQuestion(YesNoQuestion, tag="table"):
    """Whether this order is for the table of `Seating`."""

    on_yes: SerializedCommand = GiveDetails(is_at_table=True).serialize()
    on_no: SerializedCommand = GiveDetails(is_at_table=False).serialize()


type CheckoutQuestion = DetailQuestion | SlotOffer | SummaryQuestion | TableQuestion


class Seating(Struct, frozen=True):
    """The table whose QR code the customer scanned."""

    restaurant_id: int
    table: int
    confirmed_at: datetime


class Preferences(Struct, frozen=True, omit_defaults=True):
    """Applies to one order only, unlike the customer's contact details."""

    delivered: bool | None = None
    wanted_at: datetime | None = None
    payment: Payment | None = None
    note: str = ""
    table: int | None = None
    tip: Tip | None = None
    unread_messages: tuple[str, ...] = ()  # They may state an allergy, so the ticket quotes them.

    def is_delivered(self, shop: Shop) -> bool | None:
        """Returns None if `shop` offers both pickup and delivery, and neither has been chosen."""
        if self.table:
            return False
        return self.delivered if shop.pickup and shop.delivery else bool(shop.delivery)


class CheckoutState(Struct, omit_defaults=True):
    is_active: bool = False  # From "check out" until the order is placed or abandoned.
    preferences: Preferences = Preferences()
    requested_day: RequestedDay | None = None

    def set_time(self, wanted_at: datetime | None, day: RequestedDay | None = None) -> None:
        self.preferences = structs.replace(self.preferences, wanted_at=wanted_at)
        self.requested_day = day

    def set_table(self, table: int | None) -> None:
        self.preferences = structs.replace(self.preferences, table=table)

    def abandon_checkout(self) -> None:
        """Keeps the preferences, so that the checkout can be resumed."""
        self.is_active = False

    def clear_preferences(self) -> None:
        self.preferences, self.requested_day = Preferences(), None

    def abandon_order(self) -> None:
        """Also clears the preferences, so that they cannot apply to the next order."""
        self.abandon_checkout()
        self.clear_preferences()
