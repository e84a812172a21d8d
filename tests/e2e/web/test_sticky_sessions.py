import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest

from bot.channels.web.rate_limits import MAX_REQUEST_BYTES
from bot.cli.server.app import create_app
from tests.e2e.web.helpers import WebSocket
from tests.server import serve_app

POLLING = "/socket.io/?EIO=4&transport=polling"


@pytest.fixture
def workers(application, settings, dialogue, restaurant):
    """Yields workers on separate ports, so that a test selects which one gets a request."""
    with (
        TemporaryDirectory() as directory
    ):  # pytest's paths exceed the length limit of a Unix socket.
        first, second = (create_app(application, settings, dialogue, Path(directory)) for _ in "12")
        with serve_app(first, settings) as owner, serve_app(second, settings) as other:
            yield owner, other


def open_session(worker):
    return json.loads(httpx.get(worker + POLLING).text[1:])["sid"]


def test_a_polling_request_may_reach_any_worker(workers):
    owner, other = workers
    path = f"{POLLING}&sid={open_session(owner)}"

    httpx.post(other + path, content="40")
    assert httpx.get(other + path).text.startswith("40")
    httpx.post(owner + path, content='42["user_uttered", {"message": "a kunafa"}]')
    assert "Kunafa" in httpx.get(other + path).text
    assert httpx.post(other + path, content="4" * (MAX_REQUEST_BYTES + 1)).status_code == 413


def test_a_websocket_upgrade_may_reach_any_worker(workers):
    owner, other = workers
    target = f"/socket.io/?EIO=4&transport=websocket&sid={open_session(owner)}"

    with closing(WebSocket(other, target, {})) as upgraded:
        upgraded.send("2probe")
        assert upgraded.receive() == "3probe"
        for packet in ("5", "40", '42["session_request"]'):
            upgraded.send(packet)
        assert any("session_confirm" in upgraded.receive() for _ in range(3))


def test_a_session_whose_worker_has_exited_gets_an_error(workers):
    assert httpx.get(f"{workers[0]}{POLLING}&sid=00000000-gone").status_code == 400
