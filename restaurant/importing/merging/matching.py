"""Identifies one dish, option group or option across the baseline, the menu and the file."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from typing import NamedTuple

from restaurant.importing.normalization import normalize_text
from restaurant.importing.option_ids import is_price_group
from restaurant.ordering.menu import Dish, Option, OptionGroup

type Entity = Dish | OptionGroup | Option
type _KeyFunction = Callable[[Entity], Hashable]


class Versions[T](NamedTuple):
    """Each is None where that menu lacks the entity."""

    base: T | None
    current: T | None
    incoming: T | None


def align_versions[T: Entity](
    base: Sequence[T], current: Sequence[T], incoming: Sequence[T], explicit_ids: Container[str]
) -> list[Versions[T]]:
    """In the file's order if that has changed since `base`, and otherwise in the menu's."""
    # A plain number is often a row index, which shifts when a row is inserted.
    stable_ids = {each.id for each in incoming if each.id in explicit_ids and not each.id.isdigit()}
    base_of = _match_entities(incoming, base, stable_ids)
    successors = _match_entities(base, current, {each.id for each in base})
    current_of = {key: successors[old.id] for key, old in base_of.items() if old.id in successors}
    matched_ids = {each.id for each in current_of.values()}
    current_of |= _match_entities(
        [each for each in incoming if each.id not in current_of],
        [each for each in current if each.id not in matched_ids],
        stable_ids,
    )
    aligned = [Versions(base_of.get(each.id), current_of.get(each.id), each) for each in incoming]
    matched_ids = {each.id for each in current_of.values()}
    predecessors = {successors[old.id].id: old for old in base if old.id in successors}
    for index, each in enumerate(current):
        if each.id not in matched_ids:
            aligned.insert(index, Versions(predecessors.get(each.id), each, None))
    if [base_of.get(each.id) for each in incoming] == list(base):
        indices = {each.id: index for index, each in enumerate(current)}
        aligned.sort(key=lambda each: indices[each.current.id] if each.current else len(indices))
    return aligned


def _match_entities[T: Entity](
    sources: Sequence[T], targets: Sequence[T], stable_ids: Container[str]
) -> dict[str, T]:
    """Each source's target, by the source's id. The most reliable keys are tried first."""
    key_functions: tuple[_KeyFunction, ...] = (
        lambda each: isinstance(each, OptionGroup) and is_price_group(each),
        lambda each: (each.id, each.name.casefold(), _get_category(each)),
        lambda each: (each.name.casefold(), _get_category(each)),
        lambda each: (each.id, each.name.casefold()),
        lambda each: normalize_text(each.name),
        lambda each: each.id in stable_ids and each.id,
        # "Kofta" becomes "Kofta (Mains)" once another category has one too, and back again.
        lambda each: (
            isinstance(each, Dish)
            and (normalize_text(each.name.partition(" (")[0]), _get_category(each), each.price)
        ),
    )
    matches: dict[str, T] = {}
    unmatched_targets = {target.id: target for target in targets}
    for get_key in key_functions:
        unmatched = _index_unique(get_key, (each for each in sources if each.id not in matches))
        for key, target in _index_unique(get_key, unmatched_targets.values()).items():
            if key in unmatched:
                matches[unmatched[key].id] = unmatched_targets.pop(target.id)
    return matches


def _index_unique[T: Entity](get_key: _KeyFunction, entities: Iterable[T]) -> dict[Hashable, T]:
    keyed = [(get_key(entity), entity) for entity in entities]
    key_counts = Counter(key for key, _ in keyed)
    return {key: entity for key, entity in keyed if key and key_counts[key] == 1}


def _get_category(entity: Entity) -> str:
    return entity.category.casefold() if isinstance(entity, Dish) else ""
