"""Merges the fields of one dish, option, group or Halal record. A `base` of None is unknown."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from restaurant.diet.allergens import Allergen
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.importing import halal_evidence
from restaurant.importing.merging.changes import ChangeLog, Consent, Scope
from restaurant.importing.merging.formatting import format_allergens, format_value
from restaurant.importing.normalization import deduplicate_texts, normalize_text
from restaurant.importing.translations import ALL_TRANSLATIONS
from restaurant.ordering.menu import Dish, Food, MenuEntry
from restaurant.ordering.money import get_decimal_places

_UNKNOWN = object()
_SCALAR_FIELDS = ("category", "description", "available", "meals", "tastes", "hours", "diets")
_STANDING_RANKS = (
    *(HalalStatus.NOT_HALAL, HalalStatus.UNKNOWN, HalalStatus.PORK_FREE, HalalStatus.VEGETARIAN),
    *(HalalStatus.MUSLIM_FRIENDLY, HalalStatus.SELF_CERTIFIED, HalalStatus.CERTIFIED),
)


def merge_value(
    scope: Scope, name: str, base: Any, current: Any, incoming: Any, consent: Consent | None = None
) -> Any:
    """The file's value if the file changed it, and otherwise the current one."""
    if incoming == current:
        return current
    scope = scope.enter(name.replace("_", " "))
    if name in ("price", "prices", "promotion") and get_decimal_places(
        scope.old_currency
    ) != get_decimal_places(scope.new_currency):
        base = current  # The current amount cannot be kept, since it is in another unit.
    elif scope.was_withheld:
        base = _UNKNOWN
    old = format_value(name, current, scope.old_currency)
    new = format_value(name, incoming, scope.new_currency)
    if incoming == base:
        scope.record_override(old, new)
        return current
    consent = consent or (None if current == base else Consent.CONFLICTS)
    return incoming if scope.propose_change(old, new, consent) else current


def merge_fields[T](
    scope: Scope,
    base: T | None,
    current: T,
    incoming: T,
    names: Iterable[str],
    consent: Consent | None = None,
) -> T:
    values = {
        name: merge_value(
            scope,
            name,
            getattr(base, name, _UNKNOWN),
            getattr(current, name),
            getattr(incoming, name),
            consent,
        )
        for name in names
    }
    return replace(current, **values)  # type: ignore[type-var]


def merge_details(
    scope: Scope, base: Dish | None, current: Dish, incoming: Dish, specified: Collection[str]
) -> Dish:
    """Merges the `specified` fields of a dish, except its price and its option groups."""
    dish = merge_food(scope, base, current, incoming, specified)
    dish = merge_fields(scope, base, dish, incoming, [n for n in _SCALAR_FIELDS if n in specified])
    if "nutrition" not in specified:
        return dish
    # An empty `incoming.nutrition` clears every nutrient.
    keys = incoming.nutrition or dish.nutrition
    return _merge_mapping(scope, base, dish, incoming, "nutrition", keys)


def merge_translations[E: MenuEntry](
    scope: Scope, base: E | None, current: E, incoming: E, specified: Collection[str]
) -> E:
    """A translation that `incoming` omits is kept, unless it is `specified`."""
    cleared = [k for k in current.translations if k in specified or ALL_TRANSLATIONS in specified]
    keys = sorted({*incoming.translations, *cleared})
    return _merge_mapping(scope, base, current, incoming, "translations", keys)


def _merge_mapping[E: MenuEntry](
    scope: Scope, base: E | None, current: E, incoming: E, field_name: str, keys: Iterable[str]
) -> E:
    """Merges the `keys` of the dictionary `field_name`, each on its own."""
    old = getattr(base, field_name, None)
    ours, theirs = getattr(current, field_name), getattr(incoming, field_name)
    merged = ours | {
        key: merge_value(
            scope, key, _UNKNOWN if old is None else old.get(key), ours.get(key), theirs.get(key)
        )
        for key in keys
    }
    values: dict[str, Any] = {field_name: {k: v for k, v in merged.items() if v is not None}}
    return replace(current, **values)


