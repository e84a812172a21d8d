"""Validates a menu's translations, whose keys are FIELD:LANGUAGE, such as "name:ar"."""

from collections.abc import Collection, Mapping
from functools import cache

from babel import Locale, localedata

from restaurant.errors import UserFacingError
from restaurant.importing.normalization import collapse_lines, quote_text

DISH_TEXT_FIELDS = ("name", "description", "category")
# Among a file's explicit fields, it means that the omitted translations are deleted.
ALL_TRANSLATIONS = "all translations"


def find_language_code(text: str) -> str:
    """Returns the ISO 639 code for a code or an English name of a language, or ""."""
    return _load_language_codes().get(text.lower(), "")


def validate_translations(
    translations: Mapping[str, str], max_lengths: Mapping[str, int]
) -> dict[str, str]:
    """Returns the non-empty `translations`, cleaned. `max_lengths` has each allowed field."""
    cleaned = {}
    for key, text in sorted(translations.items()):
        field, _, language = key.partition(":")
        if field not in max_lengths or not language or find_language_code(language) != language:
            examples = ", ".join(f"{name}:ar" for name in max_lengths)
            raise UserFacingError(
                f"translations: {quote_text(key)} is not a field and a lower-case language code, "
                f"such as {examples}."
            )
        if len(text := collapse_lines(text)) > max_lengths[field]:
            raise UserFacingError(f"{key} can have at most {max_lengths[field]:,} characters.")
        if text:
            cleaned[key] = text
    return cleaned


def select_translations(translations: Mapping[str, str], fields: Collection[str]) -> dict[str, str]:
    return {key: text for key, text in translations.items() if key.partition(":")[0] in fields}


def format_translation_label(key: str) -> str:
    """Returns the heading of the spreadsheet column for `key`: "Name (ar)"."""
    field, _, language = key.partition(":")
    return f"{field.replace('_', ' ').capitalize()} ({language})"


@cache
def _load_language_codes() -> dict[str, str]:
    languages = Locale("en").languages
    codes = [
        code for code in localedata.locale_identifiers() if code.isalpha() and code in languages
    ]
    return {languages[code].lower(): code for code in codes} | {code: code for code in codes}
