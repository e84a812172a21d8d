"""Parses a column heading into a role."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from restaurant.importing.keywords import (
    contains_keyword,
    is_keyword,
    load_keyword_index,
    load_menu_keywords,
)
from restaurant.importing.normalization import collapse_lines, normalize_text
from restaurant.importing.price_parser import UNIT_PATTERN, get_currencies_for_symbol
from restaurant.importing.translations import DISH_TEXT_FIELDS, find_language_code

TRANSLATABLE_ROLES = (*DISH_TEXT_FIELDS, "option_of")
_PARTIAL_MATCH_RANK = 10_000  # After every heading that is listed.
_MAX_LENGTH = 80
_YEAR_PATTERN = re.compile(r"\b20[123]\d\b")
# The first kind that a heading names determines its penalty.
_PRICE_PENALTIES = {
    "buying price": 300,
    "untaxed price": 200,
    "platform price": 100,
    "paid price": -100,
}


class Heading(NamedTuple):
    role: str  # A key of words/columns.yml, "size", "kind", or empty if it is not known.
    rank: int = _PARTIAL_MATCH_RANK  # Lower is better, among columns with one role.
    # Lower is better: -1 for "English name", 0 for "Name", 1 for "Name (en)", 2 for any other.
    language_rank: int = 0
    language: str = ""  # The ISO 639 code of the language that it names.
    label: str = ""  # The size or sizes that a column of prices is for.
    currency_symbol: str = ""
    penalty: int = 0  # Among prices, lower is more likely the selling price.

    @property
    def is_exact(self) -> bool:
        return self.rank < _PARTIAL_MATCH_RANK


@lru_cache(maxsize=1024)
def parse_heading(text: str) -> Heading:
    if not text or len(text) > _MAX_LENGTH:
        return Heading("")
    if text in ("#", "№"):
        return Heading("unused")
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", collapse_lines(text)).replace("_", " ")
    heading = (
        _match_verbatim(spaced) or _match_translation(spaced) or _match_without_qualifiers(spaced)
    )
    penalty = _compute_penalty(spaced) if heading.role in ("price", "loose price") else 0
    return heading._replace(currency_symbol=_find_currency_symbol(spaced), penalty=penalty)


def is_size(text: str) -> bool:
    """For example: Large, Half plate, 12" or 6 pcs."""
    rest, measure_count = re.subn(
        rf"\d[\d.,/]*[ -]?{UNIT_PATTERN}", " ", text, flags=re.IGNORECASE | re.VERBOSE
    )
    tokens = [word for word in normalize_text(rest).split() if not is_keyword(word, "portions")]
    return bool(tokens or measure_count) and (
        " ".join(tokens) in load_menu_keywords("sizes")
        or set(tokens) <= load_menu_keywords("sizes")
    )


def _match_verbatim(text: str) -> Heading | None:
    if known := _look_up_heading(normalize_text(text).split()):
        return known
    if is_size(text):
        return Heading("size", label=re.sub(r" ?\(\W\)$|^[Øø⌀] ?", "", text))
    return Heading("kind", label=text) if is_keyword(text, "kinds") else None


def _match_translation(text: str) -> Heading | None:
    """Matches "Name (ar)". In "Category (ID)", the capitals more likely mean an identifier."""
    if not (match := re.fullmatch(r"(.+?) ?\((?!ID)([a-zA-Z]{2,3})\)", text)):
        return None
    heading, language = _match_verbatim(match[1]), find_language_code(match[2])
    if not (heading and language and heading.role in TRANSLATABLE_ROLES):
        return None
    return heading._replace(language_rank=1 if language == "en" else 2, language=language)


