"""Merges a menu file into the current menu. What the file did not change stays as it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from restaurant.errors import UserFacingError
from restaurant.importing.menu_validation import validate_menu
from restaurant.importing.merging.changes import Change, ChangeLog, Consent, Scope
from restaurant.importing.merging.formatting import format_dish, format_prices
from restaurant.importing.merging.matching import Versions, align_versions
from restaurant.importing.merging.options import (
    GroupMerger,
    Groups,
    find_sizes,
    merge_presence,
    merge_promotions,
    shift_size_prices,
)
from restaurant.importing.merging.references import remap_references
from restaurant.importing.merging.values import merge_details, merge_evidence, merge_fields
from restaurant.importing.normalization import IdGenerator, normalize_text
from restaurant.importing.option_ids import deduplicate_option_ids, is_price_group
from restaurant.importing.parse_result import DISH_FIELDS, MenuParseResult
from restaurant.ordering.menu import Dish, Menu, OptionGroup
from restaurant.ordering.money import get_decimal_places


@dataclass(frozen=True)
class Baseline:
    """The common ancestor: the file as it was last imported, or the menu as it was exported."""

    menu: Menu
    withheld: frozenset[str] = frozenset()  # The keys of its changes that lacked consent.


@dataclass(frozen=True)
class Merge:
    menu: Menu
    baseline: Baseline  # For the next import of this file.
    changes: tuple[Change, ...] = ()
    overridden: tuple[Change, ...] = ()
    problems: tuple[str, ...] = ()


class _Item(NamedTuple):
    dish: Dish
    groups: Groups


def merge_menus(
    baseline: Baseline | None, current: Menu, reading: MenuParseResult, accepted: frozenset[Consent]
) -> Merge:
    """Without a `baseline`, a difference may be the owner's edit, so it is a conflict."""
    log = ChangeLog(accepted, baseline.withheld if baseline else frozenset())
    base = _strip_estimates(baseline.menu) if baseline else None
    if not (base or current.dishes):
        base = current  # An empty menu has no edits to lose.
    return _MenuMerger(log, base, _strip_estimates(current), reading).merge()


