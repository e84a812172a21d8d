"""Detects the language of a message, by counting the words that only one language has."""

import re
from functools import cache, lru_cache

from restaurant.nlu.roles import CUES
from restaurant.nlu.spell_checker import get_spell_checker
from restaurant.ordering.menu import Menu
from restaurant.search.lexicon import load_lexicon, read_common_words
from restaurant.search.menu_index import get_menu_index
from restaurant.text.locale import (
    DEFAULT_LOCALE,
    Locale,
    activate_locale,
    find_locale,
    get_locale,
    list_languages,
)
from restaurant.text.normalizer import normalize_word
from restaurant.text.tokenizer import tokenize_text

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_LATIN = re.compile(r"[a-z]", re.IGNORECASE)
_EXAMPLE = re.compile(r"^ +- (?!intent:)(.*)", re.MULTILINE)
_WORD_LISTS = DEFAULT_LOCALE.read_data("lexicon/detection")
_NEUTRAL_WORDS = frozenset(_WORD_LISTS["international"].split())
_BORROWED_BY_ENGLISH = frozenset(_WORD_LISTS["borrowed"].split())
_SWITCH_RATIO = 2  # Of the words for and against leaving a confirmed language.
_MIN_COVERAGE = 0.4  # Spanish shares a few words with French, but not this proportion.


def detect_language(text: str, menu: Menu | None, *, is_confirmed: bool) -> str | None:
    """Returns None if `text` is no evidence for any language, the active one included.

    If the active language `is_confirmed`, another needs more evidence to replace it.
    """
    active = get_locale()
    words = [word for word in _WORD.findall(text) if not _is_neutral(word, menu)]
    own_words = {word for word in words if _is_in_language(word, active)}
    foreign_words = {word for word in words if word not in own_words}
    if active is not DEFAULT_LOCALE and not own_words and _is_english_order(words):
        return DEFAULT_LOCALE.code
    if is_confirmed:  # The grammar may include borrowed words: "checkout".
        foreign_words = {word for word in foreign_words if normalize_word(word) not in CUES.words}
    if not foreign_words:  # The usual case, in which no other locale is read.
        return active.code if own_words else None
    matches = {
        code: {word for word in words if _is_in_language(word, find_locale(code))}
        for code in list_languages()
        if code != active.code
    }
    best = max(matches, key=lambda code: len(matches[code]), default=active.code)
    best_words = matches.get(best, set())
    count_for, count_against = len(best_words & foreign_words), len(own_words - best_words)
    # Beside a dish, one word in another script suffices: English would make a note of "أريد".
    is_other_script = len(words) < len(_WORD.findall(text)) and not _LATIN.search("".join(words))
    needs_more = is_confirmed and not is_other_script
    threshold = max(1, _SWITCH_RATIO * count_against) if needs_more else count_against
    if count_for > threshold and len(best_words) >= _MIN_COVERAGE * len(set(words)):
        return best
    return active.code if count_against > count_for else None


@lru_cache(maxsize=64)
def detect_menu_language(menu_text: str) -> str:
    """Returns English unless another language has most of the everyday words of `menu_text`."""
    words = set(_WORD.findall(menu_text))
    english_words = set(filter(_is_english, words))
    if len(english_words) >= _MIN_COVERAGE * len(words):  # No other locale is read.
        return DEFAULT_LOCALE.code
    counts = {
        code: sum(_is_in_language(word, find_locale(code)) for word in words)
        for code in list_languages()
    }
    return max(counts, key=counts.__getitem__)


def _is_english_order(words: list[str]) -> bool:
    """An English number must not reach another grammar: Turkish would read "one" as ten."""
    with activate_locale(DEFAULT_LOCALE):
        has_number = any(token.number for word in words for token in tokenize_text(word))
    return has_number and all(map(_is_english, words))


def _is_neutral(word: str, menu: Menu | None) -> bool:
    """Whether `word` names a food, or is used in every language."""
    if len(word) == 1 and word.isascii():
        return word not in "aiI"
    menu_stems = get_spell_checker(get_menu_index(menu)).vocabulary if menu else frozenset()
    lexicon = load_lexicon()
    return all(
        token.text in _NEUTRAL_WORDS
        or (token.stem,) in lexicon.foods
        or (token.stem,) in lexicon.synonyms
        or (token.stem in menu_stems and token.number is None and token.text not in CUES.words)
        for token in tokenize_text(word)
    )


def _is_in_language(word: str, locale: Locale) -> bool:
    if locale is DEFAULT_LOCALE:
        return _is_english(word)
    if locale.distinctive_spelling and re.search(locale.distinctive_spelling, word.lower()):
        return True
    return normalize_word(word) in load_everyday_words(locale)


def _is_english(word: str) -> bool:
    """Uses the lexicon, which is in memory already."""
    with activate_locale(DEFAULT_LOCALE):
        lexicon = load_lexicon()
        stem_lists = (lexicon.common_words, lexicon.function_words, lexicon.small_talk)
        return word.lower() not in _BORROWED_BY_ENGLISH and all(
            token.number is not None
            or token.text in CUES.words
            or any(token.stem in stems for stems in stem_lists)
            for token in tokenize_text(word)
        )


@cache
def load_everyday_words(locale: Locale) -> frozenset[str]:
    """Returns the common words of `locale` and the words of its examples."""
    examples = _EXAMPLE.findall((locale.directory / "examples.yml").read_text("utf-8"))
    words = {word for word in _WORD.findall(" ".join(examples)) if not word.isupper()}
    return frozenset(read_common_words(locale).union(map(normalize_word, words)))
