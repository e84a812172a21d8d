"""Looks up the keywords of imported files in words/*.yml."""

from functools import cache, lru_cache
from pathlib import Path

import yaml

from restaurant.importing.normalization import normalize_text


@cache
def load_keyword_lists(topic: str) -> dict[str, list[str]]:
    """Returns the comma-separated list under each key of words/`topic`.yml."""
    source = (Path(__file__).parent / "words" / f"{topic}.yml").read_bytes()
    entries = yaml.load(source, yaml.CBaseLoader)
    return {key: [word.strip() for word in words.split(",")] for key, words in entries.items()}


@cache
def load_keyword_index(topic: str) -> dict[str, str]:
    """Maps each normalised keyword of `topic` to its key, in file order."""
    return {
        normalize_text(word) or word: key
        for key, words in load_keyword_lists(topic).items()
        for word in words
    }


def look_up_keyword(topic: str, text: str) -> str | None:
    return load_keyword_index(topic).get(normalize_text(text) or text)


@cache
def load_menu_keywords(key: str) -> frozenset[str]:
    """Returns the normalised keywords under `key` in words/menus.yml."""
    return frozenset(map(normalize_text, load_keyword_lists("menus")[key]))


def is_keyword(text: str, key: str) -> bool:
    return normalize_text(text) in load_menu_keywords(key)


@lru_cache(maxsize=256)
def contains_keyword(text: str, key: str) -> bool:
    padded = f" {normalize_text(text)} "
    return any(f" {phrase} " in padded for phrase in load_menu_keywords(key))
