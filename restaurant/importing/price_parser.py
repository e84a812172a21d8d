"""Parses prices in international notations. An ambiguous price is an error."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from babel import Locale, UnknownLocaleError, numbers

from restaurant.errors import UserFacingError
from restaurant.importing.keywords import is_keyword, load_keyword_lists, load_menu_keywords
from restaurant.importing.normalization import normalize_text, quote_text
from restaurant.ordering.money import get_decimal_places, to_minor_units

MAX_CELL_LENGTH = 300

_PUNCTUATION_TABLE = str.maketrans("٫٬’．，／−", ".,'.,/-")
_NUMBER_PATTERN = (
    r"\d{1,2}(?: \d{3})+(?:[.,]\d+)?(?!\d)|\d{3}(?: \d00)+(?!\d)|\d+(?:[.,']\d+)*|\.\d+"
)
UNIT_PATTERN = r"""(?:"|”|''|(?:inch(?:es)?|in|cm|[mcd]?l|ltr?|lit|litres?|liters?|oz|k?g
    |gms?|gr|lbs?|pcs?|pieces?|slices?|scoops?|people|persons?|pax)\b)"""
# India groups by twos.
_GROUPED_DIGITS_PATTERN = re.compile(r"[^\D0]\d{0,2}(?:[.,]\d{2,3})*[.,]\d{3}")
_SCIENTIFIC_PATTERN = re.compile(r"\d(?:\.\d+)?[eE][+-]\d\d")  # A cell format: 4.50E+00.
# Powers of ten.
_SUFFIX_EXPONENTS = {"k": 3, "rb": 3, "천": 3, "千": 3, "만": 4, "万": 4, "p": -2, "¢": -2}
_FLOAT_ERROR_PATTERN = re.compile(r"\d{1,6}\.\d{1,3}(?:0{9,}|9{9,})\d{1,2}")  # 2.9900000000000002
_SEPARATOR_CHARACTERS = " \n/|;,:=-–—()[]{}*.~"


class Price(NamedTuple):
    label: str  # Such as "Large". Empty if the cell gives none.
    amount: int


def parse_amount(text: str, currency: str, decimal_separator: str | None = None) -> int:
    """Returns the single amount in `text`, in minor units of `currency`."""
    price, *others = parse_prices(text, currency, decimal_separator)
    if others or price.label or not matches_currency(find_currency_symbol(text), currency):
        raise UserFacingError(f"{quote_text(text)} is not one amount in {currency}.")
    return price.amount


def parse_number(text: str) -> Decimal:
    """Parses a non-negative number with a decimal point or comma."""
    text = text.strip().translate(_PUNCTUATION_TABLE)
    if _SCIENTIFIC_PATTERN.fullmatch(text):
        return Decimal(text)
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        text = text.replace(",", "")
    if not re.fullmatch(r"\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20}", text):
        raise UserFacingError(f"{quote_text(text)} is not a number from zero up.")
    return Decimal(text.replace(",", "."))


def parse_prices(text: str, currency: str, decimal_separator: str | None = None) -> list[Price]:
    """Returns the prices in `text`. `decimal_separator` is that of the whole file, if known."""
    if is_keyword(text, "free"):
        return [Price("", 0)]
    text, matches = _find_amounts(text)
    if not matches:
        raise UserFacingError(f"{quote_text(text)} is not a price.")
    offsets = [0, *(offset for match in matches for offset in match.span()), len(text)]
    gaps = [text[start:end] for start, end in zip(offsets[::2], offsets[1::2], strict=True)]
    labels = [_parse_label(gap) for gap in gaps]
    if any(labels) and set(labels) == {"", _get_local_symbol(currency)} and labels.count("") == 1:
        labels = [""] * len(labels)  # Every amount has the symbol, as in "Q35" or "Bs 20".
    if _is_ambiguous(matches, gaps) or (labels[0] and labels[-1]):
        raise UserFacingError(
            f"{quote_text(text)} is not a fixed price. Write 5.00, or Small 5.00 / Large 7.00."
        )
    # With none at either end, "5 small / 7" and "5 / large 7" differ in where the separator is.
    labels_follow = labels[-1] or (not labels[0] and re.search(r"\w.*[/|;,\n)]", gaps[1]))
    labels = labels[1:] if labels_follow else labels[:-1]
    return [
        Price(label, _convert_to_minor_units(match, currency, decimal_separator))
        for label, match in zip(labels, matches, strict=True)
    ]


def looks_like_price(text: str) -> bool:
    """Whether `text` consists of numbers with at most a short label each."""
    text, matches = _find_amounts(text)
    rest = normalize_text(_compile_amount_pattern().sub(" ", text)) if matches else ""
    has_marker = any(_has_money_marker(match) for match in matches)
    is_size = set(rest.split()) <= load_menu_keywords("sizes") | load_menu_keywords("idle")
    return bool(matches) and (is_size or (has_marker and len(rest.split()) <= 2 * len(matches)))


def looks_like_money(text: str) -> bool:
    """Like `looks_like_price`, but false for a bare integer, which may be a count."""
    return looks_like_price(text) and any(map(_has_money_marker, _find_amounts(text)[1]))


def detect_decimal_separator(cells: Iterable[str]) -> str | None:
    """Returns the most common separator among the unambiguous numbers in `cells`."""
    unambiguous_pattern = re.compile(r"\d([.,])\d{1,2}(?![\d.,])|(?<![\d.,])0([.,])\d")
    separators = Counter(m[1] or m[2] for cell in cells for m in unambiguous_pattern.finditer(cell))
    return separators.most_common(1)[0][0] if separators else None


def find_currency_symbol(text: str) -> str:
    """Returns the first currency symbol or code next to an amount, in lower case, or ""."""
    symbols = (m["before"] or m["after"] for m in _find_amounts(text)[1])
    return next(filter(None, symbols), "").lower()


def get_currencies_for_symbol(symbol: str) -> list[str]:
    """Returns the currency codes that `symbol` can denote, the most likely first."""
    code = symbol.upper()
    return load_keyword_lists("currencies").get(symbol.lower()) or [code] * (
        code in _get_active_currency_codes()
    )


def matches_currency(symbol: str, currency: str) -> bool:
    return not symbol or currency in get_currencies_for_symbol(symbol)


@cache
def _get_active_currency_codes() -> frozenset[str]:
    """Excludes codes that are also common words on a menu."""
    territories = filter(str.isalpha, Locale("en").territories)
    codes = {
        code for territory in territories for code in numbers.get_territory_currencies(territory)
    }
    return frozenset(codes - {"CUP", "ALL", "TOP"})


@cache
def _compile_amount_pattern() -> re.Pattern[str]:
    symbols = sorted(
        [*load_keyword_lists("currencies"), *_get_active_currency_codes()], key=len, reverse=True
    )
    # "S/" is Peru's sol only at the start: elsewhere it is a size and a separator.
    symbol = "|".join(("^" if "/" in s else "") + re.escape(s) for s in symbols)
    letter = r"[^\W\d]"
    return re.compile(
        rf"""(?:(?<!{letter})(?P<before>{symbol})\.?\ ?|(?<![\d.,]))
        (?P<number>{_NUMBER_PATTERN.replace(" ", "[ ]")})(?![.,']?\d)(?!\ ?-?{UNIT_PATTERN})
        (?:[.,/:]-+(?!\d)|/=|(?P<scale>[천千만万]|(?:k|rb|p|¢|\ ?fils)(?!{letter})))?
        (?:\ ?(?P<after>{symbol})(?!{letter}|\d)(?(before)(?!\ ?\d))\.?)?""",
        re.IGNORECASE | re.VERBOSE,
    )


@lru_cache(maxsize=1024)
def _find_amounts(text: str) -> tuple[str, list[re.Match[str]]]:
    """Returns normalised `text` and its amounts, without counts such as the 6 of "6 wings $5"."""
    if len(text) > MAX_CELL_LENGTH or not re.search(r"\d", text):
        return text, []
    text = _normalize_notation(text)
    matches = list(_compile_amount_pattern().finditer(text))
    if any(map(_has_money_marker, matches)):
        matches = [m for m in matches if _has_money_marker(m) or not _is_in_label(text, m, matches)]
    return text, matches


def _normalize_notation(text: str) -> str:
    """Rewrites scientific notation, float errors and regional notations as plain numbers."""
    if _SCIENTIFIC_PATTERN.fullmatch(text):
        return f"{Decimal(text):f}"
    if _FLOAT_ERROR_PATTERN.fullmatch(text):
        return f"{float(text):.9g}"
    if text.startswith("{"):  # {"small": 5, "large": 7}
        text = re.sub("[\"']", "", text)
    text = re.sub(r"(?<=\d)€(?=\d\d\b)", ",", text.translate(_PUNCTUATION_TABLE))
    return re.sub(r"(\d)([만万]) ?(\d)[천千]", r"\1.\3\2", text)  # Ten thousands, then thousands.


def _has_money_marker(match: re.Match[str]) -> bool:
    return (
        bool(match["before"] or match["after"] or match["scale"]) or not match["number"].isdigit()
    )


def _is_in_label(text: str, match: re.Match[str], matches: list[re.Match[str]]) -> bool:
    """True for the 6 of "6 wings $5.00" or "$9 (serves 6)", not the 5 of "Half 5 / Full 8.50"."""
    suffix = text[match.end() :]
    bracket = re.search(r"\(([^()]*)$", text[: match.start()])
    in_brackets = bracket is not None and not is_keyword(bracket[1], "sizes")
    in_brackets |= bool(re.search(r"\b(?:serves|feeds|of|x) ?$", text[: match.start()].lower()))
    part = re.split(r"[/|;\n,]", suffix, maxsplit=1)[0]
    has_price = any(match.end() <= m.start() < match.end() + len(part) for m in matches)
    opens_part = not re.split(r"[/|;\n,]", text[: match.start()])[-1].strip()
    return in_brackets or (opens_part and has_price and bool(re.match(r" ?[^\W\d]|:", part)))


def _parse_label(gap: str) -> str:
    label = " ".join(gap.strip(_SEPARATOR_CHARACTERS).split())
    if re.match(r" ?/ ?[^\W\d]+$|/\d+ ?g$", gap):
        label = f"per {label}"
    label = re.sub(r"^or\b ?| or$", "", label)
    words = normalize_text(label)
    is_filler = not load_menu_keywords("idle").isdisjoint({words, words.removeprefix("per ")})
    return "" if is_filler else label


def _is_ambiguous(matches: list[re.Match[str]], gaps: list[str]) -> bool:
    """Detects a range, a negative number, a date, an offer, a surcharge or a "from" price."""
    words = set(normalize_text(" ".join(gaps).lower().replace("extra large", "")).split())
    has_unseparated_numbers = any(
        not gap.strip()
        and "\n" not in gap
        and not (_has_money_marker(first) and _has_money_marker(second))
        for gap, (first, second) in zip(gaps[1:], pairwise(matches), strict=False)
    )
    return (
        has_unseparated_numbers
        or not words.isdisjoint(load_menu_keywords("vague"))
        or any(re.search(r"[+%<>?=]|^\s*[-–—~]\s*$|^:$", gap.replace(" = ", " ")) for gap in gaps)
        or (len(matches) == 1 and bool(re.fullmatch(r"\W*[-(]\W*", gaps[0])))
        or any(re.fullmatch(r"[eE]-?", gap) for gap in gaps[1:-1])
        or bool(re.fullmatch(r"\d\d?/\d\d?/20\d\d|1/[234]", matches[0].string))
    )


def _convert_to_minor_units(
    match: re.Match[str], currency: str, decimal_separator: str | None
) -> int:
    number = re.sub(r"[ '](?=\d{3})", "", match["number"]).replace("'", ",")
    whole, last_separator, fraction = re.fullmatch(r"(.*?)(?:([.,])(\d+))?", number).groups("")  # type: ignore[union-attr]
    separators = set(whole) & {".", ","}
    if last_separator in separators or (
        not separators
        and _GROUPED_DIGITS_PATTERN.fullmatch(number)
        and _is_thousands_separator(last_separator, number, currency, decimal_separator)
    ):
        whole, fraction = number, ""
    if (
        not (whole.isdigit() or not whole or _GROUPED_DIGITS_PATTERN.fullmatch(whole))
        or len(separators) > 1
    ):
        raise UserFacingError(f"{quote_text(number)} is not a number.")
    amount = Decimal(f"0{re.sub('[.,]', '', whole)}.{fraction}")
    unit = (match["scale"] or "").strip().lower()
    scale = -get_decimal_places(currency) if unit == "fils" else _SUFFIX_EXPONENTS.get(unit, 0)
    return to_minor_units(amount.scaleb(scale), currency)


def _is_thousands_separator(
    separator: str, number: str, currency: str, decimal_separator: str | None
) -> bool:
    """Whether the `separator` in a `number` such as 1.250 groups thousands."""
    if decimal_separator:
        return separator != decimal_separator
    if get_decimal_places(currency) != 2:
        return get_decimal_places(currency) == 0
    if separator == _get_thousands_separator(currency):
        return True
    raise UserFacingError(
        f"{quote_text(number)} could mean thousands or decimals. Write it as 1250 or 1.25."
    )


def _get_thousands_separator(currency: str) -> str | None:
    locale = _find_locale(currency)
    return numbers.get_group_symbol(locale) if locale else None


def _get_local_symbol(currency: str) -> str:
    locale = _find_locale(currency)
    return numbers.get_currency_symbol(currency, locale).strip(".") if locale else ""


@cache
def _find_locale(currency: str) -> Locale | None:
    """Derives the locale from the country prefix of `currency`. Returns None for EUR."""
    try:
        locale = Locale.parse(f"und_{currency[:2]}")
    except UnknownLocaleError, ValueError:
        return None
    return locale if locale.territory == currency[:2] else None
