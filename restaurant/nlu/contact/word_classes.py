"""Distinguishes the words of a sentence from those of a name or an address."""

from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import stem_phrase, tokenize_text


def is_speech(text: str) -> bool:
    """Ignores short words in capitals after the first word, as in Block I and Tulsa OK."""
    return "?" in text or any(
        len(word.text) > 2 or not word.text.isupper() or not stem_phrase(text[: word.start])
        for word in Rule("contact_words.speech").find_all(text)
    )


def is_filler(text: str) -> bool:
    """Whether `text` requests nothing by itself, like what "make it 9pm instead" has but a time."""
    text = Rule("details.rejected_value").replace_all(text)
    words = {token.text for token in tokenize_text(text) if token.text[0].isalnum()}
    is_completion = Rule("details.order_completion").matches(text)
    return words <= Rule("details.filler").phrases and not is_completion


def has_uncommon_word(text: str) -> bool:
    return not load_lexicon().everyday_words.issuperset(stem_phrase(text))


def is_food_name(text: str) -> bool:
    return stem_phrase(text) in load_lexicon().foods
