"""Merges the option groups of each dish, and keeps shared groups shared."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from restaurant.importing.merging.changes import Consent, Scope
from restaurant.importing.merging.formatting import ABSENT, format_group, format_value
from restaurant.importing.merging.matching import Versions, align_versions
from restaurant.importing.merging.values import (
    merge_fields,
    merge_food,
    merge_translations,
    merge_value,
)
from restaurant.importing.normalization import IdGenerator
from restaurant.importing.option_ids import is_price_group
from restaurant.importing.parse_result import MenuParseResult
from restaurant.ordering.menu import Menu, Option, OptionGroup, Promotion

_OPTION_FIELDS = ("price", "prices", "item", "default", "available")

type Groups = Sequence[OptionGroup]


def merge_presence[T](
    scope: Scope, versions: Versions[T], text: str, *, has_base: bool, is_edited: bool = False
) -> T | None:
    """For an entity that is in only one of the menu and the file: it, or None to leave it out.

    `is_edited` is whether the file has changed an entity that the owner deleted.
    """
    base, current, incoming = versions
    has_base = has_base and not scope.was_withheld
    if current:
        is_added_by_owner = has_base and not base
        is_removed = not is_added_by_owner and scope.propose_change(text, ABSENT, Consent.REMOVALS)
        return None if is_removed else current
    if has_base and base and not is_edited:
        scope.record_override(ABSENT, text)
        return None
    consent = None if has_base and not base else Consent.CONFLICTS
    return incoming if scope.propose_change(ABSENT, text, consent) else None


class GroupMerger:
    def __init__(self, base: Menu | None, current: Menu, reading: MenuParseResult) -> None:
        self._current, self._reading = current, reading
        self._results_by_current_id: dict[str, set[OptionGroup]] = defaultdict(set)
        self._result_by_incoming_id = {
            group.id: current.group_by_id[group.id]
            for group in reading.menu.option_groups
            if base and base.group_by_id.get(group.id) == group and group.id in current.group_by_id
        }

    def merge_groups(
        self,
        scope: Scope,
        base: Groups | None,
        current: Groups,
        incoming: Groups,
        *,
        is_complete: bool,
    ) -> list[OptionGroup]:
        """`is_complete` is whether `incoming` lists every group, and not only the sizes."""
        merged = []
        for versions in align_versions(base or (), current, incoming, {g.id for g in incoming}):
            old, ours, theirs = versions
            group = ours or theirs
            assert group
            inner = scope.enter(group.name)
            if ours and theirs:
                merged.append(self._merge_group(inner, old, ours, theirs))
            elif ours and not (is_complete or is_price_group(ours)):
                merged.append(ours)
            else:
                text = format_group(group, scope.old_currency if ours else scope.new_currency)
                is_edited = bool(old and theirs and old.options != theirs.options)
                if merge_presence(
                    inner, versions, text, has_base=base is not None, is_edited=is_edited
                ):
                    merged.append(group)
        return merged

    def resolve_shared(self, group: OptionGroup) -> OptionGroup:
        """A group that only one side gave to a dish follows its merge on the other dishes."""
        if is_price_group(group):
            return group
        if group is self._reading.menu.group_by_id.get(group.id):
            return self._result_by_incoming_id.get(group.id, group)
        results = self._results_by_current_id[group.id]
        is_unmerged = group is self._current.group_by_id.get(group.id)
        return next(iter(results)) if is_unmerged and len(results) == 1 else group

    def _merge_group(
        self, scope: Scope, base: OptionGroup | None, current: OptionGroup, incoming: OptionGroup
    ) -> OptionGroup:
        merged = current
        if incoming != current:
            merged = merge_fields(scope, base, current, incoming, ("name", "free", "halves"))
            specified = self._reading.get_group_fields(incoming)
            merged = merge_translations(scope, base, merged, incoming, specified)
            old, ours, theirs = (each and _get_limits(each) for each in (base, current, incoming))
            merged = merged.replace_limits(*merge_value(scope, "choices", old, ours, theirs))
            merged = replace(merged, options=self._merge_options(scope, base, current, incoming))
        self._results_by_current_id[current.id].add(merged)
        self._result_by_incoming_id[incoming.id] = merged
        return merged

    def _merge_options(
        self, scope: Scope, base: OptionGroup | None, current: OptionGroup, incoming: OptionGroup
    ) -> tuple[Option, ...]:
        merged = []
        ids = IdGenerator(option.id for option in current.options)
        explicit_ids = {option.id for option in incoming.options}
        base_options = base.options if base else ()
        for versions in align_versions(
            base_options, current.options, incoming.options, explicit_ids
        ):
            old, ours, theirs = versions
            option = ours or theirs
            assert option
            inner = scope.enter(option.name)
            if ours and theirs:
                specified = self._reading.get_option_fields(incoming, theirs)
                option = merge_food(inner, old, ours, theirs, specified)
                names = [name for name in _OPTION_FIELDS if name in specified]
                merged.append(merge_fields(inner, old, option, theirs, names))
                continue
            currency = scope.old_currency if ours else scope.new_currency
            text = format_value("price", option.price, currency)
            is_edited = bool(old and theirs and old != theirs)
            if merge_presence(inner, versions, text, has_base=bool(base), is_edited=is_edited):
                merged.append(option if ours else replace(option, id=ids.claim(option.id)))
        return tuple(merged)


def merge_promotions(
    scope: Scope, base: Menu | None, current: Menu, reading: MenuParseResult
) -> tuple[Promotion, ...]:
    """Matches promotions by name, and merges each one as a whole, so its terms stay consistent."""
    olds, ours, theirs = (
        {promotion.name.casefold(): promotion for promotion in (menu.promotions if menu else ())}
        for menu in (base, current, reading.menu)
    )
    merged = []
    for key, promotion in (ours | theirs).items():
        versions = Versions(olds.get(key), ours.get(key), theirs.get(key))
        inner = scope.enter(promotion.name)
        if versions.current and versions.incoming:
            merged.append(merge_value(inner, "promotion", *versions))
            continue
        currency = scope.old_currency if versions.current else scope.new_currency
        text = format_value("promotion", promotion, currency)
        is_edited = versions.base != versions.incoming
        if not (versions.incoming or reading.explicit_fields.has_promotions):
            merged.append(promotion)
        elif kept := merge_presence(
            inner, versions, text, has_base=bool(base), is_edited=is_edited
        ):
            merged.append(kept)
    return tuple(merged)


def _get_limits(group: OptionGroup) -> tuple[int, int | None]:
    return group.min_count, group.max_count


def shift_size_prices(groups: Groups, amount: int) -> list[OptionGroup]:
    """Adds `amount` to each size, to convert between surcharges and total prices."""
    sizes = find_sizes(groups)
    return [
        replace(group, options=tuple(replace(o, price=o.price + amount) for o in group.options))
        if group is sizes
        else group
        for group in groups
    ]


def find_sizes(groups: Groups) -> OptionGroup | None:
    return next(filter(is_price_group, groups), None)
