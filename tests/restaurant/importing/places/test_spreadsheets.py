import pytest

from restaurant.diet.halal_evidence import HalalStatus
from restaurant.errors import UserFacingError
from tests.restaurant.importing.helpers import read_places


def test_a_spreadsheet_is_read_in_common_dialects():
    [place] = read_places(
        "Our list\n\nRESTAURANT;Lat;Long;Halal status;Opening hours\n"
        "Fig Tree;33,9 S;18,4;Pork-free;11:00~22:00\n"
    )
    assert (place.location, place.hours) == ((-33.9, 18.4), "Mo-Su 11:00-22:00")
    assert place.evidence.standing == HalalStatus.PORK_FREE


@pytest.mark.parametrize("hours", ["ring first,", "11:00-22:00,some Mondays"])
def test_unreadable_hours_are_unknown(hours, clock):
    [place] = read_places(f"name,lat,lon,hours,days closed\nFig Tree,51,0,{hours}\n")
    assert place.is_open(clock()) is None


@pytest.mark.parametrize(
    ("cells", "hours"),
    [
        ("Mon-Fri 11am-10pm,", "Mo-Fr 11:00-22:00"),
        ("daily 5-11pm,Mondays", "Tu-Su 17:00-23:00"),
        ("Mo-Su 10:00-20:00; Dec 24 off,", "Mo-Su 10:00-20:00; Dec 24 off"),
    ],
)
def test_hours_use_the_same_parser_as_shop_settings(cells, hours):
    [place] = read_places(f"name,lat,lon,hours,days closed\nFig Tree,51,0,{cells}\n")
    assert place.hours == hours


@pytest.mark.parametrize(
    "dates", [("25/03/2026", "02/05/2026"), ("3/25/26", "5/2/26"), ("46106", "46144")]
)
def test_one_unambiguous_date_sets_the_date_format(dates):
    rows = "name,lat,lon,checked\nFig Tree,51,0,{}\nQuince,52,0,{}\n".format(*dates)
    assert [str(p.evidence.checked) for p in read_places(rows)] == ["2026-03-25", "2026-05-02"]


def test_an_ambiguous_date_is_not_guessed():
    with pytest.raises(UserFacingError, match="either of two dates"):
        read_places("name,lat,lon,expires\nFig Tree,51,0,02/05/2030\n")


@pytest.mark.parametrize("latitude", ["5.15E+01", "５１．５", "51.5° N"])
def test_degrees_are_read_in_any_cell_format(latitude):
    assert read_places(f"name,lat,lon\nFig Tree,{latitude},0\n")[0].location == (51.5, 0)


@pytest.mark.parametrize(
    ("cell", "expected"), [("Not served", False), ("N/A", None), ("Beer only", True)]
)
def test_the_alcohol_cell_is_read_with_its_negation(cell, expected):
    [place] = read_places(f"name,lat,lon,alcohol\nFig Tree,51,0,{cell}\n")
    assert place.evidence.alcohol_on_premises is expected


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("Not certified,,", HalalStatus.UNKNOWN),
        ("N/A,N/A,N/A", HalalStatus.UNKNOWN),
        ("FALSE,,", HalalStatus.NOT_HALAL),
        ("Y,not certified,-", HalalStatus.MUSLIM_FRIENDLY),
    ],
)
def test_a_negation_is_neither_a_halal_status_nor_a_certifier(cells, expected):
    [place] = read_places(f"name,lat,lon,halal,certifier,expires\nFig Tree,51,0,{cells}\n")
    assert (place.evidence.standing, place.evidence.certifier) == (expected, "")


@pytest.mark.parametrize("cells", ["yes,,not at lunch", "certified,not certified,no"])
def test_a_row_with_an_unclear_negation_is_rejected(cells):
    with pytest.raises(UserFacingError, match="Row 2"):
        read_places(f"name,lat,lon,halal,certifier,alcohol\nFig Tree,51,0,{cells}\n")


def test_one_column_may_hold_both_coordinates():
    rows = (
        'Guide\nName,Coordinates,Status\nFig,"(-33.8, 151.1)",Verified - Halal\nYam,1.5 2,Pending'
    )
    assert [(place.location, place.evidence.standing) for place in read_places(rows)] == [
        ((-33.8, 151.1), "muslim_friendly"),
        ((1.5, 2), "unknown"),
    ]
