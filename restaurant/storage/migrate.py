"""Migrates a database to this version's schema."""

from pathlib import Path

from sqlalchemy import column, func, inspect, select, table

from restaurant.errors import UserFacingError
from restaurant.storage.database import Database, Transaction

_MIGRATIONS = Path(__file__).parent / "migrations"
# Read from the files' names, since importing Alembic would slow every command's start.
VERSIONS = sorted(file.name[:4] for file in (_MIGRATIONS / "versions").glob("????_*.py"))
_MIGRATION_LOCK = int.from_bytes(b"sufra", "big")


def get_schema_version(database: Database) -> str | None:
    with database.begin_transaction(writing=False) as tx:
        if not inspect(tx).has_table("alembic_version"):
            return None
        version: str | None = tx.scalar(select(table("alembic_version", column("version_num"))))
        return version


def migrate_database(database: Database) -> None:
    """Migrates in one transaction, for which other starting workers wait."""

    version = get_schema_version(database)
    if version == VERSIONS[-1]:
        return
    if version is not None and version not in VERSIONS:
        raise UserFacingError(
            f"This database is from a newer Sufra: its schema is {version}, and this one knows "
            f"up to {VERSIONS[-1]}. Upgrade Sufra. Nothing was changed."
        )
    with database.begin_transaction(writing=True, is_bulk=True) as tx:
        if not database.is_sqlite:
            if version is None:
                _check_encoding(tx)
            tx.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        _upgrade_schema(tx)


def _check_encoding(tx: Transaction) -> None:
    """SQL_ASCII stores UTF-8 bytes unchanged. Other encodings reject most scripts and emoji."""
    encoding = tx.scalar(select(func.current_setting("server_encoding")))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise UserFacingError(
            f"The database's encoding is {encoding}, which cannot store every message. "
            "Create it with `createdb --encoding=UTF8 --template=template0`."
        )


def _upgrade_schema(tx: Transaction) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": tx})
    config.set_main_option("script_location", "restaurant.storage:migrations")
    command.upgrade(config, "head")
