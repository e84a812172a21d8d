"""Merges a sheet without prices into the dishes that it names. No dish is added or removed."""

from collections import defaultdict
from dataclasses import replace

from restaurant.errors import UserFacingError
from restaurant.importing.merging.changes import ChangeLog, Consent, Scope
from restaurant.importing.merging.menus import Baseline, Merge
from restaurant.importing.merging.values import merge_details
from restaurant.importing.normalization import normalize_text, quote_text
from restaurant.importing.parse_result import MenuParseResult
from restaurant.ordering.menu import Dish, Menu


def merge_detail_sheet(
    baseline: Baseline | None, current: Menu, reading: MenuParseResult, accepted: frozenset[Consent]
) -> Merge:
    """A dish that `baseline` lacks has an empty ancestor, so filling a gap is no conflict."""
    log = ChangeLog(accepted, baseline.withheld if baseline else frozenset())
    scope = Scope(log, current.currency, current.currency)
    ancestors = baseline.menu.dish_by_id if baseline else {}
    by_name, by_alias = defaultdict(list), defaultdict(list)
    for dish in current.dishes:
        by_name[normalize_text(dish.name)].append(dish.id)
        for alias in set(map(normalize_text, dish.aliases)):
            by_alias[alias].append(dish.id)
    dishes, applied, problems = dict(current.dish_by_id), [], []
    for incoming in reading.menu.dishes:
        name = normalize_text(incoming.name)
        match by_name[name] or by_alias[name]:
            case [dish_id]:
                dish = dishes[dish_id]
                applied.append(incoming)
                base = ancestors.get(incoming.id, Dish(id="", name=""))
                specified = reading.get_dish_fields(incoming) - {"name"}
                dishes[dish_id] = merge_details(
                    scope.enter(dish.name), base, dish, incoming, specified
                )
            case matches:
                subject = "Several dishes are" if matches else "No dish is"
                problems.append(f"{subject} called {quote_text(incoming.name)}: its row is unused.")
    if not applied:
        raise UserFacingError("The file has no prices, and names no dish that is on the menu.")
    return Merge(
        replace(current, dishes=tuple(dishes.values())),
        Baseline(Menu(current.currency, tuple(applied)), frozenset(log.withheld)),
        tuple(log.changes),
        tuple(log.overridden),
        tuple(problems),
    )
