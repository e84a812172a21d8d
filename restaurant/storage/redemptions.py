"""The orders that used a `once_per_customer` promotion.

A redemption counts unless its order is aborted. Erasing the customer deletes it.
"""

from sqlalchemy import Column, ForeignKey, Table, Text, delete, insert, or_, select

from restaurant.ordering.orders import ABORTED_STATUSES, Order
from restaurant.storage.column_types import Serial, metadata
from restaurant.storage.database import Transaction
from restaurant.storage.orders import orders

# The trailing digits, which a number's national and international forms share.
_PHONE_KEY_LENGTH = 9

redemptions = Table(
    "redemptions",
    metadata,
    Column("order_number", Serial, ForeignKey(orders.c.number), primary_key=True),
    Column("promotion", Text, nullable=False),
    Column("customer_id", Text, nullable=False, index=True),
    Column("phone_key", Text, nullable=False, index=True),
)
_c = redemptions.c


def add_redemption(tx: Transaction, order: Order, promotion_key: str) -> None:
    row = {
        "order_number": order.number,
        "promotion": promotion_key,
        "customer_id": order.customer_id,
        "phone_key": _get_phone_key(order.handover.phone),
    }
    tx.execute(insert(redemptions), row)


def delete_redemption(tx: Transaction, order_number: int) -> None:
    tx.execute(delete(redemptions).where(_c.order_number == order_number))


def list_redeemed_keys(
    tx: Transaction, restaurant_id: int, customer_id: str, phone: str
) -> set[str]:
    """Returns the keys of the promotions that `customer_id`, or anyone with `phone`, has used."""
    matches = [_c.customer_id == customer_id]
    if phone_key := _get_phone_key(phone):
        matches.append(_c.phone_key == phone_key)
    # Filtered in Python: given these columns, SQLite may scan all of the restaurant's orders.
    query = select(_c.promotion, orders.c.restaurant_id, orders.c.status).join_from(
        redemptions, orders
    )
    return {
        row.promotion
        for row in tx.execute(query.where(or_(*matches)))
        if row.restaurant_id == restaurant_id and row.status not in ABORTED_STATUSES
    }


def _get_phone_key(phone: str) -> str:
    return "".join(filter(str.isdecimal, phone))[-_PHONE_KEY_LENGTH:]
