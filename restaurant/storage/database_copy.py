"""Copies all tables between databases, of either dialect."""

from sqlalchemy import (
    Column,
    Integer,
    Table,
    Text,
    cast,
    column,
    delete,
    func,
    insert,
    select,
    table,
)
from sqlalchemy.dialects.postgresql import REGCLASS

from restaurant.storage.column_types import Document
from restaurant.storage.customers import customers
from restaurant.storage.database import Transaction
from restaurant.storage.restaurants import restaurants
from restaurant.storage.table_registry import list_tables

_BATCH_SIZE = 2000
_SQLITE_SEQUENCE = table("sqlite_sequence", column("name", Text), column("seq", Integer))


def is_in_use(tx: Transaction) -> bool:
    return any(tx.execute(select(t.c.id).limit(1)).first() for t in (restaurants, customers))


def overwrite_database(
    target: Transaction, source: Transaction, *, with_credentials: bool
) -> dict[str, int]:
    """Replaces the contents of `target` with those of `source`. Returns each table's row count."""
    for old in reversed(list_tables()):
        target.execute(delete(old))
    tables = [one for one in list_tables() if with_credentials or "is_credential" not in one.info]
    return {one.name: _copy_table(one, source, target) for one in tables}


def _copy_table(original: Table, source: Transaction, target: Transaction) -> int:
    raw_table = table(
        original.name,
        *(column(c.name, Text() if isinstance(c.type, Document) else c.type) for c in original.c),
    )
    row_count = 0
    for batch in source.execute(
        select(raw_table).execution_options(yield_per=_BATCH_SIZE)
    ).partitions():
        target.execute(insert(raw_table), [row._asdict() for row in batch])
        row_count += len(batch)
    if (key := original.autoincrement_column) is not None:
        _write_last_id(target, key, max(_read_last_id(tx, key) for tx in (source, target)))
    return row_count


def _read_last_id(tx: Transaction, key: Column[int]) -> int:
    """The highest id ever generated. Links and clients keep the ids of deleted rows."""
    if tx.dialect.name == "sqlite":
        query = select(_SQLITE_SEQUENCE.c.seq).where(_SQLITE_SEQUENCE.c.name == key.table.name)
    else:
        sequence = cast(func.pg_get_serial_sequence(key.table.name, key.name), REGCLASS)
        query = select(func.pg_sequence_last_value(sequence))
    return max(tx.scalar(query) or 0, tx.scalar(select(func.max(key))) or 0)


def _write_last_id(tx: Transaction, key: Column[int], last_id: int) -> None:
    name = key.table.name
    if tx.dialect.name == "sqlite":
        tx.execute(delete(_SQLITE_SEQUENCE).where(_SQLITE_SEQUENCE.c.name == name))
        tx.execute(insert(_SQLITE_SEQUENCE), {"name": name, "seq": last_id})
    elif last_id:
        tx.execute(select(func.setval(func.pg_get_serial_sequence(name, key.name), last_id)))
