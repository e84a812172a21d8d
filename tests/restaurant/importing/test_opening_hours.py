from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from opening_hours import OpeningHours, State

from restaurant.errors import UserFacingError
from restaurant.importing.opening_hours import parse_opening_hours

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MINUTES_PER_DAY = 24 * 60
MINUTES_PER_WEEK = 7 * MINUTES_PER_DAY
MONDAY = datetime.fromisoformat("2027-03-01")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mon-Fri 11am-10pm", "Mo-Fr 11:00-22:00"),
        ("11am to 10pm daily, closed Mondays", "Tu-Su 11:00-22:00"),
        ("Mon closed, Tue–Sun 12-2:30pm & 5-11pm", "Tu-Su 12:00-14:30,17:00-23:00"),
        ("weekdays 9am-5, Sat noon-midnight", "Mo-Fr 09:00-17:00, Sa 12:00-24:00"),
        ("Monday: 11:00 AM – 9:00 PM\nTuesday: Closed", "Mo 11:00-21:00"),
        ("Fri-Mon 18:00-2:00", "Mo 18:00-02:00, Fr-Su 18:00-02:00"),
        ("daily 11-22, Sun 12-20", "Mo-Sa 11:00-22:00, Su 12:00-20:00"),
        ("Mo-Tu 11:00-14:00, Tu 18:00-22:00", "Mo 11:00-14:00, Tu 11:00-14:00,18:00-22:00"),
        ("Mo-Su 10:00-20:00; PH off; Dec 24 off", "Mo-Su 10:00-20:00; PH off; Dec 24 off"),
        ("10:00-20:00, closed on bank holidays", "Mo-Su 10:00-20:00; PH off"),
        ("open 24 hours", "24/7"),
    ],
)
def test_plain_hours_convert_idempotently_to_openstreetmap_syntax(text, expected):
    assert parse_opening_hours(text) == expected
    assert parse_opening_hours(expected) == expected


@pytest.mark.parametrize("text", ["9-5", "Mo-Fr 25:00-26:00", "Mo 10:75-14:00", "", "closed"])
def test_ambiguous_or_invalid_hours_raise(text):
    with pytest.raises(UserFacingError):
        parse_opening_hours(text)


@pytest.mark.parametrize(
    "closure",
    [
        ", closed Fri 1pm-2pm",
        " closed on Fridays from 1 to 2pm",
        ", closed between 1 and 2pm on Fridays",
        "; Fr 13:00-14:00 off",
        "\nFriday: closed 1-2pm",
        " except Fri 1pm-2pm",
        ", but not Fri 1-2pm",
        " (closed Fri 1-2pm for prayers)",
        " (Friday prayers 1-2pm)",
        " (closed 1-2pm for Jumu'ah)",
        ". Closed for Friday prayers (1-2pm).",
        ", closed Fri 1-2pm (Friday prayers)",
        ", with a break on Friday 1-2pm",
    ],
)
def test_a_break_is_subtracted_from_its_day(closure):
    expected = "Mo-Th 11:00-22:00, Fr 11:00-13:00,14:00-22:00, Sa-Su 11:00-22:00"
    assert parse_opening_hours(f"Mon-Sun 11am-10pm{closure}") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("every day but Monday, 11am-10pm", "Tu-Su 11:00-22:00"),
        ("daily (except Mon) 11am-10pm", "Tu-Su 11:00-22:00"),
        ("closed Mondays, open 11am-10pm", "Tu-Su 11:00-22:00"),
        ("closed Mon, Tue-Sun 11am-10pm", "Tu-Su 11:00-22:00"),
        ("11am-10pm, closed all day Mon, Tue", "We-Su 11:00-22:00"),
        ("Mon - closed\nTue - 11am-10pm", "Tu 11:00-22:00"),
        ("Fri 9-22, closed Fri 1-2pm, closed Mon", "Fr 09:00-13:00,14:00-22:00"),
        ("Mo-Su off; Fr 10:00-12:00", "Fr 10:00-12:00"),
        ("Mon 12-3pm\nMon 6-10pm", "Mo 12:00-15:00,18:00-22:00"),
        ("11am-10pm except Sun 12-8pm", "Mo-Sa 11:00-22:00, Su 12:00-20:00"),
        ("5-10pm except Sun 12-2pm", "Mo-Sa 17:00-22:00, Su 12:00-14:00"),
        ("Mo 9-22, Tu 9-22 (closed 3-5pm)", "Mo 09:00-22:00, Tu 09:00-15:00,17:00-22:00"),
        ("Sa-Su 9-22, closed 3-5pm except Sun", "Sa 09:00-15:00,17:00-22:00, Su 09:00-22:00"),
        ("Fri 6pm-3am (closed 12am-1am)", "Fr 18:00-24:00, Sa 01:00-03:00"),
        ("Fri 6pm-3am, closed Sat 1-2am", "Fr 18:00-01:00, Sa 02:00-03:00"),
        ("Mo-Su 11:00-22:00, Dec 25 off", "Mo-Su 11:00-22:00; Dec 25 off"),
        ("Apr-Oct Mo-Fr 10:00-20:00", "Apr-Oct Mo-Fr 10:00-20:00"),
    ],
)
def test_closures_and_exceptions_apply_to_the_days_they_name(text, expected):
    assert parse_opening_hours(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (":", "Mon-Fri 11am-10pm"),
        (";", "Mon-Fri 11am-10pm"),
        ("Mo-Fr", "cannot be read"),
        ("Dec 25 off", "no day open"),
        ("11am-10pm; Dec 24", "Dec 24"),
        ("11am-10pm; Dec 24 9:00-5:00", "Dec 24"),
        ("11am-10pm, closed Monday evenings", "evenings"),
        ("11am-10pm, not closed Mondays", "cannot be read"),
        ("11am-10pm, closed for Friday prayers", "start and end"),
        ("11am-10pm, closed Fri for prayers", "start and end"),
        ("11am-10pm, closed Fri 1am-2am", "outside the opening hours"),
        ("11am-10pm, closed Fri, 1-2pm", "which days"),
        ("Mon 9-22, Tue 9-21, closed 3-5pm", "which days"),
        ("11am-10pm except Sun 12-3pm", "a break or"),
        ("11am-10pm, closed Fri 1-2pm and Sat 3-4pm", "a break or"),
        ("11am-10pm, closed Mon except holidays", "which days"),
        ("11am-10pm, closed Mondays and Fri 1-2pm", "which days"),
        ("11am-10pm (1-2pm)", "overlap"),
    ],
)
def test_incomplete_or_ambiguous_hours_raise_with_the_cause(text, message):
    with pytest.raises(UserFacingError, match=message):
        parse_opening_hours(text)


