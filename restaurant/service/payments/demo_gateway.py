"""The demo's provider. It moves no money, and has no state besides the stored payment."""

from dataclasses import replace

from restaurant.ordering.payments import OnlinePayment, PaymentState
from restaurant.service.payments.gateway import CheckoutPage

DEMO_KEY = "demo"  # Not a valid Stripe key, so it cannot be entered in the console.
DEMO_SESSION_ID = "demo"


class DemoGateway:
    def __init__(self, base_url: str) -> None:
        self._base_url = base_url

    def create_session(self, payment: OnlinePayment, page: CheckoutPage) -> OnlinePayment:
        url = f"{self._base_url}/pay/{payment.token}/test"
        return replace(payment, state=PaymentState.OPEN, session_id=DEMO_SESSION_ID, url=url)

    def fetch_payment(self, payment: OnlinePayment) -> OnlinePayment:
        return payment

    def void_payment(self, payment: OnlinePayment) -> OnlinePayment:
        return replace(payment, state=PaymentState.VOID)

    def capture_payment(self, payment: OnlinePayment, amount: int) -> OnlinePayment:
        return replace(payment, state=PaymentState.CAPTURED, captured=amount)

    def refund_payment(self, payment: OnlinePayment, amount: int) -> OnlinePayment:
        return replace(payment, refunded=payment.refunded + amount)
