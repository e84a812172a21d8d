"""Finds foods and lists of foods in text: "milk, egg and kiwi"."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from restaurant.diet.allergens import Allergen, Allergy, load_allergen_names
from restaurant.diet.knowledge_base import Term, load_knowledge_base
from restaurant.diet.matching import select_lexicon
from restaurant.diet.words import Word, tokenize_words
from restaurant.search.lexicon import load_lexicon
from restaurant.text.caching import cache_per_message
from restaurant.text.locale import DEFAULT_LOCALE, get_locale
from restaurant.text.matcher import Rule

MAX_NAME_LENGTH = 30
WINDOW_LENGTH = 160  # The maximum distance between a cue and its list, in characters.

_ARTICLE = Rule("needs.indefinite_article")
_COMMENTARY = Rule("needs.commentary")
_CONJUNCTION = Rule("needs.list_conjunction")
_CONTINUATION = Rule("needs.continuation")
_EXCLUSION = Rule("needs.exclusion")
_FREE = Rule("needs.free")
_LIST_FILLER = Rule("needs.list_filler")
_LIST_OPENER = Rule("needs.list_opener")
_LONG_CONJUNCTION = Rule("needs.long_conjunction")
_ORDER_PREFIX = Rule("needs.order_prefix")
_STOP_WORD = Rule("needs.stop_word")

_MAX_FOOD_WORDS = 4
_LIST_PUNCTUATION = frozenset(",&/+")
_COMMA_EQUIVALENTS = frozenset(",():;•")  # Only in a list that follows its cue.


class _Separator(Enum):
    COMMA = auto()
    CONJUNCTION = auto()


class _Food(NamedTuple):
    allergies: frozenset[Allergy]
    word_count: int
    is_allergen: bool  # False for an ingredient that only contains one.


def find_allergens(text: str) -> frozenset[Allergen]:
    """Returns the regulated allergens that `text` names, directly or by a food ("cashews")."""
    return frozenset(each for each in find_food_names(text) if isinstance(each, Allergen))


@cache_per_message
def find_food_names(text: str) -> frozenset[Allergy]:
    """Returns the allergens of each food in `text`, or its name if it has none."""
    return frozenset(each for food, _, _ in _scan_foods(text) for each in food.allergies)


@cache_per_message
def find_excluded_foods(text: str) -> frozenset[Allergy]:
    """Returns the foods in "no nuts", "without egg" and "gluten and dairy free"."""
    after = (parse_list_after(text, cue.end)[0] for cue in _EXCLUSION.find_all(text))
    # The capture `food` is the first part of a compound: German "glutenfrei".
    ends = (cue.get_span("food")[1] or cue.start for cue in _FREE.find_all(text))
    before = (parse_list_before(text, end)[0] for end in ends)
    return frozenset[Allergy]().union(*after, *before)


@cache_per_message
def find_standalone_allergens(text: str) -> frozenset[Allergy]:
    """Omits allergens that are ordered, are part of a dish name, or are said to be safe."""
    found: set[Allergy] = set()
    for food, start, following in _scan_foods(text):
        is_qualified = following and (
            _is_food(following) or _COMMENTARY.match(text, following.start)
        )
        if food.is_allergen and not (is_qualified or _ORDER_PREFIX.match_before(text, start)):
            found |= food.allergies
    return frozenset(found)


def find_preceding_foods(text: str, index: int) -> frozenset[Allergy]:
    """Returns the last list in the 8 words before `index`, as the antecedent of a pronoun."""
    offset = max(0, index - WINDOW_LENGTH)
    words = reversed(tokenize_words(text[offset:index])[-8:])
    lists = (parse_list_before(text, offset + word.end)[0] for word in words)
    return next(filter(None, lists), frozenset())


def parse_list_after(
    text: str, start: int, *, accepts_unknown: bool = False
) -> tuple[frozenset[Allergy], int]:
    """Returns the foods that are listed from the offset `start`, and the list's end offset."""
    window = text[start : start + WINDOW_LENGTH]
    words = tokenize_words(window)
    found: set[Allergy] = set()
    index = end = 0
    separator: _Separator | None = _Separator.CONJUNCTION
    while index < len(words):
        # "Allergic to nuts, any fish?" ends with a question, and not with another list.
        allows_opener = not found or separator is _Separator.CONJUNCTION
        if match := _match_separator(window, words, index, bool(found), allows_opener):
            separator, index = match
            continue
        food = _match_food(window, words[index:])
        if food and found and not separator and not food.is_allergen:  # "Sesame oil".
            food = food._replace(allergies=food.allergies & frozenset(Allergen))
        if accepts_unknown and separator and (not found or _is_item_end(words, index + 1)):
            food = food or _match_unknown_food(window, words[index : index + 2], is_first=not found)
        if food is None or (found and _starts_clause(window, words, index, food, separator)):
            break
        found |= food.allergies
        index, separator = index + food.word_count, None
        end = words[index - 1].end
    return frozenset(found), start + end


