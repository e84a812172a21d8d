"""Finds items by full or partial name, in time independent of the item count."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from restaurant.search.lexicon import load_lexicon
from restaurant.text.tokenizer import Stems

MAX_CANDIDATES = 24


class MatchQuality(IntEnum):
    """Best first."""

    EXACT = 0
    REORDERED = 1  # Every word of the name: "lamb madras" for "Madras - Lamb".
    CONTIGUOUS = 2  # Some neighbouring words of the name.
    SCATTERED = 3  # Some words of the name.


@dataclass(frozen=True)
class NameMatch[T]:
    items: tuple[T, ...]  # The shortest names first.
    quality: MatchQuality

    @property
    def is_full(self) -> bool:
        return self.quality <= MatchQuality.REORDERED


class NameIndex[T]:
    def __init__(self, entries: Iterable[tuple[Stems, T]]) -> None:
        self._stop_words, self._partitive = load_lexicon().stop_words, load_lexicon().partitive
        self._entries = sorted((entry for entry in entries if entry[0]), key=lambda e: len(e[0]))
        self._exact: dict[Stems, list[int]] = {}
        self._reordered: dict[frozenset[str], list[int]] = {}
        self._positions_by_word: dict[str, set[int]] = {}
        for position, (name, _) in enumerate(self._entries):
            self._exact.setdefault(name, []).append(position)
            self._reordered.setdefault(frozenset(name) - self._stop_words, []).append(position)
            for stem in name:
                self._positions_by_word.setdefault(stem, set()).add(position)
        self.find = lru_cache(maxsize=4096)(self._find)

    def _find(self, stems: Stems) -> NameMatch[T] | None:
        if stems in self._exact:
            return self._create_match(self._exact[stems], MatchQuality.EXACT)
        if self._partitive in stems[1:-1]:  # A "shot of espresso" is an "espresso shot".
            cut = stems.index(self._partitive)
            measure, item = stems[:cut], stems[cut + 1 :]
            if exact := self._exact.get(item + measure) or self._exact.get(measure + item):
                return self._create_match(exact, MatchQuality.EXACT)
        stem_set, stop_words = frozenset(stems), self._stop_words
        if (
            not stems
            or stems[0] in stop_words
            or stems[-1] in stop_words
            or len(stem_set) < len(stems)
        ):
            return None
        # "Chicken and rice" is two items unless a name contains that sequence.
        has_stop_word = not stop_words.isdisjoint(stem_set)
        if (not has_stop_word or len(stem_set - stop_words) > 2) and (
            reordered := self._reordered.get(stem_set - stop_words)
        ):
            accepted = [
                p
                for p in reordered
                if not (has_stop_word and stop_words.isdisjoint(self._entries[p][0]))
            ]
            if accepted:
                return self._create_match(accepted, MatchQuality.REORDERED)
        positions = self._find_positions(stem_set)
        contiguous = [p for p in positions if _contains_sequence(self._entries[p][0], stems)]
        quality = MatchQuality.CONTIGUOUS if contiguous else MatchQuality.SCATTERED
        matches = contiguous if has_stop_word else positions
        return self._create_match(matches, quality) if matches else None

    def has_words(self, stems: Stems) -> bool:
        """Whether some name contains all of `stems`, in any order."""
        return bool(self._find_positions(frozenset(stems) - self._stop_words or frozenset(stems)))

    def find_nearest(self, stems: Stems) -> tuple[T, ...]:
        """Returns items by the number of `stems` in their names. Later stems weigh more."""
        scores: dict[int, float] = {}
        for rank, stem in enumerate(w for w in stems if w not in self._stop_words):
            for position in self._find_positions(frozenset({stem})):
                scores[position] = scores.get(position, 0) + 1 + rank / len(stems)
        return self._create_match(
            sorted(scores, key=lambda p: -scores[p]), MatchQuality.SCATTERED
        ).items

    def _find_positions(self, stems: frozenset[str]) -> list[int]:
        sets = sorted((self._positions_by_word.get(stem, set()) for stem in stems), key=len)
        return sorted(sets[0].intersection(*sets[1:]))[: 4 * MAX_CANDIDATES]

    def _create_match(self, positions: list[int], quality: MatchQuality) -> NameMatch[T]:
        items = {id(item): item for _, item in (self._entries[p] for p in positions)}
        return NameMatch(tuple(items.values())[:MAX_CANDIDATES], quality)


def _contains_sequence(name: Stems, stems: Stems) -> bool:
    return any(name[i : i + len(stems)] == stems for i in range(len(name)))
