"""Stripe Checkout. The library is slow to import, so this module is imported on first use."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import stripe
from stripe.checkout import Session
from stripe.params.checkout import SessionCreateParams

from restaurant.ordering.money import get_decimal_places, to_decimal
from restaurant.ordering.payments import ZERO_DECIMAL_CURRENCIES, OnlinePayment, PaymentState
from restaurant.service.payments.gateway import CheckoutPage, GatewayError, RequestRefusedError

REQUEST_TIMEOUT_SECONDS = 10
# Stripe requires a session to last 30 minutes, so Sufra closes it and Stripe is only the fallback.
_SESSION_EXPIRY_MARGIN = timedelta(minutes=30)
_THREE_DECIMAL_CURRENCIES = frozenset({"BHD", "JOD", "KWD", "OMR", "TND"})
_STATES_BY_INTENT_STATUS = {
    "processing": PaymentState.PROCESSING,
    "requires_capture": PaymentState.AUTHORIZED,
    "succeeded": PaymentState.CAPTURED,
}

stripe.enable_telemetry = False


class StripeGateway:
    """Calls that create an object have a deterministic idempotency key.

    Stripe allows the others only once, and a fixed key would replay a failure for 24 hours.
    """

    def __init__(self, secret_key: str, api_url: str) -> None:
        self._api = stripe.StripeClient(
            secret_key,
            base_addresses={"api": api_url},
            max_network_retries=0,  # The outbox retries.
            http_client=stripe.RequestsClient(timeout=REQUEST_TIMEOUT_SECONDS),
        ).v1

    def verify_key(self) -> None:
        with _translate_errors():
            self._api.checkout.sessions.list({"limit": 1})
            self._api.payment_intents.list({"limit": 1})
            self._api.refunds.list({"limit": 1})

    def create_session(self, payment: OnlinePayment, page: CheckoutPage) -> OnlinePayment:
        with _translate_errors():
            session = self._api.checkout.sessions.create(
                _build_session_params(payment, page),
                {"idempotency_key": f"{payment.token}-session"},
            )
        url = session.url or ""
        return replace(payment, state=PaymentState.OPEN, session_id=session.id, url=url)

    def fetch_payment(self, payment: OnlinePayment) -> OnlinePayment:
        with _translate_errors():
            session = self._api.checkout.sessions.retrieve(
                payment.session_id, {"expand": ["payment_intent"]}
            )
            payment = _apply_session(payment, session)
            if payment.state is not PaymentState.CAPTURED:
                return payment
            page = self._api.refunds.list({"payment_intent": payment.intent_id, "limit": 100})
            return _apply_refunds(payment, list(page.auto_paging_iter()))

    def void_payment(self, payment: OnlinePayment) -> OnlinePayment:
        with _translate_errors():
            if payment.state is PaymentState.OPEN:
                self._api.checkout.sessions.expire(payment.session_id)
            else:
                self._api.payment_intents.cancel(payment.intent_id)
        return replace(payment, state=PaymentState.VOID)

    def capture_payment(self, payment: OnlinePayment, amount: int) -> OnlinePayment:
        stripe_amount = to_stripe_amount(amount, payment.currency)
        with _translate_errors():
            try:
                self._api.payment_intents.capture(
                    payment.intent_id, {"amount_to_capture": stripe_amount}
                )
            except stripe.InvalidRequestError as error:
                if error.code != "amount_too_small":
                    raise
                self._api.payment_intents.capture(payment.intent_id)  # The excess is refunded next.
        return self.fetch_payment(payment)

    def refund_payment(self, payment: OnlinePayment, amount: int) -> OnlinePayment:
        stripe_amount = to_stripe_amount(amount, payment.currency)
        with _translate_errors():
            self._api.refunds.create(
                {"payment_intent": payment.intent_id, "amount": stripe_amount},
                # Two calls that saw the same refunds cannot both create one.
                {"idempotency_key": f"{payment.token}-refund-{payment.refund_count}"},
            )
        return self.fetch_payment(payment)


def verify_signature(body: bytes, signature: str, secret: str) -> bool:
    """Returns whether `signature`, a Stripe-Signature header, is valid for `body` and recent."""
    with suppress(stripe.SignatureVerificationError, UnicodeDecodeError):
        tolerance = stripe.Webhook.DEFAULT_TOLERANCE
        stripe.WebhookSignature.verify_header(body, signature, secret, tolerance)
        return True
    return False


def matches_payment(payment: OnlinePayment, amount: int | None, currency: str | None) -> bool:
    """Returns whether Stripe's `amount` and `currency` are those that `payment` requested."""
    expected_amount = to_stripe_amount(payment.amount, payment.currency)
    return (amount, currency) == (expected_amount, payment.currency.lower())


