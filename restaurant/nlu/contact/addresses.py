"""Recognises an address, in any country's form, and finds where it ends."""

import re
from collections.abc import Callable

from restaurant.nlu.contact.word_classes import has_uncommon_word, is_food_name, is_speech
from restaurant.text.matcher import Rule

MAX_ADDRESS_LENGTH = 200

_STREET_TYPE = Rule("contact_words.street_type")
_DIRECTION = Rule("contact_words.direction")
_NON_LATIN_LETTER = re.compile(r"(?![\0-\u024f])\w")


def could_be_address(text: str) -> bool:
    """Whether nothing rules `text` out. "Home" and "my place" tell a driver nothing."""
    is_long_enough = len(_split_words(text)) > 1 or _NON_LATIN_LETTER.search(text)
    is_readable = any(map(str.isalpha, text)) and len(text) <= MAX_ADDRESS_LENGTH
    if not (is_long_enough and is_readable) or "?" in text or is_speech(text.split(",")[0]):
        return False
    is_specific = re.search(r"\d|.[A-Z]", text) or has_uncommon_word(text)
    return bool(is_specific) or _has_street_type(text) or _DIRECTION.matches(text)


def is_address(text: str) -> bool:
    """Whether `text` also has evidence of an address: a street type, a postcode or its shape."""
    if not could_be_address(text):
        return False
    words, lines = _split_words(text), re.split("[,،、]", text)
    has_number = any(map(str.isdigit, text))
    has_name = any(map(_is_proper_noun, words[1:]))
    return bool(
        _has_street_type(text)
        or (Rule("contact_words.ambiguous_street_type").matches(text) and (has_number or has_name))
        or (Rule("addresses.postcode").matches(text) and len(words) > 2)
        or (has_number and (has_name or _NON_LATIN_LETTER.search(text)))
        or (has_number and Rule("addresses.suffixed_street").matches(text))
        or (len(lines) > 1 and all(map(_is_proper_noun, lines)))
    )


def remove_lead_in(text: str) -> str:
    lead_in = Rule("addresses.lead_in").match(text)
    return text[lead_in.end if lead_in else 0 :].strip(" .")


def trim_address(text: str, is_order: Callable[[str], bool]) -> str:
    """Returns `text` without what follows the address, as in "4 Elm Road, and a soup"."""
    end = 0
    for boundary in Rule("addresses.boundary").find_all(text):
        part = text[end : boundary.end]
        is_remark = is_speech(part) and not _DIRECTION.matches(part)
        may_order = Rule("addresses.order_start").match(part) and not _STREET_TYPE.matches(part)
        if end and (is_remark or (may_order and is_order(part))):
            break
        end = boundary.end
    return text[:end].strip(" ,.;")


def merge_restated_street(address: str, restated: str) -> str:
    """After "sorry, 12 High Street", keeps the town and postcode of 10 High Street."""
    if not (new := Rule("addresses.numbered_street").fullmatch(restated)):
        return restated
    name, _, street_type = new["street"].rpartition(" ")
    street = re.escape(new["street"])
    if name and _STREET_TYPE.matches(street_type):  # Either may be abbreviated: St for Street.
        street = rf"{re.escape(name)} {re.escape(street_type[0])}\w*"
    for old in Rule("addresses.premises").find_all(address):
        if same := re.compile(rf" {street}\b", re.IGNORECASE).match(address, old.end):
            start = old.start if new["flat"] else old.get_span("number")[0]
            return address[:start] + restated + address[same.end() :]
    return restated


def _split_words(text: str) -> list[str]:
    """Unlike the tokenizer, keeps case, and a postcode such as E1 in one piece."""
    return text.replace(",", " ").split()


def _has_street_type(text: str) -> bool:
    generic = Rule("addresses.generic_place").search(text)
    end = generic.start if generic and generic["noun"].islower() else len(text)
    return _STREET_TYPE.matches(text[:end])


def _is_proper_noun(text: str) -> bool:
    is_capitalized = text.replace("'", "").replace("’", "").istitle()
    return bool(is_capitalized or _NON_LATIN_LETTER.search(text)) and not is_food_name(text)
