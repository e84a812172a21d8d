"""The settings of a restaurant's printer and webhook.

They make the server connect to any host, so only the command line may change them. They are kept
out of `shop_settings`, which console accounts reach.
"""

from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import replace
from secrets import token_bytes
from typing import Any
from urllib.parse import SplitResult, urlsplit

from restaurant.errors import UserFacingError
from restaurant.importing.normalization import quote_text
from restaurant.ordering.order_events import Destination
from restaurant.ordering.shop import Restaurant, Shop
from restaurant.service import restaurants
from restaurant.service.application import UnitOfWork
from restaurant.service.order_events import format_queue_name
from restaurant.storage import order_events, secrets

DEFAULT_PRINTER_PORT = 9100
DOTS_BY_PAPER_WIDTH = {58: 384, 80: 512}  # Some 80 mm printers have 576 dots, but none has fewer.


def format_integrations(shop: Shop) -> dict[str, str]:
    paper_width = str(shop.paper_width) if shop.printer else ""
    return {"printer": shop.printer, "paper_width": paper_width, "webhook": shop.webhook}


def update_integrations(
    unit: UnitOfWork, restaurant_id: int, changes: Mapping[str, str]
) -> Restaurant:
    """Queued events go to a new address at once, and are dropped if the address is cleared."""
    values = {name: _PARSERS[name](text.strip()) for name, text in changes.items()}
    for destination in (Destination.PRINTER, Destination.WEBHOOK):
        queue = format_queue_name(destination, restaurant_id)
        if values.get(destination):
            order_events.reschedule_queue(unit.tx, queue, unit.now)
        elif destination in values:
            order_events.delete_queue(unit.tx, queue)
    secret_name = _format_secret_name(restaurant_id)
    if values.get("webhook"):
        candidate = f"whsec_{b64encode(token_bytes(32)).decode()}"
        secrets.get_or_create_secret(unit.tx, secret_name, candidate)
    elif "webhook" in values:
        secrets.delete_secret(unit.tx, secret_name)
    return restaurants.update_shop(unit, restaurant_id, lambda shop: replace(shop, **values))


def find_webhook_secret(unit: UnitOfWork, restaurant_id: int) -> str | None:
    return secrets.find_secret(unit.tx, _format_secret_name(restaurant_id))


def parse_printer_address(text: str) -> tuple[str, int]:
    """Returns the host and port of HOST[:PORT]. An IPv6 host is written in brackets."""
    url = _split_url(f"//{text}")
    if not (url and url.hostname) or url.netloc != text or "@" in text:
        raise UserFacingError(
            f"The printer {quote_text(text)} is not HOST:PORT, such as 192.168.1.50:9100."
        )
    return url.hostname, url.port or DEFAULT_PRINTER_PORT


def _format_secret_name(restaurant_id: int) -> str:
    return secrets.format_name("webhook", restaurant_id)


def _split_url(text: str) -> SplitResult | None:
    """Returns None if `text` has whitespace, or no valid host and port."""
    try:
        url = urlsplit(text)
        is_valid = (url.hostname or "").encode("idna") and url.port != 0
    except ValueError:
        return None
    return url if is_valid and text.isprintable() and " " not in text else None


def _validate_printer(text: str) -> str:
    if text:
        parse_printer_address(text)
    return text


def _validate_webhook(text: str) -> str:
    url = _split_url(text)
    if text and not (url and url.scheme in ("http", "https")):
        raise UserFacingError(
            f"The webhook {quote_text(text)} is not a URL such as https://example.com/orders."
        )
    return text


def _parse_paper_width(text: str) -> int:
    width = text.lower().removesuffix("mm").strip() or str(Shop.paper_width)
    if width not in map(str, DOTS_BY_PAPER_WIDTH):
        raise UserFacingError(f"The paper width must be 58 or 80 mm, not {quote_text(text)}.")
    return int(width)


_PARSERS: dict[str, Callable[[str], Any]] = {
    "printer": _validate_printer,
    "paper_width": _parse_paper_width,
    "webhook": _validate_webhook,
}
