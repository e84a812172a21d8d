"""Loads food categories and terms from data/. Each file describes its own format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from restaurant.diet.allergens import Allergen
from restaurant.diet.profile import School
from restaurant.diet.words import fold_spelling, get_word_keys

DATA_DIRECTORY = Path(__file__).parent / "data"
_SECTION_PATTERN = re.compile(r"^\[(.+)\]$", re.MULTILINE)
_COMMENT_PATTERN = re.compile(r"^#.*", re.MULTILINE)


class Verdict(StrEnum):
    """From best to worst."""

    HALAL = "halal"
    DOUBTFUL = "doubtful"
    HARAM = "haram"

    @property
    def severity(self) -> int:
        return list(Verdict).index(self)


class Origin(StrEnum):
    PLANT = "plant"  # Or mineral, microbial or synthetic.
    MEATLESS = "meatless"  # It may contain milk, egg or honey.
    ANIMAL_PRODUCT = "animal_product"  # From a living animal.
    UNCERTAIN = "uncertain"
    FLESH = "flesh"  # From a dead animal.


@dataclass(frozen=True, eq=False)
class FoodCategory:
    """Foods that share a verdict. The fields are explained in data/kinds.yml."""

    name: str
    verdict: Verdict
    origin: Origin
    why: str
    sources: tuple[str, ...] = ()
    schools: dict[School, Verdict] = field(default_factory=dict)
    disputed: bool = False
    tolerated: bool = False
    slaughtered: bool = False
    guess: bool = False
    beyond_evidence: bool = False
    lends: str = ""
    holds: str = ""
    becomes: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Term:
    """A food or, without a kind, a word that modifies adjacent terms."""

    kind: FoodCategory | None
    role: str = ""
    contains: frozenset[Allergen] = frozenset()
    may_contain: frozenset[Allergen] = frozenset()
    by_recipe: bool = False  # If true, `may_contain` comes from the typical recipe.
    is_dish: bool = False
    additive: str = ""  # "E120, carmine", shared by all of an additive's names.


@dataclass(frozen=True)
class Citation:
    title: str
    url: str


@dataclass(frozen=True)
class KnowledgeBase:
    kinds: dict[str, FoodCategory]
    terms: dict[tuple[str, ...], Term]
    stems: dict[str, Term]  # Terms that match even inside an unknown word, by folded spelling.


@cache
def load_knowledge_base() -> KnowledgeBase:
    kinds = {
        name: msgspec.convert({"name": name, **fields}, FoodCategory)
        for name, fields in read_yaml("kinds.yml").items()
    }
    terms, stems = {}, {}
    for spelling, term in iter_terms(kinds):
        terms[get_word_keys(spelling)] = term
        if spelling.startswith("*"):
            stems[fold_spelling(spelling[1:])] = term
    return KnowledgeBase(kinds, terms, stems)


@cache
def load_citations() -> dict[str, Citation]:
    return msgspec.convert(read_yaml("sources.yml"), dict[str, Citation])


@cache
def load_common_words() -> frozenset[str]:
    return frozenset(
        get_word_keys(
            _COMMENT_PATTERN.sub("", (DATA_DIRECTORY / "everyday_words.txt").read_text("utf-8"))
        )
    )


@cache
def load_food_families() -> dict[tuple[str, ...], list[str]]:
    return {
        get_word_keys(name): [*names.split(", "), *members]
        for names, members in read_yaml("food_families.yml").items()
        for name in names.split(", ")
    }


def iter_terms(kinds: dict[str, FoodCategory]) -> Iterator[tuple[str, Term]]:
    """Yields each spelling in data/terms with its term."""
    for path in sorted((DATA_DIRECTORY / "terms").glob("*.txt")):
        yield from read_terms(path, kinds)


def read_terms(path: Path, kinds: dict[str, FoodCategory]) -> Iterator[tuple[str, Term]]:
    _, *sections = _SECTION_PATTERN.split(_COMMENT_PATTERN.sub("", path.read_text("utf-8")))
    for heading, body in zip(sections[::2], sections[1::2], strict=True):
        term = _parse_term(heading, kinds, is_dish=path.stem == "dishes")
        for line in filter(None, body.splitlines()):
            spellings = line.rstrip(",").split(", ")
            if path.stem == "additives" and re.match(r"E\d", line):
                line_term = replace(term, additive=", ".join(spellings[:2]))
            else:
                line_term = term
            yield from ((spelling, line_term) for spelling in spellings)


def _parse_term(heading: str, kinds: dict[str, FoodCategory], *, is_dish: bool) -> Term:
    name, *marks = heading.split()
    kind = None if name == "word" else kinds[name]

    def get_marks(sign: str) -> list[str]:
        return [mark[1:] for mark in marks if mark[0] == sign]

    [role] = get_marks("=") or [kind.lends if kind else ""]
    contains, often, maybe = (frozenset(map(Allergen, get_marks(sign))) for sign in "+?~")
    return Term(kind, role, contains, often | maybe, not maybe, is_dish)


def read_yaml(name: str) -> Any:
    return yaml.load((DATA_DIRECTORY / name).read_bytes(), yaml.CSafeLoader)
