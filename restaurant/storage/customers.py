"""Customers. The lock on a customer's row serialises their turns across workers."""

from datetime import datetime

from sqlalchemy import Column, Table, Text, bindparam, select, update

from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.state import DialogueState
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.cart import Cart
from restaurant.ordering.customers import Contact
from restaurant.storage.column_types import Document, UtcDateTime, metadata
from restaurant.storage.database import Transaction, insert_if_absent
from restaurant.storage.prepared_statement import PreparedStatement

customers = Table(
    "customers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", UtcDateTime, nullable=False),
    Column("contact", Document(Contact), nullable=False),
    Column("needs", Document(DietaryProfile), nullable=False),
    Column("cart", Document(Cart), nullable=False),
    Column("conversation", Document(DialogueState), nullable=False),
)
_matches_customer = customers.c.id == bindparam("customer_id")
_FIND = select(customers).where(_matches_customer)
_LOCK = PreparedStatement(_FIND.with_for_update())
_SAVE = PreparedStatement(update(customers).where(_matches_customer))


def find_customer(tx: Transaction, customer_id: str) -> Customer | None:
    row = tx.execute(_FIND, {"customer_id": customer_id}).first()
    return Customer(*row) if row else None


def lock_customer(tx: Transaction, customer_id: str, now: datetime) -> Customer:
    """Returns the customer, created if new, and locked until the transaction ends."""
    while not (rows := _LOCK.fetch_rows(tx, {"customer_id": customer_id})):
        insert_if_absent(tx, customers, vars(Customer(customer_id, now)))
    return Customer(*rows[0])


def save_customer(tx: Transaction, customer: Customer) -> None:
    row = vars(customer).copy()
    row["customer_id"] = row.pop("id")
    _SAVE.execute(tx, row)
