"""Describes an order's status to its customer."""

from restaurant.ordering.orders import Order, Status
from restaurant.ordering.shop import Restaurant
from restaurant.service.application import UnitOfWork
from restaurant.service.payments.settlement import describe_payment
from restaurant.service.staff.tickets import format_local_time
from restaurant.text.formatting import format_names

_DELIVERY_SPECIFIC_STATUSES = (Status.ACCEPTED, Status.READY)
_TABLE_RESPONSES = {
    Status.ACCEPTED: "utter_progress_accepted_delivery",
    Status.READY: "utter_progress_out_for_delivery",
}


def describe_status(unit: UnitOfWork, order: Order, reason: str = "") -> str:
    restaurant = unit.restaurants[order.restaurant_id]
    response = f"utter_progress_{order.status.value}"
    if order.handover.delivered and order.status in _DELIVERY_SPECIFIC_STATUSES:
        response += "_delivery"
    elif order.handover.table:
        response = _TABLE_RESPONSES.get(order.status, response)
    time = format_local_time(unit, order, order.promised_at or unit.now)
    sentences = [
        unit.responses(response, number=order.number, restaurant=restaurant.name, time=time)
    ]
    if payment := describe_payment(unit, order):
        sentences.append(payment)
    if reason:  # Last, since it may have no full stop.
        sentences.append(unit.responses("utter_progress_reason", reason=reason))
    if order.status == Status.EXPIRED:
        return append_phone(unit, restaurant, " ".join(sentences))
    return " ".join(sentences)


def describe_allergies(unit: UnitOfWork, order: Order) -> str:
    suffix = "seen" if order.allergies_acknowledged else "unseen"
    return unit.responses(
        f"utter_progress_allergies_{suffix}",
        number=order.number,
        allergies=format_names(order.allergies),
    )


def append_phone(unit: UnitOfWork, restaurant: Restaurant, text: str) -> str:
    """Appends `restaurant`'s phone number to `text`, if it has one."""
    phone = restaurant.shop.phone
    return f"{text} {unit.responses('utter_progress_phone', phone=phone)}" if phone else text