class _MenuMerger:
    def __init__(
        self, log: ChangeLog, base: Menu | None, current: Menu, reading: MenuParseResult
    ) -> None:
        self._base, self._current = base, current
        self._versions = align_versions(
            base.dishes if base else (), current.dishes, reading.menu.dishes, reading.explicit_ids
        )
        self._dish_ids = _assign_dish_ids(self._versions, base, current)
        self._incoming = remap_references(reading.menu, current, self._dish_ids)
        self._reading = reading = replace(reading, menu=self._incoming)
        self._scope = Scope(log, current.currency, reading.menu.currency)
        self._groups = GroupMerger(base, current, reading)
        self._skipped_names = set(map(normalize_text, reading.skipped))
        self._items: list[_Item] = []
        self._baseline_items: list[_Item] = []

    def merge(self) -> Merge:
        base, current, incoming, scope = self._base, self._current, self._incoming, self._scope
        if current.currency != incoming.currency:
            scope.enter("Currency").propose_change(current.currency, incoming.currency)
        for versions in self._versions:
            if versions.incoming:
                self._merge_listed_dish(versions, versions.incoming)
            elif versions.current:
                self._merge_omitted_dish(versions, versions.current)
        unused_ids = {
            group.id for menu in (current, incoming) for group in _find_unused_groups(menu)
        }
        unused_groups = self._groups.merge_groups(
            scope,
            _find_unused_groups(base) if base else (),
            [group for group in current.option_groups if group.id in unused_ids],
            _find_unused_groups(incoming),
            is_complete=False,
        )
        resolve = self._groups.resolve_shared
        items = [_Item(dish, list(map(resolve, groups))) for dish, groups in self._items]
        menu = _assemble_menu(incoming, items, list(map(resolve, unused_groups)), current)
        names = self._reading.get_evidence_fields()
        base_evidence = base.halal if base else None
        halal = merge_evidence(scope, base_evidence, current.halal, incoming.halal, names)
        ancestor = _assemble_menu(
            incoming, self._baseline_items, _find_unused_groups(incoming), incoming
        )
        values = {name: getattr(incoming.halal, name) for name in names}
        ancestor = replace(ancestor, halal=replace(base_evidence or incoming.halal, **values))
        if base and not (incoming.promotions or self._reading.explicit_fields.has_promotions):
            ancestor = replace(ancestor, promotions=base.promotions)
        promotions = merge_promotions(scope, base, current, self._reading)
        for promotion in set(promotions) - set(incoming.promotions):
            self._check_currency(promotion.name, promotion.amount or promotion.minimum)
        menu = validate_menu(replace(menu, halal=halal, promotions=promotions))
        return Merge(
            deduplicate_option_ids(menu, []),
            Baseline(ancestor, frozenset(scope.log.withheld)),
            tuple(scope.log.changes),
            tuple(scope.log.overridden),
        )

    def _merge_listed_dish(self, versions: Versions[Dish], incoming: Dish) -> None:
        base, current, _ = versions
        groups = self._incoming.get_option_groups(incoming)
        base_groups = self._base.get_option_groups(base) if self._base and base else None
        specified = self._reading.get_dish_fields(incoming)
        ancestor = incoming
        if base:
            ancestor = replace(incoming, **{n: getattr(base, n) for n in DISH_FIELDS - specified})
        dish_id = self._dish_ids[incoming.id]
        if current:
            self._merge_dish(base, base_groups, current, incoming)
        else:
            text = format_dish(self._incoming, incoming)
            is_edited = base != replace(ancestor, id=dish_id)
            scope = self._scope.enter(incoming.name)
            if merge_presence(
                scope, versions, text, has_base=bool(self._base), is_edited=is_edited
            ):
                self._items.append(_Item(replace(incoming, id=dish_id), groups))
        if "option_groups" not in specified:
            groups = [*groups, *(g for g in base_groups or () if not is_price_group(g))]
        self._baseline_items.append(_Item(replace(ancestor, id=dish_id), groups))

    def _merge_omitted_dish(self, versions: Versions[Dish], dish: Dish) -> None:
        """A dish whose row is unreadable is kept, but is not sold at its old price."""
        scope, prices = self._scope.enter(dish.name), format_prices(self._current, dish)
        if not self._skipped_names.isdisjoint(map(normalize_text, (dish.name, *dish.aliases))):
            if self._base and (base := versions.base):
                ancestor = replace(base, available=base.available and not dish.available)
                self._baseline_items.append(_Item(ancestor, self._base.get_option_groups(base)))
            dish = merge_fields(scope, dish, dish, replace(dish, available=False), ["available"])
        elif not merge_presence(scope, versions, prices, has_base=bool(self._base)):
            return
        self._check_currency(dish.name, dish.price)
        self._items.append(_Item(dish, self._current.get_option_groups(dish)))

    def _merge_dish(
        self, base: Dish | None, base_groups: Groups | None, current: Dish, incoming: Dish
    ) -> None:
        subject = f"{current.name} ({format_prices(self._current, current)})"
        scope = self._scope.enter(current.name, subject)
        specified = self._reading.get_dish_fields(incoming)
        dish = merge_details(scope, base, current, incoming, specified)
        self._items.append(self._merge_prices(scope, base, base_groups, dish, incoming))

    def _merge_prices(
        self,
        scope: Scope,
        base: Dish | None,
        base_groups: Groups | None,
        dish: Dish,
        incoming: Dish,
    ) -> _Item:
        """Sizes are merged by total price, since a surcharge depends on the dish's price."""
        ours: Groups = self._current.get_option_groups(dish)
        theirs: Groups = self._incoming.get_option_groups(incoming)
        if has_sizes := bool(find_sizes(theirs)):
            if base and base.price != dish.price and not find_sizes(ours):
                base_groups = None  # The sizes would replace a price that the owner edited.
            if base and base_groups:
                base_groups = shift_size_prices(base_groups, base.price)
            ours = shift_size_prices(ours, dish.price)
            theirs = shift_size_prices(theirs, incoming.price)
        is_complete = "option_groups" in self._reading.get_dish_fields(incoming)
        groups = self._groups.merge_groups(
            scope, base_groups, ours, theirs, is_complete=is_complete
        )
        file_prices = {option.price for group in theirs for option in group.options}
        for option in (option for group in groups for option in group.options):
            self._check_currency(option.name, option.price not in file_prices and option.price)
        if has_sizes and (sizes := find_sizes(groups)):
            is_unchanged = sizes == find_sizes(ours)
            price = dish.price if is_unchanged else min(option.price for option in sizes.options)
            return _Item(replace(dish, price=price), shift_size_prices(groups, -price))
        consent = None
        if sizes := find_sizes(ours):
            is_imported = base_groups is None or find_sizes(base_groups)
            consent = (
                Consent.REMOVALS if is_imported or scope.enter(sizes.name).was_withheld else None
            )
        return _Item(merge_fields(scope, base, dish, incoming, ["price"], consent), groups)

    def _check_currency(self, name: str, retained_price: int) -> None:
        old, new = self._current.currency, self._incoming.currency
        if retained_price and get_decimal_places(old) != get_decimal_places(new):
            raise UserFacingError(
                f"{name} is priced in {old} and is not in the file. To change to {new}, "
                "add it to the file or remove it from the menu."
            )


def _assign_dish_ids(
    versions: Sequence[Versions[Dish]], base: Menu | None, current: Menu
) -> dict[str, str]:
    """Returns the id that each dish of the file has after the merge, by its id in the file."""
    # A removed dish's id is not reused, since another dish would inherit its thumbs.
    ids = IdGenerator([*current.dish_by_id, *(base.dish_by_id if base else ())])
    dish_ids = {}
    for old, ours, theirs in versions:
        if theirs:
            known = ours or (old if old and old.id not in current.dish_by_id else None)
            dish_ids[theirs.id] = known.id if known else ids.claim(theirs.id, theirs.name)
    return dish_ids


def _strip_estimates(menu: Menu) -> Menu:
    dishes = (
        replace(dish, tastes=None, tastes_estimated=False) if dish.tastes_estimated else dish
        for dish in menu.dishes
    )
    return replace(menu, dishes=tuple(dishes))


def _find_unused_groups(menu: Menu) -> list[OptionGroup]:
    return [group for group in menu.option_groups if not menu.dishes_by_group[group.id]]


def _assemble_menu(template: Menu, items: Sequence[_Item], unused: Groups, previous: Menu) -> Menu:
    """Stores each distinct group once. One that is unchanged from `previous` keeps its id."""
    distinct_groups = dict.fromkeys([*(group for item in items for group in item.groups), *unused])
    indices = {group.id: index for index, group in enumerate(previous.option_groups)}
    ordered = sorted(distinct_groups, key=lambda group: indices.get(group.id, len(indices)))
    id_of = {group: group.id for group in ordered if group == previous.group_by_id.get(group.id)}
    ids = IdGenerator(id_of.values())
    id_of = {group: id_of.get(group) or ids.claim(group.id) for group in ordered}
    dishes = (
        replace(dish, option_groups=tuple(dict.fromkeys(id_of[group] for group in groups)))
        for dish, groups in items
    )
    groups = (replace(group, id=group_id) for group, group_id in id_of.items())
    return replace(template, dishes=tuple(dishes), option_groups=tuple(groups))
