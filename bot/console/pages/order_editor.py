"""Edits a placed order's lines and time, and answers a customer's request for a change."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from starlette.responses import Response

from bot.console.request_context import FormFields, RequestContext
from bot.console.routing import PageRouter
from restaurant.errors import UserFacingError
from restaurant.ordering.cart import MAX_LINES, MAX_QUANTITY, Amount, Choice, Line
from restaurant.ordering.line_validation import validate_line
from restaurant.ordering.menu import Menu
from restaurant.ordering.orders import Order
from restaurant.ordering.parts import normalize_line
from restaurant.ordering.shop import Restaurant, Shop
from restaurant.service import menus, order_lifecycle
from restaurant.service.order_lifecycle import MAX_REASON_LENGTH
from restaurant.service.revisions import workflow

_MAX_DAYS_AHEAD = 61

pages = PageRouter()


@pages.get("/r/{restaurant}/orders/{order}/edit")
def show_order_editor(context: RequestContext, restaurant: Restaurant, order: Order) -> Response:
    """The query's `add` values are the ids of the dishes whose options the form offers."""
    dishes = restaurant.menu.dish_by_id
    added = [dishes[id] for id in context.query.get_list("add")[:MAX_LINES] if id in dishes]
    time = _format_time(order, restaurant.shop)
    return context.render_page("order_editor.html", order=order, added=added, time=time)


@pages.post("/r/{restaurant}/orders/{order}/edit")
def save_order_edit(context: RequestContext, restaurant: Restaurant, order: Order) -> Response:
    form, version = context.form, context.form.get_integer("version") or 0
    reason = " ".join(form.get_text("reason").split())
    if len(reason) > MAX_REASON_LENGTH:
        raise UserFacingError(f"The reason can have at most {MAX_REASON_LENGTH} characters.")
    with context.application.begin_transaction() as unit:
        workflow.validate_version(unit, order, version)  # The form's rows are indexed by it.
        lines = [
            *(
                replace(line, quantity=_parse_quantity(form, f"quantity.{index}"))
                for index, line in enumerate(order.bill.list_lines())
            ),
            *(_parse_added_line(row, restaurant.menu) for row in form.get_rows("added")),
        ]
        wanted_at = _parse_time(form, restaurant.shop, unit.now)
        order = workflow.submit_by_staff(
            unit, order, version, lines, wanted_at, by=context.user.name, reason=reason
        )
        for dish_id in restaurant.menu.dish_by_id.keys() & form.get_list("sold_out"):
            menus.set_available(unit, restaurant.id, dish_id, False)
    outcome = "changes once the customer agrees" if order.pending_revision else "is changed"
    return context.redirect_to(f"/r/{restaurant.id}/orders", f"Order #{order.number} {outcome}.")


@pages.post("/r/{restaurant}/orders/{order}/revision")
def answer_revision(context: RequestContext, restaurant: Restaurant, order: Order) -> Response:
    with context.application.begin_transaction() as unit:
        workflow.answer_by_staff(
            unit,
            order_lifecycle.lock_order(unit, order.number),
            context.form.get_integer("version") or 0,
            is_accepted=context.form.get_text("answer") == "accept",
            by=context.user.name,
        )
    return context.redirect_back(f"/r/{restaurant.id}/orders")


def _parse_quantity(form: FormFields, name: str) -> int:
    if (quantity := form.get_integer(name)) is None or quantity > MAX_QUANTITY:
        raise UserFacingError(f"A quantity is a whole number from 0 to {MAX_QUANTITY}.")
    return quantity


def _parse_added_line(row: FormFields, menu: Menu) -> Line:
    if not (dish := menu.dish_by_id.get(row.get_raw("dish"))):
        raise UserFacingError("That dish is no longer on the menu.")
    selected = row.get_list("option")
    choices = frozenset(
        Choice(option.id, Amount.REGULAR if option.id in selected else Amount.NONE)
        for option in menu.get_options(dish).values()
        if (option.id in selected) != option.default
    )
    line = normalize_line(Line(dish.id, _parse_quantity(row, "quantity"), choices), menu)
    if line.quantity and (violations := validate_line(line, menu)):
        first = violations[0]
        raise UserFacingError(f"Check the choice of {first.group.name} for {first.dish.name}.")
    return line


def _format_time(order: Order, shop: Shop) -> str:
    due_at = order.promised_at or order.handover.wanted_at
    return f"{shop.convert_to_local_time(due_at):%Y-%m-%dT%H:%M}" if due_at else ""


def _parse_time(form: FormFields, shop: Shop, now: datetime) -> datetime | None:
    """Returns None unless the time was edited."""
    if (text := form.get_text("time")) in ("", form.get_text("shown_time")):
        return None
    try:
        due_at = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(shop.timezone))
    except ValueError:
        raise UserFacingError(f"{text[:20]!r} is not a date and time.") from None
    if not now < due_at < now + timedelta(days=_MAX_DAYS_AHEAD):
        raise UserFacingError(f"The time must be within the next {_MAX_DAYS_AHEAD} days.")
    return due_at.astimezone(UTC)
