import os

import pytest
from hypothesis import settings as hypothesis_settings

from bot.cli.bootstrap import load_rasa, open_application
from bot.settings import Settings
from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from tests.postgres import find_postgres, run_postgres
from tests.support import MENU, ChatClient, FakeClock, skip_missing_program

pytest_plugins = [
    "tests.fixtures.deals",
    "tests.fixtures.destinations",
    "tests.fixtures.kitchen",
    "tests.fixtures.payments",
    "tests.fixtures.recommendations",
]

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Isolates every test, and its subprocesses, from a real installation."""
    for name in [name for name in os.environ if name.startswith("SUFRA_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SUFRA_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def database_url(request):
    """Yields "" for SQLite, or a PostgreSQL URL for tests marked `both_databases`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield ""
        return
    server = request.getfixturevalue("postgres")
    yield (url := server.create_database())
    server.drop_database(url)  # Files that are deleted before they reach the disk cost nothing.


def pytest_generate_tests(metafunc):
    marker = metafunc.definition.get_closest_marker("both_databases")
    if marker and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    if not (bin_directory := find_postgres()):
        skip_missing_program("PostgreSQL")
    with run_postgres(bin_directory, fsync=False) as server:
        yield server


@pytest.fixture
def settings(home, database_url):
    return Settings(home, database_url)


@pytest.fixture
def application(settings, clock):
    application = open_application(settings, clock)
    yield application
    application.database.close()


@pytest.fixture
def restaurant(application):
    with application.begin_transaction() as unit:
        return restaurants.create_restaurant(
            unit, "Dar Zaytoun", MENU, Shop(timezone="Europe/London")
        )


@pytest.fixture(scope="session")
def agent():
    return load_rasa()


@pytest.fixture
def dialogue(application, agent):
    from bot.engine.turn_queue import Dialogue

    return Dialogue(application, agent)


@pytest.fixture
def client(dialogue, restaurant):
    return ChatClient(dialogue)
