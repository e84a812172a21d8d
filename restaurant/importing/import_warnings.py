"""Notes and warnings about how a spreadsheet's columns and prices were interpreted."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from restaurant.errors import UserFacingError
from restaurant.importing import row_attributes
from restaurant.importing.column_detection import ColumnLayout, has_currency_sign
from restaurant.importing.diet_tags import find_diet_columns
from restaurant.importing.header_parser import parse_heading
from restaurant.importing.keywords import contains_keyword, load_menu_keywords, look_up_keyword
from restaurant.importing.normalization import quote_text
from restaurant.importing.price_cells import find_price_unit
from restaurant.importing.price_parser import Price, looks_like_price
from restaurant.importing.row_classifier import MenuRow
from restaurant.importing.table_detection import Table
from restaurant.ordering.menu import Menu
from restaurant.ordering.money import format_money, to_decimal, to_minor_units


def describe_layout(layout: ColumnLayout) -> list[str]:
    roles = {
        n: role
        for role, indices in layout.roles.items()
        for n in indices
        if role in row_attributes.SUPPORTED_ROLES
    }
    roles |= dict.fromkeys(row_attributes.find_allergen_columns(layout.header.cells), "allergens")
    roles |= dict.fromkeys(find_diet_columns(layout.header.cells), "diets")
    roles |= dict.fromkeys(layout.prices, "price")
    roles |= dict.fromkeys(layout.translations.values(), "translation")
    headings = {n: quote_text(cell) for n, cell in enumerate(layout.header.cells) if cell}
    used_columns = ", ".join(
        f"{headings.get(n, f'column {n + 1}')} as {role}"
        for n, role in sorted(roles.items())
        if role in ("name", "price", "category", "description", "translation")
    )
    ignored = ", ".join(heading for n, heading in headings.items() if n not in roles)
    return [f"Read {used_columns}.", *([f"Columns not used: {ignored}."] if ignored else [])]


def iter_column_warnings(table: Table) -> Iterator[str]:
    """Warns of a second plausible price column, and of an unknown heading used as a size."""
    layout, header = table.layout, table.layout.header
    used = next(iter(layout.prices))
    for other_column in layout.roles.get("price", ()):
        heading = parse_heading(header.get_cell(other_column))
        is_plausible = (
            heading.penalty <= 0
            and heading.currency_symbol == parse_heading(header.get_cell(used)).currency_symbol
        )
        differs = any(
            looks_like_price(cell := row.get_cell(other_column)) and cell != row.get_cell(used)
            for row in table.rows
        )
        if other_column not in layout.prices and is_plausible and differs:
            yield (
                f"Prices are from {quote_text(header.get_cell(used))}, and not from "
                f"{quote_text(header.get_cell(other_column))}. To use those, delete the other "
                "column."
            )
    for column, label in layout.prices.items():
        if label and not parse_heading(header.get_cell(column)).role:
            yield (
                f"{quote_text(label)} is taken for a size or kind that customers can choose, "
                "with its prices. If it is not one, delete the column."
            )


def find_guessed_price_column(entries: list[MenuRow]) -> str:
    """Returns the name of a price column that may contain costs or other numbers, or ""."""
    guessed, confirmed = {}, set()
    for entry in entries:
        header = entry.layout.header
        has_known_heading = any(parse_heading(header.get_cell(n)).role for n in entry.layout.prices)
        for column, cell in entry.price_cells.items():
            key = header, column
            guessed[key] = header.get_cell(column) or f"column {column + 1}"
            if key in confirmed or contains_keyword(header.get_cell(column), "buying price"):
                continue
            if has_known_heading or has_currency_sign(cell):
                confirmed.add(key)
    return next((quote_text(name) for key, name in guessed.items() if key not in confirmed), "")


def check_zero_price(entry: MenuRow, prices: Sequence[Price]) -> None:
    """Point-of-sale systems export 0 for a price that staff enter by hand."""
    has_letters = any(map(str.isalpha, entry.price_cells.values()))
    is_explained = has_letters or entry.is_exported or entry.get_cell("option_groups")
    if not (is_explained or any(price.amount for price in prices)):
        raise UserFacingError("Its price is 0. If it costs nothing, write “free”.")


def check_thousands(menu: Menu, filename: str) -> None:
    """Raises `UserFacingError` if the prices seem to omit the thousands, as in some currencies."""
    max_price = max(dish.price for dish in menu.dishes)
    is_small = menu.currency.lower() in load_menu_keywords("small currencies")
    if is_small and 0 < to_decimal(max_price, menu.currency) < 1000:
        raise UserFacingError(
            f"No dish in {filename} costs over {format_money(max_price, menu.currency)}. If the "
            "prices are in thousands, head their column “Price (thousands)”. If not, import it "
            "with --price-unit whole."
        )


def check_cents(entries: list[MenuRow], currency: str, filename: str) -> None:
    """Raises `UserFacingError` if the prices are bare integers too high for `currency`."""
    cells = [
        (text, entry.name)
        for entry in entries
        for column, text in entry.price_cells.items()
        if not entry.is_exported and not find_price_unit(entry.layout.header.get_cell(column))
        if re.search(r"\d", text)
    ]
    limit = look_up_keyword("price_limits", currency)
    amounts = sorted((int(text[:13]), name) for text, name in cells if text.isdecimal())
    if limit and 10 * len(amounts) > 9 * len(cells):
        median, name = amounts[len(amounts) // 2]
        if median >= int(limit):
            price = format_money(to_minor_units(Decimal(median), currency), currency)
            raise UserFacingError(
                f"The prices in {filename} look like cents: {quote_text(name)} would cost {price} "
                f"and not {format_money(median, currency)}. Import it with --price-unit cents or "
                "--price-unit whole, or choose the price unit in the upload form."
            )
