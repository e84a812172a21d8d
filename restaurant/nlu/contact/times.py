"""Resolves a time or a day as customers write it: "7pm", "tomorrow at 12:30", "in 45 minutes"."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from restaurant.dialogue.checkout import DayPart, ExactTime, RequestedDay, TimeValue
from restaurant.dialogue.context import DialogueContext
from restaurant.ordering.opening_hours import SchedulingIssue, find_scheduling_issue
from restaurant.text.matcher import Match, Rule
from restaurant.text.tokenizer import tokenize_text

TIME_VALUE = Rule("times.value")

# By capture name. German has `half_to`, and Arabic has thirds of an hour.
_MINUTE_OFFSETS = {
    "half_past": 30,
    "half_to": -30,
    "third_past": 20,
    "third_to": -20,
    "quarter_past": 15,
    "quarter_to": -15,
}
_NIGHT_END_HOUR = 6
_MAX_NIGHT_DELAY = timedelta(hours=4)


def find_time_answer(text: str) -> str:
    """Returns the time phrase in an answer to "what time?", where a bare "8" will do, or ""."""
    text = Rule("times.answer_filler").replace_all(text)
    if approximation := Rule("times.approximation").search(text):
        start, end = approximation.get_span("suffix")
        text = text[:start] + text[end:]
    text = text.strip(" ,?!-")
    return text if Rule("times.answer").fullmatch(text) else ""


def resolve_time(phrase: str, context: DialogueContext) -> TimeValue | None:
    """Prefers a time at which the shop takes orders. Returns None for "25:00" or "31 February"."""
    if not (match := TIME_VALUE.fullmatch(phrase)):
        return None
    if match["asap"]:
        return "asap"
    if not (match["delay"] or match["hour"] or match["noon"] or match["midnight"]):
        days = _list_days(match, context.today)
        return RequestedDay(days[0], _get_day_part(match)) if days else None
    shop, times = context.restaurant.shop, _rank_times(match, context)
    valid_times = [each for each in times if not find_scheduling_issue(shop, context.now, each)]
    valid_times.sort(key=lambda each: _is_improbable(each, context))
    return ExactTime((valid_times or times)[0]) if times else None


def _is_improbable(moment: datetime, context: DialogueContext) -> bool:
    """True for 02:00 as a reading of "at 2", unless it is only a few hours away."""
    is_night = context.restaurant.shop.convert_to_local_time(moment).hour < _NIGHT_END_HOUR
    return is_night and moment - context.now > _MAX_NIGHT_DELAY


def list_times(match: Match, now: datetime, agreed: RequestedDay | None = None) -> list[datetime]:
    """Returns what a match of `TIME_VALUE` can mean after the local time `now`, in UTC order."""
    if match["delay"]:
        durations = map(_count_minutes, Rule("times.duration").find_all(match["delay"]))
        minutes = sum(durations) or _parse_number(match["bare_minutes"])
        return [now.astimezone(UTC) + timedelta(minutes=minutes)]
    times = sorted(
        datetime.combine(day, clock, now.tzinfo).astimezone(UTC)
        for day in ([agreed.day] if agreed else _list_days(match, now.date()))
        for clock in _list_clock_times(match, agreed.part if agreed else _get_day_part(match))
    )
    return [each for each in times if each > now] or times[-1:]


def _rank_times(match: Match, context: DialogueContext) -> list[datetime]:
    """Likeliest first. A time without a day keeps the day that was already given."""
    shop, checkout = context.restaurant.shop, context.state.current_checkout
    now, previous = shop.convert_to_local_time(context.now), checkout.preferences.wanted_at
    if match["day"] or match["delay"]:
        return list_times(match, now)
    if checkout.requested_day:
        return list_times(match, now, checkout.requested_day)
    if not previous or find_scheduling_issue(shop, now, previous) == SchedulingIssue.TOO_FAR:
        return list_times(match, now)
    day = shop.get_local_date(previous)
    times = list_times(match, now, None if day == context.today else RequestedDay(day))
    return sorted(times, key=lambda each: abs(each - previous))


def _list_days(match: Match, today: date) -> list[date]:
    if match["day_of_month"]:
        month = next(number for number in range(1, 13) if match[f"month_{number}"])
        day = int(match["day_of_month"])
        with suppress(ValueError):
            return [date(today.year + ((month, day) < (today.month, today.day)), month, day)]
        return []
    if match["tomorrow"]:
        return [today + timedelta(2 if match["day_after"] else 1)]
    for weekday in range(7):
        if match[f"weekday_{weekday}"]:
            days_ahead = (weekday - today.weekday()) % 7
            return [today + timedelta(days_ahead or (7 if match["next"] else 0))]
    return [today] if match["today"] else [today, today + timedelta(1)]


def _list_clock_times(match: Match, part: DayPart | None) -> list[time]:
    if match["noon"] or match["midnight"]:
        return [time(12 if match["noon"] else 0)]
    if (hour := int(_parse_number(match["hour"]))) > 23:
        return []
    minutes = sum(offset for name, offset in _MINUTE_OFFSETS.items() if match[name])
    sign = -1 if match["before"] else 1
    minutes += sign * int(_parse_number(match["minute"] or match["offset"]))
    is_late = part in (DayPart.AFTERNOON, DayPart.EVENING) or (
        part is DayPart.NIGHT and 4 < hour < 12
    )
    if hour > 12 or (match["hour"].startswith("0") and not match["pm"]):
        hours = [hour]
    elif match["am"] or part is DayPart.MORNING:
        hours = [hour % 12]
    else:
        hours = [hour % 12 + 12] if match["pm"] or is_late else [hour % 12, hour % 12 + 12]
    return [time(*divmod((hour * 60 + minutes) % 1440, 60)) for hour in hours]


def _get_day_part(match: Match) -> DayPart | None:
    return next((part for part in DayPart if match[part]), None)


def _count_minutes(duration: Match) -> float:
    if duration["quarter"]:
        return 15
    count = _parse_number(duration["count"]) if duration["count"] else 1
    count = 0.5 if duration["half"] else count + (0.5 if duration["and_half"] else 0)
    return count if duration["minutes"] else count * 60


def _parse_number(text: str) -> float:
    return next((token.number or 0 for token in tokenize_text(text)), 0)
