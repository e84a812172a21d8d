"""Finds the tables on a sheet, which may follow a title or be stacked or adjacent."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress, count, pairwise

from restaurant.importing.column_detection import ColumnLayout, detect_layout, sample_columns
from restaurant.importing.header_parser import parse_heading
from restaurant.importing.price_parser import looks_like_money, looks_like_price
from restaurant.importing.table_reader import Row, Sheet

_MAX_TITLE_ROWS = 50
_EMPTY_HEADER = Row(0, ())
_PRICED_LINE_PATTERN = re.compile(
    r"(.{2,200}?)(?: ?[.…_]{2,} ?| [-–—] |: | )((?:[^\w\s]|Rs\.?)? ?[\d.,]+ ?€?)"
)


@dataclass(frozen=True)
class Table:
    layout: ColumnLayout
    rows: list[Row]
    section: str = ""  # A heading in the header row or directly above it.


@dataclass(frozen=True)
class Block:
    """The tables in one range of a sheet's columns, from top to bottom."""

    sheet: Sheet
    tables: list[Table]


def find_blocks(sheet: Sheet, currency: str | None) -> list[Block]:
    column_ranges = _split_column_ranges(_split_price_column(_drop_separator_rows(sheet.rows)))
    blocks = (
        Block(sheet, list(_iter_tables(s, currency, len(column_ranges) > 1))) for s in column_ranges
    )
    return [block for block in blocks if block.tables]


def _drop_separator_rows(rows: list[Row]) -> list[Row]:
    """Drops rules such as "-----", and repeated markers with one letter in each cell."""
    counts = Counter(row.cells for row in rows)

    def is_separator(row: Row) -> bool:
        text = "".join(row.cells)
        is_marker = counts[row.cells] > 1 and max(map(len, row.cells)) == 1
        is_rule = not any(map(str.isalnum, text))
        return (is_marker or is_rule) and not re.search(r"\d", text) and not _is_header(row)

    return [row for row in rows if not is_separator(row)]


def _split_price_column(rows: list[Row]) -> list[Row]:
    """Splits a single column of lines like "Soup ..... 4.50" into names and prices."""
    if any(sum(map(bool, row.cells)) > 1 for row in rows):
        return rows
    lines = [(row.number, "".join(row.cells)) for row in rows]
    found = [_PRICED_LINE_PATTERN.fullmatch(line) for _, line in lines]
    priced = [m if m and looks_like_money(m[2]) else None for m in found]  # Not "Set Meal 2".
    return [
        Row(number, match.groups() if match else (line,))
        for (number, line), match in zip(lines, priced, strict=True)
    ]


def _split_column_ranges(rows: list[Row]) -> list[list[Row]]:
    starts = _find_block_starts(rows)
    if not starts:
        return [rows]
    boundaries = pairwise([0, *starts, max(len(row.cells) for row in rows)])
    ranges = (
        [Row(row.number, row.cells[left:right]) for row in rows] for left, right in boundaries
    )
    return [[row for row in column_range if any(row.cells)] for column_range in ranges]


def _find_block_starts(rows: list[Row]) -> list[int]:
    """Returns the first column index of each further block of names and prices."""
    header = next((row for row in rows[:_MAX_TITLE_ROWS] if _is_header(row)), _EMPTY_HEADER)
    columns = sample_columns([row for row in rows if row.number > header.number], len(header.cells))
    roles = [parse_heading(header.get_cell(column.index)).role for column in columns]
    if "name" in roles:
        name = header.cells[roles.index("name")]
        repeats = [n for n, cell in enumerate(header.cells) if cell == name]
        is_price = [role in ("price", "size", "loose price") for role in roles]
        if not all(any(is_price[a:b]) for a, b in pairwise([*repeats, len(roles)])):
            return []
        offset = repeats[0] - next(n for n, cell in enumerate(header.cells) if cell)
        return [n - offset for n in repeats[1:]]
    shape = "".join(
        "w" if c.has_text else "p" if c.has_prices and not c.is_sequential else " " for c in columns
    )
    blocks = list(re.finditer(r"w[w ]*p+", shape))
    return [block.end() for block in blocks[:-1]]


