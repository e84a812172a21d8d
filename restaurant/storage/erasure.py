"""Erases a customer, or a restaurant that has had no orders.

Erasure follows the schema: rows of any table with a `customer_id` column are deleted, unless they
hold totals and are anonymised here. A new table is therefore covered automatically.
"""

import secrets
from dataclasses import replace
from typing import Any

from sqlalchemy import Column, Table, Text, delete, select, update

from restaurant.ordering.orders import Fulfillment, Order
from restaurant.storage.column_types import metadata
from restaurant.storage.customers import customers
from restaurant.storage.database import Transaction, insert_if_absent
from restaurant.storage.exchanges import exchanges
from restaurant.storage.impressions import impressions
from restaurant.storage.order_events import anonymize_events
from restaurant.storage.orders import SELECT_ORDERS, order_steps, orders
from restaurant.storage.restaurants import restaurants
from restaurant.storage.secrets import delete_restaurant_secrets
from restaurant.storage.staff import staff_notices
from restaurant.storage.table_registry import list_tables

ERASED_ID_PREFIX = "forgotten:"

# Customers whose erasure is deferred until their open orders are finished.
pending_erasures = Table(
    "pending_erasures", metadata, Column("customer_id", Text, primary_key=True)
)


def defer_erasure(tx: Transaction, customer_id: str) -> None:
    insert_if_absent(tx, pending_erasures, {"customer_id": customer_id})


def list_deferred_erasures(tx: Transaction) -> list[str]:
    return list(tx.scalars(select(pending_erasures)))


def erase_customer(tx: Transaction, customer_id: str) -> None:
    _anonymize_orders(tx, customer_id)
    update_impressions = update(impressions).where(impressions.c.customer_id == customer_id)
    tx.execute(update_impressions.values(customer_id=ERASED_ID_PREFIX, reason=None))

    notice_ids = select(staff_notices.c.exchange_id).where(
        staff_notices.c.customer_id == customer_id
    )
    tx.execute(delete(exchanges).where(exchanges.c.id.in_(notice_ids)))
    for table in reversed(list_tables()):
        if "customer_id" in table.c:
            tx.execute(delete(table).where(table.c.customer_id == customer_id))
    tx.execute(delete(customers).where(customers.c.id == customer_id))


def erase_restaurant(tx: Transaction, restaurant_id: int) -> None:
    """Also follows the schema. Orders are never deleted: any order fails the foreign key check."""
    for table in reversed(list_tables()):
        if "restaurant_id" in table.c and table is not orders:
            tx.execute(delete(table).where(table.c.restaurant_id == restaurant_id))
    delete_restaurant_secrets(tx, restaurant_id)
    tx.execute(delete(restaurants).where(restaurants.c.id == restaurant_id))


def _anonymize_orders(tx: Transaction, customer_id: str) -> None:
    """Keeps the dishes, amounts and times, and removes all free text.

    Each order gets a distinct customer id, so that orders cannot be linked to each other.
    """
    query = SELECT_ORDERS.where(orders.c.customer_id == customer_id).with_for_update()
    for order in [Order(*row) for row in tx.execute(query)]:
        original = order.handover
        lines = tuple(replace(line, note="") for line in order.bill.lines)
        anonymous: dict[str, Any] = {
            "customer_id": ERASED_ID_PREFIX + secrets.token_hex(8),
            "cart_version": 0,
            "bill": replace(order.bill, lines=lines),
            "handover": Fulfillment(
                original.delivered,
                wanted_at=original.wanted_at,
                payment=original.payment,
                table=original.table,
                tip=original.tip,
            ),
            "allergies": (),
            "revisions": (),
            "allergies_acknowledged": False,
        }
        tx.execute(update(orders).where(orders.c.number == order.number), anonymous)
        anonymize_events(tx, replace(order, **anonymous))
        matches_order = order_steps.c.order_number == order.number
        tx.execute(update(order_steps).where(matches_order), {"reason": ""})
