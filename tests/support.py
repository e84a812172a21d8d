"""Shared test helpers: a sample menu, a fake clock and a chat client."""

import os
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.messages import IncomingMessage
from restaurant.ordering.cart import Line
from restaurant.ordering.delivery import estimate_zone
from restaurant.ordering.menu import Dish, Meal, Menu, Option, OptionGroup
from restaurant.ordering.orders import Fulfillment, Order
from restaurant.ordering.pricing import make_bill
from restaurant.storage import customers, orders

FRIDAY_EVENING = datetime(2027, 3, 5, 19, 0, tzinfo=UTC)
PICKUP_CHECKOUT_MESSAGE = "checkout for pickup, my name is Noor, phone +44 20 7946 0123"


def skip_missing_program(program):
    """Skips a test that needs the program, except under CI, where nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")


class FakeClock:
    def __init__(self, now=FRIDAY_EVENING):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


def make_dish(name, price, category="", ingredients="", allergens=None, tastes=None, **overrides):
    return Dish(
        id=name.lower().replace(" ", "_"),
        name=name,
        price=price,
        category=category,
        ingredients=tuple(filter(None, ingredients.split(", "))),
        allergens=None if allergens is None else frozenset(map(Allergen, allergens.split())),
        tastes=tastes and tuple(share / sum(tastes) for share in tastes),
        **overrides,
    )


def make_option_group(name, prices, **overrides):
    options = tuple(
        Option(id=option.replace(" ", "_"), name=option, price=price, allergens=frozenset())
        for option, price in prices.items()
    )
    return OptionGroup(id=name, name=name, options=options, **overrides)


MAIN_MEALS = (Meal.LUNCH, Meal.DINNER)
DESSERT_MEALS = (Meal.DINNER, Meal.SNACK)
# fmt: off
MENU = Menu(
    "GBP",
    (
        make_dish("Chicken Tagine", 1100, "Mains", "chicken, olives, lemon", "", (1, 4, 2, 1, 4, 0), meals=MAIN_MEALS),
        make_dish("Lamb Tagine", 1300, "Mains", "lamb, prunes, almonds", "tree_nuts", (3, 3, 1, 0, 4, 0), meals=MAIN_MEALS),
        make_dish("Kofta Wrap", 800, "Mains", "beef, flatbread, onion, tomato", "gluten", (1, 4, 1, 0, 4, 0), meals=MAIN_MEALS, option_groups=("extras",)),
        make_dish("Grilled Sea Bass", 1450, "Mains", "sea bass, lemon, olive oil", "fish", (0, 4, 2, 0, 5, 0), meals=MAIN_MEALS, option_groups=("side",)),
        make_dish("Daily Stew", 950, "Mains"),
        make_dish("Lentil Soup", 450, "Starters", "lentils, carrot, cumin", "", (1, 4, 1, 1, 3, 0), meals=MAIN_MEALS),
        make_dish("Baba Ghanoush", 500, "Starters", "aubergine, tahini, lemon", "sesame", (1, 3, 3, 2, 2, 1), meals=MAIN_MEALS),
        make_dish("Shakshuka", 700, "Breakfast", "eggs, tomato, peppers", "eggs", (2, 3, 2, 0, 4, 0), meals=(Meal.BREAKFAST,)),
        make_dish("Kunafa", 550, "Desserts", "pastry, cheese, syrup, pistachios", "gluten milk tree_nuts", (8, 1, 0, 0, 1, 0), meals=DESSERT_MEALS),
        make_dish("Rice Pudding", 400, "Desserts", "rice, milk, sugar", "milk", (9, 0, 0, 0, 1, 0), meals=DESSERT_MEALS),
        make_dish("Lemonade", 300, "Drinks", "lemon, sugar, water", "", (5, 0, 5, 0, 0, 0), option_groups=("size",)),
        make_dish("Turkish Coffee", 250, "Drinks", "coffee, water", "", (1, 0, 1, 6, 0, 2)),
    ),
    (
        make_option_group("extras", {"onions": 0, "harissa": 0, "avocado": 150}, multi=True),
        make_option_group("side", {"couscous": 0, "salad": 50}, required=True),
        make_option_group("size", {"small": 0, "large": 100}),
    ),
)
# fmt: on


def store_order(unit, restaurant, customer_id="test:noor", lines=None, **changes):
    """Inserts and returns an order, bypassing checkout."""
    customer = customers.lock_customer(unit.tx, customer_id, unit.now)
    customer.cart = customer.cart.switch_restaurant(restaurant.id)
    handover = changes.pop("handover", Fulfillment(name="Noor", phone="+44 20 7946 0123"))
    fee = estimate_zone(restaurant.shop, customer.contact).fee if handover.delivered else 0
    bill = make_bill(lines or [Line("kofta_wrap", 2)], restaurant, delivery_fee=fee)
    order = Order(0, restaurant.id, customer_id, customer.cart.version, bill, handover, unit.now)
    customer.cart = customer.cart.replace_lines([])
    customers.save_customer(unit.tx, customer)
    return orders.add_order(unit.tx, replace(order, **changes))


def list_stored_orders(application):
    with application.begin_read() as unit:
        return list(orders.search_orders(unit.tx))


@dataclass
class ChatClient:
    """Sends messages to the real dialogue, and records every result."""

    dialogue: object
    id: str = "test:noor"
    trusted: bool = True
    results: list = field(default_factory=list)

    def send_message(self, text="", **overrides):
        message = IncomingMessage(self.id, text, trusted=self.trusted, **overrides)
        self.results.append(self.dialogue.answer(message))
        return self.results[-1]

    def find_button(self, title):
        """Returns the latest button whose title contains `title`."""
        for result in reversed(self.results):
            for reply in reversed(result.replies):
                for button in reply.flatten_cards().buttons:
                    if title in button.title:
                        return button
        raise AssertionError(f"No button title contains {title!r}. Last reply: {self.reply_text}")

    def press_button(self, title):
        return self.send_message(self.find_button(title).payload)

    def place_order(self, text):
        """Orders for pickup, and returns the order's number."""
        for message in (text, PICKUP_CHECKOUT_MESSAGE, "yes"):
            result = self.send_message(message)
        assert result.placed, self.reply_text
        return result.placed

    @property
    def reply_text(self):
        return "\n".join(reply.flatten_cards().text for reply in self.results[-1].replies)

    @property
    def cart(self):
        bill = self.results[-1].bill
        return [line.label for line in bill.lines] if bill else []
