"""A restaurant's daily revenue, and its orders as rows for a spreadsheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import pairwise

from restaurant.errors import UserFacingError
from restaurant.ordering.money import to_decimal
from restaurant.ordering.orders import ABORTED_STATUSES, UNPAID_STATUSES, Order, Status
from restaurant.ordering.shop import Payment, Restaurant
from restaurant.service.application import UnitOfWork
from restaurant.service.order_export import format_method
from restaurant.service.payments.settlement import find_payment
from restaurant.service.reports import periods
from restaurant.storage import order_totals, orders

MAX_DAYS = 366
EXPORT_COLUMNS = (
    *("number", "placed", "status", "handover", "name", "phone", "address", "items", "note"),
    *("allergies", "payment", "currency", "subtotal", "delivery_fee", "tax", "total", "sample"),
    *("discount", "promotion", "tip", "paid_online", "refunded", "paid_by"),
)


@dataclass
class Revenue:
    """Money counts once an order is completed. Each amount is minor units by currency."""

    completed: int = 0
    open: int = 0
    aborted: int = 0
    total: Counter[str] = field(default_factory=Counter)
    tax: Counter[str] = field(default_factory=Counter)
    delivery_fees: Counter[str] = field(default_factory=Counter)
    discounts: Counter[str] = field(default_factory=Counter)
    tips: Counter[str] = field(default_factory=Counter)
    refunds: Counter[str] = field(default_factory=Counter)
    # The parts of `total`. The key is None where staff did not record the method.
    by_method: dict[Payment | None, Counter[str]] = field(
        default_factory=lambda: {method: Counter() for method in (*Payment, None)}
    )
    sample: bool = False

    def add_totals(self, totals: order_totals.OrderTotals) -> None:
        if totals.status in UNPAID_STATUSES:
            return
        self.sample |= totals.sample
        if totals.status in ABORTED_STATUSES:
            self.aborted += totals.order_count
        elif totals.status is not Status.COMPLETED:
            self.open += totals.order_count
        else:
            self.completed += totals.order_count
            self.total[totals.currency] += totals.total
            self.tax[totals.currency] += totals.tax
            self.delivery_fees[totals.currency] += totals.delivery_fees
            self.discounts[totals.currency] += totals.discounts
            self.tips[totals.currency] += totals.tips
            self.refunds[totals.currency] += totals.refunds
            self.by_method[totals.paid_by][totals.currency] += totals.on_handover
            self.by_method[Payment.ONLINE][totals.currency] += totals.online


def list_orders_in_period(
    unit: UnitOfWork, restaurant: Restaurant, since: date, until: date
) -> Iterator[Order]:
    """Yields the orders placed from `since` to `until`, in the restaurant's time zone."""
    boundaries = _list_day_boundaries(restaurant, since, until)
    start, end = boundaries[0], boundaries[-1]
    found = orders.search_orders(unit.tx, restaurant_id=restaurant.id, since=start, until=end)
    return (order for order in found if order.status not in UNPAID_STATUSES)


def compute_daily_revenue(
    unit: UnitOfWork, restaurant: Restaurant, since: date, until: date
) -> tuple[dict[date, Revenue], Revenue]:
    """Returns each day's revenue and the sum. Queries by day, since SQLite has no time zones."""
    spans = pairwise(_list_day_boundaries(restaurant, since, until))
    by_day, period_revenue = {day: Revenue() for day in periods.list_days(since, until)}, Revenue()
    for day_revenue, (start, end) in zip(by_day.values(), spans, strict=True):
        for totals in order_totals.sum_orders(unit.tx, restaurant.id, start, end):
            day_revenue.add_totals(totals)
            period_revenue.add_totals(totals)
    return by_day, period_revenue


def build_export_row(unit: UnitOfWork, order: Order, restaurant: Restaurant) -> tuple[object, ...]:
    """In the order of EXPORT_COLUMNS."""
    bill, fulfillment = order.bill, order.handover
    payment = find_payment(unit, order)
    online_amounts = (payment.tip, payment.captured, payment.refunded) if payment else (0, 0, 0)
    amounts = (bill.subtotal, bill.delivery_fee, bill.tax, bill.total)
    return (
        order.number,
        f"{restaurant.shop.convert_to_local_time(order.placed_at):%Y-%m-%d %H:%M}",
        order.status.value,
        format_method(fulfillment),
        fulfillment.name,
        fulfillment.phone,
        fulfillment.address,
        "; ".join(line.label for line in bill.lines),
        fulfillment.note,
        ", ".join(order.allergies),
        fulfillment.payment.value if fulfillment.payment else "",
        bill.currency,
        *(to_decimal(amount, bill.currency) for amount in amounts),
        "yes" if order.sample else "no",
        to_decimal(bill.discount_amount, bill.currency),
        bill.discount.name if bill.discount else "",
        *(to_decimal(amount, bill.currency) for amount in online_amounts),
        order.paid_by or "",
    )


def _list_day_boundaries(restaurant: Restaurant, since: date, until: date) -> list[datetime]:
    """Returns the start of each day from `since` to `until`, and the end of the last."""
    periods.validate_period(since, until)
    if (until - since).days >= MAX_DAYS:
        raise UserFacingError(f"Choose at most {MAX_DAYS} days at a time.")
    days = periods.list_days(since, until + timedelta(days=1))
    return [periods.get_day_start(day, restaurant.shop.timezone) for day in days]
