import httpx
import pytest

from bot.channels.web import rate_limits
from bot.channels.web.rate_limits import get_network_key
from tests.server import wait_until


@pytest.fixture(autouse=True)
def low_limits(monkeypatch):
    monkeypatch.setattr(rate_limits, "MAX_OPEN_CONNECTIONS", 4)
    monkeypatch.setattr(rate_limits, "MAX_CONNECTIONS_PER_MINUTE", 8)
    monkeypatch.setattr(rate_limits, "MAX_IDENTITIES_PER_HOUR", 2)
    monkeypatch.setattr(rate_limits, "MAX_EVENTS_PER_MINUTE", 10)


def send_handshake(site, **headers):
    return httpx.get(f"{site}/socket.io/?EIO=4&transport=polling", headers=headers)


def test_only_same_host_and_allowed_origins_may_connect(site, connect):
    allowed = send_handshake(site, origin="https://zaytoun.example")

    assert allowed.headers["Access-Control-Allow-Origin"] == "https://zaytoun.example"
    assert send_handshake(site, origin=site).status_code == 200
    for origin in ("https://other.example", "https://zaytoun.example.other.example", "null"):
        assert send_handshake(site, origin=origin).status_code == 400
        with pytest.raises(ConnectionError):
            connect(origin=origin)


def test_a_same_host_page_connects_through_a_tls_terminating_proxy(connect):
    assert connect(host="order.example", origin="https://order.example").open_page()["session_id"]


def test_connections_per_network_are_limited_and_released(site, connect):
    connections = [connect() for _ in range(4)]

    assert "Too many connections" in send_handshake(site).text
    assert connect(x_forwarded_for="192.0.2.7").open_page()["session_id"]
    connections[0].close()
    wait_until(lambda: send_handshake(site).status_code == 200)


def test_reconnections_are_rate_limited(site, connect, clock):
    for _ in range(8):
        visitor = connect()
        visitor.call_event("session_request")
        visitor.close()

    assert send_handshake(site).status_code == 401
    clock.advance(minutes=1)
    assert send_handshake(site).status_code == 200


def test_new_identities_are_rate_limited_but_known_ones_still_work(connect, clock):
    known, _ = (connect().open_page()["session_id"] for _ in range(2))
    visitor = connect()

    assert "Too much" in visitor.open_page()["refused"]
    assert "Too much" in visitor.send_page_message("hello")["refused"]
    assert visitor.open_page(known)["session_id"] == known
    clock.advance(hours=1)
    assert connect().open_page()["session_id"]


def test_an_event_flood_is_rejected_while_other_networks_are_served(connect):
    visitor = connect()
    views = [visitor.open_page(visitor.session_id) for _ in range(11)]

    assert ["refused" in view for view in views] == [False] * 10 + [True]
    assert connect(x_forwarded_for="192.0.2.7").send_page_message("hello")["replies"]


def test_an_ipv6_subscriber_counts_as_one_network():
    assert (
        get_network_key("2001:db8::1")
        == get_network_key("2001:db8::ffff")
        != get_network_key("2001:db8:1::1")
    )
    assert (
        get_network_key("::ffff:192.0.2.7")
        == get_network_key("192.0.2.7")
        != get_network_key("192.0.2.8")
    )
