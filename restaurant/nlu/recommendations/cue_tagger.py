"""Tags a message as a sequence of grammar cues, dishes and categories."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from restaurant.nlu.mentions import find_dish_indices
from restaurant.nlu.tagger import tag_spans
from restaurant.ordering.menu import Menu
from restaurant.text.locale import get_locale
from restaurant.text.matcher import Rule, RuleTable
from restaurant.text.tokenizer import LINE_BREAK, Token, tokenize_text

_PUNCTUATION = {",": "comma", **dict.fromkeys([*".;!?", LINE_BREAK], "stop")}
_CURRENCY = Rule("recommendations.currency")
_NUMBER, _MONEY = "0", "¤"  # The token texts by which a cue table matches any number or price.


class Phrase(NamedTuple):
    """`cue` is the first word of a rule's name, or else "dish", "category" or "word"."""

    cue: str
    values: tuple[str, ...]  # The rest of the rule's name, the dish ids, or the category.
    tokens: tuple[Token, ...]

    @property
    def number(self) -> float:
        return next((token.number for token in self.tokens if token.number), 0)


def tag_phrases(text: str, menu: Menu, cues: RuleTable) -> Iterator[Phrase]:
    """The longest match wins, and a cue wins a tie: "sweet" is a taste before it is a name."""
    tokens = _mask_amounts(tokenize_text(text), menu.currency.lower())
    words, names, offset = [token.text for token in tokens], _find_names(text, menu), 0
    for index, token in enumerate(tokens):
        if token.start < offset:
            continue
        default = (1, _PUNCTUATION.get(token.text, "word"))
        length, label = max(cues.find_prefixes(words, index), default=default)
        cue, *values = label.split()
        phrase = Phrase(cue, tuple(values), tuple(tokens[index : index + length]))
        if (name := names.get(token.start)) and (cue == "word" or len(name.tokens) > length):
            phrase = name
        yield phrase
        offset = phrase.tokens[-1].end


def _find_names(text: str, menu: Menu) -> dict[int, Phrase]:
    """Returns the dishes and categories in `text`, by start offset."""
    spans = tag_spans(text, menu)
    dish_indices = find_dish_indices(spans)
    names = []
    for index, span in enumerate(spans):
        if span.category and not (span.dishes and span.dishes.is_full):
            names.append(Phrase("category", (span.category,), span.tokens))
        elif span.dishes and index in dish_indices:
            names.append(Phrase("dish", tuple(dish.id for dish in span.dishes.items), span.tokens))
    return {name.tokens[0].start: name for name in names}


def _mask_amounts(tokens: tuple[Token, ...], currency_code: str) -> list[Token]:
    """Replaces each number with `_NUMBER`, or together with its currency with `_MONEY`."""

    def is_currency(token: Token) -> bool:
        is_symbol = token.number is None and unicodedata.category(token.text[0]) == "Sc"
        return is_symbol or token.stem in _CURRENCY or token.text == currency_code

    banknotes = get_locale().read_data("lexicon/banknotes")
    masked: list[Token] = []
    for token in tokens:
        if token.text in banknotes:
            token = token._replace(text=_MONEY, number=int(banknotes[token.text]))
        elif token.number is not None and masked and is_currency(masked[-1]):
            token = token._replace(text=_MONEY, start=masked.pop().start)
        elif token.number is not None:
            token = token._replace(text=_NUMBER)
        elif masked and masked[-1].text == _NUMBER and is_currency(token):
            is_detached_symbol = len(token.text) == 1 and token.start > masked[-1].end
            if not is_detached_symbol or token is tokens[-1]:  # Unlike "for 4 £30".
                token = masked.pop()._replace(text=_MONEY, end=token.end)
        masked.append(token)
    return masked
