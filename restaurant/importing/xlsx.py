"""Streams xlsx workbooks as text, and writes them."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from itertools import chain
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries

from restaurant.errors import UserFacingError

MAX_UNPACKED_BYTES = 100_000_000
_MAX_ROW_NUMBER, _MAX_COLUMN_NUMBER = 1_048_576, 16_384  # Excel's own limits.
_CHUNK_BYTES, _MAX_TAG_LENGTH = 2**20, 200
# The first letter of each <row>, cell <c>, value <v> that is not empty, and inline string <is>.
_STRUCTURE_PATTERN = re.compile(rb"<(?:\w+:)?(r(?=ow[\s>])|c(?=[\s>/])|v(?=>[^<]| xml:)|i(?=s>))")
_MERGED_RANGE_PATTERN = re.compile(rb'mergeCell\s+ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_MONEY_FORMAT_PATTERN = re.compile(r'(?=.*(?:[$£€₹¥"]|#,##)).*?(?P<places>0\.00+)(?![%0E]).*')

NumberedRows = Iterator[tuple[int, Sequence[str]]]
_Merges = dict[int, list[tuple[int, int]]]  # By first row: the column, and the last row.


def count_row_values(data: bytes, filename: str, width: int) -> Iterator[int]:
    """Yields the value count of each non-empty visible row, without parsing the values."""
    with _translate_parse_errors(filename):
        reader = _open_workbook(data, filename)
        for path in _get_visible_sheets(reader).values():
            for row in _iter_row_structures(reader.archive, path):
                values = row.count(b"v") + row.count(b"i")
                if values > width or row.count(b"c") > _MAX_COLUMN_NUMBER:
                    raise UserFacingError(f"{filename} is over the limit of {width} columns.")
                if values:
                    yield values


def iter_workbook_rows(
    data: bytes, filename: str, width: int
) -> Iterator[tuple[str, NumberedRows]]:
    """Yields each visible sheet's name and rows, truncated to `width` columns."""
    with _translate_parse_errors(filename):
        reader = _open_workbook(data, filename)
        paths = _get_visible_sheets(reader)
        merges = {name: _find_vertical_merges(reader.archive, path) for name, path in paths.items()}
        reader.read()
    remaining = MAX_UNPACKED_BYTES

    def limit_total_length(rows: NumberedRows) -> NumberedRows:
        """Shared strings let the cells' total length far exceed the uncompressed file size."""
        nonlocal remaining
        for number, cells in rows:
            if (remaining := remaining - sum(map(len, cells))) < 0:
                raise _create_size_error(filename)
            yield number, cells

    for sheet in reader.wb.worksheets:
        if sheet.title in merges:
            rows = _iter_rows(sheet, merges[sheet.title], filename, width)
            yield sheet.title, limit_total_length(rows)


