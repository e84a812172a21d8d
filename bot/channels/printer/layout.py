"""Lays out an order event as the rows of a printed ticket."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from restaurant.ordering.order_events import EventType, OrderEvent
from restaurant.ordering.orders import ABORTED_STATUSES
from restaurant.ordering.pricing import PricedLine
from restaurant.service.application import UnitOfWork
from restaurant.service.staff import tickets


@dataclass(frozen=True)
class Row:
    """A paragraph, which is wrapped to the paper's width. Empty `text` is a blank line."""

    text: str = ""
    scale: int = 1
    is_bold: bool = False
    indent: int = 0  # In columns.
    has_own_direction: bool = False  # Otherwise, `text` has the ticket's base direction.


def build_rows(unit: UnitOfWork, event: OrderEvent) -> list[Row]:
    """A cancellation has only its status, heading and lines, so that it resembles no order."""
    order = event.order
    ticket = tickets.render_ticket(unit, order, event.balance)
    is_aborted = order.status in ABORTED_STATUSES
    banners = [tickets.format_status(order.status).upper() if is_aborted else ticket.allergy]
    if event.type in (EventType.REVISED, EventType.REOPENED):
        banners.append(unit.responses(f"utter_ticket_{event.type.name.lower()}"))
    remarks = event.detail.splitlines()
    if event.may_be_duplicate:
        remarks.append(unit.responses("utter_ticket_duplicate"))
    blocks = [
        *([Row(banner, scale=2, is_bold=True)] for banner in banners if banner),
        [Row(remark, is_bold=True) for remark in remarks],
        [Row(ticket.heading, is_bold=True), Row(ticket.handover, is_bold=True)],
        [row for line in ticket.lines for row in _build_line_rows(line)],
    ]
    if not is_aborted:
        for values in (ticket.details, ticket.amounts):
            blocks.append([row for pair in values for row in _build_value_rows(*pair)])
    return [row for block in blocks if block for row in (*block, Row())]


def is_right_to_left(text: str) -> bool:
    """Returns the direction of the first strong character, as the Unicode bidi algorithm does."""
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def _build_line_rows(line: PricedLine) -> Iterator[Row]:
    yield Row(f"{line.quantity} × {line.name}", is_bold=True)
    yield from (Row(option, indent=4) for option in line.options)
    if line.note:
        yield Row(f"“{line.note}”", indent=4, has_own_direction=True)


def _build_value_rows(label: str, value: str) -> list[Row]:
    """Separates opposite directions, which would reorder the groups of a phone number."""
    if is_right_to_left(label) == is_right_to_left(value):
        return [Row(f"{label}: {value}")]
    return [Row(f"{label}:"), Row(value, indent=2, has_own_direction=True)]
