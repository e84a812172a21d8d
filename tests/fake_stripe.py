"""A strict double of the Stripe endpoints that Sufra uses, on loopback.

Parameters are validated against the `stripe` library's types, which are generated from Stripe's
OpenAPI specification. Behaviour follows docs.stripe.com: /api/idempotent_requests, /currencies,
/payments/place-a-hold-on-a-payment-method and /refunds.
"""

import hmac
import json
import re
import threading
import time
from collections.abc import Mapping
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import Literal, NotRequired, get_args, get_origin, get_type_hints
from urllib.parse import parse_qsl, urlsplit

from stripe import StripeContext, params
from stripe.params import checkout
from typing_extensions import is_typeddict

SECRET_KEY, OTHER_ACCOUNT_KEY = "sk_test_forTheDouble", "sk_test_anotherAccount"
WEBHOOK_SECRET = "whsec_forTheDouble"
MINIMUM_AMOUNTS = {"gbp": 30, "huf": 17500, "jpy": 50}
AMOUNT_STEPS = {"isk": 100, "ugx": 100, "kwd": 10}


class StripeApiError(Exception):
    def __init__(self, message, code=None, status=400, type="invalid_request_error"):
        self.response = status, {"error": {"message": message, "code": code, "type": type}}


class ContractError(Exception):
    """A request that no correct client sends. It fails the test."""


def parse_form(text):
    """Parses `a[0][b]=1` into nested dictionaries."""
    root = {}
    for key, value in parse_qsl(text, keep_blank_values=True):
        *parents, leaf = re.findall(r"[^\[\]]+", key)
        node = root
        for name in parents:
            node = node.setdefault(name, {})
        node[leaf] = value
    return root


@cache
def get_field_types(typed_dict):
    inherited_names = {"Mapping": Mapping, "StripeContext": StripeContext}
    return get_type_hints(typed_dict, localns=inherited_names, include_extras=True)


