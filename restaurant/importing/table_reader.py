"""Reads CSV and xlsx files into rows of text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from restaurant.errors import UserFacingError
from restaurant.importing.encodings import SAVE_AS_UNICODE, detect_encoding
from restaurant.importing.normalization import clean_text, normalize_text

MAX_FILE_BYTES = 30_000_000
MAX_ROWS = 500_000
MAX_LINES = 2_000_000  # Includes empty lines. About twice Excel's row limit.
MAX_COLUMNS = 200
MAX_ROW_LENGTH = 1_000_000

_SEPARATORS = "\t;|,"  # By precedence: commas also occur in prose and prices.
_ZIP_SIGNATURE = b"PK\x03\x04"
_UNSUPPORTED_SIGNATURES = {
    b"%PDF": "a PDF",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
}


class Row(NamedTuple):
    number: int  # As a spreadsheet program shows it.
    cells: tuple[str, ...]

    def get_cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str  # Empty for a CSV file.
    rows: list[Row]  # Without the empty ones.

    def format_location(self, row: Row) -> str:
        return f"{self.name}, row {row.number}" if self.name else f"Row {row.number}"


class Record(NamedTuple):
    source_location: str  # For messages: "Row 12".
    values: dict[str, str]


def check_file_size(data: bytes, filename: str, max_bytes: int = MAX_FILE_BYTES) -> None:
    if len(data) > max_bytes:
        raise UserFacingError(f"{filename} is over the limit of {max_bytes // 10**6} MB.")


def decode_text(data: bytes, filename: str) -> str:
    check_file_size(data, filename)
    with _guard_decoding(data, filename) as encoding:
        return data.decode(encoding).removeprefix("\ufeff")


def read_sheets(data: bytes, filename: str, max_rows: int = MAX_ROWS) -> list[Sheet]:
    """Returns the visible, non-empty sheets. The format is detected from `data`."""
    check_file_size(data, filename)
    limit_error = UserFacingError(f"{filename} is over the limit of {max_rows:,} rows.")
    if _exceeds_row_limit(data, filename, max_rows):
        raise limit_error
    sheets = []
    remaining = max_rows
    for name, numbered in _iter_sheets(data, filename):
        cleaned = (Row(number, tuple(map(clean_text, cells))) for number, cells in numbered)
        rows = list(islice((row for row in cleaned if any(row.cells)), remaining + 1))
        remaining -= len(rows)
        if remaining < 0:
            raise limit_error
        if rows:
            sheets.append(Sheet(name, rows))
    if not sheets:
        raise UserFacingError(f"{filename} is empty.")
    return sheets


def read_table(
    data: bytes, filename: str, columns: Mapping[str, Sequence[str]], required: Collection[str]
) -> list[Record]:
    """The rows under the header, on each sheet that has one.

    `columns` gives each field's possible headings, best first. Letter case, accents and
    punctuation do not count. A record has every field, empty where the file has no such column.
    An entry of `required` may have alternatives, as in "address or city".
    """
    sheets = ((sheet, iter(sheet.rows)) for sheet in read_sheets(data, filename))
    return [
        Record(
            sheet.format_location(row), {name: row.get_cell(found.get(name)) for name in columns}
        )
        for sheet, header, found, rows in _locate_headers(sheets, filename, columns, required)
        for row in rows
        if row.cells != header
    ]


def stream_table(
    data: bytes,
    filename: str,
    columns: Mapping[str, Sequence[str]],
    required: Collection[str],
    max_bytes: int,
) -> Iterator[tuple[int, list[str]]]:
    """Like `read_table`, for large files. Yields each row's number and uncleaned cells."""
    check_file_size(data, filename, max_bytes)
    sheets = _iter_sheets(data, filename)
    for _, header, found, rows in _locate_headers(sheets, filename, columns, required):
        indices = [found.get(name, MAX_COLUMNS) for name in columns]
        for number, cells in rows:
            if cells != header:
                yield number, [cells[index] if index < len(cells) else "" for index in indices]


def escape_formula(value: object) -> object:
    """Prefixes an apostrophe to text that a spreadsheet would evaluate as a formula."""
    is_formula = isinstance(value, str) and re.match(r"'*\s*[=+\-@]", value)
    return f"'{value}" if is_formula else value


def format_csv(rows: Iterable[Iterable[object]]) -> str:
    """Escapes formulas."""
    csv.writer(text := io.StringIO()).writerows(map(escape_formula, row) for row in rows)
    return text.getvalue()


@contextmanager
def _guard_decoding(data: bytes, filename: str) -> Iterator[str]:
    """Yields the encoding of `data`, and converts a decoding error to `UserFacingError`."""
    for signature, kind in _UNSUPPORTED_SIGNATURES.items():
        if data.startswith(signature):
            raise UserFacingError(f"{filename} is {kind}. Save it as plain xlsx or CSV.")
    try:
        yield detect_encoding(data, filename)
    except UnicodeDecodeError:
        raise UserFacingError(
            f"{filename} is not text in a known encoding. {SAVE_AS_UNICODE}"
        ) from None


def _exceeds_row_limit(data: bytes, filename: str, max_rows: int) -> bool:
    """Counts rows without storing them, since parsed rows need far more memory than `data`."""
    if data.startswith(_ZIP_SIGNATURE):
        from restaurant.importing.xlsx import count_row_values

        filled = count_row_values(data, filename, MAX_COLUMNS)
    else:
        line_breaks = max(data.count(b"\n"), data.count(b"\r"))
        if not max_rows <= line_breaks <= MAX_LINES:
            return line_breaks > MAX_LINES
        filled = (
            number for number, cells in _iter_csv_rows(data, filename) if "".join(cells).strip()
        )
    return any(True for _ in islice(filled, max_rows, None))


