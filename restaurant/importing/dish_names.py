"""Extracts item numbers, translations and alternatives from a dish's name cell."""

import re
import unicodedata
from itertools import groupby

from restaurant.importing.keywords import is_keyword
from restaurant.importing.normalization import split_outside_brackets

_ITEM_NUMBER_PATTERN = re.compile(
    r"(?:#|No\.? ?)?([A-Z]{0,2}\d{1,3}[a-zA-Z]?)(?:[.):] ?| [-–] | )(?=[^\W\d])"
)
_STRIP_CHARACTERS = " /|-–—,·:"


def are_numbered(names: list[str]) -> bool:
    """Whether most `names` start with consecutive numbers. If not, "6 Wings" keeps its 6."""
    numbers = {match[1] for name in names if (match := _ITEM_NUMBER_PATTERN.match(name))}
    values = {int(re.sub(r"\D", "", number)) for number in numbers}
    in_sequence = sum(count + 1 in values or count - 1 in values for count in values)
    return len(numbers) > 2 and 2 * len(numbers) > len(names) and 3 * in_sequence > 2 * len(values)


def split_item_number(name: str) -> tuple[str, str]:
    """Returns `name` without its item number, and that number or ""."""
    match = _ITEM_NUMBER_PATTERN.match(name)
    return (name[match.end() :], match[1]) if match else (name, "")


def strip_sold_out_suffix(name: str) -> str:
    match = re.fullmatch(r"(.+?)(?: ?[(\[*]+| [-–] )([^(\[*]+)\W*", name[:300])
    return match[1] if match and is_keyword(match[2], "sold out") else name


def split_translation(name: str) -> tuple[str, str]:
    """Splits a name in two scripts, such as "Mandu (만두)", into its Latin and other part."""
    if name.isascii():
        return name, ""
    letters = [(n, _is_latin(letter)) for n, letter in enumerate(name) if letter.isalpha()]
    runs = [[n for n, _ in run] for _, run in groupby(letters, key=lambda letter: letter[1])]
    if len(runs) != 2:
        return name, ""
    between = name[runs[0][-1] + 1 : runs[1][0]]
    separator = re.search(r"[/|(（\[–—-]", between) or re.search(r" (?=\S*$)|$", between)
    split_index = runs[0][-1] + 1 + (separator.start() if separator else 0)
    first = name[:split_index].strip(_STRIP_CHARACTERS)
    second = name[split_index:].strip(_STRIP_CHARACTERS)
    second = second[1:-1] if second[0] in "(（[" and second[-1] in ")）]" else second
    latin, other = (first, second) if letters[0][1] else (second, first)
    is_name = len(re.findall("[a-zA-Z]", latin)) > 3 and not latin[0].isdigit()
    return (latin, other) if is_name else (name, "")


def parse_bracketed_choices(name: str, count: int) -> tuple[str, list[str]] | None:
    """Splits "Lassi (Sweet / Mango)" into a name and choices, if it has `count` choices."""
    for match in re.finditer(r" ?\(([^()]+)\)", name):
        choices = [choice.strip() for choice in re.split(r"/| or |,", match[1])]
        rest = (name[: match.start()] + name[match.end() :]).strip()
        if len(choices) == count and all(choices) and rest and "/" not in rest:
            return rest, choices
    return None


def split_alternatives(name: str, count: int) -> list[str] | None:
    """Splits "Beef or Lamb Pie" into dish names, if it has `count` alternatives."""
    parts = split_outside_brackets(re.sub(r" or ", "/", name, flags=re.IGNORECASE), "/")
    if len(parts) != count or not all(re.search(r"[^\W\d]", part) for part in parts):
        return None
    first, last = parts[0], parts[-1]
    if all(map(_is_food_kind, parts[:-1])) and (head := _strip_food_kind(last)):
        return [*(f"{part} {head}" for part in parts[:-1]), last]
    if all(map(_is_food_kind, parts[1:])) and not _is_food_kind(first):
        if head := _strip_food_kind(first):
            return [first, *(f"{part} {head}" for part in parts[1:])]
        stem = re.sub(r" ?\(.*\)$", "", first)
        stem, _, suffix = (
            stem.rpartition(" ") if _is_food_kind(stem.split()[-1]) else (stem, "", "")
        )
        return [first, *(f"{stem} {part}" if suffix else f"{stem} ({part})" for part in parts[1:])]
    return parts


def _is_food_kind(text: str) -> bool:
    return is_keyword(text, "kinds")


def _strip_food_kind(name: str) -> str:
    """Returns "Pie" for "Lamb Pie", and "" if `name` does not start with a kind of food."""
    words = name.split()
    if "(" in name:
        return ""
    return next((" ".join(words[n:]) for n in (2, 1) if _is_food_kind(" ".join(words[:n]))), "")


def _is_latin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith("LATIN")
