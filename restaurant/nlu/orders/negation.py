"""Negates modifiers, and words their text in the active locale."""

from dataclasses import replace

from restaurant.dialogue.drafts import Modifier
from restaurant.ordering.cart import Amount
from restaurant.search.lexicon import load_lexicon


def negate_text(text: str) -> str:
    return load_lexicon().formats.negation.format(text)


def negate_modifier(modifier: Modifier) -> Modifier:
    """Returns the effect of removing `modifier`. Removing "extra cheese" only reverts it."""
    if modifier.amount == Amount.REGULAR:
        return replace(modifier, amount=Amount.NONE, text=negate_text(modifier.text), bare=False)
    is_negated = _strip_negation(modifier.text) != modifier.text
    return modifier if is_negated else replace(modifier, amount=None)


def remove_negation(modifier: Modifier) -> Modifier:
    return replace(modifier, amount=Amount.REGULAR, text=_strip_negation(modifier.text))


def _strip_negation(text: str) -> str:
    prefix, _, suffix = load_lexicon().formats.negation.partition("{}")
    return text.removeprefix(prefix).removesuffix(suffix)