def _match_without_qualifiers(text: str) -> Heading:
    """Ignores a currency, language or unit, as in "Price (EUR)", "name_en" and "Fat (g)"."""
    symbol, tokens = _find_currency_symbol(text), normalize_text(text).split()
    is_english = not load_menu_keywords("english").isdisjoint(tokens)
    named = [word for word in tokens if word in load_menu_keywords("languages")]
    language_rank = -1 if is_english else 2 * bool(named)
    language = "en" if is_english else find_language_code(named[-1]) if named else ""
    languages = load_menu_keywords("english") | load_menu_keywords("languages")
    qualifiers = {normalize_text(symbol), "is", "in", "g", "mg", *languages}
    if rest := [word for word in tokens if word not in qualifiers]:
        heading = _look_up_heading(rest) or _match_partially(text, rest)
    else:
        heading = Heading("loose price" if symbol else "name" if language_rank else "")
    return heading._replace(language_rank=language_rank, language=language)


def _compute_penalty(text: str) -> int:
    """Ranks a price heading by its kind of price, and then by any year in `text`."""
    year = _YEAR_PATTERN.search(text)
    penalties = (value for kind, value in _PRICE_PENALTIES.items() if contains_keyword(text, kind))
    return next(penalties, 0) - (int(year[0]) % 100 if year else 0)


@cache
def _load_ranked_headings() -> dict[str, Heading]:
    listed = enumerate(load_keyword_index("columns").items())
    return {words.replace(" ", ""): Heading(role, rank) for rank, (words, role) in listed}


def _look_up_heading(tokens: list[str]) -> Heading | None:
    return _load_ranked_headings().get("".join(tokens))


def _find_currency_symbol(text: str) -> str:
    candidates = re.findall(r"[A-Za-z]{0,2}[$£¥\u20a0-\u20c0]|[^\W\d]{2,}", text)
    return next((word.lower() for word in candidates if get_currencies_for_symbol(word)), "")


def _match_partially(text: str, tokens: list[str]) -> Heading:
    """Matches a heading that has additional words, such as "Price (Large)"."""
    roles = [(_look_up_heading([word]) or Heading("")).role for word in tokens]
    if "price" in roles or (_find_currency_symbol(text) and is_size(" ".join(tokens))):
        return _parse_price_heading(text, tokens, roles)
    unnumbered = _look_up_heading([word.rstrip("123456789") for word in tokens])
    if unnumbered and unnumbered.role == "variant":  # "Size 2", or "Option1 Value".
        return unnumbered._replace(rank=_PARTIAL_MATCH_RANK)
    is_about_options = re.search(
        r"\b(option|modifier|attribute|variation|seo|field)", normalize_text(text)
    )
    if "id" in roles or "unused" in roles or is_about_options:
        return Heading("")
    if known := _look_up_heading(normalize_text(re.split(r"[(\[/|]", text)[0]).split()):
        return known._replace(rank=_PARTIAL_MATCH_RANK)
    for role in ("subcategory", "category", "description", "ingredients"):
        if role in roles:
            return Heading(role)
    is_name = roles[-1] == "name" or (roles == ["name", ""] and tokens[1].isdigit())
    return Heading("name" if is_name else "")


def _parse_price_heading(text: str, tokens: list[str], roles: list[str]) -> Heading:
    if (
        contains_keyword(text, "not selling") and not contains_keyword(text, "sizes")
    ) or contains_keyword(text, "buying price"):
        return Heading("loose price")
    dropped = {word for word, role in zip(tokens, roles, strict=True) if role == "price"}
    dropped |= {normalize_text(_find_currency_symbol(text)), "in"}
    label = " ".join(
        word
        for word in re.split(r"[\s()\[\]:-]+", text)
        if word == "/" or normalize_text(word) not in dropped
    ).strip(" /")
    parts = label.split("/")
    are_sizes = all(is_size(part) or is_keyword(part, "kinds") for part in parts)
    is_number = re.fullmatch(r"[1-9]\d?", label)  # "Price 2", or a pizza's inches.
    return Heading("size", label=label) if are_sizes or is_number else Heading("price")
