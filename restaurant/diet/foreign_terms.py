"""The terms of languages other than English, and their inflected and compound words."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from restaurant.diet.knowledge_base import (
    DATA_DIRECTORY,
    Term,
    load_knowledge_base,
    read_terms,
    read_yaml,
)
from restaurant.diet.words import fold_spelling, get_word_keys

_MAX_COMPOUND_LENGTH = 48
_MIN_BASE_LENGTH = 3  # English "nine" is not an inflection of French "ni".
_MIN_LOANWORD_LENGTH = 5  # Shorter English terms occur inside unrelated words.

type Part = tuple[str, Term]


@dataclass(frozen=True)
class Grammar:
    sources: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()
    links: tuple[str, ...] = ()  # Letters between the parts of a compound. Empty: no compounds.


@dataclass(frozen=True, eq=False)
class Language:
    grammar: Grammar
    terms: dict[tuple[str, ...], Term]
    homographs: dict[tuple[str, ...], Term]  # Also English words, as French "pain" is.
    stems: dict[str, Term]
    parts: dict[str, Term]  # Single words by folded spelling, since keys lose a final "s".
    bound_parts: dict[str, Term]  # They take precedence within a compound, and need a food there.

    def split_word(self, spelling: str, *, is_detected: bool) -> list[Part]:
        """Returns the base form of an inflection or the parts of a compound. Empty if unknown."""
        for base in self._strip_affixes(spelling):
            if base in self.parts and (is_detected or get_word_keys(base) not in self.homographs):
                return [(base, self.parts[base])]
        if not self.grammar.links or len(spelling) > _MAX_COMPOUND_LENGTH:
            return []
        parts = self._split_compound(spelling, set())
        has_food = any(term.kind for _, term in parts)
        is_bound = any(text in self.bound_parts for text, _ in parts)
        is_native = is_bound or any(text in self.parts for text, _ in parts)
        return parts if len(parts) > 1 and is_native and (has_food or not is_bound) else []

    def _split_compound(self, spelling: str, failures: set[str]) -> list[Part]:
        """Takes the longest part first. `failures` keeps the search polynomial."""
        if spelling in failures:
            return []
        for base in self._strip_affixes(spelling):
            if term := self._find_part(base):
                return [(base, term)]
        for length in range(len(spelling) - 2, 1, -1):
            head, tail = spelling[:length], spelling[length:]
            term = self._find_part(head) or self._find_part(f"{head}e")  # "Minz" is "Minze".
            if term is None or term.role == "free":  # "Freibier" negates nothing.
                continue
            for link in filter(tail.startswith, self.grammar.links):
                if rest := self._split_compound(tail.removeprefix(link), failures):
                    return [(head, term), *rest]
        failures.add(spelling)
        return []

    def _find_part(self, spelling: str) -> Term | None:
        if term := self.bound_parts.get(spelling) or self.parts.get(spelling):
            return term if term.kind or term.role in ("", "plant", "free") else None
        term = load_knowledge_base().terms.get((spelling,))
        return term if term and term.kind and len(spelling) >= _MIN_LOANWORD_LENGTH else None

    def _strip_affixes(self, spelling: str) -> list[str]:
        endings = filter(spelling.endswith, self.grammar.endings)
        prefixes = filter(spelling.startswith, self.grammar.prefixes)
        bases = (*map(spelling.removesuffix, endings), *map(spelling.removeprefix, prefixes))
        return [spelling, *(base for base in bases if len(base) >= _MIN_BASE_LENGTH)]


@cache
def load_languages() -> dict[str, Language]:
    grammars = msgspec.convert(read_yaml("grammars.yml"), dict[str, Grammar])
    paths = sorted((DATA_DIRECTORY / "languages").glob("*.txt"))
    return {path.stem: _load_language(path, grammars.get(path.stem, Grammar())) for path in paths}


def _load_language(path: Path, grammar: Grammar) -> Language:
    language = Language(grammar, {}, {}, {}, {}, {})
    for entry, term in read_terms(path, load_knowledge_base().kinds):
        spelling = entry.strip("*~-")
        if entry.startswith("*"):
            language.stems[fold_spelling(spelling)] = term
        if entry.endswith("-"):
            language.bound_parts[fold_spelling(spelling)] = term
            continue
        keys = get_word_keys(spelling)
        (language.homographs if entry.startswith("~") else language.terms)[keys] = term
        if len(keys) == 1 and (grammar.endings or grammar.prefixes):
            language.parts[fold_spelling(spelling)] = term
    return language
