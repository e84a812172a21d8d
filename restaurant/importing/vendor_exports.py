"""Reads the item exports that vendor_formats.yml describes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import batched
from pathlib import Path

import msgspec

from restaurant.importing.diet_tags import find_diet_columns
from restaurant.importing.field_validation import MAX_OPTIONS
from restaurant.importing.header_parser import parse_heading
from restaurant.importing.keywords import look_up_keyword
from restaurant.importing.normalization import normalize_text, quote_text
from restaurant.importing.parse_result import Diagnostics
from restaurant.importing.row_attributes import DETAIL_ROLES, find_allergen_columns
from restaurant.importing.row_classifier import MenuRow, build_menu_row
from restaurant.importing.table_reader import Row, Sheet
from restaurant.ordering.menu import TASTES

_MAX_TITLE_ROWS = 10
_OWNER_ROLES = {"aliases", "available", "unavailable", "hours", "meals", "option_groups", *TASTES}
_MODIFIER_GROUP = "Modifiers"


class _RelativeColumn(msgspec.Struct, frozen=True):
    heading: str
    offset: int = 0


type _Column = str | _RelativeColumn
type _Rule = list[tuple[_Column, bool | str]]


class _VendorFormat(msgspec.Struct, forbid_unknown_fields=True):
    signature: list[_Column]
    product: list[_Column]
    name: list[_Column]
    category: list[_Column]
    description: list[_Column]
    price: list[_Column]
    off_sale: list[_Rule]
    adjacent: list[str] = []
    variant: list[_Column] = []
    modifier: list[_Rule] = []
    modifier_sets: str = "(?!)"
    stores: str = "(?!)"

    def matches_header(self, header: Row) -> bool:
        width = len(self.adjacent)
        windows = (header.cells[n : n + width] for n in range(len(header.cells) - width + 1))
        return all(_find_column(header, column) is not None for column in self.signature) and any(
            all(map(_match_cell, self.adjacent, window, strict=True)) for window in windows
        )


def read_vendor_rows(sheet: Sheet, diagnostics: Diagnostics) -> list[MenuRow]:
    """Returns an empty list if `sheet` is not in a known format."""
    for index, header in enumerate(sheet.rows[:_MAX_TITLE_ROWS]):
        for vendor, vendor_format in _load_formats().items():
            if vendor_format.matches_header(header):
                diagnostics.notes.append(f"Read as an export from {vendor}.")
                reader = _ExportReader(vendor_format, sheet, header, diagnostics)
                return reader.read_rows([r for r in sheet.rows[index:] if r.cells != header.cells])
    return []


@cache
def _load_formats() -> dict[str, _VendorFormat]:
    source = Path(__file__).with_name("vendor_formats.yml").read_bytes()
    return msgspec.yaml.decode(source, type=dict[str, _VendorFormat])


@lru_cache(maxsize=256)
def _find_column(header: Row, column: _Column) -> int | None:
    column = _RelativeColumn(column) if isinstance(column, str) else column
    matches = (n for n, cell in enumerate(header.cells) if _match_cell(column.heading, cell))
    return next((index + column.offset for index in matches), None)


def _match_cell(pattern: str, cell: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, cell, re.IGNORECASE) if 0 < len(cell) < 200 else None


@dataclass(frozen=True)
class _ExportReader:
    format: _VendorFormat
    sheet: Sheet
    header: Row
    diagnostics: Diagnostics

    def read_rows(self, rows: list[Row]) -> list[MenuRow]:
        self._report_unread_columns()
        modifiers = [row for row in rows if self._matches_any_rule(row, self.format.modifier)]
        excluded = set(modifiers)
        products = self._group_variants([row for row in rows if row not in excluded])
        entries = [entry for variants in products for entry in self._read_product(variants)]
        return [*_drop_superseded_products(entries), *self._read_modifiers(modifiers)]

    def _group_variants(self, rows: list[Row]) -> list[list[Row]]:
        """A named row that repeats a variant starts another product of the same name."""
        products: list[list[Row]] = []
        previous_key, labels = None, set[str]()
        for row in rows:
            key = [normalize_text(self._get_cell(row, [each])) for each in self.format.product]
            label = self._get_label(row)
            if key != previous_key or (label in labels and self._get_cell(row, self.format.name)):
                products.append([])
                labels.clear()
            products[-1].append(row)
            labels.add(label)
            previous_key = key
        return products

    def _get_label(self, row: Row) -> str:
        cells = (self._get_cell(row, [column]) for column in self.format.variant)
        return " ".join(filter(None, cells)) or "Regular"

    def _read_product(self, rows: list[Row]) -> Iterator[MenuRow]:
        """The first row describes the dish. Rows for images and components have no price."""
        first, columns = rows[0], self.format
        variants = [row for row in rows if self._get_cell(row, columns.price)]
        if not (name := self._get_cell(first, columns.name)) and not variants:
            return
        category = self._get_cell(first, columns.category)
        description = self._get_cell(first, columns.description)
        for row in variants or [first]:
            cells = {
                "name": name,
                "category": category.rpartition(" > ")[2],
                "description": "" if description == category else description,
                "price": self._get_cell(row, columns.price),
                "available": "no" if self._is_off_sale(row, first) else "yes",
            }
            if len(variants) > 1:
                cells["variant"] = self._get_label(row)
            yield self._build_row(row, cells, first)

    def _read_modifiers(self, rows: list[Row]) -> Iterator[MenuRow]:
        distinct = {
            (self._get_cell(row, self.format.name), self._get_cell(row, self.format.price)): row
            for row in rows
            if not self._is_off_sale(row, row)
        }
        if distinct:
            self.diagnostics.problems.append(
                f"The export does not say which dishes offer its {len(distinct):,} modifiers. They "
                f"are in the option group {quote_text(_MODIFIER_GROUP)}, which no dish has yet."
            )
        for number, batch in enumerate(batched(distinct.items(), MAX_OPTIONS, strict=False), 1):
            group = _MODIFIER_GROUP if number == 1 else f"{_MODIFIER_GROUP} {number}"
            for (name, price), row in batch:
                cells = {"name": name, "price": price, "option_of": group, "choose": "any"}
                yield self._build_row(row, cells, row)

    def _build_row(self, row: Row, cells: dict[str, str], first: Row) -> MenuRow:
        details = {
            self.header.cells[index]: row.get_cell(index) or first.get_cell(index)
            for index in _find_detail_columns(self.header)
        }
        return build_menu_row(self.sheet.format_location(row), cells, details)

    def _get_cell(self, row: Row, columns: Sequence[_Column]) -> str:
        cells = (row.get_cell(_find_column(self.header, column)) for column in columns)
        return next(filter(None, cells), "")

    def _is_off_sale(self, row: Row, first: Row) -> bool:
        """An empty cell of `row` inherits from `first`, the first row of its product."""
        width = range(len(self.header.cells))
        cells = tuple(row.get_cell(index) or first.get_cell(index) for index in width)
        return self._matches_any_rule(Row(row.number, cells), self.format.off_sale)

    def _matches_any_rule(self, row: Row, rules: list[_Rule]) -> bool:
        def matches_cell(column: _Column, expected: bool | str) -> bool:
            cell = self._get_cell(row, [column])
            if isinstance(expected, str):
                return bool(_match_cell(expected, cell))
            return look_up_keyword("answers", cell) == ("yes" if expected else "no")

        return any(all(matches_cell(*condition) for condition in rule) for rule in rules)

    def _report_unread_columns(self) -> None:
        matches = (_match_cell(self.format.stores, cell) for cell in self.header.cells)
        stores = list(dict.fromkeys(match[1] for match in matches if match))
        if len(stores) > 1:
            self.diagnostics.problems.append(
                f"Prices and availability are those of {quote_text(stores[0])}. To use another "
                "store's, delete the columns of the stores before it."
            )
        if count := sum(bool(_match_cell(self.format.modifier_sets, c)) for c in self.header.cells):
            self.diagnostics.problems.append(
                f"The export names modifier sets ({count}) without their options or prices. Add "
                "them as option groups: later imports keep them."
            )


@lru_cache(maxsize=16)
def _find_detail_columns(header: Row) -> list[int]:
    """Returns the columns, such as allergens or options, that an owner may add to an export."""
    named = [
        index
        for index, heading in enumerate(map(parse_heading, header.cells))
        if heading.role in DETAIL_ROLES or (heading.is_exact and heading.role in _OWNER_ROLES)
    ]
    return [*named, *find_allergen_columns(header.cells), *find_diet_columns(header.cells)]


def _drop_superseded_products(entries: list[MenuRow]) -> list[MenuRow]:
    """Drops a product that is off sale if another of the same name is on sale."""
    on_sale = {normalize_text(e.name) for e in entries if e.get_cell("available") == "yes"}
    return [
        entry
        for entry in entries
        if entry.get_cell("available") == "yes" or normalize_text(entry.name) not in on_sale
    ]
