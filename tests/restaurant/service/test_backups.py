import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from bot.cli.bootstrap import open_application
from bot.settings import Settings
from restaurant.errors import UserFacingError
from restaurant.service import backups, restaurants
from restaurant.service.demo import seed_food_court
from restaurant.storage import erasure
from restaurant.storage.table_registry import list_tables
from tests.server import wait_until
from tests.support import MENU, list_stored_orders, store_order

pytestmark = pytest.mark.both_databases


def read_contents(application):
    with application.begin_read() as unit:
        return {t.name: sorted(map(repr, unit.tx.execute(select(t)))) for t in list_tables()}


@pytest.fixture
def other_database(tmp_path):
    application = open_application(Settings(tmp_path / "elsewhere"))
    yield application
    application.database.close()


def test_a_backup_during_a_write_restores_completely(
    application, restaurant, other_database, tmp_path
):
    with application.begin_transaction() as unit:
        store_order(unit, restaurant)
    before = read_contents(application)
    with application.begin_transaction() as unit:
        store_order(unit, restaurant)
        backups.create_backup(application.database, tmp_path / "monday.db")
    backups.restore_backup(other_database.database, tmp_path / "monday.db", replacing=False)
    assert read_contents(other_database) == before
    assert (tmp_path / "monday.db").stat().st_mode & 0o077 == 0


def test_a_move_copies_all_rows_and_order_numbers_continue(other_database, application):
    seed_food_court(other_database)
    backups.move_database(other_database.database, application.database.url.render_as_string(False))
    assert read_contents(application) == read_contents(other_database)
    with application.begin_transaction() as unit:
        placed = store_order(unit, unit.restaurants[1])
    assert placed.number == list_stored_orders(other_database)[-1].number + 1


def test_a_move_is_refused_while_a_server_has_the_database_open(application, settings, tmp_path):
    command, url = open_application(settings), f"sqlite:///{tmp_path / 'target.db'}"
    with closing(command.database):
        with pytest.raises(UserFacingError, match="Stop it"):
            backups.move_database(command.database, url)
        application.database.close()
        wait_until(lambda: not command.database.has_other_clients())
        assert backups.move_database(command.database, url)["orders"] == 0


def test_a_restore_never_reuses_the_id_of_a_deleted_row(application, restaurant, tmp_path):
    with application.begin_transaction() as unit:
        erasure.erase_restaurant(unit.tx, restaurant.id)
    backups.create_backup(application.database, tmp_path / "monday.db")
    restored = open_application(Settings(tmp_path / "restored"))
    with closing(restored.database):
        for target in (restored, application):
            backups.restore_backup(target.database, tmp_path / "monday.db", replacing=True)
            with target.begin_transaction() as unit:
                assert restaurants.create_restaurant(unit, "Roma", MENU).id == restaurant.id + 1


@pytest.mark.parametrize("name", ["what?", "100%25 #1", "a?mode=memory"])
def test_url_characters_in_a_path_create_no_other_file(application, restaurant, tmp_path, name):
    directory = tmp_path / "output" / name
    directory.mkdir(parents=True)
    backups.create_backup(application.database, directory / "monday?.db")
    restored = open_application(Settings(directory))
    with closing(restored.database):
        backups.restore_backup(restored.database, directory / "monday?.db", replacing=False)
        assert read_contents(restored) == read_contents(application)
    paths = set(directory.parent.rglob("*"))
    assert paths == {directory, directory / "monday?.db", directory / "sufra.db"}


def test_nothing_is_overwritten_without_consent(application, restaurant, tmp_path):
    file = tmp_path / "monday.db"
    backups.create_backup(application.database, file)
    with application.begin_transaction() as unit:
        store_order(unit, restaurant)
    with pytest.raises(UserFacingError, match="already exists"):
        backups.create_backup(application.database, file)
    with pytest.raises(UserFacingError, match="--replace"):
        backups.restore_backup(application.database, file, replacing=False)
    assert len(list_stored_orders(application)) == 1
    backups.restore_backup(application.database, file, replacing=True)
    assert not list_stored_orders(application)


def test_restoring_an_invalid_backup_changes_nothing(application, restaurant, tmp_path):
    (tmp_path / "notes.txt").write_text("Remember the coriander. " * 50)
    (tmp_path / "empty.db").touch()
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE songs (title)")
    for name in ("notes.txt", "empty.db", "other.db"):
        with pytest.raises(UserFacingError, match="not a Sufra backup"):
            backups.restore_backup(application.database, tmp_path / name, replacing=True)
    assert read_contents(application)["restaurants"]
