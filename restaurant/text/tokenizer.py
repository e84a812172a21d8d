"""Splits text into tokens that ignore case, accents, plurals and the spelling of numbers."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from unicode_rbnf import RbnfEngine

from restaurant.text.caching import cache_per_message
from restaurant.text.locale import NumberSettings, cache_per_locale, get_locale
from restaurant.text.normalizer import fold_text, normalize_word

LINE_BREAK = "¶"

_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"  # Written without spaces, so each is a token.
_MARK = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0dff\u0e31-\u0e4e"  # \w excludes them.
_LETTERS = rf"(?:[^\W\d_{_IDEOGRAPH}]|[{_MARK}])+"
_PUNCTUATION = {"\n": LINE_BREAK, "،": ",", "؟": "?", "、": ",", "。": "."}
# One character per token: number (n), article (a), half (h), "and" (+) and slash.
_FACTOR = re.compile(r"((n\+?)?(a?h|n/n)a?|[na])$")
_MAX_FACTOR_TOKENS = 6
_MIN_MODIFIER_LENGTH = 3  # Of a compound.

type Stems = tuple[str, ...]


class Token(NamedTuple):
    text: str  # In lower case, without accents or apostrophes.
    stem: str  # The same for singular and plural, and for "seven" and "7".
    start: int
    end: int
    number: float | None = None
    is_corrected: bool = False  # By the spell checker.


@cache_per_message
def tokenize_text(text: str) -> tuple[Token, ...]:
    """Punctuation marks and emoji are tokens too. A number of several words is one token."""
    tokens: list[Token] = []
    locale = get_locale()
    settings = locale.numbers
    for match in _compile_token_pattern().finditer(text):
        if digits := match["digits"]:
            value = _parse_digits(digits, settings)
            token = _create_number(normalize_word(digits), value, *match.span())
        else:
            start, spelling = match.start(), match[0]
            if match["elision"]:
                spelling = locale.elisions[match["elision"].lower()]
            elif locale.compound_heads:
                *modifiers, spelling = _split_compound(spelling)
                for modifier in modifiers:
                    tokens.append(_create_word(modifier, start, start := start + len(modifier)))
            token = _create_word(spelling, start, match.end())
        if token.text:
            tokens.append(_merge_number(tokens, token, settings))
    return tuple(tokens)


@cache_per_locale(maxsize=4096)
def stem_phrase(phrase: str) -> Stems:
    """Returns the stems of the words in `phrase`, without punctuation."""
    return tuple(token.stem for token in tokenize_text(phrase) if token.stem[0].isalnum())


def stem_word(word: str) -> str:
    return get_locale().stemmer.stem_word(word)


def quote_tokens(text: str, tokens: Iterable[Token]) -> str:
    """Returns the part of `text` that `tokens` cover, in the customer's own spelling."""
    ordered = sorted(tokens, key=lambda token: token.start)
    return " ".join(text[ordered[0].start : ordered[-1].end].split()) if ordered else ""


@cache_per_locale()
def get_number_words() -> dict[str, float]:
    """Returns CLDR's words for the numbers below 100. Spaces separate the words of one number."""
    engine = RbnfEngine.for_language(get_locale().cldr.partition("_")[0])
    spellings = {engine.format_number(n).text.replace("\xad", ""): n for n in range(100)}
    return {
        " ".join(map(normalize_word, re.split("[ -]", spelling))): value
        for spelling, value in (spellings | get_locale().numbers.words).items()
    }


@cache_per_locale()
def _compile_token_pattern() -> re.Pattern[str]:
    locale = get_locale()
    suffixes = "|".join([*locale.numbers.ordinal_suffixes, r":\d\d"])
    groups = r"\.\d{3}\b)*(?:[.,]" if locale.numbers.has_decimal_comma else r",\d{3}\b)*(?:\."
    return re.compile(
        rf"\d{{1,2}}(?:{suffixes})\b"
        r"|(?<!/)1/[24](?![\d/])"  # The locale replaces these fractions with words.
        rf"|(?P<digits>(?:(?<!\S)-)?\d+(?:{groups}\d+)?)"
        rf"|(?P<elision>{'|'.join(locale.elisions) or '(?!)'})['’`]"
        rf"|{_LETTERS}(?:['’`]{_LETTERS})*"
        r"|[^\s\-–—_'’`\"“”\ufe0f]|\n",
        re.IGNORECASE,
    )


