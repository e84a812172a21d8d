"""Imports past orders as initial training data for the recommender."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from restaurant.importing.order_history import PastOrders, parse_order_history
from restaurant.ordering.shop import Restaurant
from restaurant.service import feedback
from restaurant.service.application import Application, iterate_batches
from restaurant.service.jobs import model_training
from restaurant.storage import dish_choices
from restaurant.storage.dish_choices import DishChoice


@dataclass(frozen=True)
class HistoryImportResult:
    past: PastOrders
    added: list[DishChoice]  # Excludes the choices that were already stored.


def import_history(
    application: Application,
    restaurant: Restaurant,
    data: bytes,
    filename: str,
    day_first: bool | None = None,
) -> HistoryImportResult:
    """Adds the new choices in `data` and refits the model. It is idempotent.

    The file's customer ids may be phone numbers, so only keyed digests of them are stored. They are
    not matched to chat customers, whose phone numbers are unverified.
    """
    past = parse_order_history(data, filename, restaurant, day_first)
    key = application.get_secret("history").encode()
    digest = cache(lambda text: hmac.new(key, text.encode(), hashlib.sha256).hexdigest()[:24])
    unique_choices = {
        (digest(c.order), c.dish_id): DishChoice(
            digest(c.order),
            c.dish_id,
            f"past:{digest(c.customer)}",
            c.meal.value,
            c.day.toordinal(),
        )
        for c in past.choices
    }
    rows, added = list(unique_choices.values()), []
    for batch in iterate_batches(rows):
        added += _add_new_choices(application, restaurant.id, batch)
    if rows:
        model_training.refit_model(application.database, restaurant.id)
    return HistoryImportResult(past, added)


def _add_new_choices(
    application: Application, restaurant_id: int, rows: Sequence[DishChoice]
) -> list[DishChoice]:
    with (
        application.begin_transaction() as unit,
        dish_choices.edit_popularity(unit.tx, restaurant_id) as popularity,
    ):
        existing_keys = dish_choices.find_existing_choices(
            unit.tx, restaurant_id, {row.order_key for row in rows}
        )
        new_choices = [row for row in rows if (row.order_key, row.dish_id) not in existing_keys]
        dish_choices.add_choices(unit.tx, restaurant_id, new_choices)
        feedback.update_counts(popularity, new_choices, +1)
    return new_choices
