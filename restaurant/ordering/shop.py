"""A restaurant and its shop settings."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from zoneinfo import ZoneInfo

from restaurant.ordering.geography import Location
from restaurant.ordering.menu import Menu
from restaurant.ordering.money import Currency
from restaurant.text.locale import DEFAULT_LANGUAGE


class Payment(StrEnum):
    CASH = "cash"
    CARD = "card"
    ONLINE = "online"


HANDOVER_PAYMENTS = (Payment.CASH, Payment.CARD)


class OnlinePaymentMode(StrEnum):
    OFF = "off"
    OPTIONAL = "optional"
    REQUIRED = "required"


@dataclass(frozen=True)
class DeliveryZone:
    """Contains the addresses that pass either limit. With neither set, it contains all."""

    fee: int = 0
    minimum: int = 0
    radius_km: float | None = None
    postcodes: tuple[str, ...] = ()  # Whole postcodes or their districts, such as "E1".
    minutes: int = 0  # The travel time, which is added to the preparation time.
    name: str = "Main"


@dataclass(frozen=True)
class SuspendedDelivery:
    """A zone that applies again when delivery is turned back on."""

    terms: DeliveryZone
    currency: str  # Of the fee and the minimum. The menu's can change while delivery is off.

    def __post_init__(self) -> None:
        object.__setattr__(self, "currency", Currency(self.currency))


@dataclass(frozen=True)
class Tax:
    percent: Decimal = Decimal(0)
    included: bool = True


@dataclass(frozen=True)
class Shop:
    timezone: str = "UTC"
    hours: str = "24/7"  # In OpenStreetMap's opening_hours syntax.
    country: str = ""  # ISO 3166 code, for public holidays and local phone numbers.
    preparation_minutes: int = 20
    advance_days: int = 0
    answer_minutes: int = 30  # The timeout after which an unanswered order expires.
    paused: bool = False
    pickup: bool = True
    delivery: tuple[DeliveryZone, ...] = ()  # Empty while delivery is off.
    tax: Tax = Tax()
    payments: tuple[Payment, ...] = HANDOVER_PAYMENTS
    cuisine: str = ""
    address: str = ""
    phone: str = ""
    location: Location | None = None
    suspended_delivery: tuple[SuspendedDelivery, ...] = ()
    paused_until: datetime | None = None  # When `paused` becomes false by itself.
    slot_limit: int = 0  # The most open orders that are due in one time slot. 0 is unlimited.
    slot_minutes: int = 15
    table_count: int = 0  # Tables are numbered from 1.
    online_payment: OnlinePaymentMode = OnlinePaymentMode.OFF
    tip_percents: tuple[int, ...] = ()  # Offered with online payment. Empty if tips are off.
    language: str = DEFAULT_LANGUAGE  # Of tickets and staff chats, and of a new conversation.
    printer: str = ""  # The HOST:PORT of an ESC/POS printer.
    paper_width: int = 80  # In millimetres.
    webhook: str = ""  # The URL that order events are posted to.

    def __post_init__(self) -> None:
        if not self.paused and self.paused_until:
            object.__setattr__(self, "paused_until", None)

    def convert_to_local_time(self, timestamp: datetime) -> datetime:
        return timestamp.astimezone(ZoneInfo(self.timezone))

    def get_local_date(self, timestamp: datetime) -> date:
        return self.convert_to_local_time(timestamp).date()


@dataclass(frozen=True)
class Restaurant:
    id: int
    name: str
    shop: Shop
    menu: Menu
