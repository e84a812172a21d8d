"""Two workers, each with its own connections and caches, on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from threading import Barrier

import pytest

from bot.cli.bootstrap import open_application
from bot.engine.turn_queue import Dialogue
from restaurant.errors import UserFacingError
from restaurant.ordering.menu import Promotion
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, restaurants, stock
from tests.support import PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders

pytestmark = pytest.mark.both_databases


@pytest.fixture
def workers(dialogue, settings, clock, agent, restaurant):
    second = open_application(settings, clock)
    yield dialogue, Dialogue(second, agent)
    second.database.close()


def run_concurrently(*calls):
    barrier = Barrier(len(calls))

    def run_after_barrier(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run_after_barrier, calls))


def test_of_two_customers_who_confirm_the_last_portion_exactly_one_gets_it(
    workers, application, restaurant
):
    for round_number in range(5):
        with application.begin_transaction() as unit:
            stock.set_count(unit, restaurant, "kunafa", 1)
        clients = [
            ChatClient(worker, f"test:{round_number}-{n}") for n, worker in enumerate(workers)
        ]
        for client in clients:
            client.send_message("a kunafa")
            client.send_message(PICKUP_CHECKOUT_MESSAGE)
        answers = run_concurrently(
            *(lambda client=client: client.send_message("yes") for client in clients)
        )
        [number] = [answer.placed for answer in answers if answer.placed]
        assert sum("sold out" in client.reply_text for client in clients) == 1
        with application.begin_transaction() as unit:
            assert stock.get_counts(unit, restaurant) == {"kunafa": 0}
            order_lifecycle.change_status(
                unit, number, Status.CANCELLED, by="chef", reason="Dropped it"
            )
            assert stock.get_counts(unit, restaurant) == {"kunafa": 1}


def test_a_double_tap_that_reaches_two_workers_makes_one_order(workers, application):
    first, second = (ChatClient(worker) for worker in workers)
    for orders in range(1, 6):
        first.send_message("a kunafa")
        first.send_message(PICKUP_CHECKOUT_MESSAGE)
        confirm = first.find_button("Confirm").payload
        answers = run_concurrently(
            *(lambda d=d, payload=confirm: d.send_message(payload) for d in (first, second))
        )
        assert {answer.intent for answer in answers} == {"confirm_order"}
        assert len(list_stored_orders(application)) == orders


def test_one_customers_turns_on_two_workers_lose_no_change(workers):
    clients = [ChatClient(worker) for worker in workers]
    run_concurrently(
        *(lambda d=d: [d.send_message("add a kunafa") for _ in range(10)] for d in clients)
    )
    clients[0].send_message("show my cart")
    assert clients[0].cart == ["20 × Kunafa"]


def test_a_menu_edit_reaches_every_worker(workers, application, restaurant):
    client = ChatClient(workers[1])
    client.send_message("how much is the kunafa")
    dishes = tuple(replace(dish, price=dish.price + 1) for dish in restaurant.menu.dishes)
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, dishes=dishes))
    client.send_message("how much is the kunafa")
    assert "£5.51" in client.reply_text


def test_concurrently_starting_workers_migrate_once(settings):
    for application in run_concurrently(*[lambda: open_application(settings)] * 2):
        assert not list_stored_orders(application)
        application.database.close()


def test_two_customers_with_one_phone_number_redeem_a_single_use_code_once(
    workers, application, restaurant
):
    for round_number in range(5):
        code = f"ONCE{round_number}"
        promotions = (Promotion(name="Once", code=code, amount=100, once_per_customer=True),)
        with application.begin_transaction() as unit:
            restaurants.update_menu(unit, restaurant.id, partial(replace, promotions=promotions))
        clients = [ChatClient(worker, f"test:{code}-{n}") for n, worker in enumerate(workers)]
        for client in clients:
            client.send_message(f"a kunafa, code {code}")
            assert client.send_message(PICKUP_CHECKOUT_MESSAGE).bill.discount
        results = run_concurrently(*(partial(client.send_message, "yes") for client in clients))
        assert sum(bool(result.placed) for result in results) == 1
        assert sum("used already" in client.reply_text for client in clients) == 1


def test_of_two_customers_who_confirm_the_last_order_of_a_slot_exactly_one_gets_it(
    workers, application, restaurant, clock
):
    with application.begin_transaction() as unit:
        restaurants.update_shop(unit, restaurant.id, partial(replace, slot_limit=1))
    for round_number in range(5):
        clock.advance(minutes=15)
        clients = [ChatClient(each, f"test:{round_number}-{n}") for n, each in enumerate(workers)]
        for client in clients:
            client.send_message("a kunafa")
            client.send_message(PICKUP_CHECKOUT_MESSAGE)
        results = run_concurrently(*(partial(client.send_message, "yes") for client in clients))
        assert sum(bool(result.placed) for result in results) == 1
        assert sum("fully booked" in client.reply_text for client in clients) == 1


def test_staff_never_accept_a_change_that_they_have_not_seen(workers, application):
    def accept_order(number):
        with suppress(UserFacingError), application.begin_transaction() as unit:
            order_lifecycle.change_status(unit, number, Status.ACCEPTED, by="chef")

    for round_number in range(4):
        client = ChatClient(workers[0], f"test:{round_number}")
        number = client.place_order("a kofta wrap")
        client.send_message("add a kunafa")
        run_concurrently(partial(client.send_message, "yes"), partial(accept_order, number))
        order = list_stored_orders(application)[-1]
        outcome = (order.status, order.bill.total, order.revisions[-1].state)
        assert outcome in ((Status.PLACED, 1350, "applied"), (Status.ACCEPTED, 800, "requested"))
