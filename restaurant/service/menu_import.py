"""Reads a menu file, and merges it into a restaurant's menu."""

import hashlib
import re
from dataclasses import dataclass, replace

from restaurant.errors import UserFacingError
from restaurant.importing import menu_export
from restaurant.importing.menu_json import parse_menu_json
from restaurant.importing.menu_spreadsheet import (
    NO_PRICES_MESSAGE,
    SpreadsheetOptions,
    parse_menu_spreadsheet,
)
from restaurant.importing.merging.changes import Change, Consent
from restaurant.importing.merging.details import merge_detail_sheet
from restaurant.importing.merging.menus import Baseline, Merge, merge_menus
from restaurant.importing.parse_result import MenuParseResult
from restaurant.importing.schema_org import is_schema_menu, parse_schema_menu
from restaurant.importing.table_reader import decode_text
from restaurant.ordering.menu import Menu
from restaurant.ordering.money import parse_currency_code
from restaurant.ordering.shop import Restaurant
from restaurant.service import restaurants
from restaurant.service.application import UnitOfWork
from restaurant.service.menu_conflicts import find_diet_tag_conflicts, find_halal_conflicts
from restaurant.service.menus import fill_tastes, update_and_prune_menu
from restaurant.storage import menu_baselines

_JSON_PREFIX = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*(\{|\[[\s\0]*[\[{\]])")


class StalePreviewError(UserFacingError):
    def __init__(self) -> None:
        super().__init__("The menu was edited after this preview, so nothing was imported.")


@dataclass(frozen=True)
class MenuImportResult:
    """The outcome of an import or of its preview."""

    name: str  # The restaurant's.
    is_new: bool
    menu: Menu
    changes: tuple[Change, ...]  # Including those that lack consent.
    overridden: tuple[Change, ...]  # File values that lose to a later edit of the menu.
    conflicts: tuple[str, ...]  # Between the dishes and the Halal evidence or their diet tags.
    baseline: Baseline
    problems: tuple[str, ...]  # The file's, and those of merging it.

    def group_changes(self) -> dict[Consent | None, list[Change]]:
        """Groups `changes` by the consent that they require."""
        groups = {kind: [c for c in self.changes if c.consent is kind] for kind in (None, *Consent)}
        return {consent: changes for consent, changes in groups.items() if changes}

    def compute_digest(self) -> str:
        """Returns a digest of the changes that a preview shows."""
        return hashlib.sha256(repr((self.is_new, self.changes)).encode()).hexdigest()


def read_menu_file(
    data: bytes,
    filename: str,
    currency: str | None = None,
    *,
    default_currency: str | None = None,
    options: SpreadsheetOptions | None = None,
) -> MenuParseResult:
    """`currency` is the owner's choice. `default_currency` applies if the file has none."""
    currency = parse_currency_code(currency, default_currency) if currency else None
    if filename.lower().endswith((".json", ".jsonld")) or _JSON_PREFIX.match(data):
        text = decode_text(data, filename)
        parse = parse_schema_menu if is_schema_menu(text) else parse_menu_json
        return parse(text, filename, currency, default_currency)
    return parse_menu_spreadsheet(
        data, filename, currency, default_currency, options or SpreadsheetOptions()
    )


def preview_import(
    unit: UnitOfWork,
    restaurant_name: str,
    parsed: MenuParseResult,
    accepted: frozenset[Consent] = frozenset(),
) -> MenuImportResult:
    """Computes the result of `import_menu` without storing it."""
    restaurant = restaurants.find_restaurant(unit, restaurant_name)
    old = restaurant.menu if restaurant else parsed.menu
    if restaurant:
        merge = _merge_parsed_menu(unit, restaurant, parsed, accepted)
    elif parsed.has_prices:
        merge = Merge(parsed.menu, Baseline(parsed.menu))
    else:
        raise UserFacingError(f"{NO_PRICES_MESSAGE} Allergens or nutrients alone need a menu.")
    new = replace(merge.menu, dishes=tuple(map(fill_tastes, merge.menu.dishes)))
    if restaurant and restaurant.shop.delivery and new.currency != old.currency:
        raise UserFacingError(
            f"{restaurant.name}'s delivery charges are in {old.currency}. "
            f"Turn delivery off before changing to {new.currency}."
        )
    today = (restaurant.shop.convert_to_local_time(unit.now) if restaurant else unit.now).date()
    name = restaurant.name if restaurant else restaurant_name
    conflicts = (*find_halal_conflicts(new, today), *find_diet_tag_conflicts(new))
    return MenuImportResult(
        name,
        not restaurant,
        new,
        merge.changes,
        merge.overridden,
        conflicts,
        merge.baseline,
        (*merge.problems, *parsed.problems),
    )


def import_menu(
    unit: UnitOfWork,
    restaurant_name: str,
    parsed: MenuParseResult,
    accepted: frozenset[Consent] = frozenset(),
    preview_digest: str | None = None,
) -> MenuImportResult:
    """Creates the restaurant, or merges `parsed` into its menu.

    Raises StalePreviewError if the changes are no longer those that `preview_digest` identifies.
    """
    if restaurant := restaurants.find_restaurant(unit, restaurant_name):
        restaurants.lock_restaurant(unit, restaurant.id)
    result = preview_import(unit, restaurant_name, parsed)
    if preview_digest not in (None, result.compute_digest()):
        raise StalePreviewError
    if accepted:
        result = preview_import(unit, restaurant_name, parsed, accepted)
    if restaurant:
        update_and_prune_menu(unit, restaurant.id, lambda _: result.menu)
    else:
        restaurant = restaurants.create_restaurant(unit, restaurant_name, result.menu)
    baseline = result.baseline
    menu_baselines.save_baseline(
        unit.tx, restaurant.id, parsed.export_id, unit.now, baseline.menu, baseline.withheld
    )
    return result


def record_export(unit: UnitOfWork, restaurant: Restaurant) -> str:
    """Saves the menu as the baseline of an export, and returns the id to write in the file."""
    export_id = menu_export.compute_export_id(restaurant.menu)
    menu_baselines.save_baseline(unit.tx, restaurant.id, export_id, unit.now, restaurant.menu)
    return export_id


def _merge_parsed_menu(
    unit: UnitOfWork, restaurant: Restaurant, parsed: MenuParseResult, accepted: frozenset[Consent]
) -> Merge:
    saved = menu_baselines.load_baseline(unit.tx, restaurant.id, parsed.export_id)
    baseline = Baseline(*saved) if saved else None
    if not parsed.has_prices:
        return merge_detail_sheet(baseline, restaurant.menu, parsed, accepted)
    currency = restaurant.menu.currency
    if saved and parsed.export_id and saved[0].currency == parsed.menu.currency != currency:
        raise UserFacingError(
            f"The menu has changed to {currency} since this export. Export it again."
        )
    merge = merge_menus(baseline, restaurant.menu, parsed, accepted)
    if parsed.guessed_price_column and restaurant.menu.dishes and merge.changes:
        raise UserFacingError(
            f"No column is headed Price, so {restaurant.name}'s menu was not changed. If "
            f"{parsed.guessed_price_column} holds the prices, give it the heading Price."
        )
    return merge
