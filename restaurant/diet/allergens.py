"""The 14 regulated allergens, and their synonyms."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from pathlib import Path

import yaml

from restaurant.diet.words import get_word_keys

_SEPARATORS = re.compile(r"[,;/|&+()\[\]\n.:]|\band\b|\bor\b", re.IGNORECASE)
_PREFIX_PATTERN = re.compile(r"^(?:(?:allergens?|contains?|may|traces?|of)\b\s*)+", re.IGNORECASE)


class Allergen(StrEnum):
    CELERY = "celery"
    CRUSTACEANS = "crustaceans"
    EGGS = "eggs"
    FISH = "fish"
    GLUTEN = "gluten"
    LUPIN = "lupin"
    MILK = "milk"
    MOLLUSCS = "molluscs"
    MUSTARD = "mustard"
    PEANUTS = "peanuts"
    SESAME = "sesame"
    SOYA = "soya"
    SULPHITES = "sulphites"
    TREE_NUTS = "tree_nuts"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ")


type Allergy = Allergen | str  # The food's name, if it is not a regulated allergen.

ALLERGEN_BY_LABEL = {allergen.label: allergen for allergen in Allergen}


def get_allergy_names(allergies: Iterable[Allergy]) -> tuple[str, ...]:
    return tuple(sorted(each.label if isinstance(each, Allergen) else each for each in allergies))


@cache
def load_allergen_names() -> dict[tuple[str, ...], frozenset[Allergen]]:
    """Maps word keys to allergens: several for "nuts", and an empty set for "none"."""
    path = Path(__file__).parent / "data" / "allergen_names.yml"
    return {
        get_word_keys(name): frozenset(map(Allergen, allergens.split()))
        for allergens, names in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
        for name in names
    }


def parse_allergens(text: str) -> tuple[frozenset[Allergen], list[str]]:
    """Returns the allergens in a list such as "Dairy, wheat; soy", and its unrecognised parts."""
    found: set[Allergen] = set()
    unrecognized = []
    for part in _SEPARATORS.split(text):
        keys = get_word_keys(_PREFIX_PATTERN.sub("", part.strip()))
        names = [keys] if keys in load_allergen_names() else [(key,) for key in keys]
        if all(name in load_allergen_names() for name in names):
            found.update(*(load_allergen_names()[name] for name in names))
        else:
            unrecognized.append(part.strip())
    return frozenset(found), unrecognized
