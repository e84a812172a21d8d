"""The chat page's strings in every language, which are embedded in the page."""

import json

from babel import Locale

from restaurant.text.locale import DEFAULT_LOCALE, find_locale, list_languages


def serialize_page_strings() -> str:
    """Returns JSON that is safe inside a script element. A missing string is in English."""
    english = DEFAULT_LOCALE.read_data("chat_page")
    languages = {
        code: {
            "name": str(Locale.parse(code).language_name).capitalize(),
            "direction": Locale.parse(code).text_direction,
            "strings": english | find_locale(code).read_data("chat_page"),
        }
        for code in list_languages()
    }
    return json.dumps(languages, ensure_ascii=False).replace("<", "\\u003c")
