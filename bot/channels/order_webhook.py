"""Posts order events to a restaurant's webhook, signed as Standard Webhooks specifies."""

import msgspec

from restaurant.errors import UserFacingError
from restaurant.ordering.order_events import OrderEvent
from restaurant.service.application import Application, get_system_time
from restaurant.service.integrations import find_webhook_secret
from restaurant.service.order_export import serialize_order

TIMEOUT_SECONDS = 15


def post_event(application: Application, event: OrderEvent) -> None:
    """Errors omit the URL, which may hold a token, because staff see them."""
    import requests
    from standardwebhooks import Webhook

    with application.begin_read() as unit:
        restaurant = unit.restaurants[event.order.restaurant_id]
        secret = find_webhook_secret(unit, restaurant.id)
    if secret is None:
        return  # The webhook was cleared during this attempt.
    data = serialize_order(event.order, event.balance, restaurant)
    body = msgspec.json.encode({"type": event.type, "timestamp": event.at, "data": data})
    message_id, sent_at = f"msg_{event.idempotency_key}", get_system_time()
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(sent_at.timestamp())),
        "webhook-signature": Webhook(secret).sign(message_id, sent_at, body),
    }
    try:
        with requests.post(
            restaurant.shop.webhook,
            body,
            headers=headers,
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,  # The response body is never read.
        ) as response:
            status_code = response.status_code
    except requests.RequestException as error:
        raise UserFacingError(type(error).__name__) from None
    if not 200 <= status_code < 300:
        raise UserFacingError(f"HTTP status {status_code}")
