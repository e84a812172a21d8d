"""Reads the owner's diet tags from a column of tags, from yes/no columns, or from "(VG)"."""

import re
from contextlib import suppress
from functools import lru_cache

from restaurant.errors import UserFacingError
from restaurant.importing.flags import read_optional_flag
from restaurant.importing.keywords import look_up_keyword
from restaurant.importing.row_classifier import MenuRow
from restaurant.ordering.menu import DietTag

_BRACKETS_PATTERN = re.compile(r" ?[(\[]([^()\[\]]{1,40})[)\]]")
_MAX_ABBREVIATION_LENGTH = 3


def parse_diets(entry: MenuRow) -> tuple[DietTag, ...] | None:
    """Returns None if `entry` says nothing about diets. Other tags, like "spicy", are ignored."""
    texts = [] if entry.is_exported else _BRACKETS_PATTERN.findall(entry.name)
    texts += map(entry.row.get_cell, entry.layout.roles.get("diets", ()))
    answers = {tag: True for text in texts for tag in _parse_tags(text) if tag}
    for column, tag in find_diet_columns(entry.layout.header.cells).items():
        with suppress(UserFacingError):  # Such as "on request", which is no claim.
            answer = read_optional_flag(entry.row.get_cell(column), heading=tag)
            if answer is not None and column not in entry.layout.prices:
                answers[tag] = answer
    return tuple(tag for tag in DietTag if answers.get(tag)) if answers else None


@lru_cache(maxsize=64)
def find_diet_columns(header: tuple[str, ...]) -> dict[int, DietTag]:
    tags = (look_up_keyword("diets", re.sub(r"(?i)^is[ _]", "", cell)) for cell in header)
    return {column: DietTag(tag) for column, tag in enumerate(tags) if tag}


def strip_diet_marks(name: str) -> str:
    """Removes "(VG)" and "(V, GF)". A word, as in "Burger (Vegan)", is part of the name."""

    def replace_mark(match: re.Match[str]) -> str:
        is_short = all(len(w) <= _MAX_ABBREVIATION_LENGTH for w in re.findall(r"\w+", match[1]))
        return "" if is_short and all(_parse_tags(match[1])) else match[0]

    return _BRACKETS_PATTERN.sub(replace_mark, name).strip() or name


def _parse_tags(text: str) -> list[DietTag | None]:
    """None stands for a part that is not wholly tags, such as "not vegan"."""
    tags: list[str | None] = []
    for part in re.split(r"[,;/|&\n]", text):
        words = [look_up_keyword("diets", word) for word in part.split()]
        tags += words if words and all(words) else [look_up_keyword("diets", part)]
    return [DietTag(tag) if tag else None for tag in tags]
