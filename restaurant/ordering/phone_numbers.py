"""Validates and normalises phone numbers."""

import re

import phonenumbers


def normalize_phone_number(text: str, country: str, currency: str = "") -> str:
    """Returns `text` in the international format, or "" if it is invalid in `country`.

    Without a `country`, a local number is kept as typed if it suits one that uses `currency`.
    """
    if not re.fullmatch(r"\+?[\d ().\-]+", text):
        return ""
    if not country and not text.startswith("+"):
        return text if _is_plausible_local_number(text, currency) else ""
    try:
        number = phonenumbers.parse(text, country or None)
    except phonenumbers.NumberParseException:
        return ""
    if not phonenumbers.is_valid_number(number):
        return ""
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL)


def _is_plausible_local_number(text: str, currency: str) -> bool:
    """Whether `text` is valid, or as long as a mobile number, in the currency's country."""
    digits = re.sub(r"\D", "", text)
    if not (example := _find_example_number(currency[:2])):
        return 7 <= len(digits) <= 15  # The euro, for one, has no single country.
    is_full_length = len(digits.lstrip("0")) == len(str(example.national_number))
    return is_full_length or bool(normalize_phone_number(text, currency[:2]))


def _find_example_number(country: str) -> phonenumbers.PhoneNumber | None:
    """An ISO 4217 currency code starts with the ISO 3166 code of its country, if it has one."""
    return phonenumbers.example_number_for_type(country, phonenumbers.PhoneNumberType.MOBILE)
