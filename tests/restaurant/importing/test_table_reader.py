import io
import zipfile

import openpyxl
import pytest

from restaurant.errors import UserFacingError
from restaurant.importing import table_reader, xlsx
from restaurant.importing.table_reader import format_csv, read_sheets, read_table
from tests.restaurant.importing.helpers import build_xlsx


def read_cells(data):
    return [row.cells for sheet in read_sheets(data, "file") for row in sheet.rows]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("line_ending", ["\n", "\r\n", "\r"])
def test_any_separator_and_line_ending_give_the_same_rows(separator, line_ending):
    rows = [("Name", "Price"), ("Leek Pie", "4.50"), ("Plum Tart", "3")]
    assert read_cells(line_ending.join(map(separator.join, rows)).encode()) == rows


def test_decimal_commas_are_not_detected_as_the_delimiter():
    assert read_cells(b"Suppe;4,50\nBrot, frisch;1,20") == [
        ("Suppe", "4,50"),
        ("Brot, frisch", "1,20"),
    ]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Chef’s Crème Brûlée £", "cp1252"),
        ("Käsespätzle", "cp1252"),
        ("Chef’s Pie", "cp1252"),
        ("Fish and chips £9 with mushy peas £1 and a pot of tea £2", "cp1252"),
        ("Tagliatelle al ragù della nonna con caffè e tiramisù 9 €", "cp1252"),
        ("Борщ со сметаной и чёрным хлебом", "cp1251"),
        ("きつねうどんと天ぷらの定食", "cp932"),
        ("🔥🔥🔥 Hot ★", "utf-8"),
        ("돌솥 비빔밥과 된장국", "cp949"),
        ("Jalapeño", "utf-16"),
        ("Jalapeño", "utf-8-sig"),
        ("Wings 🌶️👨‍🍳", "utf-8"),
    ],
)
def test_spreadsheet_encodings_are_decoded(name, encoding):
    assert read_cells(f"Name,Price\n{name},4\n".encode(encoding))[1] == (name, "4")
    assert read_cells(f"{name},4\n".encode(encoding)) == [(name, "4")]


def test_formula_result_is_rounded_by_its_number_format():
    workbook = openpyxl.Workbook()
    formats = ['#,##0.00\\ "€"', '"£"0.00', "[$$-409]#,##0.00", "#,##0.000", "General", "0.00"]
    for column, number_format in enumerate(formats, 1):
        workbook.active.cell(1, column, 2.4975).number_format = number_format
    workbook.save(file := io.BytesIO())
    assert read_cells(file.getvalue()) == [("2.5", "2.5", "2.5", "2.498", "2.4975", "2.4975")]


def test_a_table_is_found_under_its_title_by_any_of_its_headings():
    data = b"Our places\n\nTown,Lat.\nLeeds,53.8\n"
    columns = {"city": ["town"], "latitude": ["lat"], "note": []}
    assert read_table(data, "file", columns, ["city"]) == [
        ("Row 4", {"city": "Leeds", "latitude": "53.8", "note": ""})
    ]


def test_unclosed_quote_raises_with_its_row():
    with pytest.raises(UserFacingError, match="row 2 opens a quote"):
        read_cells(b'Name,Price\n"Big Pie,4\nTart,3\n')


def test_escaped_formulas_round_trip():
    row = ("=1+1", "+44", "-x", "@home", "'=quoted", "plain")
    written = format_csv([row])
    assert [cell[0] for cell in written.split(",")] == [*"'''''p"]
    assert read_cells(written.encode()) == [row]


def test_vertical_merges_are_repeated_and_hidden_sheets_skipped():
    rows = [("Pies", "Leek", 4.1 + 0.2), (None, "Plum", 3)]
    data = build_xlsx(merged=["A1:A2"], hidden=["Old"], Menu=rows, Old=[("x", 1)])
    assert read_cells(data) == [("Pies", "Leek", "4.3"), ("Pies", "Plum", "3")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"%PDF-1.7", "is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "old or password-protected"),
        (build_xlsx(Menu=[("a", 1)])[:-200], "is damaged"),
        (b"x," * 300, "200 columns"),
        (b"x" * (table_reader.MAX_FILE_BYTES + 1), "limit of 30 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_file_raises_with_the_cause(data, cause):
    with pytest.raises(UserFacingError, match=cause):
        read_cells(data)


def test_uncompressed_size_is_checked_before_parsing(monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_UNPACKED_BYTES", 1_000_000)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1_000_001)
    with pytest.raises(UserFacingError, match="unpacks to over 1 MB"):
        read_cells(file.getvalue())


def test_shared_strings_count_towards_the_size_limit_per_cell(monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_UNPACKED_BYTES", 1_000_000)
    with pytest.raises(UserFacingError, match="unpacks to over 1 MB"):
        read_cells(build_xlsx(merged=["A1:A50"], Menu=[("x" * 30_000, n) for n in range(50)]))


def test_exceeding_the_row_limit_raises():
    with pytest.raises(UserFacingError, match="limit of 3 rows"):
        read_sheets(b"a,1\n" * 4, "file", max_rows=3)
