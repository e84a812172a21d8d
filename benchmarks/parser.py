"""Parse and turn latency by menu size."""

import random
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from benchmarks.generated_menu import TOPPINGS, generate_menu
from benchmarks.measurement import measure_cpu_seconds
from bot.cli.bootstrap import create_dialogue, open_application
from bot.settings import Settings
from restaurant.messages import IncomingMessage
from restaurant.nlu.orders.parser import parse_order
from restaurant.ordering.menu import Menu
from restaurant.service import restaurants

MENU_SIZES = (100, 10_000)
MESSAGE_COUNT = 300


def make_orders(menu: Menu) -> list[str]:
    """Returns unique messages, which bypass the caches. Some are misspelt or ambiguous."""
    rng = random.Random(0)
    orders = []
    for number in range(MESSAGE_COUNT):
        first, second = (dish.name for dish in rng.sample(menu.dishes_by_group["toppings"], 2))
        if number % 5 == 0:
            first = first[:2] + first[3:]
        if number % 7 == 0:
            second = second.split(" ", 1)[1]
        orders.append(
            f"can I get {1 + number % 9} {first} no {rng.choice([*TOPPINGS])} and a {second}"
        )
    return orders


def measure_median_ms(run: Callable[[int, str], object], texts: Sequence[str]) -> float:
    return 1e3 * median(measure_cpu_seconds(run, *arguments) for arguments in enumerate(texts))


def measure_turn_ms(menu: Menu, orders: Sequence[str]) -> float:
    with tempfile.TemporaryDirectory() as home:
        application = open_application(Settings(Path(home)))
        with application.begin_transaction() as unit:
            restaurants.create_restaurant(unit, "Bench", menu)
        dialogue = create_dialogue(application)
        return measure_median_ms(
            lambda n, text: dialogue.answer(IncomingMessage(f"bench:{n}", text, trusted=True)),
            orders,
        )


def measure_parse_ms(menu: Menu, texts: Sequence[str]) -> float:
    return measure_median_ms(lambda _, text: parse_order(text, menu), texts)


def main() -> None:
    print("dishes  index, once  parse    whole turn  (CPU time; medians)")
    turns = []
    for size in MENU_SIZES:
        menu = generate_menu(size)
        orders = make_orders(menu)
        parse_order("", generate_menu(10))  # Loads the lexicons before the measurement.
        indexing = measure_parse_ms(menu, [""])  # The first parse builds the menu's index.
        parse = measure_parse_ms(menu, orders)
        turns.append(measure_turn_ms(menu, orders))
        print(f"{size:6}  {indexing:8.0f} ms  {parse:.2f} ms  {turns[-1]:7.2f} ms")
    print(f"A turn on the larger menu takes {turns[1] / turns[0]:.2f} times as long.")


if __name__ == "__main__":
    main()
