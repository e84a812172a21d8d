import pytest

from bot.cli.server.app import create_app
from restaurant.service.web_state import list_pending_notices
from tests.e2e.web.helpers import notify_customer, parse_customer_id
from tests.server import serve_app, wait_until

pytestmark = pytest.mark.both_databases


def test_a_notice_reaches_its_customer_and_nobody_else(application, connect):
    first, second = connect().join_as_widget(), connect().join_as_widget()
    notify_customer(application, parse_customer_id(first.session_id), "Yours is ready.")
    assert first.read_event() == ["bot_uttered", {"text": "Yours is ready."}]

    notify_customer(application, parse_customer_id(second.session_id), "Yours is late.")
    assert second.read_event() == ["bot_uttered", {"text": "Yours is late."}]


def test_a_reconnecting_customer_receives_each_notice_once_and_in_order(application, connect):
    before = connect().join_as_widget()
    customer_id = parse_customer_id(before.session_id)
    before.close()
    connect().join_as_widget()  # Ensures that the server has processed the first disconnection.
    for step in ("Accepted.", "Ready."):
        notify_customer(application, customer_id, step)

    def is_outbox_empty():
        with application.begin_read() as unit:
            return not list_pending_notices(unit, [customer_id])

    after = connect().join_as_widget(before.session_id)
    wait_until(is_outbox_empty)
    notify_customer(application, customer_id, "Completed.")
    assert [after.read_event()[1]["text"] for _ in range(3)] == [
        "Accepted.",
        "Ready.",
        "Completed.",
    ]


def test_a_notice_reaches_tabs_on_different_workers(application, settings, dialogue, connect):
    with serve_app(create_app(application, settings, dialogue), settings) as other_worker:
        tab, other_tab = connect(), connect(other_worker)
        other_tab.open_page(tab.open_page()["session_id"])
        notify_customer(application, parse_customer_id(tab.session_id), "Ready.")

        for event, notice in (tab.read_event(), other_tab.read_event()):
            assert (event, notice["replies"][0]["text"]) == ("page_notice", "Ready.")
