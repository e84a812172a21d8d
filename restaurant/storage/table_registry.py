"""Collects the tables that the storage modules declare."""

import importlib
import pkgutil
from functools import cache

from sqlalchemy import Table

from restaurant import storage
from restaurant.storage.column_types import metadata


def list_tables() -> list[Table]:
    """Returns all tables in foreign key dependency order."""
    _import_declarations()
    return metadata.sorted_tables


@cache
def _import_declarations() -> None:
    for module in pkgutil.iter_modules(storage.__path__):
        importlib.import_module(f"{storage.__name__}.{module.name}")
