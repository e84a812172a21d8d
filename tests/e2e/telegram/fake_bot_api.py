"""A strict fake of the Bot API, which the real library calls over HTTP.

It rejects any call that exceeds a documented limit, and records it in `violations`.
"""

import json
import re
import sys
import threading
import time
from collections import defaultdict, deque
from email.parser import BytesParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "7000001:AAH-only-for-the-double_0123456789"
BOT_USER = {"id": 7000001, "is_bot": True, "first_name": "Sufra", "username": "sufra_test_bot"}
JSON_FIELDS = {"chat_id", "message_id", "offset", "timeout", "reply_markup", "entities", "media"}
JSON_FIELDS |= {"allowed_updates", "commands", "message_thread_id", "show_alert"}
# The rule by which Telegram's own library, TDLib, makes a command tappable.
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?![\w/<>])")


class ApiError(Exception):
    def __init__(self, code, description, **parameters):
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class SimulatedTimeoutError(Exception):
    """Withholds the response until the client has timed out."""


def create_rate_limit_error(seconds=1):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def count_utf16_units(text):
    return len(text.encode("utf-16-le")) // 2


def build_chat(chat_id):
    if chat_id > 0:
        return {"id": chat_id, "type": "private"}
    return {"id": chat_id, "type": "supergroup", "title": "Kitchen"}


def build_topic_fields(topic_id):
    return {"message_thread_id": topic_id, "is_topic_message": True} if topic_id else {}


