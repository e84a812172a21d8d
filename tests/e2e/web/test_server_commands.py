"""`sufra serve` and `sufra demo`, as real processes."""

import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import pytest

from tests.e2e.web.helpers import (
    TOKEN,
    SocketIoClient,
    notify_customer,
    parse_customer_id,
    post_message,
)
from tests.server import wait_until
from tests.support import PICKUP_CHECKOUT_MESSAGE

SUFRA = Path(sys.executable).with_name("sufra")
STARTUP_TIMEOUT_SECONDS = 300


@contextmanager
def run_command(log, *arguments, **environment):
    """Yields the process, the chat URL and the console URL."""
    with (
        log.open("w") as errors,
        psutil.Popen(
            [SUFRA, *arguments, "--port", "0"],
            env=os.environ | {"SUFRA_API_TOKEN": TOKEN} | environment,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as process,
    ):
        try:
            site, console = (process.stdout.readline().split()[-1] for _ in range(2))
            assert httpx.get(f"{site}health", timeout=STARTUP_TIMEOUT_SECONDS).status_code == 200
            yield process, site.rstrip("/"), console
        finally:
            with suppress(psutil.NoSuchProcess):
                for started in [*process.children(recursive=True), process]:
                    started.kill()


@pytest.fixture
def log(tmp_path):
    return tmp_path / "server.log"


@pytest.mark.parametrize("command", ["serve", "demo"])
def test_a_port_in_use_is_reported_before_rasa_loads(command):
    with socket.create_server(("127.0.0.1", 0)) as occupied_socket:
        port = str(occupied_socket.getsockname()[1])
        result = subprocess.run(
            [sys.executable, "-X", "importtime", SUFRA, command, "--port", port],
            capture_output=True,
            text=True,
        )

    assert (result.returncode, f"Port {port} is in use" in result.stderr) == (1, True)
    assert " rasa\n" not in result.stderr


def test_sigterm_lets_an_in_flight_turn_place_its_order_and_reply(log, home, restaurant):
    with (
        run_command(log, "serve") as (server, site, console),
        closing(SocketIoClient(site)) as visitor,
    ):
        assert site.startswith("http://127.0.0.1:")
        assert httpx.get(console).status_code == 200
        visitor.open_page()
        visitor.send_page_message("a kunafa")
        visitor.send_page_message(PICKUP_CHECKOUT_MESSAGE)
        with closing(sqlite3.connect(home / "sufra.db")) as other_connection:
            other_connection.execute("BEGIN IMMEDIATE")  # Blocks the next turn.
            asked = visitor.emit_event("page_uttered", {"id": "last", "text": "yes"})
            httpx.get(site)  # Ensures that the server has read the message.
            with closing(SocketIoClient(site)) as late_client:
                server.terminate()
                wait_until(lambda: "Finishing" in log.read_text())
                assert "refused" in late_client.send_page_message("hello")
        answer = visitor.wait_for_ack(asked)

        assert answer["id"]
        assert answer["visit"]["cart"] is None
        assert server.wait(60) == 0
    for private in ("Traceback", TOKEN, "7946 0123", console.partition("=")[2], visitor.session_id):
        assert private not in log.read_text()


def test_workers_share_a_port_and_do_not_outlive_their_supervisor(log, application, restaurant):
    with run_command(log, "serve", "--workers", "2") as (server, site, _):
        wait_until(lambda: log.read_text().count("Ready.") == 2, STARTUP_TIMEOUT_SECONDS)
        for _ in range(6):
            with closing(SocketIoClient(site)) as visitor:
                notify_customer(
                    application, parse_customer_id(visitor.join_as_widget().session_id), "Hello."
                )
                assert visitor.read_event()[1] == {"text": "Hello."}
        workers = server.children()
        server.kill()

        def have_stopped():
            with suppress(psutil.NoSuchProcess):
                return all(not w.is_running() or w.status() == "zombie" for w in workers)

        wait_until(have_stopped, 60)


def test_the_demo_uses_neither_the_production_database_nor_telegram(log, home, tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as telegram,
        run_command(
            log,
            "demo",
            SUFRA_DATABASE_URL=f"sqlite:///{tmp_path / 'real.db'}",
            SUFRA_TELEGRAM_TOKEN="1:real",
            SUFRA_TELEGRAM_API=f"http://127.0.0.1:{telegram.getsockname()[1]}/bot",
        ) as (_, site, console),
    ):
        offered = post_message(site, sender="a", message="show me the restaurants").json()[-1][
            "buttons"
        ]
        assert len(offered) >= 4
        assert httpx.get(console).status_code < 400
        telegram.setblocking(False)
        with pytest.raises(BlockingIOError):
            telegram.accept()

    assert not (tmp_path / "real.db").exists()
    assert [path.name for path in home.iterdir()] == ["demo"]
