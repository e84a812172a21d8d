"""Recognises the name that an order is placed under."""

import re

from restaurant.nlu.contact.word_classes import has_uncommon_word, is_food_name
from restaurant.text.matcher import Match, Rule
from restaurant.text.normalizer import normalize_word

MAX_NAME_LENGTH = 60

_EMOJI = re.compile(r"[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]\u200d?|[:;]-?[)D]\B")


def parse_name(text: str) -> str:
    """Returns what may be the name in an answer to "what is your name?", or ""."""
    answer = _match_answer(text)
    return normalize_name(answer["name"]) if answer else ""


def is_name(text: str) -> bool:
    """Whether the answer looks like a name, as "jo" and "Mark Green" do and "big one" does not."""
    if not (answer := _match_answer(text)):
        return False
    name = answer["name"]
    first, *others = name.split()
    is_common_name = normalize_word(first).rstrip(".") in Rule("contact_words.given_name")
    if is_common_name or (has_uncommon_word(first) and not is_food_name(name)):
        return sum(word.islower() and not has_uncommon_word(word) for word in others) <= 1
    return bool(others) and name.istitle() and has_uncommon_word(name)


def is_introduction(text: str) -> bool:
    """As in "it's for Ben"."""
    answer = _match_answer(text)
    return bool(answer and answer["introduction"]) and is_name(text)


def trim_name(text: str) -> str:
    """Ends the name before the first word that is a surname only if capitalised, such as "do"."""
    for word in Rule("person_names.short_surname").find_all(text):
        if word.text in text.split() and not word.text.istitle():
            return text[: word.start].rstrip()
    return text


def normalize_name(name: str) -> str:
    name = name.strip(" ,.;")
    return (name.title() if name.islower() else name)[:MAX_NAME_LENGTH]


def _match_answer(text: str) -> Match | None:
    answer = Rule("person_names.answer").fullmatch(_EMOJI.sub("", text).strip(" ,.!"))
    return answer if answer and trim_name(answer["name"]) == answer["name"] else None
