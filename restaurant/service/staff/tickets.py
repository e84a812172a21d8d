"""The text of a kitchen ticket, for staff chats, the console and printing."""

from dataclasses import dataclass
from datetime import datetime

from restaurant.ordering.money import format_money
from restaurant.ordering.orders import Order, Status
from restaurant.ordering.payments import Balance
from restaurant.ordering.pricing import Bill, PricedLine
from restaurant.ordering.shop import Payment
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_restaurant_language
from restaurant.service.payments.settlement import get_balance
from restaurant.service.response_templates import format_day_and_time
from restaurant.text.formatting import format_datetime, translate_name

LabelledValues = tuple[tuple[str, str], ...]  # Each is a label and its value.


@dataclass(frozen=True)
class Ticket:
    """The fields are in reading order."""

    allergy: str  # Empty if there is none.
    heading: str
    handover: str  # "Delivery, for Sat 6 Mar at 19:30".
    lines: tuple[PricedLine, ...]
    details: LabelledValues
    amounts: LabelledValues

    @property
    def text(self) -> str:
        blocks = (
            [self.allergy],
            [self.heading, self.handover],
            [line.label for line in self.lines],
            [f"{label}: {value}" for label, value in self.details],
            [f"{label}: {value}" for label, value in self.amounts],
        )
        # Line breaks in a value are removed, so that a note cannot forge ticket rows.
        paragraphs = ("\n".join(" ".join(row.split()) for row in block) for block in blocks)
        return "\n\n".join(filter(None, paragraphs))


def build_ticket(unit: UnitOfWork, order: Order) -> Ticket:
    """In the restaurant's language, whichever locale is active."""
    with activate_restaurant_language(unit, order.restaurant_id):
        return render_ticket(unit, order, get_balance(unit, order))


def render_ticket(unit: UnitOfWork, order: Order, balance: Balance) -> Ticket:
    """In the active locale."""
    render, handover = unit.responses, order.handover
    method = render("utter_ticket_delivery" if handover.delivered else "utter_ticket_pickup")
    if handover.table:
        method = render("utter_table", table=handover.table)
    timing = render("utter_ticket_asap")
    if handover.wanted_at:
        timing = render("utter_ticket_for_time", time=format_time(unit, order, handover.wanted_at))
    restaurant = unit.restaurants[order.restaurant_id].name
    return Ticket(
        allergy=format_allergy_line(unit, order),
        heading=render("utter_ticket_heading", number=order.number, restaurant=restaurant),
        handover=f"{method}, {timing}",
        lines=order.bill.lines,
        details=_format_details(unit, order),
        amounts=format_amounts(unit, order, balance),
    )


def format_allergy_line(unit: UnitOfWork, order: Order) -> str:
    allergies = ", ".join(map(translate_name, order.allergies)).upper()
    return allergies and unit.responses("utter_ticket_allergy", allergies=allergies)


def format_local_time(unit: UnitOfWork, order: Order, timestamp: datetime) -> str:
    return format_day_and_time(unit.restaurants[order.restaurant_id].shop, timestamp, unit.now)


def format_time(unit: UnitOfWork, order: Order, timestamp: datetime, *, year: bool = False) -> str:
    """Never relative, as a ticket or a button can be read on a later day: "Sat 6 Mar at 19:30"."""
    local = unit.restaurants[order.restaurant_id].shop.convert_to_local_time(timestamp)
    return format_datetime(local, with_year=year)


def format_status(status: Status) -> str:
    return translate_name(status.value.replace("_", " "))


def format_adjustments(unit: UnitOfWork, bill: Bill) -> LabelledValues:
    discount = bill.discount
    return _label_values(
        unit,
        discount=discount and f"−{format_money(discount.amount, bill.currency)} ({discount.name})",
        delivery_fee=bill.delivery_fee and format_money(bill.delivery_fee, bill.currency),
    )


def _format_details(unit: UnitOfWork, order: Order) -> LabelledValues:
    handover = order.handover
    location = handover.location if handover.delivered else None
    return _label_values(
        unit,
        note=handover.note,
        name=handover.name,
        phone=handover.phone,
        address=handover.address if handover.delivered else "",
        map=location and "https://www.openstreetmap.org/?mlat={:.5f}&mlon={:.5f}".format(*location),
        placed=format_time(unit, order, order.placed_at, year=True),
        revision=order.revision_number,
        promised=order.promised_at and format_time(unit, order, order.promised_at),
    )


def format_amounts(unit: UnitOfWork, order: Order, balance: Balance) -> LabelledValues:
    bill = order.bill
    tax = bill.tax and format_money(bill.tax, bill.currency)
    return format_adjustments(unit, bill) + _label_values(
        unit,
        **{"tax_included" if bill.tax_included else "tax": tax},
        **_format_payment(unit, order, balance),
    )


def _format_payment(unit: UnitOfWork, order: Order, balance: Balance) -> dict[str, object]:
    """Only the amount that staff must still collect is labelled "Total to pay"."""
    due_label = "paid_on_handover" if order.status == Status.COMPLETED else "total"
    amounts, method = {due_label: order.bill.total}, order.paid_by or order.handover.payment
    if order.handover.payment is Payment.ONLINE:
        amounts = {
            "order_total": order.bill.total,
            "tip": order.handover.tip,
            "paid_online": balance.paid_online,
            "refunded": balance.refunded,
            due_label: balance.due,
        }
        amounts = {label: amount for label, amount in amounts.items() if amount}
        method = order.paid_by if balance.due else None
    rows = {label: format_money(amount, order.bill.currency) for label, amount in amounts.items()}
    return {**rows, "payment": method and unit.responses(f"utter_payment_{method}")}


def _label_values(unit: UnitOfWork, **values: object) -> LabelledValues:
    """Omits empty `values`."""
    return tuple(
        (unit.responses(f"utter_ticket_{name}"), str(value))
        for name, value in values.items()
        if value
    )
