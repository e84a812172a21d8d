import pytest

from restaurant.ordering.phone_numbers import normalize_phone_number


@pytest.mark.parametrize(
    ("text", "country", "expected"),
    [
        ("02079460123", "GB", "+44 20 7946 0123"),
        ("+82 10-1234-5678", "GB", "+82 10-1234-5678"),
        ("555 0100 123", "", "555 0100 123"),
        ("12345", "", ""),
        ("020 7946 0", "GB", ""),
        ("+44 77", "", ""),
        ("020 7946 012", "GB", ""),
        ("07400 12345", "GB", ""),
    ],
)
def test_a_phone_number_must_be_complete(text, country, expected):
    assert normalize_phone_number(text, country) == expected


@pytest.mark.parametrize(
    ("text", "currency", "is_accepted"),
    [
        ("020 7946 0123", "GBP", True),
        ("020 7946 012", "GBP", False),
        ("020 7946 01234", "GBP", False),
        ("1 202 555 0143", "USD", True),
        ("202 555 014", "USD", False),
        ("06 12 34 56 78", "EUR", True),
    ],
)
def test_the_currency_implies_a_country_for_local_numbers(text, currency, is_accepted):
    assert normalize_phone_number(text, "", currency) == (text if is_accepted else "")
