from datetime import UTC, date, datetime

import pytest
from hypothesis import given, strategies

from restaurant.dialogue.checkout import DayPart, RequestedDay
from restaurant.nlu.contact.times import TIME_VALUE, find_time_answer, list_times
from restaurant.text.matcher import Rule

NOW = datetime(2027, 3, 5, 18, 0, tzinfo=UTC)
FRAGMENTS = (
    "at|in|on|tomorrow|31 feb|may 0|friday night|half|quarter to|0|7|24|99|7.30|7:30|pm|hours"
)


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("at 7:30pm", ["05 19:30", "06 19:30"]),
        ("at 8", ["05 20:00", "06 08:00", "06 20:00"]),
        ("for 2130", []),
        ("at 21.30", ["05 21:30", "06 21:30"]),
        ("tomorrow at 12pm", ["06 12:00"]),
        ("at 1am", ["06 01:00"]),
        ("saturday at 01:00", ["06 01:00"]),
        ("at half past eight", ["05 20:30", "06 08:30", "06 20:30"]),
        ("in 45 mins", ["05 18:45"]),
        ("in half an hour", ["05 18:30"]),
        ("in an hour and a half", ["05 19:30"]),
        ("in two and a half hours", ["05 20:30"]),
        ("in 1.5 hours", ["05 19:30"]),
        ("in 1 hour 15 minutes", ["05 19:15"]),
        ("the day after tomorrow at 7pm", ["07 19:00"]),
        ("next friday at 8pm", ["12 20:00"]),
        ("on 9 March at 8pm", ["09 20:00"]),
        ("at 12:30 on march 21st", ["21 00:30", "21 12:30"]),
        ("31 feb at 8pm", []),
        ("at 25:00", []),
    ],
)
def test_a_time_means_its_next_occurrences(phrase, expected):
    match = TIME_VALUE.fullmatch(phrase)
    assert [f"{each:%d %H:%M}" for each in (list_times(match, NOW) if match else [])] == expected


def test_an_agreed_morning_selects_the_half_of_the_day():
    morning = RequestedDay(date(2027, 3, 7), DayPart.MORNING)
    expected = [datetime(2027, 3, 7, 8, tzinfo=UTC)]
    assert list_times(TIME_VALUE.fullmatch("8"), NOW, morning) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("8ish", "8"), ("maybe 7.30?", "7.30"), ("right now", "now"), ("a fish", ""), ("2 soups", "")],
)
def test_an_answer_may_be_a_bare_time(text, expected):
    assert find_time_answer(text) == expected


@given(strategies.lists(strategies.sampled_from(FRAGMENTS.split("|")), max_size=6).map(" ".join))
def test_every_extracted_time_has_a_value(text):
    for phrase in Rule("times.time").find_all(text):
        times = list_times(TIME_VALUE.fullmatch(phrase.text), NOW)
        assert times == sorted(times)