def build_workbook(title: str, rows: Sequence[Sequence[object]]) -> bytes:
    """Writes one sheet with `rows[0]` as its header. Text is never stored as a formula."""
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet(title)
    sheet.freeze_panes = "C2"
    for number, column in enumerate(zip(*rows, strict=True), 1):
        max_length = max(len(str(value or "")) for value in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(max_length + 3, 45)

    def create_cell(value: Any, *, bold: bool = False) -> Any:
        if not isinstance(value, str) or not value:
            return None if value == "" else value
        written = WriteOnlyCell(sheet, value)
        written.data_type = "s"
        if bold:
            written.font = Font(bold=True)
        return written

    for number, row in enumerate(rows):
        sheet.append([create_cell(value, bold=not number) for value in row])
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def _create_size_error(filename: str) -> UserFacingError:
    return UserFacingError(
        f"{filename} unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB, the limit."
    )


def _open_workbook(data: bytes, filename: str) -> Any:
    """Reads only the list of sheets. `load_workbook` would also load all shared strings."""
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    if sum(member.file_size for member in reader.archive.infolist()) > MAX_UNPACKED_BYTES:
        raise _create_size_error(filename)
    reader.read_manifest()
    reader.read_workbook()
    return reader


def _get_visible_sheets(reader: Any) -> dict[str, str]:
    """Maps each visible sheet's name to its path in the archive."""
    return {
        sheet.name: link.target
        for sheet, link in reader.parser.find_sheets()
        if sheet.state == "visible" and link.target in reader.valid_files
    }


def _scan_archive_member(
    archive: ZipFile, path: str, tag: re.Pattern[bytes]
) -> Iterator[list[bytes]]:
    """Yields the matches of `tag` in each chunk. Chunks are split at the start of a tag."""
    with archive.open(path) as source:
        rest = b""
        while chunk := source.read(_CHUNK_BYTES):
            chunk = rest + chunk
            split_index = chunk.rfind(b"<", -_MAX_TAG_LENGTH)
            chunk, rest = (
                (chunk[:split_index], chunk[split_index:]) if split_index >= 0 else (chunk, b"")
            )
            yield tag.findall(chunk)


def _iter_row_structures(archive: ZipFile, path: str) -> Iterator[bytes]:
    """Yields a letter for each cell and value of each row. Stops after an oversized row."""
    unfinished = b""
    for letters in _scan_archive_member(archive, path, _STRUCTURE_PATTERN):
        *rows, unfinished = (unfinished + b"".join(letters)).split(b"r")
        yield from rows
        if len(unfinished) > 3 * _MAX_COLUMN_NUMBER:
            break
    yield unfinished


def _iter_rows(sheet: Any, merged_until: _Merges, filename: str, width: int) -> NumberedRows:
    """Repeats the value of a vertically merged cell in every row that it spans."""
    with _translate_parse_errors(filename):
        sheet.reset_dimensions()  # Some programs record the size wrongly.
        merged_cells: dict[int, tuple[int, str]] = {}
        for number, row in enumerate(sheet.iter_rows(), 1):
            if number > _MAX_ROW_NUMBER:
                raise ValueError("more rows than a workbook can have")
            cells = [_format_cell(cell) for cell in row[:width]]
            if not any(cells):
                continue
            merged_cells = {
                column: merge for column, merge in merged_cells.items() if merge[0] >= number
            }
            for column, (_, value) in merged_cells.items():
                cells += [""] * (column + 1 - len(cells))
                cells[column] = value
            for column, last in merged_until.get(number, ()):
                if column < len(cells):
                    merged_cells[column] = last, cells[column]
            yield number, cells


def _find_vertical_merges(archive: ZipFile, path: str) -> _Merges:
    """Scans the XML, because openpyxl's streaming reader omits merged ranges."""
    merges: _Merges = {}
    for reference in chain.from_iterable(
        _scan_archive_member(archive, path, _MERGED_RANGE_PATTERN)
    ):
        column, first, _, last = range_boundaries(reference.decode())
        if column and first and last and last > first:
            merges.setdefault(first, []).append((column - 1, last))
    return merges


def _format_cell(cell: Any) -> str:
    value = cell.value
    if type(value) in (int, float) and cell.number_format.endswith("%"):
        return f"{value * 100:.10g}%"
    if isinstance(value, float):
        # A price that a formula works out is the one that is shown.
        if abs(value) < 1e12 and (money := _MONEY_FORMAT_PATTERN.fullmatch(cell.number_format)):
            rounded = Decimal(f"{value:.15g}").quantize(Decimal(money["places"]), ROUND_HALF_UP)
            return f"{float(rounded):.15g}"
        return f"{value:.15g}"  # As Excel shows it, so that 4.1 + 0.2 is 4.3.
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)


@contextmanager
def _translate_parse_errors(filename: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which are not read.
            yield
    except UserFacingError:
        raise
    except Exception:  # A damaged file surfaces as almost any error of zlib, XML or openpyxl.
        raise UserFacingError(
            f"{filename} is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV."
        ) from None
