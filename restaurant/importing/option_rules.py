"""Parses and formats the rules of an option group, such as "Choose 2" or "Extras 50p each"."""

import re
from dataclasses import dataclass

from restaurant.importing.keywords import contains_keyword
from restaurant.ordering.menu import OptionGroup

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = rf"\b(\d{{1,3}}|{'|'.join(_NUMBER_WORDS)})\b"
_VERB = r"\b(?:(?:your )?choice of|choose|pick|select)\b(?: your| from)?"
_AMOUNT = r"[^\w\s(),+-]{0,2}\d+(?:[.,]\d+)?(?:p\b| ?[€¢]| [A-Z]{3}\b)?"
_PRICE_PATTERN = re.compile(
    rf"(?:\bthen |\bat |@ ?)?(?:\+? ?({_AMOUNT}) ?(?i:each|ea)\b|\+ ?({_AMOUNT}))"
)
_FREE_PATTERN = re.compile(rf"(?:first )?{_COUNT} (?:are |is |for )?(?:free|included)\b", re.I)
_RANGE_PATTERN = re.compile(rf"{_COUNT} ?(?:-|–|to|or) ?{_COUNT}", re.I)
_MIN_PATTERN = re.compile(rf"\b(?:at least|min(?:imum)?\.?(?: of)?) ?{_COUNT}", re.I)
_MAX_PATTERN = re.compile(rf"\b(?:up to|at most|max(?:imum)?\.?(?: of)?) ?{_COUNT}", re.I)
_EXACT_PATTERN = re.compile(rf"(?:{_VERB}|\bexactly|\bany)(?: any)? {_COUNT}", re.I)
_BARE_COUNT_PATTERN = re.compile(rf"(?:^|, ){_COUNT}(?=,|$)", re.I)
_VERB_PATTERN = re.compile(rf"{_VERB}(?: an?\b| any\b)?", re.I)


@dataclass(frozen=True)
class GroupRule:
    name: str  # The heading without its rules.
    min_count: int
    max_count: int | None
    free: int
    halves: bool
    price: str  # Of each option that states none. Empty if there is none.
    are_dishes: bool  # Whether each option is the dish of that name.


def parse_rule(heading: str, rule: str) -> GroupRule:
    """`heading` is a name that may include rules. `rule` has only rules, such as "any, 2 free"."""
    text = f"{heading}\n{rule}"

    def extract_groups(pattern: re.Pattern[str]) -> list[str]:
        nonlocal text
        match = pattern.search(text)
        text = pattern.sub("", text)
        return list(filter(None, match.groups())) if match else []

    def extract_counts(pattern: re.Pattern[str]) -> list[int]:
        return list(map(_parse_count, extract_groups(pattern)))

    price = "".join(extract_groups(_PRICE_PATTERN))
    free = extract_counts(_FREE_PATTERN)
    lows, highs = extract_counts(_MIN_PATTERN), extract_counts(_MAX_PATTERN)
    counts = extract_counts(_RANGE_PATTERN) or extract_counts(_EXACT_PATTERN)
    name, _, rest = text.partition("\n")
    if (bare := _BARE_COUNT_PATTERN.search(rest)) and not counts:
        # "one" alone limits the choice without requiring it.
        count = _parse_count(bare[1])
        counts, highs = ([count], highs) if count > 1 else ([], [1])
    lows, highs = lows or counts[:1], highs or counts[-1:]
    is_open = bool(lows or free) or contains_keyword(rest, "several")
    is_open |= bool(re.search(r"\bany\b", name, re.I))
    is_choice = bool(_VERB_PATTERN.search(text)) and not (is_open or highs)
    is_open |= contains_keyword(name, "extras") and not (is_choice or _is_required(rest))
    is_optional = contains_keyword(rest, "optional")
    return GroupRule(
        name=_clean_name(name, heading),
        min_count=0 if is_optional else [*lows, int(is_choice or _is_required(rest))][0],
        max_count=[*highs, None if is_open or (price and not is_choice) else 1][0],
        free=sum(free),
        halves=contains_keyword(rest, "halves"),
        price=price,
        are_dishes=contains_keyword(rest, "dishes"),
    )


def format_rule(group: OptionGroup) -> str:
    """The inverse of `parse_rule`."""
    match group.min_count, group.max_count:
        case (0 | 1) as low, (1 | None) as high:
            limits = ("one" if high else "any") + (", required" if low else "")
        case low, None:
            limits = f"at least {low}"
        case 0, high:
            limits = f"up to {high}"
        case low, high:
            limits = f"exactly {low}" if low == high else f"{low} to {high}"
    parts = limits, group.free and f"{group.free} free", group.halves and "halves"
    return ", ".join(part for part in parts if part)


def _is_required(text: str) -> bool:
    return contains_keyword(text, "required")


def _parse_count(text: str) -> int:
    return int(text) if text.isdecimal() else _NUMBER_WORDS.index(text.lower()) + 1


def _clean_name(name: str, heading: str) -> str:
    name = " ".join(_VERB_PATTERN.sub("", name).split()).strip(" ,-–")
    name = re.sub(r"^(?:of|from)\b ?", "", name)
    return name if name == heading else name[:1].upper() + name[1:] or "Choice"
