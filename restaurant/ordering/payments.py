"""An order's online payment: what the restaurant is owed, and what the provider holds."""

from dataclasses import dataclass
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum

from restaurant.ordering.money import get_decimal_places
from restaurant.ordering.orders import ABORTED_STATUSES, Order, Status
from restaurant.ordering.pricing import Bill

# From https://docs.stripe.com/currencies. These differ from CLDR's exponents.
# fmt: off
ZERO_DECIMAL_CURRENCIES = frozenset({
    "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA",
    "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF",
})
# fmt: on
_WHOLE_AMOUNT_CURRENCIES = ZERO_DECIMAL_CURRENCIES | {"ISK", "UGX"}


class PaymentState(StrEnum):
    NEW = "new"  # The provider has no checkout session yet.
    OPEN = "open"  # The customer can pay at `url`.
    PROCESSING = "processing"  # The customer has paid, but the bank has not confirmed it.
    AUTHORIZED = "authorized"
    CAPTURED = "captured"
    VOID = "void"  # No money was taken, and none can be.


@dataclass(frozen=True)
class Tip:
    value: Decimal  # A percentage, or an amount in major units.
    is_percent: bool = True

    def compute_amount(self, bill: Bill) -> int:
        """Returns minor units. A percentage applies to the dishes, after any discount."""
        percent = Decimal(bill.discounted_subtotal) / 100
        unit = percent if self.is_percent else 10 ** get_decimal_places(bill.currency)
        amount = int((self.value * unit).to_integral_value(ROUND_HALF_UP))
        return round_to_chargeable(amount, bill.currency)


@dataclass(frozen=True)
class OnlinePayment:
    """Amounts are minor units of `currency`, as in the order's bill."""

    order_number: int
    token: str  # Unguessable. It is in the return URL and in idempotency keys.
    currency: str
    amount: int  # What the customer is asked to authorise, including `tip`.
    tip: int
    expires_at: datetime

    # What the restaurant is owed. Order changes and staff write these.
    covered: int  # The part of the order's total and tip that is paid online. 0 once aborted.
    refund_requested: int = 0  # The part of `covered` that staff gave back.
    is_accepted: bool = False  # Stays true if the acceptance is undone.

    # What the provider last reported.
    state: PaymentState = PaymentState.NEW
    session_id: str = ""
    intent_id: str = ""
    url: str = ""
    captured: int = 0
    refunded: int = 0  # Includes pending refunds.
    refund_failed: int = 0  # Never retried: the customer's account cannot receive it.
    refund_count: int = 0
    has_pending_refund: bool = False
    is_mismatched: bool = False  # The provider's amount or currency is not the requested one.

    poll_at: datetime | None = None  # None if settled, or if a reconciliation is queued.
    problem: str = ""  # For staff.
    problem_at: datetime | None = None

    @property
    def is_funded(self) -> bool:
        return self.state in (PaymentState.AUTHORIZED, PaymentState.CAPTURED)

    @property
    def target_amount(self) -> int:
        """What the restaurant must end up with."""
        return max(0, self.covered - self.refund_requested)

    @property
    def paid_amount(self) -> int:
        return max(self.captured, self.covered)

    @property
    def returned_amount(self) -> int:
        """The part of `paid_amount` that has gone back to the customer, or is about to."""
        return self.paid_amount - self.target_amount

    @property
    def retained_amount(self) -> int:
        """The captured amount for which no refund has been attempted."""
        return self.captured - self.refunded - self.refund_failed

    @property
    def needs_settlement(self) -> bool:
        """Whether a capture, release or refund is due. An unaccepted order may still change."""
        match self.state:
            case PaymentState.OPEN:
                return not self.covered
            case PaymentState.AUTHORIZED:
                return self.is_accepted or not self.covered
            case PaymentState.CAPTURED:
                is_final = self.is_accepted or not self.covered
                return is_final and self.retained_amount > self.target_amount
        return False


@dataclass(frozen=True)
class Balance:
    """How an order's total and tip are paid, in minor units."""

    paid_online: int = 0
    refunded: int = 0  # The part of `paid_online` that has been returned, or is about to be.
    due: int = 0  # Collected on handover.


def compute_balance(order: Order, payment: OnlinePayment | None) -> Balance:
    is_payable = order.status not in ABORTED_STATUSES
    if payment is None:
        return Balance(due=order.bill.total if is_payable else 0)
    if order.status == Status.AWAITING_PAYMENT:
        return Balance()
    due = compute_payable_amount(order) - payment.covered if is_payable else 0
    return Balance(payment.paid_amount, payment.returned_amount, due)


def compute_payable_amount(order: Order) -> int:
    return round_to_chargeable(order.bill.total + order.handover.tip, order.bill.currency)


def round_to_chargeable(amount: int, currency: str) -> int:
    """Rounds `amount` down to what a card can be charged: 1.255 KWD becomes 1.250 KWD."""
    decimal_places = 0 if currency in _WHOLE_AMOUNT_CURRENCIES else 2
    step: int = 10 ** max(0, get_decimal_places(currency) - decimal_places)
    return amount - amount % step
