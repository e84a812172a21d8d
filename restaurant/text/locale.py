"""A language's settings and data files, and the locale that is active in this context."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from restaurant.text.stemmer import Stemmer

DEFAULT_LANGUAGE = "en"
LOCALES_DIRECTORY = Path(__file__).parent.parent / "locales"
_INHERITED_SETTINGS = ("formats", "placeholder_examples", "size_group_words")


class NumberSettings(Struct, frozen=True):
    ordinal_suffixes: list[str] = []
    multipliers: dict[str, int] = {}
    article: str = ""
    half: str = "½"
    plus: str = ""
    has_decimal_comma: bool = False
    words: dict[str, float] = {}  # In addition to CLDR's, which have one gender only.


class Formats(Struct, frozen=True):
    """Date and time patterns are in CLDR's syntax, and the others in that of `str.format`."""

    day: str
    day_with_year: str
    time: str
    day_and_time: str
    relative_days: dict[int, str]  # By the number of days from today.
    option_labels: dict[str, str]  # By `Amount` value.
    half_labels: dict[int, str]  # By `Choice.half`.


class SelectionWords(Struct, frozen=True):
    """The words of a request for a language, separated by spaces: "speak French, please"."""

    names: str = ""  # Of this language, in any language.
    nouns: str = ""  # For "language". Without a name, they ask for the buttons.
    verbs: str = ""
    fillers: str = ""


class Locale(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """The contents of a `locale.yml`. Compared by identity, so that it can key a cache."""

    directory: Path
    cldr: str  # For numbers, lists, dates and plural rules.
    formats: Formats
    placeholder_examples: dict[str, str]
    size_group_words: list[str]
    selection: SelectionWords = SelectionWords()
    distinctive_spelling: str = ""  # A regular expression for words of this language only.
    inherited_grammar: list[str] = []  # Files whose omitted rules are English's.
    characters: dict[str, str] = {}  # Replaced in a message before any parser reads it.
    spellings: dict[str, str] = {}  # Alternatives that every grammar template accepts: oe for ö.
    replacements: dict[str, str] = {}  # Tokens that are read as another token.
    elisions: dict[str, str] = {}  # What precedes an apostrophe, and the word that it is.
    compound_heads: str = ""  # A regular expression for the last parts of compounds.
    affixes: dict[str, str] = {}  # Patterns such as "d*", and their words: "de *".
    conjunction_prefix: str = ""  # Unlike `affixes`, it is split from unknown words too.
    span_classes: dict[str, str] = {}
    word_order: list[str] = []  # See restaurant/nlu/word_order.py.
    numbers: NumberSettings = NumberSettings()
    stemmer: Stemmer = Stemmer()

    @property
    def code(self) -> str:
        return self.directory.name

    def replace_characters(self, text: str) -> str:
        return text.translate(str.maketrans(self.characters)) if self.characters else text

    def read_data(self, name: str) -> Any:
        """Returns the YAML file `name`, such as "grammar/cart", or {} if there is none.

        Every scalar is a string.
        """
        return _read_yaml(self.directory, name)

    def read_word_lists(self, name: str) -> dict[str, Any]:
        """Like `read_data`, but appends to English's lists: any menu may have English words."""
        english, own = DEFAULT_LOCALE.read_data(name), self.read_data(name)
        merged: dict[str, Any] = own if self is DEFAULT_LOCALE else _merge_word_lists(english, own)
        return merged


@cache
def load_locale(directory: Path) -> Locale:
    english = _read_yaml(LOCALES_DIRECTORY / DEFAULT_LANGUAGE, "locale")
    defaults = {name: english[name] for name in _INHERITED_SETTINGS}
    settings = defaults | _read_yaml(directory, "locale") | {"directory": directory}
    return msgspec.convert(settings, Locale, strict=False)


@cache
def find_locale(code: str) -> Locale:
    """`code` names a directory of restaurant/locales."""
    return load_locale(LOCALES_DIRECTORY / code)


@cache
def list_languages() -> tuple[str, ...]:
    """Returns the languages of whole conversations. Other locales have only a few replies."""
    directories = (path.parent for path in sorted(LOCALES_DIRECTORY.glob("*/examples.yml")))
    return DEFAULT_LANGUAGE, *(each.name for each in directories if (each / "locale.yml").exists())


def match_language(tag: str) -> str:
    """Returns the language of a BCP 47 `tag` such as "fr-CA", or "" if it is not supported."""
    code = tag.partition("-")[0].lower()
    return code if code in list_languages() else ""


@cache
def _read_yaml(directory: Path, name: str) -> Any:
    path = directory / f"{name}.yml"
    # The default loader reads "no" as False.
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.exists() else {}


def _merge_word_lists(english: Any, own: Any) -> Any:
    match english:
        case str():
            return f"{english}, {own}"
        case list():
            return english + own
    shared = {key: _merge_word_lists(english[key], own[key]) for key in english if key in own}
    return english | own | shared


DEFAULT_LOCALE = find_locale(DEFAULT_LANGUAGE)
_active_locale = ContextVar("active_locale", default=DEFAULT_LOCALE)
get_locale: Callable[[], Locale] = _active_locale.get


@contextmanager
def activate_locale(locale: Locale) -> Iterator[None]:
    """As in gettext, the locale is ambient, so that no parser has to pass it on."""
    with _active_locale.set(locale):
        yield


def cache_per_locale[**P, R](maxsize: int = 128) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """`lru_cache`, for a function of positional arguments that reads the active locale."""
    return lambda function: create_locale_cache(function, maxsize)[0]


def create_locale_cache[R](
    function: Callable[..., R], maxsize: int
) -> tuple[Callable[..., R], Callable[[], None]]:
    """Returns `function` cached by the active locale, and a function that clears that cache."""
    cached = lru_cache(maxsize)(lambda _locale, *args: function(*args))
    return wraps(function)(lambda *args: cached(get_locale(), *args)), cached.cache_clear