def merge_food[F: Food](
    scope: Scope, base: F | None, current: F, incoming: F, specified: Collection[str]
) -> F:
    """Merges the `specified` fields that dishes and options share, except the price."""
    names = [name for name in ("name", "ingredients") if name in specified]
    merged = merge_fields(scope, base, current, incoming, names)
    merged = merge_translations(scope, base, merged, incoming, specified)
    if "aliases" in specified:
        merged = replace(merged, aliases=_merge_aliases(scope, base, current, incoming))
    allergens, may_contain = current.allergens, current.may_contain
    if "allergens" in specified:
        allergens = _merge_declaration(scope.enter("allergens"), base, current, incoming)
    elif allergens is not None and current.ingredients not in ((), merged.ingredients):
        # The declaration was for the previous ingredients.
        scope.enter("allergens").propose_change(format_allergens(allergens), "not declared")
        allergens = None
    if allergens and allergens != current.allergens:
        may_contain -= allergens
    if "may_contain" in specified:
        traces = base.may_contain if base else None
        inner = scope.enter("may contain")
        may_contain = _merge_allergens(inner, traces, may_contain, incoming.may_contain)
    if allergens is None:  # A withdrawn declaration still warns.
        may_contain |= current.allergens or frozenset()
    return replace(merged, allergens=allergens, may_contain=may_contain)


def merge_evidence(
    scope: Scope,
    base: HalalEvidence | None,
    current: HalalEvidence,
    incoming: HalalEvidence,
    names: Collection[str],
) -> HalalEvidence:
    """If any change strengthens the claim, all need consent, so none is applied in part."""
    scope = scope.enter("Halal evidence")
    trial_log = ChangeLog(frozenset(Consent), scope.log.previously_withheld)
    proposed = merge_fields(replace(scope, log=trial_log), base, current, incoming, names)
    consent = Consent.HALAL if _is_stronger_claim(current, proposed) else None
    return halal_evidence.update_evidence(
        merge_fields(scope, base, current, incoming, names, consent), {}
    )


def _is_stronger_claim(old: HalalEvidence, new: HalalEvidence) -> bool:
    risks = ("pork_on_premises", "alcohol_on_premises", "shared_fryers", "stunned")
    return (
        _STANDING_RANKS.index(new.standing) > _STANDING_RANKS.index(old.standing)
        or (
            new.standing is HalalStatus.CERTIFIED
            and (new.expires or date.max) > (old.expires or date.max)
        )
        or any(getattr(old, risk) and not getattr(new, risk) for risk in risks)
    )


def _merge_aliases(
    scope: Scope, base: Food | None, current: Food, incoming: Food
) -> tuple[str, ...]:
    """An alias is dropped if either side deleted it."""
    shared = set(map(normalize_text, current.aliases)) & set(map(normalize_text, incoming.aliases))
    deleted = set(map(normalize_text, base.aliases if base else ())) - shared
    merged = deduplicate_texts(
        a for a in (*current.aliases, *incoming.aliases) if normalize_text(a) not in deleted
    )
    aliases: tuple[str, ...] = merge_value(
        scope, "aliases", current.aliases, current.aliases, merged
    )
    return aliases


def _merge_declaration(
    scope: Scope, base: Food | None, current: Food, incoming: Food
) -> frozenset[Allergen] | None:
    if scope.was_withheld:
        base = None
    if current.allergens is not None and incoming.allergens is not None:
        declared = base.allergens if base else None
        return _merge_allergens(scope, declared, current.allergens, incoming.allergens)
    if incoming.allergens == current.allergens or (base and incoming.allergens == base.allergens):
        return current.allergens
    consent = None if base and base.allergens == current.allergens else Consent.CONFLICTS
    old, new = format_allergens(current.allergens), format_allergens(incoming.allergens)
    return incoming.allergens if scope.propose_change(old, new, consent) else current.allergens


def _merge_allergens(
    scope: Scope,
    base: frozenset[Allergen] | None,
    current: frozenset[Allergen],
    incoming: frozenset[Allergen],
) -> frozenset[Allergen]:
    """An addition never waits for consent, and a removal always does."""
    merged = current | (incoming - (base or frozenset()))
    if merged != current:
        scope.propose_change(format_allergens(current), format_allergens(merged))
    listed = merged
    for allergen in sorted(current - incoming):
        removal = scope.enter(f"without {allergen.label}")
        if base is None or allergen in base or removal.was_withheld:
            old, new = format_allergens(listed), format_allergens(listed - {allergen})
            listed -= {allergen}
            if removal.propose_change(old, new, Consent.ALLERGENS):
                merged = listed
    return merged
