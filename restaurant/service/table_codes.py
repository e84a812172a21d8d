"""The signed code in a table's link. An order with one needs no phone number."""

import hmac
from secrets import token_urlsafe

from restaurant.ordering.shop import Restaurant
from restaurant.service.application import UnitOfWork
from restaurant.storage import secrets

_SIGNATURE_LENGTH = 20  # Hexadecimal digits. Telegram's start parameter has 64 characters.


def create_codes(unit: UnitOfWork, restaurant: Restaurant) -> list[str]:
    """Returns each table's code, from table 1. They are the same until `revoke_codes`."""
    key = secrets.get_or_create_secret(unit.tx, _format_key_name(restaurant), token_urlsafe(32))
    return [_sign_table(key, table) for table in range(1, restaurant.shop.table_count + 1)]


def revoke_codes(unit: UnitOfWork, restaurant: Restaurant) -> None:
    secrets.delete_secret(unit.tx, _format_key_name(restaurant))


def find_table(unit: UnitOfWork, restaurant: Restaurant, code: str) -> int | None:
    """Returns None unless `code` is the current code of one of `restaurant`'s tables."""
    tables = range(1, restaurant.shop.table_count + 1)
    number = code.partition("-")[0]
    table = next((each for each in tables if str(each) == number), None)
    key = secrets.find_secret(unit.tx, _format_key_name(restaurant))
    is_signed = (
        table and key and code.isascii() and hmac.compare_digest(code, _sign_table(key, table))
    )
    return table if is_signed else None


def _format_key_name(restaurant: Restaurant) -> str:
    return secrets.format_name("tables", restaurant.id)


def _sign_table(key: str, table: int) -> str:
    signature = hmac.digest(key.encode(), str(table).encode(), "sha256").hex()
    return f"{table}-{signature[:_SIGNATURE_LENGTH]}"
