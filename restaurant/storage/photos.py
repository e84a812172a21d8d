"""Dish photos, stored in the database so that every worker and backup has them."""

from sqlalchemy import Column, LargeBinary, Table, Text, delete, select

from restaurant.storage.column_types import metadata
from restaurant.storage.database import Transaction, insert_if_absent

photos = Table(
    "photos",
    metadata,
    Column("name", Text, primary_key=True),
    Column("jpeg", LargeBinary, nullable=False),
)


def add_photo(tx: Transaction, name: str, jpeg: bytes) -> None:
    insert_if_absent(tx, photos, {"name": name, "jpeg": jpeg})


def load_photo(tx: Transaction, name: str) -> bytes | None:
    jpeg: bytes | None = tx.scalar(select(photos.c.jpeg).where(photos.c.name == name))
    return jpeg


def delete_photo(tx: Transaction, name: str) -> None:
    tx.execute(delete(photos).where(photos.c.name == name))