@cache_per_locale(maxsize=8192)
def _analyze_word(spelling: str) -> tuple[str, str, float | None]:
    """Returns the normal form, the stem and the numeric value, if any."""
    replacements = _PUNCTUATION | get_locale().replacements
    word = normalize_word(replacements.get(spelling.lower(), spelling))
    number = get_number_words().get(word)
    return word, stem_word(word) if number is None else f"{number:g}", number


def _split_compound(spelling: str) -> list[str]:
    """Returns "Apfel" and "saft" for "Apfelsaft", if "saft" is one of `compound_heads`."""
    heads = get_locale().compound_heads
    if match := re.fullmatch(rf"(.{{{_MIN_MODIFIER_LENGTH},}}?)(?:{heads})", fold_text(spelling)):
        return [*_split_compound(spelling[: match.end(1)]), spelling[match.end(1) :]]
    return [spelling]


def _parse_digits(digits: str, settings: NumberSettings) -> float:
    if settings.has_decimal_comma:
        return float(re.sub(r"\.(?=\d{3}\b)", "", digits).replace(",", "."))
    return float(digits.replace(",", ""))


def _create_word(spelling: str, start: int, end: int) -> Token:
    word, stem, number = _analyze_word(spelling)
    return Token(word, stem, start, end, number)


def _create_number(text: str, value: float, start: int, end: int) -> Token:
    return Token(text, f"{value:g}", start, end, value)


def _merge_number(previous: list[Token], token: Token, settings: NumberSettings) -> Token:
    """Pops from `previous` the tokens that form one number with `token`: "half a dozen"."""
    last = previous[-1] if previous else None
    if multiplier := settings.multipliers.get(token.stem):
        factor, start = _pop_factor(previous, settings) or (1, token.start)
        return _create_number(token.text, multiplier * factor, start, token.end)
    if token.text == settings.half and len(previous) > 2:  # "A dozen and a half".
        whole, *link = previous[-3:]
        unit = settings.multipliers.get(stem_word(whole.text))
        if unit and whole.number and [t.text for t in link] == [settings.plus, settings.article]:
            del previous[-3:]
            return _create_number(token.text, whole.number + unit / 2, whole.start, token.end)
    if last and last.number and token.number and last.text[0].isalpha() and token.text.isalpha():
        is_tens = get_number_words().get(last.text) in range(20, 100, 10)
        limit = 100 if settings.multipliers.get(last.text) == 100 else 10 if is_tens else 0
        if token.number < limit:
            value = last.number + token.number
            return _create_number(token.text, value, previous.pop().start, token.end)
    for words in (previous[-2:], previous[-1:]):  # "Vingt et un", "dua belas".
        if words and words[0].number:
            text = " ".join(each.text for each in (*words, token))
            if whole_number := get_number_words().get(text):
                del previous[-len(words) :]
                return _create_number(text, whole_number, words[0].start, token.end)
    return token


def _pop_factor(previous: list[Token], settings: NumberSettings) -> tuple[float, int] | None:
    """Pops what precedes a multiplier ("a", "3", "1/2", "2 and a half"), as value and offset."""
    tokens = previous[-_MAX_FACTOR_TOKENS:]
    symbols = {settings.article: "a", settings.half: "h", settings.plus: "+", "/": "/"}
    shape = "".join(symbols.get(t.text, "n" if t.number else ".") for t in tokens)
    if not (match := _FACTOR.search(shape)):
        return None
    numbers = [t.number for t in tokens[match.start() :] if t.number and t.text not in symbols]
    fraction = 0.5 if "h" in match[0] else 0
    if "/" in match[0]:
        *numbers, numerator, denominator = numbers
        fraction = numerator / denominator
    del previous[-len(match[0]) :]
    return sum(numbers) + fraction or 1, tokens[match.start()].start
