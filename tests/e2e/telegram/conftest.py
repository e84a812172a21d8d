from dataclasses import replace

import pytest

from bot.channels.telegram import api_client as client
from bot.channels.telegram import channel, outbox_worker, rate_limiter, webhook
from bot.channels.telegram.channel import TelegramChannel
from restaurant.service.staff import linked_chats
from tests.e2e.telegram.fake_bot_api import TOKEN, FakeBotApi
from tests.e2e.telegram.helpers import KITCHEN_CHAT_ID, TelegramUser, is_idle, run_channel

SCALED_SECOND = 0.01  # Rate limits and retries run 100 times faster, in client and server.


@pytest.fixture
def api(monkeypatch):
    for name, limit in vars(rate_limiter).items():
        if isinstance(limit, rate_limiter.RateLimit):
            monkeypatch.setattr(
                rate_limiter, name, limit._replace(seconds=limit.seconds * SCALED_SECOND * 2)
            )
    monkeypatch.setattr(client, "MIN_BACKOFF_SECONDS", SCALED_SECOND)
    monkeypatch.setattr(outbox_worker, "POLL_INTERVAL_SECONDS", 0.05)
    monkeypatch.setattr(channel, "LEASE_RENEWAL_INTERVAL_SECONDS", 0.2)
    monkeypatch.setattr(webhook, "CHECK_INTERVAL_SECONDS", 0.05)
    api = FakeBotApi(SCALED_SECOND)
    yield api
    api.close()
    assert not api.violations


@pytest.fixture
def telegram_settings(settings, api):
    return replace(settings, telegram_token=TOKEN, telegram_api=api.url)


@pytest.fixture
def make_channel(application, dialogue, restaurant, telegram_settings):
    return lambda **changes: TelegramChannel(
        application, dialogue, replace(telegram_settings, **changes)
    )


@pytest.fixture
def polling(make_channel):
    with run_channel(make_channel()):
        yield


@pytest.fixture
def wait_until_idle(api, application):
    return lambda: api.wait_until(lambda: is_idle(api, application))


@pytest.fixture
def noor(api, polling, wait_until_idle):
    return TelegramUser(api, wait_until_idle=wait_until_idle)


@pytest.fixture
def link_code(application, restaurant):
    with application.begin_transaction() as unit:
        return linked_chats.create_link_code(unit, restaurant.id)


@pytest.fixture
def staff_user(api, polling, wait_until_idle, link_code):
    user = TelegramUser(api, KITCHEN_CHAT_ID, "Idris", wait_until_idle)
    user.send_text(f"/link {link_code}")
    return user
