from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from bot.cli.server.app import create_app
from tests.e2e.web.helpers import TOKEN, SocketIoClient
from tests.server import serve_app


@pytest.fixture
def settings(settings):
    return replace(settings, api_token=TOKEN, allowed_origins=("https://zaytoun.example",))


@pytest.fixture
def site(application, settings, dialogue, restaurant):
    with serve_app(create_app(application, settings, dialogue), settings) as address:
        yield address


@pytest.fixture
def connect(site):
    with ExitStack() as sockets:
        yield lambda at=site, **headers: sockets.enter_context(
            closing(SocketIoClient(at, **headers))
        )
