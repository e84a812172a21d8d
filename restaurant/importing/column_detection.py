"""Detects the role of each column of a table, from its heading or else from its cells."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import mean

from restaurant.importing.header_parser import TRANSLATABLE_ROLES, Heading, is_size, parse_heading
from restaurant.importing.keywords import (
    contains_keyword,
    is_keyword,
    look_up_keyword,
)
from restaurant.importing.normalization import collapse_lines
from restaurant.importing.price_parser import (
    get_currencies_for_symbol,
    looks_like_money,
    looks_like_price,
    matches_currency,
)
from restaurant.importing.table_reader import Row

_SAMPLE_ROW_COUNT = 400
CLEAR_MARKER = "(clear)"  # In a cell, it erases the value that an empty cell would keep.
_FLAG_ROLES = ("available", "unavailable")

ColumnRoles = dict[str, list[int]]  # Each role's columns, best first. Unknown ones are under "".


@dataclass(frozen=True)
class ColumnLayout:
    roles: ColumnRoles
    prices: dict[int, str]  # Each column of prices, with the size that it is for.
    header: Row  # Without cells if the table has none.
    translations: dict[str, int] = field(default_factory=dict)  # Columns by key, such as "name:ar".

    def get_column_index(self, role: str) -> int | None:
        return self.roles[role][0] if role in self.roles else None

    def get_heading(self, role: str) -> str:
        return self.header.get_cell(self.roles[role][0]) if role in self.roles else ""

    def has_price(self, row: Row) -> bool:
        return any(map(row.get_cell, self.prices))

    def get_cell(self, row: Row, role: str) -> str:
        """Returns the first non-empty cell of `row` among the columns with `role`."""
        return next(filter(None, map(row.get_cell, self.roles.get(role, ()))), "")


@dataclass(frozen=True)
class ColumnSample:
    """The non-empty cells of one column, in the first rows of a table."""

    index: int
    cells: list[str]

    def is_majority(self, predicate: Callable[[str], object]) -> bool:
        return 2 * sum(map(bool, map(predicate, self.cells))) > len(self.cells)

    @cached_property
    def has_prices(self) -> bool:
        return self.is_majority(looks_like_price) and not set(self.cells) <= {"0", "1"}

    @cached_property
    def has_text(self) -> bool:
        return not self.has_prices and self.is_majority(_is_text) and not self.has_flags

    @cached_property
    def has_flags(self) -> bool:
        return self.is_majority(
            lambda cell: look_up_keyword("availability", cell) or look_up_keyword("answers", cell)
        )

    @property
    def has_stock_status(self) -> bool:
        """Whether most cells are like "In stock" or "Sold out"."""
        return self.is_majority(
            lambda cell: not cell.isdigit() and look_up_keyword("availability", cell)
        )

    @property
    def is_latin(self) -> bool:
        return self.is_majority(re.compile("[a-z]{2}", re.IGNORECASE).search)

    @property
    def distinct_count(self) -> int:
        return len(set(self.cells))

    @property
    def is_sequential(self) -> bool:
        """Whether most cells increase by 1, like row numbers."""
        numbers = [int(cell) for cell in self.cells if cell.isdecimal() and len(cell) < 10]
        increments = [after - before == 1 for before, after in pairwise(numbers)]
        return len(increments) > 1 and 3 * sum(increments) >= 2 * (len(self.cells) - 1)


def is_blank(cell: str) -> bool:
    return len(cell) < 15 and (
        not cell.strip("-–—_./?") or is_keyword(cell, "blank") or cell.lower() == CLEAR_MARKER
    )


def sample_columns(rows: Sequence[Row], width: int = 0) -> list[ColumnSample]:
    """Skips rows with a single cell, which are titles or section headings."""
    sample = [row for row in rows[:_SAMPLE_ROW_COUNT] if sum(map(bool, row.cells)) > 1]
    width = max([width, *(len(row.cells) for row in sample)])
    cells = ([row.get_cell(n) for row in sample] for n in range(width))
    return [
        ColumnSample(n, [cell for cell in column_cells if not is_blank(cell)])
        for n, column_cells in enumerate(cells)
    ]


def detect_layout(header: Row, rows: Sequence[Row], currency: str | None) -> ColumnLayout | None:
    """Returns None unless it finds both names and prices. `header` may have no cells."""
    columns = sample_columns(rows, len(header.cells))
    headings = [parse_heading(header.get_cell(column.index)) for column in columns]
    roles = _infer_roles_from_headings(columns, headings)
    unknown = [columns[index] for index in sorted(roles.get("", ()))]
    if "name" not in roles:
        roles = _infer_name_column(roles, unknown, header)
    if "name" not in roles:
        return None
    name, *others = roles["name"]
    candidates = _exclude_nutrients(unknown, header)
    loose_prices = [columns[index] for index in roles.get("loose price", ())]
    roles["loose price"] = [column.index for column in _exclude_nutrients(loose_prices, header)]
    prices = _find_labelled_price_columns(roles, headings, currency) or _infer_price_columns(
        candidates, name, header
    )
    if not prices:
        return None
    translations = _find_translation_columns(roles, headings)
    # A translation stands in only for a missing name, and not for an empty description.
    roles |= {role: [n for n in roles[role] if n not in translations.values()] for role in roles}
    unassigned = [columns[n] for n in [*roles.get("", ()), *roles.get("unused", ())]]
    roles |= {
        "name": [name, *(n for n in others if _is_translation(columns[n], headings[n]))],
        "category": roles.get("category", [])[:1],  # A further "Type" is no category.
        "variant": roles.get("variant")
        or [c.index for c in unassigned if c.is_majority(is_size)][:1],
        "available": roles.get("available", []) + [c.index for c in unknown if c.has_stock_status],
    }
    found = {role: indices for role, indices in roles.items() if indices}
    return ColumnLayout(
        found,
        _add_adjacent_price_columns(prices, columns, candidates, header),
        header,
        translations,
    )


def _find_translation_columns(roles: ColumnRoles, headings: list[Heading]) -> dict[str, int]:
    """Omits each role's primary column: the one whose heading has the best `language_rank`."""
    translations: dict[str, int] = {}
    for role in TRANSLATABLE_ROLES:
        for index in sorted(roles.get(role, ()), key=lambda n: headings[n].language_rank)[1:]:
            if language := headings[index].language:
                translations.setdefault(f"{role}:{language}", index)
    return translations


