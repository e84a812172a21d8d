"""Rewrites typos, synonyms and compounds to a menu's spelling."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from weakref import WeakKeyDictionary

from rapidfuzz import process
from rapidfuzz.distance import OSA

from restaurant.nlu import keywords
from restaurant.nlu.roles import CUES, Role, get_cue_role
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import MenuIndex
from restaurant.text.locale import cache_per_locale, get_locale
from restaurant.text.tokenizer import LINE_BREAK, Stems, Token, stem_word

_EMPTY_TOKEN = Token("", "", 0, 0)
_MIN_TYPO_LENGTH = 4
_MAX_TYPO_LENGTH = 24
_MIN_LENGTH_FOR_TWO_EDITS = 8
_MAX_SYNONYM_TOKENS = 3
_MIN_CONSONANTS = 3
_CORRECTABLE_ROLES = (Role.NOT, Role.EXTRA, Role.REMOVE, Role.CHANGE, Role.WITH, Role.FILLER)


class SpellChecker:
    def __init__(self, names: Iterable[Stems]) -> None:
        distinct = dict.fromkeys(names)
        self.vocabulary = frozenset(word for name in distinct for word in name)
        self._cue_words = CUES.words
        self._names = frozenset(distinct)
        self._pairs = frozenset(pair for name in distinct for pair in pairwise(name))
        self._predecessors: dict[str, list[str]] = {}
        for word, following in sorted(self._pairs):
            self._predecessors.setdefault(following, []).append(word)
        self._phonetic_index = _build_phonetic_index(sorted(self.vocabulary))
        self._rewrites: dict[Stems, Stems] = {
            ("".join(pair),): pair for pair in self._pairs if _is_compound("".join(pair))
        }
        for source, alternatives in load_lexicon().synonyms.items():
            ranked = sorted(alternatives, key=lambda name: name not in distinct)
            if target := next(filter(self._is_on_menu, ranked), None):
                self._rewrites[source] = target
        self._rewrites = {
            source: target
            for source, target in self._rewrites.items()
            if not self._is_on_menu(source)
        }
        self._get_correction = lru_cache(maxsize=4096)(self._find_correction)
        self._get_rewrite = lru_cache(maxsize=4096)(self._find_rewrite)

    def correct_tokens(self, tokens: list[Token]) -> list[Token]:
        """A one-word synonym changes only the stem, so that the token can still be a cue."""
        padded = [_EMPTY_TOKEN, *tokens, _EMPTY_TOKEN]
        tokens = list(map(self._correct_token, padded, tokens, padded[2:], strict=False))
        stems = tuple(word.stem for word in tokens)
        corrected: list[Token] = []
        position = 0
        while position < len(tokens):
            length, target = self._get_rewrite(stems[position : position + _MAX_SYNONYM_TOKENS])
            first, last = tokens[position], tokens[position + length - 1]
            if not target:
                corrected.append(first)
            elif length == len(target) == 1:
                corrected.append(first._replace(stem=target[0]))
            else:
                corrected += [Token(word, word, first.start, last.end) for word in target]
            position += length
        return corrected

    def find_similar_sounding(self, word: str) -> list[str]:
        """Returns the menu's words with the consonants of `word`, as suggestions only."""
        consonants = _extract_consonants(word)
        if len(consonants) < _MIN_CONSONANTS or word in load_lexicon().everyday_words:
            return []
        words = self._phonetic_index.get(_compute_phonetic_key(word)[0], {}).values()
        return [candidate for candidate in words if _extract_consonants(candidate) == consonants]

    def _is_on_menu(self, stems: Stems) -> bool:
        return stems[0] in self.vocabulary and self._pairs.issuperset(pairwise(stems))

    def _find_rewrite(self, stems: Stems) -> tuple[int, Stems]:
        if len(stems) > 2 and stems in self._rewrites:
            return len(stems), self._rewrites[stems]
        if len(stems := stems[:2]) > 1:
            if stems in self._rewrites:
                return 2, self._rewrites[stems]
            joined = "".join(stems)
            if joined in self.vocabulary and stems not in self._pairs and min(map(len, stems)) > 2:
                return 2, (joined,)
            if stems in self._pairs:
                return 1, ()
            if target := self._find_synonymous_pair(stems):
                return 2, target
        return 1, self._rewrites.get(stems[:1], ())

    def _find_synonymous_pair(self, pair: Stems) -> Stems | None:
        """Returns a name that is `pair` with one synonym: "veggie samosa"."""
        if not self.vocabulary.issuperset(pair):
            return None
        synonyms, first, second = load_lexicon().synonyms, pair[:1], pair[1:]
        alternatives = [
            *(synonym + second for synonym in synonyms.get(first, ())),
            *(first + synonym for synonym in synonyms.get(second, ())),
        ]
        return next((synonym for synonym in alternatives if synonym in self._names), None)

    def _correct_token(self, before: Token, token: Token, after: Token) -> Token:
        if token.stem in self.vocabulary or token.text in self._cue_words:
            return token
        if not token.text.isalpha() or token.number is not None or (token.stem,) in self._rewrites:
            return token
        is_label = after.text == ":" and before.text in ("", LINE_BREAK)  # "Sara: a soup".
        if is_label or (before.stem, token.stem) in load_lexicon().foods:  # "Chow mein" is no main.
            return token
        expects_name = (
            before.stem in self.vocabulary
            or bool(before.number)
            or before.text in keywords.INDEFINITE_ARTICLE
        )
        target = (
            self._correct_by_predecessor(token.stem, before.stem)
            or self._get_correction(token.stem, expects_name)
            or self._correct_by_successor(token.stem, after.stem)
        )
        is_truncated = token.text[:-1] == token.stem and not load_lexicon().is_plural(token.text)
        # The stem of a typo may be a word: "chesse". Snowball also truncates correct words.
        if not target and is_truncated and not get_locale().stemmer.snowball:
            target = self._get_correction(token.text, expects_name)
        return (
            token._replace(text=target, stem=stem_word(target), is_corrected=True)
            if target
            else token
        )

    def _correct_by_predecessor(self, word: str, previous: str) -> str | None:
        """Corrects an unknown word if it then forms a name with `previous`: "pad thia"."""
        is_candidate = previous in self.vocabulary and len(word) >= _MIN_TYPO_LENGTH
        if not is_candidate or word in load_lexicon().common_words or _is_food_word(word):
            return None
        names = [name for name, words in self._predecessors.items() if previous in words]
        candidate = process.extractOne(
            word, names, scorer=OSA.distance, processor=_compute_phonetic_key, score_cutoff=1
        )
        return candidate[0] if candidate else None

    def _correct_by_successor(self, word: str, following: str) -> str | None:
        """Corrects a valid word if it then forms a name with `following`: "backed potato"."""
        if following not in self._predecessors or not word[2:] or _is_food_word(word):
            return None
        lexicon, names = load_lexicon(), self._predecessors[following]
        if len(word) <= _MIN_TYPO_LENGTH and word in lexicon.common_words:  # "Oak milk".
            names = [n for n in names if n[:2] == word[:2] and word not in lexicon.function_words]
        candidate = process.extractOne(word, names, scorer=OSA.distance, score_cutoff=1)
        return candidate[0] if candidate else None

    def _find_correction(self, word: str, expects_name: bool) -> str | None:
        """Never corrects a food word, so "lamb" cannot become "ham"."""
        lexicon = load_lexicon()
        if _is_food_word(word) or len(word) > _MAX_TYPO_LENGTH:
            return None
        if lexicon.is_plural(word) and word[:-1] in self.vocabulary and expects_name:
            return word[:-1]  # A plural that is too short for the stemmer.
        key = _compute_phonetic_key(word)
        tables = (self._phonetic_index.get(key[0], {}), _index_general_words().get(key[0], {}))
        if word in lexicon.common_words or len(word) < _MIN_TYPO_LENGTH:
            return tables[0].get(key) if expects_name and len(word) > 2 else None
        max_distance = 2 if len(word) >= _MIN_LENGTH_FOR_TWO_EDITS else 1
        ranked = [
            (min(distance, OSA.distance(word, table[candidate])), rank, table[candidate])
            for rank, table in enumerate(tables)
            for candidate, distance, _ in process.extract(
                key, table.keys(), scorer=OSA.distance, score_cutoff=max_distance + 1
            )
        ]
        ranked.sort(key=lambda entry: (entry[0], OSA.distance(word, entry[2]), entry[1]))
        nearest = [
            candidate
            for distance, _, candidate in ranked
            if distance == ranked[0][0] <= max_distance
        ]
        completions = [name for name in tables[0].values() if name.startswith(word)]  # "Marg".
        nearest = nearest or (completions if len(completions) == 1 else [])
        return nearest[0] if nearest and len(lexicon.meats.intersection(nearest)) < 2 else None


