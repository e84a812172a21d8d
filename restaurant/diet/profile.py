"""A customer's allergies and dietary restrictions."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from restaurant.diet.allergens import Allergen, get_allergy_names


class School(StrEnum):
    HANAFI = "Hanafi"
    MALIKI = "Maliki"
    SHAFII = "Shafi'i"
    HANBALI = "Hanbali"
    JAFARI = "Ja'fari"


class Strictness(StrEnum):
    STRICT = "strict"  # Requires a certificate, and excludes disputed ingredients.
    STANDARD = "standard"
    LENIENT = "lenient"  # Accepts what many certifiers tolerate, such as cheese and extracts.


@dataclass(frozen=True)
class DietaryProfile:
    allergies: frozenset[Allergen] = frozenset()
    other_allergies: frozenset[str] = frozenset()  # Outside the regulated 14, such as kiwi.
    speaks_for_others: bool = False  # If true, "I'm not allergic" needs confirmation.
    halal_only: bool = False
    vegetarian: bool = False
    vegan: bool = False
    avoided: frozenset[str] = frozenset()  # Not eaten, by choice: pork, beef.
    school: School | None = None
    strictness: Strictness = Strictness.STANDARD
    unstunned_only: bool = False
    hand_slaughtered_only: bool = False
    certifier: str = ""  # The initials of the only accepted certification body.

    @property
    def allergy_names(self) -> tuple[str, ...]:
        return get_allergy_names(self.allergies | self.other_allergies)

    @property
    def has_allergies(self) -> bool:
        return bool(self.allergies or self.other_allergies)

    @property
    def has_diet(self) -> bool:
        return self.halal_only or self.vegetarian or self.vegan or bool(self.avoided)

    def extract_allergies(self) -> DietaryProfile:
        return DietaryProfile(self.allergies, self.other_allergies)


def create_allergy_profile(names: Collection[str]) -> DietaryProfile:
    """The inverse of `DietaryProfile.allergy_names`."""
    regulated = frozenset(allergen for allergen in Allergen if allergen.label in names)
    others = frozenset(names).difference(allergen.label for allergen in regulated)
    return DietaryProfile(allergies=regulated, other_allergies=others)


def merge_profiles(*profiles: DietaryProfile) -> DietaryProfile:
    """Returns the union of the allergies and diets, with the Halal settings of the first."""
    return replace(
        profiles[0] if profiles else DietaryProfile(),
        allergies=frozenset(each for profile in profiles for each in profile.allergies),
        other_allergies=frozenset(each for profile in profiles for each in profile.other_allergies),
        avoided=frozenset(each for profile in profiles for each in profile.avoided),
        halal_only=any(profile.halal_only for profile in profiles),
        vegetarian=any(profile.vegetarian for profile in profiles),
        vegan=any(profile.vegan for profile in profiles),
    )
