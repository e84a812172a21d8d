"""Parses cells that mean yes or no."""

import re
from functools import cache

from restaurant.errors import UserFacingError
from restaurant.importing.keywords import is_keyword, load_keyword_lists, look_up_keyword
from restaurant.importing.normalization import normalize_text, quote_text


def read_optional_flag(text: str, subject: str = "", heading: str = "") -> bool | None:
    """Returns None for empty or "unknown" `text`. Raises `UserFacingError` for an unknown word.

    `subject` is a key of words/flags.yml. The words of `heading` also name the subject.
    """
    if is_unknown(text):
        return None
    phrases = filter(None, map(str.strip, re.split(r"[,;:()]|\s[-–—]\s", text)))
    answers = {_read_phrase(phrase, subject, heading) for phrase in phrases}
    if answers not in ({True}, {False}):
        raise build_flag_error(text)
    return answers.pop()


def is_unknown(text: str) -> bool:
    is_placeholder = not text.strip("-–—_./? ") or is_keyword(text, "blank")
    return is_placeholder or normalize_text(text) in _get_terms("unknown")


def build_flag_error(text: str) -> UserFacingError:
    return UserFacingError(f"{quote_text(text)} is neither yes nor no.")


def _read_phrase(phrase: str, subject: str, heading: str) -> bool | None:
    """None if `phrase` has an unknown word, a double negation or a negated part of `subject`."""
    if answer := look_up_keyword("answers", phrase):
        return answer == "yes"
    # "free" negates in "alcohol free" and "free from alcohol", but not in "free alcohol".
    rest = re.sub(r"\bfree(?: from| of|$)", "not", normalize_text(re.sub("n['’]t", " not", phrase)))
    rest, negation_count = _remove_terms(rest, _get_terms("negation") | _get_terms(f"{subject} no"))
    rest, part_count = _remove_terms(rest, _get_terms(f"{subject} part"))
    rest, subject_count = _remove_terms(
        rest, _get_terms(subject) | set(normalize_text(heading).split())
    )
    if not set(rest.split()) <= _get_terms("filler"):
        return None
    if negation_count:
        return False if negation_count == 1 and not part_count else None
    return True if subject_count or part_count else None


def _remove_terms(text: str, terms: frozenset[str]) -> tuple[str, int]:
    pattern = "|".join(sorted(terms, key=len, reverse=True))
    return re.subn(rf"\b(?:{pattern})\b", "", text) if terms else (text, 0)


@cache
def _get_terms(key: str) -> frozenset[str]:
    return frozenset(map(normalize_text, load_keyword_lists("flags").get(key, ())))
