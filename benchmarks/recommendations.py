"""CPU time to recommend three dishes, by the number of stored orders."""

import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.taste_graph import generate_points
from bot.cli.bootstrap import open_application
from bot.settings import Settings
from restaurant.nlu.recommendations.queries import parse_recommendation_query, resolve_food_terms
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Dish, Meal, Menu
from restaurant.ordering.orders import Fulfillment, Order
from restaurant.ordering.pricing import make_bill
from restaurant.ordering.shop import Restaurant
from restaurant.service import feedback, restaurants, votes
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.recommendations.pipeline import suggest_dishes
from restaurant.service.recommendations.predictions import refit_stale_models
from restaurant.storage import customers, impressions

DISH_COUNT, FAVOURITE_COUNT = 120, 15
REPEAT_COUNT = 200
CATEGORIES = ("Starters", "Mains", "Sides", "Desserts", "Drinks")
QUERIES = ("what is good", "something different", "sweet but not sour, under 9", "my usual")
RETURNING_CUSTOMER_ID = "bench:regular"


def make_menu() -> Menu:
    dishes = (
        Dish(
            id=f"dish_{n}",
            name=f"Dish {n}",
            price=300 + 10 * n,
            category=CATEGORIES[n % len(CATEGORIES)],
            meals=tuple(Meal),
            tastes=tuple(point.tolist()),
        )
        for n, point in enumerate(generate_points(DISH_COUNT))
    )
    return Menu("GBP", tuple(dishes))


def seed_orders(unit: UnitOfWork, restaurant: Restaurant, numbers: range) -> None:
    """Stores orders with 30 impressions each. Odd `numbers` belong to the returning customer."""
    for number in numbers:
        customer_id, choice = (
            (RETURNING_CUSTOMER_ID, FAVOURITE_COUNT)
            if number % 2
            else (f"bench:{number % 400}", DISH_COUNT)
        )
        customer = customers.lock_customer(unit.tx, customer_id, unit.now)
        suggest_dishes(unit, restaurant, customer, parse_recommendation_query("", restaurant.menu))
        impressions.add_impressions(
            unit.tx, customer_id, votes.list_last_impressions(unit, customer_id) * 9
        )
        lines = [Line(f"dish_{n}") for n in np.random.default_rng(number).choice(choice, 3, False)]
        bill = make_bill(lines, restaurant)
        feedback.record_order(
            unit, Order(number, restaurant.id, customer_id, 0, bill, Fulfillment(), unit.now)
        )


def measure_median_ms(application: Application, restaurant: Restaurant, text: str) -> float:
    """Returns the median CPU time from parsing `text` to storing the impressions."""
    times = []
    with application.begin_transaction() as unit:
        customer = customers.lock_customer(unit.tx, RETURNING_CUSTOMER_ID, unit.now)
        for repeat in range(REPEAT_COUNT):
            start = time.process_time()
            # Bypasses the cache.
            query = parse_recommendation_query(text + " " * repeat, restaurant.menu)
            query = resolve_food_terms(query, restaurant.menu)
            offer = suggest_dishes(unit, restaurant, customer, query)
            times.append(time.process_time() - start)
    assert offer.suggestions
    return 1e3 * float(np.median(times))


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        application = open_application(Settings(Path(home)))
        with application.begin_transaction() as unit:
            restaurant = restaurants.create_restaurant(unit, "Bench", make_menu())
        print(f"Milliseconds of CPU on a menu of {DISH_COUNT} dishes, with a fitted model")
        print(f"{'orders':>7}{'impressions':>12}", *QUERIES, sep="  ")
        for numbers in (range(1, 41), range(41, 4001)):
            with application.begin_transaction() as unit:
                seed_orders(unit, restaurant, numbers)
            refit_stale_models(application)
            costs = (
                f"{measure_median_ms(application, restaurant, w):{len(w)}.2f}" for w in QUERIES
            )
            print(f"{numbers[-1]:7,}{30 * numbers[-1]:12,}", *costs, sep="  ")


if __name__ == "__main__":
    main()
