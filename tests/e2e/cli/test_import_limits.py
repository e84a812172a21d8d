"""Imports oversized files through the real command, under a memory limit."""

import io
import resource
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from restaurant.errors import UserFacingError
from restaurant.importing import xlsx
from restaurant.importing.table_reader import read_sheets
from tests.restaurant.importing.helpers import build_xlsx

MEMORY_BYTES = 250 * 2**20
HEADER = b"name,price,latitude,longitude,dish,customer,date\n"
CELL = b"<c><v>1</v></c>"


def build_workbook(rows):
    """Returns a workbook written directly as XML, since openpyxl would take minutes."""
    namespace = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = b'<worksheet xmlns="%s"><sheetData>%s</sheetData></worksheet>' % (namespace, rows)
    frame, file = ZipFile(io.BytesIO(build_xlsx(Menu=[]))), io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in frame.namelist():
            archive.writestr(name, sheet if name.endswith("sheet1.xml") else frame.read(name))
    return file.getvalue()


FILES = {
    "short-rows.csv": lambda: HEADER + b"ab,1,2\n" * 4_000_000,
    "full-rows.csv": lambda: HEADER + (b"ab," * 17 + b"\n") * 510_000,
    "wide.csv": lambda: HEADER + b"ab," * 9_000_000,
    "wide-over-lines.csv": lambda: HEADER + (b"ab," * 30 + b'"\n",') * 300_000,
    "long.xlsx": lambda: build_workbook(b"<row>%s</row>" % (CELL * 8) * 510_000),
    "wide.xlsx": lambda: build_workbook(b"<row>%s</row>" % (CELL * 2_000_000)),
    "large.xlsx": lambda: build_workbook(b" " * 101_000_000),
    "deep.json": lambda: b'{"items":' + b"[" * 10**7 + b"]" * 10**7 + b"}",
    "many-deep.json": lambda: b'{"items":[%s1]}' % ((b"[" * 30 + b"]" * 30 + b",") * 400_000),
    "long.json": lambda: b'{"items":[%s{}]}' % (b"{}," * 9_000_000),
    "long-within.json": lambda: b'{"items":[{"aliases":[%s{}]}]}' % (b"{}," * 9_000_000),
    "long.geojson": lambda: b'{"features":[%s{}]}' % (b"{}," * 9_000_000),
}


def limit_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
@pytest.mark.parametrize(
    ("importer", "name", "limit"),
    [
        ("menu", "short-rows.csv", "limit of 25,000 rows"),
        ("menu", "wide.csv", "row 2 is over the limit of 200 columns"),
        ("menu", "long.xlsx", "limit of 25,000 rows"),
        ("menu", "wide.xlsx", "limit of 200 columns"),
        ("menu", "large.xlsx", "unpacks to over 100 MB"),
        ("menu", "deep.json", "limit of 20 levels"),
        ("menu", "many-deep.json", "limit of 20 levels"),
        ("menu", "long.json", "limit of 20,000 items"),
        ("menu", "long-within.json", "limit of 5,000,000 values"),
        ("places", "full-rows.csv", "limit of 500,000 rows"),
        ("places", "deep.json", "limit of 20 levels"),
        ("places", "long.geojson", "limit of 500,000 features"),
        ("history", "wide-over-lines.csv", "row 2 is over the limit of 200 columns"),
        ("history", "long.xlsx", "limit of 500,000 rows"),
    ],
)
def test_an_oversized_file_is_rejected_within_the_memory_limit(
    restaurant, tmp_path, importer, name, limit
):
    (tmp_path / name).write_bytes(FILES[name]())
    command = [Path(sys.executable).with_name("sufra"), importer, "import", tmp_path / name]
    result = subprocess.run(command, preexec_fn=limit_memory, capture_output=True, text=True)
    (tmp_path / name).unlink()
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: {name}")
    assert limit in result.stderr


@pytest.mark.parametrize(
    "data",
    [
        b'a,1\r\n\r\n , \r\n"b\r\nc",2\r\n,\r\nd,3\r\n',
        build_xlsx(hidden=["Old"], Menu=[("a", 1), (), ("", None), ("b", 2), (3,)], Old=[(1,)] * 9),
    ],
    ids=["csv", "xlsx"],
)
def test_only_visible_non_empty_rows_count(data):
    assert len(read_sheets(data, "file", max_rows=3)[0].rows) == 3
    with pytest.raises(UserFacingError, match="limit of 2 rows"):
        read_sheets(data, "file", max_rows=2)


def test_workbook_parsing_is_independent_of_chunk_boundaries(monkeypatch):
    data = build_xlsx(merged=["A1:A2"], Menu=[("Pies", "Leek", 4), (None, "Plum", 3)])
    for size in range(1, 40):
        monkeypatch.setattr(xlsx, "_CHUNK_BYTES", size)
        assert list(xlsx.count_row_values(data, "file", 200)) == [3, 2]
        assert read_sheets(data, "file")[0].rows[1].cells == ("Pies", "Plum", "3")