def parse_list_before(text: str, end: int) -> tuple[frozenset[Allergy], int]:
    """Returns the foods that are listed up to the offset `end`, and the list's start offset."""
    offset = max(0, end - WINDOW_LENGTH)
    window = text[offset:end]
    words = tokenize_words(window)
    found: set[Allergy] = set()
    start, has_conjunction = len(window), False
    while words:
        last = words[-1]
        if found and last.spelling in _ARTICLE and words[1:] and _is_separator(words[-2]):
            words.pop()
        elif found and _is_separator(last) and (has_conjunction or last.key != ","):
            words.pop()
            has_conjunction = True
        else:
            food = _match_final_food(window, words)
            if food is None or (found and not (food.is_allergen or has_conjunction)):
                break
            found |= food.allergies
            start = words[-food.word_count].start
            del words[-food.word_count :]
    return frozenset(found), offset + start


def _scan_foods(text: str) -> Iterator[tuple[_Food, int, Word | None]]:
    """Yields each known food, its start offset and the word that follows it."""
    words, index = tokenize_words(text), 0
    while index < len(words):
        food, start = _match_food(text, words[index : index + _MAX_FOOD_WORDS]), words[index].start
        index += food.word_count if food else 1
        if food:
            yield food, start, words[index] if index < len(words) else None


def _match_separator(
    text: str, words: list[Word], index: int, has_items: bool, allows_opener: bool
) -> tuple[_Separator, int] | None:
    """Returns the separator at `words[index]`, and the index of the next word."""
    word = words[index]
    if match := _LONG_CONJUNCTION.match(text, word.start) or (
        allows_opener and _LIST_OPENER.match(text, word.start)
    ):
        return _Separator.CONJUNCTION, sum(each.start < match.end for each in words)
    next_start = words[index + 1].start if index + 1 < len(words) else len(text)
    is_continued = word.key in (".", "!") and _CONTINUATION.match(text, next_start)
    if word.key in _COMMA_EQUIVALENTS or is_continued:
        return _Separator.COMMA, index + 1
    if _is_separator(word) or (has_items and word.spelling in _LIST_FILLER):
        return _Separator.CONJUNCTION, index + 1
    return None


def _is_separator(word: Word) -> bool:
    return word.key in _LIST_PUNCTUATION or word.spelling in _CONJUNCTION


def _is_food(word: Word) -> bool:
    term = load_knowledge_base().terms.get((word.key,))
    return bool(term and term.kind)


def _is_item_end(words: list[Word], index: int) -> bool:
    return index >= len(words) or _is_separator(words[index]) or not words[index].key.isalnum()


def _starts_clause(
    text: str, words: list[Word], index: int, food: _Food, separator: _Separator | None
) -> bool:
    """True for the second food in "peanuts, almonds are fine" and in "nuts, egg fried rice"."""
    index += food.word_count
    if _is_item_end(words, index):
        return False
    start, next_food = words[index].start, _match_food(text, words[index:])
    if _COMMENTARY.match(text, start):
        return True
    is_item = separator is _Separator.CONJUNCTION or bool(next_food and next_food.is_allergen)
    is_complete_name = _STOP_WORD.match(text, start) or _FREE.match(text, start)
    return not (is_complete_name or (food.is_allergen and is_item))


