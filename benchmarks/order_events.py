"""CPU time per order to print, post and pay, against local doubles, whose own time is included.

The large size has ten times the dishes, past orders and queued orders.
"""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks import workload
from benchmarks.measurement import measure_cpu_seconds, print_scaling_header, print_scaling_row
from bot.cli.bootstrap import create_event_dispatcher, open_application
from bot.settings import Settings
from restaurant.ordering.cart import Line
from restaurant.ordering.order_events import EventType
from restaurant.ordering.orders import Fulfillment, Status
from restaurant.service import integrations, order_lifecycle
from restaurant.service.order_events import publish_event
from tests.fake_stripe import FakeStripe
from tests.fixtures.destinations import FakePrinter, FakeWebhook, serve_in_background
from tests.fixtures.payments import PaymentDriver, enable_online_payment
from tests.support import FakeClock, store_order

QUEUED_ORDER_COUNT = 10
LINES = [Line(f"dish_{index}", 2) for index in range(3)]


def measure_delivery(driver: PaymentDriver, count: int, name: str, **destination: str) -> float:
    """Queues `count` orders of the customer `name`, and returns the seconds to deliver them."""
    with driver.application.begin_transaction() as unit:
        changes = {"printer": "", "webhook": ""} | destination
        restaurant = integrations.update_integrations(unit, driver.restaurant.id, changes)
        unit.reload_restaurants()
        for _ in range(count):
            order = store_order(unit, restaurant, lines=LINES, handover=Fulfillment(name=name))
            publish_event(unit, EventType.PLACED, order)
    return measure_cpu_seconds(driver.dispatcher.deliver_due_events)


def settle_orders(driver: PaymentDriver, count: int) -> None:
    """Creates `count` payment links, and then authorises and captures each payment."""
    numbers = [driver.start_order(lines=LINES) for _ in range(count)]
    for number in numbers:
        driver.stripe.pay_order(number)
    driver.run_jobs()
    with driver.application.begin_transaction() as unit:
        for number in numbers:
            order_lifecycle.change_status(unit, number, Status.ACCEPTED, by="Bench")
    driver.run_jobs()
    assert all(driver.stripe.get_balance(number)[1] for number in numbers)


def measure_events(scale: int) -> dict[str, float]:
    """Returns the milliseconds per order, by feature."""
    clock, count = FakeClock(), QUEUED_ORDER_COUNT * scale
    with ExitStack() as stack:
        stripe = stack.enter_context(FakeStripe(clock).serve_api())
        printer = stack.enter_context(stack.enter_context(FakePrinter()).switch_on())
        webhook = stack.enter_context(serve_in_background(stack.enter_context(FakeWebhook())))
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = Settings(home, stripe_api=stripe.url)
        workload.seed_restaurant(
            settings, workload.DISH_COUNT * scale, workload.PAST_ORDER_COUNT * scale
        )
        application = open_application(settings, clock)
        with application.begin_transaction() as unit:
            enable_online_payment(unit, restaurant := unit.restaurants[1])
        dispatcher = create_event_dispatcher(application, settings)
        driver = PaymentDriver(application, restaurant, dispatcher, stripe)
        seconds = {
            "payment": measure_cpu_seconds(settle_orders, driver, count),
            "ticket": measure_delivery(driver, count, "Noor", printer=printer.address),
            "Arabic ticket": measure_delivery(driver, count, "نور", printer=printer.address),
            "webhook": measure_delivery(driver, count, "Noor", webhook=webhook.url),
        }
        assert (len(printer.receive_all_jobs()), len(webhook.requests)) == (2 * count, count)
    return {feature: 1e3 * total / count for feature, total in seconds.items()}


def main() -> None:
    measure_events(1)  # Imports the libraries.
    usual, large = map(measure_events, workload.SCALES)
    print_scaling_header("CPU ms per order")
    for feature, milliseconds in usual.items():
        print_scaling_row(feature, milliseconds, large[feature])


if __name__ == "__main__":
    main()
