"""The time slots in which a shop limits its orders."""

from collections import Counter
from datetime import datetime, timedelta

from restaurant.ordering.opening_hours import find_scheduling_issue
from restaurant.ordering.shop import Shop


def get_slot_start(shop: Shop, placed_at: datetime, wanted_at: datetime | None) -> datetime:
    """Returns the slot in which an order is due. Slots are aligned to local midnight."""
    due_at = wanted_at or placed_at + timedelta(minutes=shop.preparation_minutes)
    local = shop.convert_to_local_time(due_at)
    minutes = (local.hour * 60 + local.minute) % shop.slot_minutes
    return due_at.replace(second=0, microsecond=0) - timedelta(minutes=minutes)


def find_free_slot(
    shop: Shop, now: datetime, start: datetime, order_counts: Counter[datetime], travel_minutes: int
) -> datetime | None:
    """Returns the first slot after `start` that is below `slot_limit` and can be ordered for."""
    horizon = now + timedelta(days=shop.advance_days + 2)
    while (start := start + timedelta(minutes=shop.slot_minutes)) < horizon:
        is_free = order_counts[start] < shop.slot_limit
        if is_free and not find_scheduling_issue(shop, now, start, travel_minutes):
            return start
    return None
