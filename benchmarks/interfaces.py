"""Latency of each chat feature on each interface, and of the console's pages, at two sizes.

The usual size is 200 dishes, 20 deals, 20 promotions, 4 delivery zones and 5,000 orders, of which
20 are open. The large size is ten times each. Telegram's latency is to the first reply.
"""

import json
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks import workload
from benchmarks.measurement import measure_elapsed_ms, print_scaling_header, print_scaling_row
from bot.channels.telegram.rate_limiter import CHAT_LIMIT
from bot.cli.bootstrap import open_application
from bot.settings import Settings
from restaurant.ordering.menu import Menu
from tests.crash_harness import send_message
from tests.e2e.telegram.fake_bot_api import TOKEN, FakeBotApi
from tests.e2e.telegram.helpers import TelegramUser
from tests.e2e.web.helpers import SocketIoClient
from tests.support import list_stored_orders

CONVERSATION_COUNT, OPEN_ORDER_COUNT, PAGE_LOAD_COUNT = 7, 20, 3
PAGES = (
    *("orders", "board", "orders/1", "menu", "dish", "options", "promotions", "zones"),
    *("payments", "settings", "takings", "feedback", "orders.csv", "menu.xlsx"),
)
# Keeps each chat below Telegram's rate limit, which would otherwise be what is measured.
TELEGRAM_PAUSE_SECONDS = 1.25 * CHAT_LIMIT.seconds / CHAT_LIMIT.messages / CONVERSATION_COUNT

type Latencies = dict[str, float]  # The median milliseconds, by feature or page.


def measure_features(
    menu: Menu, send: Callable[[int, str], object], pause_seconds: float = 0
) -> Latencies:
    """`send` takes a sender's number and a message, and returns when it has been answered."""
    samples = defaultdict(list)
    generators = (workload.generate_conversation, workload.generate_arabic_conversation)
    for index, generate in enumerate(generators):
        senders = range(1 + index * CONVERSATION_COUNT, 1 + (index + 1) * CONVERSATION_COUNT)
        conversations = {sender: generate(menu, sender) for sender in senders}
        for feature in conversations[senders[0]]:
            for sender, messages in conversations.items():
                samples[feature].append(measure_elapsed_ms(send, sender, messages[feature]))
                time.sleep(pause_seconds)
    return {feature: median(values) for feature, values in samples.items()}


def measure_terminal(settings: Settings, menu: Menu) -> Latencies:
    command = [workload.SUFRA_EXECUTABLE, "chat", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, env=workload.build_environment(settings), **pipes) as chat:

        def send(sender: int, text: str) -> None:
            print(json.dumps({"sender": sender, "message": text}), file=chat.stdin)
            assert json.loads(chat.stdout.readline())["intent"] != "failed", text

        return measure_features(menu, send)


def measure_rest(port: int, menu: Menu) -> Latencies:
    with workload.open_connection(port) as connection:
        return measure_features(
            menu, lambda sender, text: send_message(connection, sender=str(sender), message=text)
        )


def measure_socket_io(port: int, menu: Menu) -> Latencies:
    with ExitStack() as stack:

        @cache
        def open_page(_sender: int) -> SocketIoClient:
            page = stack.enter_context(closing(SocketIoClient(f"http://127.0.0.1:{port}")))
            page.open_page()
            return page

        return measure_features(menu, lambda n, text: open_page(n).send_page_message(text))


def measure_telegram(api: FakeBotApi, menu: Menu) -> Latencies:
    def send(chat_id: int, text: str) -> None:
        user = TelegramUser(api, chat_id)
        previous_count = len(user.messages)
        user.send_message(text=text, date=int(time.time()))
        api.wait_until(lambda: len(user.messages) > previous_count)

    return measure_features(menu, send, TELEGRAM_PAUSE_SECONDS)


def measure_console(settings: Settings, port: int) -> Latencies:
    with workload.open_console(settings, port) as console:
        return {
            page: median(
                measure_elapsed_ms(console.get, f"r/1/{page}") for _ in range(PAGE_LOAD_COUNT)
            )
            for page in PAGES
        }


def measure_interfaces(scale: int) -> dict[str, Latencies]:
    with tempfile.TemporaryDirectory() as home, closing(FakeBotApi()) as api:
        settings = Settings(Path(home), telegram_token=TOKEN, telegram_api=api.url)
        counts = (workload.DISH_COUNT, workload.PAST_ORDER_COUNT, OPEN_ORDER_COUNT)
        menu = workload.seed_restaurant(settings, *(count * scale for count in counts))
        with workload.run_server(settings) as port:
            results = {
                "console": measure_console(settings, port),
                "REST": measure_rest(port, menu),
                "Socket.IO": measure_socket_io(port, menu),
                "Telegram": measure_telegram(api, menu),
            }
        results["terminal"] = measure_terminal(settings, menu)
        orders = list_stored_orders(open_application(settings))
    channels = Counter(o.customer_id.partition(":")[0] for o in orders if o.handover.name)
    assert list(channels.values()) == [2 * CONVERSATION_COUNT] * 4, f"Orders placed: {channels}"
    return results


def main() -> None:
    usual, large = map(measure_interfaces, workload.SCALES)
    for interface, latencies in usual.items():
        print_scaling_header(f"{interface}, median ms")
        for feature, milliseconds in latencies.items():
            print_scaling_row(feature, milliseconds, large[interface][feature])


if __name__ == "__main__":
    main()
