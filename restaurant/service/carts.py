"""Updates a cart within the quantity limits and the stock, and returns the difference."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil

from restaurant.dialogue.customer_state import Customer
from restaurant.ordering.cart import MAX_LINES, MAX_QUANTITY, Line, build_lines, count_quantities
from restaurant.ordering.line_validation import Violation, ViolationKind, validate_line
from restaurant.ordering.menu import Menu
from restaurant.ordering.orders import Order
from restaurant.ordering.parts import normalize_line
from restaurant.ordering.pricing import is_on_menu
from restaurant.ordering.shop import Restaurant
from restaurant.service import feedback, stock
from restaurant.service.application import UnitOfWork
from restaurant.storage import orders

_RECENT_ORDER_LIMIT = 20


@dataclass
class CartChange:
    """`added` and `removed` hold differences: one more cola is a line of one."""

    added: tuple[Line, ...] = ()
    removed: tuple[Line, ...] = ()
    shortages: dict[str, int] = field(default_factory=dict)  # The stock, by dish id.
    over_limit: list[str] = field(default_factory=list)  # Dish ids that exceed MAX_QUANTITY.
    violations: list[Violation] = field(default_factory=list)  # Of the refused lines.
    is_cart_full: bool = False
    # A removal was skipped because its replacement was refused.
    is_replacement_unavailable: bool = False


def update_cart(
    unit: UnitOfWork, customer: Customer, restaurant: Restaurant, lines: Iterable[Line]
) -> CartChange:
    """Replaces the lines of any amendment, or else of the cart. Limits apply only to additions."""
    amendment, menu = customer.conversation.amendment, restaurant.menu
    current = count_quantities(x for x in (amendment or customer.cart).lines if is_on_menu(x, menu))
    requested = count_quantities(normalize_line(line, menu) for line in lines)
    change = CartChange()
    if requested - current:
        _apply_quantity_limits(current, requested, change)
        _apply_option_rules(menu, current, requested, change)
        _apply_stock_limits(unit, customer, restaurant, current, requested, change)
    if current - requested and (change.shortages or change.violations) and not requested - current:
        change.is_replacement_unavailable, requested = True, current
    change.added = build_lines(requested - current)
    change.removed = build_lines(current - requested)
    if amendment:
        amendment.lines, amendment.updated_at = build_lines(requested), unit.now
    elif change.added or change.removed:
        customer.cart = customer.cart.replace_lines(build_lines(requested))
    if change.added:
        feedback.record_added_dishes(
            unit, customer.id, restaurant.id, [x.dish_id for x in change.added]
        )
    return change


def find_last_order(unit: UnitOfWork, customer: Customer) -> Order | None:
    """Returns the latest order at the selected restaurant or, failing that, at any."""
    latest = orders.list_recent_orders(unit.tx, customer.id, _RECENT_ORDER_LIMIT)
    local_orders = (order for order in latest if order.restaurant_id == customer.cart.restaurant_id)
    return next(local_orders, latest[0] if latest else None)


def _apply_quantity_limits(
    current: Counter[Line], requested: Counter[Line], change: CartChange
) -> None:
    free_line_count = MAX_LINES - sum(item in current for item in requested)
    for item in requested - current:
        if requested[item] > MAX_QUANTITY:
            change.over_limit.append(item.dish_id)
            requested[item] = current[item]
        elif item not in current and (free_line_count := free_line_count - 1) < 0:
            change.is_cart_full = True
            requested[item] = 0


def _apply_option_rules(
    menu: Menu, current: Counter[Line], requested: Counter[Line], change: CartChange
) -> None:
    """A line that lacks a choice is left to the dialogue, which asks for it."""
    for item in requested - current:
        violations = [v for v in validate_line(item, menu) if v.kind is not ViolationKind.BELOW_MIN]
        if violations:
            change.violations += violations
            requested[item] = current[item]


def _apply_stock_limits(
    unit: UnitOfWork,
    customer: Customer,
    restaurant: Restaurant,
    current: Counter[Line],
    requested: Counter[Line],
    change: CartChange,
) -> None:
    menu, wanted_at = restaurant.menu, customer.conversation.current_checkout.preferences.wanted_at
    amendment = customer.conversation.amendment
    order = orders.find_order(unit.tx, amendment.order) if amendment else None
    shortages = stock.find_shortages(unit, restaurant, build_lines(requested), wanted_at, order)
    for dish_id, stock_count in shortages.items():
        excess = stock.count_portions(build_lines(requested), menu)[dish_id] - stock_count
        for item, added_count in reversed((requested - current).items()):
            if excess > 0 and (portion_count := stock.count_portions([item], menu)[dish_id]):
                change.shortages[dish_id] = stock_count
                refused_count = min(added_count, ceil(excess / portion_count))
                requested[item] -= refused_count
                excess -= refused_count * portion_count
