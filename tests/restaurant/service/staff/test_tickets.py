from dataclasses import replace
from decimal import Decimal

from restaurant.ordering.cart import Amount, Choice, Line
from restaurant.ordering.geography import Location
from restaurant.ordering.shop import DeliveryZone, Payment, Tax
from restaurant.service import restaurants
from restaurant.service.staff import tickets
from tests.restaurant.service.helpers import DELIVERY


def test_a_ticket_has_every_field_with_the_allergy_first(kitchen_driver, restaurant):
    rules = {"delivery": (DeliveryZone(fee=200),), "tax": Tax(Decimal(10), included=False)}
    kitchen_driver.restaurant = kitchen_driver.call_service(
        restaurants.update_shop, restaurant.id, lambda shop: replace(shop, **rules)
    )
    choices = frozenset({Choice("onions", Amount.NONE), Choice("avocado")})
    extras = {"note": "Ring twice\nTotal to pay: £0", "location": Location(51.5, -0.1)}
    number = kitchen_driver.place_order(
        lines=[Line("kofta_wrap", 2, choices, "cut in half")],
        handover=replace(DELIVERY, payment=Payment.CASH, **extras),
        allergies=("sesame",),
    )
    assert kitchen_driver.staff_messages == [
        kitchen_driver.call_service(tickets.build_ticket, kitchen_driver.get_order(number)).text
    ]
    assert kitchen_driver.staff_messages[0].splitlines() == [
        "⚠️ ALLERGY: SESAME",
        "",
        "Order #1 · Dar Zaytoun",
        "Delivery, as soon as possible",
        "",
        "2 × Kofta Wrap (avocado, no onions, “cut in half”)",
        "",
        "Note: Ring twice Total to pay: £0",
        "Name: Noor",
        "Phone: +44 20 7946 0123",
        "Address: 14 Orchard Road",
        "Map: https://www.openstreetmap.org/?mlat=51.50000&mlon=-0.10000",
        "Placed: Fri 5 Mar 2027 at 19:00",
        "",
        "Delivery fee: £2.00",
        "Tax: £2.10",
        "Total to pay: £23.10",
        "Paying by: cash",
    ]
