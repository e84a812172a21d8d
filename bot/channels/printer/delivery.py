"""Sends an order event's ticket to the restaurant's printer."""

import socket

from bot.channels.printer.layout import build_rows, is_right_to_left
from restaurant.errors import UserFacingError
from restaurant.ordering.order_events import OrderEvent
from restaurant.service.application import Application
from restaurant.service.integrations import DOTS_BY_PAPER_WIDTH, parse_printer_address
from restaurant.service.languages import activate_restaurant_language

CONNECT_TIMEOUT_SECONDS = 4
SEND_TIMEOUT_SECONDS = 15


def print_event(application: Application, event: OrderEvent) -> None:
    from bot.channels.printer.encoder import encode_rows  # Its libraries are slow to import.

    with application.begin_read() as unit:
        shop = unit.restaurants[event.order.restaurant_id].shop
        with activate_restaurant_language(unit, event.order.restaurant_id):
            rows = build_rows(unit, event)
            is_rtl = is_right_to_left(unit.responses("utter_ticket_pickup"))
    if not shop.printer:
        return  # The printer was cleared during this attempt.
    address = parse_printer_address(shop.printer)
    try:
        with socket.create_connection(address, CONNECT_TIMEOUT_SECONDS) as connection:
            connection.settimeout(SEND_TIMEOUT_SECONDS)
            # Encoded after connecting, so that retries cost no CPU while the printer is off.
            data = encode_rows(rows, DOTS_BY_PAPER_WIDTH[shop.paper_width], is_rtl=is_rtl)
            connection.sendall(data)
    except OSError as error:
        raise UserFacingError(error.strerror or str(error)) from None