def _match_food(text: str, words: list[Word]) -> _Food | None:
    """Matches an allergen or an ingredient at `words[0]`. A dish is more likely to be an order."""
    for length in range(min(len(words), _MAX_FOOD_WORDS), 0, -1):
        keys = tuple(word.key for word in words[:length])
        if allergens := load_allergen_names().get(keys):
            return _Food(allergens, length, is_allergen=True)
        if (term := load_knowledge_base().terms.get(keys)) and (term.kind or length == 1):
            return _create_ingredient(term, text[words[0].start : words[length - 1].end], length)
    if words and get_locale() is not DEFAULT_LOCALE and (food := _match_foreign_allergen(words)):
        return food
    key = words[0].key if words else ""
    return _match_misspelling(key, max_distance=0 if len(key) < 5 else 1 if len(key) < 8 else 2)


def _match_foreign_allergen(words: list[Word]) -> _Food | None:
    """Matches inflected words, compounds and clitics: "Haselnüsse", "والبيض"."""
    words = words[:_MAX_FOOD_WORDS]
    spans = [s for s in select_lexicon(words).match_words(words) if s.start == words[0].start]
    allergens: set[Allergy] = set()
    for term in (span.term for span in spans if not span.term.is_dish):
        allergens |= term.contains if term.by_recipe else term.contains | term.may_contain
    word_count = sum(word.end <= spans[0].end for word in words) if allergens else 0
    return _Food(frozenset(allergens), word_count, is_allergen=False) if allergens else None


def _match_final_food(text: str, words: list[Word]) -> _Food | None:
    for length in range(min(3, len(words)), 0, -1):
        if (food := _match_food(text, words[-length:])) and food.word_count == length:
            return food
    return None


def _match_misspelling(key: str, max_distance: int) -> _Food | None:
    """Never corrects a common word: "poison" is not a misspelling of "poisson"."""
    best = process.extractOne(key, _list_keys(), scorer=OSA.distance, score_cutoff=max_distance)
    if best is None or best[0][0] != key[0] or key in load_lexicon().common_words:
        return None
    return _Food(load_allergen_names()[best[0],], 1, is_allergen=True)


def _create_ingredient(term: Term, spelling: str, word_count: int) -> _Food | None:
    if term.kind is None or term.is_dish or _STOP_WORD.fullmatch(spelling):
        return None
    names: set[Allergy] = {*term.contains} or {" ".join(spelling.lower().split())}
    return _Food(frozenset(names), word_count, is_allergen=False)


def _match_unknown_food(text: str, words: list[Word], *, is_first: bool) -> _Food | None:
    term = load_knowledge_base().terms.get((words[0].key,))
    spellings: list[str] = []
    for word in words:
        spelling = text[word.start : word.end].lower()
        if not word.key.isalpha() or _STOP_WORD.fullmatch(spelling):
            break
        spellings.append(spelling)
    if not spellings or (term and term.is_dish and not is_first):
        return None
    if len(spellings) > 1 and (food := _match_food(text, words[1:])):  # "Raw egg".
        return food._replace(word_count=2)
    # Even a short word is corrected, since this position requires a food.
    if not term and len(spellings[0]) > 2 and (food := _match_misspelling(words[0].key, 1)):
        return food
    names: set[Allergy] = {" ".join(spellings)[:MAX_NAME_LENGTH], *(term.contains if term else ())}
    return _Food(frozenset(names), len(spellings), is_allergen=False)


@cache
def _list_keys() -> list[str]:
    """Returns the keys of the one-word allergen names."""
    names = load_allergen_names()
    return [keys[0] for keys, allergens in names.items() if len(keys) == 1 and allergens]
