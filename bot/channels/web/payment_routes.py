"""Stripe's webhook, the page that Checkout returns to, and the demo's test payment page."""

from dataclasses import replace
from pathlib import Path

from anyio import to_thread
from babel import Locale
from jinja2 import Environment, StrictUndefined
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from restaurant.errors import UserFacingError
from restaurant.ordering.customers import get_channel
from restaurant.ordering.money import format_money
from restaurant.ordering.orders import ABORTED_STATUSES, Order, Status
from restaurant.ordering.payments import OnlinePayment, PaymentState
from restaurant.service import order_lifecycle, order_status, receipts
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.languages import activate_customer_language
from restaurant.service.payments import reconciliation, settlement, webhooks
from restaurant.service.payments.demo_gateway import DEMO_SESSION_ID
from restaurant.storage import payments
from restaurant.storage.database import DatabaseUnavailableError
from restaurant.text.locale import get_locale

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # The path carries the payment's token.
    "X-Content-Type-Options": "nosniff",
}


def create_payment_routes(application: Application) -> list[BaseRoute]:
    source = Path(__file__).with_name("payment.html").read_text("utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)

    def render_page(unit: UnitOfWork, order: Order, payment: OnlinePayment, view: str) -> Response:
        with activate_customer_language(unit, order.customer_id):
            html = template.render(
                view=view,
                language=get_locale().code,
                direction=Locale.parse(get_locale().code).text_direction,
                render=unit.responses,
                payment=payment,
                amount=format_money(payment.amount, payment.currency),
                status=order_status.describe_status(unit, order),
                heading=receipts.format_heading(unit, order),
                lines=receipts.format_lines(unit, order),
                amounts=receipts.format_amounts(unit, order),
                is_test=payment.session_id == DEMO_SESSION_ID,
                is_web=get_channel(order.customer_id) == "web",
            )
        return HTMLResponse(html, headers=_HEADERS)

    def show_payment(request: Request) -> Response:
        with application.begin_read() as unit:
            order, payment = _get_order_and_payment(unit, request)
            view = _select_view(order, payment, has_returned="returned" in request.query_params)
            response = render_page(unit, order, payment, view)
        if view == "waiting":
            with application.begin_transaction() as unit:
                reconciliation.poll_payment(unit, order.number)
        return response

    def handle_test_page(request: Request) -> Response:
        with application.begin_transaction() as unit:
            order, payment = _get_order_and_payment(unit, request)
            if payment.session_id != DEMO_SESSION_ID:
                raise HTTPException(404)
            if payment.state is PaymentState.OPEN:
                if request.method != "POST":
                    return render_page(unit, order, payment, "test")
                paid = replace(payment, state=PaymentState.AUTHORIZED, intent_id=DEMO_SESSION_ID)
                settlement.request_reconciliation(unit, order, paid)
        return RedirectResponse(f"/pay/{payment.token}?returned", 303)

    async def receive_event(request: Request) -> Response:
        arguments = (await request.body(), request.headers.get("stripe-signature", ""))
        restaurant_id = request.path_params["restaurant"]
        try:
            await to_thread.run_sync(webhooks.handle_event, application, restaurant_id, *arguments)
        except DatabaseUnavailableError:
            raise
        except UserFacingError as error:
            return PlainTextResponse(str(error), 400)
        return Response(status_code=204)

    return [
        Route("/webhooks/stripe/{restaurant:int}", receive_event, methods=["POST"]),
        Route("/pay/{token}", show_payment),
        Route("/pay/{token}/test", handle_test_page, methods=["GET", "POST"]),
    ]


def _get_order_and_payment(unit: UnitOfWork, request: Request) -> tuple[Order, OnlinePayment]:
    token = request.path_params["token"]
    payment = payments.find_by_token(unit.tx, token) if token.isprintable() else None
    if payment and (order := order_lifecycle.find_order(unit, payment.order_number)):
        return order, payment
    raise HTTPException(404)


def _select_view(order: Order, payment: OnlinePayment, *, has_returned: bool) -> str:
    if order.status != Status.AWAITING_PAYMENT:
        return "aborted" if order.status in ABORTED_STATUSES else "receipt"
    return "unpaid" if payment.state is PaymentState.OPEN and not has_returned else "waiting"
