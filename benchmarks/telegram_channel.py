"""The Telegram channel's overhead per turn and reply throughput, against the fake Bot API."""

import asyncio
import multiprocessing
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path

from bot.channels.telegram.channel import TelegramChannel
from bot.cli.bootstrap import create_dialogue, open_application
from bot.settings import Settings
from restaurant.messages import IncomingMessage
from restaurant.service import restaurants
from tests.e2e.telegram.fake_bot_api import TOKEN, FakeBotApi
from tests.e2e.telegram.helpers import TelegramUser
from tests.support import MENU

CHAT_COUNTS = (20, 200)
MESSAGES = ("2 kofta wraps", "a lentil soup", "what's in my cart")


def run_fake_telegram(pipe: Connection) -> None:
    """Runs in a separate process, so that its CPU time is excluded from the measurement."""
    api = FakeBotApi()
    pipe.send(api.url)
    while chat_ids := pipe.recv():
        phones, calls_before = [TelegramUser(api, chat_id) for chat_id in chat_ids], len(api.calls)
        for text in MESSAGES:
            for phone in phones:
                phone.send_text(text)
        for phone in phones:
            api.wait_until(lambda phone=phone: len(phone.texts) == len(MESSAGES))
        sends = sum(method == "sendMessage" for method, _ in api.calls[calls_before:])
        pipe.send(sends - len(phones) * len(MESSAGES))


async def measure_channel(settings: Settings, telegram: Connection) -> None:
    application = open_application(settings)
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Bench", MENU)
    dialogue = create_dialogue(application)
    channel = asyncio.create_task(TelegramChannel(application, dialogue, settings).run())
    telegram.send([1])  # Warm-up run.
    await asyncio.to_thread(telegram.recv)

    print("chats  CPU/turn direct  by Telegram  ratio  replies/s  429s")
    for chat_count in CHAT_COUNTS:
        chat_ids, turns = list(range(chat_count * 10, chat_count * 11)), chat_count * len(MESSAGES)
        start_time = time.process_time()
        for text in MESSAGES:
            for chat_id in chat_ids:
                dialogue.answer(IncomingMessage(f"bench:{chat_id}", text))
        direct = (time.process_time() - start_time) / turns * 1000

        start_time, wall = time.process_time(), time.monotonic()
        telegram.send(chat_ids)
        rate_limited_count = await asyncio.to_thread(telegram.recv)
        end_to_end = (time.process_time() - start_time) / turns * 1000
        rate = turns / (time.monotonic() - wall)
        print(
            f"{chat_count:5}  {direct:12.1f} ms  {end_to_end:8.1f} ms  {end_to_end / direct:5.1f}"
            f"  {rate:9.1f}  {rate_limited_count:4}"
        )
    channel.cancel()
    await asyncio.wait([channel])


def main() -> None:
    parent_pipe, child_pipe = multiprocessing.Pipe()
    multiprocessing.Process(target=run_fake_telegram, args=(child_pipe,), daemon=True).start()
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(Path(home), telegram_token=TOKEN, telegram_api=parent_pipe.recv())
        asyncio.run(measure_channel(settings, parent_pipe))
    parent_pipe.send([])  # Ends the subprocess.


if __name__ == "__main__":
    main()
