"""Expands allergen codes, as in "a, c, 7", with a legend. No lettering is standard."""

import re
from collections.abc import Mapping
from dataclasses import replace

from restaurant.diet.allergens import parse_allergens
from restaurant.errors import UserFacingError
from restaurant.importing.keywords import contains_keyword
from restaurant.importing.normalization import quote_text, split_outside_brackets
from restaurant.importing.parse_result import Diagnostics
from restaurant.importing.row_classifier import MenuRow
from restaurant.importing.table_reader import Row, Sheet

type Legend = Mapping[str, str]  # From a lower-case code to allergen names. "" for an additive.

_CODE = r"(?:[a-z]{1,2}\d?|\d{1,2}[a-z]?)"
_ENTRY_PATTERN = re.compile(
    rf"(?:[^:=]{{4,40}}: )?\(?({_CODE})(?: ?[=:).–-] ?| )([^\W\d].*)", re.IGNORECASE
)
_NAME_SUFFIX_PATTERN = re.compile(rf"(.+?) ?[(\[]({_CODE}(?: ?, ?{_CODE})*)[)\]]", re.IGNORECASE)
_MIN_LEGEND_ENTRIES = 3  # Fewer may be dishes, such as "2 Eggs".
_MAX_LEGEND_LENGTH = 2000


def parse_legend(text: str) -> Legend:
    """Parses an owner's legend, such as "a=gluten, c=eggs, 7=none"."""
    entries = _split_entries(text)
    if text.strip() and not entries:
        raise UserFacingError(f"Write the allergen codes as a=gluten, b=eggs: {quote_text(text)}.")
    for code, meaning in entries:
        if _resolve_meaning(meaning) is None:
            raise UserFacingError(
                f"The code {code} means {quote_text(meaning)}, which is not among the 14 "
                f"allergens. For an additive, write {code}=none."
            )
    return _build_legend(entries)


def extract_legend(sheets: list[Sheet]) -> tuple[list[Sheet], Legend]:
    """Returns `sheets` without the rows of their legend, and that legend."""
    found = {row: entries for s in sheets for row in s.rows if (entries := _parse_legend_row(row))}
    legend = _build_legend([entry for entries in found.values() for entry in entries])
    if len(legend) < _MIN_LEGEND_ENTRIES:
        return sheets, {}
    stripped = (replace(s, rows=[row for row in s.rows if row not in found]) for s in sheets)
    return [sheet for sheet in stripped if sheet.rows], legend


def expand_codes(entries: list[MenuRow], legend: Legend, diagnostics: Diagnostics) -> None:
    """Rewrites the allergen cells of `entries`. An unknown code stays, and declares nothing."""
    entries = [entry for entry in entries if not entry.is_exported]
    unknown = _move_codes_from_names(entries, legend)
    for entry in entries:
        for role in ("allergens", "may_contain"):
            parts = [part.strip() for part in re.split("[,;/\n]", entry.get_cell(role))]
            words = [word for part in parts for word in _split_codes(part) or [part]]
            if codes := {word.lower() for word in words if _split_codes(word)}:
                unknown |= codes - legend.keys()
                names = (legend.get(word.lower(), word) for word in words)
                entry.overrides[role] = ", ".join(filter(None, names))
    if unknown:
        diagnostics.problems.append(
            f"No legend explains the allergen codes {quote_text(', '.join(sorted(unknown)))}, so "
            "dishes with them count as not declared. Give one in the file, in the upload form or "
            'with --allergen-codes, such as "a=gluten, b=eggs, 7=none".'
        )


def _move_codes_from_names(entries: list[MenuRow], legend: Legend) -> set[str]:
    """Handles "Soup (1,3,7)", and returns the codes that `legend` lacks.

    "Wings (6)" is a count, unless lists of codes are common in the file.
    """
    matches = [
        (entry, match, codes)
        for entry in entries
        if (match := _NAME_SUFFIX_PATTERN.fullmatch(entry.name[:300]))
        and (codes := _split_codes(match[2].lower().replace(",", " ")))
        and (all(map(str.isdigit, codes)) or not legend.keys().isdisjoint(codes))
    ]
    has_lists = 4 * sum(len(codes) > 1 for _, _, codes in matches) > max(len(entries), 4)
    unknown = set()
    for entry, match, codes in matches:
        if has_lists or (codes[0] in legend and not codes[0].isdigit()):
            entry.name = match[1]
            unknown |= set(codes) - legend.keys()
            if legend:
                entry.overrides["allergens"] = ", ".join([*codes, entry.get_cell("allergens")])
    return unknown


def _split_codes(text: str) -> list[str]:
    """Returns an empty list unless `text` consists of codes."""
    words = text.strip("() ").split()
    are_codes = all(re.fullmatch(_CODE, word, re.IGNORECASE) for word in words)
    return words if are_codes and not parse_allergens(text)[0] else []


def _parse_legend_row(row: Row) -> list[tuple[str, str]]:
    """A legend is a list in one cell, or a code and its meaning in two."""
    match list(dict.fromkeys(filter(None, row.cells))):
        case [text]:
            entries = _split_entries(text)
        case [code, meaning]:
            is_code = len(code) < 5
            entries = _split_entries(f"{code.strip('().')}={meaning}" if is_code else meaning)
        case _:
            return []
    return entries if any(_resolve_meaning(m) is not None for _, m in entries) else []


def _split_entries(text: str) -> list[tuple[str, str]]:
    """A part without a code continues the previous meaning, as in "a=wheat, rye"."""
    entries: list[tuple[str, str]] = []
    if len(text) > _MAX_LEGEND_LENGTH:
        return entries
    for part in split_outside_brackets(re.sub(r" (?=\w{1,3} ?=)", ",", text), ",;|\n"):
        if match := _ENTRY_PATTERN.fullmatch(part):
            entries.append((match[1].lower(), match[2]))
        elif entries:
            entries[-1] = entries[-1][0], f"{entries[-1][1]}, {part}"
    return entries


def _resolve_meaning(meaning: str) -> str | None:
    """Returns None if `meaning` is not wholly understood, since it could be any allergen."""
    allergens, unrecognized = parse_allergens(meaning)
    if all(contains_keyword(part, "additives") for part in unrecognized):
        return ", ".join(allergen.label for allergen in sorted(allergens))
    return None


def _build_legend(entries: list[tuple[str, str]]) -> Legend:
    """A code with several entries means all of them."""
    legend: dict[str, str] = {}
    for code, meaning in entries:
        resolved = _resolve_meaning(meaning)
        names = legend.get(code), meaning if resolved is None else resolved
        legend[code] = ", ".join(filter(None, names))
    return legend
