from dataclasses import replace
from threading import Event

import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.order_events import Destination, EventType
from restaurant.ordering.orders import Status
from restaurant.service import order_events, order_status_undo, privacy, restaurants
from restaurant.service.integrations import update_integrations
from restaurant.service.jobs.event_dispatcher import EventDispatcher

PRINTER, WEBHOOK, PAYMENT = Destination


class Recorder:
    """An event handler that fails while `error` is set."""

    def __init__(self):
        self.events, self.error, self.call_count = [], None, 0

    def __call__(self, application, event):
        self.call_count += 1
        if self.error:
            raise self.error
        self.events.append(event)

    def list_summaries(self):
        return [(event.type, event.order.status) for event in self.events]


@pytest.fixture
def handlers(kitchen_driver, restaurant):
    kitchen_driver.call_service(
        restaurants.update_shop,
        restaurant.id,
        lambda shop: replace(shop, printer="127.0.0.1:9100", webhook="http://127.0.0.1/orders"),
    )
    return {destination: Recorder() for destination in Destination}


@pytest.fixture
def dispatcher(application, handlers):
    return EventDispatcher(application, handlers)


def test_the_webhook_gets_every_event_and_the_printer_no_progress(
    kitchen_driver, handlers, dispatcher
):
    number = kitchen_driver.place_order()
    kitchen_driver.advance_order(number, Status.ACCEPTED, Status.CANCELLED)
    kitchen_driver.call_service(order_status_undo.undo_status_change, number, 3, by="Idris")
    dispatcher.deliver_due_events()
    expected = [
        (EventType.PLACED, Status.PLACED),
        (EventType.STATUS_CHANGED, Status.ACCEPTED),
        (EventType.STATUS_CHANGED, Status.CANCELLED),
        (EventType.REOPENED, Status.ACCEPTED),
    ]
    assert handlers[WEBHOOK].list_summaries() == expected
    assert handlers[PRINTER].list_summaries() == [expected[0], *expected[2:]]


@pytest.mark.both_databases
def test_a_failing_queue_backs_off_and_keeps_its_order(kitchen_driver, handlers, dispatcher, clock):
    printer = handlers[PRINTER]
    printer.error = UserFacingError("Connection refused.")
    numbers = [kitchen_driver.place_order() for _ in range(3)]
    call_counts = []
    for _ in range(4):
        dispatcher.deliver_due_events()
        call_counts.append(printer.call_count)
        clock.advance(seconds=1)
    assert call_counts == [1, 2, 2, 3]
    [failure] = kitchen_driver.call_service(order_events.list_failing_queues)
    assert (failure.destination, failure.error, failure.event_count) == (
        PRINTER,
        "Connection refused.",
        3,
    )

    printer.error = None
    clock.advance(seconds=5)
    dispatcher.deliver_due_events()
    assert [(e.order.number, e.may_be_duplicate) for e in printer.events] == [
        (n, False) for n in numbers
    ]
    assert not kitchen_driver.call_service(order_events.list_failing_queues)


def test_a_blocked_destination_delays_no_other_and_has_one_worker(
    application, kitchen_driver, handlers
):
    is_printing, is_posted, may_finish = Event(), Event(), Event()
    blocking_handlers = {
        PRINTER: lambda *_: (is_printing.set(), may_finish.wait(60)),
        WEBHOOK: lambda *_: (is_printing.wait(60), is_posted.set()),
    }
    kitchen_driver.place_order()
    with EventDispatcher(application, blocking_handlers).run_in_background():
        assert is_posted.wait(50)
        EventDispatcher(replace(application), handlers).deliver_due_events()
        may_finish.set()
    assert handlers[PRINTER].call_count == 0


def test_an_interrupted_attempt_is_repeated_and_marked(kitchen_driver, handlers, dispatcher):
    handlers[PRINTER].error = SystemExit()
    kitchen_driver.place_order()
    with pytest.raises(SystemExit):
        dispatcher.deliver_due_events()
    handlers[PRINTER].error = None
    dispatcher.deliver_due_events()
    assert [event.may_be_duplicate for event in handlers[PRINTER].events] == [True]


def test_erasure_removes_personal_data_and_keeps_the_cancellation(
    kitchen_driver, handlers, dispatcher
):
    kitchen_driver.place_order(allergies=("sesame",))
    kitchen_driver.call_service(privacy.erase_customer, "test:noor")
    dispatcher.deliver_due_events()
    assert [event.order.status for event in handlers[PRINTER].events] == [
        Status.PLACED,
        Status.CANCELLED,
    ]
    assert not any(
        word in repr(handlers[WEBHOOK].events).lower() for word in ("noor", "sesame", "7946")
    )


def test_retention_drops_old_events_except_payments(
    application, kitchen_driver, handlers, dispatcher, clock
):
    order = kitchen_driver.get_order(kitchen_driver.place_order())
    kitchen_driver.call_service(order_events.enqueue_event, PAYMENT, EventType.PLACED, order)
    clock.advance(days=31)
    privacy.expire_messages(application, 30)
    dispatcher.deliver_due_events()
    assert [handler.call_count for handler in handlers.values()] == [0, 0, 1]


def test_a_running_dispatcher_polls_payments(
    kitchen_driver, restaurant, payment_driver, printer, stripe, clock
):
    """`sufra chat` runs no other background job."""
    kitchen_driver.call_service(update_integrations, restaurant.id, {"printer": printer.address})
    number = payment_driver.start_order()
    stripe.pay_order(number)
    clock.advance(seconds=5)
    with payment_driver.dispatcher.run_in_background():
        assert printer.receive_ticket().text.startswith(f"Order #{number}")