class FakeBotApi:
    def __init__(self, second=1.0):
        self.second = second  # The duration of one rate limit second, scaled down for speed.
        self.changed = threading.Condition()
        self.pending = []  # Updates that the bot has not acknowledged.
        self.messages = defaultdict(list)
        self.calls = []
        self.violations = []
        self.queries = {}  # The answer to each callback query; None until it has one.
        self.chat_errors = {}  # The error to raise for each chat id.
        self.topics = {}  # Whether each forum topic is open, by id. General has no id: None.
        self.webhook = None
        self.webhook_status = {"pending_update_count": 0}
        self.faults = defaultdict(deque)  # For each method, what its next calls raise.
        self.before = self.after = lambda method, fields: None
        self.update_ids, self.ids = count(500), count(1)
        self._sent_at = defaultdict(list)
        self._poll = None
        self._closed = threading.Event()
        self._server = FakeApiServer(("127.0.0.1", 0), FakeApiHandler)
        self._server.api = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/bot"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self._closed.set()
        self.abort_poll()
        self._server.shutdown()
        self._server.server_close()

    def abort_poll(self):
        with self.changed:
            self._poll = None
            self.changed.notify_all()

    def push_update(self, **content):
        return self.enqueue_update({"update_id": next(self.update_ids), **content})

    def enqueue_update(self, update):
        with self.changed:
            self.pending.append(update)
            self.changed.notify_all()
        return update

    def wait_until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        with self.changed:
            while not (result := condition()):
                assert time.monotonic() < deadline, f"Timed out. Messages: {dict(self.messages)}"
                self.changed.wait(0.02)
        return result

    def get_calls(self, method):
        return [fields for name, fields in self.calls if name == method]

    def handle_call(self, token, method, fields):
        if token != TOKEN:
            raise ApiError(401, "Unauthorized")
        handler = getattr(self, "_" + re.sub("[A-Z]", r"_\g<0>", method).lower(), None)
        if handler is None:
            raise ApiError(404, "Not Found")
        try:
            with self.changed:
                self.calls.append((method, fields))
                self.before(method, fields)
                if self.faults[method]:
                    raise self.faults[method].popleft()
                result = handler(**fields)
                self.changed.notify_all()
                self.after(method, fields)
                return result
        except SimulatedTimeoutError:
            self._closed.wait(30)
            raise ApiError(504, "Gateway Timeout") from None

    def _require(self, condition, problem):
        if not condition:
            self.violations.append(problem)
            raise ApiError(400, f"Bad Request: {problem}")

    def _get_me(self):
        return BOT_USER

    def _set_my_commands(self, commands, scope=None):
        for command in commands:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "invalid command")
            self._require(0 < len(command["description"]) <= 256, "invalid description")
        return True

    def _set_webhook(self, url, secret_token, allowed_updates):
        if not url.startswith("https://"):
            raise ApiError(400, "Bad Request: bad webhook: An HTTPS URL must be provided")
        self._require(re.fullmatch("[A-Za-z0-9_-]{1,256}", secret_token), "invalid secret token")
        self.webhook = {"url": url, "secret": secret_token}
        return True

    def _get_webhook_info(self):
        url = self.webhook["url"] if self.webhook else ""
        return {"url": url, "has_custom_certificate": False, **self.webhook_status}

    def _delete_webhook(self):
        self.webhook = None
        return True

    def _get_updates(self, timeout, allowed_updates, offset=0):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self.pending = [update for update in self.pending if update["update_id"] >= offset]
        self._poll = this_poll = object()
        self.changed.notify_all()
        self.changed.wait_for(lambda: self.pending or self._poll is not this_poll, timeout)
        if self._poll not in (this_poll, None):
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return self.pending[:100]

    def _answer_callback_query(self, callback_query_id, text="", show_alert=False):
        self._require(callback_query_id in self.queries, "query ID is invalid")
        self._require(len(text) <= 200, "MESSAGE_TOO_LONG")
        self.queries[callback_query_id] = text
        return True

    def _send_message(
        self,
        chat_id,
        text,
        reply_markup=None,
        entities=(),
        link_preview_options="",
        message_thread_id=None,
    ):
        if message_thread_id is not None and message_thread_id not in self.topics:
            raise ApiError(400, "Bad Request: message thread not found")
        if not self.topics.get(message_thread_id, True):
            raise ApiError(400, "Bad Request: TOPIC_CLOSED")
        self._require(text.strip(), "message text is empty")
        self._require(count_utf16_units(text) <= 4096, "message is too long")
        for entity in entities:
            self._require(
                0 < entity["offset"] + entity["length"] <= count_utf16_units(text), "bad entity"
            )
        self._check_markup(chat_id, reply_markup or {})
        self._enforce_rate_limit(chat_id)
        return self._store_message(
            chat_id,
            text=text,
            entities=entities,
            markup=reply_markup or {},
            **build_topic_fields(message_thread_id),
        )

    def _send_photo(self, chat_id, photo, caption=""):
        self._enforce_rate_limit(chat_id)
        return self._store_photo(chat_id, photo, caption)

    def _send_media_group(self, chat_id, media, **files):
        self._require(2 <= len(media) <= 10, "an album needs 2 to 10 items")
        self._enforce_rate_limit(chat_id)
        photos = [files.get(m["media"].removeprefix("attach://"), m["media"]) for m in media]
        return [
            self._store_photo(chat_id, photo, item["caption"])
            for photo, item in zip(photos, media, strict=True)
        ]

    def _edit_message_reply_markup(self, chat_id, message_id, reply_markup=None):
        message = next(m for m in self.messages[chat_id] if m["message_id"] == message_id)
        self._check_markup(chat_id, reply_markup or {})
        if message["markup"] == (reply_markup or {}):
            raise ApiError(400, "Bad Request: message is not modified")
        message["markup"] = reply_markup or {}
        return serialize_message(message)

    def _check_markup(self, chat_id, markup):
        rows = markup.get("inline_keyboard", [])
        self._require(sum(map(len, rows)) <= 100, "reply markup is too long")
        self._require(all(0 < len(row) <= 8 for row in rows), "bad row of buttons")
        for button in (button for row in rows for button in row):
            self._require(button["text"] and len(button) == 2, "a button needs exactly one action")
            if "url" not in button:
                self._require(len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
            elif not re.match(r"https?://[\w-]+\.\w", button["url"]):
                raise ApiError(400, "Bad Request: BUTTON_URL_INVALID")
        for button in (button for row in markup.get("keyboard", []) for button in row):
            requests_data = button.get("request_location") or button.get("request_contact")
            self._require(
                chat_id > 0 or not requests_data, "can be requested in private chats only"
            )

    def _enforce_rate_limit(self, chat_id):
        if chat_id in self.chat_errors:
            raise self.chat_errors[chat_id]
        now = time.monotonic()
        limits = [(None, 30, 1), (chat_id, 3, 3), *([(chat_id, 20, 60)] if chat_id < 0 else [])]
        for key, messages, seconds in limits:
            if sum(now - at < seconds * self.second for at in self._sent_at[key]) >= messages:
                raise create_rate_limit_error()
        self._sent_at[None].append(now)
        self._sent_at[chat_id].append(now)

    def _store_photo(self, chat_id, photo, caption):
        is_upload = isinstance(photo, bytes)
        self._require(photo[:2] == b"\xff\xd8" if is_upload else photo[:5] == "file-", "bad photo")
        self._require(count_utf16_units(caption) <= 1024, "message caption is too long")
        size = {"file_id": f"file-{next(self.ids)}", "file_unique_id": "u", "width": 9, "height": 9}
        return self._store_message(
            chat_id, photo=[size], caption=caption, uploaded=is_upload, markup={}
        )

    def _store_message(self, chat_id, **content):
        message = {"message_id": next(self.ids), "date": 1804273200, "chat": build_chat(chat_id)}
        self.messages[chat_id].append({**message, "from": BOT_USER, **content})
        return serialize_message(self.messages[chat_id][-1])


def serialize_message(message):
    """Returns `message` as a bot receives it: only an inline keyboard is included."""
    fields = {name: value for name, value in message.items() if name not in ("markup", "uploaded")}
    is_inline = "inline_keyboard" in message["markup"]
    return {**fields, "reply_markup": message["markup"]} if is_inline else fields


class FakeApiServer(ThreadingHTTPServer):
    request_queue_size = 128
    block_on_close = False

    def handle_error(self, request, client_address):
        if not isinstance(error := sys.exc_info()[1], ConnectionError):
            self.api.violations.append(repr(error))


class FakeApiHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        token, method = self.path.removeprefix("/bot").split("/")
        try:
            result = self.server.api.handle_call(token, method, self._parse_fields())
            code, body = 200, json.dumps({"ok": True, "result": result})
        except ApiError as error:
            # A gateway's error page is not JSON, and may quote the address with its token.
            page = f"<html>{error.body['description']} at {self.path}</html>"
            code, body = error.code, page if error.code > 500 else json.dumps(error.body)
        self.send_response(code)
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    def _parse_fields(self):
        length = int(self.headers.get("Content-Length", 0))
        if len(body := self.rfile.read(length)) < length:
            raise ConnectionError("The client disconnected during the request.")
        content_type = self.headers.get("Content-Type", "")
        fields = dict(parse_qsl(body.decode())) if "multipart" not in content_type else {}
        if "multipart" in content_type:
            form = BytesParser().parsebytes(f"Content-Type: {content_type}\r\n\r\n".encode() + body)
            for part in form.get_payload():
                name, value = (
                    part.get_param("name", header="content-disposition"),
                    part.get_payload(decode=True),
                )
                fields[name] = value if part.get_filename() else value.decode()
        return {k: json.loads(v) if k in JSON_FIELDS else v for k, v in fields.items()}

    def log_message(self, *args):
        pass
