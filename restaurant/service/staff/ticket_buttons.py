"""The next steps that staff can take on an order, and the message that offers them."""

from restaurant.messages import Button, Reply, SerializedCommand
from restaurant.ordering.orders import ABORTED_STATUSES, Order, Status
from restaurant.ordering.shop import Payment
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_restaurant_language
from restaurant.service.payments.settlement import get_balance
from restaurant.service.staff.tickets import build_ticket, format_time

_EXTRA_MINUTES = (0, 15, 30)  # Beyond the preparation time, on the buttons that accept an order.


def build_ticket_message(
    unit: UnitOfWork, order: Order, heading: str = "", minutes: int | None = None
) -> Reply:
    """Returns the ticket and its buttons, below an optional `heading`."""
    text = "\n\n".join(filter(None, (heading, build_ticket(unit, order).text)))
    with activate_restaurant_language(unit, order.restaurant_id):
        buttons = create_status_buttons(unit, order, minutes)
    return Reply(text, buttons, urgent=bool(order.allergies))


def create_status_buttons(
    unit: UnitOfWork, order: Order, minutes: int | None = None
) -> tuple[Button, ...]:
    """`minutes` replaces the default preparation times on the accept buttons."""
    buttons: list[Button] = []
    if order.status != Status.PLACED and needs_acknowledgement(order):
        press = SerializedCommand(
            "acknowledge", {"order": order.number, "allergies": list(order.allergies)}
        )
        return (
            Button(unit.responses("utter_step_acknowledge"), press),
            _create_abort_button(unit, order),
        )
    for step in order.next_statuses:
        if step == Status.ACCEPTED:
            buttons += _create_accept_buttons(unit, order, minutes)
        elif step not in ABORTED_STATUSES:
            press = SerializedCommand("step", {"order": order.number, "status": step.value})
            buttons.append(Button(unit.responses(f"utter_step_{step.value}"), press))
    return (*buttons, _create_abort_button(unit, order)) if buttons else ()


def create_undo_button(unit: UnitOfWork, order: Order, step_count: int) -> Button:
    press = SerializedCommand("undo", {"order": order.number, "step_count": step_count})
    return Button(unit.responses("utter_desk_undo_button"), press)


def create_payment_buttons(unit: UnitOfWork, order: Order) -> tuple[Button, ...]:
    """Returns a button for each way in which a completed order may have been paid."""
    if order.status != Status.COMPLETED or order.paid_by or not get_balance(unit, order).due:
        return ()
    return tuple(
        Button(
            unit.responses("utter_step_paid_by", method=unit.responses(f"utter_payment_{method}")),
            SerializedCommand("paid_by", {"order": order.number, "method": method.value}),
        )
        for method in unit.restaurants[order.restaurant_id].shop.payments
    )


def can_undo(order: Order) -> bool:
    """Aborting an order returns its online payment, which cannot be taken again."""
    return not (order.status in ABORTED_STATUSES and order.handover.payment is Payment.ONLINE)


def needs_acknowledgement(order: Order) -> bool:
    return bool(order.next_statuses and order.allergies) and not order.allergies_acknowledged


def _create_abort_button(unit: UnitOfWork, order: Order) -> Button:
    step = Status.REJECTED if order.status == Status.PLACED else Status.CANCELLED
    press = SerializedCommand("call_off", {"order": order.number, "status": step.value})
    return Button(unit.responses(f"utter_step_{step.value}"), press)


def _create_accept_buttons(unit: UnitOfWork, order: Order, minutes: int | None) -> list[Button]:
    """Each button accepts only the revision and the allergies that its ticket showed."""
    render, wanted_at = unit.responses, order.handover.wanted_at
    default_minutes = max(1, unit.restaurants[order.restaurant_id].shop.preparation_minutes)
    titles: dict[int | None, str]
    if wanted_at and minutes is None:
        titles = {None: render("utter_step_accept_for", time=format_time(unit, order, wanted_at))}
    else:
        minute_choices = (
            [default_minutes + extra for extra in _EXTRA_MINUTES] if minutes is None else [minutes]
        )
        titles = {
            promised_minutes: render("utter_step_accept_in", minutes=promised_minutes)
            for promised_minutes in minute_choices
        }
    step = {"order": order.number, "status": "accepted", "allergies": list(order.allergies)}
    step["revision_number"] = order.revision_number
    return [
        Button(
            render("utter_step_with_allergy", step=title) if order.allergies else title,
            SerializedCommand("step", {**step, "minutes": promised_minutes}),
        )
        for promised_minutes, title in titles.items()
    ]
