from urllib.parse import urlencode

import pytest
from argon2 import PasswordHasher, profiles

from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from restaurant.service.auth import accounts
from tests.bot.console.helpers import PASSWORD, ConsoleClient, create_console_app
from tests.support import MENU


@pytest.fixture(autouse=True)
def fast_password_hashing(monkeypatch):
    """Argon2 with minimal cost. The CLI and browser tests use the production parameters."""
    monkeypatch.setattr(accounts, "_HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture
def console_app(application, settings):
    return create_console_app(application, settings)


@pytest.fixture
def anonymous_client(console_app):
    return ConsoleClient(console_app)


@pytest.fixture
def log_in(application, console_app):
    """Creates an account, and returns a client that is logged in to it."""

    def log_in(name, restaurant=None):
        with application.begin_transaction() as unit:
            password = accounts.HashedPassword.from_plaintext(PASSWORD)
            accounts.create_account(unit, name, password, restaurant and restaurant.id)
        client = ConsoleClient(console_app)
        assert client.log_in(name).status_code == 204
        return client

    return log_in


@pytest.fixture
def owner_client(log_in):
    return log_in("salma")


@pytest.fixture
def staff_client(log_in, restaurant):
    return log_in("idris", restaurant)


@pytest.fixture
def read_deal_menu(application, deal_restaurant):
    """Returns a function that reads the menu of `deal_restaurant` from the database."""

    def read_deal_menu():
        with application.begin_read() as unit:
            return unit.restaurants[deal_restaurant.id].menu

    return read_deal_menu


@pytest.fixture
def open_editor(owner_client, deal_restaurant):
    """Opens a form of `deal_restaurant`, and returns a function that submits it with changes."""

    def open_editor(page, id="", action=""):
        path = f"/r/{deal_restaurant.id}/{page}?{urlencode({'id': id})}"
        form = owner_client.open_page(path).find_form(f"/{page}{action}")
        return lambda changes=None: owner_client.submit_form(form, **changes or {})

    return open_editor


@pytest.fixture
def other_restaurant(application, restaurant):
    with application.begin_transaction() as unit:
        return restaurants.create_restaurant(
            unit, "Rival Grill", MENU, Shop(timezone="Europe/London")
        )


@pytest.fixture
def reload_restaurant(application, restaurant):
    """Returns a function that reads the restaurant from the database."""

    def reload_restaurant():
        with application.begin_read() as unit:
            return unit.restaurants[restaurant.id]

    return reload_restaurant