def convert_value(value, annotation, path):
    """Returns `value` as `annotation` describes it, or raises `ContractError`."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if is_typeddict(annotation) and isinstance(value, dict):
        types = get_field_types(annotation)
        required = {name for name, each in types.items() if get_origin(each) is not NotRequired}
        if names := (value.keys() - types.keys()) | (required - value.keys()):
            raise ContractError(f"Unknown or missing parameters in {path}: {names}")
        return {name: convert_value(each, types[name], name) for name, each in value.items()}
    if origin is list and isinstance(value, dict):
        return [convert_value(each, arguments[0], path) for each in value.values()]
    if origin is Literal and value in arguments:
        return value
    if origin not in (None, list, Literal):  # For a union, the first member is the closed type.
        return convert_value(value, arguments[0], path)
    if annotation is int and value.isdecimal():
        return int(value)
    if annotation is bool and value in ("true", "false"):
        return value == "true"
    if annotation is str and value:
        return value
    raise ContractError(f"{path}={value!r} is not {annotation}")


class FakeStripe:
    def __init__(self, clock):
        self.clock, self.url = clock, ""
        self.sessions, self.intents, self.refunds = {}, {}, []
        self.requests, self.violations = [], []
        self.is_down = False
        self.lost_responses = []  # The next POST to each path suffix takes effect, but times out.
        self.refund_status = "succeeded"
        self.before_request = lambda method, path: None
        self._saved_responses, self._ids, self._lock = {}, count(1), threading.RLock()
        self._routes = {
            "POST /v1/checkout/sessions": (self._create_session, checkout.SessionCreateParams),
            "GET /v1/checkout/sessions": (self._build_empty_list, checkout.SessionListParams),
            "GET /v1/checkout/sessions/ID": (self._get_session, checkout.SessionRetrieveParams),
            "POST /v1/checkout/sessions/ID/expire": (
                self._expire_session,
                checkout.SessionExpireParams,
            ),
            "GET /v1/payment_intents": (self._build_empty_list, params.PaymentIntentListParams),
            "POST /v1/payment_intents/ID/capture": (
                self._capture_intent,
                params.PaymentIntentCaptureParams,
            ),
            "POST /v1/payment_intents/ID/cancel": (
                self._cancel_intent,
                params.PaymentIntentCancelParams,
            ),
            "POST /v1/refunds": (self.create_refund, params.RefundCreateParams),
            "GET /v1/refunds": (self._list_refunds, params.RefundListParams),
        }

    @contextmanager
    def serve_api(self):
        with ThreadingHTTPServer(("127.0.0.1", 0), _RequestHandler) as server:
            server.stripe, self.url = self, f"http://127.0.0.1:{server.server_port}"
            server.handle_error = lambda *_: None  # A killed client resets its connection.
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            try:
                yield self
            finally:
                server.shutdown()
        assert not self.violations, self.violations

    def find_session(self, order_number):
        matches = [
            session
            for session in list(self.sessions.values())
            if session["client_reference_id"] == str(order_number)
        ]
        assert len(matches) <= 1, f"Order {order_number} has several sessions."
        return matches[0] if matches else None

    def find_intent(self, order_number):
        return self.intents.get(self.find_session(order_number)["payment_intent"])

    def get_balance(self, order_number):
        """Returns the amount that is held, and the amount that the restaurant has kept."""
        if not (intent := self.find_session(order_number) and self.find_intent(order_number)):
            return 0, 0
        return intent["amount_capturable"], intent["amount_received"] - self._sum_refunds(intent)

    def pay_order(self, order_number, method="card", **overrides):
        """Completes Checkout as the customer. `method` decides whether the funds can be held."""
        with self._lock:
            session = self._refresh_session(self.find_session(order_number))
            assert session["status"] == "open"
            options = session["payment_method_options"].get(method, {})
            is_held = options.get("capture_method") == "manual"
            amount = overrides.get("amount", session["amount_total"])
            intent = {
                "id": f"pi_{next(self._ids)}",
                "object": "payment_intent",
                "status": "requires_capture" if is_held else "succeeded",
                "amount": amount,
                "amount_capturable": amount if is_held else 0,
                "amount_received": 0 if is_held else amount,
                "currency": session["currency"],
            } | overrides
            self.intents[intent["id"]] = intent
            session.update(status="complete", payment_intent=intent["id"], url=None)
            return intent

    def build_event(self, event_type, subject, secret=WEBHOOK_SECRET, age_seconds=0):
        """Returns the body and the headers of a webhook request."""
        event = {"id": f"evt_{next(self._ids)}", "type": event_type, "data": {"object": subject}}
        body, timestamp = json.dumps(event), int(time.time()) - age_seconds
        digest = hmac.new(secret.encode(), f"{timestamp}.{body}".encode(), "sha256").hexdigest()
        return {"content": body, "headers": {"Stripe-Signature": f"t={timestamp},v1={digest}"}}

    def handle_request(self, method, path, headers, form):
        self.before_request(method, path)
        with self._lock:
            self.requests.append((method, path))
            try:
                response = self._route_request(method, path, headers, form)
            except StripeApiError as error:
                response = error.response
            except Exception as error:
                self.violations.append(repr(error))
                response = StripeApiError(repr(error)).response
            for suffix in self.lost_responses:
                if method == "POST" and path.endswith(suffix):
                    self.lost_responses.remove(suffix)
                    response = StripeApiError("Timeout", status=504, type="api_error").response
            return response[0], json.dumps(response[1])

    def _route_request(self, method, path, headers, form):
        if self.is_down:
            raise StripeApiError("Unavailable", status=503, type="api_error")
        key = headers["Authorization"].removeprefix("Bearer ")
        if key not in (SECRET_KEY, OTHER_ACCOUNT_KEY):
            raise StripeApiError(f"Invalid API Key provided: {key}", status=401)
        ids = re.findall(r"\b(?:cs|pi)_\w+", path)
        objects = self.sessions | self.intents if key == SECRET_KEY else {}
        if not objects.keys() >= set(ids):
            raise StripeApiError(f"No such object: {ids[0]}", "resource_missing", 404)
        handler, types = self._routes[f"{method} {re.sub(r'\b(cs|pi)_\w+', 'ID', path)}"]
        subjects, values = [objects[id] for id in ids], convert_value(parse_form(form), types, path)
        if method == "GET":
            return 200, handler(*subjects, **values)
        idempotency_key = headers["Idempotency-Key"]
        assert idempotency_key, f"POST {path} has no Idempotency-Key."
        if idempotency_key not in self._saved_responses:
            try:
                response = 200, json.loads(json.dumps(handler(*subjects, **values)))
            except StripeApiError as error:
                response = error.response
            self._saved_responses[idempotency_key] = (path, values), response
        request, response = self._saved_responses[idempotency_key]
        if request != (path, values):
            raise StripeApiError("The key has other parameters.", type="idempotency_error")
        return response

    def _create_session(self, mode, line_items, success_url, expires_at, **values):
        assert mode == "payment"
        assert all(urlsplit(url).netloc for url in (success_url, values["cancel_url"]))
        if not 30 * 60 <= expires_at - self.clock().timestamp() <= 24 * 3600:
            raise StripeApiError("`expires_at` must be 30 minutes to 24 hours from now.")
        [currency] = {item["price_data"]["currency"] for item in line_items}
        total = sum(item["price_data"]["unit_amount"] * item["quantity"] for item in line_items)
        self._check_amount(total, currency)
        id = f"cs_test_{next(self._ids)}"
        self.sessions[id] = values | {
            "id": id,
            "object": "checkout.session",
            "status": "open",
            "url": f"{self.url}/c/pay/{id}",
            "amount_total": total,
            "currency": currency,
            "expires_at": expires_at,
            "success_url": success_url,
            "payment_intent": None,
        }
        return self.sessions[id]

    def _check_amount(self, amount, currency):
        assert currency.islower()
        assert amount % AMOUNT_STEPS.get(currency, 1) == 0
        if amount < MINIMUM_AMOUNTS.get(currency, 50):
            raise StripeApiError("The amount is below the minimum.", "amount_too_small")

    def _refresh_session(self, session):
        if session["status"] == "open" and self.clock().timestamp() >= session["expires_at"]:
            session.update(status="expired", url=None)
        return session

    def _get_session(self, session, expand=()):
        assert set(expand) <= {"payment_intent"}
        intent = self.intents.get(session["payment_intent"])
        return self._refresh_session(session) | ({"payment_intent": intent} if expand else {})

    def _expire_session(self, session):
        if self._refresh_session(session)["status"] != "open":
            raise StripeApiError("Only an open Checkout Session can be expired.")
        session.update(status="expired", url=None)
        return session

    def _capture_intent(self, intent, amount_to_capture=None):
        self._check_status(intent, "requires_capture")
        amount = intent["amount"] if amount_to_capture is None else amount_to_capture
        assert amount <= intent["amount_capturable"]
        self._check_amount(amount, intent["currency"])
        intent.update(status="succeeded", amount_received=amount, amount_capturable=0)
        return intent

    def _cancel_intent(self, intent):
        self._check_status(intent, "requires_capture")
        intent.update(status="canceled", amount_capturable=0)
        return intent

    def _check_status(self, intent, expected_status):
        if intent["status"] != expected_status:
            message = f"This PaymentIntent has a status of {intent['status']}."
            raise StripeApiError(message, "payment_intent_unexpected_state")

    def create_refund(self, payment_intent, amount):
        intent = self.intents[payment_intent]
        self._check_status(intent, "succeeded")
        if intent.get("is_disputed"):
            raise StripeApiError("The charge has been charged back.", "charge_disputed")
        assert 0 < amount <= intent["amount_received"] - self._sum_refunds(intent)
        refund = {"id": f"re_{next(self._ids)}", "object": "refund", "amount": amount}
        refund |= {"payment_intent": payment_intent, "status": self.refund_status}
        self.refunds.append(refund)
        return refund

    def _sum_refunds(self, intent):
        refunds = self._list_refunds(intent["id"])["data"]
        return sum(refund["amount"] for refund in refunds if refund["status"] != "failed")

    def _list_refunds(self, payment_intent=None, limit=10):
        data = [refund for refund in self.refunds if refund["payment_intent"] == payment_intent]
        return self._build_empty_list(limit) | {"data": data}

    def _build_empty_list(self, limit):
        assert 1 <= limit <= 100
        return {"object": "list", "data": [], "has_more": False, "url": "/v1"}


class _RequestHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, length = urlsplit(self.path), int(self.headers["Content-Length"] or 0)
        body = self.rfile.read(length)
        if len(body) < length or (self.command == "POST" and not self.headers["Content-Length"]):
            return  # The client was killed.
        arguments = self.command, url.path, self.headers, body.decode() or url.query
        status, content = self.server.stripe.handle_request(*arguments)
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content.encode())

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass
