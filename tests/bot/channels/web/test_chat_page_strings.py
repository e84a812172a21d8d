import re

import pytest

from restaurant.text.locale import DEFAULT_LOCALE, find_locale, list_languages


def get_placeholders(locale):
    return {
        key: re.findall(r"\{\w+\}", text) for key, text in locale.read_data("chat_page").items()
    }


@pytest.mark.parametrize("language", list_languages())
def test_every_language_has_every_string_and_placeholder(language):
    assert get_placeholders(find_locale(language)) == get_placeholders(DEFAULT_LOCALE)
