"""Caches that let the parsers of one message share their work, and keep none of its text."""

from collections.abc import Callable

from restaurant.text.locale import create_locale_cache

_MAX_ENTRIES = 256  # Bounds callers outside a turn, such as an import.

_clear_functions: list[Callable[[], None]] = []


def cache_per_message[**P, R](function: Callable[P, R]) -> Callable[P, R]:
    """Caches a function of positional arguments by locale, until the next message."""
    cached, clear_cache = create_locale_cache(function, _MAX_ENTRIES)
    _clear_functions.append(clear_cache)
    return cached


def clear_message_caches() -> None:
    for clear_cache in _clear_functions:
        clear_cache()
