import socket
import sqlite3
from contextlib import closing
from dataclasses import replace

import httpx
import pytest

from bot.cli import bootstrap
from bot.cli.server import app
from restaurant.service.auth.accounts import create_demo_login_path
from restaurant.storage import database
from tests.server import serve_app, wait_until


@pytest.fixture(autouse=True)
def short_timeouts(monkeypatch):
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 0.3)
    monkeypatch.setattr(app, "MAINTENANCE_INTERVAL_SECONDS", 0.05)


def get_health(site):
    response = httpx.get(f"{site}/health")
    return response.status_code, response.json()["status"], response.json()["failing"]


def test_a_locked_database_is_reported_until_it_is_unlocked(site, home, connect):
    visitor = connect()
    visitor.open_page()
    with closing(sqlite3.connect(home / "sufra.db")) as other_connection:
        other_connection.execute("BEGIN IMMEDIATE")
        code, status, failing = get_health(site)
        assert (code, status, failing[0]) == (503, "down", "database")
        assert visitor.send_page_message("a kunafa", id="m1")["id"] is None

    wait_until(lambda: get_health(site)[0] == 200)
    assert visitor.send_page_message("a kunafa", id="m1")["visit"]["cart"]["total"] == "£5.50"


def test_unreachable_telegram_is_reported(application, settings, dialogue):
    with socket.socket() as unreachable_socket:
        unreachable_socket.bind(("127.0.0.1", 0))
        api = f"http://127.0.0.1:{unreachable_socket.getsockname()[1]}/bot"
        settings = replace(settings, telegram_token="1:token", telegram_api=api)
        with serve_app(app.create_app(application, settings, dialogue)) as site:
            wait_until(lambda: get_health(site) == (200, "degraded", ["telegram"]))


def test_a_failing_job_is_reported_logged_once_and_retried(
    application, settings, dialogue, monkeypatch, caplog
):
    attempts, is_broken = [], True

    def run_failing_job(*_):
        attempts.append(is_broken)
        if is_broken:
            raise RuntimeError

    monkeypatch.setattr(app, "run_periodic_jobs", run_failing_job)
    with serve_app(app.create_app(application, settings, dialogue)) as site:
        wait_until(lambda: len(attempts) > 2)
        assert get_health(site) == (200, "degraded", ["chores"])
        is_broken = False
        wait_until(lambda: get_health(site) == (200, "ok", []))

    assert caplog.text.count("The chores job failed") == 1


def test_a_missing_encoder_is_reported_in_health_and_the_console(
    application, settings, restaurant, agent, monkeypatch
):
    monkeypatch.setattr(bootstrap, "load_rasa", lambda: agent)
    monkeypatch.setattr("bot.engine.encoder.find_encoder_directory", lambda: None)
    dialogue = bootstrap.create_dialogue(application)

    with (
        serve_app(app.create_app(application, settings, dialogue)) as site,
        httpx.Client(base_url=site, follow_redirects=True) as browser,
    ):
        assert get_health(site) == (200, "degraded", ["encoder"])
        assert (
            "sentence encoder is missing" in browser.get(create_demo_login_path(application)).text
        )
