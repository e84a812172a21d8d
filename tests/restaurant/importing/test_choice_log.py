import gzip
from io import BytesIO

import pytest
from openpyxl import Workbook

from restaurant.errors import UserFacingError
from restaurant.importing import choice_log
from restaurant.importing.choice_log import read_log, read_queries

CANONICAL_CSV = (
    "user,food,meal,day\n7,Mujadara,lunch,0\n7,Fattoush,dinner,1200\n8,Mujadara,dinner,3\n"
)
COLUMNS = [[0, 0, 1], [0, 1, 0], [0, 1, 1], [0, 1200, 3]]


def get_days(*cells):
    text = "user,food,meal,day\n" + "".join(f'a,b,c,"{cell}"\n' for cell in cells)
    days = read_log(text.encode(), "log.csv").columns[3]
    return list(days - days[0])


def build_workbook_file(text):
    workbook, file = Workbook(), BytesIO()
    for line in text.splitlines():
        workbook.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    workbook.save(file)
    return file.getvalue()


FILE_VARIANTS = {
    "clean": CANONICAL_CSV.encode(),
    "gzip": gzip.compress(CANONICAL_CSV.encode()),
    "xlsx": build_workbook_file(CANONICAL_CSV),
    "unicode text": CANONICAL_CSV.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "semicolons": CANONICAL_CSV.replace(",", ";").replace("1200", "1.200").encode("utf-8-sig"),
    "title and gaps": f"March's orders\n\n{CANONICAL_CSV},,,\n\n".encode(),
    "other headings": CANONICAL_CSV.replace(
        "user,food,meal,day", "Customer ID,Dish,MEAL,Date"
    ).encode(),
    "untidy cells": CANONICAL_CSV.replace("8,Mujadara,dinner,3", "8,MUJADARA ,Dinner,3.0").encode(),
    "ids as floats": CANONICAL_CSV.replace("7,Fat", "7.0,Fat").encode(),
}


@pytest.mark.parametrize("form", FILE_VARIANTS)
def test_file_formats_parse_to_the_same_log(form):
    log = read_log(FILE_VARIANTS[form], "log")
    assert log.columns.tolist() == COLUMNS
    assert log.foods.labels == ["Mujadara", "Fattoush"]


def test_food_labels_keep_their_original_spelling():
    log = read_log(b"day,meal,food,user\n0,tea,Mint  tea ,a\n", "log.csv")
    assert log.foods.labels == ["Mint  tea "]


def test_incomplete_rows_are_skipped_and_counted():
    log = read_log(
        f"{CANONICAL_CSV}#REF!,Nan,lunch,2\nTotal,3\n8,Nan,lunch,2\n".encode(), "log.csv"
    )
    assert log.columns.shape == (4, 4)
    assert log.note == "Incomplete rows left out of log.csv: 2. Row 5 has no user."


def test_labels_ignore_full_width_digits_and_apostrophe_style():
    log = read_log("user,food,meal,day\n12,Mum's,tea,0\n１２,Mum’s,tea,１\n".encode(), "log.csv")
    assert log.columns.T.tolist() == [[0, 0, 0, 0], [0, 0, 0, 1]]


def test_days_may_be_dates():
    assert get_days("2026-02-27", "2026-03-01 19:30", "2 March 2026", "46084") == [0, 2, 3, 4]
    assert get_days("01/03/2026", "13/03/2026") == [0, 12]
    assert get_days("03/01/2026", "03/13/2026") == [0, 12]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"user,food,day\na,b,1\n", "needs a header row with the columns user, meal, food, day"),
        (b"user,food,meal,day\n", "no choices"),
        (b"user,food,meal,day\na, ,c,0\n", "Row 2 has no food"),
        (CANONICAL_CSV.replace("1200", "soon").encode(), "“soon” is not a date"),
        (CANONICAL_CSV.replace("1200", "2.5").encode(), "whole number or a date"),
        (CANONICAL_CSV.replace("1200", "03/04/2026").encode(), "the day or the month"),
        (FILE_VARIANTS["gzip"][:-12], "damaged or incomplete"),
        ((CANONICAL_CSV + "".join(f"a,b,{n},0\n" for n in range(30))).encode(), "32 meals"),
    ],
)
def test_invalid_log_raises_with_the_cause(data, cause):
    with pytest.raises(UserFacingError, match=cause):
        read_log(data, "log.csv")


def test_the_size_limit_applies_after_decompression(monkeypatch):
    monkeypatch.setattr(choice_log, "MAX_LOG_BYTES", 1_000_000)
    with pytest.raises(UserFacingError, match="limit of 1 MB"):
        read_log(gzip.compress(CANONICAL_CSV.encode() * 20_000), "log.csv.gz")


def test_query_requires_user_and_meal():
    assert read_queries(b"meal,user\nlunch,7\n,\n", "q.csv") == [("7", "lunch")]
    with pytest.raises(UserFacingError, match="row 2 has no meal"):
        read_queries(b"user,meal\n7,\n", "q.csv")
