"""Converts rows with several prices, or with equal names, into dishes with distinct names."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from restaurant.errors import UserFacingError
from restaurant.importing import dish_names, field_validation
from restaurant.importing.header_parser import is_size
from restaurant.importing.keywords import load_keyword_lists, look_up_keyword
from restaurant.importing.normalization import normalize_text, quote_text
from restaurant.importing.parse_result import Diagnostics
from restaurant.importing.price_parser import Price
from restaurant.importing.row_classifier import MenuRow
from restaurant.importing.translations import select_translations
from restaurant.ordering.menu import Dish, Option, OptionGroup
from restaurant.ordering.money import format_money

_DEFAULT_LABEL_SUFFIX = " portion"  # Follows the price in an unlabelled size.


@dataclass(frozen=True)
class DishDraft:
    """A dish before its id and its price group are assigned."""

    entry: MenuRow
    dish: Dish
    prices: tuple[Price, ...]

    def rename_dish(self, name: str) -> DishDraft:
        """Keeps the previous name as an alias, and drops its now inexact translations."""
        aliases = (*self.dish.aliases, self.dish.name)
        translations = select_translations(self.dish.translations, ("description", "category"))
        dish = replace(self.dish, name=name, aliases=aliases, translations=translations)
        return replace(self, dish=dish)


def merge_size_rows(drafts: list[DishDraft], diagnostics: Diagnostics) -> list[DishDraft]:
    """Merges the rows of a point-of-sale export that has one row for each size."""
    merged: dict[object, DishDraft] = {}
    for draft in drafts:
        is_size_row = draft.entry.is_variant and not draft.entry.is_exported
        key = (normalize_text(draft.dish.name), draft.dish.category) if is_size_row else id(draft)
        first = merged.setdefault(key, draft)
        if first.dish.available != draft.dish.available:
            sold_out = (draft if first.dish.available else first).entry
            diagnostics.notes.append(
                f"{sold_out.source_location}: this size is off sale, so it is left out."
            )
        if first is draft or (first.dish.available and not draft.dish.available):
            continue
        if draft.dish.available and not first.dish.available:
            first = replace(first, dish=replace(first.dish, available=True), prices=())
        prices = tuple(dict.fromkeys((*first.prices, *draft.prices)))[
            : field_validation.MAX_OPTIONS + 1
        ]
        merged[key] = replace(first, dish=merge_allergens(first.dish, draft.dish), prices=prices)
    return list(merged.values())


def label_prices(draft: DishDraft, currency: str, diagnostics: Diagnostics) -> list[DishDraft]:
    """Returns one draft with a label on every price, or one draft for each price."""
    prices, name = draft.prices, draft.dish.name
    if len(prices) == 1:
        label = prices[0].label
        is_in_cell = label and any(
            label.removeprefix("per ") in c for c in draft.entry.price_cells.values()
        )
        return [draft.rename_dish(f"{name} ({label})") if is_in_cell else draft]
    unlabelled = sum(not price.label for price in prices)
    if unlabelled < 2:
        return [_apply_labels(draft, [price.label or "Regular" for price in prices])]
    if bracketed := dish_names.parse_bracketed_choices(name, len(prices)):
        return [_apply_labels(draft.rename_dish(bracketed[0]), bracketed[1])]
    if alternatives := dish_names.split_alternatives(name, len(prices)):
        diagnostics.notes.append(
            f"{draft.entry.source_location}: read as {' and '.join(map(quote_text, alternatives))}."
        )
        return [
            replace(draft.rename_dish(alternative), prices=(price,))
            for alternative, price in zip(alternatives, prices, strict=True)
        ]
    if len(set(prices)) == 1:
        return [replace(draft, prices=prices[:1])]
    diagnostics.problems.append(
        f"{draft.entry.source_location}: the prices of {quote_text(name)} have no names, so "
        "customers choose by price. To name them, write: Small 5.00 / Large 7.00."
    )
    labels = [p.label or format_money(p.amount, currency) + _DEFAULT_LABEL_SUFFIX for p in prices]
    return [_apply_labels(draft, labels)]


def build_price_group(prices: tuple[Price, ...]) -> OptionGroup:
    """Returns a required group whose option prices are relative to the lowest of `prices`."""
    prices = tuple(dict.fromkeys(prices))
    label, count = Counter(price.label.casefold() for price in prices).most_common(1)[0]
    if count > 1:
        raise UserFacingError(f"{quote_text(label)} has two different prices.")
    lowest = min(price.amount for price in prices)
    options = tuple(
        Option(id="", name=p.label, price=p.amount - lowest, aliases=_get_size_aliases(p, prices))
        for p in prices
    )
    are_sizes = all(is_size(p.label) or p.label.endswith(_DEFAULT_LABEL_SUFFIX) for p in prices)
    name = "Size" if are_sizes else "Kind"
    group = OptionGroup(id="", name=name, options=options, required=True)
    return field_validation.validate_group(group)


def disambiguate_names(
    drafts: list[DishDraft], currency: str, diagnostics: Diagnostics
) -> list[DishDraft]:
    """Drops exact duplicates, and appends a distinguishing label to other equal names."""
    drafts = _drop_duplicates(drafts, diagnostics)
    duplicates: dict[str, list[DishDraft]] = {}
    for draft in drafts:
        if not draft.entry.is_exported:
            duplicates.setdefault(draft.dish.name.casefold(), []).append(draft)
    renamed = {
        id(draft): draft.rename_dish(f"{draft.dish.name} ({label})") if label else draft
        for namesakes in duplicates.values()
        if len(namesakes) > 1
        for draft, label in zip(
            namesakes, _find_distinguishing_labels(namesakes, currency, diagnostics), strict=True
        )
    }
    return [renamed.get(id(draft), draft) for draft in drafts]


def _drop_duplicates(drafts: list[DishDraft], diagnostics: Diagnostics) -> list[DishDraft]:
    unique: dict[object, DishDraft] = {}
    for draft in drafts:
        dish, entry = draft.dish, draft.entry
        name = normalize_text(dish.name) or dish.name
        content = name, dish.category, entry.subcategory, draft.prices
        key = content, dish.description, entry.is_exported and dish.id
        if (first := unique.setdefault(key, draft)) is not draft:
            diagnostics.notes.append(
                f"{entry.source_location} repeats {quote_text(dish.name)}, and is left out."
            )
            unique[key] = replace(first, dish=merge_allergens(first.dish, dish))
    return list(unique.values())


def _find_distinguishing_labels(
    namesakes: list[DishDraft], currency: str, diagnostics: Diagnostics
) -> list[str]:
    label_getters: tuple[Callable[[DishDraft], str], ...] = (
        lambda draft: draft.dish.category,
        lambda draft: draft.entry.subcategory,
        lambda draft: draft.dish.description[:40].strip("() "),
        lambda draft: f"{draft.dish.category} {draft.entry.subcategory}".strip(),
    )
    for get_label in label_getters:
        if len(set(labels := list(map(get_label, namesakes)))) == len(namesakes):
            return labels
    locations = ", ".join(draft.entry.source_location.lower() for draft in namesakes[1:5])
    diagnostics.problems.append(
        f"{namesakes[0].entry.source_location}: {quote_text(namesakes[0].dish.name)} comes again "
        f"({locations}), and only the "
        "price tells them apart. Each is on sale with its price in its name. Rename or delete one."
    )
    return [
        f"{d.dish.category} {format_money(d.prices[0].amount, currency)}".strip() for d in namesakes
    ]


def _apply_labels(draft: DishDraft, labels: list[str]) -> DishDraft:
    amounts = (price.amount for price in draft.prices)
    prices = map(Price, map(_expand_size_label, labels), amounts, strict=True)
    return replace(draft, prices=tuple(prices))


def _expand_size_label(label: str) -> str:
    """Returns "Large" for "L"."""
    return look_up_keyword("sizes", label) or label


def _get_size_aliases(price: Price, prices: tuple[Price, ...]) -> tuple[str, ...]:
    if price.label.endswith(_DEFAULT_LABEL_SUFFIX) and len(prices) == 2:
        is_lower = price.amount == min(other.amount for other in prices)
        return tuple(load_keyword_lists("menus")["lower" if is_lower else "higher"])
    inches = price.label.rstrip("\"”'")
    return (f"{inches} inch",) if inches != price.label else ()


def merge_allergens(first: Dish, second: Dish) -> Dish:
    """Returns `first` with the union of both dishes' allergens and ingredients."""
    contains = (first.allergens or frozenset()) | (second.allergens or frozenset())
    is_declared = first.allergens is not None or second.allergens is not None
    return replace(
        first,
        allergens=contains if is_declared else None,
        may_contain=first.may_contain | second.may_contain,
        ingredients=tuple(dict.fromkeys((*first.ingredients, *second.ingredients))),
    )