def _iter_sheets(
    data: bytes, filename: str
) -> Iterator[tuple[str, Iterator[tuple[int, Sequence[str]]]]]:
    if data.startswith(_ZIP_SIGNATURE):
        from restaurant.importing.xlsx import iter_workbook_rows  # openpyxl is slow to import.

        return iter_workbook_rows(data, filename, MAX_COLUMNS)
    return iter([("", _iter_csv_rows(data, filename))])


def _locate_headers[SheetKey, NumberedRow: tuple[int, Sequence[str]]](
    sheets: Iterable[tuple[SheetKey, Iterator[NumberedRow]]],
    filename: str,
    columns: Mapping[str, Sequence[str]],
    required: Collection[str],
) -> Iterator[tuple[SheetKey, Sequence[str], dict[str, int], Iterator[NumberedRow]]]:
    """Yields each sheet that has a header, with that header, its indices and the later rows."""
    headings = {
        name: [normalize_text(h) for h in (*known, name)] for name, known in columns.items()
    }
    has_header = False
    for sheet, rows in sheets:
        for _, header in islice(rows, 50):
            found = _find_column_indices(header, headings)
            if all(found.keys() & name.split(" or ") for name in required):
                has_header = True
                yield sheet, header, found, rows
                break
    if not has_header:
        raise UserFacingError(
            f"{filename} needs a header row with the columns {', '.join(required)}."
        )


def _find_column_indices(
    header: Sequence[str], headings: Mapping[str, Sequence[str]]
) -> dict[str, int]:
    cells = [normalize_text(cell) for cell in header]
    return {
        name: cells.index(heading)
        for name, known in headings.items()
        if (heading := next((heading for heading in known if heading in cells), None))
    }


def _iter_csv_rows(data: bytes, filename: str) -> Iterator[tuple[int, Sequence[str]]]:
    """Yields the number and cells of each non-empty row."""
    lines = _iter_lines(data, filename)
    first = list(islice(lines, 200))
    declared = re.fullmatch(r'"?sep=([\t;|,])"?\s*', first[0]) if first else None  # Excel's hint.
    if declared:
        del first[0]
    separator = declared[1] if declared else _detect_delimiter(first)
    number = length = 0
    row_lines: list[str] = []  # The lines of the row that is being read.

    def iter_limited_lines() -> Iterator[str]:
        """Enforces `MAX_ROW_LENGTH` before `csv.reader` allocates the row's cells."""
        nonlocal length
        for line in chain(first, lines):
            row_lines.append(line)
            if (length := length + len(line)) > MAX_ROW_LENGTH:
                is_wide = "".join(row_lines).count(separator) > MAX_COLUMNS
                limit = f"{MAX_COLUMNS} columns" if is_wide else f"{MAX_ROW_LENGTH:,} characters"
                raise UserFacingError(f"{filename}, row {number + 1} is over the limit of {limit}.")
            yield line

    reader = csv.reader(iter_limited_lines(), delimiter=separator, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            source_lines, row_lines, length = row_lines, [], 0
            if not any(cells):
                continue
            if len(cells) > MAX_COLUMNS and any(cells[MAX_COLUMNS:]):
                raise UserFacingError(
                    f"{filename}, row {number} is over the limit of {MAX_COLUMNS} columns."
                )
            if len(source_lines) > 1 and not _is_well_quoted(source_lines, separator):
                raise UserFacingError(
                    f'{filename}, row {number} opens a quote (") that is never closed.'
                )
            del cells[MAX_COLUMNS:]
            text = "".join(source_lines)
            may_be_escaped = "'" in text or "=" in text
            yield number, list(map(_unescape_formula, cells)) if may_be_escaped else cells
    except csv.Error as error:
        raise UserFacingError(f"{filename}, row {number + 1} cannot be read: {error}.") from None


def _iter_lines(data: bytes, filename: str) -> Iterator[str]:
    """Decodes lazily. A line longer than `MAX_ROW_LENGTH` is yielded in chunks."""
    with _guard_decoding(data, filename) as encoding:
        text = io.TextIOWrapper(io.BytesIO(data), encoding)
        line = text.readline(MAX_ROW_LENGTH + 2).removeprefix("\ufeff")
        while line:
            yield line.replace("\0", "")
            line = text.readline(MAX_ROW_LENGTH + 1)


def _detect_delimiter(lines: list[str]) -> str:
    """Returns the separator that splits the most `lines` into equal numbers of cells."""
    unquoted = re.sub(r'"[^"]*"', "", "".join(line[:5000] for line in lines))
    sample = re.sub(r"(?<=\d),(?=\d{1,2}\b)", "", unquoted).splitlines()

    def score_separator(separator: str) -> int:
        counts = Counter(line.count(separator) for line in sample if separator in line)
        return counts.total() + max(counts.values(), default=0)

    best = max(_SEPARATORS, key=score_separator)
    in_header = bool(sample) and "," in unquoted.splitlines()[0] and best not in sample[0]
    has_equal_comma_counts = len({line.count(",") for line in unquoted.splitlines()}) == 1
    return best if score_separator(best) and not (in_header and has_equal_comma_counts) else ","


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    """Detects an unclosed quote, which would silently merge the following rows."""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _unescape_formula(cell: str) -> str:
    if cell.startswith("'") and escape_formula(cell[1:]) == cell:
        return cell[1:]
    if cell.startswith('="') and cell.endswith('"'):  # Excel's notation for literal text.
        return cell[2:-1]
    return cell
