import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.cli.bootstrap import open_application
from restaurant.errors import UserFacingError
from restaurant.storage.column_types import metadata
from restaurant.storage.table_registry import list_tables


@pytest.mark.both_databases
def test_the_migrations_create_the_declared_tables(application):
    list_tables()
    with application.begin_read() as unit:
        options = {"compare_type": True, "include_name": lambda name, *_: name != "sqlite_sequence"}
        context = MigrationContext.configure(unit.tx, opts=options)
        assert compare_metadata(context, metadata) == []


@pytest.mark.both_databases
def test_a_database_from_a_newer_version_is_refused(application, settings):
    with application.begin_transaction() as unit:
        unit.tx.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UserFacingError, match="newer Sufra"):
        open_application(settings)
