"""Stock counts and reservations."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from restaurant.errors import UserFacingError
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Menu
from restaurant.ordering.opening_hours import is_within_hours
from restaurant.ordering.orders import Order
from restaurant.ordering.parts import resolve_line
from restaurant.ordering.shop import Restaurant
from restaurant.service.application import UnitOfWork
from restaurant.storage import stock as stored

MAX_PORTIONS = 1_000_000


def get_counts(unit: UnitOfWork, restaurant: Restaurant) -> dict[str, int]:
    """Returns the remaining portions of each counted dish, by id."""
    return stored.get_counts(unit.tx, restaurant.id)


def lock_counts(unit: UnitOfWork, restaurant: Restaurant) -> None:
    stored.get_counts(unit.tx, restaurant.id, lock=True)


def set_count(unit: UnitOfWork, restaurant: Restaurant, dish_id: str, portions: int | None) -> None:
    if portions is not None and not 0 <= portions <= MAX_PORTIONS:
        raise UserFacingError(f"A stock count is a whole number from 0 to {MAX_PORTIONS:,}.")
    stored.set_count(unit.tx, restaurant.id, dish_id, portions)


def find_out_of_stock(unit: UnitOfWork, restaurant: Restaurant) -> frozenset[str]:
    """Returns the ids of the dishes with a count of 0, regardless of `Dish.available`."""
    return frozenset(
        dish_id for dish_id, counts in get_counts(unit, restaurant).items() if not counts
    )


def find_outside_hours(restaurant: Restaurant, timestamp: datetime) -> frozenset[str]:
    """Returns the ids of the dishes whose `hours` exclude `timestamp`."""
    dishes, shop = restaurant.menu.dishes_with_hours, restaurant.shop
    return frozenset(d.id for d in dishes if not is_within_hours(d.hours, shop, timestamp))


def find_unavailable(
    unit: UnitOfWork, restaurant: Restaurant, timestamp: datetime | None = None
) -> frozenset[str]:
    """Returns the ids of the dishes that cannot be ordered, regardless of `Dish.available`.

    These are out of stock, outside their hours at `timestamp` (by default now), or deals with a
    slot that nothing can fill.
    """
    menu = restaurant.menu
    ids = find_out_of_stock(unit, restaurant) | find_outside_hours(
        restaurant, timestamp or unit.now
    )
    return ids.union(
        deal.id
        for deal in menu.deals
        for group in menu.get_option_groups(deal)
        if group.min_count and all(o.item in ids or not menu.is_available(o) for o in group.options)
    )


def find_shortages(
    unit: UnitOfWork,
    restaurant: Restaurant,
    lines: Iterable[Line],
    timestamp: datetime | None = None,
    order: Order | None = None,
) -> dict[str, int]:
    """Returns the portions available at `timestamp` of each dish of which `lines` require more.

    If `lines` are to replace those of `order`, its reserved portions are available too.
    """
    reserved = {each.dish_id: each.count for each in order.bill.list_portions()} if order else {}
    counts = stored.get_counts(unit.tx, restaurant.id)
    outside_hours = find_outside_hours(restaurant, timestamp or unit.now)
    shortages = {}
    for dish_id, required_count in count_portions(lines, restaurant.menu).items():
        is_on_sale = restaurant.menu.dish_by_id[dish_id].available and dish_id not in outside_hours
        available_count = counts.get(dish_id, required_count) if is_on_sale else 0
        available_count += reserved.get(dish_id, 0)
        if available_count < required_count:
            shortages[dish_id] = available_count
    return shortages


def count_portions(lines: Iterable[Line], menu: Menu) -> Counter[str]:
    """Returns the portions that `lines` require by dish id, including the dishes in deals."""
    portions: Counter[str] = Counter()
    for line in lines:
        for part in resolve_line(line, menu).iter_dishes():
            portions[part.dish.id] += line.quantity * part.portion_count
    return portions


def list_understocked_dishes(unit: UnitOfWork, order: Order) -> list[str]:
    """Locks the counts, and returns the names of the dishes with too few portions for `order`."""
    counts = stored.get_counts(unit.tx, order.restaurant_id, lock=True)
    required = order.bill.list_portions()
    return [each.name for each in required if counts.get(each.dish_id, each.count) < each.count]


def reserve_stock(unit: UnitOfWork, order: Order) -> None:
    _adjust_stock(unit, order, -1)


def release_stock(unit: UnitOfWork, order: Order) -> None:
    _adjust_stock(unit, order, +1)


def _adjust_stock(unit: UnitOfWork, order: Order, sign: int) -> None:
    counted = stored.get_counts(unit.tx, order.restaurant_id, lock=True)
    for each in order.bill.list_portions():
        if each.dish_id in counted:
            stored.adjust_count(unit.tx, order.restaurant_id, each.dish_id, sign * each.count)
