"""Sums over orders and their online payments."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import BigInteger, bindparam, case, cast, func, select

from restaurant.ordering.orders import Status
from restaurant.ordering.shop import Payment
from restaurant.storage.database import Transaction
from restaurant.storage.orders import orders
from restaurant.storage.payments import payments

_order, _payment = orders.c, payments.c
_GROUP_COLUMNS = (_order.status, _order.currency, _order.sample, _order.paid_by)
# A refund that no revision accounts for reduces the bill and its tax in proportion, then the tip.
_SHORTFALL = func.coalesce(_payment.covered - _payment.captured + _payment.refunded, 0)
_NET_TAX = case(
    (_SHORTFALL <= 0, _order.tax),
    (_order.total <= _SHORTFALL, 0),
    else_=(_order.tax * (_order.total - _SHORTFALL) + _order.total // 2) // _order.total,
)
_NET_TIP = _payment.tip - case((_order.total < _SHORTFALL, _SHORTFALL - _order.total), else_=0)
_AMOUNTS = (
    case(
        (_payment.covered > 0, _order.total + _payment.tip - _payment.covered), else_=_order.total
    ),
    _payment.captured - _payment.refunded,
    _payment.refunded,
    _NET_TIP,
    _NET_TAX,
    _order.delivery_fee,
    _order.discount_amount,
)
_SELECT_TOTALS = (
    select(*_GROUP_COLUMNS, func.count())
    .add_columns(*(cast(func.coalesce(func.sum(amount), 0), BigInteger) for amount in _AMOUNTS))
    .select_from(orders.outerjoin(payments))
    .where(_order.restaurant_id == bindparam("shop"))
    .where(_order.placed_at >= bindparam("since"), _order.placed_at < bindparam("until"))
    .group_by(*_GROUP_COLUMNS)
)


class OrderTotals(NamedTuple):
    """Sums over the orders that share `status`, `currency`, `sample` and `paid_by`."""

    status: Status
    currency: str
    sample: bool
    paid_by: Payment | None
    order_count: int
    on_handover: int
    online: int  # Net of `refunds`, and including `tips`.
    refunds: int
    tips: int
    tax: int
    delivery_fees: int
    discounts: int

    @property
    def total(self) -> int:
        return self.on_handover + self.online


def sum_orders(
    tx: Transaction, restaurant_id: int, since: datetime, until: datetime
) -> list[OrderTotals]:
    """`until` is exclusive."""
    rows = tx.execute(_SELECT_TOTALS, {"shop": restaurant_id, "since": since, "until": until})
    return [OrderTotals(*row) for row in rows]
