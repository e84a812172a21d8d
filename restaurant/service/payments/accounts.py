"""A restaurant's keys for the payment provider, and the payment methods that they enable."""

import re
from dataclasses import replace

from restaurant.errors import UserFacingError
from restaurant.ordering.payments import OnlinePayment
from restaurant.ordering.shop import OnlinePaymentMode, Payment, Restaurant
from restaurant.service import restaurants
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.payments.demo_gateway import DEMO_KEY, DemoGateway
from restaurant.service.payments.gateway import PaymentGateway, RequestRefusedError
from restaurant.storage import payments
from restaurant.storage.payments import PaymentAccount

MAX_TIP_CHOICES = 3
DEMO_TIP_PERCENTS = (5, 10, 15)
_TIP_PATTERN = re.compile(r"[1-9][0-9]?")
_SECRET_KEY_PATTERN = re.compile(r"[sr]k_(live|test)_\w{1,250}", re.ASCII)
_WEBHOOK_SECRET_PATTERN = re.compile(r"(whsec_[\w+/=]{1,250})?", re.ASCII)


def list_payment_methods(unit: UnitOfWork, restaurant: Restaurant) -> tuple[Payment, ...]:
    """Without keys, as after a backup is restored, only the handover methods are offered."""
    shop = restaurant.shop
    if shop.online_payment is OnlinePaymentMode.OFF or not get_key_kind(unit, restaurant.id):
        return shop.payments
    is_required = shop.online_payment is OnlinePaymentMode.REQUIRED
    return (Payment.ONLINE,) if is_required else (*shop.payments, Payment.ONLINE)


def update_terms(unit: UnitOfWork, restaurant_id: int, mode: str, tips: str) -> None:
    """`mode` is a value of `OnlinePaymentMode`, and `tips` is a list such as "5, 10, 15"."""
    if mode not in OnlinePaymentMode:
        raise UserFacingError("Online payment is off, optional or required.")
    if mode != OnlinePaymentMode.OFF and not payments.find_account(unit.tx, restaurant_id):
        raise UserFacingError("Save a Stripe secret key first.")
    words = tips.replace(",", " ").replace("%", " ").split()
    if len(words) > MAX_TIP_CHOICES or not all(map(_TIP_PATTERN.fullmatch, words)):
        raise UserFacingError(f"Give at most {MAX_TIP_CHOICES} whole percentages from 1 to 99.")
    _set_terms(unit, restaurant_id, OnlinePaymentMode(mode), tuple(sorted(set(map(int, words)))))


def get_key_kind(unit: UnitOfWork, restaurant_id: int) -> str:
    """Returns "live", "test", "demo" or "", which is all that may be shown of the secret key."""
    if (account := payments.find_account(unit.tx, restaurant_id)) is None:
        return ""
    match = _SECRET_KEY_PATTERN.fullmatch(account.secret_key)
    return match[1] if match else DEMO_KEY


def create_gateway(account: PaymentAccount, api_url: str) -> PaymentGateway:
    if account.secret_key == DEMO_KEY:
        return DemoGateway(account.base_url)
    from restaurant.service.payments.stripe_gateway import StripeGateway

    return StripeGateway(account.secret_key, api_url)


def save_keys(application: Application, entered: PaymentAccount, api_url: str) -> None:
    """Verifies the keys with Stripe, and stores them. An empty one keeps its stored value."""
    from restaurant.service.payments.stripe_gateway import StripeGateway

    with application.begin_read() as unit:
        stored = payments.find_account(unit.tx, entered.restaurant_id) or entered
        unsettled = payments.list_unsettled(unit.tx, entered.restaurant_id)
    account = replace(
        entered,
        secret_key=entered.secret_key or stored.secret_key,
        webhook_secret=entered.webhook_secret or stored.webhook_secret,
    )
    if not _SECRET_KEY_PATTERN.fullmatch(account.secret_key):
        raise UserFacingError("A secret key starts with sk_live_, rk_live_, sk_test_ or rk_test_.")
    if not _WEBHOOK_SECRET_PATTERN.fullmatch(account.webhook_secret):
        raise UserFacingError("A webhook signing secret starts with whsec_.")
    gateway = StripeGateway(account.secret_key, api_url)
    gateway.verify_key()
    if started := [payment for payment in unsettled if payment.session_id]:
        _check_same_account(gateway, started[-1])
    with application.begin_transaction() as unit:
        payments.save_account(unit.tx, account)


def remove_keys(unit: UnitOfWork, restaurant_id: int) -> None:
    """Also turns online payment off."""
    _set_terms(unit, restaurant_id, OnlinePaymentMode.OFF, ())
    if unsettled := payments.list_unsettled(unit.tx, restaurant_id):
        raise UserFacingError(
            f"The payment for order #{unsettled[0].order_number} still needs the keys. "
            "Turn online payment off now, and remove them once it has settled."
        )
    payments.delete_account(unit.tx, restaurant_id)


def enable_demo_payments(application: Application, base_url: str) -> None:
    """Connects each restaurant that has no Stripe keys to the test page at `base_url`."""
    with application.begin_transaction() as unit:
        for restaurant_id in list(unit.restaurants):
            account = payments.find_account(unit.tx, restaurant_id)
            if account is None:
                _set_terms(unit, restaurant_id, OnlinePaymentMode.OPTIONAL, DEMO_TIP_PERCENTS)
            if account is None or account.secret_key == DEMO_KEY:
                payments.save_account(
                    unit.tx, PaymentAccount(restaurant_id, DEMO_KEY, "", base_url)
                )


def _set_terms(
    unit: UnitOfWork, restaurant_id: int, mode: OnlinePaymentMode, tip_percents: tuple[int, ...]
) -> None:
    restaurants.update_shop(
        unit,
        restaurant_id,
        lambda shop: replace(shop, online_payment=mode, tip_percents=tip_percents),
    )


def _check_same_account(gateway: PaymentGateway, payment: OnlinePayment) -> None:
    try:
        gateway.fetch_payment(payment)
    except RequestRefusedError:
        raise UserFacingError(
            f"This key belongs to another Stripe account than order #{payment.order_number}, "
            "whose payment has not settled. Finish that order first."
        ) from None