def _infer_roles_from_headings(columns: list[ColumnSample], headings: list[Heading]) -> ColumnRoles:
    is_export = any(heading.role == "option_of" for heading in headings)
    roles: ColumnRoles = {}
    for column in sorted(columns, key=lambda column: _rank_column(headings[column.index], column)):
        if _content_matches_role(role := headings[column.index].role, column) or is_export:
            roles.setdefault(role, []).append(column.index)
    return roles


def _infer_name_column(roles: ColumnRoles, unknown: list[ColumnSample], header: Row) -> ColumnRoles:
    """Returns `roles` with a name column, for a table where no heading identifies one."""
    text_columns = [column for column in unknown if column.has_text]
    if "description" in roles and not any(header.get_cell(column.index) for column in text_columns):
        # A point-of-sale export: Code, Description, Price.
        return roles | {"name": roles["description"], "description": []}
    return _infer_text_roles(text_columns) | roles if text_columns else roles


def _rank_column(heading: Heading, column: ColumnSample) -> tuple[bool, int, int, int]:
    return not column.cells, heading.penalty, heading.language_rank, heading.rank


def _content_matches_role(role: str, column: ColumnSample) -> bool:
    """Whether the cells of `column` suit `role`. "Item" may head codes, and "Hot" booleans."""
    if not column.cells:
        return True
    if role in ("name", "description"):
        return column.is_majority(_is_text) and not column.is_majority(looks_like_money)
    if role in ("size", "kind", "variant price", "loose price"):
        return column.has_prices
    if role in _FLAG_ROLES:
        return column.has_flags or column.is_majority(lambda cell: cell.lstrip("-").isdecimal())
    return role != "variant" or not column.is_majority(looks_like_money)


