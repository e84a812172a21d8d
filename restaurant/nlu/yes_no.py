"""A yes or a no with nothing else in it. Anything more must not be taken as consent."""

import re

from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import LINE_BREAK, tokenize_text

_YES_WORD, _YES_PHRASE = Rule("yes_no.yes_word"), Rule("yes_no.yes_phrase")
_IGNORED_TOKEN = re.compile(f"[.,!;:(){LINE_BREAK}\U0001f3fb-\U0001f3ff]")  # With skin tones.
_REPEATED_LETTER = re.compile(r"(\w)\1{2,}")


def is_plain_yes(text: str, phrases: Rule = _YES_PHRASE) -> bool:
    """Each match of `phrases` counts as one word for yes."""
    if Rule("yes_no.question").matches(text):
        return False
    text = Rule("yes_no.polite_refusal").replace_all(text)
    words = _list_words(phrases.replace_all(text))
    has_yes = phrases.matches(text) or not words.isdisjoint(_YES_WORD.phrases)
    return has_yes and words - Rule("yes_no.filler").phrases <= _YES_WORD.phrases


def is_outright_yes(text: str) -> bool:
    return is_plain_yes(text) and not is_closing_remark(text)


def is_closing_remark(text: str) -> bool:
    """After an offer, "great, thanks" and "that's it" only end the subject."""
    return Rule("yes_no.closing").matches(text) and not Rule("yes_no.explicit_yes").matches(text)


def is_switch_consent(text: str) -> bool:
    if Rule("yes_no.switch_verb").matches(text):
        return is_plain_yes(text, Rule("yes_no.switch_phrase"))
    return is_outright_yes(text)


def is_plain_no(text: str) -> bool:
    words = _list_words(text) - Rule("yes_no.no_filler").phrases
    return bool(words) and words <= Rule("yes_no.no_word").phrases and not _YES_PHRASE.matches(text)


def is_pause_request(text: str) -> bool:
    """As in "hang on, let me ask my wife", with nothing else in it."""
    rest = Rule("yes_no.pause").replace_all(text)
    is_only_filler = _list_words(rest) <= Rule("yes_no.pause_filler").phrases
    return rest != text and is_only_filler and not _YES_PHRASE.matches(rest)


def _list_words(text: str) -> set[str]:
    """Includes emoji and question marks. Shortens "yesss" to "yes"."""
    tokens = (token for token in tokenize_text(text) if not _IGNORED_TOKEN.fullmatch(token.text))
    return {_REPEATED_LETTER.sub(r"\1", token.text) for token in tokens}
