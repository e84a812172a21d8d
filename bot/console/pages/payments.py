"""Online payment: a restaurant's keys and terms, and refunds."""

from starlette.responses import Response

from bot.console.auth_middleware import ForbiddenError
from bot.console.request_context import RequestContext
from bot.console.routing import PageRouter, ThreadPool
from restaurant.importing.price_parser import parse_amount
from restaurant.ordering.orders import Order
from restaurant.ordering.shop import Restaurant
from restaurant.service.payments import accounts, refunds, webhooks
from restaurant.storage import payments
from restaurant.storage.payments import PaymentAccount

pages = PageRouter()


@pages.get("/r/{restaurant}/payments")
def show_payment_settings(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_read() as unit:
        account = payments.find_account(unit.tx, restaurant.id)
        key_kind = accounts.get_key_kind(unit, restaurant.id)
    return context.render_page(
        "payments.html",
        key_kind=key_kind,
        has_webhook_secret=bool(account and account.webhook_secret),
        event_types=webhooks.EVENT_TYPES,
    )


@pages.post("/r/{restaurant}/payments")
def save_terms(context: RequestContext, restaurant: Restaurant) -> Response:
    mode, tips = context.form.get_text("mode"), context.form.get_text("tips")
    with context.application.begin_transaction() as unit:
        accounts.update_terms(unit, restaurant.id, mode, tips)
    return context.redirect_to(f"/r/{restaurant.id}/payments", "The settings are saved.")


@pages.post("/r/{restaurant}/payments/keys", thread_pool=ThreadPool.LONG_RUNNING)
def save_keys(context: RequestContext, restaurant: Restaurant) -> Response:
    _require_owner(context)
    keys = context.form.get_text("secret_key"), context.form.get_text("webhook_secret")
    account = PaymentAccount(restaurant.id, *keys, context.base_url)
    accounts.save_keys(context.application, account, context.settings.stripe_api)
    return context.redirect_to(f"/r/{restaurant.id}/payments", "Stripe accepted the key.")


@pages.post("/r/{restaurant}/payments/keys/remove")
def remove_keys(context: RequestContext, restaurant: Restaurant) -> Response:
    _require_owner(context)
    with context.application.begin_transaction() as unit:
        accounts.remove_keys(unit, restaurant.id)
    return context.redirect_to(f"/r/{restaurant.id}/payments", "The keys are removed.")


@pages.post("/r/{restaurant}/orders/{order}/refund")
def refund_order(context: RequestContext, restaurant: Restaurant, order: Order) -> Response:
    amount = parse_amount(context.form.get_text("amount"), order.bill.currency)
    shown = context.form.get_text("refundable")
    with context.application.begin_transaction() as unit:
        refunds.refund_order(
            unit, order.number, amount, shown_refundable=shown, by=context.user.name
        )
    path = f"/r/{restaurant.id}/orders/{order.number}"
    return context.redirect_to(path, "The refund is on its way.")


def _require_owner(context: RequestContext) -> None:
    """The keys decide whose bank account is paid."""
    if not context.user.is_owner:
        raise ForbiddenError("Only an owner can do that.")
