"""Backs up, restores and moves the database. A backup is an SQLite file."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from restaurant.errors import UserFacingError
from restaurant.storage import database_copy
from restaurant.storage.database import Database, DatabaseUnavailableError
from restaurant.storage.migrate import get_schema_version, migrate_database


def create_backup(database: Database, file: Path) -> dict[str, int]:
    """Copies one snapshot to `file` atomically, also while serving. It omits Stripe keys."""
    if file.exists():
        raise UserFacingError(f"{file} already exists. Choose another name.")
    try:
        with TemporaryDirectory(dir=file.parent) as directory:
            temporary_file = Path(directory) / "backup.db"
            row_counts = _copy_to_empty(database, temporary_file, with_credentials=False)
            temporary_file.replace(file)
    except OSError as error:
        raise UserFacingError(f"{file} cannot be written: {error.strerror}.") from None
    return row_counts


def restore_backup(database: Database, file: Path, *, replacing: bool) -> dict[str, int]:
    """Migrates a temporary copy of `file`, so `file` itself is unchanged."""
    with TemporaryDirectory() as directory:
        temporary_file = shutil.copyfile(file, Path(directory) / "backup.db")
        with closing(Database(temporary_file)) as backup:
            try:
                is_backup = get_schema_version(backup) is not None
            except DatabaseUnavailableError:
                is_backup = False
            if not is_backup:
                raise UserFacingError(f"{file} is not a Sufra backup, or it is damaged.")
            migrate_database(backup)
            in_use_error = "This installation is in use. Add --replace to lose all that it holds."
            return _copy_database(backup, database, None if replacing else in_use_error)


def move_database(database: Database, url: str) -> dict[str, int]:
    """Copies `database` to `url`. Refuses while a server could still write to `database`."""
    if database.has_other_clients():
        raise UserFacingError(
            "Another Sufra process is using this database. Stop it, and then move."
        )
    return _copy_to_empty(database, url, with_credentials=True)


def _copy_to_empty(
    database: Database, url: str | Path, *, with_credentials: bool
) -> dict[str, int]:
    with closing(Database(url)) as target:
        migrate_database(target)
        in_use_error = "That database is already in use. Give an empty one."
        return _copy_database(database, target, in_use_error, with_credentials=with_credentials)


def _copy_database(
    source: Database, target: Database, in_use_error: str | None, *, with_credentials: bool = True
) -> dict[str, int]:
    with (
        source.begin_transaction(writing=False, is_bulk=True) as reading,
        target.begin_transaction(writing=True, is_bulk=True) as writing,
    ):
        if in_use_error and database_copy.is_in_use(writing):
            raise UserFacingError(in_use_error)
        return database_copy.overwrite_database(writing, reading, with_credentials=with_credentials)


def format_summary(row_counts: dict[str, int]) -> str:
    return ", ".join(
        f"{name}: {row_counts[name]:,}" for name in ("restaurants", "customers", "orders")
    )