def get_open_minutes(hours):
    """Minutes since Monday 00:00, as evaluated by the library that the shop uses."""
    intervals = OpeningHours(hours).intervals(MONDAY, MONDAY + timedelta(weeks=1))
    return {
        minute
        for start, end, state, _ in intervals
        if state == State.OPEN
        for minute in range(*((time - MONDAY) // timedelta(minutes=1) for time in (start, end)))
    }


def expand_spans(days, spans):
    return {
        (day * MINUTES_PER_DAY + minute) % MINUTES_PER_WEEK
        for day in days
        for span in spans
        for minute in range(*span)
    }


@st.composite
def generate_spans(draw):
    """One or two shifts between 06:00 and 04:00 the next day."""
    size = draw(st.sampled_from([2, 4]))
    times = sorted(draw(st.sets(st.integers(12, 47), min_size=size, max_size=size)))
    times[-1] += draw(st.integers(0, 9))
    return [(start * 30, end * 30) for start, end in zip(times[::2], times[1::2], strict=True)]


@st.composite
def generate_style(draw):
    """Functions that format days and spans."""
    name_length = draw(st.sampled_from([2, 3, None]))
    clock = draw(st.sampled_from(["%H:%M", "%I:%M%p", "%I.%M %p"]))
    dash = draw(st.sampled_from(["-", " – ", " to "]))
    conjunction = draw(st.sampled_from([", ", " and ", " & "]))

    def format_span(span):
        return dash.join((MONDAY + timedelta(minutes=time)).strftime(clock) for time in span)

    return (
        lambda days: conjunction.join(DAY_NAMES[day][:name_length] for day in days),
        lambda spans: conjunction.join(map(format_span, spans)),
    )


@given(
    st.permutations(range(7)),
    st.lists(st.tuples(st.integers(1, 2), generate_spans()), min_size=1, max_size=3),
    generate_style(),
    st.sampled_from([", ", "; ", "\n"]),
    st.sampled_from(["{days} {spans}", "{days}: {spans}", "open {days} from {spans}"]),
)
def test_generated_shifts_give_their_open_minutes(days, groups, style, separator, template):
    format_days, format_spans = style
    clauses, expected = [], set()
    for day_count, spans in groups:
        group, days = days[:day_count], days[day_count:]
        clauses.append(template.format(days=format_days(group), spans=format_spans(spans)))
        expected |= expand_spans(group, spans)
    text = separator.join([*clauses, f"{format_days(days)} closed"])
    assert get_open_minutes(parse_opening_hours(text)) == expected


@given(
    st.permutations(range(7)),
    generate_spans(),
    generate_style(),
    st.sampled_from(
        [
            "daily {spans}, closed {closed}, closed {day} {pause}",
            "{spans} except {closed} (closed {pause} on {day})",
            "every day except {closed} {spans}, but not {day} {pause}",
            "closed {closed}; Mo-Su {spans}; {day} {pause} off",
            "{spans} daily\n{closed}: closed\n{day} prayer break {pause}",
        ]
    ),
    st.data(),
)
def test_generated_closures_are_subtracted(days, spans, style, template, data):
    format_days, format_spans = style
    start = data.draw(st.sampled_from(range(*data.draw(st.sampled_from(spans)), 30)))
    break_span = (start % MINUTES_PER_DAY, start % MINUTES_PER_DAY + 20)
    break_day = (days[0] + start // MINUTES_PER_DAY) % 7
    text = template.format(
        spans=format_spans(spans),
        closed=format_days(days[-1:]),
        day=format_days([break_day]),
        pause=format_spans([break_span]),
    )
    expected = expand_spans(days[:-1], spans) - expand_spans([break_day], [break_span])
    assert get_open_minutes(parse_opening_hours(text)) == expected


FRAGMENTS = [*":,;()-", "Mon", "Fri-Sun", "daily", "PH", "closed", "except", "not", "prayers"]
FRAGMENTS += ["Jumuah", "11am-10pm", "1-2pm", "18:00-03:00", "24/7", "Dec 25 off", "open"]


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=7).map(" ".join))
def test_arbitrary_text_raises_or_converts_idempotently(text):
    try:
        hours = parse_opening_hours(text)
    except UserFacingError:
        return
    assert get_open_minutes(hours)
    assert get_open_minutes(parse_opening_hours(hours)) == get_open_minutes(hours)
    with pytest.raises(UserFacingError):
        parse_opening_hours(f"{text} sometimes")