def to_stripe_amount(amount: int, currency: str) -> int:
    """Converts from Sufra's minor units: 5 HUF is 5 in Sufra, and 500 at Stripe."""
    return int(to_decimal(amount, currency).scaleb(_get_stripe_exponent(currency)))


def _from_stripe_amount(amount: int, currency: str) -> int:
    """Rounds up, since Stripe's dashboard can refund a fraction of a minor unit."""
    exponent = get_decimal_places(currency) - _get_stripe_exponent(currency)
    return math.ceil(Decimal(amount).scaleb(exponent))


def _get_stripe_exponent(currency: str) -> int:
    if currency in ZERO_DECIMAL_CURRENCIES:
        return 0
    return 3 if currency in _THREE_DECIMAL_CURRENCIES else 2


def _build_session_params(payment: OnlinePayment, page: CheckoutPage) -> SessionCreateParams:
    """Includes no personal data. Each retry must produce the same parameters."""
    amounts = ((page.title, payment.amount - payment.tip), (page.tip_label, payment.tip))
    return {
        "mode": "payment",
        "line_items": [
            {
                "quantity": 1,
                "price_data": {
                    "currency": payment.currency.lower(),
                    "unit_amount": to_stripe_amount(amount, payment.currency),
                    "product_data": {"name": name},
                },
            }
            for name, amount in amounts
            if amount
        ],
        "client_reference_id": str(payment.order_number),
        "payment_intent_data": {"description": page.title},
        # Set per method: on the intent, it would hide every method that cannot hold funds.
        "payment_method_options": {
            "card": {"capture_method": "manual"},
            "link": {"capture_method": "manual"},
        },
        # These take days to confirm.
        "excluded_payment_method_types": [
            *("acss_debit", "au_becs_debit", "bacs_debit", "sepa_debit", "us_bank_account"),
            *("boleto", "customer_balance", "konbini", "multibanco", "oxxo"),
        ],
        "adaptive_pricing": {"enabled": False},
        "expires_at": int((payment.expires_at + _SESSION_EXPIRY_MARGIN).timestamp()),
        "success_url": page.success_url,
        "cancel_url": page.cancel_url,
    }


def _apply_session(payment: OnlinePayment, session: Session) -> OnlinePayment:
    state = PaymentState.OPEN if session.status == "open" else PaymentState.VOID
    if not isinstance(intent := session.payment_intent, stripe.PaymentIntent):
        return replace(payment, state=state)
    return replace(
        payment,
        state=_STATES_BY_INTENT_STATUS.get(intent.status, state),
        intent_id=intent.id,
        captured=_from_stripe_amount(intent.amount_received, payment.currency),
        is_mismatched=not matches_payment(payment, intent.amount, intent.currency),
    )


def _apply_refunds(payment: OnlinePayment, refunds: list[stripe.Refund]) -> OnlinePayment:
    failed = sum(refund.amount for refund in refunds if refund.status in ("failed", "canceled"))
    refunded = sum(refund.amount for refund in refunds) - failed
    return replace(
        payment,
        refunded=_from_stripe_amount(refunded, payment.currency),
        refund_failed=_from_stripe_amount(failed, payment.currency),
        refund_count=len(refunds),
        has_pending_refund=any(each.status in ("pending", "requires_action") for each in refunds),
    )


@contextmanager
def _translate_errors() -> Iterator[None]:
    """Drops the cause, because Stripe's message for an invalid key quotes part of the key."""
    try:
        yield
    except stripe.AuthenticationError, stripe.PermissionError:
        raise GatewayError("Stripe rejected the secret key, or it lacks a permission.") from None
    except (stripe.InvalidRequestError, stripe.CardError, stripe.IdempotencyError) as error:
        raise RequestRefusedError(f"Stripe refused the request: {error.user_message}") from None
    except stripe.StripeError as error:
        raise GatewayError(f"Stripe is unavailable ({type(error).__name__}).") from None
