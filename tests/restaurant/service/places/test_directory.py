from contextlib import suppress

import pytest
from click.testing import CliRunner
from hypothesis import given, strategies

from bot.cli.main import main
from restaurant.diet.halal_evidence import HalalStatus
from restaurant.errors import UserFacingError
from restaurant.ordering.geography import Location
from restaurant.ordering.places import Area, PlaceQuery
from restaurant.service.places.directory import import_directory, read_directory
from restaurant.service.places.search import find_nearby_places
from restaurant.storage import place_ratings, places
from tests.restaurant.importing.helpers import read_places


def test_hours_use_the_time_zone_of_the_place(clock):
    rows = "name,lat,lon,hours\nLondon,51.5,0,18:00-22:00\nSeoul,37.5,127,18:00-22:00\n"
    assert [place.is_open(clock()) for place in read_places(rows)] == [True, False]


def test_the_swapped_coordinates_error_names_the_cause_and_the_option(tmp_path):
    file = tmp_path / "seoul.csv"
    file.write_text("name,lat,lng,class\nFig Tree,127.0,37.5,certified\n")
    rejected = CliRunner().invoke(main, ["places", "import", str(file)])
    assert rejected.exit_code == 1
    assert "--swap-coordinates" in rejected.output
    accepted = CliRunner().invoke(main, ["places", "import", str(file), "--swap-coordinates"])
    assert "mlat=37.50000&mlon=127.00000" in accepted.output


def test_a_bad_row_is_named_and_the_rest_imports():
    rows = b"name,lat,lon,halal\nFig Tree,51,0,yes\nQuince,north,0,yes\nMedlar,51,0,perhaps\n"
    directory = read_directory(rows, "file")
    assert [entry.place.name for entry in directory.entries] == ["Fig Tree"]
    assert [problem[:5] for problem in directory.problems] == ["Row 3", "Row 4"]


@pytest.mark.both_databases
def test_a_directory_is_replaced_batch_by_batch(application, monkeypatch):
    monkeypatch.setattr("restaurant.service.application.BATCH_SIZE", 2)
    for numbers in (range(7), range(4, 9)):
        rows = "name,lat,lon,halal\n" + "".join(f"Fig {n},53.{n:03},-2,yes\n" for n in numbers)
        import_directory(application, "guide", read_directory(rows.encode(), "guide"))
    with application.begin_read() as unit:
        found = places.find_places_near(unit.tx, Location(53, -2), 5, list(HalalStatus), "")
        assert [place.name for place in found] == [f"Fig {n}" for n in range(4, 9)]


def test_a_place_that_loses_its_evidence_is_no_longer_listed(application):
    for file, standing, listed in (("old", "certified", 1), ("new", "no", 0)):
        rows = f"name,lat,lon,halal\nFig Tree,-17,179.999,{standing}\n".encode()
        import_directory(application, file, read_directory(rows, file))
        with application.begin_read() as unit:
            over_the_date_line = Location(-17, -179.999)
            assert (
                len(
                    find_nearby_places(
                        unit, "test:a", Area("", over_the_date_line), PlaceQuery(), 5
                    )
                )
                == listed
            )


@given(strategies.sampled_from(["name,lat,lon\n", '{"features":[', ""]), strategies.text())
def test_any_file_is_read_or_rejected(start, text):
    with suppress(UserFacingError):
        assert all(place.location.is_valid for place in read_places(start + text))


def import_numbered_places(application, numbers):
    rows = "".join(f"Fig {n},53.{n:03},-2,yes,Ward {n}\n" for n in numbers)
    data = f"name,lat,lon,halal,district\n{rows}".encode()
    import_directory(application, "guide", read_directory(data, "guide"))


def get_visible_numbers(application):
    with application.begin_read() as unit:
        found = places.find_places_near(unit.tx, Location(53, -2), 5, list(HalalStatus), "")
        numbers = [int(place.name.removeprefix("Fig ")) for place in found]
        areas = places.find_areas(unit.tx, [f"ward {n}" for n in range(10)])
    assert areas.keys() == {f"ward {n}" for n in numbers}
    return numbers


@pytest.mark.both_databases
@pytest.mark.parametrize("step", ["upsert_places", "add_areas", "delete_rows"])
def test_an_interrupted_import_leaves_one_whole_directory(application, monkeypatch, step):
    monkeypatch.setattr("restaurant.service.application.BATCH_SIZE", 2)
    import_numbered_places(application, range(5))
    with application.begin_transaction() as unit:
        *_, rated = places.find_places_near(unit.tx, Location(53, -2), 5, list(HalalStatus), "")
        place_ratings.save_rating(unit.tx, "test:a", rated.id, 5)
    original, calls = getattr(places, step), []

    def interrupt_second_batch(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise KeyboardInterrupt
        original(*arguments)

    monkeypatch.setattr(places, step, interrupt_second_batch)
    with pytest.raises(KeyboardInterrupt):
        import_numbered_places(application, range(3, 9))
    expected = range(3, 9) if step == "delete_rows" else range(5)
    assert get_visible_numbers(application) == list(expected)

    import_numbered_places(application, range(4, 7))
    assert get_visible_numbers(application) == [4, 5, 6]
    with application.begin_read() as unit:
        [rating] = place_ratings.list_customer_ratings(unit.tx, "test:a")
        assert (places.find_place(unit.tx, rating.place_id), rating.rating) == (rated, 5)
        assert len(unit.tx.execute(places.places.select()).all()) == 3


def test_the_newer_of_two_overlapping_imports_wins(application, monkeypatch):
    monkeypatch.setattr("restaurant.service.application.BATCH_SIZE", 2)

    def import_between_batches(_seconds):
        import_numbered_places(application, [7, 8])

    monkeypatch.setattr("time.sleep", import_between_batches)
    with pytest.raises(UserFacingError, match="newer import"):
        import_numbered_places(application, range(5))
    assert get_visible_numbers(application) == [7, 8]


def test_the_standing_of_a_file_never_overrides_that_of_a_row():
    labels = ["", "Unverified", "yes", "no", "not certified", "Pending review", "pork free"]
    rows = "name,city,halal\n" + "".join(f"Fig,Leeds,{label}\n" for label in labels)
    evidence = [p.evidence for p in read_places(rows, standing="certified", certifier="A Board")]
    assert [(each.standing, each.certifier) for each in evidence] == [
        *[("certified", "A Board")] * 3,
        *[("not_halal", ""), ("unknown", ""), ("unknown", ""), ("pork_free", "")],
    ]
    with pytest.raises(UserFacingError, match="certifier's name"):
        read_places(rows, standing="certified")
