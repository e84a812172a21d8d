"""Restaurants, with their shop settings and menus."""

import secrets

from sqlalchemy import Column, Integer, Table, Text, insert, select, update

from restaurant.ordering.menu import Menu
from restaurant.ordering.shop import Shop
from restaurant.storage.column_types import Document, metadata
from restaurant.storage.database import Transaction, insert_row
from restaurant.storage.prepared_statement import PreparedStatement

# Revisions are random, not counted, so a rolled-back one is never mistaken for a later one.
restaurants = Table(
    "restaurants",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("shop_revision", Text, nullable=False),
    Column("menu_revision", Text, nullable=False),
    Column("shop", Document(Shop), nullable=False),
    Column("menu", Document(Menu), nullable=False),
    sqlite_autoincrement=True,  # Carts and QR codes hold ids, so a deleted one must not be reused.
)
_c = restaurants.c
_REVISIONS = PreparedStatement(
    select(_c.id, _c.name, _c.shop_revision, _c.menu_revision).order_by(_c.id)
)


def list_revisions(tx: Transaction) -> list[tuple[int, str, str, str]]:
    """Returns each restaurant's id, name, shop revision and menu revision."""
    return [tuple(row) for row in _REVISIONS.fetch_rows(tx, {})]


def load_shop(tx: Transaction, restaurant_id: int) -> Shop:
    shop: Shop = tx.execute(select(_c.shop).where(_c.id == restaurant_id)).scalar_one()
    return shop


def load_menu(tx: Transaction, restaurant_id: int) -> Menu:
    menu: Menu = tx.execute(select(_c.menu).where(_c.id == restaurant_id)).scalar_one()
    return menu


def lock_restaurant(tx: Transaction, restaurant_id: int) -> None:
    """Blocks other writers of `restaurant_id` until the transaction ends."""
    tx.execute(select(_c.id).where(_c.id == restaurant_id).with_for_update(key_share=True))


def add_restaurant(tx: Transaction, name: str, shop: Shop, menu: Menu) -> int:
    row = {
        "name": name,
        **_build_revised_values("shop", shop),
        **_build_revised_values("menu", menu),
    }
    return insert_row(tx, insert(restaurants), row)


def rename_restaurant(tx: Transaction, restaurant_id: int, name: str) -> None:
    row = {"name": name, "shop_revision": _generate_revision()}
    tx.execute(update(restaurants).where(_c.id == restaurant_id), row)


def save_shop(tx: Transaction, restaurant_id: int, shop: Shop) -> None:
    tx.execute(
        update(restaurants).where(_c.id == restaurant_id), _build_revised_values("shop", shop)
    )


def save_menu(tx: Transaction, restaurant_id: int, menu: Menu) -> None:
    tx.execute(
        update(restaurants).where(_c.id == restaurant_id), _build_revised_values("menu", menu)
    )


def _build_revised_values(column: str, value: Shop | Menu) -> dict[str, object]:
    return {column: value, f"{column}_revision": _generate_revision()}


def _generate_revision() -> str:
    return secrets.token_hex(8)