def _is_header(row: Row, *, exactly: bool = False) -> bool:
    """With `exactly`, partial matches are ignored, so "Lobster, Market price" is no header."""
    cells = [cell for cell in row.cells if cell]
    if len(cells) < 2 or any(looks_like_price(cell) and "%" not in cell for cell in cells):
        return False
    headings = [parse_heading(cell) for cell in cells]
    roles = [heading.role for heading in headings if heading.is_exact or not exactly]
    sizes = sum(heading.role in ("size", "kind") for heading in headings)
    has_name = "name" in roles and len(set(roles) - {""}) > 1
    return (
        "price" in roles
        or "variant price" in roles
        or sizes > 1
        or (has_name and (not exactly or "loose price" in roles))
    )


def _iter_tables(rows: list[Row], currency: str | None, is_one_of_several: bool) -> Iterator[Table]:
    header_indices = _find_header_indices(rows)
    above = rows[: header_indices[0]] if header_indices else rows
    has_name_column = bool(header_indices) and _has_name_column(rows[header_indices[0]])
    layout = None
    if not has_name_column and (layout := detect_layout(_EMPTY_HEADER, above, currency)):
        yield Table(layout, _drop_title_rows(above, layout))
    for top, end in pairwise([*header_indices, len(rows)]):
        header, body = rows[top], rows[top + 1 : end]
        layout = _infer_layout(header, body, layout, currency)
        if layout is None:
            continue
        name_heading = header.get_cell(layout.get_column_index("name"))
        # Beside a lone "Price", an unknown word is more likely "Name" in some other language.
        is_section = len(header_indices) > 1 or top > 0 or len(layout.prices) > 1
        section = name_heading if is_section and not parse_heading(name_heading).role else ""
        if (
            top == header_indices[0]
            and above
            and (is_one_of_several or _has_repeated_titles(rows, header_indices))
        ):
            section = section or get_single_cell(above[-1])
        yield Table(layout, body, section)


def _find_header_indices(rows: list[Row]) -> list[int]:
    """Returns the indices of the header rows. Rows above the name heading are titles."""
    candidates = [n for n, row in enumerate(rows[:_MAX_TITLE_ROWS]) if _is_header(row)]
    first_dish = next(
        (n for n, row in enumerate(rows) if any(map(looks_like_money, row.cells))), len(rows)
    )
    named = [n for n in candidates if _has_name_column(rows[n])]
    leading = [n for n in named if n < first_dish] or named
    first = max(leading, key=lambda n: _count_known_headings(rows[n]), default=None)
    if first is None:
        first = next((n for n in candidates if n < first_dish), None)
    top = () if first is None else rows[first].cells
    return [
        n
        for n in range(first or 0, len(rows))
        if rows[n].cells == top or _is_header(rows[n], exactly=True)
    ]


def _count_known_headings(header: Row) -> int:
    return sum(bool(parse_heading(cell).role) for cell in header.cells)


def _has_name_column(header: Row) -> bool:
    return any(parse_heading(cell).role == "name" for cell in header.cells)


def _has_repeated_titles(rows: list[Row], header_indices: Sequence[int]) -> bool:
    """Whether a later header follows a single-cell row, which makes such rows sections."""
    return any(get_single_cell(rows[top - 1]) for top in header_indices[1:])


def _infer_layout(
    header: Row, body: list[Row], above: ColumnLayout | None, currency: str | None
) -> ColumnLayout | None:
    """A `header` with only sizes replaces the price columns of the layout `above`."""
    if above is None or _has_name_column(header):
        return detect_layout(header, body, currency)
    headings = enumerate(map(parse_heading, header.cells))
    prices = {
        n: heading.label
        for n, heading in headings
        if heading.role in ("price", "size", "kind") and n != above.get_column_index("name")
    }
    roles = {
        role: kept
        for role, indices in above.roles.items()
        if (kept := [n for n in indices if n not in prices])
    }
    return replace(above, roles=roles, prices=prices or above.prices)


def _drop_title_rows(rows: list[Row], layout: ColumnLayout) -> list[Row]:
    """Drops the rows above the first dish, except a section heading directly above it."""
    is_priced = (any(looks_like_price(row.get_cell(c)) for c in layout.prices) for row in rows)
    first = next(compress(count(), is_priced), 0)
    has_sections = any(map(get_single_cell, rows[first:]))
    return rows[first - (first > 0 and has_sections and bool(get_single_cell(rows[first - 1]))) :]


def get_single_cell(row: Row) -> str:
    """Returns the text of `row` if it has only one distinct non-empty cell, or else ""."""
    texts = set(row.cells) - {""}
    return texts.pop() if len(texts) == 1 else ""
