"""Shared workload: a generated restaurant, its order history, conversations and a server."""

import os
import random
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from http.client import HTTPConnection
from pathlib import Path

import httpx
from sqlalchemy import insert

from benchmarks.generated_menu import generate_menu
from bot.cli.bootstrap import open_application
from bot.settings import Settings
from restaurant.dialogue.customer_state import Customer
from restaurant.messages import Reply
from restaurant.ordering.cart import Cart, Line
from restaurant.ordering.menu import Menu
from restaurant.ordering.orders import Fulfillment, Order, Status
from restaurant.ordering.pricing import make_bill
from restaurant.ordering.shop import DeliveryZone, Shop
from restaurant.service import restaurants
from restaurant.service.auth import accounts
from restaurant.storage.customers import customers
from restaurant.storage.exchanges import exchanges
from restaurant.storage.orders import build_row, orders
from tests.crash_harness import TOKEN, send_message

SUFRA_EXECUTABLE = Path(sys.executable).with_name("sufra")
DISH_COUNT, PAST_ORDER_COUNT = 200, 5_000  # The usual size.
SCALES = (1, 10)
_DISHES_PER_ZONE = 50
_BATCH_SIZE = 10_000


def seed_restaurant(
    settings: Settings, dish_count: int, past_order_count: int, open_order_count: int = 0
) -> Menu:
    """Stores a restaurant and orders, ten per customer. The last `open_order_count` are open."""
    menu, rng = generate_menu(dish_count), random.Random(0)
    zones = (
        DeliveryZone(fee=200 + n, postcodes=(f"E{n + 1}",), name=f"Zone {n}")
        for n in range(dish_count // _DISHES_PER_ZONE)
    )
    application = open_application(settings)
    with application.begin_transaction() as unit:
        restaurant = restaurants.create_restaurant(unit, "Bench", menu, Shop(delivery=tuple(zones)))
        bills = [make_bill([Line(dish.id)], restaurant) for dish in menu.dishes[:dish_count]]
        for start in range(0, past_order_count, _BATCH_SIZE):
            order_rows, exchange_rows, customer_rows = [], [], []
            for n in range(start, min(start + _BATCH_SIZE, past_order_count)):
                customer_id, bill = f"rest:past{n // 10}", rng.choice(bills)
                at = unit.now - timedelta(days=28) * (1 - n / past_order_count)
                is_open = n >= past_order_count - open_order_count
                status = Status.ACCEPTED if is_open else Status.COMPLETED
                order = Order(
                    0, restaurant.id, customer_id, n % 10, bill, Fulfillment(), at, status
                )
                order_rows.append(build_row(order))
                exchange_rows.append(
                    {"customer_id": customer_id, "key": str(n), "at": at, "replies": (Reply("Hi"),)}
                )
                if n % 10 == 0:
                    customer_rows.append(
                        vars(Customer(customer_id, at, cart=Cart(restaurant.id, (), 10)))
                    )
            tables = {orders: order_rows, exchanges: exchange_rows, customers: customer_rows}
            for table, rows in tables.items():
                unit.tx.execute(insert(table), rows)
    application.database.close()
    return menu


def generate_conversation(menu: Menu, seed: int) -> dict[str, str]:
    """Returns one message per feature, with dishes and quantities drawn from `seed`."""
    rng = random.Random(seed)
    first, second, third = (dish.name for dish in rng.sample(menu.dishes_by_group["toppings"], 3))
    deal = rng.choice(menu.deals)
    main, side = (rng.choice(group.options).name for group in menu.get_option_groups(deal))
    return {
        "browse": f"show me the {rng.choice(list(menu.categories))} section",
        "suggest": f"recommend something under {rng.randint(12, 40)}",
        "group": f"what should we get for {rng.randint(3, 8)} people?",
        "price": f"how much is the {first}?",
        "halal": f"is the {first} halal?",
        "allergens": f"any sesame in the {second}?",
        "safe dishes": "which dishes are free of celery?",
        "promotions": "any offers today?",
        "order": f"can I get {rng.randint(1, 9)} {first} no olives and a {second}",
        "edit": f"make that {rng.randint(2, 9)}",
        "deal": f"a {deal.name} with {main} and {side}",
        "code": f"use code {rng.choice(menu.promotions[::2]).code}",
        "unrelated": f"who won the {rng.randint(1950, 2020)} {rng.choice(('derby', 'cup'))}",
        "zone": f"deliver to {rng.randint(1, 99)} Mill Road, E{rng.randint(1, 2)} 6AN",
        "checkout": f"check out, cash, name Jo, phone +44 20 7946 0{rng.randint(100, 999)}",
        "confirm": "yes please",
        "status": "is my food ready?",
        "change": f"add a {third} to my order",
        "confirm change": "yes",
    }


def generate_arabic_conversation(menu: Menu, seed: int) -> dict[str, str]:
    rng = random.Random(seed)
    dishes = rng.sample(menu.dishes_by_group["toppings"], 2)
    first, second = (dish.translations["name:ar"] for dish in dishes)
    return {
        "ar suggest": "مرحبا، ماذا تقترح لي اليوم؟",
        "ar price": f"كم سعر {first}؟",
        "ar order": f"أريد {rng.randint(2, 9)} {first} بدون زيتون و {second}",
        "ar checkout": f"أكمل الطلب، استلام، اسمي نور ورقمي +44 20 7946 0{rng.randint(100, 999)}",
        "ar confirm": "نعم",
        "ar allergy": "عندي حساسية من السمسم",
    }


def build_environment(settings: Settings) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SUFRA_")}
    overrides = {"SUFRA_HOME": str(settings.home), "SUFRA_DATABASE_URL": settings.database_url}
    overrides |= {"SUFRA_API_TOKEN": TOKEN, "SUFRA_TELEGRAM_TOKEN": settings.telegram_token}
    return inherited | overrides | {"SUFRA_TELEGRAM_API": settings.telegram_api}


def open_connection(port: int) -> closing[HTTPConnection]:
    return closing(HTTPConnection("127.0.0.1", port, timeout=120))


@contextmanager
def open_console(settings: Settings, port: int) -> Iterator[httpx.Client]:
    """Yields a logged-in client, which raises on an error status."""
    base_url = f"http://127.0.0.1:{port}"
    hooks = {"response": [lambda response: response.is_error and response.raise_for_status()]}
    with httpx.Client(base_url=f"{base_url}/console", timeout=120, event_hooks=hooks) as client:
        client.get(base_url + accounts.create_demo_login_path(open_application(settings)))
        yield client


@contextmanager
def run_server(settings: Settings, workers: int = 1) -> Iterator[int]:
    """Starts `sufra serve`, waits until it responds, and yields its port."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [SUFRA_EXECUTABLE, "serve", "--port", str(port), "--workers", str(workers)]
    output_options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=build_environment(settings), **output_options) as process:
        try:
            for _ in range(600):
                with suppress(ConnectionError), open_connection(port) as connection:
                    send_message(connection, sender="probe", message="hello")
                    break
                time.sleep(0.1)
            yield port
        finally:
            process.terminate()
