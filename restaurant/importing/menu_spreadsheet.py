"""Parses a menu spreadsheet: a vendor's export, an owner's own table, or a sheet of details."""

from dataclasses import dataclass, replace

from restaurant.errors import UserFacingError
from restaurant.importing import (
    allergen_codes,
    detail_sheets,
    import_warnings,
)
from restaurant.importing.allergen_codes import Legend
from restaurant.importing.keywords import is_keyword
from restaurant.importing.menu_builder import build_parse_result
from restaurant.importing.merging.details import merge_detail_sheet
from restaurant.importing.normalization import quote_text
from restaurant.importing.parse_result import (
    Diagnostics,
    MenuParseResult,
)
from restaurant.importing.price_cells import PriceCellParser, PriceUnit
from restaurant.importing.row_classifier import (
    MenuRow,
    classify_rows,
)
from restaurant.importing.table_detection import Block, find_blocks
from restaurant.importing.table_reader import Sheet, read_sheets
from restaurant.importing.vendor_exports import read_vendor_rows

MAX_ROWS = 25_000
NO_PRICES_MESSAGE = (
    "No dishes with prices were found in the file. Put Name and Price above their columns, or "
    "start from `sufra menu template`."
)


@dataclass(frozen=True)
class SpreadsheetOptions:
    """What the owner states about a file that does not state it."""

    price_unit: PriceUnit | None = None
    allergen_legend: str = ""  # Such as "a=gluten, c=eggs". It overrides the file's own.


def parse_menu_spreadsheet(
    data: bytes,
    filename: str,
    currency: str | None,
    default_currency: str | None,
    options: SpreadsheetOptions,
) -> MenuParseResult:
    diagnostics = Diagnostics()
    sheets, legend = allergen_codes.extract_legend(read_sheets(data, filename, MAX_ROWS))
    legend = {**legend, **allergen_codes.parse_legend(options.allergen_legend)}
    vendor_rows = [entry for sheet in sheets for entry in read_vendor_rows(sheet, diagnostics)]
    entries = vendor_rows or _read_table_rows(sheets, currency or default_currency, diagnostics)
    if not any(entry.price_cells for entry in entries):
        if details := [entry for s in sheets for entry in detail_sheets.read_detail_rows(s)]:
            result = detail_sheets.parse_details(details, legend)
            if result.menu.dishes:
                return result
        if not entries:
            raise UserFacingError("\n".join([NO_PRICES_MESSAGE, *diagnostics.problems]))
    allergen_codes.expand_codes(entries, legend, diagnostics)
    parser = PriceCellParser.from_rows(
        entries, currency, default_currency, options.price_unit, diagnostics
    )
    result = build_parse_result(entries, parser, filename, diagnostics)
    if not options.price_unit:
        import_warnings.check_thousands(result.menu, filename)
        if not vendor_rows:
            import_warnings.check_cents(entries, parser.currency, filename)
    priced = {entry.source_location for entry in entries}
    unpriced = [
        rows
        for rows in map(detail_sheets.read_detail_rows, sheets if len(sheets) > 1 else ())
        if priced.isdisjoint(entry.source_location for entry in rows)
    ]
    for rows in filter(None, unpriced):
        result = _add_details(result, rows, legend)
    return result


def _add_details(result: MenuParseResult, rows: list[MenuRow], legend: Legend) -> MenuParseResult:
    """Applies a workbook's separate sheet of allergens or nutrients to its own dishes."""
    details = detail_sheets.parse_details(rows, legend)
    try:
        merge = merge_detail_sheet(None, result.menu, details, frozenset())
    except UserFacingError:  # It names no dish.
        return result
    notes = (*result.notes, f"Details were added from {rows[0].source_location} onwards.")
    problems = (*result.problems, *merge.problems, *details.problems)
    return replace(result, menu=merge.menu, notes=notes, problems=problems)


def _read_table_rows(
    sheets: list[Sheet], currency: str | None, diagnostics: Diagnostics
) -> list[MenuRow]:
    blocks = _find_menu_blocks(sheets, currency, diagnostics)
    has_several_sheets = len({block.sheet.name for block in blocks}) > 1
    return [e for b in blocks for e in classify_rows(b, b.sheet.name if has_several_sheets else "")]


def _find_menu_blocks(
    sheets: list[Sheet], currency: str | None, diagnostics: Diagnostics
) -> list[Block]:
    """If any sheet has a header row, skips the sheets without one."""
    found = [block for sheet in sheets for block in find_blocks(sheet, currency)]
    found = [block for block in found if not _is_modifier_block(block)] or found
    with_header = [b for b in found if any(table.layout.header.cells for table in b.tables)]
    blocks = with_header or found
    used = {block.sheet.name for block in blocks}
    for sheet in sheets:
        if sheet.name not in used:
            diagnostics.notes.append(
                f"The sheet {quote_text(sheet.name)} has no dishes with prices to read."
            )
    for block in blocks:
        diagnostics.notes += import_warnings.describe_layout(block.tables[0].layout)
        diagnostics.problems += import_warnings.iter_column_warnings(block.tables[0])
    return blocks


def _is_modifier_block(block: Block) -> bool:
    return is_keyword(block.tables[0].layout.get_heading("name"), "modifiers")
