import pytest

from bot.settings import Settings
from restaurant.errors import UserFacingError


def test_sites_are_read_as_a_browser_would_name_them(monkeypatch):
    monkeypatch.setenv("SUFRA_PUBLIC_URL", " https://Order.example:443/ ")
    monkeypatch.setenv("SUFRA_ALLOWED_ORIGINS", "https://a.example/, http://localhost:8080")

    assert Settings.from_environment().origins == {
        "https://order.example",
        "https://a.example",
        "http://localhost:8080",
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SUFRA_PUBLIC_URL", "order.example"),
        ("SUFRA_PUBLIC_URL", "https://a.example/order"),
        ("SUFRA_ALLOWED_ORIGINS", "https://a.example;script-src"),
        ("SUFRA_MESSAGE_DAYS", "a month"),
        ("SUFRA_MESSAGE_DAYS", "0"),
    ],
)
def test_a_bad_setting_is_refused_by_name(monkeypatch, name, value):
    monkeypatch.setenv(name, value)

    with pytest.raises(UserFacingError, match=name):
        Settings.from_environment()
