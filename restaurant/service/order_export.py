"""The exported form of an order, for `sufra orders`, spreadsheets and webhooks."""

from typing import Any

from restaurant.ordering.customers import get_channel
from restaurant.ordering.money import to_decimal
from restaurant.ordering.orders import Fulfillment, Order, Revision
from restaurant.ordering.payments import Balance
from restaurant.ordering.shop import Restaurant


def serialize_order(order: Order, balance: Balance, restaurant: Restaurant) -> dict[str, Any]:
    return {
        "number": order.number,
        "restaurant": restaurant.name,
        "status": order.status,
        "placed_at": order.placed_at,
        "channel": get_channel(order.customer_id),
        **_serialize_contents(order),
        "paid_online": to_decimal(balance.paid_online, order.bill.currency),
        "refunded": to_decimal(balance.refunded, order.bill.currency),
        "amount_due": to_decimal(balance.due, order.bill.currency),
        "paid_by": order.paid_by,
        "allergies": order.allergies,
        "sample": order.sample,
        "revision": order.revision_number,
        "revisions": [
            {"at": each.at, "by": each.by, "state": each.state, **_serialize_contents(each)}
            for each in order.revisions
        ],
    }


def format_method(handover: Fulfillment) -> str:
    if handover.table:
        return f"table {handover.table}"
    return "delivery" if handover.delivered else "pickup"


def _serialize_contents(contents: Order | Revision) -> dict[str, Any]:
    bill = contents.bill
    lines = [
        {
            "item": line.dish_id,
            "name": line.name,
            "quantity": line.quantity,
            "options": line.options,
            "note": line.note,
            "total": to_decimal(line.total, bill.currency),
        }
        for line in bill.lines
    ]
    return {
        **vars(contents.handover),
        "lines": lines,
        "currency": str(bill.currency),
        "discount": to_decimal(bill.discount_amount, bill.currency),
        "promotion": bill.discount and bill.discount.name,
        "delivery_fee": to_decimal(bill.delivery_fee, bill.currency),
        "tax": to_decimal(bill.tax, bill.currency),
        "total": to_decimal(bill.total, bill.currency),
        "tip": to_decimal(contents.handover.tip, bill.currency),
    }
