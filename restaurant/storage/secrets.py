"""Signing keys, stored in the database so that all workers share them."""

from sqlalchemy import Column, Table, Text, delete, select

from restaurant.storage.column_types import metadata
from restaurant.storage.database import Transaction, insert_if_absent

secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)


def format_name(purpose: str, restaurant_id: int) -> str:
    """Names a secret that belongs to one restaurant."""
    return f"{purpose}:{restaurant_id}"


def get_or_create_secret(tx: Transaction, name: str, candidate: str) -> str:
    """Returns the stored secret `name`. Stores `candidate` first if there is none."""
    insert_if_absent(tx, secrets, {"name": name, "value": candidate})
    value: str = tx.execute(select(secrets.c.value).where(secrets.c.name == name)).scalar_one()
    return value


def find_secret(tx: Transaction, name: str) -> str | None:
    value: str | None = tx.scalar(select(secrets.c.value).where(secrets.c.name == name))
    return value


def delete_secret(tx: Transaction, name: str) -> None:
    tx.execute(delete(secrets).where(secrets.c.name == name))


def delete_restaurant_secrets(tx: Transaction, restaurant_id: int) -> None:
    tx.execute(delete(secrets).where(secrets.c.name.like(format_name("%", restaurant_id))))
