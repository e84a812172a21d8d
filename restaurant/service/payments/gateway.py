"""The interface to a payment provider. No method may be called inside a transaction."""

from dataclasses import dataclass
from typing import Protocol

from restaurant.errors import UserFacingError
from restaurant.ordering.payments import OnlinePayment


class GatewayError(UserFacingError):
    """The call failed, and may or may not have taken effect. Retrying it is safe."""


class RequestRefusedError(GatewayError):
    """The provider refused the request, so an immediate retry would fail too."""


@dataclass(frozen=True)
class CheckoutPage:
    title: str
    tip_label: str
    success_url: str
    cancel_url: str


class PaymentGateway(Protocol):
    """Each method returns `payment` with the provider's state after the call."""

    def create_session(self, payment: OnlinePayment, page: CheckoutPage) -> OnlinePayment: ...

    def fetch_payment(self, payment: OnlinePayment) -> OnlinePayment: ...

    def void_payment(self, payment: OnlinePayment) -> OnlinePayment:
        """Closes an open session, or releases an authorisation."""

    def capture_payment(self, payment: OnlinePayment, amount: int) -> OnlinePayment: ...

    def refund_payment(self, payment: OnlinePayment, amount: int) -> OnlinePayment: ...
