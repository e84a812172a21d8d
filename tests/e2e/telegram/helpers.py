"""Simulated Telegram users, and a runner for the channel."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from restaurant.service import outbox
from tests.e2e.telegram.fake_bot_api import FakeBotApi, build_chat, serialize_message

KITCHEN_CHAT_ID = -1001234


@dataclass
class TelegramUser:
    api: FakeBotApi
    chat_id: int = 4242
    name: str = "Noor"
    wait_until_idle: object = lambda: None

    @property
    def user(self):
        return {"id": abs(self.chat_id), "is_bot": False, "first_name": self.name}

    @property
    def messages(self):
        return self.api.messages[self.chat_id]

    @property
    def texts(self):
        return [message["text"] for message in self.messages if "text" in message]

    @property
    def last_text(self):
        return self.texts[-1]

    def build_message(self, **content):
        envelope = {"message_id": next(self.api.ids), "date": 1804273200, "from": self.user}
        return {**envelope, "chat": build_chat(self.chat_id), **content}

    def push_update(self, **content):
        update = self.api.push_update(**content)
        self.wait_until_idle()
        return update

    def send_message(self, **content):
        return self.push_update(message=self.build_message(**content))

    def send_text(self, text):
        return self.send_message(text=text)

    def reply_to(self, quoted_text, text):
        quoted = next(m for m in reversed(self.messages) if quoted_text in m.get("text", ""))
        return self.send_message(text=text, reply_to_message=serialize_message(quoted))

    def find_button(self, title):
        """Returns the message and callback data of the latest button that contains `title`."""
        for message in reversed(self.messages):
            for button in get_buttons(message):
                if title in button["text"]:
                    return serialize_message(message), button["callback_data"]
        raise AssertionError(f"No button title contains {title!r} in {self.messages}")

    def tap_button(self, title):
        return self.send_callback(*self.find_button(title))

    def send_callback(self, message, data):
        query_id = str(next(self.api.ids))
        self.api.queries[query_id] = None
        query = {"id": query_id, "from": self.user, "chat_instance": "1", "message": message}
        return self.push_update(callback_query={**query, "data": data})

    def get_toast(self, update):
        query_id = update["callback_query"]["id"]
        self.api.wait_until(lambda: self.api.queries[query_id] is not None)
        return self.api.queries[query_id]


def get_buttons(message):
    return [button for row in message["markup"].get("inline_keyboard", []) for button in row]


def is_idle(api, application):
    """Returns whether every update is acknowledged and every message is delivered."""
    if api.pending:
        return False
    with application.begin_read() as unit:
        return not outbox.list_recipients(unit, "telegram")


@contextmanager
def run_channel(channel):
    """Runs `channel` on its own event loop, and yields a function that runs a coroutine there."""
    loop = asyncio.new_event_loop()
    task = loop.create_task(channel.run())
    thread = threading.Thread(target=loop.run_until_complete, args=(asyncio.wait([task]),))
    thread.start()
    try:
        yield lambda coroutine: asyncio.run_coroutine_threadsafe(coroutine, loop).result(60)
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join()
        loop.run_until_complete(loop.shutdown_default_executor())
        loop.close()
        with suppress(asyncio.CancelledError):
            task.result()
