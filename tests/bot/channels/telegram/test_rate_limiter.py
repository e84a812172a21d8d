import pytest

from bot.channels.telegram.rate_limiter import RateLimiter


def simulate_send_times(chat_ids):
    limiter, now, times = RateLimiter(), 0.0, []
    for chat_id in chat_ids:
        while delay := limiter.try_acquire_slot(chat_id, now):
            now += delay + 1e-9
        times.append(now)
    return times


@pytest.mark.parametrize(
    ("chat_ids", "message_count", "seconds"),
    [([7] * 50, 3, 3), ([-7] * 70, 20, 60), (range(1, 200), 25, 1)],
    ids=["one chat", "one group", "everybody"],
)
def test_a_backlog_is_sent_just_below_the_rate_limit(chat_ids, message_count, seconds):
    times = simulate_send_times(chat_ids)
    windows = [end - start for start, end in zip(times, times[message_count:], strict=False)]
    assert seconds <= min(windows) <= max(windows) <= seconds * 1.2


def test_a_rate_limited_chat_does_not_delay_another():
    assert simulate_send_times([7, 7, 7, 8]) == [0, 0, 0, 0]
