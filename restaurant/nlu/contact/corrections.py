"""Corrections to a part of a name or an address: "number 12, not 10", "the postcode is E1 7QX"."""

import re
from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from restaurant.nlu.contact.word_classes import is_filler
from restaurant.text.matcher import Match, Rule

_LABEL = Rule("corrections.label")
_MAX_RESPELLING_EDITS = 2


def correct_word(detail: str, text: str, quantities: Collection[int] = ()) -> str:
    """Returns `detail` after "Sara, not Sarah", or "". "3 not 2" may concern `quantities`."""
    for rule in (Rule("corrections.new_then_old"), Rule("corrections.old_then_new")):
        if not (swap := _match_whole_message(rule, text)):
            continue
        old, new = swap["old"], swap["new"]
        is_quantity = old in map(str, quantities) and not _LABEL.matches(text)
        is_same_kind = old[0].isdigit() == new[0].isdigit() and not is_filler(new)
        if is_same_kind and not is_quantity and (word := re.search(rf"(?i)\b{old}\b", detail)):
            replacement = new.title() if new.isalpha() else new
            return detail[: word.start()] + replacement + detail[word.end() :]
    return ""


def correct_spelling(name: str, text: str) -> str:
    """Returns `name` after "it's spelt Jon", which replaces its most similar word, or ""."""
    if not (name and (match := Rule("corrections.respelling").fullmatch(text.strip(" .!")))):
        return ""
    words, new = name.split(), match["new"].title()
    nearest = process.extractOne(
        new, words, scorer=OSA.distance, score_cutoff=_MAX_RESPELLING_EDITS
    )
    return " ".join(new if word == nearest[0] else word for word in words) if nearest else ""


def correct_address_part(address: str, text: str) -> str:
    """Returns `address` with the flat, house number or postcode that `text` gives, or ""."""
    if flat := _match_whole_message(Rule("corrections.new_flat"), text):
        new = f"{flat['kind'].title()} {flat['new']}"
        old = Rule("corrections.old_flat").search(address)
        return _replace_match(old, new) if old else f"{new}, {address}"
    if house := _match_whole_message(Rule("corrections.new_house_number"), text):
        old = next(
            (m for m in Rule("corrections.old_number").find_all(address) if m["house"]), None
        )
        return _replace_match(old, house["new"]) if old else f"{house['new']} {address}"
    if postcode := _match_whole_message(Rule("corrections.new_postcode"), text):
        new, old = postcode["new"].upper(), Rule("corrections.old_postcode").search(address)
        return _replace_match(old, new) if old else f"{address}, {new}"
    return ""


def _match_whole_message(rule: Rule, text: str) -> Match | None:
    """Returns the first match of `rule`, if the rest of `text` is only labels and filler."""
    match = rule.search(text)
    return match if match and is_filler(_LABEL.replace_all(_replace_match(match, " "))) else None


def _replace_match(match: Match, replacement: str) -> str:
    return match.source[: match.start] + replacement + match.source[match.end :]