_checkers: WeakKeyDictionary[MenuIndex, SpellChecker] = WeakKeyDictionary()


def get_spell_checker(index: MenuIndex) -> SpellChecker:
    if index not in _checkers:
        _checkers[index] = SpellChecker(index.names)
    return _checkers[index]


def _is_food_word(word: str) -> bool:
    lexicon = load_lexicon()
    return (
        (word,) in lexicon.foods
        or word in lexicon.preparations
        or word in lexicon.generic_nouns
        or word in lexicon.synonym_words
    )


def _is_compound(word: str) -> bool:
    return word.isalpha() and word not in load_lexicon().common_words


def _compute_phonetic_key(word: str) -> str:
    """Returns a key that the transliterations of `word` share."""
    for pattern, sound in load_lexicon().phonetic_rules.items():
        word = pattern.sub(sound, word)
    return word


def _extract_consonants(word: str) -> str:
    return "".join(
        letter for letter in _compute_phonetic_key(word) if letter not in load_lexicon().vowels
    )


def _build_phonetic_index(words: Iterable[str]) -> dict[str, dict[str, str]]:
    """Maps first letter, then phonetic key, to word. Few typos change the first letter."""
    tables: dict[str, dict[str, str]] = {}
    for word in words:
        if word.isalpha() and len(word) > 2:
            sound = _compute_phonetic_key(word)
            tables.setdefault(sound[0], {}).setdefault(sound, word)
    return tables


@cache_per_locale()
def _index_general_words() -> dict[str, dict[str, str]]:
    lexicon = load_lexicon()
    cues = [(w,) for w in CUES.words if get_cue_role((w,)) in _CORRECTABLE_ROLES and 3 < len(w) < 9]
    synonyms = [name for name in lexicon.synonyms if len(name[0]) > _MIN_TYPO_LENGTH + 1]
    names = (*lexicon.foods, *synonyms, *cues)
    return _build_phonetic_index(sorted(name[0] for name in names if len(name) == 1))
