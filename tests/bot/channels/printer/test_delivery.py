from dataclasses import replace

import pytest

from restaurant.ordering.cart import Line
from restaurant.ordering.order_events import EventType
from restaurant.ordering.orders import Fulfillment, Status
from restaurant.service import restaurants, shop_settings
from restaurant.service.integrations import update_integrations
from restaurant.service.order_events import list_failing_queues, publish_event


@pytest.fixture(autouse=True)
def configure_printer(kitchen_driver, restaurant, offline_printer):
    def configure_printer(**changes):
        kitchen_driver.call_service(update_integrations, restaurant.id, changes)

    configure_printer(printer=offline_printer.address)
    return configure_printer


def test_a_ticket_starts_with_its_allergies_in_double_size(
    kitchen_driver, printer, deliver_events, capsys
):
    kitchen_driver.place_order(
        allergies=("sesame",), lines=[Line("kofta_wrap", 2, note="cut in half")]
    )
    deliver_events()
    ticket = printer.receive_ticket()
    assert ticket.lines[0] == ("! ALLERGY: SESAME", 2)
    assert '2 x Kofta Wrap\n    "cut in half"' in ticket.text
    assert ticket.cut_count == 1
    assert capsys.readouterr().out == ""  # `sufra chat --json` owns standard output.


def test_changes_and_cancellations_are_printed(kitchen_driver, printer, deliver_events):
    number = kitchen_driver.place_order()
    order = kitchen_driver.advance_order(number, Status.ACCEPTED)
    kitchen_driver.call_service(publish_event, EventType.REVISED, order, "One more wrap")
    kitchen_driver.advance_order(number, Status.CANCELLED, reason="Power cut")
    deliver_events()
    _, change, cancellation = (printer.receive_ticket() for _ in range(3))
    assert change.text.startswith("CHANGED\n\nOne more wrap\n\nOrder #1")
    assert cancellation.text.startswith("CANCELLED\n\nPower cut\n\nOrder #1")


@pytest.mark.parametrize(("paper_width", "width_dots"), [("58", 384), ("80 mm", 512)])
def test_every_line_fits_the_paper(
    kitchen_driver, configure_printer, printer, deliver_events, paper_width, width_dots
):
    configure_printer(paper_width=paper_width)
    handover = Fulfillment(name="N" * 80, note="بدون بصل " * 12 + "ب" * 60)
    kitchen_driver.place_order(allergies=("tree nuts", "crustaceans"), handover=handover)
    deliver_events()
    ticket = printer.receive_ticket()
    assert {image.width for image in ticket.images} == {width_dots}
    assert all(
        len(line[0]) * line[1] * 12 <= width_dots
        for line in ticket.lines
        if isinstance(line, tuple)
    )


def test_tickets_wait_for_a_printer_that_is_off(
    kitchen_driver, offline_printer, deliver_events, clock
):
    numbers = [kitchen_driver.place_order() for _ in range(2)]
    deliver_events()
    [failure] = kitchen_driver.call_service(list_failing_queues)
    assert (failure.error, failure.event_count) == ("Connection refused", 2)
    with offline_printer.switch_on():
        clock.advance(seconds=5)
        deliver_events()
        for number in numbers:
            assert offline_printer.receive_ticket().text.startswith(f"Order #{number}")
    assert kitchen_driver.call_service(list_failing_queues) == []


def test_clearing_the_printer_drops_its_queue(kitchen_driver, configure_printer, deliver_events):
    kitchen_driver.place_order()
    deliver_events()
    configure_printer(printer="")
    assert kitchen_driver.call_service(list_failing_queues) == []


def test_banners_are_in_the_restaurants_language(
    kitchen_driver, restaurant, printer, deliver_events
):
    kitchen_driver.call_service(shop_settings.update_settings, restaurant.id, {"language": "id"})
    kitchen_driver.advance_order(kitchen_driver.place_order(), Status.REJECTED, reason="Sibuk")
    deliver_events()
    _, cancellation = (printer.receive_ticket() for _ in range(2))
    assert cancellation.lines[0] == ("DITOLAK", 2)


def test_a_delayed_ticket_shows_the_payment_as_it_was(
    kitchen_driver, payment_driver, restaurant, offline_printer
):
    menu = replace(restaurant.menu, currency="USD/2")  # Unlike £, $ is printed as text.
    kitchen_driver.call_service(restaurants.update_menu, restaurant.id, lambda _: menu)
    number = payment_driver.place_paid_order()
    kitchen_driver.advance_order(number, Status.REJECTED, reason="Too busy")
    with offline_printer.switch_on():
        payment_driver.run_jobs()
        text = offline_printer.receive_ticket().text
    assert "Paid online" in text
    assert "to pay" not in text
