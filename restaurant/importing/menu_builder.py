"""Builds a menu from classified rows. An invalid row is reported and skipped."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from restaurant.diet.halal_evidence import HalalEvidence
from restaurant.errors import UserFacingError
from restaurant.importing import (
    dish_names,
    dish_variants,
    field_validation,
    halal_evidence,
    import_warnings,
    row_attributes,
)
from restaurant.importing.column_detection import is_blank
from restaurant.importing.diet_tags import strip_diet_marks
from restaurant.importing.dish_variants import DishDraft
from restaurant.importing.menu_references import parse_promotion, resolve_references
from restaurant.importing.menu_validation import list_dangling_references, validate_menu
from restaurant.importing.normalization import IdGenerator, quote_text, slugify_text
from restaurant.importing.option_groups import OptionGroupRegistry
from restaurant.importing.option_ids import PRICE_GROUP_PREFIX, deduplicate_option_ids
from restaurant.importing.parse_result import (
    Diagnostics,
    ExplicitFields,
    MenuParseResult,
    make_option_key,
)
from restaurant.importing.price_cells import PriceCellParser
from restaurant.importing.row_classifier import (
    EVIDENCE_CATEGORY,
    MenuRow,
    unify_categories,
)
from restaurant.ordering.menu import Dish, Menu, Option, Promotion


def build_parse_result(
    entries: list[MenuRow], price_parser: PriceCellParser, filename: str, diagnostics: Diagnostics
) -> MenuParseResult:
    unify_categories(entries)
    parser = _MenuBuilder(price_parser, diagnostics)
    menu = parser.build_menu(entries)
    if not 0 < len(menu.dishes) <= field_validation.MAX_DISHES:
        excess = f"has over {field_validation.MAX_DISHES:,} dishes"
        message = excess if menu.dishes else "has no usable dish"
        raise UserFacingError("\n".join([f"{filename} {message}.", *diagnostics.problems[:10]]))
    return MenuParseResult(
        deduplicate_option_ids(menu, diagnostics.notes),
        tuple(dict.fromkeys(diagnostics.notes)),
        tuple(dict.fromkeys(diagnostics.problems)),
        parser.explicit_fields,
        frozenset(parser.given_ids),
        export_id=next(filter(None, (entry.get_cell("export_id") for entry in entries)), ""),
        skipped=tuple(parser.skipped),
        guessed_price_column=import_warnings.find_guessed_price_column(entries),
    )


@dataclass
class _MenuBuilder:
    price_parser: PriceCellParser
    diagnostics: Diagnostics
    given_ids: set[str] = field(default_factory=set)
    skipped: list[str] = field(default_factory=list)
    explicit_fields: ExplicitFields = field(default_factory=ExplicitFields)

    def build_menu(self, entries: list[MenuRow]) -> Menu:
        currency = self.price_parser.currency
        groups = OptionGroupRegistry(self.price_parser)
        option_rows = [entry for entry in entries if entry.get_cell("option_of")]
        groups.define_groups(list(self._parse_options(option_rows, groups)))
        evidence_fields = {
            slugify_text(entry.name): entry.get_cell("description")
            for entry in entries
            if _is_evidence(entry) and entry.layout.get_cell(entry.row, "description")
        }
        dish_rows = [
            e for e in entries if not (e.get_cell("option_of") or e.is_promotion or _is_evidence(e))
        ]
        drafts = self._parse_drafts(dish_rows)
        drafts = [
            labelled
            for draft in dish_variants.merge_size_rows(drafts, self.diagnostics)
            for labelled in dish_variants.label_prices(draft, currency, self.diagnostics)
        ]
        drafts = dish_variants.disambiguate_names(drafts, currency, self.diagnostics)
        dishes = tuple(self._build_dishes(drafts, groups))
        halal = halal_evidence.update_evidence(HalalEvidence(), evidence_fields)
        self.explicit_fields.evidence = frozenset(evidence_fields)
        promotions = tuple(self._parse_promotions(entries))
        menu = Menu(currency, dishes, tuple(groups.by_id.values()), halal, promotions)
        menu = validate_menu(resolve_references(menu, self.diagnostics.problems))
        self.diagnostics.problems += list_dangling_references(menu)
        return menu

    def _parse_promotions(self, entries: list[MenuRow]) -> Iterator[Promotion]:
        """A file with a column of promotion codes lists every promotion, even if it has none."""
        for entry in entries:
            if entry.is_promotion or "promotion_code" in entry.layout.roles:
                self.explicit_fields.has_promotions = True
            if entry.is_promotion:
                with self._skip_row_on_error(entry):
                    yield parse_promotion(entry, self.price_parser)

    def _parse_options(
        self, entries: list[MenuRow], groups: OptionGroupRegistry
    ) -> Iterator[tuple[MenuRow, Option]]:
        for entry in entries:
            with self._skip_row_on_error(entry):
                option = groups.parse_option_row(entry, self.diagnostics.problems)
                key = make_option_key(entry.get_cell("option_of"), entry.name)
                explicit = self.explicit_fields.options
                explicit[key] = row_attributes.find_explicit_fields(entry)
                group_key = make_option_key(entry.get_cell("option_of"))
                explicit[group_key] = explicit.get(group_key, frozenset()) | {
                    name.replace("option_of", "name")
                    for name in explicit[key]
                    if "option_of" in name
                }
                yield entry, option

    def _parse_drafts(self, entries: list[MenuRow]) -> list[DishDraft]:
        are_numbered = dish_names.are_numbered([entry.name for entry in entries])
        drafts = []
        for entry in entries:
            with self._skip_row_on_error(entry):
                prices = tuple(self.price_parser.parse_row(entry))
                import_warnings.check_zero_price(entry, prices)
                attributes = row_attributes.parse_dish_attributes(entry, self.diagnostics.problems)
                dish = Dish(
                    id=entry.get_cell("id"), name=entry.name, category=entry.category, **attributes
                )
                draft = DishDraft(entry, field_validation.validate_dish(dish), prices)
                drafts.append(draft if entry.is_exported else _extract_aliases(draft, are_numbered))
        return _strip_diet_marks(drafts)

    def _build_dishes(self, drafts: list[DishDraft], groups: OptionGroupRegistry) -> Iterator[Dish]:
        id_counts = Counter(draft.dish.id for draft in drafts)
        self.given_ids = {given for given, count in id_counts.items() if given and count == 1}
        ids = IdGenerator(self.given_ids)
        for draft in drafts:
            dish = draft.dish
            with self._skip_row_on_error(draft.entry):
                group_ids = self._parse_inline_groups(draft.entry, groups)
                if len(draft.prices) > 1:
                    group = dish_variants.build_price_group(draft.prices)
                    group_ids.insert(0, groups.add_group(group, PRICE_GROUP_PREFIX + group.name))
                dish_id = dish.id if dish.id in self.given_ids else ids.generate_id(dish.name)
                explicit_fields = row_attributes.find_explicit_fields(draft.entry)
                self.explicit_fields.dishes[dish_id] = explicit_fields
                price = min(price.amount for price in draft.prices)
                dish = replace(dish, price=price, option_groups=tuple(dict.fromkeys(group_ids)))
                yield field_validation.validate_dish(replace(dish, id=dish_id))

    def _parse_inline_groups(self, entry: MenuRow, groups: OptionGroupRegistry) -> list[str]:
        ids = []
        for column in entry.layout.roles.get("option_groups", ()):
            if is_blank(entry.row.get_cell(column)):
                continue
            try:
                ids += groups.parse_cell(
                    entry.row.get_cell(column), entry.layout.header.get_cell(column)
                )
            except UserFacingError as error:
                self.diagnostics.problems.append(
                    f"{entry.source_location}, options: {error} The dish is imported without them."
                )
        return ids

    @contextmanager
    def _skip_row_on_error(self, entry: MenuRow) -> Iterator[None]:
        try:
            yield
        except UserFacingError as error:
            subject = quote_text(entry.name) if entry.name else "it"
            self.diagnostics.problems.append(
                f"{entry.source_location}: {subject} is not imported. {error}"
            )
            self.skipped.append(entry.name)


def _is_evidence(entry: MenuRow) -> bool:
    return entry.category.casefold() == EVIDENCE_CATEGORY.casefold() and not entry.price_cells


def _strip_diet_marks(drafts: list[DishDraft]) -> list[DishDraft]:
    """Keeps the mark of "Burger (VG)" if there is another burger."""
    stripped = {draft.dish.name: strip_diet_marks(draft.dish.name) for draft in drafts}
    counts = Counter(stripped.values())
    return [
        replace(draft, dish=replace(draft.dish, name=name))
        if counts[name := stripped[draft.dish.name]] == 1 and not draft.entry.is_exported
        else draft
        for draft in drafts
    ]


def _extract_aliases(draft: DishDraft, are_numbered: bool) -> DishDraft:
    """Moves an item number or a translation from the name to the aliases."""
    name, number = (
        dish_names.split_item_number(draft.dish.name) if are_numbered else (draft.dish.name, "")
    )
    name, translation = dish_names.split_translation(dish_names.strip_sold_out_suffix(name))
    number = number or draft.entry.get_cell("number").rstrip(".")
    original_name = draft.dish.name if name != draft.dish.name else ""
    aliases = (*draft.dish.aliases, original_name, translation, number and f"number {number}")
    return replace(draft, dish=replace(draft.dish, name=name, aliases=aliases))
