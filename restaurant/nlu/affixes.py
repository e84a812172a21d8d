"""Splits clitics, suffixes and duals into tokens of their own, by the locale's `affixes`.

Only a word whose remainder is known is split, so that Arabic بصل (onion) keeps its first letter.
"""

from collections.abc import Container, Iterable, Iterator

from restaurant.nlu.roles import CUES
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import MenuIndex
from restaurant.text.locale import cache_per_locale, get_locale
from restaurant.text.normalizer import normalize_word
from restaurant.text.tokenizer import Token, tokenize_text

_MAX_AFFIX_COUNT = 3  # Of one word.
_MIN_REMAINDER_LENGTH = 2
_MIN_UNKNOWN_REMAINDER_LENGTH = 4


def split_affixes(
    tokens: Iterable[Token], menu_stems: Container[str], index: MenuIndex
) -> list[Token]:
    """Each part of a word keeps the offsets of the whole word, so that it is quoted whole."""
    output: list[Token] = []
    for token in tokens:
        parts = _split_word(token, menu_stems, _MAX_AFFIX_COUNT) or _split_conjunction(token)
        if not parts or (output and _continues_name(output[-1], token, parts[-1], index)):
            parts = [token]
        output += (part._replace(start=token.start, end=token.end) for part in parts)
    return output


def _split_conjunction(token: Token) -> list[Token]:
    """A misspelt or missing dish after "and" must not become a note on the previous dish."""
    prefix = get_locale().conjunction_prefix
    remainder = token.text.removeprefix(prefix)
    if remainder == token.text or token.stem in load_lexicon().common_words:
        return []
    is_long_enough = len(remainder) >= _MIN_UNKNOWN_REMAINDER_LENGTH
    return list(tokenize_text(f"{prefix} {remainder}")) if is_long_enough else []


def _continues_name(previous: Token, token: Token, last_part: Token, index: MenuIndex) -> bool:
    """Whether `token` has a prefix that the stemmer drops, inside a name: the ال of شوربة العدس."""
    has_only_prefix = last_part.stem == token.stem and token.text.endswith(last_part.text)
    is_candidate = has_only_prefix and previous.text not in CUES.words
    return is_candidate and index.look_up((previous.stem, token.stem)) is not None


def _split_word(token: Token, menu_stems: Container[str], affix_count: int) -> list[Token]:
    """Returns the known parts of `token` with up to `affix_count` affixes, or [] if none are."""
    if token.number is not None or token.text in CUES.words:
        return [token]
    is_known, common_words = _is_food_stem(token.stem, menu_stems), load_lexicon().common_words
    for before, remainder, after in _remove_affixes(token.text) if affix_count else ():
        parts = _split_word(remainder, menu_stems, affix_count - 1)
        # A word is not known merely because the stemmer drops its affix.
        is_same_word = any(part.stem == token.stem for part in parts)
        if is_same_word or (parts and not is_known and token.stem not in common_words):
            return [*tokenize_text(before), *parts, *tokenize_text(after)]
    return [token] if is_known else []


def _remove_affixes(word: str) -> Iterator[tuple[str, Token, str]]:
    """Yields each possible remainder of `word`, between the words that replace its affixes."""
    for prefix, suffix, replacement in _list_affixes():
        is_long_enough = len(word) - len(prefix) - len(suffix) >= _MIN_REMAINDER_LENGTH
        if is_long_enough and word.startswith(prefix) and word.endswith(suffix):
            words = replacement.split()
            index = next(index for index, each in enumerate(words) if "*" in each)
            remainder = words[index].replace("*", word[len(prefix) : len(word) - len(suffix)])
            if len(tokens := tokenize_text(remainder)) == 1:
                yield " ".join(words[:index]), tokens[0], " ".join(words[index + 1 :])


@cache_per_locale()
def _list_affixes() -> list[tuple[str, str, str]]:
    """Returns the prefix, suffix and replacement of each pattern."""
    affixes = []
    for pattern, replacement in get_locale().affixes.items():
        prefix, _, suffix = normalize_word(pattern).partition("*")
        affixes.append((prefix, suffix, replacement))
    return affixes


def _is_food_stem(stem: str, menu_stems: Container[str]) -> bool:
    lexicon = load_lexicon()
    is_listed = stem in lexicon.preparations or stem in lexicon.synonym_words
    return is_listed or stem in menu_stems or (stem,) in lexicon.foods
