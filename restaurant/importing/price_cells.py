"""Parses the price cells of a spreadsheet, with the file's currency and decimal separator."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from babel import core, numbers
from tzlocal import get_localzone_name

from restaurant.errors import UserFacingError
from restaurant.importing.header_parser import parse_heading
from restaurant.importing.keywords import contains_keyword
from restaurant.importing.normalization import quote_text
from restaurant.importing.parse_result import Diagnostics
from restaurant.importing.price_parser import (
    Price,
    detect_decimal_separator,
    find_currency_symbol,
    get_currencies_for_symbol,
    matches_currency,
    parse_amount,
    parse_prices,
)
from restaurant.importing.row_classifier import MenuRow


class PriceUnit(StrEnum):
    """What a bare number in a price cell counts."""

    CENTS = "cents"
    WHOLE = "whole"
    THOUSANDS = "thousands"


@dataclass(frozen=True)
class PriceCellParser:
    currency: str
    decimal_separator: str | None
    currency_symbol: str  # The most common one in the file.
    unit: PriceUnit | None  # None: each column's heading decides.

    @classmethod
    def from_rows(
        cls,
        entries: list[MenuRow],
        requested_currency: str | None,
        default_currency: str | None,
        unit: PriceUnit | None,
        diagnostics: Diagnostics,
    ) -> PriceCellParser:
        """The currency is the first of: requested, the file's, the default, the system's."""
        cells = [(entry, column) for entry in entries for column in entry.price_cells]
        symbol_counts = Counter(_find_currency_symbol(entry, column) for entry, column in cells)
        symbol = next((symbol for symbol, _ in symbol_counts.most_common() if symbol), "")
        local = _get_locale_currency()
        possible = [
            code for code in (default_currency, local) if code and matches_currency(symbol, code)
        ]
        currency = requested_currency or [*possible, *get_currencies_for_symbol(symbol)][0]
        if not matches_currency(symbol, currency) and symbol.upper() in get_currencies_for_symbol(
            symbol
        ):
            raise UserFacingError(f"The file's prices are in {symbol.upper()}, not in {currency}.")
        if not matches_currency(symbol, currency):
            diagnostics.problems.append(
                f"Prices marked {symbol} are taken to be in {currency}, as asked."
            )
        elif (
            not requested_currency
            and currency != default_currency
            and len(get_currencies_for_symbol(symbol)) != 1
            and symbol != "£"
        ):
            diagnostics.problems.append(
                f"The file does not name its currency, so {currency} is used. If that is wrong, "
                "import it again with the right one, such as --currency EUR."
            )
        texts = (entry.row.get_cell(column) for entry, column in cells)
        return cls(currency, detect_decimal_separator(texts), symbol, unit)

    def parse_row(self, entry: MenuRow) -> list[Price]:
        """Labels each price from its cell, its column's heading or the row's size."""
        if not entry.price_cells:
            raise UserFacingError("It has no price.")
        _check_row_width(entry)
        prices = []
        for column, text in entry.price_cells.items():
            symbol = _find_currency_symbol(entry, column)
            if symbol != self.currency_symbol and not matches_currency(symbol, self.currency):
                raise UserFacingError(f"{quote_text(text)} is not in {self.currency}.")
            unit = self.unit or find_price_unit(entry.layout.header.get_cell(column))
            amounts = self._parse_amounts(text, unit)
            prices += _label_prices(amounts, entry, column)
        # Point-of-sale systems export 0 for a size that is not offered.
        return [price for price in dict.fromkeys(prices) if price.amount] or prices[:1]

    def parse_amount(self, text: str) -> int:
        """Parses one amount outside the price columns, such as an option's surcharge."""
        if self.unit and text.strip().isdecimal():
            return self._parse_amounts(text.strip(), self.unit)[0].amount
        return parse_amount(text, self.currency, self.decimal_separator)

    def _parse_amounts(self, text: str, unit: PriceUnit | None) -> list[Price]:
        if unit is PriceUnit.CENTS and text.isdecimal():
            return [Price("", int(text[:13]))]
        if unit is PriceUnit.THOUSANDS and re.fullmatch(r"\d{1,4}(?:[.,]\d\d?)?", text):
            text += "k"
        prices = parse_prices(text, self.currency, self.decimal_separator)
        if self.unit is PriceUnit.CENTS and any(price.amount for price in prices):
            raise UserFacingError(f"{quote_text(text)} is not a whole number of cents.")
        return prices


def find_price_unit(heading: str) -> PriceUnit | None:
    if contains_keyword(heading, "minor units"):
        return PriceUnit.CENTS
    return PriceUnit.THOUSANDS if contains_keyword(heading, "thousands") else None


def _label_prices(prices: list[Price], entry: MenuRow, column: int) -> list[Price]:
    heading = entry.layout.prices[column]
    if not heading or re.fullmatch(r"\d", heading):  # "Price 1" and "Price 2" name nothing.
        heading = entry.get_variant_label(column)
    labels = re.split(r"(?<!\d)[/,]|[/,](?!\d)|[|;]", heading) if len(prices) > 1 else [heading]
    if len(labels) != len(prices):
        return prices
    named = zip(prices, labels, strict=True)
    return [Price(price.label or label.strip(), price.amount) for price, label in named]


def _find_currency_symbol(entry: MenuRow, column: int) -> str:
    named = entry.get_cell("currency").lower()
    return (
        (named if get_currencies_for_symbol(named) else "")
        or find_currency_symbol(entry.row.get_cell(column))
        or parse_heading(entry.layout.header.get_cell(column)).currency_symbol
    )


def _check_row_width(entry: MenuRow) -> None:
    """Detects an unquoted comma in a CSV row, which splits 4,50 or shifts the price column."""
    cells, header = entry.row.cells, entry.layout.header.cells
    if entry.source_location.startswith("Row ") and 0 < len(header) < len(cells):
        price = max(entry.layout.prices)
        is_split = re.fullmatch(r"[^.,]*\d", entry.row.get_cell(price)) and re.fullmatch(
            r"\d{1,3}(?:\.\d+)?\D{0,4}", entry.row.get_cell(price + 1)
        )
        if is_split or (any(cells[len(header) :]) and price < len(header) - 1 and price > 1):
            raise UserFacingError(
                "It has more cells than the header. Put quotes around any with a comma."
            )


def _get_locale_currency() -> str:
    territory = core.get_global("zone_territories").get(get_localzone_name(), "US")
    return [*numbers.get_territory_currencies(territory), "USD"][0]
