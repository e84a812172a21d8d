"""A packet-level Socket.IO client, and helpers for the web channels."""

import json
import socket
from itertools import count
from secrets import token_hex
from urllib.parse import urlsplit

import httpx
from wsproto import ConnectionType, WSConnection
from wsproto.events import CloseConnection, Ping, RejectConnection, Request, TextMessage

from restaurant.messages import Reply
from restaurant.service import order_lifecycle, transcript
from restaurant.storage import orders

TOKEN = "a-token-for-tests"


def post_message(site, token=TOKEN, **message):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.post(f"{site}/webhooks/rest/webhook", json=message, headers=headers, timeout=60)


def notify_customer(application, customer_id, text):
    with application.begin_transaction() as unit:
        transcript.send_notice(unit, customer_id, Reply(text))


def advance_order(application, number, status, **fields):
    with application.begin_transaction() as unit:
        order_lifecycle.change_status(unit, number, status, by="staff", **fields)


def get_order_lines(application):
    """Returns the line labels of orders 1 to 4."""
    with application.begin_read() as unit:
        placed = filter(None, (orders.find_order(unit.tx, number) for number in range(1, 5)))
        return [[line.label for line in order.bill.lines] for order in placed]


def parse_customer_id(session_id):
    return "web:" + session_id.partition(".")[0]


class WebSocket:
    def __init__(self, site, target, headers):
        address = urlsplit(site)
        self._socket = socket.create_connection((address.hostname, address.port), timeout=60)
        self._protocol = WSConnection(ConnectionType.CLIENT)
        host = headers.pop("host", address.netloc)
        extra = [(name.replace("_", "-"), value) for name, value in headers.items()]
        self._socket.sendall(self._protocol.send(Request(host, target, extra_headers=extra)))
        self._read_event()

    def send(self, text):
        self._socket.sendall(self._protocol.send(TextMessage(text)))

    def receive(self):
        part = self._read_event()
        return part.data if part.message_finished else part.data + self.receive()

    def close(self):
        self._socket.close()

    def _read_event(self):
        while (event := next(self._protocol.events(), None)) is None:
            self._protocol.receive_data(self._socket.recv(65536) or None)
        if isinstance(event, RejectConnection | CloseConnection):
            self.close()
            raise ConnectionError(event)
        return self._read_event() if isinstance(event, Ping) else event


class SocketIoClient:
    def __init__(self, site, **headers):
        self._socket = WebSocket(site, "/socket.io/?EIO=4&transport=websocket", headers)
        self._acks = count()
        self.events = []
        self.session_id = None
        assert self._receive_packet().startswith("0")
        self._socket.send("40")
        assert self._receive_packet().startswith("40")

    def emit_event(self, event, *data):
        """Emits `event`, and returns the packet prefix for `wait_for_ack`."""
        prefix = str(next(self._acks))
        self._socket.send(f"42{prefix}{json.dumps([event, *data])}")
        return f"43{prefix}["

    def wait_for_ack(self, prefix):
        """Returns the acknowledgement. Earlier events are appended to `events`."""
        while not (packet := self._receive_packet()).startswith(prefix):
            pass
        return next(iter(json.loads(packet[len(prefix) - 1 :])), None)

    def call_event(self, event, *data):
        return self.wait_for_ack(self.emit_event(event, *data))

    def read_event(self):
        while not self.events:
            self._receive_packet()
        return self.events.pop(0)

    def join_as_widget(self, session_id=None):
        self.call_event("session_request", {"session_id": session_id})
        event, self.session_id = self.read_event()
        assert event == "session_confirm", self.session_id
        return self

    def send_widget_message(self, message, **fields):
        """Sends `message` as the widget, and returns the replies."""
        self.call_event(
            "user_uttered", {"message": message, "session_id": self.session_id, **fields}
        )
        replies, self.events = [data for _, data in self.events], []
        return replies

    def open_page(self, session_id=None):
        view = self.call_event("page_opened", {"session_id": session_id})
        self.session_id = view.get("session_id")
        return view

    def send_page_message(self, text="", **fields):
        """Sends `text` as the chat page, and returns the acknowledgement."""
        return self.call_event("page_uttered", {"id": token_hex(), "text": text, **fields})

    def close(self):
        self._socket.close()

    def _receive_packet(self):
        packet = self._socket.receive()
        if packet == "2":
            self._socket.send("3")
        if packet.startswith("42"):
            self.events.append(json.loads(packet[2:]))
        return packet