def _is_text(cell: str) -> bool:
    return sum(map(str.isalpha, cell[:40])) > sum(map(str.isdigit, cell[:40]))


def _is_translation(column: ColumnSample, heading: Heading) -> bool:
    return bool(heading.language_rank) or 4 * column.distinct_count > 3 * len(column.cells)


def _infer_text_roles(text_columns: list[ColumnSample]) -> ColumnRoles:
    """Names are mostly distinct, categories repeat, and descriptions follow names."""
    max_distinct_count = max(column.distinct_count for column in text_columns)
    name, *later = (
        column for column in text_columns if 5 * column.distinct_count > 4 * max_distinct_count
    )
    names = [name]
    if later and later[0].is_latin != name.is_latin:  # The same names in two scripts.
        names = [name, later[0]] if name.is_latin else [later[0], name]
    roles = {"name": [column.index for column in names]}
    for column in (column for column in text_columns if column not in names):
        if column.index < name.index or 2 * column.distinct_count <= len(column.cells):
            roles.setdefault("category", [column.index])
        elif mean(map(len, column.cells)) > mean(map(len, name.cells)):
            roles.setdefault("description", [column.index])
    return roles


def _exclude_nutrients(columns: list[ColumnSample], header: Row) -> list[ColumnSample]:
    """If `header` has several nutrients, keeps only the `columns` with a currency symbol."""
    nutrients = {
        index for index, cell in enumerate(header.cells) if contains_keyword(cell, "nutrients")
    }
    return [
        column
        for column in columns
        if any(map(has_currency_sign, (header.get_cell(column.index), *column.cells)))
        or (column.index not in nutrients and len(nutrients) < 2)
    ]


def has_currency_sign(cell: str) -> bool:
    return any(map(get_currencies_for_symbol, re.findall(r"[^\d\s.,/()-]+", cell.lower())))


def _find_labelled_price_columns(
    roles: ColumnRoles, headings: list[Heading], currency: str | None
) -> dict[int, str]:
    unsized = roles.get("price", [])
    usable = [
        n
        for n in unsized
        if not currency or matches_currency(headings[n].currency_symbol, currency)
    ] or unsized
    sized = roles.get("size") or ([] if unsized else roles.get("kind", []))
    sized = [*sized, *roles.get("variant price", [])[:1]]
    if not usable and not sized:
        usable = roles.get("loose price", [])
    return {n: headings[n].label for n in sorted([*usable[:1], *sized])}


def _add_adjacent_price_columns(
    prices: dict[int, str], columns: list[ColumnSample], unknown: list[ColumnSample], header: Row
) -> dict[int, str]:
    """Extends labelled `prices` with adjacent columns of prices, whatever their headings."""
    if not prices or not all(label and not label.isdigit() for label in prices.values()):
        return prices
    is_money = any(looks_like_money(cell) for n in prices for cell in columns[n].cells)
    with_heading = {
        column.index
        for column in unknown
        if header.get_cell(column.index) and column.has_prices and not column.is_sequential
        if not is_money or any(map(looks_like_money, column.cells))
    }
    while adjacent := {
        n for n in with_heading - prices.keys() if n - 1 in prices or n + 1 in prices
    }:
        prices = prices | {n: collapse_lines(header.get_cell(n)) for n in adjacent}
    return dict(sorted(prices.items()))


def _infer_price_columns(unknown: list[ColumnSample], name: int, header: Row) -> dict[int, str]:
    """Returns the only candidate column, or several adjacent ones that all contain money."""
    numbers = [column for column in unknown if column.has_prices and not column.is_sequential]
    money = [column.index for column in numbers if any(map(looks_like_money, column.cells))]
    unmarked = [column.index for column in numbers if column.index > name]
    found = money or unmarked
    are_adjacent = bool(money) and money[-1] - money[0] == len(money) - 1
    if len(found) == 1:
        return {found[0]: ""}
    return {n: collapse_lines(header.get_cell(n)) for n in found if are_adjacent}
